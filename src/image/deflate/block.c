#include "image/deflate/block.h"

#include "base/memory.h"
#include "image/deflate/wide_literals.h"

/* Four codes of 14 bits fit between two flushes. */
enum { MAX_CODE_BITS = 14 };

/* Up to this many literals are all counted: a small picture cannot afford codes for bytes that it
 * does not have. Of more, about SAMPLE_WORDS words are, evenly spread. */
enum { EXACT_COUNT_LIMIT = 8192, SAMPLE_WORD = 8, SAMPLE_WORDS = 512 };

typedef struct histogram {
    uint32_t literals[KN_LITERAL_SYMBOLS];
    uint32_t distances[KN_DISTANCE_SYMBOLS];
} histogram;

typedef struct codes {
    kn_huffman_code literals;
    kn_huffman_code distances;
    kn_literal_writer *write_wide; /* may be NULL */
    kn_byte_codes bytes;           /* the first of `literals`, for that */
} codes;

/* A length or a distance: a symbol for its range, then its place in that. */
typedef struct ranged {
    unsigned symbol;
    unsigned extra;
    unsigned extra_bits;
} ranged;

/* Ranges double in size after every 2^group_bits symbols (RFC 1951, 3.2.5). */
KN_INLINED ranged split_value(unsigned value, unsigned group_bits)
{
    unsigned top_bit = 31 - (unsigned)__builtin_clz(value | 1U << group_bits);
    unsigned extra_bits = top_bit - group_bits;
    return (ranged){.symbol = (extra_bits << group_bits) + (value >> extra_bits),
                    .extra = value & ((1U << extra_bits) - 1),
                    .extra_bits = extra_bits};
}

KN_INLINED ranged split_length(unsigned length)
{
    if (length >= KN_LONGEST_COPY)
        return (ranged){.symbol = KN_LITERAL_SYMBOLS - 1};
    ranged split = split_value(length - 3, 2);
    split.symbol += KN_FIRST_LENGTH_SYMBOL;
    return split;
}

KN_INLINED ranged split_distance(unsigned distance)
{
    return split_value(distance - 1, 1);
}

/* Returns the number of literals. */
KN_INLINED size_t count_copies(const kn_sequence *sequence, histogram *counts)
{
    size_t literals = 0;
    for (; sequence->length; sequence++) {
        literals += sequence->literals;
        unsigned copies = (sequence->length + KN_LONGEST_COPY - 1U) / KN_LONGEST_COPY;
        counts->literals[split_length(sequence->length).symbol] += copies;
        counts->distances[split_distance(sequence->distance).symbol] += copies;
    }
    return literals + sequence->literals;
}

static void count_literals(const uint8_t *data, const kn_sequence *sequence, histogram *counts)
{
    do {
        for (size_t i = 0; i < sequence->literals; i++)
            counts->literals[data[i]]++;
        data += sequence->literals + sequence->length;
    } while (sequence++->length);
}

static void sample_literals(const uint8_t *data, const kn_sequence *sequence, size_t literals,
                            histogram *counts)
{
    uint32_t weight = (uint32_t)(literals / SAMPLE_WORDS / SAMPLE_WORD) | 1;

    /* Any byte may be among those that we skip. */
    for (size_t byte = 0; byte < 256; byte++)
        counts->literals[byte] = weight / 2;

    size_t at = 0;
    do {
        size_t count = sequence->literals;
        for (; at < count; at += (size_t)weight * SAMPLE_WORD) {
            for (size_t i = at; i < KN_MIN(at + SAMPLE_WORD, count); i++)
                counts->literals[data[i]] += weight;
        }
        at -= count;
        data += count + sequence->length;
    } while (sequence++->length);
}

