/* The timeline bar: a block for each frame, as wide as it lasts, under the notifications' marks. */
#include "viewer/pointer.h"
#include "viewer/tuning/tuner.h"
#include "viewer/window/drawing.h"

enum { TRACK_TOP = 10, TRACK_HEIGHT = 18, NARROWEST_BLOCK = 4, MARK = 9, RADIUS = 3 };

static kn_box track_of(const kn_drawing *drawing)
{
    kn_box bar = drawing->viewer->layout.timeline;
    return (kn_box){bar.x, bar.y + kn_pt(drawing, TRACK_TOP), bar.width,
                    kn_pt(drawing, TRACK_HEIGHT)};
}

static kn_box block_of(const kn_drawing *drawing, size_t index)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_box block = track_of(drawing);
    double width = block.width * kn_timeline_stretch(viewer);
    int from = (int)round(kn_timebar_place(&viewer->bar, &viewer->head, index) * width);
    int to = (int)round(kn_timebar_place(&viewer->bar, &viewer->head, index + 1) * width);
    return (kn_box){block.x + from, block.y, to - from, block.height};
}

static void draw_blocks(kn_drawing *drawing, size_t current)
{
    kn_screen *screen = &drawing->screen;
    const kn_animation *animation = kn_viewer_clip(drawing->viewer)->animation;
    for (size_t i = 0; i < animation->step_count; i++) {
        kn_box block = block_of(drawing, i);
        int gap = kn_pt(drawing, block.width > kn_pt(drawing, 12) ? 2 : 1);
        block.width = KN_MAX(block.width - gap, kn_pt(drawing, 1));
        kn_colour colour = animation->steps[i].frame ? KN_RAISED_COLOUR : KN_RULE_COLOUR;
        kn_draw_rounded(screen, block, gap * RADIUS / 2, i == current ? KN_ACCENT_COLOUR : colour);
        const char *number = kn_arena_printf(&screen->words, "%zu", i + 1);
        if (block.width <
            KN_MAX(kn_font_width(screen->font, number), kn_pt(drawing, 16)) + kn_pt(drawing, 8))
            continue;
        kn_draw_text(screen, block, KN_ALIGN_CENTRE, number,
                     i == current ? KN_STAGE_COLOUR : KN_MUTED_COLOUR);
    }
}

/* For a scene, and for more frames than can be told apart. */
static void draw_progress(kn_drawing *drawing, size_t current)
{
    kn_screen *screen = &drawing->screen;
    kn_box track = track_of(drawing);
    kn_box handle = block_of(drawing, current);
    handle.width = KN_MAX(handle.width, kn_pt(drawing, 4));
    handle.x = KN_MIN(handle.x, track.x + track.width - handle.width);
    track.y += kn_pt(drawing, 6);
    track.height -= 2 * kn_pt(drawing, 6);
    kn_draw_rounded(screen, track, kn_pt(drawing, RADIUS), KN_RAISED_COLOUR);
    track.width = handle.x + handle.width - track.x;
    kn_draw_rounded(screen, track, kn_pt(drawing, RADIUS), kn_with_alpha(KN_ACCENT_COLOUR, 0x90));
    kn_draw_rounded(screen, handle, kn_pt(drawing, 2), KN_ACCENT_COLOUR);
}

static void draw_marks(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_box bar = viewer->layout.timeline;
    int size = kn_pt(drawing, MARK);
    double width = bar.width * kn_timeline_stretch(viewer);
    for (int x = 0; x < fmin(bar.width, width); x++) {
        if (kn_timebar_marked(&viewer->bar, &viewer->head, x / width, (x + 1) / width))
            kn_draw_icon(&drawing->screen, KN_ICON_DIAMOND,
                         (kn_spot){bar.x + x, bar.y + size / 2.0}, size, KN_MARK_COLOUR);
    }
}

/* False unless an edge is dragged, or could be. */
static bool draw_edge(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    size_t step = viewer->tuner.drag.step;
    bool drags = viewer->pointer.drag == KN_DRAG_EDGE;
    if (!drags && (viewer->pointer.drag || !kn_pointed_edge(viewer, &step)))
        return false;
    kn_box block = block_of(drawing, step);
    int overhang = kn_pt(drawing, 3);
    kn_box grip = {block.x + block.width - overhang, block.y - overhang, kn_pt(drawing, 4),
                   block.height + 2 * overhang};
    kn_draw_rounded(&drawing->screen, grip, grip.width / 2, KN_TEXT_COLOUR);
    double seconds =
        (viewer->bar.items[step + 1] - viewer->bar.items[step]) * kn_timebar_seconds(&viewer->head);
    kn_draw_tip(drawing, (kn_spot){grip.x, viewer->layout.timeline.y},
                kn_arena_printf(&drawing->screen.words,
                                drags ? "Frame %zu" : "Drag to retime frame %zu", step + 1),
                kn_arena_printf(&drawing->screen.words, "%.0f ms", seconds * 1000));
    return true;
}

static void draw_pointed(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_box bar = viewer->layout.timeline;
    if (!viewer->pointer.inside || !kn_box_holds(bar, viewer->pointer.at))
        return;
    size_t index = kn_viewer_pointed_index(viewer);
    const kn_animation *animation = kn_viewer_clip(viewer)->animation;
    const char *notification = animation ? animation->steps[index].notification : NULL;
    kn_status status = kn_status_of_moment(&drawing->screen.words, viewer, index);
    kn_draw_tip(drawing, (kn_spot){viewer->pointer.at.x, bar.y}, status.name,
                notification ? notification : "");
}

void kn_draw_timeline(kn_drawing *drawing)
{
    const kn_playhead *head = &drawing->viewer->head;
    size_t room = (size_t)(track_of(drawing).width / kn_pt(drawing, NARROWEST_BLOCK));
    if (head->player.clip->animation && kn_timebar_count(head) <= room)
        draw_blocks(drawing, kn_timebar_current(head));
    else
        draw_progress(drawing, kn_timebar_current(head));
    draw_marks(drawing);
    if (!draw_edge(drawing))
        draw_pointed(drawing);
}
