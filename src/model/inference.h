/* Animations from frame names: walk_1.png ... walk_12.png is `walk`. */
#ifndef KN_MODEL_INFERENCE_H
#define KN_MODEL_INFERENCE_H

#include "model/animation_cache.h"
#include "model/frame_cache.h"

/* Adds one animation for each series of numbered frames, in natural order, and one for each other
 * frame, under its whole name. Frames that are only numbers take `unnamed`. */
void kn_infer_animations(kn_arena *arena, const kn_frame_cache *frames, const char *unnamed,
                         double delay, kn_animation_cache *cache);

/* The name without its suffix, its last number and one separator before that; it may be empty.
 * NULL if there is no number. */
const char *kn_series_name(kn_arena *arena, const char *name);

/* The same, but a frame may say that only the last digits of its number count. */
const char *kn_series_of_frame(kn_arena *arena, const kn_frame *frame);

/* Where the digits of that number start and end. False if there is none. */
bool kn_find_frame_number(const char *name, size_t *start, size_t *end);

#endif
