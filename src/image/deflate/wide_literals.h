/* Writing literals 64 at a time, on the processors that can look up so many bytes at once. */
#ifndef KN_IMAGE_DEFLATE_WIDE_LITERALS_H
#define KN_IMAGE_DEFLATE_WIDE_LITERALS_H

#include "image/deflate/bits.h"

#include <stddef.h>

/* A code for each byte, of 1 to 14 bits if the byte occurs. */
typedef struct kn_byte_codes {
    uint8_t lengths[256], low_bits[256], high_bits[256];
} kn_byte_codes;

/* The same stream as kn_bits_put of each code gives. It may store 17 bytes past the end. */
typedef void kn_literal_writer(kn_bit_writer *writer, const kn_byte_codes *codes,
                               const uint8_t *data, size_t count);

/* NULL if this processor cannot run it. */
kn_literal_writer *kn_wide_literal_writer(void);

#endif
