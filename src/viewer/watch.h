/* Notices that files were saved. It asks for their times and sizes by path, which works on every
 * system and network disk, and also sees a file that is renamed into place or comes to exist. */
#ifndef KN_VIEWER_WATCH_H
#define KN_VIEWER_WATCH_H

#include "base/arena.h"
#include "base/map.h"
#include "base/vector.h"

typedef struct kn_watched {
    const char *path;
    uint64_t stamp;
} kn_watched;

/* Zeroed, it is empty and ready. */
typedef struct kn_watch {
    kn_arena arena;
    kn_map paths;
    KN_VECTOR(kn_watched) files;
    size_t next;
    int unsettled_looks; /* since a change that has not been told yet */
} kn_watch;

/* The file need not exist. Adding it again changes nothing. */
void kn_watch_add(kn_watch *watch, const char *path);

/* Call it at intervals. True once for a burst of changes: on the first look that finds no more, or
 * after a few looks if they never stop. */
bool kn_watch_look(kn_watch *watch);

/* Leaves it empty and ready again. */
void kn_watch_free(kn_watch *watch);

#endif
