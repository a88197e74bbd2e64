/* One animation or scene. */
#include "viewer/window/drawing.h"

#include <string.h>

static void make_silhouette(kn_image *picture)
{
    for (size_t i = 0; i < kn_image_bytes(picture); i += 4)
        memset(picture->pixels + i, UINT8_MAX, 3);
}

static void draw_skin(kn_drawing *drawing, kn_layer_id layer, size_t index, kn_zoomed zoomed)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_clip bare = *kn_viewer_clip(viewer);
    const kn_step *step = &bare.animation->steps[index % bare.animation->step_count];
    bare.appearance.has_background = false;
    kn_clip_draw_step(&bare, step, &drawing->list);
    kn_paint(&drawing->painter, viewer->textures, &drawing->list);
    make_silhouette(&drawing->painter.picture);
    zoomed.picture = &drawing->painter.picture;
    zoomed.version = (uintptr_t)step;
    zoomed.tint = layer == KN_LAYER_EARLIER ? KN_EARLIER_COLOUR : KN_LATER_COLOUR;
    kn_screen_zoomed(&drawing->screen, layer, &zoomed);
}

static void draw_onion(kn_drawing *drawing, const kn_zoomed *current)
{
    const kn_playhead *head = &drawing->viewer->head;
    if (!drawing->viewer->overlays[KN_OVERLAY_ONION] || !head->player.clip->animation)
        return;
    size_t step = kn_playhead_step(head);
    draw_skin(drawing, KN_LAYER_EARLIER, step + head->player.clip->animation->step_count - 1,
              *current);
    draw_skin(drawing, KN_LAYER_LATER, step + 1, *current);
}

void kn_draw_single(kn_drawing *drawing)
{
    kn_viewer *viewer = drawing->viewer;
    kn_zoomed zoomed = {
        .picture = kn_viewer_picture(viewer),
        .place = kn_viewer_placement(viewer),
        .smooth = kn_viewer_clip(viewer)->appearance.filter == KN_FILTER_LINEAR,
        .tint = KN_UNTINTED,
    };
    zoomed.version = viewer->paintings;
    bool opaque = viewer->painted.background[3] == UINT8_MAX;
    if (!opaque) {
        kn_draw_backdrop(drawing, zoomed.place.box);
        draw_onion(drawing, &zoomed);
    }
    kn_screen_zoomed(&drawing->screen, KN_LAYER_MAIN, &zoomed);
    if (opaque)
        draw_onion(drawing, &zoomed);
    kn_draw_overlays(drawing, zoomed.place);
    kn_draw_roles(drawing);
}
