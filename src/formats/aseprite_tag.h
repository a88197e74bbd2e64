/* How Aseprite plays a tag, whether its own file or its export describes it. */
#ifndef KN_FORMATS_ASEPRITE_TAG_H
#define KN_FORMATS_ASEPRITE_TAG_H

#include "reader/animation_reader.h"

/* Numbered as in Aseprite's own file. */
typedef enum kn_aseprite_direction {
    KN_ASEPRITE_FORWARD,
    KN_ASEPRITE_REVERSE,
    KN_ASEPRITE_PINGPONG,
    KN_ASEPRITE_PINGPONG_REVERSE,
} kn_aseprite_direction;

/* The steps so far are a tag's frames in the file's order. Puts them in the order in which they
 * play, and returns the animation's loops. A `repeat` of 0 is for ever, and an unknown direction
 * is forward. */
int64_t kn_aseprite_order_steps(kn_reader *reader, kn_aseprite_direction direction, int64_t repeat);

#endif
