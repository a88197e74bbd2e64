/* One run of a scene, and of the scenes that it leads to. Use it from one thread at a time. */
#ifndef KN_TIMELINE_DIRECTOR_H
#define KN_TIMELINE_DIRECTOR_H

#include "base/diags.h"
#include "timeline/event.h"
#include "timeline/scene.h"

typedef struct kn_director kn_director;

/* The scene must outlive the director. Its nodes are as loaded until the first tick. */
kn_director *kn_director_create(const kn_scene *scene);

/* Accepts NULL. */
void kn_director_destroy(kn_director *director);

/* Runs one tick. The first is tick 0, on which no time has passed. False if a limit was met:
 * `diags` then says which, and every later call fails without a word. Does nothing once the run has
 * ended. */
bool kn_director_tick(kn_director *director, kn_diags *diags);

/* The number of ticks that it has run. */
size_t kn_director_next_tick(const kn_director *director);

/* True after the tick of `end`, or of the pop of the last scene. */
bool kn_director_ended(const kn_director *director);

/* True if the run has ended, or if no action is left but on paused nodes and no role has anything
 * to do. Later ticks then change nothing but the frames of roles at rest. */
bool kn_director_idle(const kn_director *director);

/* The first scene's, which holds for the whole run. */
const kn_stage *kn_director_stage(const kn_director *director);

/* The scene that is on stage. */
const kn_scene *kn_director_scene(const kn_director *director);

/* Its nodes in listing order, removed ones included. Valid until the next tick. */
const kn_node *kn_director_nodes(const kn_director *director, size_t *count);

/* The last tick's events in order. Valid until the next tick. */
const kn_event *kn_director_events(const kn_director *director, size_t *count);

/* For the timeline and its extensions: see world.h. */
const struct kn_world *kn_director_world(const kn_director *director);

#endif
