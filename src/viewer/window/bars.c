/* Above the stage, what is open and the views; below it, the timeline and the status line. */
#include "viewer/atlas.h"
#include "viewer/window/drawing.h"

#include <string.h>

enum { NARROWEST_WITH_FILE = 230 };

static void draw_tabs(kn_drawing *drawing)
{
    static const char *const names[KN_VIEW_COUNT] = {"Play", "Grid", "Atlas"};
    const kn_viewer *viewer = drawing->viewer;
    const kn_box *tabs = viewer->layout.tabs;
    kn_screen *screen = &drawing->screen;
    kn_box all = {tabs[0].x, tabs[0].y, tabs[0].width * KN_VIEW_COUNT, tabs[0].height};
    kn_draw_rounded(screen, kn_box_inset(all, -kn_pt(drawing, 2)), kn_pt(drawing, 7),
                    KN_STAGE_COLOUR);
    kn_draw_rounded(screen, tabs[viewer->view], kn_pt(drawing, 5), KN_RAISED_COLOUR);
    for (size_t i = 0; i < KN_VIEW_COUNT; i++) {
        bool pointed = viewer->pointer.inside && kn_box_holds(tabs[i], viewer->pointer.at);
        kn_draw_text(screen, tabs[i], KN_ALIGN_CENTRE, names[i],
                     i == viewer->view || pointed ? KN_TEXT_COLOUR : KN_MUTED_COLOUR);
    }
}

void kn_draw_header(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_arena *words = &screen->words;
    kn_box bar = viewer->layout.header;
    int hair = kn_pt(drawing, 1);
    kn_screen_fill(screen, bar, KN_BAR_COLOUR);
    kn_screen_fill(screen, (kn_box){0, bar.height - hair, bar.width, hair}, KN_RULE_COLOUR);
    draw_tabs(drawing);

    int gap = kn_pt(drawing, 8);
    kn_box room = kn_title_box(viewer);
    const char *clip = kn_name_or_scene(kn_viewer_clip(viewer)->name);
    const char *place = kn_status_position(words, viewer->clip, viewer->loaded->clips.count);
    int reserved = KN_MIN(kn_font_width(screen->font, clip) + kn_pt(drawing, 72), room.width / 2);
    if (room.width < kn_pt(drawing, NARROWEST_WITH_FILE)) {
        kn_draw_text(screen, room, KN_ALIGN_LEFT, clip, KN_TEXT_COLOUR);
        return;
    }
    room.width -= reserved;
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, gap, viewer->browser.current->name,
                         KN_MUTED_COLOUR);
    room.width += reserved;
    if (!viewer->layout.panel.width)
        kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, gap,
                             kn_status_position(words, viewer->file, viewer->files.count),
                             KN_FAINT_COLOUR);
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, gap, "›", KN_FAINT_COLOUR);
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, gap, clip, KN_TEXT_COLOUR);
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, gap, place, KN_FAINT_COLOUR);
    if (kn_history_unsaved(&viewer->tuner.history) &&
        kn_font_width(screen->font, "not saved") <= room.width)
        kn_draw_text(screen, room, KN_ALIGN_LEFT, "not saved", KN_ACCENT_COLOUR);
}

static void draw_play_button(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_box button = viewer->layout.play_button;
    int size = kn_pt(drawing, 14);
    int top = button.y + kn_pt(drawing, 12);
    int left = button.x + kn_pt(drawing, 2);
    if (viewer->paused) {
        kn_draw_icon(&drawing->screen, KN_ICON_PLAY, (kn_spot){left + size * 0.4, top + size / 2.0},
                     size, KN_ACCENT_COLOUR);
        return;
    }
    for (int i = 0; i < 2; i++)
        kn_draw_rounded(&drawing->screen,
                        (kn_box){left + i * kn_pt(drawing, 7), top, kn_pt(drawing, 4), size},
                        kn_pt(drawing, 1), KN_TEXT_COLOUR);
}

/* *subject is what the line is about for as long as its columns should keep their widths. */
static kn_status status_of(kn_drawing *drawing, const void **subject)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_arena *words = &drawing->screen.words;
    *subject = kn_viewer_clip(viewer);
    if (viewer->view != KN_VIEW_ATLAS)
        return kn_status_of_moment(words, viewer, kn_timebar_current(&viewer->head));
    const kn_frame *frame = kn_atlas_pointed(viewer);
    *subject = frame ? (const void *)frame : kn_atlas_texture(viewer);
    return frame ? kn_status_of_frame(words, frame) : kn_status_of_texture(words, viewer);
}

static void draw_facts(kn_drawing *drawing, kn_box room)
{
    const void *subject = NULL;
    kn_status status = status_of(drawing, &subject);
    if (subject != drawing->columns_subject)
        memset(drawing->columns, 0, sizeof drawing->columns);
    drawing->columns_subject = subject;

    int gap = kn_pt(drawing, 18);
    for (size_t i = 0; i <= status.fact_count; i++) {
        const char *text = i ? status.facts[i - 1] : status.name;
        bool notifies = i && *text == '{';
        int *width = &drawing->columns[i];
        *width = KN_MAX(*width, kn_font_width(drawing->screen.font, text));
        kn_box column = {room.x, room.y, KN_MIN(*width, i ? room.width : room.width / 2),
                         room.height};
        if (i && *width > room.width && !notifies)
            return;
        kn_colour colour = notifies ? KN_MARK_COLOUR : KN_MUTED_COLOUR;
        kn_draw_text(&drawing->screen, column, KN_ALIGN_LEFT, text, i ? colour : KN_TEXT_COLOUR);
        room.x += column.width + gap;
        room.width -= column.width + gap;
    }
}

static void draw_status(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_box room = viewer->layout.status;
    int gap = kn_pt(drawing, 16);
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_RIGHT, gap, "? keys", KN_FAINT_COLOUR);
    if (viewer->view != KN_VIEW_GRID) {
        double zoom = kn_viewer_placement(viewer).zoom;
        kn_draw_text_in_turn(screen, &room, KN_ALIGN_RIGHT, gap,
                             kn_arena_printf(&screen->words, "%.0f%%", zoom * 100),
                             KN_MUTED_COLOUR);
    }
    if (viewer->speed != 1)
        kn_draw_text_in_turn(screen, &room, KN_ALIGN_RIGHT, gap,
                             kn_arena_printf(&screen->words, "speed %g×", viewer->speed),
                             KN_ACCENT_COLOUR);
    draw_facts(drawing, room);
}

void kn_draw_footer(kn_drawing *drawing)
{
    kn_box bar = drawing->viewer->layout.footer;
    kn_screen_fill(&drawing->screen, bar, KN_BAR_COLOUR);
    kn_screen_fill(&drawing->screen, (kn_box){bar.x, bar.y, bar.width, kn_pt(drawing, 1)},
                   KN_RULE_COLOUR);
    draw_play_button(drawing);
    draw_status(drawing);
    kn_draw_timeline(drawing);
}
