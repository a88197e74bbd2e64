#include "player/clip.h"

#include "base/limits.h"
#include "render/layers.h"
#include "timeline/keyframes.h"
#include "timeline/precision.h"

#include <math.h>

kn_clip kn_clip_of_scene(const kn_scene *scene, const kn_appearance *appearance)
{
    return (kn_clip){.scene = scene,
                     .appearance = *appearance,
                     .canvas = {scene->stage.width, .height = scene->stage.height}};
}

/* The second cycle of a loop may differ from the first, and unless a cycle is a whole number of
 * ticks, later ones fall between the ticks of both. */
static kn_clip clip_of_tree(kn_arena *arena, const kn_animation *animation,
                            const kn_playback *playback, const kn_appearance *appearance)
{
    const double finer = 4;
    kn_scene *scene = kn_scene_of_tree(arena, animation, playback);
    bool repeats = animation->loops != 1 || playback->repeat;
    double cycle = kn_tree_cycle_seconds(animation, playback) / playback->speed;
    bool drifts = repeats && kn_fraction_part(cycle * playback->fps) != 0;
    double idle = animation->tree->idle_seconds / playback->speed;
    kn_fit_stage(scene, fmax(cycle * (repeats ? 2 : 1), idle),
                 playback->fps * (drifts ? finer : 1));

    kn_clip clip = kn_clip_of_scene(scene, appearance);
    clip.name = animation->name;
    clip.playback = *playback;
    clip.keyframed = animation;
    return clip;
}

kn_clip kn_clip_of_animation(kn_arena *arena, const kn_animation *animation,
                             const kn_playback *playback, const kn_appearance *appearance)
{
    if (animation->tree)
        return clip_of_tree(arena, animation, playback, appearance);
    return (kn_clip){
        .name = animation->name,
        .scene = kn_scene_of_animation(arena, animation, playback),
        .appearance = *appearance,
        .animation = animation,
        .playback = *playback,
        .canvas = kn_canvas_of(animation),
    };
}

static double scaled(const kn_clip *clip, int pixels)
{
    return fmax(round(pixels * clip->appearance.scale), 1);
}

bool kn_clip_size(const kn_clip *clip, int *width, int *height, kn_diags *diags)
{
    double across = scaled(clip, clip->canvas.width);
    double down = scaled(clip, clip->canvas.height);
    *width = (int)fmin(across, KN_MAX_PICTURE_SIDE);
    *height = (int)fmin(down, KN_MAX_PICTURE_SIDE);
    bool fits = across == *width && down == *height;
    if (!fits && diags) {
        kn_diags_add(diags, clip->scene->place, KN_RULE_OVER_LIMIT,
                     "the pictures of '%s' would be %.0fx%.0f, past the limit of %d pixels a side",
                     clip->name ? clip->name : "the stage", across, down, KN_MAX_PICTURE_SIDE);
    }
    return fits;
}
