/* Going through folders, and telling cheaply which files in them are worth parsing. */
#ifndef KN_LOAD_WALK_H
#define KN_LOAD_WALK_H

#include "base/diags.h"
#include "base/folder.h"

/* Appends the path of each file in and below the folder that kn_walk_skips lets through, in sorted
 * order. Links are followed, to each folder once. `diags` may be NULL. */
void kn_walk(kn_arena *arena, const char *folder, kn_strings *paths, kn_diags *diags);

/* True for hidden entries, editors' backups, pictures, pipes and devices. */
bool kn_walk_skips(const kn_folder_entry *entry);

typedef enum kn_glance {
    KN_GLANCE_FOREIGN, /* it lacks the words that every format has */
    KN_GLANCE_ALONE,   /* it may be a sheet, and refers to no other file but its texture */
    KN_GLANCE_REFERS,  /* it may be anything */
} kn_glance;

kn_glance kn_glance_at(const char *path);

#endif
