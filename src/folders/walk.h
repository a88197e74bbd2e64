/* Going through folders. */
#ifndef KN_FOLDERS_WALK_H
#define KN_FOLDERS_WALK_H

#include "base/diags.h"
#include "folders/folder_index.h"

/* Any member may be NULL. */
typedef struct kn_walker {
    void (*visit)(void *context, const char *folder, const kn_folder_entry *entry);
    bool (*excludes)(void *context, const char *path); /* of files and folders */
    void *context;
    kn_strings *folders; /* gets each folder that is entered */
    kn_diags *diags;
} kn_walker;

/* Visits each file in and below the folder that kn_walk_skips lets through, in sorted order. Links
 * are followed, to each folder once. The folders' paths are kept in `arena`. */
void kn_walk(kn_folder_index *index, kn_arena *arena, const char *folder, const kn_walker *walker);

/* True for hidden entries, editors' backups, pictures, pipes and devices. */
bool kn_walk_skips(const kn_folder_entry *entry);

#endif
