/* Every animation playing in its own card. */
#include "base/path.h"
#include "viewer/shrink.h"
#include "viewer/window/drawing.h"

enum { LABEL = 24, CAPTION = 16, RADIUS = 6 };

/* What the margins and a count of two digits take of a cell's width. */
enum { BESIDE_NAME = 46 };

static const kn_stamp *thumbnail(kn_drawing *drawing, const kn_cell *cell, const kn_playhead *head,
                                 kn_placement place)
{
    kn_screen *screen = &drawing->screen;
    const char *key =
        kn_arena_printf(&screen->words, "cell %zu %zu", cell->serial, kn_timebar_current(head));
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (stamp)
        return stamp;
    const kn_image *ready = kn_cell_thumbnail(cell, kn_player_step(&head->player));
    if (ready)
        return kn_screen_keep(screen, key, ready);
    kn_player_draw(&head->player, &drawing->list);
    kn_paint(&drawing->painter, drawing->viewer->textures, &drawing->list);
    if (place.zoom >= 1)
        return kn_screen_keep(screen, key, &drawing->painter.picture);
    kn_box all = {0, 0, place.box.width, place.box.height};
    kn_shrink(&drawing->painter.picture, all.width, all.height, all, &screen->scratch);
    return kn_screen_keep(screen, key, &screen->scratch);
}

/* The cell of the clip that is open follows the timeline. */
static void draw_picture(kn_drawing *drawing, size_t index, kn_box room)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_cell *cell = viewer->cells.list.items[index - viewer->grid.first];
    kn_draw_backdrop(drawing, room);
    if (!kn_cell_plays(cell))
        return;
    bool follows = cell->order.clip && cell->clip.scene == kn_viewer_clip(viewer)->scene &&
                   !kn_playhead_ended(&viewer->head);
    kn_framing framing = {.area = room};
    kn_clip_size(&cell->clip, &framing.width, &framing.height, NULL);
    kn_placement place = kn_camera_place(&(kn_camera){0}, framing);
    kn_screen_stamp(&drawing->screen,
                    thumbnail(drawing, cell, follows ? &viewer->head : &cell->head, place), NULL,
                    place.box, KN_UNTINTED);
}

static void draw_label(kn_drawing *drawing, kn_box label, const kn_match *match, bool bright)
{
    kn_screen *screen = &drawing->screen;
    bool captioned = drawing->viewer->files.count > 1;
    kn_box caption = {label.x, label.y + label.height - kn_pt(drawing, 3), label.width,
                      kn_pt(drawing, CAPTION)};
    if (match->entry->steps > 1)
        kn_draw_text_in_turn(screen, &label, KN_ALIGN_RIGHT, kn_pt(drawing, 6),
                             kn_arena_printf(&screen->words, "%zu", match->entry->steps),
                             KN_FAINT_COLOUR);
    kn_draw_text(screen, label, KN_ALIGN_LEFT, kn_name_or_scene(match->entry->name),
                 bright || captioned ? KN_TEXT_COLOUR : KN_MUTED_COLOUR);
    const kn_diags *reports = &match->file->reports;
    if (captioned)
        kn_draw_text(screen, caption, KN_ALIGN_LEFT, match->file->name,
                     reports->list.count ? kn_colour_of_reports(reports) : KN_FAINT_COLOUR);
}

static void draw_card(kn_drawing *drawing, size_t index, bool pointed)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    bool chosen = index == viewer->browser.cursor;
    kn_box card = kn_grid_card(&viewer->grid, &viewer->layout, index);
    if (chosen || pointed)
        kn_draw_rounded(screen, kn_box_inset(card, -kn_pt(drawing, 2)), kn_pt(drawing, RADIUS + 2),
                        chosen ? KN_ACCENT_COLOUR : KN_PASSED_COLOUR);
    kn_draw_rounded(screen, card, kn_pt(drawing, RADIUS), KN_BAR_COLOUR);

    kn_box room = kn_grid_picture(&viewer->grid, &viewer->layout, index);
    draw_picture(drawing, index, room);
    int indent = kn_pt(drawing, 3);
    kn_box label = {room.x + indent, room.y + room.height, room.width - 2 * indent,
                    kn_pt(drawing, LABEL)};
    draw_label(drawing, label, &viewer->browser.matches.list.items[index], chosen || pointed);
}

/* Labels are cut short, and names often differ only at their ends. */
static void draw_full_name(kn_drawing *drawing, size_t index)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_match *match = &viewer->browser.matches.list.items[index];
    const char *file =
        viewer->files.count > 1
            ? kn_path_join(&drawing->screen.words, match->file->folder, match->file->name)
            : "";
    kn_box cell = kn_grid_cell(&viewer->grid, index);
    if (*file || kn_font_width(drawing->screen.font, kn_name_or_scene(match->entry->name)) +
                         kn_pt(drawing, BESIDE_NAME) >
                     cell.width)
        kn_draw_tip(drawing, (kn_spot){kn_box_centre(cell).x, cell.y + cell.height},
                    kn_name_or_scene(match->entry->name), file);
}

void kn_draw_grid(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_grid_view *grid = &viewer->grid;
    size_t pointed = SIZE_MAX;
    if (viewer->pointer.inside && kn_box_holds(viewer->layout.stage, viewer->pointer.at))
        kn_grid_cell_at(grid, viewer->pointer.at, &pointed);
    for (size_t i = grid->first; i < grid->first + viewer->cells.list.count; i++)
        draw_card(drawing, i, i == pointed);
    kn_draw_scroll_bar(drawing, grid->area, grid->height, grid->scroll);
    if (!grid->count)
        kn_draw_text(&drawing->screen, grid->area, KN_ALIGN_CENTRE,
                     kn_status_tally(&drawing->screen.words, viewer), KN_MUTED_COLOUR);
    if (pointed != SIZE_MAX)
        draw_full_name(drawing, pointed);
}
