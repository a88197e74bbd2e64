/* Libraries opened on first use, so that commands that do not need them start at once and run
 * where they are not installed. */
#ifndef KN_BASE_DYNAMIC_H
#define KN_BASE_DYNAMIC_H

#include <stdbool.h>
#include <stddef.h>

/* List the functions once, as a macro that applies its argument to each name. KN_DYNAMIC_MEMBER
 * then declares a struct of pointers with the header's own types, and KN_DYNAMIC_NAME the array
 * of their names. */
#define KN_DYNAMIC_MEMBER(name) __typeof__(name) *(name);
#define KN_DYNAMIC_NAME(name) #name,

/* Opens the first of `files` (which ends in NULL) that exists, for good, and fills `table`, a
 * struct of `count` function pointers. False if the library or a function is missing. */
bool kn_dynamic_load(const char *const *files, const char *const *names, size_t count, void *table);

#endif
