#include "model/frame_cache.h"

#include "base/names.h"
#include "base/text.h"

#include <string.h>

static void note_suffix(kn_frame_cache *cache, const char *suffix)
{
    if (!*suffix || cache->suffix_count == KN_MOST_SUFFIXES)
        return;
    for (size_t i = 0; i < cache->suffix_count; i++) {
        if (strcmp(cache->suffixes[i], suffix) == 0)
            return;
    }
    cache->suffixes[cache->suffix_count++] = suffix;
}

static void copy_parts(kn_frame_cache *cache)
{
    kn_frame_cache borrowed = *cache;
    *cache = (kn_frame_cache){0};
    for (size_t i = 0; i < borrowed.count; i++)
        kn_frame_cache_add(cache, kn_frame_cache_at(&borrowed, i));
}

const char *kn_frame_cache_add(kn_frame_cache *cache, const kn_frame *frame)
{
    if (cache->part_count)
        copy_parts(cache);
    if (kn_map_add(&cache->by_name, frame->name, frame))
        return frame->name;
    KN_PUSH(&cache->list, frame);
    cache->count++;
    note_suffix(cache, frame->name + kn_length_without_suffix(frame->name));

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

void kn_frame_cache_borrow(kn_frame_cache *cache, const kn_frame_cache *part)
{
    cache->parts[cache->part_count++] = part;
    cache->count += part->count;
    for (size_t i = 0; i < part->suffix_count; i++)
        note_suffix(cache, part->suffixes[i]);
}

bool kn_frame_caches_overlap(const kn_frame_cache *a, const kn_frame_cache *b)
{
    if (a->count > b->count)
        return kn_frame_caches_overlap(b, a);
    for (size_t i = 0; i < a->count; i++) {
        const kn_frame *frame = kn_frame_cache_at(a, i);
        for (size_t name = 0; name <= frame->alias_count; name++) {
            if (kn_frame_cache_find(b, kn_frame_name_at(frame, name)))
                return true;
        }
    }
    return false;
}

const kn_frame *kn_frame_cache_at(const kn_frame_cache *cache, size_t index)
{
    for (size_t i = 0; i < cache->part_count; index -= cache->parts[i++]->count) {
        if (index < cache->parts[i]->count)
            return cache->parts[i]->list.items[index];
    }
    return cache->list.items[index];
}

const kn_frame *kn_frame_cache_find(const kn_frame_cache *cache, const char *name)
{
    const kn_frame *frame = kn_map_get(&cache->by_name, name);
    for (size_t i = 0; i < cache->part_count && !frame; i++)
        frame = kn_frame_cache_find(cache->parts[i], name);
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

typedef struct {
    const char *name; /* the frame's own, or an alias */
    const kn_frame *frame;
} named_frame;

static int compare_names(const void *a, const void *b)
{
    return kn_natural_compare(((const named_frame *)a)->name, ((const named_frame *)b)->name);
}

void kn_frame_cache_match(const kn_frame_cache *cache, const char *glob, kn_frames *matches)
{
    KN_VECTOR(named_frame) found = {0};
    kn_text bare = {0};
    for (size_t i = 0; i < cache->count; i++) {
        const kn_frame *frame = kn_frame_cache_at(cache, i);
        for (size_t own = 0; own <= frame->alias_count; own++) {
            const char *name = kn_frame_name_at(frame, own);
            kn_text_truncate(&bare, 0);
            kn_text_append(&bare, name, kn_length_without_suffix(name));
            if ((kn_glob_matches(glob, name) || kn_glob_matches(glob, bare.bytes) ||
                 strcmp(glob, name) == 0) &&
                (!own || kn_frame_cache_find(cache, name) == frame))
                KN_PUSH(&found, (named_frame){name, frame});
        }
    }
    KN_SORT(&found, compare_names);
    for (size_t i = 0; i < found.count; i++) {
        if (!i || strcmp(found.items[i].name, found.items[i - 1].name) != 0)
            KN_PUSH(matches, found.items[i].frame);
    }
    kn_text_free(&bare);
    KN_VECTOR_FREE(&found);
}

const char *kn_frame_cache_nearest(const kn_frame_cache *cache, const char *name)
{
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < cache->count; i++) {
        const kn_frame *frame = kn_frame_cache_at(cache, i);
        for (size_t own = 0; own <= frame->alias_count; own++)
            kn_nearest_offer(&nearest, kn_frame_name_at(frame, own));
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
