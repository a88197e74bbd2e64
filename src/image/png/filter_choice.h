/* Which filter a picture is written with. */
#ifndef KN_IMAGE_PNG_FILTER_CHOICE_H
#define KN_IMAGE_PNG_FILTER_CHOICE_H

#include "image/image.h"
#include "image/png/format.h"

/* KN_PNG_PAETH or KN_PNG_NONE. `scratch` has room for a filtered RGBA row. */
kn_png_filter kn_png_choose_filter(const kn_image *image, uint8_t *scratch);

#endif
