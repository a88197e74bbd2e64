#include "load/assets.h"

void kn_assets_destroy(kn_assets *assets)
{
    if (!assets)
        return;
    for (size_t i = 0; i < assets->files.count; i++)
        kn_file_close(assets->files.items[i]);
    KN_VECTOR_FREE(&assets->files);
    KN_VECTOR_FREE(&assets->textures);
    kn_frame_cache_free(&assets->frames);
    kn_animation_cache_free(&assets->defined);
    kn_animation_cache_free(&assets->inferred);
    kn_arena_free(&assets->arena);
    free(assets);
}

const kn_animations *kn_assets_animations(const kn_assets *assets)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        if (assets->files.items[i]->defines_animations)
            return &assets->defined.list;
    }
    return assets->defined.list.count ? &assets->defined.list : &assets->inferred.list;
}

const kn_animation *kn_assets_find_animation(const kn_assets *assets, const char *name)
{
    const kn_animation *defined = kn_animation_cache_find(&assets->defined, name);
    return defined ? defined : kn_animation_cache_find(&assets->inferred, name);
}

const char *kn_assets_nearest_animation(const kn_assets *assets, const char *name)
{
    const char *defined = kn_animation_cache_nearest(&assets->defined, name);
    return defined ? defined : kn_animation_cache_nearest(&assets->inferred, name);
}
