/* The build includes this before every source, so that the rest need not know what Windows lacks.
 */
#ifndef KN_PLATFORM_WINDOWS_PRELUDE_H
#define KN_PLATFORM_WINDOWS_PRELUDE_H

#include <limits.h>
#include <stdlib.h>

/* Paths are not held to 260 characters; see kn_widen_path. */
#undef PATH_MAX
#define PATH_MAX 4096

/* SDL's flags rename main, for an entry point in a library that we open only on demand. */
#undef main
#define SDL_MAIN_HANDLED

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
char *stpcpy(char *to, const char *from);
char *strcasestr(const char *text, const char *wanted);
char *strsep(char **rest, const char *separators);

#endif
