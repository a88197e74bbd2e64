#include "reference.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <libdeflate.h>

enum { GREY = 0, RGB = 2, PALETTE = 3, GREY_ALPHA = 4, RGBA = 6 };

typedef struct layout {
    uint32_t width, height;
    uint8_t colour, depth;
    bool interlaced;
} layout;

static void add_chunk(sample *file, const char *type, const void *data, size_t size)
{
    sample_add_be(file, 4, size);
    sample_add(file, type, 4);
    sample_add(file, data, size);
    sample_add_be(file, 4, libdeflate_crc32(0, file->bytes + file->size - size - 4, size + 4));
}

#define ADD_CHUNK(file, type, literal) add_chunk(file, type, literal, sizeof(literal) - 1)

static void add_header(sample *file, layout shape)
{
    sample fields = {0};
    sample_add_be(&fields, 4, shape.width);
    sample_add_be(&fields, 4, shape.height);
    sample_add(&fields, (uint8_t[]){shape.depth, shape.colour, 0, 0, shape.interlaced}, 5);
    add_chunk(file, "IHDR", fields.bytes, fields.size);
}

static sample start_png(layout shape)
{
    sample file = {0};
    SAMPLE_ADD(&file, "\x89PNG\r\n\x1a\n");
    add_header(&file, shape);
    return file;
}

static sample finish_with_stream(sample file, sample stream)
{
    add_chunk(&file, "IDAT", stream.bytes, stream.size);
    ADD_CHUNK(&file, "IEND", "");
    return file;
}

static sample finish_png(sample file, const char *rows, size_t size)
{
    sample plain = {0};
    sample_add(&plain, rows, size);
    return finish_with_stream(file, sample_zlib(plain));
}

#define FINISH_PNG(file, literal) finish_png(file, literal, sizeof(literal) - 1)

static const layout one_pixel = {1, 1, RGBA, 8, false};

static sample one_pixel_png(void)
{
    return FINISH_PNG(start_png(one_pixel), "\0\x11\x22\x33\x44");
}

static void expect_that_one_pixel(sample file)
{
    kn_image image = sample_decode(file);
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), 0x11223344);
}

/* Any bytes are valid residues, so noise under random filters tries every path. */
static sample noisy_rows(layout shape, uint32_t *seed)
{
    static const uint8_t samples[] = {
        [GREY] = 1, [RGB] = 3, [PALETTE] = 1, [GREY_ALPHA] = 2, [RGBA] = 4};
    static const char *const adam7[8] = {"16462646", "77777777", "56565656", "77777777",
                                         "36463646", "77777777", "56565656", "77777777"};
    sample rows = {0};
    for (int pass = '1'; pass <= (shape.interlaced ? '7' : '1'); pass++) {
        for (size_t y = 0; y < shape.height; y++) {
            size_t pixels = 0;
            for (size_t x = 0; x < shape.width; x++)
                pixels += !shape.interlaced || adam7[y % 8][x % 8] == pass;
            if (pixels == 0)
                continue;
            sample_add_be(&rows, 1, sample_random(seed, 5));
            sample_add_noise(&rows, seed, (pixels * samples[shape.colour] * shape.depth + 7) / 8);
        }
    }
    return rows;
}

static sample noisy_png(layout shape, uint32_t *seed)
{
    sample file = start_png(shape);
    if (shape.colour == PALETTE) {
        size_t entries = (size_t)1 << shape.depth;
        sample noise = {0};
        sample_add_noise(&noise, seed, entries * 3);
        add_chunk(&file, "PLTE", noise.bytes, noise.size);
        add_chunk(&file, "tRNS", noise.bytes + 1, entries / 2);
    }
    sample stream = sample_zlib(noisy_rows(shape, seed));
    size_t split = sample_random(seed, (uint32_t)stream.size);
    add_chunk(&file, "IDAT", stream.bytes, split);
    ADD_CHUNK(&file, "IDAT", "");
    return finish_with_stream(file, (sample){stream.bytes + split, stream.size - split});
}

static const struct {
    uint8_t colour, depth;
} kinds[] = {{GREY, 1},    {GREY, 2},       {GREY, 4},        {GREY, 8},    {GREY, 16},
             {RGB, 8},     {RGB, 16},       {PALETTE, 1},     {PALETTE, 2}, {PALETTE, 4},
             {PALETTE, 8}, {GREY_ALPHA, 8}, {GREY_ALPHA, 16}, {RGBA, 8},    {RGBA, 16}};

