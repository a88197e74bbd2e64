/* PNG's colour types and depths to 8-bit RGBA. */
#ifndef KN_IMAGE_PNG_EXPAND_H
#define KN_IMAGE_PNG_EXPAND_H

#include "image/png/chunks.h"

/* Writes the `count` pixels of an unfiltered row, `step` bytes apart. */
void kn_png_expand_row(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                       size_t step);

#endif
