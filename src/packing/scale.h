/* Resampling a frame for another resolution. */
#ifndef KN_PACKING_SCALE_H
#define KN_PACKING_SCALE_H

#include "player/clip.h"

/* The untrimmed length at that scale: rounded, and at least 1. */
int kn_scaled_length(int length, double scale);

/* Replaces the trimmed pixels and their cut, as if the whole untrimmed frame had been resampled.
 * Colours are mixed premultiplied. By default, shrinking averages by area, and enlarging is crisp
 * at whole-number scales and else linear. */
void kn_scale_frame(kn_image *pixels, kn_cut *cut, double scale, kn_filter filter);

/* The frame's borders and padding, in whole pixels of its scaled size. */
const kn_nine_slice *kn_scaled_nine_slice(kn_arena *arena, const kn_frame *frame, double scale);

#endif
