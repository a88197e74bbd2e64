/* A scene's roles and its map, as loaded. Like the scene, it is immutable and lives in an arena. */
#ifndef KN_ROLES_DEFINITIONS_H
#define KN_ROLES_DEFINITIONS_H

#include "roles/command.h"

/* Every role has these states, with these numbers. Its own follow. */
enum {
    KN_STATE_NONE,
    KN_STATE_IDLE,
    KN_STATE_MOVE,
    KN_STATE_ATTACK,
    KN_STATE_BE_ATTACK,
    KN_STATE_DYING,
    KN_STATE_DEAD,
    KN_STATE_COLLECT,
    KN_STATE_ACTIVE,
    KN_STANDARD_STATES
};

/* What a lookup gives for an unknown name. */
#define KN_NOT_FOUND SIZE_MAX

/* What a state shows in one direction. */
typedef struct kn_state_view {
    const kn_animation *animation; /* NULL if it shows nothing new */
    bool mirrored;
} kn_state_view;

typedef struct kn_state {
    const char *name;
    const kn_state_view *views; /* one for each kn_direction, or NULL */
    const kn_animation *effect; /* may be NULL */
    size_t next;                /* or KN_NOT_FOUND */
    double speed;               /* for a command that gives neither speed nor duration, or 0 */
    bool described;             /* by the file */
    bool loop;
    bool can_stop;
} kn_state;

/* A command of the scene's file. */
typedef struct kn_timed_command {
    double at; /* seconds since the scene opened */
    kn_role_command command;
} kn_timed_command;

typedef struct kn_role_plan {
    const char *name;
    size_t node; /* its index in the scene, where it is a root */
    const kn_state *states;
    size_t state_count;
    const kn_timed_command *commands;
    size_t command_count;
    size_t direction_count; /* 1, 2, 4 or 8 */
    kn_direction direction;
    double rate;
} kn_role_plan;

/* From its bottom left corner. */
typedef struct kn_area {
    double x, y, width, height;
} kn_area;

typedef struct kn_role_definitions {
    const kn_role_plan *roles; /* in the order of their nodes */
    size_t role_count;
    const kn_role_plan **by_name;

    const kn_area *transparent;
    size_t transparent_count;
    uint8_t opacity; /* of a role that heads for one of those */
} kn_role_definitions;

/* Borrows the roles. Their names must be set, and all else before the scene is played. */
void kn_definitions_set_roles(kn_arena *arena, kn_role_definitions *definitions,
                              const kn_role_plan *roles, size_t count);

/* Accepts NULL definitions. NULL for an unknown name. */
const kn_role_plan *kn_definitions_find(const kn_role_definitions *definitions, const char *name);

/* An edge counts as inside. */
bool kn_definitions_is_transparent_at(const kn_role_definitions *definitions, kn_point point);

/* A state that its file does not describe. */
kn_state kn_state_named(const char *name);

/* Each in turn, then NULL. */
const char *kn_standard_state_name(size_t state);

/* Its number, or KN_NOT_FOUND. */
size_t kn_role_plan_find_state(const kn_role_plan *plan, const char *name);

static inline bool kn_state_counts_as_idle(size_t state)
{
    return state == KN_STATE_NONE || state == KN_STATE_IDLE;
}

#endif
