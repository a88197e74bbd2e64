#include "sample.h"
#include "support/suite.h"

enum { PVRTC_2 = 0x18, PVRTC_4 = 0x19, MODE_1 = 1 };

/* A block's second word. Between black and white, a weight of m eighths gives 255 * m / 8. */
static const uint32_t black_to_white = 0xFFFF8000;
static const uint32_t all_black = 0x80008000;

static void add_blocks(sample *file, int count, uint32_t modulation, uint32_t colours)
{
    for (int i = 0; i < count; i++)
        sample_add_le(file, 8, (uint64_t)colours << 32 | modulation);
}

static kn_image decode_four_alike(uint32_t format, uint32_t modulation, uint32_t colours)
{
    sample file = sample_pvr2(format == PVRTC_2 ? 16 : 8, 8, format);
    add_blocks(&file, 4, modulation, colours);
    return sample_decode(file);
}

/* A level of 5 bits widens to v * 8 + v / 4, and alpha of 3 bits to a * 34. */
static const struct {
    uint32_t modulation, colours, rgba;
} colours[] = {
    {0, 0x8000 | 31 << 10 | 16 << 5 | 8 << 1, 0xFF848CFF},
    {0, 3 << 12 | 15 << 8 | 8 << 4 | 4 << 1, 0xFF8C9466},
    {UINT32_MAX, (0x8000U | 1 << 10 | 2 << 5 | 3) << 16, 0x081018FF},
    {UINT32_MAX, (7 << 12 | 1 << 8 | 2 << 4 | 15) << 16, 0x1021FFEE},
};

START_TEST(both_colours_are_opaque_or_translucent_by_their_top_bit)
{
    for (uint32_t format = PVRTC_2; format <= PVRTC_4; format++) {
        kn_image image = decode_four_alike(format, colours[_i].modulation, colours[_i].colours);
        ck_assert_uint_eq(sample_pixel(&image, 5, 6), colours[_i].rgba);
    }
}
END_TEST

START_TEST(four_bit_modulation_has_even_steps_or_punches_through)
{
    static const uint32_t expected[2][4] = {{0x000000FF, 0x5F5F5FFF, 0x9F9F9FFF, 0xFFFFFFFF},
                                            {0x000000FF, 0x7F7F7FFF, 0x7F7F7F00, 0xFFFFFFFF}};
    for (uint32_t mode = 0; mode < 2; mode++) {
        kn_image image = decode_four_alike(PVRTC_4, 0xE400, black_to_white | mode);
        for (int x = 0; x < 4; x++)
            ck_assert_uint_eq(sample_pixel(&image, x, 1), expected[mode][x]);
    }
}
END_TEST

/* Where row 1 stores 8s and the rest 0s, pixel (2, 1) has 8 to each side and 0 above and below. */
static const struct {
    uint32_t mode, modulation;
    int x, y, weight;
} two_bit[] = {
    {0, 1 << 10, 2, 1, 8},
    {0, 1 << 10, 3, 1, 0},
    {MODE_1, 0x0900, 1, 1, 3},
    {MODE_1, 0x0900, 3, 1, 5},
    {MODE_1, 0xFF00, 2, 1, 4},           /* the mean of four */
    {MODE_1, 0xFF01, 2, 1, 8},           /* across */
    {MODE_1, 0xFF01 | 1 << 20, 2, 1, 0}, /* down */
    {MODE_1, 0x0101, 2, 1, 2},           /* half of 3 rounds up */
    {MODE_1, 0xC001, 0, 1, 4},           /* the left neighbour is across the edge */
    {MODE_1, 0x0002, 0, 0, 8},           /* one bit, beside the first flag */
    {MODE_1, 0x0001, 0, 0, 0},           /* and that flag is no weight */
    {MODE_1, 1 << 21 | 1, 4, 2, 8},      /* one bit, beside the second flag */
    {MODE_1, 1 << 20 | 1, 4, 2, 0},      /* nor is that one */
    {MODE_1, 1 << 21, 4, 2, 5},          /* without the first flag there is no second */
};

