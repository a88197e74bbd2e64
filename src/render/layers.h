/* A layered scene, as Godot draws it: children hang from their parent's origin, tints multiply
 * without a ceiling, and z orders the whole scene. */
#ifndef KN_RENDER_LAYERS_H
#define KN_RENDER_LAYERS_H

#include "render/stage.h"

typedef struct kn_layer {
    kn_placed_node placed;
    double tint[4];
    int z;
    size_t order; /* among those of one z */
} kn_layer;

typedef KN_VECTOR(kn_layer) kn_layers;

/* Replaces `layers` with the visible nodes, from back to front. */
void kn_list_layers(const kn_director *director, const kn_affine *to_picture, kn_layers *layers);

void kn_draw_layer(const kn_layer *layer, kn_draw_list *list);

/* Plays the scene for that long, and gives its stage the whole pixels that hold every tick. */
void kn_fit_stage(kn_scene *scene, double seconds, double fps);

#endif
