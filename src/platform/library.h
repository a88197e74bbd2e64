/* Libraries opened on first use, so that commands that do not need them start at once and run
 * where they are not installed. */
#ifndef KN_PLATFORM_LIBRARY_H
#define KN_PLATFORM_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

/* List the functions once, as a macro that applies its argument to each name. KN_DYNAMIC_MEMBER
 * then declares a struct of pointers with the header's own types, and KN_DYNAMIC_NAME the array
 * of their names. */
#define KN_DYNAMIC_MEMBER(name) __typeof__(name) *(name);
#define KN_DYNAMIC_NAME(name) #name,

typedef enum kn_library {
    KN_LIBRARY_SDL,
    KN_LIBRARY_SDL_IMAGE,
    KN_LIBRARY_SDL_TTF,
    KN_LIBRARY_FONTCONFIG,
    KN_LIBRARY_CHAFA,
    KN_LIBRARY_X11,
} kn_library;

/* Opens the library for good, and fills `table`, a struct of `count` function pointers. False if
 * the library or a function is missing. */
bool kn_dynamic_load(kn_library library, const char *const *names, size_t count, void *table);

/* What to do on this system when it is missing, as in "install ...". */
const char *kn_library_advice(kn_library library);

#endif
