/* Arranges rectangles in as few and as small bins as a counted search finds. The result depends on
 * the sizes and their order alone. */
#ifndef KN_PACKING_LAYOUT_BOXES_H
#define KN_PACKING_LAYOUT_BOXES_H

#include "base/vector.h"

typedef struct kn_box {
    int width, height; /* from 1 to the rules' max_size */
    size_t group;
    size_t bin; /* this and the rest are the result */
    int x, y;
    bool turned; /* it then takes up height x width */
} kn_box;

typedef struct kn_box_rules {
    int max_size; /* of a bin's side; a power of two if they must be */
    int padding;  /* between boxes, but not round them */
    bool rotates;
    bool power_of_two;
} kn_box_rules;

typedef struct kn_bin {
    int width, height;
} kn_bin;

typedef KN_VECTOR(kn_bin) kn_bins;

/* The least side, of a power of two if asked, that holds so many pixels. */
static inline int kn_side_for(int pixels, bool power_of_two)
{
    int side = 1;
    while (side < pixels)
        side = power_of_two ? side * 2 : pixels;
    return side;
}

/* A bin is at most twice as long as it is wide, unless one box is longer than that. */
void kn_arrange_boxes(kn_box *boxes, size_t count, const kn_box_rules *rules, kn_bins *bins);

/* The same, but boxes of one group share a bin wherever one holds them. That may take more bins.
 * The boxes are in the order of their groups. */
void kn_arrange_groups(kn_box *boxes, size_t count, const kn_box_rules *rules, kn_bins *bins);

#endif
