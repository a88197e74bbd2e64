#include "sample.h"
#include "support/suite.h"

/* Narrow channels widen by v * 255 / max: 16 of 31 is 132, 32 of 63 is 130, 1 of 31 is 8. */
static const struct {
    uint32_t v2_code;
    char v3_format[9];
    size_t size;
    uint8_t bytes[4];
    uint32_t rgba;
} packed[] = {
    {0x10, "rgba\4\4\4\4", 2, {0x34, 0x12}, 0x11223344},
    {0x11, "rgba\5\5\5\1", 2, {0x03, 0xFC}, 0xFF8408FF},
    {0x11, "rgba\5\5\5\1", 2, {0x02, 0xFC}, 0xFF840800},
    {0x12, "rgba\10\10\10\10", 4, {1, 2, 3, 4}, 0x01020304},
    {0x13, "rgb\0\5\6\5\0", 2, {0x01, 0xFC}, 0xFF8208FF},
    {0x15, "rgb\0\10\10\10\0", 3, {1, 2, 3}, 0x010203FF},
    {0x16, "l\0\0\0\10\0\0\0", 1, {9}, 0x090909FF},
    {0x17, "la\0\0\10\10\0\0", 2, {9, 7}, 0x09090907},
    {0x1A, "bgra\10\10\10\10", 4, {1, 2, 3, 4}, 0x03020104},
    {0x1B, "a\0\0\0\10\0\0\0", 1, {7}, 0x00000007},
};

START_TEST(each_packed_format_decodes_in_both_versions)
{
    enum { FLIPPED_WITH_ALPHA = 0x18000 };
    sample files[] = {sample_pvr2(3, 2, packed[_i].v2_code | FLIPPED_WITH_ALPHA),
                      sample_pvr3(3, 2, packed[_i].v3_format, 0)};
    for (size_t version = 0; version < KN_COUNT(files); version++) {
        sample file = files[version];
        sample_add_zeros(&file, packed[_i].size * 5);
        sample_add(&file, packed[_i].bytes, packed[_i].size);
        kn_image image = sample_decode(file);
        ck_assert(image.width == 3 && image.height == 2 && !image.premultiplied);
        ck_assert_uint_eq(sample_pixel(&image, 2, 1), packed[_i].rgba);
        sample_expect_cuts_to_be_noticed(file, NULL);
    }
}
END_TEST

START_TEST(version_3_may_say_that_it_is_premultiplied)
{
    sample file = sample_pvr3(1, 1, "rgba\10\10\10\10", 2);
    SAMPLE_ADD(&file, "\1\2\3\4 and smaller mipmaps");
    ck_assert(sample_decode(file).premultiplied);
}
END_TEST

START_TEST(version_3_may_hold_etc1)
{
    sample file = sample_pvr3(4, 4, "\6\0\0\0\0\0\0\0", 0);
    SAMPLE_ADD(&file, "\x11\x22\x33\0\0\0\0\0");
    kn_image image = sample_decode(file);
    ck_assert_uint_eq(sample_pixel(&image, 3, 3), 0x132435FF);
}
END_TEST

START_TEST(other_pixel_formats_are_named_and_not_corrupt)
{
    sample_expect_refusal(sample_pvr3(4, 4, "\27\0\0\0\0\0\0\0", 0), KN_IMAGE_UNSUPPORTED, "ETC2");
    sample_expect_refusal(sample_pvr3(4, 4, "rgba\20\20\20\20", 0), KN_IMAGE_UNSUPPORTED, "PVR");
    sample_expect_refusal(sample_pvr2(4, 4, 0x20), KN_IMAGE_UNSUPPORTED, "format 0x20");
}
END_TEST

START_TEST(a_header_alone_cannot_claim_a_huge_picture)
{
    sample_expect_refusal(sample_pvr2(16384, 16384, 0x12), KN_IMAGE_CORRUPT, "cut short");
    sample_expect_refusal(sample_pvr2(1 << 30, 4, 0x12), KN_IMAGE_OVER_LIMIT, "16384");
}
END_TEST

SUITE(pvr)
{
    ADD_ROWS(each_packed_format_decodes_in_both_versions, packed);
    tcase_add_test(tests, version_3_may_say_that_it_is_premultiplied);
    tcase_add_test(tests, version_3_may_hold_etc1);
    tcase_add_test(tests, other_pixel_formats_are_named_and_not_corrupt);
    tcase_add_test(tests, a_header_alone_cannot_claim_a_huge_picture);
}
