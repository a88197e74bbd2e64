/* What floats over the stage: tips, notices, faults and the list of keys. */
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

/* The second column starts at the first heading from the middle on. */
static int first_column_length(int *longer)
{
    int count = 0;
    while (kn_key_list[count].text)
        count++;
    int split = count / 2;
    while (kn_key_list[split].keys)
        split++;
    *longer = KN_MAX(split, count - split);
    return split;
}

static void draw_help(kn_drawing *drawing)
{
    kn_screen *screen = &drawing->screen;
    kn_box whole = drawing->viewer->layout.whole;
    int rows = 0;
    int split = first_column_length(&rows);
    int padding = kn_pt(drawing, HELP_PADDING);
    int line = KN_MIN(kn_pt(drawing, LINE), (whole.height - 2 * padding) / (rows + 1));
    int column = KN_MIN(kn_pt(drawing, HELP_COLUMN), whole.width / 2 - padding);
    kn_box panel = {.width = 2 * (column + padding),
                    .height = rows * line + line / 2 + 2 * padding};
    panel.x = (whole.width - panel.width) / 2;
    panel.y = (whole.height - panel.height) / 2;
    kn_screen_fill(screen, whole, kn_with_alpha(KN_DARK_COLOUR, 0x90));
    kn_draw_rounded(screen, kn_box_inset(panel, -kn_pt(drawing, 1)), kn_pt(drawing, 11),
                    KN_RAISED_COLOUR);
    kn_draw_rounded(screen, panel, kn_pt(drawing, 10), KN_BAR_COLOUR);

    kn_box row = {.x = panel.x + padding * 3 / 2 - column, .width = column - padding / 2, line};
    for (int i = 0; kn_key_list[i].text; i++, row.y += line) {
        if (i == 0 || i == split)
            row = (kn_box){row.x + column, panel.y + padding, row.width, line};
        else if (!kn_key_list[i].keys)
            row.y += line / 2;
        draw_key(drawing, row, &kn_key_list[i]);
    }
}

void kn_draw_panels(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_box stage = viewer->layout.stage;
    kn_spot foot = {kn_box_centre(stage).x, stage.y + stage.height - kn_pt(drawing, 6)};
    if (viewer->faults.list.count)
        draw_faults(drawing);
    if (viewer->shows_help)
        draw_help(drawing);
    if (viewer->notice.length)
        kn_draw_tip(drawing, foot, viewer->notice.bytes, "");
}
