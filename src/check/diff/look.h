/* How a frame looks, however it is packed. */
#ifndef KN_CHECK_DIFF_LOOK_H
#define KN_CHECK_DIFF_LOOK_H

#include "check/diff/version.h"

typedef struct kn_look {
    kn_image pixels; /* upright and trimmed, in straight alpha */
    int left, top;   /* in the untrimmed frame */
} kn_look;

/* False if the frame has no pixels. With `inside`, a picture that sticks out of its untrimmed frame
 * is moved in, as it is when a sheet is converted through single pictures. */
bool kn_look_at(const kn_version *version, const kn_item *item, bool inside, kn_look *look);

/* At a place in the untrimmed frame; transparent where there is no picture. */
const uint8_t *kn_look_pixel(const kn_look *look, int x, int y);

/* Colour counts only as far as it shows: not at all under an alpha of 0. */
bool kn_pixels_differ(const uint8_t *a, const uint8_t *b, int tolerance);

size_t kn_count_differing(const kn_look *a, const kn_look *b, int tolerance);

#endif
