#include "image/byte_order.h"
#include "image/png/filter.h"
#include "image/png_write.h"
#include "reference.h"
#include "support/suite.h"

#include <libdeflate.h>

enum { COLOUR_TYPE_AT = 25, RGB = 2, RGBA = 6 };

typedef enum pattern {
    NOISE,
    EMPTY,
    GRADIENT,
    TILES,
    PATCHES,
    SKEWED,
    DITHER,
    PATTERN_COUNT
} pattern;

static uint8_t level(pattern kind, uint32_t x, uint32_t y, uint32_t channel, uint32_t *seed)
{
    uint32_t tile_seed = (y % 7 * 24 + x % 24) * 4 + channel;
    uint32_t patch_seed = y / 9 * 1000 + x / 37;
    uint32_t colour_seed = x * x * 7919 + y * y * 104729 + x * y;
    switch (kind) {
    case NOISE:
        return (uint8_t)sample_random(seed, 256);
    case GRADIENT:
        return (uint8_t)(x * channel + y / 2 + sample_random(seed, 2));
    case TILES:
        return (uint8_t)sample_random(&tile_seed, 256);
    case PATCHES:
        return sample_random(&patch_seed, 4) ? (uint8_t)patch_seed
                                             : (uint8_t)sample_random(seed, 256);
    case SKEWED:
        return (uint8_t)(sample_random(seed, 5000) ? sample_random(seed, 2) : *seed >> 24);
    case DITHER:
        colour_seed = sample_random(&colour_seed, 16) * 4 + channel;
        colour_seed *= colour_seed * 0x9E3779B9;
        return (uint8_t)sample_random(&colour_seed, 256);
    default:
        return 0;
    }
}

static kn_image paint(pattern kind, int width, int height, bool opaque, uint32_t *seed)
{
    kn_image image = sample_picture(width, height);
    uint8_t *at = image.pixels;
    for (uint32_t y = 0; y < (uint32_t)height; y++) {
        for (uint32_t x = 0; x < (uint32_t)width; x++) {
            for (uint32_t channel = 0; channel < 4; channel++)
                *at++ = opaque && channel == 3 ? 255 : level(kind, x, y, channel, seed);
        }
    }
    return image;
}

static sample encode_with(kn_png_encoder *encoder, const kn_image *image)
{
    size_t size = 0;
    const uint8_t *bytes = kn_png_encode(encoder, image, &size);
    ck_assert_ptr_nonnull(bytes);
    sample file = {0};
    sample_add(&file, bytes, size);
    return file;
}

static sample encode(const kn_image *image)
{
    kn_png_encoder *encoder = kn_png_encoder_create();
    sample file = encode_with(encoder, image);
    kn_png_encoder_destroy(encoder);
    return file;
}

/* libpng forgives a stream that is too long or ends badly, and libdeflate does not. */
static void expect_exact_stream(sample file, const kn_image *image)
{
    sample stream = {0};
    for (size_t at = 8; at < file.size; at += (size_t)kn_load_be32(file.bytes + at) + 12) {
        if (memcmp(file.bytes + at + 4, "IDAT", 4) == 0)
            sample_add(&stream, file.bytes + at + 8, kn_load_be32(file.bytes + at));
    }
    size_t channels = file.bytes[COLOUR_TYPE_AT] == RGB ? 3 : 4;
    sample rows = {0};
    sample_add_zeros(&rows, ((size_t)image->width * channels + 1) * (size_t)image->height);

    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    size_t consumed = 0;
    ck_assert_int_eq(libdeflate_zlib_decompress_ex(decompressor, stream.bytes, stream.size,
                                                   rows.bytes, rows.size, &consumed, NULL),
                     LIBDEFLATE_SUCCESS);
    ck_assert_uint_eq(consumed, stream.size);
    libdeflate_free_decompressor(decompressor);
}

static void expect_round_trip(const kn_image *image)
{
    sample file = encode(image);
    expect_exact_stream(file, image);
    kn_image theirs = reference_decode(file);
    sample_expect_same(&theirs, image);
    kn_image ours = sample_decode(file);
    sample_expect_same(&ours, image);
}

