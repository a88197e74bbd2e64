/* Paints several pixels at a time, to the same bytes as span_scalar.c. A file that includes this
 * first defines LANES, the number of pixels, and LANE_FUNCTION, how to declare a function for its
 * instruction set. It then supplies the operations that are declared below. */
#ifndef KN_RENDER_RASTER_SPAN_LANES_H
#define KN_RENDER_RASTER_SPAN_LANES_H

#include "render/raster/span.h"

#include <string.h>

typedef int32_t int_lanes __attribute__((vector_size(LANES * 4)));
typedef uint32_t word_lanes __attribute__((vector_size(LANES * 4)));

/* Two of each pixel's channels, with room for their products. */
typedef uint16_t level_lanes __attribute__((vector_size(LANES * 4)));

LANE_FUNCTION int_lanes lesser(int_lanes a, int_lanes b);
LANE_FUNCTION int_lanes greater(int_lanes a, int_lanes b);
LANE_FUNCTION level_lanes lesser_levels(level_lanes a, level_lanes b);
LANE_FUNCTION bool is_zero(word_lanes words);

/* As kn_multiply_levels. */
LANE_FUNCTION level_lanes multiply(level_lanes x, level_lanes y);

/* (from (256 - weight) + to weight + 128) / 256, for a weight from 0 to 256. */
LANE_FUNCTION level_lanes mix(level_lanes from, level_lanes to, level_lanes weight);

/* The texel at each index, and the one after it. */
LANE_FUNCTION void load_pairs(const uint8_t *texels, const uint32_t indices[LANES],
                              word_lanes *left, word_lanes *right);

/* The lower or the upper half of each word, in both of its halves. */
LANE_FUNCTION level_lanes lower_halves(word_lanes words);
LANE_FUNCTION level_lanes upper_halves(word_lanes words);

typedef struct {
    level_lanes red_blue, green_alpha;
} color_lanes;

LANE_FUNCTION color_lanes unpack(word_lanes pixels)
{
    return (color_lanes){(level_lanes)pixels & 255, (level_lanes)pixels >> 8};
}

LANE_FUNCTION word_lanes pack(color_lanes color)
{
    return (word_lanes)(color.red_blue | color.green_alpha << 8);
}

LANE_FUNCTION color_lanes mix_colors(color_lanes from, color_lanes to, level_lanes weight)
{
    return (color_lanes){mix(from.red_blue, to.red_blue, weight),
                         mix(from.green_alpha, to.green_alpha, weight)};
}

LANE_FUNCTION color_lanes multiply_color(color_lanes color, level_lanes factor)
{
    return (color_lanes){multiply(color.red_blue, factor), multiply(color.green_alpha, factor)};
}

/* A kn_texel_position for each lane, in halves. */
typedef struct {
    word_lanes upper, lower;
} position_lanes;

LANE_FUNCTION position_lanes first_positions(kn_texel_position start, kn_texel_position step)
{
    position_lanes positions = {(word_lanes){0} + (uint32_t)(start >> 32),
                                (word_lanes){0} + (uint32_t)start};
    word_lanes lanes;
    memcpy(&lanes, (const uint32_t[]){0, 1, 2, 3, 4, 5, 6, 7}, sizeof lanes);
    /* The lower halves add up in two parts, so that their carries can be seen. */
    word_lanes low = (positions.lower & 0xFFFF) + lanes * (uint32_t)(step & 0xFFFF);
    word_lanes high =
        (positions.lower >> 16) + lanes * (uint32_t)(step >> 16 & 0xFFFF) + (low >> 16);
    positions.upper += lanes * (uint32_t)(step >> 32) + (high >> 16);
    positions.lower = high << 16 | (low & 0xFFFF);
    return positions;
}

LANE_FUNCTION void advance(position_lanes *positions, kn_texel_position distance)
{
    positions->lower += (uint32_t)distance;
    word_lanes minus_carry = (word_lanes)(positions->lower < (uint32_t)distance);
    positions->upper += (uint32_t)(distance >> 32) - minus_carry;
}

LANE_FUNCTION int_lanes clamp_to_texture(position_lanes positions, int side)
{
    const int_lanes zero = {0};
    return lesser(greater((int_lanes)positions.upper, zero), zero + ((side - 1) << 16));
}

/* Whether that many steps all fall short of the last texel, so that none needs clamping. */
LANE_FUNCTION bool stays_inside(kn_texel_position start, kn_texel_position step, int count,
                                int side)
{
    int64_t first = (int32_t)(start >> 32);
    int64_t last = first + (int64_t)(int32_t)(step >> 32) * count;
    int64_t limit = ((side - 1) << 16) - count; /* the lower halves carry at most once a step */
    return first >= 0 && first < limit && last >= 0 && last < limit;
}

/* Where a group of pixels samples the texture. */
typedef struct {
    uint32_t indices[LANES];
    level_lanes across, down; /* the linear filter's weights */
} sample_places;

LANE_FUNCTION void place_inside(const kn_image *texture, word_lanes u, word_lanes v,
                                sample_places *places)
{
    word_lanes indices = (v >> 16) * (uint32_t)texture->width + (u >> 16);
    memcpy(places->indices, &indices, sizeof indices);
    places->across = lower_halves(u) >> 8;
    places->down = lower_halves(v) >> 8;
}

/* The linear filter reads the last column as the second of a pair, with all of the weight. So it
 * does the last row. */
LANE_FUNCTION void place_clamped(const kn_image *texture, bool nearest, int_lanes u, int_lanes v,
                                 sample_places *places)
{
    const int_lanes zero = {0};
    int_lanes x = nearest ? u >> 16 : lesser(u >> 16, zero + (texture->width - 2));
    int_lanes y = nearest ? v >> 16 : lesser(v >> 16, zero + (texture->height - 2));
    int_lanes indices = y * texture->width + x;
    memcpy(places->indices, &indices, sizeof indices);
    places->across = lower_halves((word_lanes)((u >> 8) - (x << 8)));
    places->down = lower_halves((word_lanes)((v >> 8) - (y << 8)));
}

