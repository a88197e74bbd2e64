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

/* Weights in the form that `mix` takes: from numbers of 0 to 256, or from the top 8 bits of the
 * fractions of 16.16 positions. */
LANE_FUNCTION level_lanes weights_of(word_lanes fractions);
LANE_FUNCTION level_lanes weights_within(word_lanes positions);

/* (from (256 - weight) + to weight + 128) / 256. */
LANE_FUNCTION level_lanes mix(level_lanes from, level_lanes to, level_lanes weights);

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

/* A kn_texel_position for each lane, in halves. The lower half of a position, but not that of a
 * distance, has its top bit flipped, so that a signed comparison shows a carry. */
typedef struct {
    word_lanes upper, lower;
} position_lanes;

LANE_FUNCTION position_lanes in_every_lane(kn_texel_position distance)
{
    return (position_lanes){(word_lanes){0} + (uint32_t)(distance >> 32),
                            (word_lanes){0} + (uint32_t)distance};
}

LANE_FUNCTION position_lanes moved(position_lanes from, position_lanes distance)
{
    word_lanes lower = from.lower + distance.lower;
    word_lanes minus_carry = (word_lanes)((int_lanes)from.lower > (int_lanes)lower);
    return (position_lanes){from.upper + distance.upper - minus_carry, lower};
}

/* How one texture coordinate moves along a span. */
typedef struct {
    position_lanes to_lane, to_next_group;
    kn_texel_position step;
    int side;
} axis;

LANE_FUNCTION axis axis_of(kn_texel_position step, int side)
{
    axis made = {.to_next_group = in_every_lane(step * LANES), .step = step, .side = side};
    for (unsigned lane = 0; lane < LANES; lane++) {
        made.to_lane.upper[lane] = (uint32_t)(step * lane >> 32);
        made.to_lane.lower[lane] = (uint32_t)(step * lane);
    }
    return made;
}

LANE_FUNCTION position_lanes first_positions(const axis *along, kn_texel_position start)
{
    return moved(in_every_lane(start ^ UINT32_C(1) << 31), along->to_lane);
}

LANE_FUNCTION int_lanes clamp_to_texture(position_lanes positions, int side)
{
    const int_lanes zero = {0};
    return lesser(greater((int_lanes)positions.upper, zero), zero + ((side - 1) << 16));
}

/* Whether that many steps all fall short of the last texel, so that none needs clamping. */
LANE_FUNCTION bool stays_inside(const axis *along, kn_texel_position start, int count)
{
    int64_t first = (int32_t)(start >> 32);
    int64_t last = first + (int64_t)(int32_t)(along->step >> 32) * count;
    /* The lower halves carry at most once a step. */
    int64_t limit = ((along->side - 1) << 16) - count;
    return (first | last) >= 0 && first < limit && last < limit;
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
    places->across = weights_within(u);
    places->down = weights_within(v);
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
    places->across = weights_of((word_lanes)((u >> 8) - (x << 8)));
    places->down = weights_of((word_lanes)((v >> 8) - (y << 8)));
}

/* A brush, as the lanes use it. It is a copy, so that the compiler knows that writing pixels cannot
 * change it. */
typedef struct {
    color_lanes tint;
    axis u, v;
    kn_image texture;
    bool nearest, tinted, additive;
} brush_lanes;

LANE_FUNCTION void find_places(const brush_lanes *brush, const kn_span *span, const uint8_t *later,
                               sample_places *places)
{
    position_lanes u = first_positions(&brush->u, span->u);
    position_lanes v = first_positions(&brush->v, span->v);
    bool inside = stays_inside(&brush->u, span->u, span->length + LANES) &&
                  stays_inside(&brush->v, span->v, span->length + LANES);
    for (size_t done = 0; done < (size_t)span->length; done += LANES, places++) {
        __builtin_prefetch(later + done * 4);
        if (inside) {
            place_inside(&brush->texture, u.upper, v.upper, places);
        } else {
            place_clamped(&brush->texture, brush->nearest, clamp_to_texture(u, brush->u.side),
                          clamp_to_texture(v, brush->v.side), places);
        }
        u = moved(u, brush->u.to_next_group);
        v = moved(v, brush->v.to_next_group);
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

LANE_FUNCTION void paint_group(const brush_lanes *brush, const sample_places *places,
                               uint8_t *pixels, size_t bytes)
{
    color_lanes source;
    if (!(brush->nearest ? sample_nearest(&brush->texture, places, &source)
                         : sample_linear(&brush->texture, places, &source)))
        return;
    if (brush->tinted) {
        source = (color_lanes){multiply(source.red_blue, brush->tint.red_blue),
                               multiply(source.green_alpha, brush->tint.green_alpha)};
    }
    word_lanes words = {0};
    memcpy(&words, pixels, bytes);
    words = pack(blend(source, unpack(words), brush->additive));
    memcpy(pixels, &words, bytes);
}

enum { STRETCH = 256, SPANS_AHEAD = 2 };

/* Places are found for a stretch before any is read, so that the reads need not wait for them.
 * Meanwhile the pixels at `later` are fetched. */
LANE_FUNCTION void paint_stretch(const brush_lanes *brush, kn_span span, const uint8_t *later)
{
    sample_places places[STRETCH / LANES];
    find_places(brush, &span, later, places);
    const sample_places *next = places;
    for (; span.length >= LANES; span.length -= LANES, span.pixels += sizeof(word_lanes))
        paint_group(brush, next++, span.pixels, sizeof(word_lanes));
    if (span.length > 0)
        paint_group(brush, next, span.pixels, (size_t)span.length * 4);
}

/* The filter is a constant here, so that each gets loops of its own. */
LANE_FUNCTION void paint_with(const kn_brush *plain, bool nearest, const kn_span *spans,
                              size_t count)
{
    uint32_t tint;
    memcpy(&tint, plain->tint, sizeof tint);
    const brush_lanes brush = {
        .texture = *plain->texture,
        .u = axis_of(plain->u_step, plain->texture->width),
        .v = axis_of(plain->v_step, plain->texture->height),
        .tint = unpack((word_lanes){0} + tint),
        .nearest = nearest,
        .tinted = tint != UINT32_MAX,
        .additive = plain->additive,
    };
    for (size_t i = 0; i < count; i++) {
        kn_span span = spans[i];
        const uint8_t *later = spans[i + SPANS_AHEAD < count ? i + SPANS_AHEAD : i].pixels;
        for (int left = span.length; left > 0; left -= STRETCH) {
            span.length = left < STRETCH ? left : STRETCH;
            paint_stretch(&brush, span, later);
            span.pixels += (size_t)span.length * 4;
            later += (size_t)span.length * 4;
            span.u += brush.u.step * STRETCH;
            span.v += brush.v.step * STRETCH;
        }
    }
}

/* The lanes read texels two by two, and take red for a word's lowest byte. */
LANE_FUNCTION void paint_spans(const kn_brush *brush, const kn_span *spans, size_t count)
{
    const kn_image *texture = brush->texture;
    if (texture->width < 2 || texture->height < 2 || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        kn_paint_spans_scalar(brush, spans, count);
    else if (brush->nearest)
        paint_with(brush, true, spans, count);
    else
        paint_with(brush, false, spans, count);
}

#endif
