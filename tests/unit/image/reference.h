/* SDL2_image, and the libpng and libjpeg behind it, as a second opinion. */
#ifndef TESTS_IMAGE_REFERENCE_H
#define TESTS_IMAGE_REFERENCE_H

#include "sample.h"

kn_image reference_decode(sample file);

/* At the best quality. */
sample reference_encode_jpeg(const kn_image *image);

#endif
