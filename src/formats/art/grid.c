/* A plain picture, cut into cells. */
#include "base/names.h"
#include "formats/art/art.h"
#include "formats/art/grid_guess.h"

/* The cells along one side of the picture. */
typedef struct {
    int margin, size, spacing, count;
} axis;

typedef struct {
    kn_reader *reader;
    const kn_texture *texture;
    axis across, down;
    kn_image pixels; /* most grids need none */
    bool decoding_tried;
} cutting;

static const kn_image *pixels_of(cutting *it)
{
    kn_image_error error;
    if (!it->decoding_tried && !kn_texture_decode(it->texture, &it->pixels, &error))
        kn_texture_report(it->texture, &error, it->reader->diags);
    it->decoding_tried = true;
    return it->pixels.pixels ? &it->pixels : NULL;
}

static int start_of(const axis *side, int cell)
{
    return side->margin + cell * (side->size + side->spacing);
}

static void fit_by_size(axis *side, int size, int length)
{
    side->size = size;
    side->count = KN_MAX(length - side->margin + side->spacing, 0) / (size + side->spacing);
}

/* The margin is usually on both sides, but need not be. Returns the pixels that are left over. */
static int fit_by_count(axis *side, int count, int length)
{
    int64_t room = (int64_t)length - side->margin - (int64_t)(count - 1) * side->spacing;
    if ((room - side->margin) % count == 0 || room % count != 0)
        room -= side->margin;
    side->size = (int)(KN_MAX(room, 0) / count);
    side->count = side->size ? count : 0;
    return (int)(room % count);
}

static bool guess_cells(cutting *it)
{
    const kn_image *pixels = pixels_of(it);
    if (!pixels)
        return false;
    kn_grid_guess guess = kn_guess_grid(pixels, it->texture->name);
    if (!guess.columns) {
        kn_report(it->reader, NULL, KN_RULE_UNKNOWN_FORMAT,
                  "--grid auto cannot tell the cells of this picture of %dx%d: %s; give their size "
                  "with --grid WxH, or their count with --cells CxR",
                  pixels->width, pixels->height, guess.reason);
        return false;
    }
    it->across = (axis){.size = pixels->width / guess.columns, .count = guess.columns};
    it->down = (axis){.size = pixels->height / guess.rows, .count = guess.rows};
    kn_report(it->reader, NULL, KN_RULE_GRID_CHOSEN, "chose --grid %dx%d (--cells %dx%d), %s",
              it->across.size, it->down.size, guess.columns, guess.rows, guess.reason);
    return true;
}

static bool fit_cells(cutting *it, const kn_grid *grid)
{
    const kn_image_info *size = &it->texture->info;
    it->across = (axis){grid->margin.x, .spacing = grid->spacing.x};
    it->down = (axis){grid->margin.y, .spacing = grid->spacing.y};
    if (grid->width) {
        fit_by_size(&it->across, grid->width, size->width);
        fit_by_size(&it->down, grid->height, size->height);
        if (it->across.count && it->down.count)
            return true;
        kn_report(
            it->reader, NULL, KN_RULE_FRAME_OUT_OF_BOUNDS,
            "not one cell of %dx%d fits this picture of %dx%d; --grid takes the size of a cell",
            grid->width, grid->height, size->width, size->height);
        return false;
    }
    int left_over = fit_by_count(&it->across, grid->columns, size->width);
    left_over += fit_by_count(&it->down, grid->rows, size->height);
    if (!it->across.count || !it->down.count) {
        kn_report(it->reader, NULL, KN_RULE_FRAME_OUT_OF_BOUNDS,
                  "%dx%d cells do not fit this picture of %dx%d; --cells takes columns and rows",
                  grid->columns, grid->rows, size->width, size->height);
        return false;
    }
    if (left_over)
        kn_report(it->reader, NULL, KN_RULE_GRID_MISMATCH,
                  "%dx%d cells do not divide this picture of %dx%d, so each is %dx%d and the "
                  "frames may drift; check the count",
                  grid->columns, grid->rows, size->width, size->height, it->across.size,
                  it->down.size);
    return true;
}

static bool is_in_a_cell(const axis *side, int position)
{
    int offset = position - side->margin;
    return offset >= 0 && position < start_of(side, side->count) &&
           offset % (side->size + side->spacing) < side->size;
}

