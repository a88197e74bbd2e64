/* What must be drawn on one picture to get the next, so that an animated file holds only that. */
#ifndef KN_OUTPUT_CHANGED_AREA_H
#define KN_OUTPUT_CHANGED_AREA_H

#include "image/image.h"

/* Zeroed, it is ready. `pixels` is the owner's to free. */
typedef struct kn_change {
    kn_image pixels; /* at least one */
    int x, y;        /* even, as WebP needs */
    bool blends;     /* a clear pixel leaves the old one; otherwise each replaces it */
} kn_change;

/* `before` is empty, or has the size of `after`. */
void kn_find_change(const kn_image *before, const kn_image *after, kn_change *change);

#endif
