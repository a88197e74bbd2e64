/* What the C libraries of different systems offer under different names. */
#ifndef KN_PLATFORM_LIBC_H
#define KN_PLATFORM_LIBC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* memset, for words of four bytes. */
void kn_fill_words(void *start, uint32_t word, size_t count);

/* strtod, in the C locale whichever one a program that embeds us has chosen. */
double kn_strtod(const char *text, char **end);

/* `*`, `?` and `[a-z]` as in the shell, but `*` also crosses `/`, and `\` is itself. */
bool kn_glob_matches(const char *pattern, const char *name);

/* Gives the system back what many small blocks took, which a large one could not reuse. */
void kn_return_freed_memory(void);

/* From now on large blocks are kept for reuse, since fresh pages cost more than filling them. */
void kn_keep_freed_memory(void);

#endif
