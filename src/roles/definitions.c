#include "roles/definitions.h"

#include "base/vector.h"

#include <string.h>

static int compare_roles(const void *first, const void *second)
{
    const kn_role_plan *a = *(const kn_role_plan *const *)first;
    const kn_role_plan *b = *(const kn_role_plan *const *)second;
    return strcmp(a->name, b->name);
}

void kn_definitions_set_roles(kn_arena *arena, kn_role_definitions *definitions,
                              const kn_role_plan *roles, size_t count)
{
    definitions->roles = roles;
    definitions->role_count = count;
    definitions->by_name = KN_NEW_ARRAY(arena, const kn_role_plan *, count);
    for (size_t i = 0; i < count; i++)
        definitions->by_name[i] = &roles[i];
    kn_sort((void *)definitions->by_name, count, sizeof(const kn_role_plan *), compare_roles);
}

static int compare_name_with_role(const void *name, const void *role)
{
    return strcmp(name, (*(const kn_role_plan *const *)role)->name);
}

const kn_role_plan *kn_definitions_find(const kn_role_definitions *definitions, const char *name)
{
    if (!definitions)
        return NULL;
    const kn_role_plan *const *found = (const kn_role_plan *const *)bsearch(
        name, (const void *)definitions->by_name, definitions->role_count,
        sizeof(const kn_role_plan *), compare_name_with_role);
    return found ? *found : NULL;
}

bool kn_definitions_is_transparent_at(const kn_role_definitions *definitions, kn_point point)
{
    for (size_t i = 0; i < definitions->transparent_count; i++) {
        const kn_area *area = &definitions->transparent[i];
        if (point.x >= area->x && point.x <= area->x + area->width && point.y >= area->y &&
            point.y <= area->y + area->height)
            return true;
    }
    return false;
}

kn_state kn_state_named(const char *name)
{
    return (kn_state){.name = name, .next = KN_NOT_FOUND, .can_stop = true};
}

const char *kn_standard_state_name(size_t state)
{
    static const char *const names[KN_STANDARD_STATES] = {
        "none", "idle", "move", "attack", "beAttack", "dying", "dead", "collect", "active",
    };
    return state < KN_STANDARD_STATES ? names[state] : NULL;
}

size_t kn_role_plan_find_state(const kn_role_plan *plan, const char *name)
{
    for (size_t i = 0; i < plan->state_count; i++) {
        if (plan->states[i].name[0] == name[0] && strcmp(plan->states[i].name, name) == 0)
            return i;
    }
    return KN_NOT_FOUND;
}
