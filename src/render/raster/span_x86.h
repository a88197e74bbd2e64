/* The operations of span_lanes.h that AVX2 and AVX-512 share. A file that includes this also
 * defines X86(name), the intrinsic for its width, and X86_VECTOR, the type that those take. */
#ifndef KN_RENDER_RASTER_SPAN_X86_H
#define KN_RENDER_RASTER_SPAN_X86_H

#include "render/raster/span_lanes.h"

#include <immintrin.h>

LANE_FUNCTION int_lanes lesser(int_lanes a, int_lanes b)
{
    return (int_lanes)X86(min_epi32)((X86_VECTOR)a, (X86_VECTOR)b);
}

LANE_FUNCTION int_lanes greater(int_lanes a, int_lanes b)
{
    return (int_lanes)X86(max_epi32)((X86_VECTOR)a, (X86_VECTOR)b);
}

LANE_FUNCTION level_lanes lesser_levels(level_lanes a, level_lanes b)
{
    return (level_lanes)X86(min_epu16)((X86_VECTOR)a, (X86_VECTOR)b);
}

LANE_FUNCTION level_lanes multiply(level_lanes x, level_lanes y)
{
    return (level_lanes)X86(mulhi_epu16)((X86_VECTOR)(x * y + 128), X86(set1_epi16)(257));
}

/* `bytes` picks the four bytes of a word from its own. */
LANE_FUNCTION level_lanes shuffle_each_word(word_lanes words, uint32_t bytes)
{
    word_lanes starts;
    for (int lane = 0; lane < LANES; lane++)
        starts[lane] = lane % 4 * 4;
    return (level_lanes)X86(shuffle_epi8)((X86_VECTOR)words,
                                          (X86_VECTOR)(starts * 0x01010101 + bytes));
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
    return (level_lanes)X86(maddubs_epi16)((X86_VECTOR)lower_halves(positions),
                                           X86(set1_epi16)(INT8_MIN * 256));
}

LANE_FUNCTION level_lanes mix(level_lanes from, level_lanes to, level_lanes weights)
{
    return from + (level_lanes)X86(mulhrs_epi16)((X86_VECTOR)(from - to), (X86_VECTOR)weights);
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

#endif
