/* Beside the stage, the search and the project's folders, files and animations. */
#include "base/names.h"
#include "base/utf8.h"
#include "viewer/browser/browser.h"
#include "viewer/window/drawing.h"

enum { RADIUS = 5, EDGE = 6, INDENT = 16, GAP = 6, ICON = 10, STILLS = 100 };

/* The end of a path or a query says more than its start. */
static const char *tail_of(kn_screen *screen, const char *text, int width)
{
    const char *shown = text;
    while (*text && kn_font_width(screen->font, shown) > width) {
        while (kn_utf8_is_continuation(*++text))
            continue;
        shown = kn_arena_printf(&screen->words, "…%s", text);
    }
    return shown;
}

static void draw_search(kn_drawing *drawing)
{
    const kn_browser *browser = &drawing->viewer->browser;
    kn_screen *screen = &drawing->screen;
    kn_box box = drawing->viewer->layout.search;
    kn_draw_rounded(screen, box, kn_pt(drawing, RADIUS + 2),
                    browser->typing ? KN_ACCENT_COLOUR : KN_RULE_COLOUR);
    kn_draw_rounded(screen, kn_box_inset(box, kn_pt(drawing, 1)), kn_pt(drawing, RADIUS + 1),
                    KN_STAGE_COLOUR);
    kn_draw_icon(screen, KN_ICON_SEARCH,
                 (kn_spot){box.x + kn_pt(drawing, 15), kn_box_centre(box).y}, kn_pt(drawing, 14),
                 KN_FAINT_COLOUR);
    kn_box room = {box.x + kn_pt(drawing, 29), box.y, box.width - kn_pt(drawing, 40), box.height};
    if (!browser->query.length && !browser->typing) {
        kn_draw_text_in_turn(screen, &room, KN_ALIGN_RIGHT, 0, "/", KN_FAINT_COLOUR);
        kn_draw_text(screen, room, KN_ALIGN_LEFT, "Search", KN_FAINT_COLOUR);
        return;
    }
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, kn_pt(drawing, 1),
                         tail_of(screen, kn_text_string(&browser->query), room.width),
                         KN_TEXT_COLOUR);
    int margin = kn_pt(drawing, 7);
    if (browser->typing)
        kn_screen_fill(screen,
                       (kn_box){room.x, box.y + margin, kn_pt(drawing, 1), box.height - 2 * margin},
                       KN_TEXT_COLOUR);
}

static void take_icon(kn_drawing *drawing, kn_box *room, kn_icon icon, kn_colour colour)
{
    int size = kn_pt(drawing, ICON);
    if (icon)
        kn_draw_icon(&drawing->screen, icon,
                     (kn_spot){room->x + size / 2.0, kn_box_centre(*room).y}, size, colour);
    room->x += kn_pt(drawing, INDENT);
    room->width -= kn_pt(drawing, INDENT);
}

static void draw_count(kn_drawing *drawing, kn_box *room, size_t count, kn_colour colour)
{
    kn_draw_text_in_turn(&drawing->screen, room, KN_ALIGN_RIGHT, kn_pt(drawing, GAP),
                         kn_arena_printf(&drawing->screen.words, "%zu", count), colour);
}

kn_colour kn_colour_of_reports(const kn_diags *reports)
{
    return kn_diags_count(reports, KN_ERROR) ? KN_FAULT_COLOUR : KN_WARNING_COLOUR;
}

static void draw_file(kn_drawing *drawing, kn_box room, const kn_row *row)
{
    const kn_listed_file *file = row->file;
    bool is_open = file == drawing->viewer->browser.current;
    kn_icon icon = row->unfolded ? KN_ICON_DOWN : KN_ICON_RIGHT;
    take_icon(drawing, &room, row->count ? icon : KN_NO_ICON, KN_FAINT_COLOUR);
    if (file->reports.list.count) {
        int size = kn_pt(drawing, 8);
        kn_draw_icon(&drawing->screen, KN_ICON_DISC,
                     (kn_spot){room.x + room.width - size / 2.0, kn_box_centre(room).y}, size,
                     kn_colour_of_reports(&file->reports));
        room.width -= size + kn_pt(drawing, GAP);
    }
    if (row->count && !row->unfolded)
        draw_count(drawing, &room, row->count, KN_FAINT_COLOUR);
    kn_colour colour = is_open ? KN_TEXT_COLOUR : KN_MUTED_COLOUR;
    kn_draw_text(&drawing->screen, room, KN_ALIGN_LEFT, file->name,
                 file->entries.count ? colour : kn_colour_of_reports(&file->reports));
}

