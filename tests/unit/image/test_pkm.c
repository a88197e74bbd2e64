#include "sample.h"
#include "support/scratch.h"
#include "support/suite.h"

static sample start_pkm(uint32_t width, uint32_t height)
{
    sample file = {0};
    SAMPLE_ADD(&file, "PKM 10\0\0");
    const uint32_t sizes[] = {(width + 3) & ~3U, (height + 3) & ~3U, width, height};
    for (size_t i = 0; i < KN_COUNT(sizes); i++)
        sample_add_be(&file, 2, sizes[i]);
    return file;
}

static sample one_block(uint64_t block)
{
    sample file = start_pkm(4, 4);
    sample_add_be(&file, 8, block);
    return file;
}

static const struct {
    uint64_t block;
    int x, y;
    uint32_t rgba;
} pixels[] = {
    /* Halves of 11 22 33 under table 0, and 44 55 66 under table 1. */
    {0x1425360400000000, 1, 3, 0x132435FF},
    {0x1425360400000000, 2, 0, 0x495A6BFF},
    {0x1425360500000000, 3, 1, 0x132435FF},
    {0x1425360500000000, 0, 2, 0x495A6BFF},
    /* Pixel (1, 2) is number 6: plus 8, minus 2, minus 8. */
    {0x1425360400000040, 1, 2, 0x192A3BFF},
    {0x1425360400400000, 1, 2, 0x0F2031FF},
    {0x1425360400400040, 1, 2, 0x091A2BFF},
    /* 16 of 31 is 132; steps of 3, -4 and 0 give 156, 99 and 132. */
    {0x8384800200000000, 0, 0, 0x868686FF},
    {0x8384800200000000, 3, 3, 0x9E6586FF},
    /* 183 either way is clamped. */
    {0x0088FFFC0000FFFF, 0, 0, 0xB7FFFFFF},
    {0x0088FFFCFFFFFFFF, 0, 0, 0x000048FF},
};

START_TEST(a_pixel_is_its_halfs_colour_plus_a_step_from_a_table)
{
    kn_image image = sample_decode(one_block(pixels[_i].block));
    ck_assert_uint_eq(sample_pixel(&image, pixels[_i].x, pixels[_i].y), pixels[_i].rgba);
}
END_TEST

START_TEST(blocks_run_row_by_row_and_are_cropped_to_the_size)
{
    sample file = start_pkm(5, 6);
    for (uint64_t red = 0; red < 4; red++)
        sample_add_be(&file, 8, red * 0x11 << 56);
    kn_image image = sample_decode(file);
    ck_assert(image.width == 5 && image.height == 6);
    ck_assert_uint_eq(sample_pixel(&image, 4, 0), 0x130202FF);
    ck_assert_uint_eq(sample_pixel(&image, 4, 5), 0x350202FF);
    sample_expect_cuts_to_be_noticed(file, NULL);
}
END_TEST

static const char *write_with_alpha(size_t alpha_bytes)
{
    sample colour = one_block(0x1122330000000000);
    scratch_write_bytes("a.pkm@alpha", one_block(0x4800000000000000).bytes, alpha_bytes);
    return scratch_write_bytes("a.pkm", colour.bytes, colour.size);
}

START_TEST(alpha_is_the_red_of_the_alpha_file)
{
    kn_image image = {0};
    kn_image_error error;
    ck_assert(kn_image_load(write_with_alpha(24), NULL, &image, &error));
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), 0x13243546);
    ck_assert_uint_eq(sample_pixel(&image, 3, 3), 0x1324358A);
    kn_image_free(&image);
}
END_TEST

START_TEST(a_damaged_alpha_file_is_blamed)
{
    kn_image_info info;
    kn_image_error error;
    ck_assert(!kn_image_inspect(write_with_alpha(20), NULL, true, &info, &error));
    sample_expect_error(&error, KN_IMAGE_CORRUPT, "@alpha file cannot be read: it is cut short");
}
END_TEST

SUITE(pkm)
{
    ADD_ROWS(a_pixel_is_its_halfs_colour_plus_a_step_from_a_table, pixels);
    tcase_add_test(tests, blocks_run_row_by_row_and_are_cropped_to_the_size);
    tcase_add_test(tests, alpha_is_the_red_of_the_alpha_file);
    tcase_add_test(tests, a_damaged_alpha_file_is_blamed);
}
