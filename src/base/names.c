#include "base/names.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_SUFFIX = 8, LONGEST_COMPARED = 255 };

static const char digits[] = "0123456789";

static bool is_letter(char character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

/* Compares the numbers at *a and *b, of any length, and passes both. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    size_t first_length = strspn(first, digits);
    size_t second_length = strspn(second, digits);
    *a = first + first_length;
    *b = second + second_length;
    if (first_length != second_length)
        return first_length < second_length ? -1 : 1;
    return memcmp(first, second, first_length);
}

int kn_natural_compare(const char *a, const char *b)
{
    /* Names often share a long prefix. Skip it, but not into the middle of a number. */
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    while (same && kn_is_digit(a[same - 1]))
        same--;

    const char *first = a + same;
    const char *second = b + same;
    while (*first || *second) {
        int order = kn_is_digit(*first) && kn_is_digit(*second)
                        ? compare_numbers(&first, &second)
                        : (unsigned char)*first++ - (unsigned char)*second++;
        if (order)
            return order;
    }
    return strcmp(a, b);
}

size_t kn_length_without_suffix(const char *name)
{
    size_t length = strlen(name);
    size_t start = length;
    while (start > 0 && is_letter(name[start - 1]))
        start--;
    bool has_suffix = start > 1 && start < length && length - start <= LONGEST_SUFFIX &&
                      name[start - 1] == '.' && name[start - 2] != '/';
    return has_suffix ? start - 1 : length;
}

size_t kn_length_without_digits(const char *name)
{
    size_t length = strlen(name);
    while (length > 1 && kn_is_digit(name[length - 1]))
        length--;
    return length;
}

bool kn_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool kn_ends_with_one_of(const char *text, const char *const *suffixes)
{
    while (suffixes && *suffixes && !kn_ends_with_any_case(text, *suffixes))
        suffixes++;
    return suffixes && *suffixes;
}

bool kn_ends_with_any_case(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    if (length < suffix_length)
        return false;
    /* A walk asks this for every format's suffixes, and the first byte mostly settles it. */
    const char *tail = text + length - suffix_length;
    return ((*tail ^ *suffix) & ~0x20) == 0 && strcasecmp(tail, suffix) == 0;
}

size_t kn_edit_distance(const char *a, const char *b, size_t limit)
{
    for (; *a && *a == *b; a++)
        b++;
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    size_t longer = KN_MAX(a_length, b_length);
    if (longer > LONGEST_COMPARED || longer - KN_MIN(a_length, b_length) > limit)
        return limit + 1;

    size_t rows[3][LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        size_t least = row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t cost = KN_MIN(above[j], row[j - 1]) + 1;
            cost = KN_MIN(cost, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = KN_MIN(cost, rows[(i - 2) % 3][j - 2] + 1);
            row[j] = cost;
            least = KN_MIN(least, cost);
        }
        if (least > limit)
            return limit + 1;
    }
    return KN_MIN(rows[a_length % 3][b_length], limit + 1);
}

/* Without its folder and suffix, which people often leave out or get wrong. */
static const char *core_of(const char *name, size_t *length)
{
    const char *slash = strrchr(name, '/');
    const char *core = slash ? slash + 1 : name;
    *length = kn_length_without_suffix(core);
    return core;
}

/* Zeros before a number are padding, which people get wrong too. */
static bool same_core(const char *a, const char *b)
{
    size_t a_length = 0;
    size_t b_length = 0;
    a = core_of(a, &a_length);
    b = core_of(b, &b_length);
    const char *a_end = a + a_length;
    const char *b_end = b + b_length;
    while (a < a_end && b < b_end) {
        if (kn_is_digit(*a) && kn_is_digit(*b) ? compare_numbers(&a, &b)
                                               : strncasecmp(a++, b++, 1) != 0)
            return false;
    }
    return a_length && a == a_end && b == b_end;
}

void kn_nearest_offer(kn_nearest *nearest, const char *candidate)
{
    /* An edit costs 2, so that the right name in the wrong case, folder or suffix can beat it. */
    size_t limit = KN_MAX(kn_length_without_suffix(nearest->wanted) / 3, 1);
    if (nearest->best)
        limit = KN_MIN(limit, nearest->cost / 2);
    size_t distance = kn_edit_distance(nearest->wanted, candidate, limit);
    size_t cost = distance * 2;
    if (distance && same_core(nearest->wanted, candidate))
        cost = 1;
    else if (distance > limit)
        return;
    if (!nearest->best || cost < nearest->cost) {
        nearest->best = candidate;
        nearest->cost = cost;
    }
}

kn_suggestion kn_suggest(const char *best)
{
    kn_suggestion suggestion = {""};
    if (best && strlen(best) <= LONGEST_COMPARED)
        snprintf(suggestion.text, sizeof suggestion.text, "; did you mean '%s'?", best);
    return suggestion;
}

const char *kn_plural(size_t count)
{
    return count == 1 ? "" : "s";
}
