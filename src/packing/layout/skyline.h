/* One pass of a best-fit skyline: each time, the lowest gap takes the first box that suits it best.
 */
#ifndef KN_PACKING_LAYOUT_SKYLINE_H
#define KN_PACKING_LAYOUT_SKYLINE_H

#include "packing/layout/boxes.h"

/* Boxes of one size, with their padding. A pass looks at each batch once for each gap, so its time
 * follows the number of sizes, which only large pictures can have many of. */
typedef struct kn_batch {
    int width, height;
    bool rotates;
    uint32_t first, count; /* its boxes, as the caller numbers them */
} kn_batch;

typedef struct kn_spot {
    uint32_t box;
    int x, y, width; /* the width is as it lies */
} kn_spot;

/* Zeroed, it is ready. It keeps its memory from pass to pass. */
typedef struct kn_skyline {
    KN_VECTOR(kn_spot) spots; /* of the last pass */
    kn_bin used;
    int64_t left_over; /* the area that found no place */
    int64_t steps;     /* the work of all passes */

    KN_VECTOR(struct kn_ledge) ledges;
    KN_VECTOR(kn_batch) waiting;
} kn_skyline;

/* It gives up as soon as more than `most_left_over` is sure to be. */
void kn_skyline_fill(kn_skyline *skyline, const kn_batch *batches, size_t count, kn_bin bin,
                     int64_t most_left_over);

void kn_skyline_free(kn_skyline *skyline);

#endif
