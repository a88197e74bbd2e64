/* Going through folders. */
#ifndef KN_LOAD_WALK_H
#define KN_LOAD_WALK_H

#include "base/diags.h"
#include "base/folder.h"

/* Only `visit` is required. */
typedef struct kn_walker {
    void (*visit)(void *context, const char *folder, const char *name);
    bool (*excludes)(void *context, const char *path); /* of files and folders */
    void *context;
    kn_strings *folders; /* gets each folder that is entered */
    kn_diags *diags;
} kn_walker;

/* Visits each file in and below the folder that kn_walk_skips lets through, in sorted order. Links
 * are followed, to each folder once. The folders' paths are kept in `arena`. */
void kn_walk_with(kn_arena *arena, const char *folder, const kn_walker *walker);

/* The same, appending the path of each file. `diags` may be NULL. */
void kn_walk(kn_arena *arena, const char *folder, kn_strings *paths, kn_diags *diags);

/* True for hidden entries, editors' backups, pictures, pipes and devices. */
bool kn_walk_skips(const kn_folder_entry *entry);

#endif
