/* The header of a deflate block with its own codes: RFC 1951, 3.2.7. */
#include "image/deflate/block.h"

#include "base/memory.h"

enum { REPEAT = 16, FEW_ZEROS = 17, MANY_ZEROS = 18, SYMBOLS = 19, MAX_BITS = 7 };
enum { DYNAMIC_BLOCK = 2, MAX_LENGTHS = KN_LITERAL_SYMBOLS + KN_DISTANCE_SYMBOLS };

static const uint8_t extra_bits[SYMBOLS] = {[REPEAT] = 2, [FEW_ZEROS] = 3, [MANY_ZEROS] = 7};
static const uint8_t symbol_order[SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                              11, 4,  12, 3, 13, 2, 14, 1, 15};

/* Both codes' lengths, with their runs folded. */
typedef struct folded_lengths {
    struct {
        uint8_t symbol;
        uint8_t extra;
    } items[MAX_LENGTHS];
    size_t count;
    uint32_t symbol_counts[SYMBOLS];
} folded_lengths;

static void add_item(folded_lengths *folded, uint8_t symbol, size_t extra)
{
    folded->items[folded->count].symbol = symbol;
    folded->items[folded->count++].extra = (uint8_t)extra;
    folded->symbol_counts[symbol]++;
}

static void fold_runs(const uint8_t *lengths, size_t count, folded_lengths *folded)
{
    for (size_t at = 0; at < count;) {
        uint8_t length = lengths[at];
        size_t longest = KN_MIN(count - at, length ? 6U : 138U);
        size_t run = 1;
        while (run < longest && lengths[at + run] == length)
            run++;

        if (length == 0 && run >= 11) {
            add_item(folded, MANY_ZEROS, run - 11);
        } else if (length == 0 && run >= 3) {
            add_item(folded, FEW_ZEROS, run - 3);
        } else if (run >= 3 && at > 0 && lengths[at - 1] == length) {
            add_item(folded, REPEAT, run - 3);
        } else {
            add_item(folded, length, 0);
            run = 1;
        }
        at += run;
    }
}

static size_t count_to_last_used(const kn_huffman_code *code, size_t fewest, size_t count)
{
    while (count > fewest && code->lengths[count - 1] == 0)
        count--;
    return count;
}

static void write_folded(kn_bit_writer *writer, const folded_lengths *folded)
{
    kn_huffman_code code;
    kn_huffman_build(folded->symbol_counts, SYMBOLS, MAX_BITS, &code);
    size_t listed = SYMBOLS;
    while (listed > 4 && code.lengths[symbol_order[listed - 1]] == 0)
        listed--;

    kn_bits_put(writer, listed - 4, 4);
    for (size_t i = 0; i < listed; i++)
        kn_bits_put(writer, code.lengths[symbol_order[i]], 3);
    for (size_t i = 0; i < folded->count; i++) {
        uint8_t symbol = folded->items[i].symbol;
        kn_bits_add(writer, code.bits[symbol], code.lengths[symbol]);
        kn_bits_put(writer, folded->items[i].extra, extra_bits[symbol]);
    }
}

void kn_write_block_header(kn_bit_writer *writer, bool is_last, const kn_huffman_code *literals,
                           const kn_huffman_code *distances)
{
    size_t literal_count = count_to_last_used(literals, KN_FIRST_LENGTH_SYMBOL, KN_LITERAL_SYMBOLS);
    size_t distance_count = count_to_last_used(distances, 1, KN_DISTANCE_SYMBOLS);
    folded_lengths folded = {0};
    fold_runs(literals->lengths, literal_count, &folded);
    fold_runs(distances->lengths, distance_count, &folded);

    kn_bits_add(writer, is_last, 1);
    kn_bits_add(writer, DYNAMIC_BLOCK, 2);
    kn_bits_add(writer, literal_count - KN_FIRST_LENGTH_SYMBOL, 5);
    kn_bits_put(writer, distance_count - 1, 5);
    write_folded(writer, &folded);
}
