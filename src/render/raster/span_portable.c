/* Four pixels at a time, in whatever vector instructions the compiler's target has. */
#include "platform/compiler.h"

#define LANES 4
#define LANE_FUNCTION KN_INLINED
#include "render/raster/span_lanes.h"

typedef int16_t signed_level_lanes __attribute__((vector_size(LANES * 4)));

LANE_FUNCTION int_lanes lesser(int_lanes a, int_lanes b)
{
    return a ^ ((a ^ b) & (b < a));
}

LANE_FUNCTION int_lanes greater(int_lanes a, int_lanes b)
{
    return a ^ ((a ^ b) & (b > a));
}

/* Levels are small, and SSE2 compares only signed numbers. */
LANE_FUNCTION level_lanes lesser_levels(level_lanes a, level_lanes b)
{
    return a ^ ((a ^ b) & (level_lanes)((signed_level_lanes)b < (signed_level_lanes)a));
}

LANE_FUNCTION bool is_zero(word_lanes words)
{
    uint64_t halves[2];
    memcpy(halves, &words, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

LANE_FUNCTION level_lanes multiply(level_lanes x, level_lanes y)
{
    level_lanes product = x * y + 128;
    return (product + (product >> 8)) >> 8;
}

LANE_FUNCTION level_lanes weights_of(word_lanes fractions)
{
    return lower_halves(fractions);
}

LANE_FUNCTION level_lanes weights_within(word_lanes positions)
{
    return lower_halves(positions) >> 8;
}

/* The parts wrap, but their sum fits. */
LANE_FUNCTION level_lanes mix(level_lanes from, level_lanes to, level_lanes weight)
{
    return ((from << 8) + (to - from) * weight + 128) >> 8;
}

LANE_FUNCTION level_lanes lower_halves(word_lanes words)
{
    return (level_lanes)((words & 0xFFFF) | words << 16);
}

LANE_FUNCTION level_lanes upper_halves(word_lanes words)
{
    return lower_halves(words >> 16);
}

LANE_FUNCTION word_lanes load_two_pairs(const uint8_t *texels, size_t first, size_t second)
{
    typedef uint64_t pair_lanes __attribute__((vector_size(LANES * 4)));
    uint64_t first_pair, second_pair;
    memcpy(&first_pair, texels + first * 4, sizeof first_pair);
    memcpy(&second_pair, texels + second * 4, sizeof second_pair);
    return (word_lanes)(pair_lanes){first_pair, second_pair};
}

LANE_FUNCTION void load_pairs(const uint8_t *texels, const uint32_t indices[LANES],
                              word_lanes *left, word_lanes *right)
{
    word_lanes a = load_two_pairs(texels, indices[0], indices[1]);
    word_lanes b = load_two_pairs(texels, indices[2], indices[3]);
    *left = (word_lanes){a[0], a[2], b[0], b[2]};
    *right = (word_lanes){a[1], a[3], b[1], b[3]};
}

void kn_paint_spans_portable(const kn_brush *brush, const kn_span *spans, size_t count)
{
    paint_spans(brush, spans, count);
}
