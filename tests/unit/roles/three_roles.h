/* A scene of three roles, a, b and c, with a feed and a director. At 60 fps a frame is six ticks:
 * attack has three, of which the second notifies, and the other states two. */
#ifndef TESTS_ROLES_THREE_ROLES_H
#define TESTS_ROLES_THREE_ROLES_H

#include "formats/scene/command_feed.h"

typedef struct three_roles {
    kn_assets *assets;
    kn_feed *feed;
    kn_director *director;
    kn_diags diags;
} three_roles;

extern three_roles players;

/* For a checked fixture. */
void roles_open(void);
void roles_close(void);

/* The scene loaded anew, with only the first so many roles. */
kn_assets *roles_load(size_t role_count);

/* A new director, before tick 0. */
void roles_restart(void);

void roles_tick(size_t count);
size_t roles_now(void);
kn_role *roles_role(const char *name);

/* Sends a line that must be sound. Single quotes stand for double ones. */
KN_PRINTF(1, 2) void roles_send(const char *format, ...);

#endif
