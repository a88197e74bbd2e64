#include "check/code/reach.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

enum { LONGEST_NAME = 255, PREFIX_LENGTHS = 64 };

struct kn_reach_mark {
    atomic_bool reached;
    _Atomic uint64_t prefixes_tried; /* a bit for each length, where this is the first name */
};

static const char separators[] = "_-./ (";

void kn_reach_begin(kn_reach *reach)
{
    KN_SORT(&reach->names, kn_compare_strings);
    reach->marks = kn_alloc(reach->names.count + 1, sizeof *reach->marks);
}

void kn_reach_free(kn_reach *reach)
{
    KN_VECTOR_FREE(&reach->names);
    free(reach->marks);
    kn_map_free(&reach->globs);
    kn_arena_free(&reach->arena);
}

/* The first name that does not sort before the prefix. */
static size_t position_of(const kn_reach *reach, const char *prefix, size_t length)
{
    size_t low = 0;
    for (size_t high = reach->names.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(reach->names.items[middle], prefix, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_prefix(const kn_reach *reach, size_t position, const char *prefix, size_t length)
{
    return position < reach->names.count &&
           strncmp(reach->names.items[position], prefix, length) == 0;
}

/* "hero" reaches hero.png, hero2.png, hero_run.png and heroRun.png, but not heron.png. */
static bool is_boundary(const char *name, size_t at)
{
    return strchr(separators, name[at]) || strchr(separators, name[at - 1]) ||
           kn_is_digit(name[at]) || (name[at] >= 'A' && name[at] <= 'Z');
}

static void reach_by_prefix(kn_reach *reach, const char *prefix, size_t length)
{
    size_t first = position_of(reach, prefix, length);
    uint64_t bit = length < PREFIX_LENGTHS ? (uint64_t)1 << length : 0;
    if (!has_prefix(reach, first, prefix, length) ||
        (atomic_fetch_or(&reach->marks[first].prefixes_tried, bit) & bit))
        return;
    for (size_t i = first; has_prefix(reach, i, prefix, length); i++) {
        if (is_boundary(reach->names.items[i], length))
            reach->marks[i].reached = true;
    }
}

/* The length of a placeholder such as %02d, {}, {0}, ${n} or \(n), or else 0. */
static size_t placeholder_length(const char *at, bool *is_number)
{
    *is_number = false;
    if (*at == '%') {
        size_t length = 1 + strspn(at + 1, "0123456789.-+#$lhz");
        *is_number = at[length] && strchr("diu", at[length]);
        return *is_number || (at[length] && strchr("sc@xXfg", at[length])) ? length + 1 : 0;
    }
    const char *close = NULL;
    if (at[0] == '{' || (at[0] == '$' && at[1] == '{'))
        close = strchr(at, '}');
    else if (at[0] == '\\' && at[1] == '(')
        close = strchr(at, ')');
    return close ? (size_t)(close - at) + 1 : 0;
}

static bool has_letter(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (!strchr("*[]?", text[i]) && !strchr(separators, text[i]) && !kn_is_digit(text[i]))
            return true;
    }
    return false;
}

/* False if the text has no placeholder, or would match nearly any name, as "%s.png" does. Its parts
 * then count by themselves. `glob` has room for four times the text. */
static bool make_glob(const char *text, char *glob)
{
    static const char number[] = "[0-9]*";
    char *end = glob;
    /* An ending such as "_idle.png" is joined to something else. */
    bool is_pattern = (*text == '_' || *text == '-') && text[kn_length_without_suffix(text)];
    bool takes_text = is_pattern;
    if (is_pattern)
        *end++ = '*';
    for (bool is_number = false; *text;) {
        size_t length = placeholder_length(text, &is_number);
        if (length)
            end = stpcpy(end, is_number ? number : "*");
        else
            *end++ = (char)(strchr("*[", *text) ? '?' : *text);
        is_pattern |= length > 0;
        takes_text |= length && !is_number;
        text += KN_MAX(length, 1);
    }
    *end = '\0';
    size_t stem = kn_length_without_suffix(glob);
    return is_pattern && (has_letter(glob, stem) || (!takes_text && glob[stem]));
}

static void reach_by_glob(kn_reach *reach, char *glob)
{
    size_t length = strcspn(glob, "*[?");
    size_t first = position_of(reach, glob, length);
    if (!has_prefix(reach, first, glob, length))
        return;
    kn_lock_acquire(&reach->lock);
    bool is_new = !kn_map_get(&reach->globs, glob);
    if (is_new)
        kn_map_put(&reach->globs, kn_arena_string(&reach->arena, glob), reach);
    kn_lock_release(&reach->lock);

    /* The suffix may be joined on afterwards. */
    memcpy(glob + strlen(glob), "*", sizeof "*");
    for (size_t i = first; is_new && has_prefix(reach, i, glob, length); i++) {
        if (!reach->marks[i].reached && kn_glob_matches(glob, reach->names.items[i]))
            reach->marks[i].reached = true;
    }
}

void kn_reach_by_literal(kn_reach *reach, kn_literal literal)
{
    size_t mark = *literal.text == '#';
    size_t length = literal.length - mark;
    if (!length || length > LONGEST_NAME)
        return;
    char text[LONGEST_NAME + 1];
    char glob[4 * LONGEST_NAME];
    memcpy(text, literal.text + mark, length);
    text[length] = '\0';
    reach_by_prefix(reach, text, length);
    if ((*text == '_' || *text == '-' || strpbrk(text, "%{\\")) && make_glob(text, glob))
        reach_by_glob(reach, glob);
}

bool kn_is_reached(const kn_reach *reach, const char *name)
{
    return reach->marks[position_of(reach, name, strlen(name) + 1)].reached;
}
