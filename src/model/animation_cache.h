/* Animations by name. It borrows them. Zeroed, it is empty and ready. */
#ifndef KN_MODEL_ANIMATION_CACHE_H
#define KN_MODEL_ANIMATION_CACHE_H

#include "base/map.h"
#include "model/animation.h"

typedef KN_VECTOR(const kn_animation *) kn_animations;

typedef struct kn_animation_cache {
    kn_animations list; /* in the order in which the names first came */
    kn_map positions;
    kn_map former; /* inferred animations by the names that 0.1.0 gave them, where those differ */
} kn_animation_cache;

/* The last definition of a name wins, as in the engine. Returns the one replaced, or NULL. */
const kn_animation *kn_animation_cache_add(kn_animation_cache *cache,
                                           const kn_animation *animation);

const kn_animation *kn_animation_cache_find(const kn_animation_cache *cache, const char *name);

/* The name that was probably meant, or NULL. */
const char *kn_animation_cache_nearest(const kn_animation_cache *cache, const char *name);

void kn_animation_cache_free(kn_animation_cache *cache);

#endif
