#include "assets/frame_cache.h"

#include "base/names.h"
#include "base/text.h"

#include <string.h>

static void note_suffix(kn_frame_cache *cache, const char *name)
{
    const char *suffix = name + kn_length_without_suffix(name);
    if (!*suffix || cache->suffix_count == KN_MOST_SUFFIXES)
        return;
    for (size_t i = 0; i < cache->suffix_count; i++) {
        if (strcmp(cache->suffixes[i], suffix) == 0)
            return;
    }
    cache->suffixes[cache->suffix_count++] = suffix;
}

const char *kn_frame_cache_add(kn_frame_cache *cache, const kn_frame *frame)
{
    if (kn_map_add(&cache->by_name, frame->name, frame))
        return frame->name;
    KN_PUSH(&cache->list, frame);
    note_suffix(cache, frame->name);

    const char *taken = kn_map_get(&cache->by_alias, frame->name) ? frame->name : NULL;
    for (size_t i = 0; i < frame->alias_count; i++) {
        const char *alias = frame->aliases[i];
        const kn_frame *owner = kn_frame_cache_find(cache, alias);
        if (!owner)
            kn_map_put(&cache->by_alias, alias, frame);
        else if (owner != frame && !taken)
            taken = alias;
    }
    return taken;
}

const kn_frame *kn_frame_cache_find(const kn_frame_cache *cache, const char *name)
{
    const kn_frame *frame = kn_map_get(&cache->by_name, name);
    return frame ? frame : kn_map_get(&cache->by_alias, name);
}

const kn_frame *kn_frame_cache_find_loosely(const kn_frame_cache *cache, const char *name)
{
    const kn_frame *found = kn_frame_cache_find(cache, name);
    if (found)
        return found;

    kn_text whole = {0};
    size_t fits = 0;
    for (size_t i = 0; i < cache->suffix_count; i++) {
        kn_text_truncate(&whole, 0);
        kn_text_printf(&whole, "%s%s", name, cache->suffixes[i]);
        const kn_frame *frame = kn_frame_cache_find(cache, whole.bytes);
        found = frame ? frame : found;
        fits += frame != NULL;
    }
    kn_text_free(&whole);
    return fits == 1 ? found : NULL;
}

static int compare_names(const void *a, const void *b)
{
    return kn_natural_compare((*(const kn_frame *const *)a)->name,
                              (*(const kn_frame *const *)b)->name);
}

void kn_frame_cache_match(const kn_frame_cache *cache, const char *glob, kn_frames *matches)
{
    size_t before = matches->count;
    kn_text bare = {0};
    for (size_t i = 0; i < cache->list.count; i++) {
        const kn_frame *frame = cache->list.items[i];
        kn_text_truncate(&bare, 0);
        kn_text_append(&bare, frame->name, kn_length_without_suffix(frame->name));
        if (kn_glob_matches(glob, frame->name) || kn_glob_matches(glob, bare.bytes) ||
            strcmp(glob, frame->name) == 0)
            KN_PUSH(matches, frame);
    }
    kn_text_free(&bare);
    if (matches->count > before)
        kn_sort((void *)(matches->items + before), matches->count - before, sizeof *matches->items,
                compare_names);
}

const char *kn_frame_cache_nearest(const kn_frame_cache *cache, const char *name)
{
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < cache->list.count; i++) {
        const kn_frame *frame = cache->list.items[i];
        kn_nearest_offer(&nearest, frame->name);
        for (size_t alias = 0; alias < frame->alias_count; alias++)
            kn_nearest_offer(&nearest, frame->aliases[alias]);
    }
    return nearest.best;
}

void kn_frame_cache_free(kn_frame_cache *cache)
{
    KN_VECTOR_FREE(&cache->list);
    kn_map_free(&cache->by_name);
    kn_map_free(&cache->by_alias);
    *cache = (kn_frame_cache){0};
}
