/* An action's description, which is immutable and shared, and what a kind of action provides.
 * actions/actions.h makes them; run.h plays them. */
#ifndef KN_TIMELINE_ACTION_H
#define KN_TIMELINE_ACTION_H

#include "base/source.h"

typedef struct kn_action kn_action;
typedef struct kn_run kn_run;

/* Any of the functions may be NULL. */
typedef struct kn_action_type {
    size_t state_size; /* a multiple of 8 if the states of members follow */
    void (*begin)(const kn_run *run);

    /* t is not clamped: back and elastic curves overshoot on purpose. */
    void (*seek)(const kn_run *run, double t);

    /* A second finish must do nothing. */
    void (*finish)(const kn_run *run);

    /* For an action that ends by its count, not by the clock. */
    bool (*is_full)(const kn_run *run);

    /* Instead of seek, for an action with a clock of its own. True once it is done. */
    bool (*step)(const kn_run *run, double seconds);

    /* Without it, the action is its own reverse. */
    kn_action *(*reverse)(kn_arena *arena, const kn_action *action);
} kn_action_type;

/* Its maker may set `place` and the tag before anything else refers to it. */
struct kn_action {
    const kn_action_type *type;
    const void *description; /* the type's own */
    double duration; /* seconds: 0 for an instant; only a guide for one with its own clock */

    /* These take in its members, at any depth. */
    size_t state_size;
    size_t size;                   /* in actions */
    const kn_action *irreversible; /* the first that has no reverse, or NULL */
    unsigned depth;
    bool endless;
    bool steers; /* it may stop, pause or resume actions, or change the scene or the time scale */

    bool has_tag;
    int tag;
    kn_place place;
};

static inline bool kn_action_is_instant(const kn_action *action)
{
    return action->duration == 0;
}

/* True for speed and repeatForever, which cannot be sought, and so cannot be members. */
static inline bool kn_action_has_own_clock(const kn_action *action)
{
    return action->type->step != NULL;
}

/* Both copy `size` bytes of description. An interval lasts at least KN_EPSILON. */
kn_action *kn_instant_create(kn_arena *arena, const kn_action_type *type, const void *description,
                             size_t size);
kn_action *kn_interval_create(kn_arena *arena, const kn_action_type *type, double duration,
                              const void *description, size_t size);

/* Accounts for a member whose state lies `offset` bytes after the action's own. */
void kn_action_include(kn_action *action, const kn_action *member, size_t offset);

/* What the engine's reverse() gives: another action, without the tag, in which time still runs
 * forwards. `irreversible` must be NULL. */
kn_action *kn_action_reversed(kn_arena *arena, const kn_action *action);

#endif
