/* Paints a pixel at a time. This is the definition of the arithmetic. */
#include "render/raster/span.h"

#include "base/memory.h"

#include <string.h>

enum { ALPHA = 3 };

/* In 16.16, between the first texel and the last. */
static int32_t clamp_to_texture(kn_texel_position position, int side)
{
    int32_t coordinate = (int32_t)(position >> 32);
    return KN_MIN(KN_MAX(coordinate, 0), (side - 1) << 16);
}

static unsigned mix(unsigned from, unsigned to, unsigned weight)
{
    return (from * (256 - weight) + to * weight + 128) >> 8;
}

static void sample_linear(const kn_image *texture, int32_t u, int32_t v, uint8_t texel[4])
{
    unsigned across = (u >> 8) & 255;
    unsigned down = (v >> 8) & 255;

    /* On the last column or row the weight is 0, so nothing beyond is read. */
    const uint8_t *upper = kn_image_at(texture, u >> 16, v >> 16);
    const uint8_t *lower = kn_image_at(texture, u >> 16, (v >> 16) + (down > 0));
    int next = across > 0 ? 4 : 0;
    for (int i = 0; i < 4; i++) {
        texel[i] = (uint8_t)mix(mix(upper[i], upper[i + next], across),
                                mix(lower[i], lower[i + next], across), down);
    }
}

static void sample(const kn_brush *brush, kn_texel_position u, kn_texel_position v,
                   uint8_t texel[4])
{
    int32_t x = clamp_to_texture(u, brush->texture->width);
    int32_t y = clamp_to_texture(v, brush->texture->height);
    if (brush->nearest)
        memcpy(texel, kn_image_at(brush->texture, x >> 16, y >> 16), 4);
    else
        sample_linear(brush->texture, x, y, texel);
}

/* Colour stops at the new alpha. Adding can pass it, and so can a texture that only claims to be
 * premultiplied. */
static void blend(const kn_brush *brush, const uint8_t texel[4], uint8_t pixel[4])
{
    unsigned cover = kn_multiply_levels(texel[ALPHA], brush->tint[ALPHA]);
    unsigned alpha = cover + kn_multiply_levels(pixel[ALPHA], 255 - cover);
    for (int i = 0; i < ALPHA; i++) {
        unsigned source = kn_multiply_levels(texel[i], brush->tint[i]);
        unsigned sum = brush->additive ? kn_multiply_levels(source, cover) + pixel[i]
                                       : source + kn_multiply_levels(pixel[i], 255 - cover);
        pixel[i] = (uint8_t)KN_MIN(sum, alpha);
    }
    pixel[ALPHA] = (uint8_t)alpha;
}

void kn_paint_spans_scalar(const kn_brush *brush, const kn_span *spans, size_t count)
{
    static const uint8_t transparent[4] = {0};
    for (const kn_span *span = spans; span < spans + count; span++) {
        for (size_t i = 0; i < (size_t)span->length; i++) {
            uint8_t texel[4];
            sample(brush, span->u + i * brush->u_step, span->v + i * brush->v_step, texel);
            if (memcmp(texel, transparent, sizeof texel) != 0)
                blend(brush, texel, span->pixels + i * 4);
        }
    }
}
