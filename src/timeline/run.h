/* An action under way on a node. Members are reached only through these functions, so their
 * recursion is as deep as the action, which KN_MAX_ACTION_DEPTH bounds. */
#ifndef KN_TIMELINE_RUN_H
#define KN_TIMELINE_RUN_H

#include "timeline/action.h"
#include "timeline/node.h"

typedef struct kn_world kn_world;

struct kn_run {
    const kn_action *action;
    void *state; /* the action's state_size bytes, which hold anything until it begins */
    kn_node *node;
    kn_world *world;
};

/* The time that a stepped action has had. Zeroed, it awaits its first step. */
typedef struct kn_clock {
    double elapsed;
} kn_clock;

void kn_run_begin(const kn_run *run);
void kn_run_seek(const kn_run *run, double t);
void kn_run_finish(const kn_run *run);

/* True for an instant, which must have fired, and for a repeat whose count is full. */
bool kn_run_is_spent(const kn_run *run);

/* Moves the clock on and the action with it. True once the action is done. */
bool kn_run_step(const kn_run *run, kn_clock *clock, double seconds);

/* `offset` is as for kn_action_include. */
static inline kn_run kn_run_member(const kn_run *run, const kn_action *member, size_t offset)
{
    char *state = (char *)run->state + run->action->type->state_size + offset;
    return (kn_run){member, state, run->node, run->world};
}

#endif
