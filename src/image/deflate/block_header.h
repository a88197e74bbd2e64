/* The header of a deflate block with its own codes: RFC 1951, 3.2.7. */
#ifndef KN_IMAGE_DEFLATE_BLOCK_HEADER_H
#define KN_IMAGE_DEFLATE_BLOCK_HEADER_H

#include "image/deflate/bits.h"
#include "image/deflate/huffman.h"

#include <stdbool.h>

enum {
    KN_END_OF_BLOCK = 256,
    KN_FIRST_LENGTH_SYMBOL = 257,
    KN_LITERAL_SYMBOLS = 286, /* the bytes, the end and the lengths */
    KN_DISTANCE_SYMBOLS = 30,
};

void kn_write_block_header(kn_bit_writer *writer, bool is_last, const kn_huffman_code *literals,
                           const kn_huffman_code *distances);

#endif
