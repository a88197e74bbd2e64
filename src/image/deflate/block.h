/* Sequences to one deflate block, under Huffman codes made for it. */
#ifndef KN_IMAGE_DEFLATE_BLOCK_H
#define KN_IMAGE_DEFLATE_BLOCK_H

#include "image/deflate/bits.h"
#include "image/deflate/huffman.h"
#include "image/deflate/match.h"

#include <stdbool.h>

/* The room that a block of `size` bytes may need: 14 bits for each, and the header. */
static inline size_t kn_max_block_bytes(size_t size)
{
    return size * 2 + 1024;
}

/* The last block is padded to a whole byte. */
void kn_write_block(kn_bit_writer *writer, const uint8_t *data, const kn_sequence *sequences,
                    bool is_last);

enum {
    KN_END_OF_BLOCK = 256,
    KN_FIRST_LENGTH_SYMBOL = 257,
    KN_LITERAL_SYMBOLS = 286, /* the bytes, the end and the lengths */
    KN_DISTANCE_SYMBOLS = 30,
};

void kn_write_block_header(kn_bit_writer *writer, bool is_last, const kn_huffman_code *literals,
                           const kn_huffman_code *distances);

#endif
