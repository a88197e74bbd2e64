/* What floats over the stage: tips, notices, faults, reports and the list of keys. */
#include "base/names.h"
#include "base/path.h"
#include "viewer/keys.h"
#include "viewer/window/drawing.h"

#include <string.h>

enum { LINE = 21, PADDING = 10, RADIUS = 6, MOST_FAULT_LINES = 4 };
enum { HELP_COLUMN = 290, KEYS_WIDTH = 96, HELP_PADDING = 18 };

void kn_draw_tip(kn_drawing *drawing, kn_spot spot, const char *name, const char *detail)
{
    kn_screen *screen = &drawing->screen;
    int padding = kn_pt(drawing, PADDING);
    kn_box bounds = kn_box_inset(screen->clip, kn_pt(drawing, 4));
    int width = kn_font_width(screen->font, name) + 2 * padding +
                (*detail ? kn_font_width(screen->font, detail) + padding : 0);
    kn_box tip = {.width = KN_MIN(width, bounds.width), .height = kn_pt(drawing, LINE + 5)};
    tip.x = KN_MAX(bounds.x, KN_MIN((int)spot.x - width / 2, bounds.x + bounds.width - width));
    tip.y = KN_MAX(bounds.y, (int)spot.y - tip.height - kn_pt(drawing, 6));
    kn_draw_rounded(screen, kn_box_inset(tip, -kn_pt(drawing, 1)), kn_pt(drawing, RADIUS + 1),
                    KN_RAISED_COLOUR);
    kn_draw_rounded(screen, tip, kn_pt(drawing, RADIUS), KN_PANEL_COLOUR);
    kn_box room = {tip.x + padding, tip.y, tip.width - 2 * padding, tip.height};
    kn_draw_text_in_turn(screen, &room, KN_ALIGN_LEFT, padding, name, KN_TEXT_COLOUR);
    kn_draw_text(screen, room, KN_ALIGN_LEFT, detail, KN_MARK_COLOUR);
}

/* Takes from *text the words that fit on a line, and at least one. */
static const char *take_line(kn_screen *screen, const char **text, int width)
{
    const char *line = NULL;
    for (size_t end = 0; !line || (*text)[end];) {
        end += strspn(*text + end, " ");
        end += strcspn(*text + end, " ");
        const char *longer = kn_arena_substring(&screen->words, *text, end);
        if (line && kn_font_width(screen->font, longer) > width)
            break;
        line = longer;
    }
    *text += strlen(line);
    *text += strspn(*text, " ");
    return line;
}

static void draw_faults(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    int padding = kn_pt(drawing, PADDING);
    kn_box panel = kn_box_inset(viewer->layout.stage, padding);
    kn_box row = {panel.x + 3 * padding, panel.y + padding * 3 / 4, panel.width - 4 * padding,
                  kn_pt(drawing, LINE)};
    const char *lines[MOST_FAULT_LINES];
    int count = 0;
    const char *text = kn_status_fault(&screen->words, &viewer->faults.list.items[0]);
    for (; *text && count < MOST_FAULT_LINES; count++)
        lines[count] = count + 1 < MOST_FAULT_LINES ? take_line(screen, &text, row.width) : text;

    panel.height = (count + 1) * row.height + padding * 3 / 2;
    kn_draw_rounded(screen, panel, kn_pt(drawing, RADIUS), KN_FAULT_PANEL_COLOUR);
    kn_draw_icon(screen, KN_ICON_DISC, (kn_spot){panel.x + 1.6 * padding, kn_box_centre(row).y},
                 kn_pt(drawing, 8), KN_FAULT_COLOUR);
    for (int i = 0; i < count; i++, row.y += row.height)
        kn_draw_text(screen, row, KN_ALIGN_LEFT, lines[i], KN_TEXT_COLOUR);
    kn_draw_text(screen, row, KN_ALIGN_LEFT, kn_status_trouble(&screen->words, viewer),
                 KN_FAULT_COLOUR);
}

/* Moves the row down past the lines that it takes. */
static void draw_paragraph(kn_drawing *drawing, kn_box *row, const char *text, kn_colour colour)
{
    kn_screen *screen = &drawing->screen;
    for (; *text && row->y < screen->clip.y + screen->clip.height; row->y += row->height)
        kn_draw_text(screen, *row, KN_ALIGN_LEFT, take_line(screen, &text, row->width), colour);
}

static void draw_report(kn_drawing *drawing, kn_box *row, const kn_diag *report)
{
    kn_screen *screen = &drawing->screen;
    int gap = kn_pt(drawing, PADDING);
    kn_box heading = *row;
    const char *place = kn_path_name(report->file);
    if (report->position.line)
        place = kn_arena_printf(&screen->words, "%s:%u:%u", place, report->position.line,
                                report->position.column);
    kn_draw_text_in_turn(screen, &heading, KN_ALIGN_LEFT, gap, kn_severity_name(report->severity),
                         report->severity == KN_ERROR ? KN_FAULT_COLOUR : KN_WARNING_COLOUR);
    kn_draw_text_in_turn(screen, &heading, KN_ALIGN_LEFT, gap, place, KN_MUTED_COLOUR);
    kn_draw_text(screen, heading, KN_ALIGN_LEFT, kn_rule_name(report->rule), KN_FAINT_COLOUR);
    row->y += row->height;
    draw_paragraph(drawing, row, report->message, KN_TEXT_COLOUR);
    row->y += gap;
}

