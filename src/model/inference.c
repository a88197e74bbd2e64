#include "model/inference.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

typedef struct {
    const char *series;
    bool numbered;
    const char *name; /* the frame's own, or an alias */
    const kn_frame *frame;
} member;

/* The 2 of "@2x" is a resolution, and numbers no frame. */
static size_t length_without_resolution(const char *name, size_t length)
{
    if (length < 3 || name[length - 1] != 'x')
        return length;
    size_t start = length - 1;
    while (start > 0 && (kn_is_digit(name[start - 1]) || name[start - 1] == '.'))
        start--;
    return start > 0 && start < length - 1 && name[start - 1] == '@' ? start - 1 : length;
}

bool kn_find_frame_number(const char *name, size_t *start, size_t *end)
{
    *end = length_without_resolution(name, kn_length_without_suffix(name));
    while (*end > 0 && !kn_is_digit(name[*end - 1]))
        --*end;
    *start = *end;
    while (*start > 0 && kn_is_digit(name[*start - 1]))
        --*start;
    return *start < *end;
}

static const char *series_name(kn_arena *arena, const char *name, size_t counter_digits)
{
    size_t start = 0;
    size_t end = 0;
    if (!kn_find_frame_number(name, &start, &end))
        return NULL;
    start = counter_digits ? end - counter_digits : start;

    size_t length = kn_length_without_suffix(name);
    static const char separators[] = "_-. /\\:#";
    if (start > 0 && name[start - 1] == '(' && name[end] == ')')
        start--, end++;
    if (start > 0 && strchr(separators, name[start - 1]))
        start--;
    else if (start == 0 && end < length && strchr(separators, name[end]))
        end++;
    return kn_arena_printf(arena, "%.*s%.*s", (int)start, name, (int)(length - end), name + end);
}

const char *kn_series_name(kn_arena *arena, const char *name)
{
    return series_name(arena, name, 0);
}

const char *kn_series_of_frame(kn_arena *arena, const kn_frame *frame)
{
    return series_name(arena, frame->name, frame->counter_digits);
}

static int compare_members(const void *first, const void *second)
{
    const member *a = first;
    const member *b = second;
    int order = kn_natural_compare(a->series, b->series);
    order = order ? order : b->numbered - a->numbered;
    return order ? order : kn_natural_compare(a->name, b->name);
}

static member classify(kn_arena *arena, const kn_frame *frame, const char *unnamed)
{
    const char *series = kn_series_of_frame(arena, frame);
    bool numbered = series != NULL;
    if (!numbered)
        series = kn_arena_substring(arena, frame->name, kn_length_without_suffix(frame->name));
    return (member){*series ? series : unnamed, numbered, frame->name, frame};
}

typedef KN_VECTOR(member) member_list;

/* A packer stores a repeated picture as an alias, which is a step like any other. */
static void add_aliases(kn_arena *arena, const kn_frame_cache *frames, const kn_frame *frame,
                        const char *unnamed, member_list *all)
{
    kn_map seen = {0};
    for (size_t i = 0; i < frame->alias_count; i++) {
        const char *alias = frame->aliases[i];
        const char *series = kn_series_name(arena, alias);
        if (series && strcmp(alias, frame->name) != 0 &&
            kn_frame_cache_find(frames, alias) == frame && !kn_map_add(&seen, alias, frame))
            KN_PUSH(all, (member){*series ? series : unnamed, true, alias, frame});
    }
    kn_map_free(&seen);
}

/* `walk.png` beside `walk_1.png` and `walk_2.png` cannot be `walk` too. */
static const char *take_name(kn_arena *arena, kn_map *taken, const char *name, const member *first)
{
    if (kn_map_get(taken, name))
        name = first->name;
    for (int copy = 2; kn_map_add(taken, name, first); copy++)
        name = kn_arena_printf(arena, "%s~%d", first->name, copy);
    return name;
}

static size_t series_length(const member *first, const member *end)
{
    const member *next = first + 1;
    while (next < end && next->numbered && strcmp(next->series, first->series) == 0)
        next++;
    return (size_t)(next - first);
}

static const char *whole_name(kn_arena *arena, const member *alone)
{
    const char *name = alone->name;
    return alone->numbered ? kn_arena_substring(arena, name, kn_length_without_suffix(name))
                           : alone->series;
}

void kn_infer_animations(kn_arena *arena, const kn_frame_cache *frames, const char *unnamed,
                         double delay, kn_animation_cache *cache)
{
    member_list all = {0};
    for (size_t i = 0; i < frames->count; i++) {
        KN_PUSH(&all, classify(arena, kn_frame_cache_at(frames, i), unnamed));
        add_aliases(arena, frames, kn_frame_cache_at(frames, i), unnamed, &all);
    }
    size_t count = all.count;
    member *members = all.items;
    const kn_frame **sorted = kn_alloc(count, sizeof *sorted);
    kn_sort(members, count, sizeof *members, compare_members);
    for (size_t i = 0; i < count; i++)
        sorted[i] = members[i].frame;

    /* A series has the first claim to its name. */
    kn_map taken = {0};
    kn_map formerly_taken = {0};
    for (size_t start = 0, length; start < count; start += length) {
        length = series_length(members + start, members + count);
        if (length > 1)
            kn_map_put(&taken, members[start].series, sorted[start]);
    }
    for (size_t start = 0, length; start < count; start += length) {
        const member *first = &members[start];
        length = series_length(first, members + count);
        const char *name =
            length > 1 ? first->series : take_name(arena, &taken, whole_name(arena, first), first);
        const char *uncounted =
            first->frame->counter_digits ? kn_series_name(arena, first->name) : first->series;
        const char *former = take_name(arena, &formerly_taken, uncounted, first);
        kn_animation_cache_add(
            cache, kn_animation_from_frames(arena, name, sorted + start, length, delay));
        if (strcmp(name, former) != 0)
            kn_map_put(&cache->former, former,
                       kn_animation_from_frames(arena, former, sorted + start, length, delay));
    }
    kn_map_free(&taken);
    kn_map_free(&formerly_taken);
    free((void *)sorted);
    KN_VECTOR_FREE(&all);
}
