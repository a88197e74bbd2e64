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

/* The lower 16 bits of each word in both of its halves. The upper 16 must be zero. */
LANE_FUNCTION level_lanes in_both_halves(word_lanes words)
{
    return (level_lanes)(words | words << 16);
}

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

LANE_FUNCTION level_lanes alpha_of(level_lanes green_alpha)
{
    return in_both_halves((word_lanes)green_alpha >> 16);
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
    position_lanes positions = {{0}, {0}};
    for (int lane = 0; lane < LANES; lane++, start += step) {
        positions.upper[lane] = (uint32_t)(start >> 32);
        positions.lower[lane] = (uint32_t)start;
    }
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

/* Where a group of pixels samples the texture. */
typedef struct {
    uint32_t indices[LANES];
    level_lanes across, down; /* the linear filter's weights */
} sample_places;

/* The linear filter reads the last column as the second of a pair, with all of the weight. So it
 * does the last row. */
LANE_FUNCTION void find_places(const kn_image *texture, bool nearest, int_lanes u, int_lanes v,
                               sample_places *places)
{
    const int_lanes zero = {0};
    int_lanes x = nearest ? u >> 16 : lesser(u >> 16, zero + (texture->width - 2));
    int_lanes y = nearest ? v >> 16 : lesser(v >> 16, zero + (texture->height - 2));
    int_lanes indices = y * texture->width + x;
    memcpy(places->indices, &indices, sizeof indices);
    if (!nearest) {
        places->across = in_both_halves((word_lanes)((u >> 8) - (x << 8)));
        places->down = in_both_halves((word_lanes)((v >> 8) - (y << 8)));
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
    level_lanes cover = alpha_of(source.green_alpha);
    color_lanes kept = multiply_color(under, 255 - cover);
    color_lanes sum = {source.red_blue + kept.red_blue, source.green_alpha + kept.green_alpha};
    level_lanes alpha = alpha_of(sum.green_alpha);
    if (additive) {
        color_lanes light = multiply_color(source, cover);
        sum.red_blue = light.red_blue + under.red_blue;
        /* An alpha of at least 255 comes down to the right one below. */
        sum.green_alpha =
            (light.green_alpha + under.green_alpha) | (level_lanes)((word_lanes){0} + (255U << 16));
    }
    return (color_lanes){lesser_levels(sum.red_blue, alpha), lesser_levels(sum.green_alpha, alpha)};
}

LANE_FUNCTION void blend_into(uint8_t *pixels, size_t bytes, color_lanes source, bool additive)
{
    word_lanes words = {0};
    memcpy(&words, pixels, bytes);
    words = pack(blend(source, unpack(words), additive));
    memcpy(pixels, &words, bytes);
}

LANE_FUNCTION void paint_group(const kn_image *texture, const kn_brush *brush, color_lanes tint,
                               const sample_places *places, uint8_t *pixels, int left)
{
    color_lanes texels;
    if (!(brush->nearest ? sample_nearest(texture, places, &texels)
                         : sample_linear(texture, places, &texels)))
        return;
    color_lanes source = {multiply(texels.red_blue, tint.red_blue),
                          multiply(texels.green_alpha, tint.green_alpha)};
    if (left >= LANES)
        blend_into(pixels, sizeof(word_lanes), source, brush->additive);
    else
        blend_into(pixels, (size_t)left * 4, source, brush->additive);
}

/* Places are found for a stretch before any is read, so that the reads need not wait for them. The
 * arguments are copies, so that the compiler knows that writing pixels cannot change them. */
LANE_FUNCTION void paint_groups(kn_image texture, kn_brush brush, kn_span span)
{
    enum { STRETCH = 256 };
    sample_places places[STRETCH / LANES];
    uint32_t tint_word;
    memcpy(&tint_word, brush.tint, sizeof tint_word);
    color_lanes tint = unpack((word_lanes){0} + tint_word);
    position_lanes u = first_positions(span.u, span.u_step);
    position_lanes v = first_positions(span.v, span.v_step);

    for (int start = 0; start < span.length; start += STRETCH) {
        int length = span.length - start < STRETCH ? span.length - start : STRETCH;
        sample_places *next = places;
        for (int done = 0; done < length; done += LANES) {
            find_places(&texture, brush.nearest, clamp_to_texture(u, texture.width),
                        clamp_to_texture(v, texture.height), next++);
            advance(&u, span.u_step * LANES);
            advance(&v, span.v_step * LANES);
        }
        next = places;
        for (int done = 0; done < length; done += LANES) {
            paint_group(&texture, &brush, tint, next++, span.pixels + (size_t)(start + done) * 4,
                        length - done);
        }
    }
}

/* The lanes read texels two by two, and take red for a word's lowest byte. */
LANE_FUNCTION void paint_span(const kn_brush *brush, const kn_span *span)
{
    const kn_image *texture = brush->texture;
    if (texture->width < 2 || texture->height < 2 || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        kn_paint_span_scalar(brush, span);
    else
        paint_groups(*texture, *brush, *span);
}

#endif
