/* From a running scene's nodes to a draw list. */
#ifndef KN_RENDER_STAGE_H
#define KN_RENDER_STAGE_H

#include "render/draw_list.h"
#include "timeline/director.h"

/* Resets the list to the stage's size times `scale` (rounded, and at least 1), its background and
 * its filter, and adds a sprite for each node that shows. Unless the scene is layered, it
 * allocates only to grow the list. */
void kn_stage_draw(const kn_director *director, double scale, kn_draw_list *list);

/* Where a node that is visible lies in the picture. */
typedef struct kn_placed_node {
    const kn_node *node;
    size_t index;
    kn_affine parent_to_picture; /* from the space of the node's x and y */
    kn_affine frame_to_picture;  /* as a sprite's transform; only if it has a frame */
} kn_placed_node;

/* Goes through them from back to front, for overlays and for clicks. */
void kn_stage_visit(const kn_director *director, double scale,
                    void (*visit)(void *context, const kn_placed_node *placed), void *context);

/* Applies `inner` first. */
kn_affine kn_affine_compose(const kn_affine *outer, const kn_affine *inner);

/* A node's scale, rotation and position. */
kn_affine kn_node_to_parent(const kn_node *node);

/* From the top left of its frame, y down, to the bottom left, y up, with its flips. */
kn_affine kn_frame_to_node(const kn_node *node);

#endif
