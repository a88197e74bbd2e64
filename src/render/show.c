#include "render/show.h"

#include "base/limits.h"
#include "render/stage.h"

#include <math.h>
#include <string.h>

kn_show kn_show_of_scene(const kn_scene *scene, const kn_look *look)
{
    return (kn_show){.scene = scene, .look = *look};
}

kn_show kn_show_of_animation(kn_arena *arena, const kn_animation *animation,
                             const kn_playback *playback, const kn_look *look)
{
    return (kn_show){
        .name = animation->name,
        .scene = kn_scene_of_animation(arena, animation, playback),
        .look = *look,
        .animation = animation,
        .playback = *playback,
        .canvas = kn_canvas_of(animation),
    };
}

static double scaled(const kn_show *show, int pixels)
{
    return fmax(round(pixels * show->look.scale), 1);
}

bool kn_show_size(const kn_show *show, int *width, int *height, kn_diags *diags)
{
    const kn_stage *stage = &show->scene->stage;
    double across = scaled(show, show->animation ? show->canvas.width : stage->width);
    double down = scaled(show, show->animation ? show->canvas.height : stage->height);
    *width = (int)fmin(across, KN_MAX_PICTURE_SIDE);
    *height = (int)fmin(down, KN_MAX_PICTURE_SIDE);
    bool fits = across == *width && down == *height;
    if (!fits && diags) {
        kn_diags_add(diags, show->animation ? show->animation->place : show->scene->place,
                     KN_RULE_OVER_LIMIT,
                     "the pictures of '%s' would be %.0fx%.0f, past the limit of %d pixels a side",
                     show->name ? show->name : "the stage", across, down, KN_MAX_PICTURE_SIDE);
    }
    return fits;
}

const kn_step *kn_show_step(const kn_show *show, const kn_director *director)
{
    size_t count = 0;
    const kn_node *node = kn_director_nodes(director, &count);
    return node->step ? node->step : &show->animation->steps[0];
}

static void apply_look(const kn_look *look, kn_draw_list *list)
{
    if (look->filter != KN_FILTER_DEFAULT)
        list->nearest = look->filter == KN_FILTER_NEAREST;
    if (look->has_background)
        memcpy(list->background, look->background, sizeof list->background);
}

/* On the whole pixels that a copy would use, so that a background or a scale moves nothing. */
static kn_sprite sprite_at(const kn_frame *frame, int x, int y, double scale)
{
    double left = x + (frame->mesh ? 0 : frame->whole.left - frame->exact.left);
    double top = y + (frame->mesh ? 0 : frame->whole.top - frame->exact.top);
    return (kn_sprite){
        .frame = frame,
        .transform = {.xx = scale, .x0 = left * scale, .yy = scale, .y0 = top * scale},
        .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX},
        .opacity = UINT8_MAX,
    };
}

void kn_show_draw_step(const kn_show *show, const kn_step *step, kn_draw_list *list)
{
    int width = 0;
    int height = 0;
    bool fits = kn_show_size(show, &width, &height, NULL);
    double scale = show->look.scale;
    bool whole_scale = scale == floor(scale);
    kn_draw_list_reset(list, width, height);
    list->nearest = whole_scale;
    apply_look(&show->look, list);
    if (!step->frame || !kn_frame_has_pixels(step->frame))
        return;

    int x = 0;
    int y = 0;
    kn_canvas_place(&show->canvas, step, &x, &y);
    if (fits && !list->background[3] && (scale == 1 || (whole_scale && list->nearest)))
        list->copy = (kn_copy){step->frame, x, y, (int)scale};
    else
        KN_PUSH(&list->sprites, sprite_at(step->frame, x, y, scale));
}

void kn_show_draw(const kn_show *show, const kn_director *director, kn_draw_list *list)
{
    if (show->animation) {
        kn_show_draw_step(show, kn_show_step(show, director), list);
        return;
    }
    kn_stage_draw(director, show->look.scale, list);
    apply_look(&show->look, list);
}
