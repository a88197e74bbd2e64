/* The running actions of one scene, and the order in which a tick steps them. An action may call
 * any of this, but for kn_manager_step and kn_manager_free, in the middle of its own step. */
#ifndef KN_TIMELINE_MANAGER_H
#define KN_TIMELINE_MANAGER_H

#include "timeline/run.h"

/* An outermost action, on its node's list. */
typedef struct kn_running {
    struct kn_running *older, *newer;
    const kn_action *action;
    kn_clock clock;
    double state[];
} kn_running;

enum { KN_STATE_SIZE_CLASSES = 48 };

/* Where a tick has got to. */
typedef struct kn_turn_of_node {
    kn_node *node;
    kn_running *stepping;
    bool dropped;      /* `stepping` has left the node's list */
    size_t next_index; /* of the action to step after it */
    bool shifted;      /* the list has lost an action, so only the index finds the next */
} kn_turn_of_node;

/* Zeroed but for `world`, it is empty and ready. */
typedef struct kn_manager {
    kn_world *world;
    kn_node *first, *last; /* the nodes that have actions, in the order in which they got them */
    kn_turn_of_node turn;
    kn_running *spare[KN_STATE_SIZE_CLASSES];
    kn_arena arena;
} kn_manager;

/* Begins the action at once. Its first step comes with the node's next turn, or this one. */
void kn_manager_run(kn_manager *manager, kn_node *node, const kn_action *action);

/* Both drop actions without finishing them. The first drops the oldest with that tag. */
void kn_manager_stop(kn_manager *manager, kn_node *node, int tag);
void kn_manager_stop_all(kn_manager *manager, kn_node *node);

void kn_manager_stop_everything(kn_manager *manager);

/* Does nothing to a node without actions. */
void kn_manager_set_paused(kn_node *node, bool paused);

void kn_manager_resume_everything(kn_manager *manager);

/* Gives each node that is not paused its turn. */
void kn_manager_step(kn_manager *manager, double seconds);

/* True if every action that is left is on a paused node. */
bool kn_manager_idle(const kn_manager *manager);

void kn_manager_free(kn_manager *manager);

#endif
