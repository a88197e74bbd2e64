#include "base/limits.h"
#include "sample.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <unistd.h>

static const struct {
    const char *text;
    const char *cause;
} not_pictures[] = {
    {"", "an empty file"},
    {"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "run 'git lfs pull'"},
    {"<!DOCTYPE html><title>404 Not Found</title>", "not a picture"},
    {"sBoss.png\nsize: 64,64\nformat: RGBA8888\n", "not a picture"},
    {"DDS sheet.png\nsize: 64,64\n", "not a picture"},
    {"BMX rider.png\nsize: 64,64\n", "not a picture"},
};

START_TEST(what_is_no_picture_is_described)
{
    const char *text = not_pictures[_i].text;
    kn_image image = {0};
    kn_image_error error;
    ck_assert(!kn_image_recognised((const uint8_t *)text, strlen(text)));
    ck_assert(!kn_image_load(scratch_write("a.png", text), NULL, &image, &error));
    sample_expect_error(&error, KN_IMAGE_CORRUPT, not_pictures[_i].cause);
}
END_TEST

START_TEST(the_name_does_not_decide_the_kind)
{
    sample file = sample_pvr2(1, 1, 0x16);
    SAMPLE_ADD(&file, "\x09");
    kn_image image = {0};
    kn_image_error error;
    ck_assert(
        kn_image_load(scratch_write_bytes("a.png", file.bytes, file.size), NULL, &image, &error));
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), 0x090909FF);
    kn_image_free(&image);
}
END_TEST

static const struct {
    uint8_t start[KN_IMAGE_SIGNATURE_BYTES];
    const char *kind;
    int width, height;
} undecodable[] = {
    {{0xAB, 'K', 'T', 'X', ' ', '1', '1', [36] = 5, [40] = 7}, "KTX", 5, 7},
    {{0xAB, 'K', 'T', 'X', ' ', '2', '0', [20] = 5, [24] = 7}, "KTX", 5, 7},
    {{'D', 'D', 'S', ' ', 124, [12] = 7, [16] = 5}, "DDS", 5, 7},
    {{0x13, 0xAB, 0xA1, 0x5C, 4, 4, 1, 5, 0, 0, 7, 0, 0, 1}, "ASTC", 5, 7},
    {{'P', 'K', 'M', ' ', '2', '0', [13] = 5, [15] = 7}, "ETC2", 5, 7},
    {{'s', 'B', 0x13, 0}, "Basis", 0, 0},
};

START_TEST(a_kind_that_we_cannot_decode_is_named_and_measured)
{
    const uint8_t *start = undecodable[_i].start;
    kn_image_info info;
    kn_image_error error;
    ck_assert(kn_image_recognised(start, KN_IMAGE_SIGNATURE_BYTES));
    const char *path = scratch_write_bytes("a", start, KN_IMAGE_SIGNATURE_BYTES);
    ck_assert(!kn_image_inspect(path, NULL, false, &info, &error));
    sample_expect_error(&error, KN_IMAGE_UNSUPPORTED, undecodable[_i].kind);
    ck_assert_str_eq(info.kind, undecodable[_i].kind);
    ck_assert_int_eq(info.width, undecodable[_i].width);
    ck_assert_int_eq(info.height, undecodable[_i].height);
}
END_TEST

START_TEST(a_missing_file_and_a_folder_are_told_apart)
{
    kn_image_info info;
    kn_image_error error;
    ck_assert(!kn_image_inspect(scratch_path("absent.png"), NULL, false, &info, &error));
    sample_expect_error(&error, KN_IMAGE_CORRUPT, "no such file");
    ck_assert(!kn_image_inspect(scratch_path("."), NULL, false, &info, &error));
    sample_expect_error(&error, KN_IMAGE_CORRUPT, "a directory");
}
END_TEST

START_TEST(a_file_past_the_limit_is_refused_with_the_figure)
{
    const char *path = scratch_write("sparse.ccz", "CCZ!");
    ck_assert_int_eq(truncate(path, KN_MAX_TEXTURE_FILE_BYTES + 1), 0);
    kn_image_info info;
    kn_image_error error;
    ck_assert(!kn_image_inspect(path, NULL, true, &info, &error));
    sample_expect_error(&error, KN_IMAGE_OVER_LIMIT, "1100 MiB");
}
END_TEST

SUITE(texture_kinds)
{
    ADD_ROWS(what_is_no_picture_is_described, not_pictures);
    tcase_add_test(tests, the_name_does_not_decide_the_kind);
    ADD_ROWS(a_kind_that_we_cannot_decode_is_named_and_measured, undecodable);
    tcase_add_test(tests, a_missing_file_and_a_folder_are_told_apart);
    tcase_add_test(tests, a_file_past_the_limit_is_refused_with_the_figure);
}
