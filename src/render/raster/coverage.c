#include "render/raster/coverage.h"

#include "base/memory.h"

#include <math.h>

enum { SUBPIXELS = 256 };

/* In subpixels from the centre of the top left pixel. */
typedef struct {
    int64_t x, y;
} snapped_point;

static snapped_point snap(const double corner[2])
{
    return (snapped_point){llrint(corner[0] * SUBPIXELS) - SUBPIXELS / 2,
                           llrint(corner[1] * SUBPIXELS) - SUBPIXELS / 2};
}

/* The divisor is positive. */
static int64_t divide_up(int64_t dividend, int64_t divisor)
{
    return dividend / divisor + (dividend % divisor > 0);
}

static int first_row_below(int64_t y)
{
    return (int)divide_up(y + 1, SUBPIXELS);
}

static kn_edge edge_between(snapped_point top, snapped_point bottom)
{
    int64_t across = bottom.x - top.x;
    int64_t down = bottom.y - top.y;
    return (kn_edge){
        .rows = {first_row_below(top.y), first_row_below(bottom.y)},
        .start = top.x * down - top.y * across,
        .step = across * SUBPIXELS,
        .divisor = down * SUBPIXELS,
    };
}

static void add_edge(kn_coverage *coverage, snapped_point from, snapped_point to, int height)
{
    kn_edge edge = from.y < to.y ? edge_between(from, to) : edge_between(to, from);
    edge.rows.first = KN_MAX(edge.rows.first, 0);
    edge.rows.end = KN_MIN(edge.rows.end, height);
    if (edge.rows.first >= edge.rows.end)
        return;

    coverage->edges[coverage->edge_count++] = edge;
    coverage->rows.first = KN_MIN(coverage->rows.first, edge.rows.first);
    coverage->rows.end = KN_MAX(coverage->rows.end, edge.rows.end);
}

void kn_coverage_init(kn_coverage *coverage, const kn_outline *outline, int width, int height)
{
    coverage->edge_count = 0;
    coverage->width = width;
    coverage->rows = (kn_pixel_range){.first = height, .end = 0};
    for (int i = 0; i < outline->count; i++) {
        int next = (i + 1) % outline->count;
        add_edge(coverage, snap(outline->corners[i]), snap(outline->corners[next]), height);
    }
}

/* The span runs from the leftmost crossing to the rightmost, so the winding does not matter. */
kn_pixel_range kn_coverage_in_row(const kn_coverage *coverage, int y)
{
    int first = coverage->width;
    int end = 0;
    for (int i = 0; i < coverage->edge_count; i++) {
        const kn_edge *edge = &coverage->edges[i];
        if (y < edge->rows.first || y >= edge->rows.end)
            continue;
        int x = (int)divide_up(edge->start + y * edge->step, edge->divisor);
        first = KN_MIN(first, x);
        end = KN_MAX(end, x);
    }
    return (kn_pixel_range){KN_MAX(first, 0), KN_MIN(end, coverage->width)};
}
