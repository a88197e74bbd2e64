#include "viewer/atlas.h"

const kn_texture *kn_atlas_texture(const kn_viewer *viewer)
{
    const kn_assets *assets = viewer->loaded->assets;
    return assets->textures.count ? assets->textures.items[viewer->page] : NULL;
}

kn_box kn_atlas_box(const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    bool sideways = kn_frame_lies_sideways(frame);
    return (kn_box){cut->x, cut->y, sideways ? cut->height : cut->width,
                    sideways ? cut->width : cut->height};
}

static int64_t area_of(const kn_frame *frame)
{
    return (int64_t)frame->whole.width * frame->whole.height;
}

const kn_frame *kn_atlas_pointed(const kn_viewer *viewer)
{
    kn_spot spot = viewer->pointer.at;
    if (!viewer->pointer.inside || !kn_box_holds(viewer->layout.stage, spot))
        return NULL;
    kn_spot texel = kn_to_picture(kn_viewer_placement(viewer), spot);
    const kn_texture *texture = kn_atlas_texture(viewer);
    const kn_frame_cache *frames = &viewer->loaded->assets->frames;
    const kn_frame *smallest = NULL;
    for (size_t i = 0; i < frames->count; i++) {
        const kn_frame *frame = kn_frame_cache_at(frames, i);
        if (frame->texture == texture && !frame->broken &&
            kn_box_holds(kn_atlas_box(frame), texel) &&
            (!smallest || area_of(frame) < area_of(smallest)))
            smallest = frame;
    }
    return smallest;
}

void kn_atlas_follow(kn_viewer *viewer)
{
    const kn_step *step = kn_viewer_step(viewer);
    if (step && step->frame)
        viewer->page =
            kn_assets_texture_index(viewer->loaded->assets, step->frame->texture, viewer->page);
}

void kn_atlas_pick(kn_viewer *viewer, const kn_frame *frame)
{
    const kn_clips *clips = &viewer->loaded->clips;
    for (size_t i = 0; i < clips->count; i++) {
        size_t clip = (viewer->clip + i) % clips->count;
        const kn_animation *animation = clips->items[clip].animation;
        for (size_t step = 0; animation && step < animation->step_count; step++) {
            if (animation->steps[step].frame != frame)
                continue;
            kn_viewer_choose(viewer, clip);
            kn_viewer_go_to(viewer, step);
            kn_viewer_set_view(viewer, KN_VIEW_SINGLE);
            viewer->paused = true;
            return;
        }
    }
    kn_viewer_notify(viewer, "No animation here uses '%s'", frame->name);
}
