/* Allocation that cannot fail, so callers need no checks. When memory runs out, a call of the
 * public API unwinds to its kn_guard; the program has no guard, and says so and exits. Files and
 * decoded pixels use malloc instead, so that one huge input is a report and stops no other. */
#ifndef KN_BASE_MEMORY_H
#define KN_BASE_MEMORY_H

#include "platform/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* Zeroed. Release all three with free. */
__attribute__((returns_nonnull)) void *kn_alloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *kn_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) char *kn_copy_string(const char *string);

/* Runs work, and returns false if memory ran out in it. Its scratch memory is then leaked. The work
 * must start no thread, and take no lock that is used afterwards. */
bool kn_guard(void (*work)(void *context), void *context);

/* What happens outside any guard, on any thread. It must not return. The default is abort. */
void kn_on_out_of_memory(void (*handler)(void));

_Noreturn void kn_out_of_memory(void);

#endif
