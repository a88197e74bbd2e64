#include "model/animation_cache.h"

#include "base/names.h"

const kn_animation *kn_animation_cache_add(kn_animation_cache *cache, const kn_animation *animation)
{
    size_t index = 0;
    if (!kn_map_get_index(&cache->positions, animation->name, &index)) {
        kn_map_put_index(&cache->positions, animation->name, cache->list.count);
        KN_PUSH(&cache->list, animation);
        return NULL;
    }
    const kn_animation *replaced = cache->list.items[index];
    cache->list.items[index] = animation;
    return replaced;
}

const kn_animation *kn_animation_cache_find(const kn_animation_cache *cache, const char *name)
{
    size_t index = 0;
    return kn_map_get_index(&cache->positions, name, &index) ? cache->list.items[index] : NULL;
}

const char *kn_animation_cache_nearest(const kn_animation_cache *cache, const char *name)
{
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < cache->list.count; i++)
        kn_nearest_offer(&nearest, cache->list.items[i]->name);
    return nearest.best;
}

void kn_animation_cache_free(kn_animation_cache *cache)
{
    KN_VECTOR_FREE(&cache->list);
    kn_map_free(&cache->positions);
    kn_map_free(&cache->former);
}
