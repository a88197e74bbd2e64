/* A scene of three roles, a, b and c, with a feed and a director. At 60 fps a frame is six ticks:
 * attack has three, of which the second notifies, and the other states two. */
#ifndef TESTS_ROLES_COMPANY_H
#define TESTS_ROLES_COMPANY_H

#include "load/scene/feed.h"

typedef struct company {
    kn_assets *assets;
    kn_feed *feed;
    kn_director *director;
    kn_diags diags;
} company;

extern company players;

/* For a checked fixture. */
void company_open(void);
void company_close(void);

/* The scene loaded anew, with only the first so many roles. */
kn_assets *company_load(size_t role_count);

/* A new director, before tick 0. */
void company_restart(void);

void company_tick(size_t count);
size_t company_now(void);
kn_role *company_role(const char *name);

/* Sends a line that must be sound. Single quotes stand for double ones. */
KN_PRINTF(1, 2) void company_send(const char *format, ...);

#endif
