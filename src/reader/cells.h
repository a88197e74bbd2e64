/* Frames that no packer made: whole pictures, and the equal cells of one. */
#ifndef KN_READER_CELLS_H
#define KN_READER_CELLS_H

#include "reader/sheet_reader.h"

/* Adds an untrimmed, upright frame, which is broken if its picture could not be measured. */
kn_frame *kn_cell_add(kn_reader *reader, kn_page *page, kn_place at, const char *name,
                      kn_geometry cell);

/* The same for all of the picture. */
kn_frame *kn_picture_add(kn_reader *reader, kn_page *page, kn_place at, const char *name);

/* Equal cells, row by row from the top left. */
typedef struct kn_cutting {
    double width, height;
    double margin, far_margin; /* before the first, and after the last */
    double spacing;
    const kn_value *at;
    size_t columns; /* set by kn_count_cells */
} kn_cutting;

/* 0 if the picture could not be measured, or, with a report, if not one fits. */
size_t kn_count_cells(kn_reader *reader, const kn_page *page, kn_cutting *cells);
kn_geometry kn_cell_at(const kn_cutting *cells, size_t index);

#endif
