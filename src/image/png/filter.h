/* Filtering rows for the encoder. */
#ifndef KN_IMAGE_PNG_FILTER_H
#define KN_IMAGE_PNG_FILTER_H

#include "image/image.h"
#include "image/png/format.h"

/* Writes row y as PNG holds it: the filter's number, then the residues of 3 or 4 channels. For
 * either, `out` needs room for 4 bytes a pixel and one more. The filter is KN_PNG_PAETH or
 * KN_PNG_NONE. */
void kn_png_filter_row(const kn_image *image, int y, kn_png_filter filter, size_t channels,
                       uint8_t *out);

/* The same bytes without instructions that the CPU might lack. */
void kn_png_filter_row_portable(const kn_image *image, int y, kn_png_filter filter, size_t channels,
                                uint8_t *out);

/* KN_PNG_PAETH or KN_PNG_NONE. `scratch` has room for a filtered RGBA row. */
kn_png_filter kn_png_choose_filter(const kn_image *image, uint8_t *scratch);

#endif
