/* A frame's pixels as they are in its texture: turned upright, never blended or resampled. */
#ifndef KN_RENDER_COPY_H
#define KN_RENDER_COPY_H

#include "render/draw_list.h"

/* The picture that `unpack` writes for a frame: at its untrimmed size, or without the margins. */
void kn_draw_unpacked(const kn_frame *frame, bool trimmed, kn_draw_list *list);

/* Fills `target` with the copy over transparency. Its size is a multiple of the zoom, and the
 * frame lies inside `texture`. */
void kn_copy_frame(const kn_copy *copy, const kn_image *texture, kn_image *target);

/* Resizes `picture` and fills it with what kn_draw_unpacked describes. */
void kn_unpack_frame(const kn_frame *frame, bool trimmed, const kn_image *texture,
                     kn_image *picture);

/* The texel of the upright picture's pixel (column, row). */
uint8_t *kn_texel_of(const kn_frame *frame, const kn_image *texture, int column, int row);

#endif
