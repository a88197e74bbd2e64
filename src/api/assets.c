#include "load/assets.h"
#include "api/call.h"
#include "load/catalog.h"

typedef struct {
    const char *path;
    kn_catalog *catalog;
    kn_assets *assets;
} loading;

static kineo_status load(void *context, kn_diags *diags)
{
    static const kn_load_options defaults;
    loading *it = context;
    it->catalog = kn_catalog_create(&defaults, NULL, 0);
    it->assets = kn_assets_load((kn_file_request){.path = it->path}, it->catalog, diags);
    return kn_diags_lose_something(diags) ? KINEO_BAD_INPUT : KINEO_OK;
}

kineo_status kineo_assets_load(const char *path, kineo_diags *diags, kineo_assets **out)
{
    loading it = {.path = path};
    kineo_status status = path ? kn_api_call(load, &it, diags) : KINEO_BAD_ARGUMENT;
    kn_catalog_destroy(it.catalog);
    if (status != KINEO_OK)
        kn_assets_destroy(it.assets);
    *out = status == KINEO_OK ? it.assets : NULL;
    return status;
}

void kineo_assets_destroy(kineo_assets *assets)
{
    kn_assets_destroy(assets);
}

const kineo_frame *kineo_assets_frame(const kineo_assets *assets, size_t index)
{
    return index < assets->frames.list.count ? assets->frames.list.items[index] : NULL;
}

const kineo_animation *kineo_assets_animation(const kineo_assets *assets, size_t index)
{
    const kn_animations *animations = kn_assets_animations(assets);
    return index < animations->count ? animations->items[index] : NULL;
}

const kineo_frame *kineo_assets_find_frame(const kineo_assets *assets, const char *name)
{
    return kn_frame_cache_find_loosely(&assets->frames, name);
}

const kineo_animation *kineo_assets_find_animation(const kineo_assets *assets, const char *name)
{
    return kn_assets_find_animation(assets, name);
}

const char *kineo_frame_name(const kineo_frame *frame)
{
    return frame->name;
}

void kineo_frame_size(const kineo_frame *frame, int *width, int *height)
{
    *width = frame->whole.source_width;
    *height = frame->whole.source_height;
}

const char *kineo_animation_name(const kineo_animation *animation)
{
    return animation->name;
}

size_t kineo_animation_step_count(const kineo_animation *animation)
{
    return animation->step_count;
}

const kineo_frame *kineo_animation_step_frame(const kineo_animation *animation, size_t index)
{
    return index < animation->step_count ? animation->steps[index].frame : NULL;
}

double kineo_animation_step_seconds(const kineo_animation *animation, size_t index)
{
    if (index >= animation->step_count)
        return 0;
    return animation->steps[index].delay_units * animation->delay_per_unit;
}
