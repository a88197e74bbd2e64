/* Eight pixels at a time, on the x86 processors that have AVX2. */
#include "render/raster/span.h"

#if defined(__x86_64__) || defined(__i386__)

#define LANES 8
#define LANE_FUNCTION static inline __attribute__((always_inline, target("avx2")))
#include "render/raster/span_lanes.h"

#include <immintrin.h>

LANE_FUNCTION int_lanes lesser(int_lanes a, int_lanes b)
{
    return (int_lanes)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

LANE_FUNCTION int_lanes greater(int_lanes a, int_lanes b)
{
    return (int_lanes)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

LANE_FUNCTION level_lanes lesser_levels(level_lanes a, level_lanes b)
{
    return (level_lanes)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

LANE_FUNCTION bool is_zero(word_lanes words)
{
    return _mm256_testz_si256((__m256i)words, (__m256i)words);
}

LANE_FUNCTION level_lanes multiply(level_lanes x, level_lanes y)
{
    return (level_lanes)_mm256_mulhi_epu16((__m256i)(x * y + 128), _mm256_set1_epi16(257));
}

/* `bytes` picks the four bytes of a word from its own. */
LANE_FUNCTION level_lanes shuffle_each_word(word_lanes words, uint32_t bytes)
{
    const word_lanes starts = {0, 4, 8, 12, 0, 4, 8, 12};
    return (level_lanes)_mm256_shuffle_epi8((__m256i)words, (__m256i)(starts * 0x01010101 + bytes));
}

LANE_FUNCTION level_lanes lower_halves(word_lanes words)
{
    return shuffle_each_word(words, 0x01000100);
}

LANE_FUNCTION level_lanes upper_halves(word_lanes words)
{
    return shuffle_each_word(words, 0x03020302);
}

/* The instruction in `mix` rounds a product of signed 1.15 fractions. Those reach -1 but not 1, so
 * both factors are negated. */
LANE_FUNCTION level_lanes weights_of(word_lanes fractions)
{
    return -lower_halves(fractions) << 7;
}

LANE_FUNCTION level_lanes weights_within(word_lanes positions)
{
    return (level_lanes)_mm256_maddubs_epi16((__m256i)lower_halves(positions),
                                             _mm256_set1_epi16(INT8_MIN * 256));
}

LANE_FUNCTION level_lanes mix(level_lanes from, level_lanes to, level_lanes weights)
{
    return from + (level_lanes)_mm256_mulhrs_epi16((__m256i)(from - to), (__m256i)weights);
}

LANE_FUNCTION __m128i repeat_pair(const uint8_t *texels, size_t index)
{
    double pair;
    memcpy(&pair, texels + index * 4, sizeof pair);
    return (__m128i)_mm_set1_pd(pair);
}

/* The pairs at indices 0, 1, 4 and 5. Loads and blends beat the gather instruction, and some CPUs
 * take twice as long over a whole register as over half of one. */
LANE_FUNCTION __m256 load_four_pairs(const uint8_t *texels, const uint32_t *indices)
{
    __m128i low =
        _mm_blend_epi32(repeat_pair(texels, indices[0]), repeat_pair(texels, indices[1]), 0xC);
    __m128i high =
        _mm_blend_epi32(repeat_pair(texels, indices[4]), repeat_pair(texels, indices[5]), 0xC);
    return (__m256)_mm256_set_m128i(high, low);
}

/* A shuffle works within each half of a register, which puts the lanes back in order. */
LANE_FUNCTION void load_pairs(const uint8_t *texels, const uint32_t indices[LANES],
                              word_lanes *left, word_lanes *right)
{
    __m256 a = load_four_pairs(texels, indices);
    __m256 b = load_four_pairs(texels, indices + 2);
    *left = (word_lanes)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *right = (word_lanes)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

__attribute__((target("avx2"))) static void paint_spans_avx2(const kn_brush *brush,
                                                             const kn_span *spans, size_t count)
{
    paint_spans(brush, spans, count);
}

kn_span_painter *kn_avx2_span_painter(void)
{
    return __builtin_cpu_supports("avx2") ? paint_spans_avx2 : NULL;
}

#else

kn_span_painter *kn_avx2_span_painter(void)
{
    return NULL;
}

#endif
