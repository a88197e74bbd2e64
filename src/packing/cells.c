/* Lays frames out as a grid: a row for each animation, or else one strip of them all. */
#include "base/names.h"
#include "packing/stages.h"
#include "render/canvas.h"

typedef KN_VECTOR(const kn_animation *) runs;

typedef struct {
    kn_sheet *sheet;
    kn_canvas cell;
    int step_x, step_y; /* from one cell to the next */
    size_t columns, rows_a_page;
    KN_VECTOR(kn_piece *) cells;
} grid;

/* The animations, and then the frames that are in none, unless a flag has chosen. */
static void list_runs(kn_sheet *sheet, runs *all)
{
    const bool *shown = kn_sheet_find_shown(sheet);
    for (size_t i = 0; i < sheet->animations.count; i++)
        KN_PUSH(all, sheet->animations.items[i]);
    kn_frames rest = {0};
    for (size_t i = 0; i < sheet->frames.count && !sheet->animations_are_chosen; i++) {
        if (!shown[i])
            KN_PUSH(&rest, &sheet->frames.items[i]->frame);
    }
    kn_sort_by_name(&rest);
    if (rest.count)
        KN_PUSH(all, kn_animation_from_frames(&sheet->arena, "", rest.items, rest.count, 1));
    KN_VECTOR_FREE(&rest);
}

static kn_canvas cell_for(const runs *all)
{
    KN_VECTOR(kn_step) steps = {0};
    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < all->items[i]->step_count; j++)
            KN_PUSH(&steps, (kn_step){.frame = all->items[i]->steps[j].frame});
    }
    kn_canvas cell = kn_canvas_of(&(kn_animation){.steps = steps.items, .step_count = steps.count});
    KN_VECTOR_FREE(&steps);
    return cell;
}

/* A frame may be in several cells, so each cell gets pixels of its own. */
static void add_cell(grid *it, const kn_sheet_frame *own, size_t column, size_t row)
{
    kn_sheet *sheet = it->sheet;
    if (!own->piece)
        return;
    const kn_image *pixels = &own->piece->pixels;
    kn_piece *cell = KN_NEW(&sheet->arena, kn_piece);
    if (!kn_image_resize(&cell->pixels, pixels->width, pixels->height))
        kn_out_of_memory();
    memcpy(cell->pixels.pixels, pixels->pixels, kn_image_bytes(pixels));
    kn_canvas_place(&it->cell, &(kn_step){.frame = &own->frame}, &cell->x, &cell->y);
    int extrude = sheet->request->layout.extrude;
    cell->page = row / it->rows_a_page;
    cell->x += (int)column * it->step_x + extrude + own->frame.whole.left;
    cell->y += (int)(row % it->rows_a_page) * it->step_y + extrude + own->frame.whole.top;
    KN_PUSH(&it->cells, cell);
}

/* Returns the number of rows. */
static size_t add_cells(grid *it, const runs *all)
{
    size_t row = 0;
    for (size_t i = 0; i < all->count; i++) {
        const kn_animation *run = all->items[i];
        for (size_t j = 0; j < run->step_count; j++)
            add_cell(it, kn_frame_shown(&run->steps[j]), j % it->columns, row + j / it->columns);
        row += (run->step_count + it->columns - 1) / it->columns;
    }
    return row;
}

/* A grid holds pixels alone. What it says is how to read them back. */
static void warn_of_losses(const grid *it, const runs *all, int padding)
{
    kn_sheet *sheet = it->sheet;
    kn_loss names = {0};
    kn_loss sizes = {0};
    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < all->items[i]->step_count; j++) {
            const kn_frame *frame = all->items[i]->steps[j].frame;
            const char *position = kn_arena_printf(&sheet->arena, "%zu", j);
            kn_note_loss(&names, i || strcmp(frame->name, position) != 0, frame->name);
            kn_note_loss(&sizes,
                         frame->whole.source_width != it->cell.width ||
                             frame->whole.source_height != it->cell.height,
                         frame->name);
        }
    }
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        kn_note_loss(&names, !animation->implied && !animation->inferred, animation->name);
    }
    int extrude = sheet->request->layout.extrude;
    kn_text what = {0};
    kn_text_printf(&what, "has only positions (read it with --grid %dx%d", it->cell.width,
                   it->cell.height);
    if (padding || extrude)
        kn_text_printf(&what, " --margin %d --spacing %d", extrude, padding + 2 * extrude);
    kn_text_add(&what, "), so names are lost");
    kn_sheet_warn(sheet, &names, what.bytes);
    kn_sheet_warn(sheet, &sizes, "has one size of cell, so smaller frames get margins");
    kn_text_free(&what);
}

static bool lay_out(grid *it, const runs *all)
{
    kn_sheet *sheet = it->sheet;
    const kn_pack_layout *layout = &sheet->request->layout;
    int padding = KN_MAX(layout->padding, 0);
    it->step_x = it->cell.width + 2 * layout->extrude + padding;
    it->step_y = it->cell.height + 2 * layout->extrude + padding;
    int least_width = (int)KN_MIN((int64_t)KN_MAX(layout->columns, 1) * it->step_x, 1 << 29);
    const char *name = all->count ? all->items[0]->steps[0].frame->name : "";
    if (!kn_check_size(sheet, layout->columns ? "a row" : name, least_width - padding,
                       it->step_y - padding))
        return false;

    size_t longest = 0;
    for (size_t i = 0; i < all->count; i++)
        longest = KN_MAX(longest, all->items[i]->step_count);
    int room = kn_largest_side(layout) + padding;
    it->columns =
        layout->columns ? (size_t)layout->columns : KN_MIN(longest, (size_t)(room / it->step_x));
    it->rows_a_page = (size_t)(room / it->step_y);
    if (!layout->columns && it->columns < longest)
        kn_say(sheet->messages, KN_REMARK, "rows wrap after %zu cell%s, to stay within --max-size",
               it->columns, kn_plural(it->columns));

    size_t rows = add_cells(it, all);
    for (size_t page = 0; page * it->rows_a_page < rows; page++) {
        int own_rows = (int)KN_MIN(rows - page * it->rows_a_page, it->rows_a_page);
        KN_PUSH(&sheet->pages,
                (kn_sheet_page){kn_sheet_path(sheet, page, ".png"),
                                kn_page_side(layout, (int)it->columns * it->step_x - padding),
                                .height = kn_page_side(layout, own_rows * it->step_y - padding)});
    }
    warn_of_losses(it, all, padding);
    return true;
}

bool kn_place_cells(kn_sheet *sheet)
{
    runs all = {0};
    list_runs(sheet, &all);
    grid it = {sheet, .cell = cell_for(&all)};
    bool placed = lay_out(&it, &all);
    for (size_t i = 0; i < sheet->pieces.count; i++)
        kn_image_free(&sheet->pieces.items[i]->pixels);
    sheet->pieces.count = 0;
    for (size_t i = 0; i < it.cells.count; i++)
        KN_PUSH(&sheet->pieces, it.cells.items[i]);
    KN_VECTOR_FREE(&it.cells);
    KN_VECTOR_FREE(&all);
    return placed;
}
