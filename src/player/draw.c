/* What a player shows, as a draw list. */
#include "player/player.h"

#include "render/stage.h"

#include <math.h>
#include <string.h>

static void apply_appearance(const kn_appearance *appearance, kn_draw_list *list)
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
    apply_appearance(&clip->appearance, list);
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

void kn_player_draw(const kn_player *player, kn_draw_list *list)
{
    const kn_clip *clip = player->clip;
    const kn_step *step = kn_player_step(player);
    if (step) {
        kn_clip_draw_step(clip, step, list);
        return;
    }
    kn_stage_draw(player->director, clip->appearance.scale, list);
    apply_appearance(&clip->appearance, list);
}
