/* How this system spells paths. Inside kineo they are UTF-8, and `/` alone parts them. */
#ifndef KN_PLATFORM_PATHS_H
#define KN_PLATFORM_PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* The length of "/", "C:/" or "//server/share/" at its start; 0 for a relative path. */
size_t kn_root_length(const char *path);

/* Respells, in place, a path that the user or the system has given. */
void kn_accept_path(char *path);

/* Visits the paths that a word of the command line stands for, in order: the word itself, unless
 * the shell leaves wildcards to the program and some file matches. They last for good. */
void kn_expand_word(char *word, void (*visit)(void *context, const char *path), void *context);

/* Whether this system's usual disks take two names that differ in letter case for one. */
extern const bool kn_disks_ignore_case;

/* Whether names such as `nul` and `what?` cannot be files. */
extern const bool kn_names_are_reserved;

#endif
