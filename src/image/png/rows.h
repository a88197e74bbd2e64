/* From a PNG's inflated rows to the picture. */
#ifndef KN_IMAGE_PNG_ROWS_H
#define KN_IMAGE_PNG_ROWS_H

#include "image/png/chunks.h"

/* What the stream must inflate to. */
uint64_t kn_png_filtered_size(const kn_png *png);

/* Unless the PNG is interlaced, `filtered` may lie in the picture's own memory, provided that it
 * neither starts nor ends before the pixels do. */
bool kn_png_read_rows(const kn_texture_file *file, const kn_png *png, const uint8_t *filtered,
                      kn_image *out);

/* Writes the `count` pixels of an unfiltered row, `step` bytes apart. */
void kn_png_expand_row(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                       size_t step);

#endif
