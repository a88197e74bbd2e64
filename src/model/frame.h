/* A sprite frame: one picture in a texture. Immutable once its file is loaded. */
#ifndef KN_MODEL_FRAME_H
#define KN_MODEL_FRAME_H

#include "model/texture.h"

/* How the picture lies in the texture, in quarter turns clockwise. */
typedef enum kn_turn { KN_UPRIGHT, KN_CLOCKWISE, KN_UPSIDE_DOWN, KN_ANTICLOCKWISE } kn_turn;

/* A width x height picture at (x, y) in the texture belongs at (left, top) in its untrimmed
 * source. All run from the top left, y down. The size is the upright one, so a quarter turn takes
 * up height x width in the texture. The picture may stick out of its source. */
typedef struct kn_geometry {
    double x, y, width, height;
    double left, top, source_width, source_height;
} kn_geometry;

/* The same in whole pixels, for copying without resampling. */
typedef struct kn_cut {
    int x, y, width, height;
    int left, top, source_width, source_height;
} kn_cut;

/* (x, y) is in pixels from the top left of the untrimmed frame, (u, v) from that of the texture. */
typedef struct kn_vertex {
    double x, y, u, v;
} kn_vertex;

typedef struct kn_mesh {
    const kn_vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices; /* three for each triangle, all below vertex_count */
    size_t triangle_count;
} kn_mesh;

/* In pixels from the edges of the untrimmed frame. */
typedef struct kn_insets {
    double left, top, right, bottom;
} kn_insets;

/* A game stretches such a frame only within its borders. kineo just hands them on to new sheets. */
typedef struct kn_nine_slice {
    kn_insets borders;
    bool has_padding;
    kn_insets padding; /* round the content, in libGDX; -1 leaves a side to its border */
} kn_nine_slice;

typedef struct kineo_frame {
    const char *name;
    const char *const *aliases;
    size_t alias_count;

    const kn_texture *texture;
    kn_geometry exact; /* for drawing */
    kn_cut whole;      /* for copying */
    kn_turn turn;
    bool flip_x, flip_y; /* the upright picture is mirrored; `left` and `top` allow for that */
    const kn_mesh *mesh; /* NULL but for a polygon frame, which shows only its triangles */
    const kn_nine_slice *nine_slice; /* may be NULL */

    bool has_anchor;
    double anchor_x, anchor_y; /* fractions of the untrimmed size, y up */
    bool lines_up_on_corner; /* without an anchor, an animation goes by its top left, not its middle
                              */
    uint8_t counter_digits;  /* if set, only so many digits of its name's number count frames */

    double overhang; /* how far it lies outside its untrimmed size, where its format forbids that */
    bool broken;     /* its numbers make no sense or leave the texture; the loader has said so */
    kn_place place;
} kn_frame;

/* Its name at 0, and then its aliases up to and including `alias_count`. */
static inline const char *kn_frame_name_at(const kn_frame *frame, size_t index)
{
    return index ? frame->aliases[index - 1] : frame->name;
}

static inline bool kn_frame_lies_sideways(const kn_frame *frame)
{
    return frame->turn == KN_CLOCKWISE || frame->turn == KN_ANTICLOCKWISE;
}

/* The whole pixels that it takes up in its texture. */
static inline int kn_frame_packed_width(const kn_frame *frame)
{
    return kn_frame_lies_sideways(frame) ? frame->whole.height : frame->whole.width;
}

static inline int kn_frame_packed_height(const kn_frame *frame)
{
    return kn_frame_lies_sideways(frame) ? frame->whole.width : frame->whole.height;
}

static inline bool kn_frame_has_pixels(const kn_frame *frame)
{
    return !frame->broken && frame->texture->readable;
}

#endif
