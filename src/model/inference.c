#include "model/inference.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

typedef struct {
    const char *series;
    bool numbered;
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

const char *kn_series_name(kn_arena *arena, const char *name)
{
    size_t start = 0;
    size_t end = 0;
    if (!kn_find_frame_number(name, &start, &end))
        return NULL;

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

static int compare_members(const void *first, const void *second)
{
    const member *a = first;
    const member *b = second;
    int order = kn_natural_compare(a->series, b->series);
    order = order ? order : b->numbered - a->numbered;
    return order ? order : kn_natural_compare(a->frame->name, b->frame->name);
}

static member classify(kn_arena *arena, const kn_frame *frame, const char *unnamed)
{
    const char *series = kn_series_name(arena, frame->name);
    bool numbered = series != NULL;
    if (!numbered)
        series = kn_arena_substring(arena, frame->name, kn_length_without_suffix(frame->name));
    return (member){*series ? series : unnamed, numbered, frame};
}

/* `walk.png` beside `walk_1.png` cannot be `walk` too. */
static const char *free_name(kn_arena *arena, const kn_animation_cache *cache, const member *first)
{
    const char *name = first->series;
    if (kn_animation_cache_find(cache, name))
        name = first->frame->name;
    for (int copy = 2; kn_animation_cache_find(cache, name); copy++)
        name = kn_arena_printf(arena, "%s~%d", first->frame->name, copy);
    return name;
}

void kn_infer_animations(kn_arena *arena, const kn_frame_cache *frames, const char *unnamed,
                         double delay, kn_animation_cache *cache)
{
    size_t count = frames->count;
    member *members = kn_alloc(count, sizeof *members);
    const kn_frame **series = kn_alloc(count, sizeof *series);
    for (size_t i = 0; i < count; i++)
        members[i] = classify(arena, kn_frame_cache_at(frames, i), unnamed);
    kn_sort(members, count, sizeof *members, compare_members);

    for (size_t start = 0, length; start < count; start += length) {
        const member *first = &members[start];
        series[0] = first->frame;
        for (length = 1; start + length < count && first[length].numbered &&
                         strcmp(first[length].series, first->series) == 0;
             length++)
            series[length] = first[length].frame;
        const char *name = free_name(arena, cache, first);
        kn_animation_cache_add(cache, kn_animation_from_frames(arena, name, series, length, delay));
    }
    free((void *)series);
    free(members);
}
