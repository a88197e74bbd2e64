#include "reader/cells.h"

#include "base/path.h"

#include <math.h>

kn_frame *kn_cell_add(kn_reader *reader, kn_page *page, kn_place at, const char *name,
                      kn_geometry cell)
{
    cell.source_width = cell.width;
    cell.source_height = cell.height;
    return kn_frame_add_to(reader, page, at,
                           &(kn_frame){name, .exact = cell, .broken = !page->texture.readable});
}

kn_frame *kn_picture_add(kn_reader *reader, kn_page *page, kn_place at, const char *name)
{
    const kn_image_info *size = &page->texture.info;
    return kn_cell_add(reader, page, at, name,
                       (kn_geometry){.width = size->width, .height = size->height});
}

static double cells_along(const kn_cutting *cells, int side, double size)
{
    double room = side - cells->margin - cells->far_margin + cells->spacing;
    return size < 1 ? 0 : fmax(floor(room / (size + cells->spacing)), 0);
}

size_t kn_count_cells(kn_reader *reader, const kn_page *page, kn_cutting *cells)
{
    const kn_texture *texture = &page->texture;
    if (!texture->readable)
        return 0;
    cells->columns = (size_t)cells_along(cells, texture->info.width, cells->width);
    size_t count = cells->columns * (size_t)cells_along(cells, texture->info.height, cells->height);
    if (!count) {
        kn_report(reader, cells->at, KN_RULE_FRAME_OUT_OF_BOUNDS,
                  "not one cell of %gx%g fits '%s' (%dx%d); correct the size", cells->width,
                  cells->height, kn_path_name(texture->path), texture->info.width,
                  texture->info.height);
    }
    return count;
}

kn_geometry kn_cell_at(const kn_cutting *cells, size_t index)
{
    size_t row = index / cells->columns;
    return (kn_geometry){
        .x = cells->margin + (double)(index % cells->columns) * (cells->width + cells->spacing),
        .y = cells->margin + (double)row * (cells->height + cells->spacing),
        .width = cells->width,
        .height = cells->height,
    };
}
