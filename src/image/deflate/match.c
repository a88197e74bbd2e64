#include "image/deflate/match.h"

#include "base/memory.h"
#include "image/byte_order.h"
#include "platform/compiler.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { WORD = 8, TWO_WORDS = 16, BLOCK = KN_MATCH_OVERREAD, MIN_COPY = 4 };

/* After so many bytes without a match the data is noisy, and a short match there costs more time
 * than it saves bytes, so it is taken a block at a time. Where something other than a run has just
 * repeated, as in pixel art, more is likely to. */
enum { PATIENCE_AFTER_RUN = 8, PATIENCE = 32 };

/* A bit for each byte of a block, set where the other has the same. */
typedef uint64_t comparison(const uint8_t *block, const uint8_t *other);

typedef struct parser {
    comparison *compare; /* a constant once all is inlined */
    kn_matcher *matcher;
    const uint8_t *oldest;  /* that a copy may come from */
    const uint8_t *pending; /* the first byte that is in no sequence yet */
    const uint8_t *end;
    size_t origin; /* an address plus this is a position in the stream */
    kn_sequence *out;
    ptrdiff_t patience;
} parser;

/* Most blocks are all the same, which is quicker to see than where they differ. */
static inline uint64_t compare_by_words(const uint8_t *block, const uint8_t *other)
{
    if (memcmp(block, other, BLOCK) == 0)
        return UINT64_MAX;
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7FU;
    const uint64_t gathers_top_bits = 0x0002040810204081U;
    uint64_t same = 0;
    for (size_t i = 0; i < BLOCK; i += WORD) {
        uint64_t difference = kn_load_le64(block + i) ^ kn_load_le64(other + i);
        uint64_t top_bits = ~(((difference & low_bits) + low_bits) | difference | low_bits);
        same |= top_bits * gathers_top_bits >> 56 << i;
    }
    return same;
}

/* Most matches end in their first block, so the loop's exit is easy to guess. */
KN_INLINED const uint8_t *end_of_match(const parser *state, const uint8_t *at, size_t distance)
{
    const uint8_t *end = state->end;
    for (; at < end; at += BLOCK) {
        uint64_t different = ~state->compare(at, at - distance);
        if (different)
            return KN_MIN(at + __builtin_ctzll(different), end);
    }
    return end;
}

/* What came before was no match, so a word back is mostly enough, and needs no branch to guess. */
KN_INLINED const uint8_t *start_of_match(const parser *state, const uint8_t *at, size_t distance)
{
    if ((size_t)(at - state->oldest) < distance + WORD)
        return at;
    uint64_t difference = kn_load_le64(at - WORD) ^ kn_load_le64(at - WORD - distance);
    /* Some processors count zeros much faster from the low end. */
    ptrdiff_t same = difference ? __builtin_ctzll(__builtin_bswap64(difference)) / 8 : WORD;
    return at - KN_MIN(same, at - state->pending);
}

/* The bytes from `at` to `known` match already. Returns the end of the match. */
KN_INLINED const uint8_t *take_match(parser *state, const uint8_t *at, const uint8_t *known,
                                     size_t distance)
{
    const uint8_t *start = start_of_match(state, at, distance);
    const uint8_t *end = end_of_match(state, known, distance);
    state->patience = distance == 1 ? PATIENCE_AFTER_RUN : PATIENCE;
    /* A remainder too short for a copy stays pending. */
    while (end - start > KN_LONGEST_COPY) {
        uint16_t length = (uint16_t)KN_MIN(end - start, UINT16_MAX);
        length -= length % KN_LONGEST_COPY;
        *state->out++ =
            (kn_sequence){(uint32_t)(start - state->pending), length, (uint16_t)distance};
        state->pending = start += length;
    }
    if (end - start >= MIN_COPY) {
        *state->out++ = (kn_sequence){(uint32_t)(start - state->pending), (uint16_t)(end - start),
                                      (uint16_t)distance};
        state->pending = end;
    }
    return end;
}

/* Notes where a word is, and returns how far back its `size` bytes stand too, or 0. Every guess is
 * within the window, so that no branch depends on its age. */
