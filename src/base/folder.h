/* What a folder holds. */
#ifndef KN_BASE_FOLDER_H
#define KN_BASE_FOLDER_H

#include "base/arena.h"
#include "base/file.h"

typedef struct kn_folder_entry {
    const char *name;
    kn_file_kind kind; /* of what a link leads to */
} kn_folder_entry;

typedef struct kn_folder {
    kn_folder_entry *entries; /* in byte order, without `.` and `..` */
    size_t count;
} kn_folder;

/* Returns 0 or an errno value. "" is the current folder. */
int kn_folder_list(kn_arena *arena, const char *path, kn_folder *out);

#endif
