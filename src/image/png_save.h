/* One picture to one PNG file. For many, keep an encoder instead. */
#ifndef KN_IMAGE_PNG_SAVE_H
#define KN_IMAGE_PNG_SAVE_H

#include "image/image.h"

/* Returns 0 or an errno value. */
int kn_png_save(const char *path, const kn_image *image);

#endif
