/* All that an action can reach beyond its node, and the limits that keep a tick short. */
#ifndef KN_TIMELINE_WORLD_H
#define KN_TIMELINE_WORLD_H

#include "timeline/event.h"
#include "timeline/precision.h"
#include "timeline/stack.h"

typedef enum kn_overrun {
    KN_OVERRUN_NONE,
    KN_OVERRUN_WORK,
    KN_OVERRUN_STARTS,
    KN_OVERRUN_EVENTS,
    KN_OVERRUN_NODE_ACTIONS,
    KN_OVERRUN_MEMORY,
    KN_OVERRUN_STACK,
} kn_overrun;

struct kn_world {
    const kn_scene *first_scene;
    size_t tick;       /* the one under way, or else the next */
    double time_scale; /* a change counts from the next tick */
    kn_stack stack;
    KN_VECTOR(kn_event) events; /* of this tick */
    size_t work;                /* of this tick */
    size_t starts;              /* of actions; each tick takes its allowance off */
    kn_overrun overrun;         /* once set, no action moves again */
    kn_place overrun_place;
};

/* The seconds that the next tick stands for. */
static inline double kn_world_interval(const kn_world *world)
{
    const kn_stage *stage = &world->first_scene->stage;
    return kn_bounded(world->time_scale / (stage->fps / stage->speed));
}

/* Only the first overrun is kept. */
void kn_world_overrun(kn_world *world, kn_overrun overrun, kn_place place);
void kn_world_report_overrun(const kn_world *world, kn_diags *diags);

void kn_world_check_memory(kn_world *world, kn_place place);
void kn_world_add_event(kn_world *world, kn_event event, kn_place place);

/* If the last event is a rejection just like the one before it, counts it among that one's. */
void kn_world_fold_rejection(kn_world *world);

/* That of the outermost action that is being stepped, or else of the scene. */
kn_place kn_world_place(const kn_world *world);

/* Counts work against the tick's limit. False once any limit has been met. */
static inline bool kn_world_spend(kn_world *world, size_t work)
{
    world->work += work;
    if (world->work > KN_MAX_TICK_WORK)
        kn_world_overrun(world, KN_OVERRUN_WORK, kn_world_place(world));
    return !world->overrun;
}

/* That of the extension of the scene on stage. */
kn_prospect kn_world_prospect(const kn_world *world);

static inline kn_manager *kn_world_manager(const kn_world *world)
{
    return &world->stack.on_stage->manager;
}

#endif
