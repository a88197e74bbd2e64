#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer each allocation is a block of its own, so that overruns are caught. */
#ifdef __SANITIZE_ADDRESS__
enum { SMALLEST_BLOCK = 8, LARGEST_BLOCK = 8 };
#else
enum { SMALLEST_BLOCK = 1 << 8, LARGEST_BLOCK = 1 << 20 };
#endif
enum { ALIGNMENT = 8 };

struct kn_arena_block {
    struct kn_arena_block *older;
    _Alignas(ALIGNMENT) char bytes[];
};

static void add_block(kn_arena *arena, size_t needed)
{
    size_t size = KN_MIN(arena->total + SMALLEST_BLOCK, (size_t)LARGEST_BLOCK);
    size = KN_MAX(size, needed);
    struct kn_arena_block *block = kn_resize(NULL, 1, sizeof *block + size);
    block->older = arena->blocks;
    arena->blocks = block;
    arena->next = block->bytes;
    arena->left = size;
    arena->total += size;
}

void *kn_arena_alloc(kn_arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        kn_out_of_memory();
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->next || bytes > arena->left)
        add_block(arena, bytes);
    char *start = arena->next;
    arena->next += bytes;
    arena->left -= bytes;
    return memset(start, 0, bytes);
}

void *kn_arena_copy(kn_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = kn_arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *kn_arena_string(kn_arena *arena, const char *string)
{
    return kn_arena_substring(arena, string, strlen(string));
}

char *kn_arena_substring(kn_arena *arena, const char *start, size_t length)
{
    char *copy = kn_arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, start, length) : copy;
}

char *kn_arena_vprintf(kn_arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = (size_t)KN_MAX(length, 0) + 1;
    char *string = kn_arena_alloc(arena, size, 1);
    vsnprintf(string, size, format, arguments);
    return string;
}

char *kn_arena_printf(kn_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = kn_arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return string;
}

void kn_arena_free(kn_arena *arena)
{
    for (struct kn_arena_block *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *arena = (kn_arena){0};
}
