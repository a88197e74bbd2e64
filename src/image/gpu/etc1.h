/* ETC1: blocks of 4 x 4 opaque pixels in 8 bytes. */
#ifndef KN_IMAGE_GPU_ETC1_H
#define KN_IMAGE_GPU_ETC1_H

#include "image/image.h"

size_t kn_etc1_bytes(size_t width, size_t height);

/* `out` has its size and its memory. */
void kn_etc1_decode(const uint8_t *blocks, kn_image *out);

#endif
