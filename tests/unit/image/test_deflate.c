#include "image/deflate/match.h"
#include "image/deflate/wide_literals.h"
#include "sample.h"
#include "support/suite.h"

#include <string.h>

enum { MOST_LITERALS = 200, LONGEST_CODE = 14, BAND = 3000 };

static kn_byte_codes random_codes(uint32_t longest, uint32_t *seed)
{
    kn_byte_codes codes;
    for (size_t byte = 0; byte < 256; byte++) {
        uint32_t length = sample_random(seed, 2) ? longest : 1 + sample_random(seed, longest);
        uint32_t bits = sample_random(seed, 1U << length);
        codes.lengths[byte] = (uint8_t)length;
        codes.low_bits[byte] = (uint8_t)bits;
        codes.high_bits[byte] = (uint8_t)(bits >> 8);
    }
    return codes;
}

START_TEST(literals_written_together_equal_literals_written_one_by_one)
{
    kn_literal_writer *write_wide = kn_wide_literal_writer();
    uint32_t seed = 1;
    for (uint32_t round = 0; round < 5000; round++) {
        kn_byte_codes codes = random_codes(1 + round % LONGEST_CODE, &seed);
        uint8_t data[MOST_LITERALS], expected[MOST_LITERALS * 2 + 32], actual[sizeof expected];
        unsigned before = sample_random(&seed, 8);
        kn_bit_writer single = {expected, sample_random(&seed, 1U << before), before};
        kn_bit_writer wide = {actual, single.pending, before};
        size_t count = sample_random(&seed, MOST_LITERALS);
        for (size_t i = 0; i < count; i++) {
            uint8_t byte = data[i] = (uint8_t)sample_random(&seed, 256);
            kn_bits_put(&single, codes.low_bits[byte] | codes.high_bits[byte] << 8,
                        codes.lengths[byte]);
        }
        write_wide(&wide, &codes, data, count);
        ck_assert_int_eq(wide.next - actual, single.next - expected);
        ck_assert_uint_eq(wide.count, single.count);
        ck_assert_uint_eq(wide.pending, single.pending);
        ck_assert_mem_eq(actual, expected, (size_t)(single.next - expected));
    }
}
END_TEST

/* Noise, zeros and repeats, in stretches of any length. */
static void fill_band(uint8_t *band, uint32_t *seed)
{
    for (uint32_t at = 0; at < BAND;) {
        uint32_t kind = sample_random(seed, at ? 3 : 2);
        uint32_t distance = at ? 1 + sample_random(seed, at) : 0;
        uint32_t end = at + sample_random(seed, sample_random(seed, 4) ? 40 : 700);
        for (; at < end && at < BAND; at++) {
            if (kind == 2)
                band[at] = band[at - distance];
            else
                band[at] = kind ? (uint8_t)sample_random(seed, 256) : 0;
        }
    }
}

START_TEST(sequences_rebuild_the_data_and_depend_on_neither_the_cpu_nor_what_follows)
{
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        uint8_t band[BAND + KN_MATCH_OVERREAD] = {0};
        kn_sequence fastest[BAND / 4 + 1] = {0}, portable[BAND / 4 + 1] = {0};
        fill_band(band, &seed);
        kn_find_matches(&(kn_matcher){0}, band, BAND, 0, fastest);
        memset(band + BAND, 1, KN_MATCH_OVERREAD);
        kn_find_matches_portable(&(kn_matcher){0}, band, BAND, 0, portable);
        ck_assert_mem_eq(fastest, portable, sizeof fastest);

        size_t at = 0;
        const kn_sequence *sequence = fastest;
        for (; sequence->length; at += sequence++->length) {
            at += sequence->literals;
            ck_assert(sequence->distance >= 1 && sequence->distance <= at);
            ck_assert_mem_eq(band + at, band + at - sequence->distance, sequence->length);
        }
        ck_assert_uint_eq(at + sequence->literals, BAND);
    }
}
END_TEST

SUITE(deflate)
{
    if (kn_wide_literal_writer())
        tcase_add_test(tests, literals_written_together_equal_literals_written_one_by_one);
    tcase_add_test(tests,
                   sequences_rebuild_the_data_and_depend_on_neither_the_cpu_nor_what_follows);
}
