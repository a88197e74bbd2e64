/* Eight pixels at a time, on the x86 processors that have AVX2. */
#include "render/raster/span.h"

#if defined(__x86_64__) || defined(__i386__)

#define LANES 8
#define LANE_FUNCTION KN_INLINED KN_AVX2
#define X86(name) _mm256_##name
#define X86_VECTOR __m256i
#include "render/raster/span_x86.h"

LANE_FUNCTION bool is_zero(word_lanes words)
{
    return _mm256_testz_si256((__m256i)words, (__m256i)words);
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

KN_AVX2 static void paint_spans_avx2(const kn_brush *brush, const kn_span *spans, size_t count)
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