START_TEST(every_colour_type_and_depth_decodes_as_libpng_does)
{
    uint32_t seed = (uint32_t)_i;
    for (uint32_t round = 0; round < 40; round++) {
        layout shape = {1 + sample_random(&seed, 2 + round), 1 + sample_random(&seed, 2 + round),
                        kinds[_i].colour, kinds[_i].depth, round % 2};
        sample file = noisy_png(shape, &seed);
        kn_image ours = sample_decode(file);
        kn_image theirs = reference_decode(file);
        sample_expect_same(&ours, &theirs);
        ck_assert(!ours.premultiplied);
    }
}
END_TEST

#define BYTES(literal) literal, sizeof(literal) - 1

/* The first pixel has the key's colour, and the second all but has it. */
static const struct {
    uint8_t colour, depth;
    const char *key;
    size_t key_size;
    const char *row;
    size_t row_size;
    uint32_t first, second;
} colour_keys[] = {
    {GREY, 2, BYTES("\0\1"), BYTES("\0\x60"), 0x55555500, 0xAAAAAAFF},
    {GREY, 8, BYTES("\0\7"), BYTES("\0\7\6"), 0x07070700, 0x060606FF},
    {GREY, 16, BYTES("\7\1"), BYTES("\0\7\1\7\2"), 0x07070700, 0x070707FF},
    {RGB, 8, BYTES("\0\1\0\2\0\3"), BYTES("\0\1\2\3\1\2\4"), 0x01020300, 0x010204FF},
    {RGB, 16, BYTES("\1\2\3\4\5\6"), BYTES("\0\1\2\3\4\5\6\1\2\3\4\5\7"), 0x01030500, 0x010305FF},
};

START_TEST(a_colour_key_is_matched_at_full_depth)
{
    sample file = start_png((layout){2, 1, colour_keys[_i].colour, colour_keys[_i].depth, false});
    add_chunk(&file, "tRNS", colour_keys[_i].key, colour_keys[_i].key_size);
    kn_image image = sample_decode(finish_png(file, colour_keys[_i].row, colour_keys[_i].row_size));
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), colour_keys[_i].first);
    ck_assert_uint_eq(sample_pixel(&image, 1, 0), colour_keys[_i].second);
}
END_TEST

START_TEST(apples_png_is_bare_deflate_of_premultiplied_bgra)
{
    sample file = {0};
    SAMPLE_ADD(&file, "\x89PNG\r\n\x1a\n");
    ADD_CHUNK(&file, "CgBI", "\x50\0\x20\6");
    add_header(&file, one_pixel);
    sample stored_block = {0};
    SAMPLE_ADD(&stored_block, "\1\5\0\xFA\xFF\0\x33\x22\x11\x44");
    file = finish_with_stream(file, stored_block);
    expect_that_one_pixel(file);
    ck_assert(sample_decode(file).premultiplied);
    sample_expect_cuts_to_be_noticed(file, NULL);
}
END_TEST

START_TEST(surplus_image_data_is_ignored)
{
    expect_that_one_pixel(FINISH_PNG(start_png(one_pixel), "\0\x11\x22\x33\x44 and more"));
}
END_TEST

START_TEST(bytes_after_the_end_are_ignored)
{
    sample file = one_pixel_png();
    SAMPLE_ADD(&file, "trailing bytes, enough for a chunk");
    expect_that_one_pixel(file);
}
END_TEST

START_TEST(gamma_and_damaged_ancillary_chunks_are_ignored)
{
    sample file = start_png(one_pixel);
    ADD_CHUNK(&file, "gAMA", "\0\1\x86\xA0");
    ADD_CHUNK(&file, "tEXt", "a\0b");
    file.bytes[file.size - 1] ^= 1;
    expect_that_one_pixel(FINISH_PNG(file, "\0\x11\x22\x33\x44"));
}
END_TEST

START_TEST(an_index_past_the_palette_is_opaque_black)
{
    sample file = start_png((layout){1, 1, PALETTE, 8, false});
    ADD_CHUNK(&file, "PLTE", "abc");
    kn_image image = sample_decode(FINISH_PNG(file, "\0\x09"));
    ck_assert_uint_eq(sample_pixel(&image, 0, 0), 0x000000FF);
}
END_TEST

static const struct {
    size_t offset;
    const char *cause;
} flipped_bytes[] = {{5, "line endings"},
                     {12, "does not start with an IHDR"},
                     {19, "bad checksum in its IHDR chunk"},
                     {37, "no chunk starts at byte 33"},
                     {44, "bad checksum in its IDAT chunk"}};

START_TEST(damage_is_named)
{
    sample file = one_pixel_png();
    file.bytes[flipped_bytes[_i].offset] ^= 0x80;
    sample_expect_refusal(file, KN_IMAGE_CORRUPT, flipped_bytes[_i].cause);
}
END_TEST

