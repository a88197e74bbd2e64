/* A scene as loaded: a stage, a tree of nodes and their actions. It is immutable and lives in an
 * arena, so any number of directors may play it at once. */
#ifndef KN_TIMELINE_SCENE_H
#define KN_TIMELINE_SCENE_H

#include "timeline/extension.h"
#include "timeline/node.h"

typedef struct kn_action kn_action;

typedef struct kn_stage {
    int width, height;
    double fps;
    double speed;          /* the scene's seconds in each second of the run; no file sets it */
    uint8_t background[4]; /* straight RGBA */
    bool nearest;          /* the filter; otherwise linear */
    bool has_duration;
    double duration; /* seconds */
} kn_stage;

/* Siblings as indices of their scene's nodes, from back to front. */
typedef struct kn_siblings {
    const size_t *indices;
    size_t count;
} kn_siblings;

typedef struct kn_node_plan {
    kn_node start;
    const kn_action *const *actions;
    size_t action_count;
    size_t descendant_count; /* they follow it in the listing, at most KN_MAX_NODE_DEPTH deep */
    kn_siblings children;
    int z;
    bool additive;
    bool cascade;
} kn_node_plan;

typedef struct kineo_scene {
    kn_stage stage;
    const kn_node_plan *nodes; /* in listing order: parents first, depth first */
    size_t node_count;
    kn_siblings roots;
    const kn_frame *backdrop;  /* drawn from the origin, behind everything; may be NULL */
    bool is_layered;           /* see render/layers.h */
    double origin_x, origin_y; /* of a layered scene, from the stage's bottom left */
    kn_place place;
    const struct kineo_scene *next_in_job; /* from the first, a chain of all that it can lead to */

    /* For roles/, and NULL without roles. */
    const kn_extension *extension;
    const struct kn_role_definitions *definitions;
    const struct kn_script *script; /* the first scene's holds for the whole run */
} kn_scene;

/* 480 x 320, 60 fps, transparent, filtered linearly. */
kn_stage kn_default_stage(void);

/* Gives the scene a copy of the nodes, and works out `roots` and each node's `children`. */
void kn_scene_set_nodes(kn_arena *arena, kn_scene *scene, const kn_node_plan *nodes, size_t count);

/* seconds x fps, rounded up unless it is whole but for rounding. At most SIZE_MAX. */
size_t kn_ticks_in(double seconds, double fps);

/* The first tick at or after a time that a file gives. */
static inline size_t kn_stage_tick_at(const kn_stage *stage, double seconds)
{
    return kn_ticks_in(seconds / stage->speed, stage->fps);
}

#endif
