#include "reference.h"
#include "support/suite.h"

enum { SCREEN_WIDTH_AT = 6, CLEAR = 4, END = 5, FIRST_PHRASE = 6, MAX_CODES = 4096 };

/* A picture of four colours, written code by code. */
typedef struct code_stream {
    sample bytes;
    uint32_t pending;
    unsigned pending_bits;
    unsigned since_clear;
} code_stream;

/* Every code but the first adds a phrase, which the code that adds it may already use. */
static unsigned count_codes(const code_stream *stream)
{
    return KN_MIN(FIRST_PHRASE + stream->since_clear, (unsigned)MAX_CODES);
}

static void add_code(code_stream *stream, unsigned code)
{
    unsigned bits = 3;
    while (1U << bits < count_codes(stream))
        bits++;
    stream->pending |= code << stream->pending_bits;
    for (stream->pending_bits += bits; stream->pending_bits >= 8; stream->pending_bits -= 8) {
        sample_add_le(&stream->bytes, 1, stream->pending);
        stream->pending >>= 8;
    }
    stream->since_clear = code == CLEAR ? 0 : stream->since_clear + 1;
}

/* `placing` is left, top, width and height. */
static sample gif_of(code_stream stream, const unsigned placing[4], bool interlaced,
                     bool first_is_transparent)
{
    add_code(&stream, END);
    sample_add_le(&stream.bytes, 1, stream.pending);
    sample file = {0};
    SAMPLE_ADD(&file, "GIF89a");
    sample_add_le(&file, 2, placing[2]);
    sample_add_le(&file, 2, placing[3]);
    SAMPLE_ADD(&file, "\x81\0\0\1\2\3\4\5\6\7\10\11\12\13\14!\xF9\4");
    sample_add_le(&file, 5, first_is_transparent);
    SAMPLE_ADD(&file, ",");
    for (size_t i = 0; i < 4; i++)
        sample_add_le(&file, 2, placing[i]);
    sample_add(&file, (uint8_t[]){interlaced ? 0x40 : 0, 2}, 2);
    for (size_t at = 0; at < stream.bytes.size; at += 255) {
        size_t length = KN_MIN(stream.bytes.size - at, 255U);
        sample_add_le(&file, 1, length);
        sample_add(&file, stream.bytes.bytes + at, length);
    }
    SAMPLE_ADD(&file, "\0;");
    return file;
}

static code_stream stream_of(const unsigned *codes, size_t count)
{
    code_stream stream = {0};
    add_code(&stream, CLEAR);
    for (size_t i = 0; i < count; i++)
        add_code(&stream, codes[i]);
    return stream;
}

START_TEST(random_codes_decode_as_sdl2_image_decodes_them)
{
    uint32_t seed = 1;
    for (unsigned round = 0; round < 8; round++) {
        const unsigned placing[] = {0, 0, 150 + round, 190 + round};
        code_stream stream = stream_of(NULL, 0);
        for (unsigned i = 1; i <= placing[2] * placing[3] + 10; i++) {
            unsigned code = sample_random(&seed, count_codes(&stream));
            code = code == CLEAR || code == END ? 0 : code;
            add_code(&stream, i % (4000 + round * 100) == 0 ? CLEAR : code);
        }
        sample file = gif_of(stream, placing, round % 2, false);
        kn_image ours = sample_decode(file);
        kn_image theirs = reference_decode(file);
        sample_expect_same(&ours, &theirs);
    }
}
END_TEST

START_TEST(a_gif_is_as_large_as_its_screen_and_transparent_where_unpainted)
{
    sample file = gif_of(stream_of((unsigned[]){0, 1}, 2), (unsigned[]){1, 0, 2, 1}, false, true);
    file.bytes[SCREEN_WIDTH_AT] = 4;
    kn_image image = sample_decode(file);
    ck_assert_int_eq(image.width, 4);
    for (int x = 0; x < 4; x++)
        ck_assert_uint_eq(sample_pixel(&image, x, 0), x == 2 ? 0x040506FF : 0);
    sample_expect_cuts_to_be_noticed(file, NULL);
}
END_TEST

static const struct {
    unsigned codes[2];
    unsigned placing[4];
    kn_image_fault fault;
    const char *cause;
} refused[] = {
    {{FIRST_PHRASE, 0}, {0, 0, 2, 1}, KN_IMAGE_CORRUPT, "does not decode"},
    {{0, 1}, {0, 0, 3, 1}, KN_IMAGE_CORRUPT, "does not decode"},
    {{0, 1}, {0, 0, 16384, 16384}, KN_IMAGE_CORRUPT, "too little data"},
    {{0, 1}, {16383, 0, 2, 1}, KN_IMAGE_OVER_LIMIT, "16385x1"},
};

START_TEST(unknown_codes_too_few_pixels_and_huge_sizes_are_refused)
{
    sample file = gif_of(stream_of(refused[_i].codes, 2), refused[_i].placing, false, false);
    sample_expect_refusal(file, refused[_i].fault, refused[_i].cause);
}
END_TEST

SUITE(gif_read)
{
    tcase_add_test(tests, random_codes_decode_as_sdl2_image_decodes_them);
    tcase_add_test(tests, a_gif_is_as_large_as_its_screen_and_transparent_where_unpainted);
    ADD_ROWS(unknown_codes_too_few_pixels_and_huge_sizes_are_refused, refused);
}
