/* The cipher of TexturePacker's "content protection". */
#ifndef KN_IMAGE_CCZ_CIPHER_H
#define KN_IMAGE_CCZ_CIPHER_H

#include "image/decode.h"

/* Works in place, on what follows the first 12 bytes of the file. */
void kn_ccz_decrypt(const kn_texture_key *key, uint8_t *bytes, size_t size);

#endif
