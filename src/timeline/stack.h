/* The scene stack. Edits count at once, but the scene on stage stays until kn_stack_settle. */
#ifndef KN_TIMELINE_STACK_H
#define KN_TIMELINE_STACK_H

#include "base/limits.h"
#include "timeline/manager.h"
#include "timeline/scene.h"

/* A scene that has taken the stage, with its own nodes and running actions. */
typedef struct kn_live_scene {
    const kn_scene *scene;
    kn_node *nodes; /* in the manager's arena */
    kn_manager manager;
    void *extension_state;
} kn_live_scene;

typedef struct kn_stack_slot {
    const kn_scene *scene;
    kn_live_scene *live; /* NULL until it first takes the stage */
    uint64_t version;    /* changes whenever the slot is filled or its scene is covered */
} kn_stack_slot;

typedef struct kn_stack {
    kn_stack_slot slots[KN_MAX_SCENE_STACK];
    size_t depth; /* at least 1: the last pop only ends the run */
    kn_live_scene *on_stage;
    bool ended;
    bool fresh; /* the scene on stage has just opened */

    /* About the edits since it last settled. */
    bool edited;
    bool discards_actions;
    bool stage_left_stack;
    kn_place edit_place;

    size_t covered_bytes;
    uint64_t versions;
} kn_stack;

/* Puts the first scene on the stage of a zeroed world. */
void kn_stack_open(kn_world *world, const kn_scene *scene);

/* `place` is that of the action that asks. */
void kn_stack_push(kn_world *world, const kn_scene *scene, kn_place place);
void kn_stack_replace(kn_world *world, const kn_scene *scene, kn_place place);
void kn_stack_pop(kn_world *world, kn_place place);

/* Ends a tick: the top scene takes the stage. */
void kn_stack_settle(kn_world *world);

/* The memory that all its scenes hold. */
size_t kn_stack_bytes(const kn_stack *stack);

void kn_stack_free(kn_stack *stack);

#endif
