/* Paths as text. Nothing here touches the disk. */
#ifndef KN_BASE_PATH_H
#define KN_BASE_PATH_H

#include "base/arena.h"
#include "platform/paths.h"

/* Whether nothing lies above it, as with "/" and "C:/". */
static inline bool kn_is_root(const char *absolute)
{
    return !absolute[kn_root_length(absolute)];
}

/* What follows the last `/`. */
const char *kn_path_name(const char *path);

/* The same, but for ".", ".." or a path that ends in a slash, the folder's own name. */
const char *kn_path_own_name(kn_arena *arena, const char *path);

/* How many `/` it has. */
size_t kn_path_depth(const char *path);

/* What precedes the last `/`; "" stands for the current folder. */
char *kn_path_folder(kn_arena *arena, const char *path);

/* The path without its file's last suffix. */
char *kn_path_without_suffix(kn_arena *arena, const char *path);

/* The file's name without its last suffix. */
char *kn_path_stem(kn_arena *arena, const char *path);

/* Whether the file's name is the stem, a dot and more. */
bool kn_path_has_stem(const char *path, const char *stem);

/* An absolute name stands for itself. */
char *kn_path_join(kn_arena *arena, const char *folder, const char *name);

/* Without `./`, doubled slashes and `name/../`. Where `name` is a link, that is another file. */
char *kn_path_tidied(kn_arena *arena, const char *path);

/* The way from one tidy absolute folder to a tidy absolute path. */
char *kn_path_relative(kn_arena *arena, const char *folder, const char *path);

/* The path without a picture's suffix, or else without its last one. */
char *kn_path_label(kn_arena *arena, const char *path);

/* The length of a suffix that pictures have, such as ".png" or ".pvr.ccz"; else 0. */
size_t kn_picture_suffix_length(const char *path);

#endif
