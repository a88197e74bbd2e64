/* Which frame names the source can reach. In doubt a name is reached, since a false alarm would
 * have someone delete a frame that the game needs. */
#ifndef KN_CHECK_CODE_REACH_H
#define KN_CHECK_CODE_REACH_H

#include "base/arena.h"
#include "base/map.h"
#include "base/vector.h"
#include "check/code/literals.h"
#include "platform/threads.h"

#include <stdatomic.h>

/* Zero it, set the lock and push the names, which it borrows. Then call kn_reach_begin. */
typedef struct kn_reach {
    kn_strings names;
    struct kn_reach_mark *marks; /* for each name */
    kn_lock lock;                /* for those below */
    kn_map globs;                /* that have been tried */
    kn_arena arena;
} kn_reach;

void kn_reach_begin(kn_reach *reach);
void kn_reach_free(kn_reach *reach);

/* As a name, the start or end of one, or a format string. Safe on any thread. */
void kn_reach_by_literal(kn_reach *reach, kn_literal literal);

bool kn_is_reached(const kn_reach *reach, const char *name);

#endif
