/* Finding repeats in filtered rows, a word or a block of bytes at a time. */
#ifndef KN_IMAGE_DEFLATE_MATCH_H
#define KN_IMAGE_DEFLATE_MATCH_H

#include <stddef.h>
#include <stdint.h>

enum { KN_DEFLATE_WINDOW = 32768, KN_LONGEST_COPY = 258, KN_MATCH_HASH_BITS = 12 };

/* This many bytes after the data may be read. What they hold changes nothing. */
enum { KN_MATCH_OVERREAD = 64 };

/* Bytes to write as they are, then a copy of earlier ones. A length past KN_LONGEST_COPY is a
 * multiple of it, and stands for so many copies. */
typedef struct kn_sequence {
    uint32_t literals;
    uint16_t length; /* 0 in the last sequence, which has no copy */
    uint16_t distance;
} kn_sequence;

/* Zeroed, it is at the start of a stream. Both members count bytes of the stream modulo 65,536;
 * an entry that has wrapped round is just a bad guess. */
typedef struct kn_matcher {
    uint16_t last_seen[1 << KN_MATCH_HASH_BITS];
    uint16_t position;
} kn_matcher;

/* The most sequences that `size` bytes can make. */
static inline size_t kn_max_sequences(size_t size)
{
    return size / 4 + 1;
}

/* Splits the stream's next `size` bytes. The `history` bytes before `data` are what came before
 * them. */
void kn_find_matches(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                     kn_sequence *out);

/* The same sequences without instructions that the CPU might lack. */
void kn_find_matches_portable(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                              kn_sequence *out);

#endif
