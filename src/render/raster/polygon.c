/* Fills one textured triangle or parallelogram. */
#include "render/raster/span.h"

#include "base/memory.h"
#include "render/raster/coverage.h"

#include <math.h>

enum { SPANS_AT_ONCE = 64, TEXELS_A_LINE = 16, MOST_TEXELS_PREFETCHED = 1 << 16 };

/* Past this, a double no longer tells one pixel from the next. */
static const double farthest_pixel = 1e15;

/* All that 16.16 holds: twice the largest texture. */
static const double farthest_texel = 32767;

/* Texel centres are at halves, and half a step more makes the 8-bit weight round to the nearest. */
static const double linear_shift = -0.5 + 1.0 / 512;

/* A sprite on a half pixel puts every pixel centre between two texels, and which one the engine's
 * nearest filter takes is rounding noise. We look this far right of and above the centre, the way
 * that coverage leans, so the frame shows whole and nothing of its neighbours does. */
static const double nearest_lean = 1.0 / (1 << 20);

/* One texture coordinate across the picture. */
typedef struct {
    double at_origin, per_x, per_y;
} gradient;

typedef struct {
    double origin_x, origin_y;
    gradient u, v;
} texture_map;

/* False for NaN too. */
static bool is_sane(const kn_vertex *corner)
{
    return fabs(corner->x) <= farthest_pixel && fabs(corner->y) <= farthest_pixel &&
           fabs(corner->u) <= farthest_texel && fabs(corner->v) <= farthest_texel;
}

static bool trace_outline(const kn_vertex *corners, int count, kn_outline *outline)
{
    for (int i = 0; i < count; i++) {
        if (!is_sane(&corners[i]))
            return false;
        outline->corners[i][0] = corners[i].x;
        outline->corners[i][1] = corners[i].y;
    }
    outline->count = count;
    kn_outline_clip(outline);
    return true;
}

static kn_vertex difference(const kn_vertex *to, const kn_vertex *from)
{
    return (kn_vertex){to->x - from->x, to->y - from->y, to->u - from->u, to->v - from->v};
}

/* From the corners as they are: the engine snaps them for coverage alone. */
static bool map_texture(const kn_vertex *corners, bool nearest, texture_map *map)
{
    kn_vertex a = difference(&corners[1], &corners[0]);
    kn_vertex b = difference(&corners[2], &corners[0]);
    double area = a.x * b.y - a.y * b.x;
    if (area == 0)
        return false;

    double shift = nearest ? 0 : linear_shift;
    double lean = nearest ? nearest_lean : 0;
    *map = (texture_map){
        .origin_x = corners[0].x - lean,
        .origin_y = corners[0].y + lean,
        .u = {corners[0].u + shift, (a.u * b.y - b.u * a.y) / area, (b.u * a.x - a.u * b.x) / area},
        .v = {corners[0].v + shift, (a.v * b.y - b.v * a.y) / area, (b.v * a.x - a.v * b.x) / area},
    };
    return true;
}

/* A sliver's gradients can be anything, even NaN. */
static kn_texel_position to_position(double texels)
{
    if (!(fabs(texels) <= farthest_texel))
        texels = texels > 0 ? farthest_texel : -farthest_texel;
    return (kn_texel_position)(int64_t)(texels * (double)(INT64_C(1) << KN_TEXEL_FRACTION_BITS));
}

static void start_span(kn_span *span, const texture_map *map, int x, int y)
{
    double across = x + 0.5 - map->origin_x;
    double down = y + 0.5 - map->origin_y;
    span->u = to_position(map->u.at_origin + across * map->u.per_x + down * map->u.per_y);
    span->v = to_position(map->v.at_origin + across * map->v.per_x + down * map->v.per_y);
}

static void fill_rows(kn_image *target, kn_brush brush, const kn_coverage *coverage,
                      const texture_map *map)
{
    kn_span_painter *paint = kn_fastest_span_painter();
    brush.u_step = to_position(map->u.per_x);
    brush.v_step = to_position(map->v.per_x);
    for (int y = coverage->rows.first; y < coverage->rows.end;) {
        kn_span spans[SPANS_AT_ONCE];
        size_t count = 0;
        for (; y < coverage->rows.end && count < SPANS_AT_ONCE; y++) {
            kn_pixel_range columns = kn_coverage_in_row(coverage, y);
            if (columns.first >= columns.end)
                continue;
            kn_span *span = &spans[count++];
            span->pixels = kn_image_at(target, columns.first, y);
            span->length = columns.end - columns.first;
            start_span(span, map, columns.first, y);
        }
        paint(&brush, spans, count);
    }
}

static int texel_within(double position, int side)
{
    return (int)fmax(0, fmin(position, side - 1));
}

/* Spans cross a texture at any angle, which the CPU cannot foresee, so each new line would wait
 * for memory by itself. Asked for together, they arrive together. */
static void prefetch_texels(const kn_image *texture, const kn_vertex *corners, int count, int rows)
{
    int left = texture->width, top = texture->height, right = 0, bottom = 0;
    for (int i = 0; i < count; i++) {
        int u = texel_within(corners[i].u, texture->width);
        int v = texel_within(corners[i].v, texture->height);
        left = KN_MIN(left, u);
        right = KN_MAX(right, u);
        top = KN_MIN(top, v);
        bottom = KN_MAX(bottom, v);
    }
    bool mostly_read = rows * 2 >= KN_MIN(right - left, bottom - top);
    if (!mostly_read || (right - left) * (bottom - top) > MOST_TEXELS_PREFETCHED)
        return;
    for (int y = top; y <= bottom; y++) {
        for (int x = left & -TEXELS_A_LINE; x <= right; x += TEXELS_A_LINE)
            __builtin_prefetch(kn_image_at(texture, x, y));
        /* GCC drops a function that does nothing but prefetch. */
        __asm__ volatile("");
    }
}

void kn_fill_polygon(kn_image *target, const kn_brush *brush, const kn_vertex *corners, int count)
{
    kn_outline outline;
    texture_map map;
    if (!trace_outline(corners, count, &outline) || !map_texture(corners, brush->nearest, &map))
        return;

    kn_coverage coverage;
    kn_coverage_init(&coverage, &outline, target->width, target->height);
    prefetch_texels(brush->texture, corners, count, coverage.rows.end - coverage.rows.first);
    fill_rows(target, *brush, &coverage, &map);
}
