#include "base/diags.h"

#include "base/utf8.h"

#include <string.h>

/* A name can be as long as its file, and be quoted in a report for each of its frames. */
enum { LONGEST_MESSAGE = 2000, LONGEST_KEY = 500 };

static const char *copy_shortened(kn_arena *arena, const char *string, size_t longest)
{
    if (!string)
        return NULL;
    if (strnlen(string, longest + 1) <= longest)
        return kn_arena_string(arena, string);
    while (longest && kn_utf8_is_continuation(string[longest]))
        longest--;
    return kn_arena_printf(arena, "%.*s...", (int)longest, string);
}

static void copy_trail(kn_arena *arena, const kn_trail *trail, kn_diag *diag)
{
    size_t length = 0;
    for (const kn_trail *step = trail; step && step->parent; step = step->parent)
        length++;
    kn_path_step *path = KN_NEW_ARRAY(arena, kn_path_step, length);
    diag->path = path;
    diag->path_length = length;
    for (const kn_trail *step = trail; step && step->parent; step = step->parent)
        path[--length] = (kn_path_step){copy_shortened(arena, step->key, LONGEST_KEY), step->index};
}

kn_diag *kn_diags_vadd(kn_diags *diags, kn_place place, kn_rule rule, const char *format,
                       va_list arguments)
{
    kn_arena scratch = {0};
    const char *message = kn_arena_vprintf(&scratch, format, arguments);
    kn_diag diag = {
        .rule = rule,
        .severity = kn_rule_severity(rule),
        .drops_data = kn_rule_severity(rule) == KN_ERROR,
        .file = kn_arena_string(&diags->arena, place.source->path),
        .position = kn_place_position(place),
        .message = copy_shortened(&diags->arena, message, LONGEST_MESSAGE),
    };
    kn_arena_free(&scratch);
    diag.excerpt = kn_place_excerpt(&diags->arena, place, &diag.excerpt_offset);
    copy_trail(&diags->arena, place.trail, &diag);
    KN_PUSH(&diags->list, diag);
    return &diags->list.items[diags->list.count - 1];
}

kn_diag *kn_diags_add(kn_diags *diags, kn_place place, kn_rule rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_diag *diag = kn_diags_vadd(diags, place, rule, format, arguments);
    va_end(arguments);
    return diag;
}

kn_diag *kn_diags_add_for_file(kn_diags *diags, const char *path, kn_rule rule, const char *format,
                               ...)
{
    kn_source source = {.path = path};
    va_list arguments;
    va_start(arguments, format);
    kn_diag *diag = kn_diags_vadd(diags, kn_whole_file(&source), rule, format, arguments);
    va_end(arguments);
    return diag;
}

void kn_diags_add_copy(kn_diags *diags, const kn_diag *original)
{
    kn_arena *arena = &diags->arena;
    kn_diag diag = *original;
    diag.file = kn_arena_string(arena, diag.file);
    diag.message = kn_arena_string(arena, diag.message);
    diag.excerpt = diag.excerpt ? kn_arena_string(arena, diag.excerpt) : NULL;
    kn_path_step *path = kn_arena_copy(arena, diag.path, diag.path_length, sizeof *path);
    for (size_t step = 0; step < diag.path_length; step++)
        path[step].key = path[step].key ? kn_arena_string(arena, path[step].key) : NULL;
    diag.path = path;
    KN_PUSH(&diags->list, diag);
}

void kn_diags_append(kn_diags *diags, const kn_diags *more)
{
    for (size_t i = 0; i < more->list.count; i++)
        kn_diags_add_copy(diags, &more->list.items[i]);
}

static int compare_counts(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

/* Tells places apart in a binary file, which has no lines. */
static int compare_paths(const kn_diag *a, const kn_diag *b)
{
    for (size_t i = 0; i < a->path_length && i < b->path_length; i++) {
        if (a->path[i].index != b->path[i].index)
            return compare_counts(a->path[i].index, b->path[i].index);
    }
    return compare_counts(a->path_length, b->path_length);
}

static int compare_diags(const void *first, const void *second)
{
    const kn_diag *a = first;
    const kn_diag *b = second;
    int order = strcmp(a->file, b->file);
    order = order ? order : compare_counts(a->position.line, b->position.line);
    order = order ? order : compare_counts(a->position.column, b->position.column);
    order = order ? order : compare_paths(a, b);
    order = order ? order : compare_counts(a->rule, b->rule);
    order = order ? order : strcmp(a->message, b->message);
    order = order ? order : compare_counts(b->severity, a->severity);
    return order ? order : compare_counts(b->drops_data, a->drops_data);
}

void kn_diags_sort(kn_diags *diags)
{
    KN_SORT(&diags->list, compare_diags);
    kn_diag *items = diags->list.items;
    size_t kept = 0;
    for (size_t i = 0; i < diags->list.count; i++) {
        if (!kept || compare_diags(&items[kept - 1], &items[i]) != 0)
            items[kept++] = items[i];
    }
    diags->list.count = kept;
}

bool kn_diags_drop_data(const kn_diags *diags)
{
    for (size_t i = 0; i < diags->list.count; i++) {
        if (diags->list.items[i].drops_data)
            return true;
    }
    return false;
}

size_t kn_diags_count(const kn_diags *diags, kn_severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < diags->list.count; i++)
        count += diags->list.items[i].severity == severity;
    return count;
}

void kn_diags_free(kn_diags *diags)
{
    KN_VECTOR_FREE(&diags->list);
    kn_arena_free(&diags->arena);
}