KN_INLINED void choose_codes(const uint8_t *data, const kn_sequence *sequences, codes *chosen)
{
    histogram counts = {.literals[KN_END_OF_BLOCK] = 1};
    size_t literals = count_copies(sequences, &counts);
    if (literals <= EXACT_COUNT_LIMIT)
        count_literals(data, sequences, &counts);
    else
        sample_literals(data, sequences, literals, &counts);
    kn_huffman_build(counts.literals, KN_LITERAL_SYMBOLS, MAX_CODE_BITS, &chosen->literals);
    kn_huffman_build(counts.distances, KN_DISTANCE_SYMBOLS, MAX_CODE_BITS, &chosen->distances);

    chosen->write_wide = kn_wide_literal_writer();
    if (!chosen->write_wide)
        return;
    for (size_t byte = 0; byte < KN_COUNT(chosen->bytes.lengths); byte++) {
        chosen->bytes.lengths[byte] = chosen->literals.lengths[byte];
        chosen->bytes.low_bits[byte] = (uint8_t)chosen->literals.bits[byte];
        chosen->bytes.high_bits[byte] = (uint8_t)(chosen->literals.bits[byte] >> 8);
    }
}

KN_INLINED void add_symbol(kn_bit_writer *writer, const kn_huffman_code *code, unsigned symbol)
{
    kn_bits_add(writer, code->bits[symbol], code->lengths[symbol]);
}

KN_INLINED void add_ranged(kn_bit_writer *writer, const kn_huffman_code *code, ranged value)
{
    add_symbol(writer, code, value.symbol);
    kn_bits_add(writer, value.extra, value.extra_bits);
}

KN_INLINED void write_literals(kn_bit_writer *writer, const kn_huffman_code *code,
                               const uint8_t *data, size_t count)
{
    for (; count >= 4; count -= 4, data += 4) {
        for (size_t i = 0; i < 4; i++)
            add_symbol(writer, code, data[i]);
        kn_bits_flush(writer);
    }
    for (size_t i = 0; i < count; i++)
        add_symbol(writer, code, data[i]);
    kn_bits_flush(writer);
}

/* The writer comes and goes by value, which keeps it in registers. */
KN_INLINED kn_bit_writer write_sequences(kn_bit_writer writer, const codes *chosen,
                                         const uint8_t *data, const kn_sequence *sequences)
{
    for (;; sequences++) {
        kn_sequence sequence = *sequences;
        if (chosen->write_wide) {
            kn_bit_writer lent = writer;
            chosen->write_wide(&lent, &chosen->bytes, data, sequence.literals);
            writer = lent;
        } else {
            write_literals(&writer, &chosen->literals, data, sequence.literals);
        }
        if (!sequence.length)
            return writer;
        kn_bit_writer copy = {0};
        add_ranged(&copy, &chosen->literals, split_length(sequence.length));
        add_ranged(&copy, &chosen->distances, split_distance(sequence.distance));
        for (int left = sequence.length; left > 0; left -= KN_LONGEST_COPY)
            kn_bits_put(&writer, copy.pending, copy.count);
        data += sequence.literals + sequence.length;
    }
}

KN_INLINED void write_block(kn_bit_writer *writer, const uint8_t *data,
                            const kn_sequence *sequences, bool is_last)
{
    codes chosen;
    choose_codes(data, sequences, &chosen);
    kn_write_block_header(writer, is_last, &chosen.literals, &chosen.distances);
    *writer = write_sequences(*writer, &chosen, data, sequences);
    add_symbol(writer, &chosen.literals, KN_END_OF_BLOCK);
    kn_bits_put(writer, 0, is_last ? -writer->count & 7 : 0);
}

#ifdef __x86_64__
/* Its shifts take their count from any register. Every processor with BMI2 also has LZCNT. */
__attribute__((target("bmi2,lzcnt"))) static void write_block_bmi2(kn_bit_writer *writer,
                                                                   const uint8_t *data,
                                                                   const kn_sequence *sequences,
                                                                   bool is_last)
{
    write_block(writer, data, sequences, is_last);
}
#endif

void kn_write_block(kn_bit_writer *writer, const uint8_t *data, const kn_sequence *sequences,
                    bool is_last)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2")) {
        write_block_bmi2(writer, data, sequences, is_last);
        return;
    }
#endif
    write_block(writer, data, sequences, is_last);
}