START_TEST(small_pictures_read_back_through_libpng_and_libdeflate)
{
    uint32_t seed = 1;
    for (uint32_t round = 0; round < 180; round++) {
        int width = 1 + (int)sample_random(&seed, 1 + round);
        int height = 1 + (int)sample_random(&seed, 1 + round / 2);
        kn_image image =
            paint(round % PATTERN_COUNT, width, height, sample_random(&seed, 2), &seed);
        expect_round_trip(&image);
    }
}
END_TEST

/* The last has rows longer than a band. */
static const int large_sizes[][2] = {{431, 420}, {16384, 9}, {1, 70000}, {70000, 2}};

START_TEST(pictures_of_several_bands_read_back)
{
    uint32_t seed = 1;
    for (int kind = 0; kind < PATTERN_COUNT; kind++) {
        kn_image image =
            paint(kind, large_sizes[_i][0], large_sizes[_i][1], (kind + _i) % 2, &seed);
        sample file = encode(&image);
        expect_exact_stream(file, &image);
        kn_image theirs = reference_decode(file);
        sample_expect_same(&theirs, &image);
    }
}
END_TEST

START_TEST(only_a_wholly_opaque_picture_is_written_as_rgb)
{
    uint32_t seed = 1;
    kn_image image = paint(NOISE, 33, 9, true, &seed);
    ck_assert_uint_eq(encode(&image).bytes[COLOUR_TYPE_AT], RGB);
    kn_image_at(&image, 32, 8)[3] = 254;
    ck_assert_uint_eq(encode(&image).bytes[COLOUR_TYPE_AT], RGBA);
}
END_TEST

START_TEST(the_bytes_do_not_depend_on_what_was_encoded_before)
{
    uint32_t seed = 1;
    kn_png_encoder *encoder = kn_png_encoder_create();
    for (int round = 0; round < 30; round++) {
        int width = 1 + (int)sample_random(&seed, 400);
        kn_image image = paint(round % 2 ? TILES : PATCHES, width, 200, round % 3 == 0, &seed);
        sample reused = encode_with(encoder, &image);
        sample fresh = encode(&image);
        ck_assert_uint_eq(reused.size, fresh.size);
        ck_assert_mem_eq(reused.bytes, fresh.bytes, fresh.size);
    }
    kn_png_encoder_destroy(encoder);
}
END_TEST

static const struct {
    pattern kind;
    size_t most_percent;
} ratios[] = {{EMPTY, 1}, {TILES, 5}, {GRADIENT, 40}, {NOISE, 101}};

START_TEST(what_repeats_shrinks_and_noise_barely_grows)
{
    uint32_t seed = 1;
    kn_image image = paint(ratios[_i].kind, 400, 400, false, &seed);
    ck_assert_uint_le(encode(&image).size, kn_image_bytes(&image) * ratios[_i].most_percent / 100);
}
END_TEST

START_TEST(art_of_few_unrelated_colours_is_left_unfiltered)
{
    uint32_t seed = 1;
    uint8_t scratch[100 * 4 + 1];
    kn_image dither = paint(DITHER, 100, 100, false, &seed);
    kn_image gradient = paint(GRADIENT, 100, 100, false, &seed);
    ck_assert_int_eq(kn_png_choose_filter(&dither, scratch), KN_PNG_NONE);
    ck_assert_int_eq(kn_png_choose_filter(&gradient, scratch), KN_PNG_PAETH);
}
END_TEST

SUITE(png_write)
{
    tcase_add_test(tests, art_of_few_unrelated_colours_is_left_unfiltered);
    tcase_add_test(tests, small_pictures_read_back_through_libpng_and_libdeflate);
    ADD_ROWS(pictures_of_several_bands_read_back, large_sizes);
    tcase_add_test(tests, only_a_wholly_opaque_picture_is_written_as_rgb);
    tcase_add_test(tests, the_bytes_do_not_depend_on_what_was_encoded_before);
    ADD_ROWS(what_repeats_shrinks_and_noise_barely_grows, ratios);
}
