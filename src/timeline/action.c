#include "timeline/action.h"

#include "timeline/precision.h"

#include <assert.h>

/* Nested repeats multiply their durations, which must not overflow. */
static const double longest_duration = 1e100;

kn_action *kn_instant_create(kn_arena *arena, const kn_action_type *type, const void *description,
                             size_t size)
{
    kn_action *action = KN_NEW(arena, kn_action);
    *action = (kn_action){
        .type = type,
        .description = size ? kn_arena_copy(arena, description, 1, size) : NULL,
        .state_size = type->state_size,
        .size = 1,
        .depth = 1,
    };
    return action;
}

kn_action *kn_interval_create(kn_arena *arena, const kn_action_type *type, double duration,
                              const void *description, size_t size)
{
    kn_action *action = kn_instant_create(arena, type, description, size);
    action->duration = fmin(fmax(duration, KN_EPSILON), longest_duration);
    return action;
}

void kn_action_include(kn_action *action, const kn_action *member, size_t offset)
{
    size_t state_end = action->type->state_size + offset + member->state_size;
    action->state_size = KN_MAX(action->state_size, state_end);
    action->size += member->size;
    action->depth = KN_MAX(action->depth, member->depth + 1);
    action->endless |= member->endless;
    action->steers |= member->steers;
    if (!action->irreversible)
        action->irreversible = member->irreversible;
}

kn_action *kn_action_reversed(kn_arena *arena, const kn_action *action)
{
    assert(!action->irreversible);
    kn_action *reversed = action->type->reverse ? action->type->reverse(arena, action)
                                                : kn_arena_copy(arena, action, 1, sizeof *action);
    reversed->place = action->place;
    reversed->has_tag = false;
    return reversed;
}
