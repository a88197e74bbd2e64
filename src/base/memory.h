/* Allocation for bookkeeping. A failure unwinds to the nearest kn_guard, so callers need no
 * checks. Buffers whose size an input chooses (files, pixels) use malloc and report instead. */
#ifndef KN_BASE_MEMORY_H
#define KN_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define KN_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define KN_MIN(a, b) ((a) < (b) ? (a) : (b))
#define KN_MAX(a, b) ((a) > (b) ? (a) : (b))
#define KN_PRINTF(format_index, first_index) \
    __attribute__((format(printf, format_index, first_index)))

/* Zeroed. Release all three with free. */
__attribute__((returns_nonnull)) void *kn_alloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *kn_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) char *kn_copy_string(const char *string);

/* Runs work, and returns false if memory ran out in it. Its scratch memory is then leaked. */
bool kn_guard(void (*work)(void *context), void *context);

_Noreturn void kn_out_of_memory(void);

#endif
