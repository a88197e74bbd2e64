#include "platform/libc.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

void kn_fill_words(void *start, uint32_t word, size_t count)
{
    for (size_t i = 0; i < count; i++)
        memcpy((char *)start + i * sizeof word, &word, sizeof word);
}

/* Microsoft's strtod with a locale rounds wrongly, and MinGW's follows the program's locale. */
double kn_strtod(const char *text, char **end)
{
    char point = *localeconv()->decimal_point;
    if (point == '.')
        return __mingw_strtod(text, end);
    char copy[512];
    snprintf(copy, sizeof copy, "%.*s", (int)strspn(text, "+-.0123456789eE"), text);
    char *dot = strchr(copy, '.');
    if (dot)
        *dot = point;
    double value = __mingw_strtod(copy, end);
    *end = (char *)text + (*end - copy);
    return value;
}

/* What follows the pattern's first item if that matches the character, or else NULL. */
static const char *match_one(const char *pattern, unsigned char character)
{
    bool negated = *pattern == '[' && (pattern[1] == '!' || pattern[1] == '^');
    const unsigned char *at = (const unsigned char *)pattern + 1 + negated;
    const char *end = *pattern == '[' && *at ? strchr((const char *)at + 1, ']') : NULL;
    if (!end)
        return *pattern == '?' || (unsigned char)*pattern == character ? pattern + 1 : NULL;
    bool listed = false;
    while ((const char *)at < end) {
        bool is_range = at[1] == '-' && (const char *)at + 2 < end;
        listed |= character >= at[0] && character <= at[is_range ? 2 : 0];
        at += is_range ? 3 : 1;
    }
    return listed != negated ? end + 1 : NULL;
}

bool kn_glob_matches(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    const char *star_reach = NULL;
    while (*name) {
        const char *next = NULL;
        if (*pattern == '*') {
            after_star = ++pattern;
            star_reach = name;
        } else if ((next = match_one(pattern, (unsigned char)*name))) {
            pattern = next;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++star_reach;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size)
{
    const char *end = (const char *)bytes + size;
    for (const char *at = bytes; (size_t)(end - at) >= wanted_size; at++) {
        if (wanted_size && !(at = memchr(at, *(const char *)wanted, (size_t)(end - at))))
            break;
        if ((size_t)(end - at) >= wanted_size && memcmp(at, wanted, wanted_size) == 0)
            return (void *)at;
    }
    return NULL;
}

char *strcasestr(const char *text, const char *wanted)
{
    for (size_t length = strlen(wanted); _strnicmp(text, wanted, length) != 0; text++) {
        if (!*text)
            return NULL;
    }
    return (char *)text;
}

char *strsep(char **rest, const char *separators)
{
    char *word = *rest;
    *rest = word ? strpbrk(word, separators) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return word;
}

char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

/* The heap of Windows decides both by itself. */
void kn_return_freed_memory(void)
{
}

void kn_keep_freed_memory(void)
{
}
