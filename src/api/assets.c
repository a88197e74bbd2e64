#include "api/api.h"

#include "base/limits.h"
#include "platform/paths.h"
#include "project/link.h"

typedef struct {
    const char *path;
    kn_load_options options;
    kn_project *project;
    kn_assets *assets;
} loading;

static bool is_pixel_count(int pixels)
{
    return pixels >= 0 && pixels <= KN_MAX_PICTURE_SIDE;
}

static bool convert_options(const kineo_load_options *given, kn_load_options *options)
{
    /* A later header has more members, which this version cannot honour. */
    if (given->size && given->size != sizeof *given)
        return false;
    for (size_t i = 0; i < given->search_count; i++) {
        if (!given->search || !given->search[i])
            return false;
    }
    options->search = given->search;
    options->search_count = given->search_count;
    kn_grid grid = {given->grid_width, given->grid_height,
                    .margin = {given->grid_margin, given->grid_margin},
                    .spacing = {given->grid_spacing, given->grid_spacing}};
    options->grid = grid;
    return is_pixel_count(grid.width) && is_pixel_count(grid.height) &&
           is_pixel_count(grid.margin.x) && is_pixel_count(grid.spacing.x) &&
           !grid.width == !grid.height &&
           (!given->texture_key || kn_parse_texture_key(given->texture_key, &options->texture_key));
}

/* The project is this call's own, so no other caller ever waits for one of its locks. */
static kineo_status load(void *context, kn_diags *diags)
{
    loading *it = context;
    it->project = kn_project_create(&it->options, 1, true);
    char *path = kn_arena_string(&it->project->arena, it->path);
    kn_accept_path(path);
    it->assets = kn_link(it->project, (kn_file_request){.path = path});
    /* Later calls then neither allocate nor lock. */
    kn_assets_inferred(it->assets);
    kn_assets_report(it->assets, diags);
    kn_settings_report(it->project->settings, false, diags);
    return kn_diags_drop_data(diags) ? KINEO_BAD_INPUT : KINEO_OK;
}

kineo_status kineo_assets_load_with(const char *path, const kineo_load_options *options,
                                    kineo_diags *diags, kineo_assets **out)
{
    loading it = {.path = path};
    KN_GIVE(out, NULL);
    if (!path || !out || (options && !convert_options(options, &it.options)))
        return KINEO_BAD_ARGUMENT;
    kineo_status status = kn_api_call(load, &it, diags);
    if (status == KINEO_OK) {
        *out = it.assets;
        kn_project_release(it.project);
        return status;
    }
    if (it.assets)
        kn_assets_free(it.assets);
    kn_project_destroy(it.project);
    return status;
}

kineo_status kineo_assets_load(const char *path, kineo_diags *diags, kineo_assets **out)
{
    return kineo_assets_load_with(path, NULL, diags, out);
}

void kineo_assets_destroy(kineo_assets *assets)
{
    kn_assets_release(assets);
}

const kineo_frame *kineo_assets_frame(const kineo_assets *assets, size_t index)
{
    return assets && index < assets->frames.count ? kn_frame_cache_at(&assets->frames, index)
                                                  : NULL;
}

const kineo_animation *kineo_assets_animation(const kineo_assets *assets, size_t index)
{
    const kn_animations *animations = assets ? kn_assets_animations(assets) : NULL;
    return animations && index < animations->count ? animations->items[index] : NULL;
}

typedef struct {
    const kn_assets *assets;
    const char *name;
    const kn_frame *found;
} frame_search;

static void find_frame(void *context)
{
    frame_search *it = context;
    it->found = kn_frame_cache_find_loosely(&it->assets->frames, it->name);
}

const kineo_frame *kineo_assets_find_frame(const kineo_assets *assets, const char *name)
{
    frame_search it = {assets, name, NULL};
    return assets && name && kn_guard(find_frame, &it) ? it.found : NULL;
}

const kineo_animation *kineo_assets_find_animation(const kineo_assets *assets, const char *name)
{
    return assets && name ? kn_assets_find_animation(assets, name) : NULL;
}

const char *kineo_frame_name(const kineo_frame *frame)
{
    return frame ? frame->name : NULL;
}

void kineo_frame_size(const kineo_frame *frame, int *width, int *height)
{
    KN_GIVE(width, frame ? frame->whole.source_width : 0);
    KN_GIVE(height, frame ? frame->whole.source_height : 0);
}

const char *kineo_animation_name(const kineo_animation *animation)
{
    return animation ? animation->name : NULL;
}

size_t kineo_animation_step_count(const kineo_animation *animation)
{
    return animation ? animation->step_count : 0;
}

const kineo_frame *kineo_animation_step_frame(const kineo_animation *animation, size_t index)
{
    return animation && index < animation->step_count ? animation->steps[index].frame : NULL;
}

double kineo_animation_step_seconds(const kineo_animation *animation, size_t index)
{
    if (!animation || index >= animation->step_count)
        return 0;
    return kn_step_seconds(animation, index);
}
