/* Undoing PNG's row filters. */
#ifndef KN_IMAGE_PNG_UNFILTER_H
#define KN_IMAGE_PNG_UNFILTER_H

#include "image/png/format.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct kn_png_row {
    kn_png_filter filter;
    const uint8_t *filtered;
    const uint8_t *above; /* unfiltered; zeros for the first row */
    uint8_t *out;         /* may overlap `filtered`, if it does not start after it */
    size_t size;
    size_t pixel_bytes; /* 1 for less than a byte */
} kn_png_row;

void kn_png_unfilter(kn_png_row row);

enum { KN_PNG_ROWS_AT_ONCE = 4 };

/* Undoes that many rows of 4-byte pixels at once, or returns false if one by one is faster. Each
 * row of `filtered` starts with its filter, which may be unknown. The rest is as in a kn_png_row.
 */
bool kn_png_unfilter_together(const uint8_t *filtered, const uint8_t *above, uint8_t *out,
                              size_t size);

/* The same bytes as kn_png_unfilter, without vector instructions. */
void kn_png_unfilter_portable(kn_png_row row);

#endif