static const struct {
    layout shape;
    kn_image_fault fault;
    const char *rows;
    size_t size;
    const char *cause;
} impossible[] = {
    {{1, 2, GREY, 8, false}, KN_IMAGE_CORRUPT, BYTES("\0a"), "ends before the last row"},
    {{1, 1, GREY, 8, false}, KN_IMAGE_CORRUPT, BYTES("\5a"), "unknown filter"},
    {{1, 1, PALETTE, 8, false}, KN_IMAGE_CORRUPT, BYTES("\0a"), "palette is missing"},
    {{1, 1, RGB, 4, false}, KN_IMAGE_CORRUPT, BYTES("\0ab"), "colour type 2 of 4 bits"},
    {{0, 1, GREY, 8, false}, KN_IMAGE_CORRUPT, BYTES("\0"), "0x1"},
    {{16384, 16384, RGBA, 8, false}, KN_IMAGE_CORRUPT, BYTES("\0a"), "cannot hold"},
    {{16384, 16384, RGBA, 16, false}, KN_IMAGE_OVER_LIMIT, BYTES("\0a"), "1100 MiB"},
    {{16385, 1, GREY, 8, false}, KN_IMAGE_OVER_LIMIT, BYTES("\0a"), "16384 pixels a side"},
    {{1, UINT32_MAX, GREY, 8, false}, KN_IMAGE_OVER_LIMIT, BYTES("\0a"), "1x4294967295"},
};

START_TEST(what_cannot_be_a_picture_is_refused_with_the_cause)
{
    sample file = start_png(impossible[_i].shape);
    sample_expect_refusal(finish_png(file, impossible[_i].rows, impossible[_i].size),
                          impossible[_i].fault, impossible[_i].cause);
}
END_TEST

START_TEST(a_bad_stream_under_a_good_crc_shows_only_on_decoding)
{
    sample stream = {0};
    SAMPLE_ADD(&stream, "\x78\x01 is no deflate");
    sample file = finish_with_stream(start_png(one_pixel), stream);
    kn_image_info info;
    kn_image_error error;
    ck_assert(kn_image_inspect_bytes(file.bytes, file.size, NULL, true, &info, &error));
    sample_expect_refusal(file, KN_IMAGE_CORRUPT, "does not inflate");
}
END_TEST

START_TEST(inspecting_needs_only_the_header_unless_it_verifies)
{
    sample file = start_png((layout){640, 480, RGBA, 8, false});
    const char *path = scratch_write_bytes("cut.png", file.bytes, file.size);
    kn_image_info info;
    kn_image_error error;
    ck_assert(kn_image_inspect(path, NULL, false, &info, &error));
    ck_assert_str_eq(info.kind, "PNG");
    ck_assert(info.width == 640 && info.height == 480);
    ck_assert(!kn_image_inspect(path, NULL, true, &info, &error));
    sample_expect_error(&error, KN_IMAGE_CORRUPT, "cut short");
}
END_TEST

START_TEST(rgba_decodes_in_little_more_than_its_own_memory)
{
    uint32_t seed = 1;
    sample file = noisy_png((layout){100, 50, RGBA, 8, false}, &seed);
    kn_image image = {0};
    kn_image_error error;
    ck_assert(kn_image_load_bytes(file.bytes, file.size, NULL, &image, &error));
    ck_assert_uint_le(image.capacity, kn_image_bytes(&image) + 50);
    kn_image_free(&image);
}
END_TEST

START_TEST(a_png_cut_anywhere_is_noticed)
{
    uint32_t seed = 1;
    layout shape = {5, 5, kinds[_i].colour, kinds[_i].depth, _i % 2};
    sample_expect_cuts_to_be_noticed(noisy_png(shape, &seed), NULL);
}
END_TEST

SUITE(png_read)
{
    ADD_ROWS(every_colour_type_and_depth_decodes_as_libpng_does, kinds);
    ADD_ROWS(a_colour_key_is_matched_at_full_depth, colour_keys);
    tcase_add_test(tests, apples_png_is_bare_deflate_of_premultiplied_bgra);
    tcase_add_test(tests, surplus_image_data_is_ignored);
    tcase_add_test(tests, bytes_after_the_end_are_ignored);
    tcase_add_test(tests, gamma_and_damaged_ancillary_chunks_are_ignored);
    tcase_add_test(tests, an_index_past_the_palette_is_opaque_black);
    ADD_ROWS(damage_is_named, flipped_bytes);
    ADD_ROWS(what_cannot_be_a_picture_is_refused_with_the_cause, impossible);
    tcase_add_test(tests, a_bad_stream_under_a_good_crc_shows_only_on_decoding);
    tcase_add_test(tests, inspecting_needs_only_the_header_unless_it_verifies);
    tcase_add_test(tests, rgba_decodes_in_little_more_than_its_own_memory);
    ADD_ROWS(a_png_cut_anywhere_is_noticed, kinds);
}