/* A packer may fill the gaps with copies of the cells' edges, against bleeding. */
static int nearest_in_a_cell(const axis *side, int position)
{
    int pitch = side->size + side->spacing;
    int cell =
        KN_MIN(KN_MAX(position - side->margin + side->spacing / 2, 0) / pitch, side->count - 1);
    int start = start_of(side, cell);
    int nearest = KN_MAX(start, KN_MIN(position, start + side->size - 1));
    return abs(nearest - position) <= KN_MAX(side->margin, side->spacing) ? nearest : position;
}

static bool is_lost(const cutting *it, int x, int y)
{
    const uint8_t *pixel = kn_image_at(&it->pixels, x, y);
    if (!pixel[KN_ALPHA] || (is_in_a_cell(&it->across, x) && is_in_a_cell(&it->down, y)))
        return false;
    int edge_x = nearest_in_a_cell(&it->across, x);
    int edge_y = nearest_in_a_cell(&it->down, y);
    return !is_in_a_cell(&it->across, edge_x) || !is_in_a_cell(&it->down, edge_y) ||
           memcmp(pixel, kn_image_at(&it->pixels, edge_x, edge_y), KN_PIXEL_BYTES) != 0;
}

static void report_lost_pixels(cutting *it)
{
    const kn_image_info *size = &it->texture->info;
    if ((it->across.count * it->across.size == size->width &&
         it->down.count * it->down.size == size->height) ||
        !pixels_of(it))
        return;
    size_t count = 0;
    int first_x = 0;
    int first_y = 0;
    for (int y = 0; y < size->height; y++) {
        for (int x = 0; x < size->width; x++) {
            if (is_lost(it, x, y) && !count++)
                first_x = x, first_y = y;
        }
    }
    if (count)
        kn_report(it->reader, NULL, KN_RULE_GRID_MISMATCH,
                  "cells of %dx%d leave out %zu visible pixel%s of this picture of %dx%d, first at "
                  "(%d, %d); check the grid, its margin and its spacing",
                  it->across.size, it->down.size, count, kn_plural(count), size->width,
                  size->height, first_x, first_y);
}

static bool is_empty(const kn_image *pixels, const kn_frame *cell)
{
    const kn_cut *cut = &cell->whole;
    for (int y = cut->y; y < cut->y + cut->height; y++) {
        for (int x = cut->x; x < cut->x + cut->width; x++) {
            if (kn_image_at(pixels, x, y)[KN_ALPHA])
                return false;
        }
    }
    return true;
}

/* Its cells are the file's frames from `first` on. */
static void add_row_animation(cutting *it, int row, size_t first)
{
    kn_reader *reader = it->reader;
    kn_frame *const *cells = reader->file->frames.items;
    size_t end = reader->file->frames.count;
    while (end > first && pixels_of(it) && is_empty(&it->pixels, cells[end - 1]))
        end--;
    for (size_t i = first; i < end; i++)
        kn_add_art_step(reader, cells[i], 1);
    kn_animation animation = {
        .name = kn_arena_printf(reader->arena, "row%d", row),
        .delay_per_unit = kn_usual_delay(reader->options),
        .loops = 1,
        .place = kn_place_of(reader, NULL),
    };
    kn_animation_end(reader, &animation, NULL);
}

static void add_cells(cutting *it)
{
    kn_reader *reader = it->reader;
    size_t position = 0;
    for (int row = 0; row < it->down.count && !reader->over_limit; row++) {
        size_t first = reader->file->frames.count;
        for (int column = 0; column < it->across.count; column++, position++) {
            kn_geometry cell = {start_of(&it->across, column), start_of(&it->down, row),
                                .width = it->across.size, .height = it->down.size};
            if (kn_is_in_range(reader->options->range, position))
                kn_cell_add(reader, kn_current_page(reader), kn_place_of(reader, NULL),
                            kn_arena_printf(reader->arena, "%zu", position), cell);
        }
        if (reader->options->grid.by_rows)
            add_row_animation(it, row, first);
    }
    kn_check_range(reader, position);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    (void)root;
    const kn_grid *grid = &reader->options->grid;
    cutting it = {reader, .texture = kn_begin_picture(reader, reader->file->path)};
    if (it.texture && (grid->is_guessed ? guess_cells(&it) : fit_cells(&it, grid))) {
        add_cells(&it);
        if (!reader->over_limit)
            report_lost_pixels(&it);
    }
    kn_image_free(&it.pixels);
}

static bool probe(const kn_probe *file)
{
    return kn_grid_cuts(&file->options->grid) &&
           kn_image_recognised(file->start.data, file->start.size);
}

const kn_format kn_format_grid = {
    .name = "grid",
    .content = KN_SHEET,
    .probe = probe,
    .read = read_file,
};
