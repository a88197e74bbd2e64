/* Animations from frame names: walk_1.png ... walk_12.png is `walk`. */
#ifndef KN_ASSETS_INFERENCE_H
#define KN_ASSETS_INFERENCE_H

#include "assets/animation_cache.h"

/* Adds one animation for each series of numbered frames, in natural order, and one for each frame
 * without a number. Frames that are only numbers take `unnamed`. */
void kn_infer_animations(kn_arena *arena, const kn_frame *const *frames, size_t count,
                         const char *unnamed, kn_animation_cache *cache);

/* The name without its suffix, its last number and one separator before that; it may be empty.
 * NULL if there is no number. */
const char *kn_series_name(kn_arena *arena, const char *frame_name);

#endif
