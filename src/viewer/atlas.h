/* The view of a whole texture and the frames in it. */
#ifndef KN_VIEWER_ATLAS_H
#define KN_VIEWER_ATLAS_H

#include "viewer/viewer.h"

/* NULL if the file has none. */
const kn_texture *kn_atlas_texture(const kn_viewer *viewer);

/* What a frame takes up in its texture. */
kn_box kn_atlas_box(const kn_frame *frame);

/* The smallest frame under the pointer, or NULL. */
const kn_frame *kn_atlas_pointed(const kn_viewer *viewer);

/* Turns to the texture of the frame that shows. */
void kn_atlas_follow(kn_viewer *viewer);

/* Pauses on that frame in an animation that has it, the current one if it can. */
void kn_atlas_pick(kn_viewer *viewer, const kn_frame *frame);

#endif
