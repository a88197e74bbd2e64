/* All that is needed to paint one picture. A list refers only to immutable frames, so any thread
 * may paint it while the timeline moves on. */
#ifndef KN_RENDER_DRAW_LIST_H
#define KN_RENDER_DRAW_LIST_H

#include "model/frame.h"

/* (x, y) goes to (xx x + xy y + x0, yx x + yy y + y0). */
typedef struct kn_affine {
    double xx, xy, x0;
    double yx, yy, y0;
} kn_affine;

typedef struct kn_sprite {
    const kn_frame *frame;
    kn_affine transform; /* from the untrimmed frame to the picture; both from the top left */
    uint8_t color[3];
    uint8_t opacity;
    bool additive;
    float glow[4]; /* how far the factors for R, G, B and A exceed 1 */
} kn_sprite;

/* One frame's pixels as they are, each repeated `zoom` times both ways. Before the zoom, the top
 * left of the untrimmed frame is at (x, y). */
typedef struct kn_copy {
    const kn_frame *frame;
    int x, y, zoom;
    int nudge_x, nudge_y; /* a move after the zoom, of less than the picture's size */
} kn_copy;

/* Zeroed, it is empty and ready. It holds either a copy over transparency, or sprites. */
typedef struct kn_draw_list {
    int width, height;
    kn_copy copy;
    uint8_t background[4];        /* straight RGBA */
    bool nearest;                 /* the filter; otherwise linear */
    KN_VECTOR(kn_sprite) sprites; /* from back to front */
} kn_draw_list;

/* An empty, transparent picture of that size. Keeps the list's memory. */
void kn_draw_list_reset(kn_draw_list *list, int width, int height);

/* True if both paint the same picture. */
bool kn_draw_list_equal(const kn_draw_list *a, const kn_draw_list *b);

/* Reuses the memory of `copy`. */
void kn_draw_list_copy(kn_draw_list *copy, const kn_draw_list *list);

void kn_draw_list_free(kn_draw_list *list);

#endif