static void draw_reports(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_listed_file *file = viewer->browser.reading;
    kn_screen *screen = &drawing->screen;
    size_t count = file->reports.list.count;
    kn_screen_clip(screen, viewer->layout.stage);
    kn_screen_fill(screen, viewer->layout.stage, KN_STAGE_COLOUR);
    kn_box row = kn_box_inset(viewer->layout.stage, kn_pt(drawing, HELP_PADDING));
    row.height = kn_pt(drawing, LINE);
    kn_box title = row;
    int gap = kn_pt(drawing, PADDING);
    size_t first = KN_MIN(viewer->browser.first_report, count - 1);
    kn_draw_text_in_turn(screen, &title, KN_ALIGN_RIGHT, gap,
                         count > 1 ? "↑ ↓ scroll    Esc close" : "Esc close", KN_FAINT_COLOUR);
    kn_draw_text_in_turn(screen, &title, KN_ALIGN_LEFT, gap, file->name, KN_TEXT_COLOUR);
    kn_draw_text(screen, title, KN_ALIGN_LEFT,
                 kn_arena_printf(&screen->words, "%zu report%s", count, kn_plural(count)),
                 KN_MUTED_COLOUR);
    row.y += row.height + gap;
    kn_screen_fill(screen, (kn_box){row.x, row.y, row.width, kn_pt(drawing, 1)}, KN_RULE_COLOUR);
    row.y += gap;
    for (size_t i = first; i < count && row.y < viewer->layout.footer.y; i++)
        draw_report(drawing, &row, &file->reports.list.items[i]);
    kn_screen_clip(screen, viewer->layout.whole);
}

/* A long one, such as the path of a save, takes as many lines as it needs. */
static void draw_notice(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_box stage = viewer->layout.stage;
    const char *lines[MOST_FAULT_LINES];
    int count = 0;
    int width = viewer->layout.whole.width - kn_pt(drawing, 4 * PADDING);
    for (const char *text = viewer->notice.bytes; *text && count < MOST_FAULT_LINES; count++)
        lines[count] = count + 1 < MOST_FAULT_LINES ? take_line(screen, &text, width) : text;
    kn_spot foot = {kn_box_centre(stage).x, stage.y + stage.height - kn_pt(drawing, 6)};
    for (; count-- > 0; foot.y -= kn_pt(drawing, LINE + 8))
        kn_draw_tip(drawing, foot, lines[count], "");
}

static void draw_key(kn_drawing *drawing, kn_box row, const kn_key_help *key)
{
    if (!key->keys) {
        kn_draw_text(&drawing->screen, row, KN_ALIGN_LEFT, key->text, KN_ACCENT_COLOUR);
        return;
    }
    kn_draw_text(&drawing->screen, row, KN_ALIGN_LEFT, key->keys, KN_TEXT_COLOUR);
    row.x += kn_pt(drawing, KEYS_WIDTH);
    row.width -= kn_pt(drawing, KEYS_WIDTH);
    kn_draw_text(&drawing->screen, row, KN_ALIGN_LEFT, key->text, KN_MUTED_COLOUR);
}

/* The second column starts at the heading that is nearest to the middle. */
static int first_column_length(const kn_key_help *keys, int count, int *longer)
{
    int split = 0;
    for (int i = 0; i < count; i++) {
        if (!keys[i].keys && abs(2 * i - count) < abs(2 * split - count))
            split = i;
    }
    *longer = KN_MAX(split, count - split);
    return split;
}

void kn_draw_dialog(kn_drawing *drawing, kn_box box)
{
    kn_screen *screen = &drawing->screen;
    kn_screen_fill(screen, drawing->viewer->layout.whole, kn_with_alpha(KN_DARK_COLOUR, 0x90));
    kn_draw_rounded(screen, kn_box_inset(box, -kn_pt(drawing, 1)), kn_pt(drawing, 11),
                    KN_RAISED_COLOUR);
    kn_draw_rounded(screen, box, kn_pt(drawing, 10), KN_BAR_COLOUR);
}

static void draw_help(kn_drawing *drawing)
{
    kn_box whole = drawing->viewer->layout.whole;
    int rows = 0;
    kn_key_help keys[KN_MOST_KEY_LINES];
    int count = kn_keys_that_apply(drawing->viewer, KN_WINDOW, keys);
    int split = first_column_length(keys, count, &rows);
    int padding = kn_pt(drawing, HELP_PADDING);
    int line = KN_MIN(kn_pt(drawing, LINE), (whole.height - 2 * padding) / (rows + 1));
    int column = KN_MIN(kn_pt(drawing, HELP_COLUMN), whole.width / 2 - padding);
    kn_box panel = {.width = 2 * (column + padding), .height = (rows + 1) * line + 2 * padding};
    panel.x = (whole.width - panel.width) / 2;
    panel.y = (whole.height - panel.height) / 2;
    kn_draw_dialog(drawing, panel);

    kn_box row = {.x = panel.x + padding * 3 / 2 - column, .width = column - padding / 2, line};
    for (int i = 0; i < count; i++, row.y += line) {
        if (i == 0 || i == split)
            row = (kn_box){row.x + column, panel.y + padding, row.width, line};
        else if (!keys[i].keys)
            row.y += line / 2;
        draw_key(drawing, row, &keys[i]);
    }
}

void kn_draw_panels(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    if (viewer->browser.reading)
        draw_reports(drawing);
    else if (viewer->faults.list.count &&
             (viewer->view != KN_VIEW_GRID || viewer->files.count == 1))
        draw_faults(drawing);
    if (viewer->tuner.question) {
        kn_draw_question(drawing);
    } else if (viewer->shows_help) {
        draw_help(drawing);
    } else {
        kn_draw_control_tip(drawing);
        kn_draw_row_tip(drawing);
    }
    if (viewer->notice.length)
        draw_notice(drawing);
}
