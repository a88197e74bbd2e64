/* Sprite frames by name. It borrows the frames. Zeroed, it is empty and ready. */
#ifndef KN_ASSETS_FRAME_CACHE_H
#define KN_ASSETS_FRAME_CACHE_H

#include "assets/frame.h"
#include "base/map.h"

typedef KN_VECTOR(const kn_frame *) kn_frames;

enum { KN_MOST_SUFFIXES = 32 };

typedef struct kn_frame_cache {
    kn_frames list; /* in the order of loading */
    kn_map by_name;
    kn_map by_alias;
    const char *suffixes[KN_MOST_SUFFIXES]; /* those that its names end in */
    size_t suffix_count;
} kn_frame_cache;

/* The first definition of a name wins, as in the engine. Returns the frame's name or alias that
 * was taken already, or NULL. */
const char *kn_frame_cache_add(kn_frame_cache *cache, const kn_frame *frame);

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