static void draw_entry(kn_drawing *drawing, kn_box room, const kn_row *row, bool chosen)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_entry *entry = viewer->browser.matches.list.items[row->first].entry;
    const kn_tuning *tuning = kn_history_find(&viewer->tuner.history, row->file->path, entry->name);
    take_icon(drawing, &room, KN_NO_ICON, 0);
    take_icon(drawing, &room, tuning && !tuning->saved ? KN_ICON_DIAMOND : KN_NO_ICON,
              chosen ? KN_STAGE_COLOUR : KN_ACCENT_COLOUR);
    if (entry->steps > 1)
        draw_count(drawing, &room, entry->steps, chosen ? KN_STAGE_COLOUR : KN_FAINT_COLOUR);
    kn_draw_text(&drawing->screen, room, KN_ALIGN_LEFT, kn_name_or_scene(entry->name),
                 chosen ? KN_STAGE_COLOUR : KN_TEXT_COLOUR);
}

static void draw_row(kn_drawing *drawing, size_t index)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    const kn_row *row = &viewer->browser.matches.rows.items[index];
    kn_box box = kn_browser_row_box(viewer, index);
    int edge = kn_pt(drawing, EDGE);
    box = (kn_box){box.x + edge, box.y, box.width - 2 * edge, box.height};
    bool chosen = row->kind == KN_ENTRY_ROW && row->first == viewer->browser.cursor;
    bool is_read = row->kind == KN_FILE_ROW && row->file == viewer->browser.reading;
    if (chosen || is_read || row == kn_browser_pointed_row(viewer))
        kn_draw_rounded(screen, box, kn_pt(drawing, RADIUS),
                        chosen ? KN_ACCENT_COLOUR : KN_RULE_COLOUR);

    kn_box room = {box.x + edge, box.y, box.width - 2 * edge - kn_pt(drawing, 2), box.height};
    if (row->kind == KN_FOLDER_ROW) {
        if (!row->unfolded)
            draw_count(drawing, &room, row->count, KN_FAINT_COLOUR);
        const char *path = kn_arena_printf(&screen->words, "%s/", row->file->folder);
        kn_draw_text(screen, room, KN_ALIGN_LEFT, tail_of(screen, path, room.width),
                     KN_FOLDER_COLOUR);
    } else if (row->kind == KN_FILE_ROW) {
        draw_file(drawing, room, row);
    } else {
        draw_entry(drawing, room, row, chosen);
    }
}

static void draw_rows(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_browser *browser = &viewer->browser;
    kn_box list = viewer->layout.list;
    int height = kn_browser_row_box(viewer, 0).height;
    kn_screen_clip(&drawing->screen, list);
    for (size_t row = (size_t)(browser->scroll / height);
         row < browser->matches.rows.count &&
         kn_browser_row_box(viewer, row).y < list.y + list.height;
         row++)
        draw_row(drawing, row);
    list.width -= kn_pt(drawing, EDGE);
    kn_draw_scroll_bar(drawing, list, (double)browser->matches.rows.count * height,
                       browser->scroll);
    kn_screen_clip(&drawing->screen, viewer->layout.whole);
}

void kn_draw_file_list(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_box panel = viewer->layout.panel;
    kn_box tally = viewer->layout.tally;
    int hair = kn_pt(drawing, 1);
    kn_screen_fill(screen, panel, KN_BAR_COLOUR);
    kn_screen_fill(screen, (kn_box){panel.width - hair, panel.y, hair, panel.height},
                   KN_RULE_COLOUR);
    kn_screen_fill(screen, (kn_box){0, tally.y, tally.width, hair}, KN_RULE_COLOUR);
    draw_search(drawing);
    draw_rows(drawing);
    tally.x += kn_pt(drawing, 2 * EDGE);
    tally.width -= kn_pt(drawing, 2 * EDGE + (viewer->browser.matches.stills ? STILLS : 0));
    kn_draw_text(screen, tally, KN_ALIGN_LEFT, kn_status_tally(&screen->words, viewer),
                 KN_MUTED_COLOUR);
}

void kn_draw_row_tip(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_row *row = kn_browser_pointed_row(viewer);
    if (!kn_browser_points_at_mark(viewer) || viewer->browser.reading)
        return;
    size_t count = row->file->reports.list.count;
    kn_box box = kn_browser_row_box(viewer, (size_t)(row - viewer->browser.matches.rows.items));
    kn_draw_tip(
        drawing, (kn_spot){viewer->pointer.at.x, box.y},
        kn_arena_printf(&drawing->screen.words, "Read %zu report%s", count, kn_plural(count)), "!");
}
