/* How a frame looks, however it is packed. */
#ifndef KN_DIFF_CUTOUT_H
#define KN_DIFF_CUTOUT_H

#include "diff/diff.h"

typedef struct kn_cutout {
    kn_image pixels; /* upright and trimmed, in straight alpha */
    int left, top;   /* in the untrimmed frame */
} kn_cutout;

/* False if the frame has no pixels. With `inside`, a picture that sticks out of its untrimmed frame
 * is moved in, as it is when a sheet is converted through single pictures. */
bool kn_cut_out(kn_texture_cache *textures, const kn_item *item, bool inside, kn_cutout *cutout);

/* At a place in the untrimmed frame; transparent where there is no picture. */
const uint8_t *kn_cutout_pixel(const kn_cutout *cutout, int x, int y);

/* Colour counts only as far as it shows: not at all under an alpha of 0. */
bool kn_pixels_differ(const uint8_t *a, const uint8_t *b, int tolerance);

kn_repainting kn_compare_cutouts(const kn_cutout *a, const kn_cutout *b, int tolerance);

#endif
