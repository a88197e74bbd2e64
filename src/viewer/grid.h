/* All clips side by side. Only those in sight play, so thousands cost no more than a screenful. */
#ifndef KN_VIEWER_GRID_H
#define KN_VIEWER_GRID_H

#include "player/selection.h"
#include "viewer/layout.h"
#include "viewer/playhead.h"

/* Zeroed, it is empty and ready. */
typedef struct kn_grid_view {
    int wanted_columns; /* 0 fits */
    double scroll;      /* pixels */

    /* kn_grid_arrange sets these. */
    kn_box area;
    int columns, cell_width, cell_height;
    kn_spot origin;
    double height;
    size_t count;
    size_t first; /* the clip of the first playhead */
    KN_VECTOR(kn_playhead) heads;
} kn_grid_view;

/* Places the cells, and starts those that have come into sight. */
void kn_grid_arrange(kn_grid_view *grid, const kn_layout *layout, const kn_clips *clips);

/* Scrolls as little as brings that cell into sight; arrange it afterwards. */
void kn_grid_reveal(kn_grid_view *grid, size_t index);

/* Of a cell in sight. */
kn_box kn_grid_cell(const kn_grid_view *grid, size_t index);

bool kn_grid_cell_at(const kn_grid_view *grid, kn_spot spot, size_t *index);

/* True if some cell has a new picture. */
bool kn_grid_advance(kn_grid_view *grid, double seconds);

/* Lets go of the clips, and keeps the columns and the scroll. */
void kn_grid_stop(kn_grid_view *grid);

#endif