KN_INLINED size_t look_up(const parser *state, const uint8_t *at, size_t size)
{
    uint64_t word = kn_load_le64(at);
    uint16_t *seen =
        &state->matcher->last_seen[word * 0x9E3779B97F4A7C15U >> (64 - KN_MATCH_HASH_BITS)];
    size_t position = (uintptr_t)at + state->origin;
    size_t distance = (position - *seen - 1) % KN_DEFLATE_WINDOW + 1;
    *seen = (uint16_t)position;
    if (distance > (size_t)(at - state->oldest))
        return 0;
    uint64_t difference =
        (word ^ kn_load_le64(at - distance)) |
        (kn_load_le64(at + size - WORD) ^ kn_load_le64(at + size - WORD - distance));
    return difference ? 0 : distance;
}

/* Each of these returns where to go on. */
KN_INLINED const uint8_t *try_word(parser *state, const uint8_t *at)
{
    if (kn_load_le64(at) == 0)
        return take_match(state, at + 1, at + WORD, 1);
    size_t distance = look_up(state, at, WORD);
    if (distance)
        return take_match(state, at, at + WORD, distance);
    return at + WORD;
}

KN_INLINED const uint8_t *try_block(parser *state, const uint8_t *at)
{
    static const uint8_t zeros[BLOCK] = {0};
    uint64_t runs = state->compare(at, zeros);
    for (int length = 1; length < TWO_WORDS; length *= 2)
        runs &= runs >> length;
    if (runs) {
        const uint8_t *run = at + __builtin_ctzll(runs);
        return take_match(state, run + 1, run + TWO_WORDS, 1);
    }
    size_t distance = look_up(state, at, TWO_WORDS);
    if (distance)
        return take_match(state, at, at + TWO_WORDS, distance);
    return at + BLOCK - WORD;
}

KN_INLINED void find_matches(comparison *compare, kn_matcher *matcher, const uint8_t *data,
                             size_t size, size_t history, kn_sequence *out)
{
    parser state = {.compare = compare,
                    .matcher = matcher,
                    .oldest = data - history,
                    .pending = data,
                    .end = data + size,
                    .origin = matcher->position - (uintptr_t)data,
                    .out = out,
                    .patience = PATIENCE};
    for (const uint8_t *at = data; state.end - at >= WORD;) {
        at = try_word(&state, at);
        while (at - state.pending >= state.patience && state.end - at >= BLOCK)
            at = try_block(&state, at);
    }
    *state.out = (kn_sequence){.literals = (uint32_t)(state.end - state.pending)};
    matcher->position += (uint16_t)size;
}

void kn_find_matches_portable(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                              kn_sequence *out)
{
    find_matches(compare_by_words, matcher, data, size, history, out);
}

#ifdef __x86_64__
KN_AVX2 static inline uint64_t compare_avx2(const uint8_t *block, const uint8_t *other)
{
    uint64_t same = 0;
    for (size_t i = 0; i < BLOCK; i += sizeof(__m256i)) {
        __m256i equal = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(block + i)),
                                          _mm256_loadu_si256((const void *)(other + i)));
        same |= (uint64_t)(uint32_t)_mm256_movemask_epi8(equal) << i;
    }
    return same;
}

KN_AVX2 static void find_matches_avx2(kn_matcher *matcher, const uint8_t *data, size_t size,
                                      size_t history, kn_sequence *out)
{
    find_matches(compare_avx2, matcher, data, size, history, out);
}

KN_AVX512 static inline uint64_t compare_avx512(const uint8_t *block, const uint8_t *other)
{
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(block), _mm512_loadu_si512(other));
}

KN_AVX512 static void find_matches_avx512(kn_matcher *matcher, const uint8_t *data, size_t size,
                                          size_t history, kn_sequence *out)
{
    find_matches(compare_avx512, matcher, data, size, history, out);
}
#endif

void kn_find_matches(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                     kn_sequence *out)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        (KN_HAS_AVX512 ? find_matches_avx512 : find_matches_avx2)(matcher, data, size, history,
                                                                  out);
        return;
    }
#endif
    kn_find_matches_portable(matcher, data, size, history, out);
}
