/* Linked into a second kineo, in place of the allocator. $KINEO_FAILING_ALLOCATION is the number,
 * from 1, of the one call that fails. A run that makes fewer says so. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_long calls_left;

__attribute__((constructor)) static void read_number(void)
{
    const char *number = getenv("KINEO_FAILING_ALLOCATION");
    calls_left = number ? strtol(number, NULL, 10) : 0;
}

__attribute__((destructor)) static void report(void)
{
    if (calls_left > 0)
        fputs("no allocation failed\n", stderr);
}

static bool fails(void)
{
    return --calls_left == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
