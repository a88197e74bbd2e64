#include "image/png/filter.h"
#include "image/png/unfilter.h"
#include "sample.h"
#include "support/suite.h"

#include <stdlib.h>

enum { LONGEST_ROW = 70 };

START_TEST(paeth_picks_the_nearest_neighbour_with_ties_in_the_order_of_the_standard)
{
    for (int all = 0; all < 1 << 24; all++) {
        uint8_t left = (uint8_t)all;
        uint8_t above = (uint8_t)(all >> 8);
        uint8_t corner = (uint8_t)(all >> 16);
        int estimate = left + above - corner;
        int nearest = abs(estimate - above) < abs(estimate - left) ? above : left;
        nearest = abs(estimate - corner) < abs(estimate - nearest) ? corner : nearest;
        if (kn_png_paeth(left, above, corner) != nearest)
            ck_abort_msg("left %d, above %d, corner %d", left, above, corner);
    }
}
END_TEST

/* Noise, or few levels, which make ties, with stretches of zeros. */
static void fill(uint8_t *bytes, size_t size, uint32_t *seed)
{
    uint32_t levels = sample_random(seed, 2) ? 256 : 5;
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)sample_random(seed, levels);
    for (int stretch = 0; stretch < 2; stretch++) {
        size_t start = stretch ? sample_random(seed, (uint32_t)size) : 0;
        memset(bytes + start, 0, sample_random(seed, (uint32_t)(size - start)));
    }
}

START_TEST(vector_unfiltering_in_place_equals_scalar)
{
    uint32_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        uint8_t above[LONGEST_ROW * 4];
        uint8_t in_place[LONGEST_ROW * 4 + 1];
        uint8_t expected[LONGEST_ROW * 4];
        size_t size = (1 + (size_t)sample_random(&seed, LONGEST_ROW)) * 4;
        fill(above, size, &seed);
        fill(in_place + 1, size, &seed);
        kn_png_row row = {(kn_png_filter)(round % 5), in_place + 1, above, expected, size, 4};
        kn_png_unfilter_portable(row);
        row.out = in_place;
        kn_png_unfilter(row);
        ck_assert_mem_eq(in_place, expected, size);
    }
}
END_TEST

START_TEST(rows_unfiltered_together_in_place_equal_rows_unfiltered_one_by_one)
{
    enum { ROWS = KN_PNG_ROWS_AT_ONCE, MIXES = 5 * 5 * 5 * 5 };
    uint32_t seed = 1;
    for (int round = 0; round < MIXES * 20; round++) {
        uint8_t expected[(ROWS + 1) * LONGEST_ROW * 4];
        uint8_t in_place[ROWS * (LONGEST_ROW * 4 + 1)];
        size_t size = (1 + (size_t)sample_random(&seed, LONGEST_ROW)) * 4;
        fill(expected, size, &seed);
        int mix = round % MIXES;
        for (size_t y = 0; y < ROWS; y++, mix /= 5) {
            uint8_t *row = in_place + y * (size + 1);
            row[0] = (uint8_t)(mix % 5);
            fill(row + 1, size, &seed);
            uint8_t *above = expected + y * size;
            kn_png_unfilter_portable((kn_png_row){row[0], row + 1, above, above + size, size, 4});
        }
        bool done = kn_png_unfilter_together(in_place, expected, in_place, size);
        if (done)
            ck_assert_mem_eq(in_place, expected + size, ROWS * size);
#ifdef __SSE2__
        ck_assert(done || round % MIXES != MIXES - 1 || size < 64);
#endif
    }
}
END_TEST

START_TEST(vector_filtering_equals_scalar)
{
    uint32_t seed = 1;
    for (int width = 1; width <= LONGEST_ROW; width++) {
        kn_image image = sample_picture(width, 8);
        fill(image.pixels, kn_image_bytes(&image), &seed);
        for (int round = 0; round < image.height * 4; round++) {
            size_t channels = round % 2 ? 3 : 4;
            kn_png_filter filter = round / 2 % 2 ? KN_PNG_PAETH : KN_PNG_NONE;
            uint8_t actual[LONGEST_ROW * 4 + 1];
            uint8_t expected[LONGEST_ROW * 4 + 1];
            kn_png_filter_row(&image, round / 4, filter, channels, actual);
            kn_png_filter_row_portable(&image, round / 4, filter, channels, expected);
            ck_assert_mem_eq(actual, expected, (size_t)width * channels + 1);
        }
    }
}
END_TEST

SUITE(png_filters)
{
    tcase_add_test(tests, paeth_picks_the_nearest_neighbour_with_ties_in_the_order_of_the_standard);
    tcase_add_test(tests, vector_unfiltering_in_place_equals_scalar);
    tcase_add_test(tests, rows_unfiltered_together_in_place_equal_rows_unfiltered_one_by_one);
    tcase_add_test(tests, vector_filtering_equals_scalar);
}
