/* Writing deflate's bit stream, lowest bit first. */
#ifndef KN_IMAGE_DEFLATE_BITS_H
#define KN_IMAGE_DEFLATE_BITS_H

#include "image/byte_order.h"

/* A flush stores 8 bytes at `next`, however few of them count. */
typedef struct kn_bit_writer {
    uint8_t *next;
    uint64_t pending;
    unsigned count;
} kn_bit_writer;

/* At most 56 bits between flushes. */
static inline void kn_bits_add(kn_bit_writer *writer, uint64_t bits, unsigned count)
{
    writer->pending |= bits << writer->count;
    writer->count += count;
}

/* Leaves fewer than 8 bits pending. */
static inline void kn_bits_flush(kn_bit_writer *writer)
{
    kn_store_le64(writer->next, writer->pending);
    writer->next += writer->count / 8;
    writer->pending >>= writer->count & ~7U;
    writer->count &= 7;
}

static inline void kn_bits_put(kn_bit_writer *writer, uint64_t bits, unsigned count)
{
    kn_bits_add(writer, bits, count);
    kn_bits_flush(writer);
}

#endif
