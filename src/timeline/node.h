/* A node of a running scene: all that actions can change. The rest is in its plan. */
#ifndef KN_TIMELINE_NODE_H
#define KN_TIMELINE_NODE_H

#include "model/animation.h"

/* A node's entry in the action manager's list. Only manager.c writes to it. */
typedef struct kn_node_actions {
    struct kn_running *first, *last;
    struct kn_node *earlier, *later;
    size_t count;
    bool listed;
    bool paused;
} kn_node_actions;

/* What only the nodes of a layered scene use. */
typedef struct kn_layering {
    float offset[2];            /* of the frame, y down */
    float tint[4], own_tint[4]; /* RGBA factors, of which the first is handed down */
    int16_t z;
    bool centred, z_is_relative, behind_parent;
    bool detached; /* it takes nothing from its parent */
} kn_layering;

typedef struct kn_node {
    const char *name;
    double x, y; /* in the parent's space, y up */
    double scale_x, scale_y;
    double rotation;       /* degrees, clockwise */
    double skew_x, skew_y; /* degrees */
    double anchor_x, anchor_y;
    uint8_t opacity;
    uint8_t color[3];
    bool visible;
    bool flip_x, flip_y;
    bool removed;
    const kn_frame *frame; /* NULL for a group, and during a blank step */
    const kn_step *step;   /* the animation's step that set the frame, or NULL */
    kn_node_actions actions;
    kn_layering layering;
} kn_node;

/* A node with every default: at the origin, opaque, visible and without a frame. */
kn_node kn_node_named(const char *name);

/* Also takes over the frame's anchor, if it has one. `frame` and `step` may be NULL. */
void kn_node_show(kn_node *node, const kn_frame *frame, const kn_step *step);

static inline size_t kn_node_action_count(const kn_node *node)
{
    return node->actions.count;
}

#endif
