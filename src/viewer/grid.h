/* Where the grid's cells are, and which of them are in sight. */
#ifndef KN_VIEWER_GRID_H
#define KN_VIEWER_GRID_H

#include "viewer/layout.h"

/* Zeroed, it is empty and ready. */
typedef struct kn_grid_view {
    int wanted_columns; /* 0 fits */
    double scroll;      /* pixels */

    /* kn_grid_arrange sets these. */
    kn_box area;
    int columns, cell_width, cell_height;
    int label_height;
    kn_spot origin;
    double height;
    size_t count;
    size_t first, end; /* those in sight */
} kn_grid_view;

/* With `captioned`, each has a second line, for its file. */
void kn_grid_arrange(kn_grid_view *grid, const kn_layout *layout, size_t count, bool captioned);

/* Scrolls as little as brings that cell into sight; arrange it afterwards. */
void kn_grid_reveal(kn_grid_view *grid, size_t index);

/* Of a cell in sight. */
kn_box kn_grid_cell(const kn_grid_view *grid, size_t index);

bool kn_grid_cell_at(const kn_grid_view *grid, kn_spot spot, size_t *index);

/* In a cell, its card, and in that the room for its picture. */
kn_box kn_grid_card(const kn_grid_view *grid, const kn_layout *layout, size_t index);
kn_box kn_grid_picture(const kn_grid_view *grid, const kn_layout *layout, size_t index);

#endif
