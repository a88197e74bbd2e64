/* Uncompressed pixels in the layouts that GPUs take. */
#ifndef KN_IMAGE_GPU_PACKED_H
#define KN_IMAGE_GPU_PACKED_H

#include "image/image.h"

/* Channels of 8 bits are bytes in the order named. Narrower ones share a little-endian 16-bit
 * word, the first named highest. */
typedef struct kn_packing {
    char channels[5]; /* from r, g, b, a and l, which is grey */
    uint8_t bits[4];
} kn_packing;

size_t kn_packed_pixel_bytes(const kn_packing *packing);

/* `out` has its size and its memory. A missing colour is 0, and a missing alpha 255. */
void kn_unpack_pixels(const kn_packing *packing, const uint8_t *packed, kn_image *out);

#endif
