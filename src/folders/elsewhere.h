/* Finding a file that is not where it is said to be, but is in the project: games set search paths,
 * and name files in their code. */
#ifndef KN_FOLDERS_ELSEWHERE_H
#define KN_FOLDERS_ELSEWHERE_H

#include "folders/locate.h"

/* One of the files that have a name. */
typedef struct kn_namesake {
    const char *path;
    const struct kn_namesake *next;
} kn_namesake;

/* Those in and below a folder, in sorted order, or NULL. Hidden files are left out. */
const kn_namesake *kn_files_named(kn_folder_index *index, const char *root, const char *name);

/* The folder of a file, spelt as a walk from its root spells it. */
const char *kn_folder_from_root(kn_arena *arena, const char *root, const char *file);

/* Lower for a file that is nearer to the folder: by the steps up, and then by those down. */
size_t kn_remoteness(const char *folder, const char *file);

/* The file at that relative path from the nearest folder above `from`'s own, or NULL. A bare name
 * says too little to be sought beyond the root. */
const char *kn_find_above(const kn_locator *locator, const char *name);

/* The same, or else the nearest file of that name below the root; of several, the first. */
const char *kn_find_elsewhere(const kn_locator *locator, const char *name);

#endif
