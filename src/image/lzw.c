#include "image/lzw.h"

#include "base/memory.h"

enum { MAX_CODE_BITS = 12, MAX_CODES = 1 << MAX_CODE_BITS };

/* Every phrase has been written before, so the output is the dictionary's store. */
typedef struct phrase {
    uint32_t start;
    uint32_t length;
} phrase;

typedef struct dictionary {
    phrase phrases[MAX_CODES];
    unsigned count;
    unsigned code_bits;
    phrase previous; /* empty after a clear code */
} dictionary;

static bool read_code(kn_bytes stream, uint64_t *bit, unsigned code_bits, unsigned *code)
{
    uint64_t end = (*bit + code_bits + 7) / 8;
    if (end > stream.size)
        return false;
    uint32_t window = 0;
    for (uint64_t at = end; at-- > *bit / 8;)
        window = window << 8 | stream.data[at];
    *code = window >> *bit % 8 & ((1U << code_bits) - 1);
    *bit += code_bits;
    return true;
}

/* The codes after the symbols clear the dictionary and end the stream. */
static void clear(dictionary *known, unsigned symbol_bits)
{
    known->count = (1U << symbol_bits) + 2;
    known->code_bits = symbol_bits + 1;
    known->previous.length = 0;
}

/* The new phrase is the previous one and the first symbol of the next, which follows it. */
static void learn_phrase(dictionary *known)
{
    if (known->previous.length == 0 || known->count == MAX_CODES)
        return;
    known->phrases[known->count++] = (phrase){known->previous.start, known->previous.length + 1};
    if (known->count == 1U << known->code_bits && known->code_bits < MAX_CODE_BITS)
        known->code_bits++;
}

/* One symbol at a time, since the newest phrase ends with the first symbol of its own copy. */
static uint32_t repeat_phrase(phrase source, kn_bytes out, uint32_t at)
{
    uint32_t length = (uint32_t)KN_MIN(source.length, out.size - at);
    for (uint32_t i = 0; i < length; i++)
        out.data[at + i] = out.data[source.start + i];
    return length;
}

bool kn_lzw_decode(kn_bytes stream, unsigned symbol_bits, kn_bytes out)
{
    if (symbol_bits < 2 || symbol_bits > 8)
        return false;
    unsigned clear_code = 1U << symbol_bits;
    dictionary known = {0};
    clear(&known, symbol_bits);

    uint64_t bit = 0;
    for (uint32_t at = 0; at < out.size; at += known.previous.length) {
        unsigned code = 0;
        if (!read_code(stream, &bit, known.code_bits, &code) || code == clear_code + 1)
            return false;
        if (code == clear_code) {
            clear(&known, symbol_bits);
            continue;
        }
        learn_phrase(&known);
        known.previous = (phrase){.start = at, .length = 1};
        if (code < clear_code)
            out.data[at] = (uint8_t)code;
        else if (code < known.count)
            known.previous.length = repeat_phrase(known.phrases[code], out, at);
        else
            return false;
    }
    return true;
}
