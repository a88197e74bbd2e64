/* The kinds that libwebp and SDL2_image decode for us. */
#include "platform/threads.h"
#include "reference.h"
#include "support/suite.h"

#include <stdlib.h>
#include <webp/encode.h>

/* Each of the small files below is 2 x 1: this red, then blue. */
static const uint32_t red = 0xFF1020FF;
static const uint32_t blue = 0x3040FFFF;

static sample bmp(void)
{
    sample file = {0};
    SAMPLE_ADD(&file, "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x18\0");
    sample_add_zeros(&file, 24);
    SAMPLE_ADD(&file, "\x20\x10\xFF\xFF\x40\x30\0\0");
    return file;
}

static sample tga(void)
{
    sample file = {0};
    SAMPLE_ADD(&file, "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x18\0\x20\x10\xFF\xFF\x40\x30");
    return file;
}

static sample run_length_tga(void)
{
    sample file = {0};
    SAMPLE_ADD(&file, "\0\0\12\0\0\0\0\0\0\0\0\0\2\0\1\0\x18\0\x80\x20\x10\xFF\0\xFF\x40\x30");
    return file;
}

static sample tiff_in(const char *magic, void (*add)(sample *, size_t, uint64_t))
{
    static const uint16_t tags[][2] = {{256, 2},  {257, 1}, {258, 8}, {262, 2},
                                       {273, 98}, {277, 3}, {279, 6}};
    sample file = {0};
    sample_add(&file, magic, 4);
    add(&file, 4, 8);
    add(&file, 2, KN_COUNT(tags));
    for (size_t i = 0; i < KN_COUNT(tags); i++) {
        add(&file, 2, tags[i][0]);
        add(&file, 2, 3);
        add(&file, 4, 1);
        add(&file, 2, tags[i][1]);
        add(&file, 2, 0);
    }
    SAMPLE_ADD(&file, "\0\0\0\0\xFF\x10\x20\x30\x40\xFF");
    return file;
}

static sample little_endian_tiff(void)
{
    return tiff_in("II*\0", sample_add_le);
}

static sample big_endian_tiff(void)
{
    return tiff_in("MM\0*", sample_add_be);
}

static sample webp_of(const uint8_t pixels[8])
{
    uint8_t *encoded = NULL;
    size_t size = WebPEncodeLosslessRGBA(pixels, 2, 1, 8, &encoded);
    sample file = {0};
    sample_add(&file, encoded, size);
    WebPFree(encoded);
    return file;
}

static sample webp(void)
{
    return webp_of((uint8_t[]){0xFF, 0x10, 0x20, 0xFF, 0x30, 0x40, 0xFF, 0xFF});
}

static const struct {
    const char *kind;
    sample (*build)(void);
} kinds[] = {
    {"BMP", bmp},

    {"TGA", tga},  {"TGA", run_length_tga}, {"TIFF", little_endian_tiff}, {"TIFF", big_endian_tiff},
    {"WebP", webp}};

START_TEST(each_kind_is_recognised_measured_and_decoded)
{
    sample file = kinds[_i].build();
    kn_image_info info;
    kn_image_error error;
    ck_assert(kn_image_inspect_bytes(file.bytes, file.size, NULL, true, &info, &error));
    ck_assert_str_eq(info.kind, kinds[_i].kind);
    ck_assert(info.width == 2 && info.height == 1);
    kn_image image = sample_decode(file);
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), red);
    ck_assert_uint_eq(sample_pixel(&image, 1, 0), blue);
}
END_TEST

START_TEST(each_kind_cut_anywhere_is_noticed)
{
    sample_expect_cuts_to_be_noticed(kinds[_i].build(), NULL);
}
END_TEST

static const struct {
    sample (*build)(void);
    size_t width_at, height_at;
} size_fields[] = {{bmp, 18, 22}, {tga, 12, 14}, {little_endian_tiff, 18, 30}};

START_TEST(a_tiny_file_cannot_claim_a_huge_picture)
{
    sample file = size_fields[_i].build();
    file.bytes[size_fields[_i].width_at + 1] = 0x3F;
    file.bytes[size_fields[_i].height_at + 1] = 0x3F;
    kn_image_info info;
    kn_image_error error;
    ck_assert(!kn_image_inspect_bytes(file.bytes, file.size, NULL, true, &info, &error));
    ck_assert_int_eq(error.fault, KN_IMAGE_CORRUPT);
    file.bytes[size_fields[_i].width_at + 1] = 0x40;
    sample_expect_refusal(file, KN_IMAGE_OVER_LIMIT, "16384");
}
END_TEST

