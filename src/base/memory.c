#include "base/memory.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local jmp_buf *innermost_guard;
static void (*unguarded)(void) = abort;

bool kn_guard(void (*work)(void *context), void *context)
{
    jmp_buf escape;
    jmp_buf *outer = innermost_guard;
    if (setjmp(escape)) {
        innermost_guard = outer;
        return false;
    }
    innermost_guard = &escape;
    work(context);
    innermost_guard = outer;
    return true;
}

void kn_on_out_of_memory(void (*handler)(void))
{
    unguarded = handler;
}

_Noreturn void kn_out_of_memory(void)
{
    if (innermost_guard)
        longjmp(*innermost_guard, 1);
    unguarded();
    abort();
}

void *kn_alloc(size_t count, size_t size)
{
    void *block = calloc(KN_MAX(count, 1), KN_MAX(size, 1));
    if (!block)
        kn_out_of_memory();
    return block;
}

void *kn_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        kn_out_of_memory();
    void *resized = realloc(block, KN_MAX(bytes, 1));
    if (!resized)
        kn_out_of_memory();
    return resized;
}

char *kn_copy_string(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(kn_resize(NULL, size, 1), string, size);
}
