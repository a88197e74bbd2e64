/* Undoing PNG's row filters. */
#ifndef KN_IMAGE_PNG_UNFILTER_H
#define KN_IMAGE_PNG_UNFILTER_H

#include "image/png/format.h"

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

/* The same bytes without vector instructions. */
void kn_png_unfilter_portable(kn_png_row row);

#endif
