/* Huffman codes of limited length, as deflate wants them. */
#ifndef KN_IMAGE_DEFLATE_HUFFMAN_H
#define KN_IMAGE_DEFLATE_HUFFMAN_H

#include <stddef.h>
#include <stdint.h>

enum { KN_HUFFMAN_MAX_SYMBOLS = 286, KN_HUFFMAN_MAX_BITS = 15 };

typedef struct kn_huffman_code {
    uint16_t bits[KN_HUFFMAN_MAX_SYMBOLS];   /* reversed, ready to write */
    uint8_t lengths[KN_HUFFMAN_MAX_SYMBOLS]; /* 0 for a symbol without a code */
} kn_huffman_code;

/* Gives a code to each symbol that occurs. The code is always complete, as strict decoders demand,
 * so at least two symbols get one. */
void kn_huffman_build(const uint32_t *counts, size_t symbols, unsigned max_bits,
                      kn_huffman_code *code);

#endif
