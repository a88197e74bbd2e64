/* From the names in a file to paths that stay inside the output folder. */
#ifndef KN_OUTPUT_FILE_NAMES_H
#define KN_OUTPUT_FILE_NAMES_H

#include "base/arena.h"

typedef struct kn_file_name {
    const char *name; /* set by the caller */
    const char *path; /* relative */
    bool changed;     /* by more than its suffix and its kind of slash */
} kn_file_name;

/* Keeps the name's folders. `changed` may be NULL. */
const char *kn_safe_path(kn_arena *arena, const char *name, bool *changed);

/* Gives each name a path of its own, even on a disk that ignores case. `suffix` replaces a
 * picture's suffix or else is added; it is "" for folders. A name that needs no change gets none.
 */
void kn_name_files(kn_arena *arena, kn_file_name *names, size_t count, const char *suffix);

#endif
