/* A texture, with its frames outlined. */
#include "viewer/atlas.h"
#include "viewer/window/drawing.h"

/* Below this many pixels a side, outlines would hide the frames. */
enum { SMALLEST_OUTLINED = 6 };

static kn_box box_on_screen(kn_placement place, const kn_frame *frame)
{
    kn_box box = kn_atlas_box(frame);
    kn_spot from = kn_to_screen(place, (kn_spot){box.x, box.y});
    kn_spot to = kn_to_screen(place, (kn_spot){box.x + box.width, box.y + box.height});
    int x = (int)round(from.x);
    int y = (int)round(from.y);
    return (kn_box){x, y, KN_MAX((int)round(to.x) - x, 1), KN_MAX((int)round(to.y) - y, 1)};
}

static bool is_on_page(const kn_drawing *drawing, const kn_frame *frame)
{
    return frame && !frame->broken && frame->texture == kn_atlas_texture(drawing->viewer);
}

static void outline(kn_drawing *drawing, kn_placement place, const kn_frame *frame,
                    kn_colour colour)
{
    if (!is_on_page(drawing, frame))
        return;
    kn_box box = box_on_screen(place, frame);
    if (KN_MAX(box.width, box.height) >= kn_pt(drawing, SMALLEST_OUTLINED))
        kn_draw_outline(&drawing->screen, box, kn_pt(drawing, 1), colour);
}

static void highlight(kn_drawing *drawing, kn_box box, kn_colour colour)
{
    kn_draw_outline(&drawing->screen, kn_box_inset(box, -kn_pt(drawing, 1)), kn_pt(drawing, 2),
                    colour);
}

static void draw_texture(kn_drawing *drawing, kn_placement place)
{
    kn_texture_cache *textures = drawing->viewer->textures;
    const kn_texture *texture = kn_atlas_texture(drawing->viewer);
    const kn_image *pixels = kn_texture_acquire(textures, texture, KN_STRAIGHT);
    kn_draw_backdrop(drawing, place.box);
    if (!pixels)
        return;
    kn_zoomed zoomed = {pixels, (uintptr_t)texture, place, false, KN_UNTINTED};
    kn_screen_zoomed(&drawing->screen, KN_LAYER_MAIN, &zoomed);
    kn_texture_release(textures, pixels);
}

static void draw_pointed(kn_drawing *drawing, kn_placement place)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_frame *frame = kn_atlas_pointed(viewer);
    if (!frame)
        return;
    kn_box box = box_on_screen(place, frame);
    highlight(drawing, box, viewer->backdrop == KN_LIGHT ? KN_DARK_COLOUR : KN_TEXT_COLOUR);
    kn_box seen = kn_box_overlap(box, viewer->layout.stage);
    kn_draw_tip(drawing, (kn_spot){kn_box_centre(seen).x, seen.y}, frame->name, "");
}

void kn_draw_atlas(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_placement place = kn_viewer_placement(viewer);
    draw_texture(drawing, place);
    const kn_frames *frames = &viewer->loaded->assets->frames.list;
    for (size_t i = 0; i < frames->count; i++)
        outline(drawing, place, frames->items[i], kn_with_alpha(KN_UNTRIMMED_COLOUR, 0x80));

    const kn_animation *animation = kn_viewer_clip(viewer)->animation;
    for (size_t i = 0; animation && i < animation->step_count; i++)
        outline(drawing, place, animation->steps[i].frame, kn_with_alpha(KN_ACCENT_COLOUR, 0xA0));
    const kn_step *step = kn_viewer_step(viewer);
    if (step && is_on_page(drawing, step->frame))
        highlight(drawing, box_on_screen(place, step->frame), KN_ACCENT_COLOUR);
    draw_pointed(drawing, place);
}
