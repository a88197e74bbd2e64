/* Which pixels a convex shape covers: those whose centre is inside it, or exactly on a left or
 * bottom edge. Corners snap to 1/256 pixel, as the engine's do, and the rest is exact, so shapes
 * that share an edge leave no gap and never overlap. */
#ifndef KN_RENDER_RASTER_COVERAGE_H
#define KN_RENDER_RASTER_COVERAGE_H

#include "render/raster/outline.h"

#include <stdint.h>

/* From `first` up to, but not including, `end`. */
typedef struct kn_pixel_range {
    int first, end;
} kn_pixel_range;

/* In row y, the first pixel on or right of the edge is (start + y step) / divisor, rounded up. */
typedef struct kn_edge {
    kn_pixel_range rows;
    int64_t start, step, divisor;
} kn_edge;

typedef struct kn_coverage {
    kn_edge edges[KN_MAX_OUTLINE_CORNERS];
    int edge_count;
    int width;
    kn_pixel_range rows; /* within the picture */
} kn_coverage;

/* The outline must have been clipped. The size is the picture's. */
void kn_coverage_init(kn_coverage *coverage, const kn_outline *outline, int width, int height);

/* The pixels covered in one of `rows`, within the picture. None if `end` is not past `first`. */
kn_pixel_range kn_coverage_in_row(const kn_coverage *coverage, int y);

#endif
