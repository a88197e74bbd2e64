/* The animations that attacks leave behind. Each plays once, in front of everything. */
#ifndef KN_ROLES_EFFECTS_H
#define KN_ROLES_EFFECTS_H

#include "roles/command.h"
#include "roles/flipbook.h"

typedef struct kn_effect {
    struct kn_effect *next;
    kn_node node;
    const kn_node *target; /* that it follows; may be NULL */
    kn_flipbook flipbook;
    bool begun; /* its first tick, on which no time passes, is over */
} kn_effect;

/* Zeroed but for `arena`, it is empty and ready. */
typedef struct kn_effects {
    kn_arena *arena;
    kn_effect *first, *last; /* from back to front */
    kn_effect *spare;
} kn_effects;

/* Sets memory aside for one more. */
void kn_effects_reserve(kn_effects *effects);

/* On the target or, with NULL, at the point. */
void kn_effects_add(kn_effects *effects, const kn_animation *animation, const kn_node *target,
                    kn_point point);

void kn_effects_step(kn_effects *effects, kn_world *world, double seconds);

#endif
