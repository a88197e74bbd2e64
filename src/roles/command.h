/* A command to a role. It names roles and states, so it suits whichever scene is on stage. */
#ifndef KN_ROLES_COMMAND_H
#define KN_ROLES_COMMAND_H

#include "roles/direction.h"
#include "timeline/actions/actions.h"

/* All but the last act at once. */
typedef enum __attribute__((packed)) kn_verb {
    KN_STOP,
    KN_CANCEL,
    KN_FORGET,
    KN_PAUSE,
    KN_RESUME,
    KN_RATE,
    KN_RESET,
    KN_PLAY, /* the state that `name` names */
} kn_verb;

/* Flags: what `pause` and `resume` apply to. */
enum { KN_PAUSE_STATE = 1, KN_PAUSE_ANIMATION = 2, KN_PAUSE_BOTH = 3 };

/* Its strings and its effect belong to the loaded scene. */
typedef struct kn_role_command {
    const char *role;
    const char *name; /* its `do` */
    union {
        const kn_animation *effect; /* instead of the state's; may be NULL */
        const char *subject;        /* the kind to cancel, or the target to forget */
        double rate;
    };
    kn_point position;
    kn_point to;
    double pace; /* seconds for the whole way, or with `by_speed` pixels a second */
    const char **targets;
    kn_point *target_positions;
    uint32_t target_count;
    uint32_t target_position_count;
    uint32_t loops;
    kn_verb verb;
    kn_direction direction;
    unsigned what : 2;
    bool has_position : 1;
    bool has_direction : 1;
    bool has_to : 1;
    bool by_speed : 1;
    bool has_can_stop : 1; /* otherwise the state says */
    bool can_stop : 1;
    bool queue : 1;
    bool ignore_state : 1;
    bool immediate : 1;
    bool live : 1; /* it was sent while the scene played */
} kn_role_command;

/* The name of each verb that acts at once, then NULL. */
const char *kn_verb_name(size_t verb);

/* KN_PLAY for any other name. */
kn_verb kn_verb_named(const char *name);

/* The bytes that its lists take up. */
size_t kn_role_command_list_bytes(const kn_role_command *command);

/* Points it at lists that kn_role_command_copy wrote, and that may have moved since. */
void kn_role_command_use_lists(kn_role_command *command, void *lists);

/* A copy whose lists are in `lists`, which has room for so many bytes. */
kn_role_command kn_role_command_copy(const kn_role_command *command, void *lists);

#endif
