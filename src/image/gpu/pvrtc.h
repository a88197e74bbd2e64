/* PVRTC 1, at 2 or 4 bits a pixel. Both sides must be powers of two. */
#ifndef KN_IMAGE_GPU_PVRTC_H
#define KN_IMAGE_GPU_PVRTC_H

#include "image/image.h"

size_t kn_pvrtc_bytes(size_t width, size_t height, unsigned pixel_bits);

/* `out` has its size and its memory. False if there is not enough memory for the work. */
bool kn_pvrtc_decode(const uint8_t *blocks, unsigned pixel_bits, kn_image *out);

#endif
