#include "image/deflate/huffman.h"

#include "base/memory.h"

#include <string.h>

typedef struct leaves {
    uint16_t symbols[KN_HUFFMAN_MAX_SYMBOLS];
    size_t count;
} leaves;

/* How many codes there are of each length. */
typedef struct shape {
    unsigned of_length[KN_HUFFMAN_MAX_BITS + 1];
} shape;

static void collect_leaves(const uint32_t *counts, size_t symbols, leaves *used)
{
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        used->symbols[used->count] = (uint16_t)symbol;
        used->count += counts[symbol] != 0;
    }
    for (uint16_t spare = 0; used->count < 2; spare++) {
        if (!counts[spare])
            used->symbols[used->count++] = spare;
    }
}

/* A radix sort: it is stable, and qsort would be a tenth of the time that a sprite takes. */
static void sort_rarest_first(const uint32_t *counts, leaves *used)
{
    enum { DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS };
    uint32_t digits_left = 0;
    for (size_t i = 0; i < used->count; i++)
        digits_left |= counts[used->symbols[i]];

    for (unsigned shift = 0; digits_left; shift += DIGIT_BITS, digits_left >>= DIGIT_BITS) {
        leaves before = *used;
        unsigned starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < before.count; i++)
            starts[(counts[before.symbols[i]] >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < before.count; i++) {
            uint16_t symbol = before.symbols[i];
            used->symbols[starts[(counts[symbol] >> shift) % DIGITS]++] = symbol;
        }
    }
}

/* Nodes are the leaves, then the branches in the order made, which is also by weight. So the
 * lightest node without a parent is always at the front of one of the two. */
static void join_lightest(const uint32_t *counts, const leaves *used, uint16_t *parents)
{
    uint32_t weights[KN_HUFFMAN_MAX_SYMBOLS * 2] = {0};
    for (size_t i = 0; i < used->count; i++)
        weights[i] = counts[used->symbols[i]];

    size_t leaf = 0;
    size_t branch = used->count;
    for (size_t made = used->count; made < used->count * 2 - 1; made++) {
        for (int side = 0; side < 2; side++) {
            bool takes_leaf =
                leaf < used->count && (branch == made || weights[leaf] <= weights[branch]);
            size_t child = takes_leaf ? leaf++ : branch++;
            weights[made] += weights[child];
            parents[child] = (uint16_t)made;
        }
    }
}

/* Leaves deeper than `max_bits` count as that deep. */
static shape measure_tree(const uint16_t *parents, size_t leaf_count, unsigned max_bits)
{
    shape tree = {0};
    uint16_t depths[KN_HUFFMAN_MAX_SYMBOLS * 2] = {0};
    for (size_t node = leaf_count * 2 - 2; node-- > 0;) {
        depths[node] = (uint16_t)(depths[parents[node]] + 1);
        if (node < leaf_count)
            tree.of_length[KN_MIN(depths[node], max_bits)]++;
    }
    return tree;
}

/* Shortening the deepest codes claimed more code space than there is. Each step wins back the
 * space of one longest code, by making it the sibling of a shorter one. */
static void make_room(shape *tree, unsigned max_bits)
{
    unsigned claimed = 0;
    for (unsigned length = 1; length <= max_bits; length++)
        claimed += tree->of_length[length] << (max_bits - length);

    for (; claimed > 1U << max_bits; claimed--) {
        unsigned length = max_bits - 1;
        while (length > 1 && tree->of_length[length] == 0)
            length--;
        tree->of_length[max_bits]--;
        tree->of_length[length]--;
        tree->of_length[length + 1] += 2;
    }
}

static uint16_t reverse_bits(uint16_t bits)
{
    bits = (uint16_t)((bits & 0x5555) << 1 | (bits >> 1 & 0x5555));
    bits = (uint16_t)((bits & 0x3333) << 2 | (bits >> 2 & 0x3333));
    bits = (uint16_t)((bits & 0x0F0F) << 4 | (bits >> 4 & 0x0F0F));
    return (uint16_t)(bits << 8 | bits >> 8);
}

/* The canonical code of RFC 1951, 3.2.2. */
static void assign_codes(const shape *tree, const leaves *used, size_t symbols,
                         kn_huffman_code *code)
{
    unsigned next_code[KN_HUFFMAN_MAX_BITS + 1] = {0};
    size_t leaf = used->count;
    memset(code, 0, sizeof *code);
    for (unsigned length = 1; length <= KN_HUFFMAN_MAX_BITS; length++) {
        next_code[length] = (next_code[length - 1] + tree->of_length[length - 1]) * 2;
        for (unsigned i = 0; i < tree->of_length[length]; i++)
            code->lengths[used->symbols[--leaf]] = (uint8_t)length;
    }
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        unsigned length = code->lengths[symbol];
        code->bits[symbol] = (uint16_t)(next_code[length]++ << (16 - length));
    }
    /* On its own, this loop takes several codes at a time. */
    for (size_t symbol = 0; symbol < symbols; symbol++)
        code->bits[symbol] = reverse_bits(code->bits[symbol]);
}

void kn_huffman_build(const uint32_t *counts, size_t symbols, unsigned max_bits,
                      kn_huffman_code *code)
{
    leaves used = {0};
    uint16_t parents[KN_HUFFMAN_MAX_SYMBOLS * 2] = {0};
    collect_leaves(counts, symbols, &used);
    sort_rarest_first(counts, &used);
    join_lightest(counts, &used, parents);
    shape tree = measure_tree(parents, used.count, max_bits);
    make_room(&tree, max_bits);
    assign_codes(&tree, &used, symbols, code);
}
