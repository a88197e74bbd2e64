/* Sixteen pixels at a time, on the x86 processors that run AVX-512 at their full clock. */
#include "render/raster/span.h"

#ifdef __x86_64__

#define LANES 16
#define LANE_FUNCTION KN_INLINED KN_AVX512
#define X86(name) _mm512_##name
#define X86_VECTOR __m512i
#include "render/raster/span_x86.h"

LANE_FUNCTION bool is_zero(word_lanes words)
{
    return !_mm512_test_epi32_mask((__m512i)words, (__m512i)words);
}

LANE_FUNCTION __m512 load_eight_pairs(const uint8_t *texels, const uint32_t *indices)
{
    __m512d low = _mm512_castpd256_pd512((__m256d)load_four_pairs(texels, indices));
    return (__m512)_mm512_insertf64x4(low, (__m256d)load_four_pairs(texels, indices + 8), 1);
}

LANE_FUNCTION void load_pairs(const uint8_t *texels, const uint32_t indices[LANES],
                              word_lanes *left, word_lanes *right)
{
    __m512 a = load_eight_pairs(texels, indices);
    __m512 b = load_eight_pairs(texels, indices + 2);
    *left = (word_lanes)_mm512_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *right = (word_lanes)_mm512_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

KN_AVX512 static void paint_spans_avx512(const kn_brush *brush, const kn_span *spans, size_t count)
{
    paint_spans(brush, spans, count);
}

kn_span_painter *kn_avx512_span_painter(void)
{
    return KN_HAS_AVX512 ? paint_spans_avx512 : NULL;
}

#else

kn_span_painter *kn_avx512_span_painter(void)
{
    return NULL;
}

#endif
