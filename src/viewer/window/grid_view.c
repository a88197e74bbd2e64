/* Every animation playing in its own card. */
#include "viewer/shrink.h"
#include "viewer/window/drawing.h"

enum { GAP = 4, LABEL = 24, RADIUS = 6 };

/* What the margins and a count of two digits take of a cell's width. */
enum { BESIDE_NAME = 46 };

static const kn_stamp *thumbnail(kn_drawing *drawing, const kn_playhead *head, kn_placement place)
{
    kn_screen *screen = &drawing->screen;
    const char *key =
        kn_arena_printf(&screen->words, "cell %p %zu %d", (const void *)head->player.clip,
                        kn_timebar_current(head), place.box.width);
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (stamp)
        return stamp;
    kn_player_draw(&head->player, &drawing->list);
    kn_paint(&drawing->painter, drawing->viewer->textures, &drawing->list);
    if (place.zoom >= 1)
        return kn_screen_keep(screen, key, &drawing->painter.picture);
    kn_box all = {0, 0, place.box.width, place.box.height};
    kn_shrink(&drawing->painter.picture, all.width, all.height, all, &screen->scratch);
    return kn_screen_keep(screen, key, &screen->scratch);
}

static void draw_label(kn_drawing *drawing, kn_box label, const kn_clip *clip, bool bright)
{
    kn_screen *screen = &drawing->screen;
    if (clip->animation && clip->animation->step_count > 1)
        kn_draw_text_in_turn(screen, &label, KN_ALIGN_RIGHT, kn_pt(drawing, 6),
                             kn_arena_printf(&screen->words, "%zu", clip->animation->step_count),
                             KN_FAINT_COLOUR);
    kn_draw_text(screen, label, KN_ALIGN_LEFT, kn_status_clip(clip),
                 bright ? KN_TEXT_COLOUR : KN_MUTED_COLOUR);
}

static void draw_card(kn_drawing *drawing, size_t index, bool pointed)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    bool chosen = index == viewer->clip;
    const kn_playhead *head = &viewer->grid.heads.items[index - viewer->grid.first];
    if (chosen && !kn_playhead_ended(&viewer->head))
        head = &viewer->head;
    kn_box card = kn_box_inset(kn_grid_cell(&viewer->grid, index), kn_pt(drawing, GAP));
    if (chosen || pointed)
        kn_draw_rounded(screen, kn_box_inset(card, -kn_pt(drawing, 2)), kn_pt(drawing, RADIUS + 2),
                        chosen ? KN_ACCENT_COLOUR : KN_PASSED_COLOUR);
    kn_draw_rounded(screen, card, kn_pt(drawing, RADIUS), KN_BAR_COLOUR);

    kn_box inner = kn_box_inset(card, kn_pt(drawing, GAP));
    kn_framing framing = {.area = inner};
    framing.area.height = KN_MAX(inner.height + kn_pt(drawing, GAP) - kn_pt(drawing, LABEL), 1);
    kn_clip_size(head->player.clip, &framing.width, &framing.height, NULL);
    kn_placement place = kn_camera_place(&(kn_camera){0}, framing);
    kn_draw_backdrop(drawing, framing.area);
    kn_screen_stamp(screen, thumbnail(drawing, head, place), NULL, place.box, KN_UNTINTED);

    int indent = kn_pt(drawing, 3);
    kn_box label = {inner.x + indent, inner.y + framing.area.height, inner.width - 2 * indent,
                    kn_pt(drawing, LABEL)};
    draw_label(drawing, label, head->player.clip, chosen || pointed);
}

static void draw_scroll_bar(kn_drawing *drawing)
{
    const kn_grid_view *grid = &drawing->viewer->grid;
    kn_box area = grid->area;
    if (grid->height <= area.height)
        return;
    double length = fmax(area.height * (area.height / grid->height), kn_pt(drawing, 24));
    double top = (area.height - length) * grid->scroll / (grid->height - area.height);
    kn_box thumb = {area.x + area.width + kn_pt(drawing, 1), area.y + (int)top, kn_pt(drawing, 4),
                    (int)length};
    kn_draw_rounded(&drawing->screen, thumb, thumb.width / 2, KN_PASSED_COLOUR);
}

/* Labels are cut short, and names often differ only at their ends. */
static void draw_full_name(kn_drawing *drawing, size_t index)
{
    const kn_viewer *viewer = drawing->viewer;
    const char *name = kn_status_clip(&viewer->loaded->clips.items[index]);
    kn_box cell = kn_grid_cell(&viewer->grid, index);
    if (kn_font_width(drawing->screen.font, name) + kn_pt(drawing, BESIDE_NAME) > cell.width)
        kn_draw_tip(drawing, (kn_spot){kn_box_centre(cell).x, cell.y + cell.height}, name, "");
}

void kn_draw_grid(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_grid_view *grid = &viewer->grid;
    size_t pointed = SIZE_MAX;
    if (viewer->pointer.inside && kn_box_holds(viewer->layout.stage, viewer->pointer.at))
        kn_grid_cell_at(grid, viewer->pointer.at, &pointed);
    for (size_t i = grid->first; i < grid->first + grid->heads.count; i++)
        draw_card(drawing, i, i == pointed);
    draw_scroll_bar(drawing);
    if (pointed != SIZE_MAX)
        draw_full_name(drawing, pointed);
}
