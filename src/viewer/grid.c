#include "viewer/grid.h"

enum { MARGIN = 8, SMALLEST_CELL = 64, COMFORTABLE_CELL = 128, LARGEST_CELL = 340 };
enum { GAP = 4, LABEL = 22, CAPTION = 19, CAPTIONED_CELL = 148 };

static size_t rows_of(size_t count, int columns)
{
    return (count + (size_t)columns - 1) / (size_t)columns;
}

static int side_that_fits(kn_box room, size_t count, int columns, int label)
{
    return KN_MIN(room.width / columns,
                  (int)((size_t)room.height / rows_of(count, columns)) - label);
}

/* The largest cells that show everything at once, unless those are too small to see. */
static void size_cells(kn_grid_view *grid, const kn_layout *layout, kn_box room, bool captioned)
{
    int label = grid->label_height;
    int comfortable = kn_points(layout, captioned ? CAPTIONED_CELL : COMFORTABLE_CELL);
    int most = KN_MAX(room.width / comfortable, 1);
    int side = 0;
    for (int columns = 1; columns <= most && (size_t)columns <= grid->count; columns++) {
        int fits = side_that_fits(room, grid->count, columns, label);
        fits = KN_MIN(fits, kn_points(layout, LARGEST_CELL));
        if (fits > side || (fits == side && grid->count % (size_t)columns == 0)) {
            side = fits;
            grid->columns = columns;
        }
    }
    if (grid->wanted_columns || side < comfortable) {
        int limit = KN_MAX(room.width / kn_points(layout, SMALLEST_CELL), 1);
        grid->columns = grid->wanted_columns ? KN_MIN(grid->wanted_columns, limit) : most;
        side = room.width / grid->columns;
    }
    grid->cell_width = KN_MAX(side, 1);
    grid->cell_height = KN_MAX(KN_MIN(side + label, room.height), label + 1);
}

void kn_grid_arrange(kn_grid_view *grid, const kn_layout *layout, size_t count, bool captioned)
{
    int margin = kn_points(layout, MARGIN);
    grid->area = kn_box_inset(layout->stage, margin);
    grid->count = count;
    grid->label_height = kn_points(layout, LABEL + (captioned ? CAPTION : 0));
    size_cells(grid, layout, grid->area, captioned);
    grid->height = (double)rows_of(grid->count, grid->columns) * grid->cell_height;
    double spare = grid->area.height - grid->height;
    grid->scroll = fmax(0, fmin(grid->scroll, -spare));
    grid->origin.x =
        grid->area.x + floor((grid->area.width - grid->columns * grid->cell_width) / 2.);
    grid->origin.y = grid->area.y + floor(fmax(spare, 0) / 2 - grid->scroll);

    size_t top = (size_t)(fmax(grid->scroll - margin, 0) / grid->cell_height);
    size_t bottom = (size_t)ceil((grid->scroll + grid->area.height + margin) / grid->cell_height);
    size_t columns = (size_t)grid->columns;
    grid->end = KN_MIN(bottom * columns, count);
    grid->first = KN_MIN(top * columns, grid->end);
}

static double top_of(const kn_grid_view *grid, size_t index)
{
    size_t row = index / (size_t)grid->columns;
    return (double)row * grid->cell_height;
}

void kn_grid_reveal(kn_grid_view *grid, size_t index)
{
    double top = top_of(grid, index);
    grid->scroll = fmin(fmax(grid->scroll, top + grid->cell_height - grid->area.height), top);
}

kn_box kn_grid_cell(const kn_grid_view *grid, size_t index)
{
    int column = (int)(index % (size_t)grid->columns);
    return (kn_box){(int)grid->origin.x + column * grid->cell_width,
                    (int)(grid->origin.y + top_of(grid, index)), grid->cell_width,
                    grid->cell_height};
}

bool kn_grid_cell_at(const kn_grid_view *grid, kn_spot spot, size_t *index)
{
    for (size_t i = grid->first; i < grid->end; i++) {
        if (kn_box_holds(kn_grid_cell(grid, i), spot)) {
            *index = i;
            return true;
        }
    }
    return false;
}

kn_box kn_grid_card(const kn_grid_view *grid, const kn_layout *layout, size_t index)
{
    return kn_box_inset(kn_grid_cell(grid, index), kn_points(layout, GAP));
}

kn_box kn_grid_picture(const kn_grid_view *grid, const kn_layout *layout, size_t index)
{
    int gap = kn_points(layout, GAP);
    kn_box room = kn_box_inset(kn_grid_card(grid, layout, index), gap);
    room.height = KN_MAX(room.height + gap / 2 - grid->label_height, 1);
    return room;
}