LANE_FUNCTION void find_places(const kn_image *texture, bool nearest, const kn_span *span,
                               sample_places *places)
{
    position_lanes u = first_positions(span->u, span->u_step);
    position_lanes v = first_positions(span->v, span->v_step);
    bool inside = stays_inside(span->u, span->u_step, span->length + LANES, texture->width) &&
                  stays_inside(span->v, span->v_step, span->length + LANES, texture->height);
    for (int done = 0; done < span->length; done += LANES, places++) {
        if (inside) {
            place_inside(texture, u.upper, v.upper, places);
        } else {
            place_clamped(texture, nearest, clamp_to_texture(u, texture->width),
                          clamp_to_texture(v, texture->height), places);
        }
        advance(&u, span->u_step * LANES);
        advance(&v, span->v_step * LANES);
    }
}

/* Both samplers return false if all that they read is transparent. */
LANE_FUNCTION bool sample_nearest(const kn_image *texture, const sample_places *places,
                                  color_lanes *color)
{
    word_lanes texels = {0};
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t texel;
        memcpy(&texel, texture->pixels + (size_t)places->indices[lane] * 4, sizeof texel);
        texels[lane] = texel;
    }
    *color = unpack(texels);
    return !is_zero(texels);
}

LANE_FUNCTION bool sample_linear(const kn_image *texture, const sample_places *places,
                                 color_lanes *color)
{
    word_lanes upper_left, upper_right, lower_left, lower_right;
    load_pairs(kn_image_at(texture, 0, 0), places->indices, &upper_left, &upper_right);
    load_pairs(kn_image_at(texture, 0, 1), places->indices, &lower_left, &lower_right);
    if (is_zero(upper_left | upper_right | lower_left | lower_right))
        return false;
    *color = mix_colors(mix_colors(unpack(upper_left), unpack(upper_right), places->across),
                        mix_colors(unpack(lower_left), unpack(lower_right), places->across),
                        places->down);
    return true;
}

LANE_FUNCTION color_lanes blend(color_lanes source, color_lanes under, bool additive)
{
    level_lanes cover = upper_halves((word_lanes)source.green_alpha);
    color_lanes kept = multiply_color(under, 255 - cover);
    color_lanes sum = {source.red_blue + kept.red_blue, source.green_alpha + kept.green_alpha};
    level_lanes alpha = upper_halves((word_lanes)sum.green_alpha);
    if (additive) {
        color_lanes light = multiply_color(source, cover);
        sum.red_blue = light.red_blue + under.red_blue;
        /* An alpha of at least 255 comes down to the right one below. */
        sum.green_alpha =
            (light.green_alpha + under.green_alpha) | (level_lanes)((word_lanes){0} + (255U << 16));
    }
    return (color_lanes){lesser_levels(sum.red_blue, alpha), lesser_levels(sum.green_alpha, alpha)};
}

LANE_FUNCTION void paint_group(const kn_image *texture, const kn_brush *brush,
                               const sample_places *places, uint8_t *pixels, size_t bytes)
{
    color_lanes source;
    if (!(brush->nearest ? sample_nearest(texture, places, &source)
                         : sample_linear(texture, places, &source)))
        return;
    uint32_t tint_word;
    memcpy(&tint_word, brush->tint, sizeof tint_word);
    if (tint_word != UINT32_MAX) {
        color_lanes tint = unpack((word_lanes){0} + tint_word);
        source = (color_lanes){multiply(source.red_blue, tint.red_blue),
                               multiply(source.green_alpha, tint.green_alpha)};
    }
    word_lanes words = {0};
    memcpy(&words, pixels, bytes);
    words = pack(blend(source, unpack(words), brush->additive));
    memcpy(pixels, &words, bytes);
}

enum { STRETCH = 256 };

/* Places are found for a stretch before any is read, so that the reads need not wait for them. The
 * arguments are copies, so that the compiler knows that writing pixels cannot change them. */
LANE_FUNCTION void paint_stretch(kn_image texture, kn_brush brush, kn_span span)
{
    sample_places places[STRETCH / LANES];
    find_places(&texture, brush.nearest, &span, places);
    const sample_places *next = places;
    for (; span.length >= LANES; span.length -= LANES, span.pixels += sizeof(word_lanes))
        paint_group(&texture, &brush, next++, span.pixels, sizeof(word_lanes));
    if (span.length > 0)
        paint_group(&texture, &brush, next, span.pixels, (size_t)span.length * 4);
}

/* The filter is a constant here, so that each gets loops of its own. */
LANE_FUNCTION void paint_stretches(kn_brush brush, bool nearest, kn_span span)
{
    brush.nearest = nearest;
    for (int left = span.length; left > 0; left -= STRETCH) {
        span.length = left < STRETCH ? left : STRETCH;
        paint_stretch(*brush.texture, brush, span);
        span.pixels += (size_t)span.length * 4;
        span.u += span.u_step * STRETCH;
        span.v += span.v_step * STRETCH;
    }
}

/* The lanes read texels two by two, and take red for a word's lowest byte. */
LANE_FUNCTION void paint_span(const kn_brush *brush, const kn_span *span)
{
    const kn_image *texture = brush->texture;
    if (texture->width < 2 || texture->height < 2 || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        kn_paint_span_scalar(brush, span);
    else if (brush->nearest)
        paint_stretches(*brush, true, *span);
    else
        paint_stretches(*brush, false, *span);
}

#endif
