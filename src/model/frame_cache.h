/* Sprite frames by name. It borrows the frames. Zeroed, it is empty and ready. */
#ifndef KN_MODEL_FRAME_CACHE_H
#define KN_MODEL_FRAME_CACHE_H

#include "base/map.h"
#include "model/frame.h"

typedef KN_VECTOR(const kn_frame *) kn_frames;

enum { KN_MOST_SUFFIXES = 32, KN_MOST_CACHE_PARTS = 8 };

typedef struct kn_frame_cache {
    size_t count;

    /* It has either other caches as its parts, or frames of its own. */
    const struct kn_frame_cache *parts[KN_MOST_CACHE_PARTS];
    size_t part_count;
    kn_frames list;
    kn_map by_name;
    kn_map by_alias;
    const char *suffixes[KN_MOST_SUFFIXES]; /* those that its names end in */
    size_t suffix_count;
} kn_frame_cache;

/* The first definition of a name wins, as in the engine. Returns the frame's name or alias that
 * was taken already, or NULL. */
const char *kn_frame_cache_add(kn_frame_cache *cache, const kn_frame *frame);

/* Adds all the frames of a cache that has no parts, at no cost for each, so that many jobs can use
 * one large sheet. No name or alias may be in both. Only while kn_frame_cache_can_borrow. */
void kn_frame_cache_borrow(kn_frame_cache *cache, const kn_frame_cache *part);

static inline bool kn_frame_cache_can_borrow(const kn_frame_cache *cache)
{
    return !cache->list.count && cache->part_count < KN_MOST_CACHE_PARTS;
}

/* Whether a name or alias is in both. */
bool kn_frame_caches_overlap(const kn_frame_cache *a, const kn_frame_cache *b);

/* In the order of loading. `index` is below the count. */
const kn_frame *kn_frame_cache_at(const kn_frame_cache *cache, size_t index);

/* By exact name or alias, as the engine looks. */
const kn_frame *kn_frame_cache_find(const kn_frame_cache *cache, const char *name);

/* The same, or else by a name without its suffix where only one frame fits. */
const kn_frame *kn_frame_cache_find_loosely(const kn_frame_cache *cache, const char *name);

/* Appends, in natural order, the frames whose names match with or without their suffix. */
void kn_frame_cache_match(const kn_frame_cache *cache, const char *glob, kn_frames *matches);

/* The name that was probably meant, or NULL. It takes time in proportion to the cache. */
const char *kn_frame_cache_nearest(const kn_frame_cache *cache, const char *name);

void kn_frame_cache_free(kn_frame_cache *cache);

#endif
