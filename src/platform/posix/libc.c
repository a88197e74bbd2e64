#include "platform/libc.h"

#include <fnmatch.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

static locale_t c_locale;

void kn_fill_words(void *start, uint32_t word, size_t count)
{
    _Static_assert(sizeof(wchar_t) == sizeof word, "wmemset must write whole words");
    wmemset(start, (wchar_t)word, count);
}

static void create_c_locale(void)
{
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

double kn_strtod(const char *text, char **end)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_c_locale);
    return c_locale ? strtod_l(text, end, c_locale) : strtod(text, end);
}

bool kn_glob_matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_NOESCAPE) == 0;
}

void kn_return_freed_memory(void)
{
#ifdef __GLIBC__
    /* Freeing a large block has raised this, and other threads' heaps would then stay large. */
    mallopt(M_TRIM_THRESHOLD, 128 << 10);
    malloc_trim(0);
#endif
}

void kn_keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 1 << 20);
#endif
}
