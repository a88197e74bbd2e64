#include "viewer/grid.h"

#include "viewer/timebar.h"

#include <string.h>

enum { MARGIN = 8, SMALLEST_CELL = 64, COMFORTABLE_CELL = 128, LARGEST_CELL = 340, LABEL = 22 };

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
static void size_cells(kn_grid_view *grid, const kn_layout *layout, kn_box room)
{
    int label = kn_points(layout, LABEL);
    int comfortable = kn_points(layout, COMFORTABLE_CELL);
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

static void play_range(kn_grid_view *grid, const kn_clips *clips, size_t first, size_t end)
{
    if (first == grid->first && end - first == grid->heads.count)
        return;
    kn_grid_view before = *grid;
    memset(&grid->heads, 0, sizeof grid->heads);
    grid->first = first;
    for (size_t i = first; i < end; i++) {
        kn_playhead head = {0};
        if (i >= before.first && i - before.first < before.heads.count) {
            head = before.heads.items[i - before.first];
            before.heads.items[i - before.first] = (kn_playhead){0};
        } else {
            kn_playhead_open(&head, &clips->items[i]);
        }
        KN_PUSH(&grid->heads, head);
    }
    kn_grid_stop(&before);
}

void kn_grid_arrange(kn_grid_view *grid, const kn_layout *layout, const kn_clips *clips)
{
    int margin = kn_points(layout, MARGIN);
    grid->area = kn_box_inset(layout->stage, margin);
    grid->count = clips->count;
    size_cells(grid, layout, grid->area);
    grid->height = (double)rows_of(grid->count, grid->columns) * grid->cell_height;
    double spare = grid->area.height - grid->height;
    grid->scroll = fmax(0, fmin(grid->scroll, -spare));
    grid->origin.x =
        grid->area.x + floor((grid->area.width - grid->columns * grid->cell_width) / 2.);
    grid->origin.y = grid->area.y + floor(fmax(spare, 0) / 2 - grid->scroll);

    size_t top = (size_t)(fmax(grid->scroll - margin, 0) / grid->cell_height);
    size_t bottom = (size_t)ceil((grid->scroll + grid->area.height + margin) / grid->cell_height);
    size_t columns = (size_t)grid->columns;
    play_range(grid, clips, top * columns, KN_MIN(bottom * columns, grid->count));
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
    for (size_t i = grid->first; i < grid->first + grid->heads.count; i++) {
        if (kn_box_holds(kn_grid_cell(grid, i), spot)) {
            *index = i;
            return true;
        }
    }
    return false;
}

bool kn_grid_advance(kn_grid_view *grid, double seconds)
{
    bool changed = false;
    for (size_t i = 0; i < grid->heads.count; i++) {
        kn_playhead *head = &grid->heads.items[i];
        size_t before = kn_timebar_current(head);
        if (kn_playhead_ended(head))
            kn_playhead_seek(head, 0);
        kn_playhead_advance(head, seconds);
        if (!kn_playhead_run(head))
            kn_playhead_seek(head, head->tick);
        changed = changed || kn_timebar_current(head) != before;
    }
    return changed;
}

void kn_grid_stop(kn_grid_view *grid)
{
    for (size_t i = 0; i < grid->heads.count; i++)
        kn_playhead_close(&grid->heads.items[i]);
    KN_VECTOR_FREE(&grid->heads);
}
