/* Memory that is freed all at once. A zeroed arena is empty and ready. */
#ifndef KN_BASE_ARENA_H
#define KN_BASE_ARENA_H

#include "base/memory.h"

#include <stdarg.h>

typedef struct kn_arena {
    struct kn_arena_block *blocks;
    char *next;
    size_t left;
    size_t total;
} kn_arena;

#define KN_NEW(arena, type) ((type *)kn_arena_alloc(arena, 1, sizeof(type)))
#define KN_NEW_ARRAY(arena, type, count) ((type *)kn_arena_alloc(arena, count, sizeof(type)))

/* Zeroed, and aligned for pointers and doubles. */
__attribute__((returns_nonnull)) void *kn_arena_alloc(kn_arena *arena, size_t count, size_t size);
void *kn_arena_copy(kn_arena *arena, const void *items, size_t count, size_t size);

char *kn_arena_string(kn_arena *arena, const char *string);
char *kn_arena_substring(kn_arena *arena, const char *start, size_t length);
KN_PRINTF(2, 3) char *kn_arena_printf(kn_arena *arena, const char *format, ...);
KN_PRINTF(2, 0) char *kn_arena_vprintf(kn_arena *arena, const char *format, va_list arguments);

/* Leaves the arena empty and ready again. */
void kn_arena_free(kn_arena *arena);

#endif
