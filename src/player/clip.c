#include "player/clip.h"

#include "base/limits.h"
#include "render/layers.h"
#include "timeline/keyframes.h"
#include "timeline/precision.h"

#include <math.h>
#include <string.h>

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

void kn_apply_appearance(const kn_appearance *appearance, kn_draw_list *list)
{
    if (appearance->filter != KN_FILTER_DEFAULT)
        list->nearest = appearance->filter == KN_FILTER_NEAREST;
    if (appearance->has_background)
        memcpy(list->background, appearance->background, sizeof list->background);
}

/* Where the copy would be, so that a background or a filter moves nothing. */
static kn_sprite sprite_at(const kn_copy *copy, double scale)
{
    const kn_frame *frame = copy->frame;
    double left = copy->x + (frame->mesh ? 0 : frame->whole.left - frame->exact.left);
    double top = copy->y + (frame->mesh ? 0 : frame->whole.top - frame->exact.top);
    return (kn_sprite){
        .frame = frame,
        .transform = {.xx = scale,
                      .x0 = left * scale + copy->nudge_x,
                      .yy = scale,
                      .y0 = top * scale + copy->nudge_y},
        .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX},
        .opacity = UINT8_MAX,
    };
}

/* An enlarged picture has room for the parts of a pixel that the engine keeps. */
static void keep_fractions(const kn_clip *clip, const kn_step *step, kn_copy *copy)
{
    const double just_over_half = 0.500001;
    double across = 0;
    double down = 0;
    kn_canvas_remainder(&clip->canvas, step, &across, &down);
    copy->nudge_x = (int)ceil(across * clip->appearance.scale - just_over_half);
    copy->nudge_y = (int)ceil(down * clip->appearance.scale - just_over_half);
}

void kn_clip_draw_step(const kn_clip *clip, const kn_step *step, kn_draw_list *list)
{
    int width = 0;
    int height = 0;
    bool fits = kn_clip_size(clip, &width, &height, NULL);
    double scale = clip->appearance.scale;
    bool whole_scale = scale == floor(scale);
    kn_draw_list_reset(list, width, height);
    list->nearest = whole_scale;
    kn_apply_appearance(&clip->appearance, list);
    if (!step->frame || !kn_frame_has_pixels(step->frame))
        return;

    kn_copy copy = {step->frame, .zoom = (int)scale};
    kn_canvas_place(&clip->canvas, step, &copy.x, &copy.y);
    if (fits && scale > 1)
        keep_fractions(clip, step, &copy);
    if (fits && !list->background[3] && (scale == 1 || (whole_scale && list->nearest)))
        list->copy = copy;
    else
        KN_PUSH(&list->sprites, sprite_at(&copy, scale));
}
