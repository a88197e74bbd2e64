#include "image/deflate/huffman.h"
#include "sample.h"
#include "support/suite.h"

START_TEST(codes_are_those_of_the_example_in_rfc_1951)
{
    /* These counts force its lengths. It gives 010 011 100 101 110 00 1110 1111, here reversed. */
    static const uint32_t counts[] = {2, 2, 2, 2, 2, 4, 1, 1};
    static const uint8_t lengths[] = {3, 3, 3, 3, 3, 2, 4, 4};
    static const uint16_t bits[] = {2, 6, 1, 5, 3, 0, 7, 15};
    kn_huffman_code code;
    kn_huffman_build(counts, KN_COUNT(counts), 15, &code);
    ck_assert_mem_eq(code.lengths, lengths, sizeof lengths);
    ck_assert_mem_eq(code.bits, bits, sizeof bits);
}
END_TEST

static void expect_complete_code(const uint32_t *counts, size_t symbols, unsigned max_bits)
{
    kn_huffman_code code;
    kn_huffman_build(counts, symbols, max_bits, &code);
    unsigned space = 0;
    for (size_t i = 0; i < symbols; i++) {
        unsigned length = code.lengths[i];
        if (length > max_bits || (counts[i] && !length))
            ck_abort_msg("symbol %zu has %u bits", i, length);
        space += length ? 1U << (max_bits - length) : 0;
    }
    ck_assert_uint_eq(space, 1U << max_bits);
}

START_TEST(codes_are_complete_and_within_the_limit_however_skewed_the_counts)
{
    uint32_t seed = 1;
    for (int round = 0; round < 500; round++) {
        uint32_t counts[KN_HUFFMAN_MAX_SYMBOLS];
        for (size_t i = 0; i < KN_COUNT(counts); i++)
            counts[i] = sample_random(&seed, 1U << sample_random(&seed, 20));
        expect_complete_code(counts, KN_COUNT(counts), 14);
        expect_complete_code(counts, 19, 7);
    }
}
END_TEST

START_TEST(a_code_of_one_symbol_or_none_is_still_complete)
{
    expect_complete_code((uint32_t[]){0, 0, 0}, 3, 7);
    expect_complete_code((uint32_t[]){5, 0, 0}, 3, 7);
    expect_complete_code((uint32_t[]){0, 0, 5}, 3, 7);
}
END_TEST

SUITE(huffman)
{
    tcase_add_test(tests, codes_are_those_of_the_example_in_rfc_1951);
    tcase_add_test(tests, codes_are_complete_and_within_the_limit_however_skewed_the_counts);
    tcase_add_test(tests, a_code_of_one_symbol_or_none_is_still_complete);
}
