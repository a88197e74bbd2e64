/* A node's values by number, for keyframes. The components of one value are neighbours. */
#ifndef KN_TIMELINE_PROPERTY_H
#define KN_TIMELINE_PROPERTY_H

#include "timeline/node.h"

typedef enum kn_property {
    KN_X,
    KN_Y,
    KN_SCALE_X,
    KN_SCALE_Y,
    KN_ROTATION,
    KN_SKEW_X,
    KN_SKEW_Y,
    KN_COLOR,
    KN_OPACITY = KN_COLOR + 3,
    KN_VISIBLE,
    KN_FLIP_X,
    KN_FLIP_Y,
    KN_FRAME, /* has an item instead of a number */

    /* For the nodes of a layered scene, in Godot's units. */
    KN_PIXELS_RIGHT,
    KN_PIXELS_DOWN,
    KN_RADIANS,
    KN_OFFSET_X,
    KN_OFFSET_Y,
    KN_CENTRED,
    KN_Z,
    KN_Z_IS_RELATIVE,
    KN_BEHIND_PARENT,
    KN_TINT,
    KN_OWN_TINT = KN_TINT + 4,
    KN_PROPERTY_COUNT = KN_OWN_TINT + 4
} kn_property;

/* A truth is true from a half up. */
void kn_node_set(kn_node *node, kn_property property, double value);

#endif