START_TEST(two_bit_modulation_is_stored_or_the_mean_of_neighbours)
{
    kn_image image =
        decode_four_alike(PVRTC_2, two_bit[_i].modulation, black_to_white | two_bit[_i].mode);
    ck_assert_int_eq(*kn_image_at(&image, two_bit[_i].x, two_bit[_i].y),
                     255 * two_bit[_i].weight / 8);
}
END_TEST

/* The first row is the specification's own example. */
static const struct {
    int width, height, index, column, row;
} morton[] = {{64, 16, 54, 13, 2}, {8, 8, 1, 0, 1}, {8, 32, 14, 1, 6}};

START_TEST(blocks_lie_in_morton_order)
{
    sample file = sample_pvr2(morton[_i].width, morton[_i].height, PVRTC_4);
    add_blocks(&file, morton[_i].index, 0, all_black);
    add_blocks(&file, 1, UINT32_MAX, black_to_white);
    add_blocks(&file, 64, 0, all_black);
    kn_image image = sample_decode(file);
    ck_assert_uint_eq(*kn_image_at(&image, morton[_i].column * 4 + 2, morton[_i].row * 4 + 2), 255);
}
END_TEST

START_TEST(a_colour_fades_from_the_centre_of_its_block_and_wraps_round)
{
    /* 31 times 16, 12, 8, 4 and 0 sixteenths, each widened by c / 2 + c / 64. */
    static const uint8_t fading[8] = {127, 191, 255, 191, 127, 63, 0, 63};
    sample file = sample_pvr2(8, 8, PVRTC_4);
    add_blocks(&file, 1, 0, 0x8000FFFE);
    add_blocks(&file, 3, 0, all_black);
    kn_image image = sample_decode(file);
    for (int i = 0; i < 8; i++) {
        ck_assert_uint_eq(*kn_image_at(&image, i, 2), fading[i]);
        ck_assert_uint_eq(*kn_image_at(&image, 2, i), fading[i]);
    }
}
END_TEST

START_TEST(the_opaque_codes_of_version_3_ignore_alpha)
{
    for (char code = 0; code < 4; code++) {
        sample file = sample_pvr3(8, 8, (char[8]){code}, 0);
        add_blocks(&file, 4, 0, 0);
        kn_image image = sample_decode(file);
        ck_assert_uint_eq(sample_pixel(&image, 7, 7), code % 2 ? 0 : 0xFF);
    }
}
END_TEST

START_TEST(a_tiny_texture_is_padded_to_four_blocks)
{
    sample file = sample_pvr2(2, 1, PVRTC_4);
    add_blocks(&file, 4, UINT32_MAX, black_to_white);
    kn_image image = sample_decode(file);
    ck_assert_uint_eq(sample_pixel(&image, 1, 0), 0xFFFFFFFF);
    sample_expect_cuts_to_be_noticed(file, NULL);
}
END_TEST

START_TEST(sides_must_be_powers_of_two)
{
    sample file = sample_pvr2(12, 8, PVRTC_4);
    add_blocks(&file, 6, 0, 0);
    sample_expect_refusal(file, KN_IMAGE_CORRUPT, "powers of two");
}
END_TEST

SUITE(pvrtc)
{
    ADD_ROWS(both_colours_are_opaque_or_translucent_by_their_top_bit, colours);
    tcase_add_test(tests, four_bit_modulation_has_even_steps_or_punches_through);
    ADD_ROWS(two_bit_modulation_is_stored_or_the_mean_of_neighbours, two_bit);
    ADD_ROWS(blocks_lie_in_morton_order, morton);
    tcase_add_test(tests, a_colour_fades_from_the_centre_of_its_block_and_wraps_round);
    tcase_add_test(tests, the_opaque_codes_of_version_3_ignore_alpha);
    tcase_add_test(tests, a_tiny_texture_is_padded_to_four_blocks);
    tcase_add_test(tests, sides_must_be_powers_of_two);
}
