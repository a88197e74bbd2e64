/* A span is a run of pixels in one row. Painting it samples the texture, tints and blends. */
#ifndef KN_RENDER_RASTER_SPAN_H
#define KN_RENDER_RASTER_SPAN_H

#include "image/image.h"
#include "model/frame.h"
#include "platform/compiler.h"

/* A texture coordinate in texels. Its upper half is the signed 16.16 number that is sampled; the
 * lower half keeps the longest span from drifting. It is unsigned so that it may wrap. */
typedef uint64_t kn_texel_position;

enum { KN_TEXEL_FRACTION_BITS = 48 };

/* What stays the same for a whole polygon. */
typedef struct kn_brush {
    const kn_image *texture; /* from 1 to KN_MAX_PICTURE_SIDE a side */
    uint8_t tint[4];         /* premultiplied */
    bool nearest;
    bool additive;
    kn_texel_position u_step, v_step; /* from a pixel to the next; kn_fill_polygon sets them */
} kn_brush;

/* The whole part of (u, v) names a texel; the linear filter mixes in the next ones by the top
 * 8 bits of the fraction. Any value is safe, for it is clamped to the texture. */
typedef struct kn_span {
    uint8_t *pixels; /* valid premultiplied: no colour exceeds its alpha */
    int length;
    kn_texel_position u, v;
} kn_span;

/* Every painter gives the same bytes, so that no picture depends on the processor. */
typedef void kn_span_painter(const kn_brush *brush, const kn_span *spans, size_t count);

kn_span_painter kn_paint_spans_scalar, kn_paint_spans_portable;

/* NULL if this processor cannot run it. */
kn_span_painter *kn_avx2_span_painter(void);
kn_span_painter *kn_avx512_span_painter(void);

static inline kn_span_painter *kn_fastest_span_painter(void)
{
    kn_span_painter *fastest = kn_avx512_span_painter();
    fastest = fastest ? fastest : kn_avx2_span_painter();
    return fastest ? fastest : kn_paint_spans_portable;
}

/* x y / 255, rounded to the nearest. */
static inline uint8_t kn_multiply_levels(unsigned x, unsigned y)
{
    return (uint8_t)(((x * y + 128) * 257) >> 16);
}

/* Here (x, y) is in the picture. There are three or four corners, in either winding, and the first
 * three fix the texture's place. A polygon with no area or with absurd numbers draws nothing. */
void kn_fill_polygon(kn_image *target, const kn_brush *brush, const kn_vertex *corners, int count);

#endif
