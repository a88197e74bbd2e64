/* A role of a running scene. Anyone may read it; only this folder writes to it. */
#ifndef KN_ROLES_ROLE_H
#define KN_ROLES_ROLE_H

#include "roles/definitions.h"
#include "roles/flipbook.h"
#include "roles/queue.h"

/* The one controller that is active. */
typedef struct kn_controller {
    size_t state;
    size_t since; /* the tick on which it was activated, and on which no time passes for it */
    kn_flipbook flipbook;

    /* What it needs of the running command on every tick, so that a tick stays in the cache. */
    bool armed;   /* an attack that has not struck yet */
    bool travels; /* it has `to` */
    kn_point from, to;
    double duration;
    double elapsed;
} kn_controller;

typedef struct kn_role {
    const kn_role_plan *plan;
    struct kn_role_system *role_system;
    kn_node *node; /* it has the position, and says whether the role has been removed */

    /* Numbers of the plan's states. */
    size_t state;
    size_t last_state;
    size_t last_busy_state; /* other than none and idle; none until there is one */

    kn_direction direction;
    double rate;
    unsigned paused; /* KN_PAUSE flags */

    kn_ticket *running; /* may be NULL */
    bool stopping;      /* it is to end with its pass */
    kn_queue queue;

    kn_controller controller;
    bool mirrored;
    bool faded; /* by the map */
    uint8_t own_opacity;
    kn_flipbook stride; /* where the last move left the walk cycle, */
    size_t stride_tick; /* and when */

    /* What the events have told so far. */
    size_t told_state;
    kn_point told_position;
} kn_role;

static inline const char *kn_role_state_name(const kn_role *role, size_t state)
{
    return role->plan->states[state].name;
}

/* The `do` of the running command, or NULL. */
static inline const char *kn_role_command_name(const kn_role *role)
{
    return role->running ? role->running->command.name : NULL;
}

/* How many commands that play this state are queued. */
size_t kn_role_count_queued(const kn_role *role, size_t state);

/* Reports the change, if it is one. */
void kn_role_set_state(kn_role *role, size_t state);

/* Reports a change of state that came between ticks. */
void kn_role_tell_state(kn_role *role);

/* Reports a change of position, whatever caused it. */
void kn_role_tell_position(kn_role *role);

/* Reports what became of a command. */
void kn_role_tell(const kn_role *role, kn_event_type type, const kn_role_command *command);

/* Between ticks: leads to none and returns true if the role is in that state, and otherwise does
 * nothing. A running command plays on. The next tick reports the change. */
bool kn_role_cancel_state(kn_role *role, size_t state);

#endif
