/* The string literals of a game's source, found without parsing it. Comments are passed over. */
#ifndef KN_CHECK_CODE_LITERALS_H
#define KN_CHECK_CODE_LITERALS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum kn_language {
    KN_NO_LANGUAGE,
    KN_LIKE_C,
    KN_JAVASCRIPT,
    KN_LUA,
    KN_LIKE_PYTHON,
    KN_DATA, /* layouts and tables, which name frames and call nothing */
} kn_language;

/* By the file's suffix. */
kn_language kn_language_of(const char *path);

typedef struct kn_literal {
    const char *text; /* inside the quotes, with its escapes as they are written */
    size_t length;
} kn_literal;

/* `source` ends in a NUL. */
void kn_each_literal(const char *source, kn_language language,
                     void (*visit)(void *context, kn_literal literal), void *context);

#endif
