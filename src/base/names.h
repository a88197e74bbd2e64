/* Comparing names as people do. */
#ifndef KN_BASE_NAMES_H
#define KN_BASE_NAMES_H

#include "platform/libc.h"

#include <stdbool.h>
#include <stddef.h>

/* Like strcmp, but runs of digits compare as numbers: walk_2 comes before walk_10. */
int kn_natural_compare(const char *a, const char *b);

/* The length without a suffix of letters such as ".png". */
size_t kn_length_without_suffix(const char *name);

/* The length without the digits at the end. The first character always stays. */
size_t kn_length_without_digits(const char *name);

bool kn_starts_with(const char *text, const char *prefix);
bool kn_ends_with_any_case(const char *text, const char *suffix);

/* A list that ends in NULL. */
#define KN_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* In any letter case. The list may be NULL. */
bool kn_ends_with_one_of(const char *text, const char *const *suffixes);

/* Inserted, dropped, changed and swapped letters; any count over `limit` is limit + 1. */
size_t kn_edit_distance(const char *a, const char *b, size_t limit);

/* Finds what a mistyped name meant. Set `wanted`, offer each candidate, then read `best`, which
 * stays NULL if none came close. */
typedef struct kn_nearest {
    const char *wanted;
    const char *best;
    size_t cost;
} kn_nearest;

void kn_nearest_offer(kn_nearest *nearest, const char *candidate);

/* Ends a message: "; did you mean 'x'?", or "" for NULL. Use it as kn_suggest(best).text. */
typedef struct kn_suggestion {
    char text[320];
} kn_suggestion;

kn_suggestion kn_suggest(const char *best);

/* "" for 1, else "s". */
const char *kn_plural(size_t count);

#endif
