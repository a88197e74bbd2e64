#include "image/deflate/match.h"

#include "base/memory.h"
#include "image/byte_order.h"

#include <stdbool.h>
#include <string.h>

enum { WORD = 8, TWO_WORDS = 16, ZERO_BLOCK = 64, MIN_COPY = 4 };

/* After this many bytes without a match the data is noisy, and a short match there costs more time
 * than it saves bytes. Words are then taken two at a time. */
enum { PATIENCE = 32 };

typedef uint64_t word_pair __attribute__((vector_size(TWO_WORDS)));

typedef struct parser {
    const uint8_t *oldest;  /* that a copy may come from */
    size_t oldest_position; /* in the stream */
    const uint8_t *pending; /* the first byte that is in no sequence yet */
    const uint8_t *end;
    kn_sequence *out;
} parser;

static size_t hash_word(uint64_t word)
{
    return (size_t)(word * 0x9E3779B97F4A7C15U >> (64 - KN_MATCH_HASH_BITS));
}

static const uint8_t *end_of_match(const uint8_t *at, const uint8_t *end, size_t distance)
{
    for (; end - at >= WORD; at += WORD) {
        uint64_t difference = kn_load_le64(at) ^ kn_load_le64(at - distance);
        if (difference)
            return at + __builtin_ctzll(difference) / 8;
    }
    while (at < end && *at == *(at - distance))
        at++;
    return at;
}

/* Flat colour gives runs of whole rows. */
static const uint8_t *skip_zero_blocks(const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= ZERO_BLOCK; at += ZERO_BLOCK) {
        word_pair any = {0};
        for (size_t i = 0; i < ZERO_BLOCK; i += sizeof any) {
            word_pair words;
            memcpy(&words, at + i, sizeof words);
            any |= words;
        }
        if (any[0] | any[1])
            break;
    }
    return at;
}

/* What came before was no match, so one word back is mostly enough, and needs no branch to guess.
 */
static const uint8_t *start_of_match(const parser *state, const uint8_t *at, size_t distance)
{
    if ((size_t)(at - state->oldest) < distance + WORD)
        return at;
    uint64_t difference = kn_load_le64(at - WORD) ^ kn_load_le64(at - WORD - distance);
    ptrdiff_t same = difference ? __builtin_clzll(difference) / 8 : WORD;
    return at - KN_MIN(same, at - state->pending);
}

/* A remainder too short for a copy stays pending. */
static void add_copies(parser *state, const uint8_t *start, const uint8_t *end, size_t distance)
{
    while (end - start >= MIN_COPY) {
        uint16_t length = (uint16_t)KN_MIN(end - start, UINT16_MAX);
        length -= length > KN_LONGEST_COPY ? length % KN_LONGEST_COPY : 0;
        *state->out++ =
            (kn_sequence){(uint32_t)(start - state->pending), length, (uint16_t)distance};
        start += length;
        state->pending = start;
    }
}

/* The bytes from `start` to `known` match already. Returns the end of the match. */
static inline const uint8_t *take_match(parser *state, const uint8_t *start, const uint8_t *known,
                                        size_t distance)
{
    const uint8_t *end = end_of_match(known, state->end, distance);
    add_copies(state, start_of_match(state, start, distance), end, distance);
    return end;
}

/* Notes where a word is, and guesses how far back it was last. Every guess is within the window, so
 * that no branch depends on its age; 0 only at the start of the stream. */
static size_t guess_distance(kn_matcher *matcher, uint64_t word, size_t position, size_t reach)
{
    uint16_t *seen = &matcher->last_seen[hash_word(word)];
    size_t distance = (position - *seen - 1) % KN_DEFLATE_WINDOW + 1;
    *seen = (uint16_t)position;
    return KN_MIN(distance, reach);
}

static inline bool repeats(const uint8_t *at, size_t size, size_t distance)
{
    uint64_t difference = distance == 0;
    for (size_t i = 0; i < size; i += WORD)
        difference |= kn_load_le64(at + i) ^ kn_load_le64(at + i - distance);
    return !difference;
}

/* Looks for a match of at least `size` bytes, which are one word or two. Returns where to go on. */
static inline __attribute__((always_inline)) const uint8_t *
try_match(parser *state, kn_matcher *matcher, const uint8_t *at, size_t size)
{
    uint64_t word = kn_load_le64(at);
    if ((word | kn_load_le64(at + size - WORD)) == 0)
        return take_match(state, at + 1, skip_zero_blocks(at + size, state->end), 1);
    size_t reach = (size_t)(at - state->oldest);
    size_t distance = guess_distance(matcher, word, state->oldest_position + reach, reach);
    return repeats(at, size, distance) ? take_match(state, at, at + size, distance) : at + size;
}

void kn_find_matches(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                     kn_sequence *out)
{
    parser state = {.oldest = data - history,
                    .oldest_position = matcher->position - history,
                    .pending = data,
                    .end = data + size,
                    .out = out};
    for (const uint8_t *at = data; state.end - at >= WORD;) {
        at = try_match(&state, matcher, at, WORD);
        while (at - state.pending >= PATIENCE && state.end - at >= TWO_WORDS)
            at = try_match(&state, matcher, at, TWO_WORDS);
    }
    *state.out = (kn_sequence){.literals = (uint32_t)(state.end - state.pending)};
    matcher->position += (uint16_t)size;
}
