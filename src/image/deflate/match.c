#include "image/deflate/match.h"

#include "base/memory.h"
#include "image/byte_order.h"

enum { WORD = 8, ZERO_BLOCK = 32, MIN_COPY = 4, MAX_COPY = 258 };

typedef struct parser {
    const uint8_t *oldest;  /* that a copy may come from */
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
        uint64_t any = 0;
        for (size_t i = 0; i < ZERO_BLOCK; i += WORD)
            any |= kn_load_le64(at + i);
        if (any)
            break;
    }
    return at;
}

/* The word before was no match, so one step back is enough, and it needs no branch to guess. */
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
        uint16_t length = (uint16_t)KN_MIN(end - start, MAX_COPY);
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

void kn_find_matches(kn_matcher *matcher, const uint8_t *data, size_t size, size_t history,
                     kn_sequence *out)
{
    parser state = {.oldest = data - history, .pending = data, .end = data + size, .out = out};
    size_t base = matcher->position;
    for (const uint8_t *at = data; state.end - at >= WORD;) {
        uint64_t word = kn_load_le64(at);
        if (word == 0) {
            at = take_match(&state, at + 1, skip_zero_blocks(at + WORD, state.end), 1);
            continue;
        }
        uint16_t *seen = &matcher->last_seen[hash_word(word)];
        uint16_t position = (uint16_t)(base + (size_t)(at - data));
        size_t distance = (uint16_t)(position - *seen);
        *seen = position;
        size_t reach = KN_MIN((size_t)(at - state.oldest), KN_DEFLATE_WINDOW);
        if (distance - 1 < reach && kn_load_le64(at - distance) == word)
            at = take_match(&state, at, at + WORD, distance);
        else
            at += WORD;
    }
    *state.out = (kn_sequence){.literals = (uint32_t)(state.end - state.pending)};
    matcher->position = (uint16_t)(base + size);
}
