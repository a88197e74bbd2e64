#include "raster/canvas.h"
#include "render/raster/span.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

/* A long span is painted in several stretches. */
enum { SHORT_SPAN = 45, ROW = 300, MOST_SPANS = 4 };

/* Now and then any 64 bits, or a multiple of 1/2, where ties lie. */
static kn_texel_position random_position(uint64_t *seed, double low, double high)
{
    int kind = random_below(seed, 8);
    if (kind == 0) {
        uint64_t upper = random_bits(seed);
        return upper << 32 | random_bits(seed);
    }
    double texels = random_between(seed, low, high);
    if (kind == 1)
        texels = round(texels * 2) / 2;
    return (kn_texel_position)(int64_t)ldexp(texels, KN_TEXEL_FRACTION_BITS);
}

static kn_brush random_brush(const kn_image *sheet, uint64_t *seed)
{
    kn_brush brush = {.texture = sheet, .tint = {255, 255, 255, 255}};
    brush.nearest = random_below(seed, 2);
    brush.additive = random_below(seed, 2);
    brush.u_step = random_position(seed, -1.5, 1.5);
    brush.v_step = random_position(seed, -0.5, 0.5);
    if (random_below(seed, 2)) {
        brush.tint[3] = (uint8_t)random_bits(seed);
        for (int i = 0; i < 3; i++)
            brush.tint[i] = (uint8_t)random_below(seed, brush.tint[3] + 1);
    }
    return brush;
}

static kn_span random_span(const kn_image *sheet, uint64_t *seed)
{
    kn_span span = {.length = 1 + random_below(seed, random_below(seed, 8) ? SHORT_SPAN : ROW)};
    span.u = random_position(seed, -2, sheet->width + 2);
    span.v = random_position(seed, -2, sheet->height + 2);
    return span;
}

/* The whole row is compared, so painting past the span counts as a difference. */
static bool agrees_on_random_spans(kn_span_painter *paint, canvas *scene, uint64_t *seed)
{
    kn_brush brush = random_brush(&scene->sheet, seed);
    uint8_t expected[ROW * 4];
    fill_at_random(&scene->picture, seed);
    memcpy(expected, scene->picture.pixels, sizeof expected);

    kn_span spans[MOST_SPANS];
    size_t count = 1 + (size_t)random_below(seed, MOST_SPANS);
    for (kn_span *span = spans; span < spans + count; span++) {
        *span = random_span(&scene->sheet, seed);
        size_t offset = (size_t)random_below(seed, ROW - span->length + 1) * 4;
        span->pixels = expected + offset;
        kn_paint_spans_scalar(&brush, span, 1);
        span->pixels = scene->picture.pixels + offset;
    }
    paint(&brush, spans, count);
    return memcmp(scene->picture.pixels, expected, sizeof expected) == 0;
}

static const struct {
    int width, height;
    bool valid; /* otherwise colour may exceed alpha */
} sheets[] = {
    {1, 1, true},    {1, 9, true},     {9, 1, true},     {2, 2, true},     {37, 23, true},
    {37, 23, false}, {16384, 2, true}, {2, 16384, true}, {600, 300, true},
};

static void expect_agreement(kn_span_painter *paint, int row)
{
    uint64_t seed = row;
    canvas *scene = canvas_create(sheets[row].width, sheets[row].height, ROW, 1);
    fill_at_random(&scene->sheet, &seed);
    for (size_t i = 0; !sheets[row].valid && i < kn_image_bytes(&scene->sheet); i += 3)
        scene->sheet.pixels[i] = (uint8_t)random_bits(&seed);

    int differences = 0;
    for (int attempt = 0; attempt < 3000; attempt++)
        differences += !agrees_on_random_spans(paint, scene, &seed);
    ck_assert_int_eq(differences, 0);
    canvas_destroy(scene);
}

START_TEST(the_portable_painter_equals_the_scalar_one)
{
    expect_agreement(kn_paint_spans_portable, _i);
}
END_TEST

START_TEST(the_avx2_painter_equals_the_scalar_one)
{
    expect_agreement(kn_avx2_span_painter(), _i);
}
END_TEST

START_TEST(the_fastest_painter_equals_the_scalar_one)
{
    expect_agreement(kn_fastest_span_painter(), _i);
}
END_TEST

START_TEST(a_product_of_levels_is_rounded_to_the_nearest)
{
    int wrong = 0;
    for (unsigned x = 0; x < 256; x++) {
        for (unsigned y = 0; y < 256; y++)
            wrong += kn_multiply_levels(x, y) != lround(x * y / 255.0);
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

SUITE(raster_painters)
{
    ADD_ROWS(the_portable_painter_equals_the_scalar_one, sheets);
    if (kn_avx2_span_painter())
        ADD_ROWS(the_avx2_painter_equals_the_scalar_one, sheets);
    ADD_ROWS(the_fastest_painter_equals_the_scalar_one, sheets);
    tcase_add_test(tests, a_product_of_levels_is_rounded_to_the_nearest);
}