START_TEST(webp_keeps_straight_alpha)
{
    kn_image image = sample_decode(webp_of((uint8_t[]){200, 100, 50, 7, 0, 0, 0, 0}));
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), 0xC8643207);
    ck_assert(!image.premultiplied);
}
END_TEST

static sample orange_jpeg(void)
{
    kn_image image = sample_picture(19, 11);
    for (size_t at = 0; at < kn_image_bytes(&image); at += 4)
        memcpy(image.pixels + at, (uint8_t[]){240, 130, 20, 255}, 4);
    return reference_encode_jpeg(&image);
}

START_TEST(a_jpeg_decodes_to_nearly_what_was_encoded)
{
    kn_image image = sample_decode(orange_jpeg());
    ck_assert(image.width == 19 && image.height == 11);
    const uint8_t *pixel = kn_image_at(&image, 18, 10);
    ck_assert_int_le(abs(pixel[0] - 240) + abs(pixel[1] - 130) + abs(pixel[2] - 20), 4);
    ck_assert_int_eq(pixel[3], 255);
}
END_TEST

START_TEST(a_jpeg_cut_anywhere_is_corrupt_even_past_the_end_of_its_thumbnail)
{
    sample plain = orange_jpeg();
    sample file = {0};
    SAMPLE_ADD(&file, "\xFF\xD8\xFF\xE1\0\6\xFF\xD8\xFF\xD9");
    sample_add(&file, plain.bytes + 2, plain.size - 2);
    ck_assert_int_eq(sample_decode(file).width, 19);
    for (file.size--; file.size >= 2; file.size--)
        sample_expect_refusal(file, KN_IMAGE_CORRUPT, "cut short");
}
END_TEST

/* From the precision to the number of components. */
static const struct {
    uint8_t fields[6];
    kn_image_fault fault;
    const char *cause;
} jpeg_frames[] = {
    {{8, 0xFF, 0, 0, 19, 3}, KN_IMAGE_OVER_LIMIT, "19x65280"},
    {{8, 0x40, 0, 0x40, 0, 3}, KN_IMAGE_CORRUPT, "too little data"},
    {{8, 0, 11, 0, 19, 4}, KN_IMAGE_UNSUPPORTED, "CMYK"},
    {{12, 0, 11, 0, 19, 3}, KN_IMAGE_UNSUPPORTED, "12-bit"},
};

START_TEST(a_jpegs_frame_header_is_judged_before_decoding)
{
    sample file = orange_jpeg();
    uint8_t *frame = memmem(file.bytes, file.size, "\xFF\xC0", 2);
    ck_assert_ptr_nonnull(frame);
    memcpy(frame + 4, jpeg_frames[_i].fields, sizeof jpeg_frames[_i].fields);
    sample_expect_refusal(file, jpeg_frames[_i].fault, jpeg_frames[_i].cause);
}
END_TEST

typedef struct batch {
    sample files[KN_COUNT(kinds)];
    uint32_t first_pixels[200];
} batch;

static void decode_one(void *context, size_t index)
{
    batch *work = context;
    sample file = work->files[index % KN_COUNT(kinds)];
    kn_image image = {0};
    kn_image_error error;
    if (kn_image_load_bytes(file.bytes, file.size, NULL, &image, &error))
        work->first_pixels[index] = sample_pixel(&image, 0, 0);
    kn_image_free(&image);
}

START_TEST(threads_may_decode_at_once)
{
    batch work = {0};
    for (size_t i = 0; i < KN_COUNT(kinds); i++)
        work.files[i] = kinds[i].build();
    kn_parallel_for(4, KN_COUNT(work.first_pixels), decode_one, &work);
    for (size_t i = 0; i < KN_COUNT(work.first_pixels); i++)
        ck_assert_uint_eq(work.first_pixels[i], red);
}
END_TEST

SUITE(library_codecs)
{
    ADD_ROWS(each_kind_is_recognised_measured_and_decoded, kinds);
    ADD_ROWS(each_kind_cut_anywhere_is_noticed, kinds);
    ADD_ROWS(a_tiny_file_cannot_claim_a_huge_picture, size_fields);
    tcase_add_test(tests, webp_keeps_straight_alpha);
    tcase_add_test(tests, a_jpeg_decodes_to_nearly_what_was_encoded);
    tcase_add_test(tests, a_jpeg_cut_anywhere_is_corrupt_even_past_the_end_of_its_thumbnail);
    ADD_ROWS(a_jpegs_frame_header_is_judged_before_decoding, jpeg_frames);
    tcase_add_test(tests, threads_may_decode_at_once);
}
