/* The roles of a running scene, and their part in its ticks. */
#ifndef KN_ROLES_ROLE_SYSTEM_H
#define KN_ROLES_ROLE_SYSTEM_H

#include "roles/effects.h"
#include "roles/role.h"
#include "roles/script.h"
#include "timeline/director.h"

typedef struct kn_cue {
    size_t tick;
    size_t order; /* among the cues of one tick */
    const kn_role_command *command;
} kn_cue;

typedef struct kn_cues {
    const kn_cue *items;
    size_t count;
} kn_cues;

typedef struct kn_role_system {
    kn_role *roles; /* in the order of their nodes, removed ones included */
    size_t role_count;
    kn_effects effects;

    kn_world *world;
    const kn_scene *scene;
    size_t tick;  /* of this scene, which stands still while it is covered */
    kn_cues cues; /* the commands of its file that are still to come */
    kn_ticket_pool tickets;
    bool has_news; /* a state has changed since the last tick */
} kn_role_system;

/* Makes the scene play the roles, which must live as long. */
void kn_scene_set_roles(kn_scene *scene, const kn_role_definitions *definitions);

/* Whether it has any, or a scene that it can lead to has. */
static inline bool kn_scene_has_roles(const kn_scene *scene)
{
    while (scene && !scene->definitions)
        scene = scene->next_in_job;
    return scene != NULL;
}

/* That of the scene on stage, or NULL if it has no roles. Valid until the next tick. */
kn_role_system *kn_director_roles(const kn_director *director);

/* Accepts a NULL system. NULL for an unknown name. */
kn_role *kn_role_system_find(const kn_role_system *role_system, const char *name);

#endif
