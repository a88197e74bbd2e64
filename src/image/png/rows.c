#include "image/png/rows.h"

#include "image/png/unfilter.h"

#include <stdlib.h>

/* A lattice of pixels that is stored as a picture of its own. */
typedef struct pass {
    size_t left, top, step_x, step_y;
    size_t columns, rows, row_bytes;
} pass;

static size_t count_passes(const kn_png *png)
{
    return png->interlaced ? 7 : 1;
}

static pass describe_pass(const kn_png *png, size_t index)
{
    static const uint8_t adam7[][4] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                       {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    static const uint8_t every_pixel[] = {0, 0, 1, 1};
    const uint8_t *lattice = png->interlaced ? adam7[index] : every_pixel;
    pass it = {.left = lattice[0], .top = lattice[1], .step_x = lattice[2], .step_y = lattice[3]};
    it.columns = (png->width + it.step_x - 1 - it.left) / it.step_x;
    it.rows = it.columns ? (png->height + it.step_y - 1 - it.top) / it.step_y : 0;
    it.row_bytes = (it.columns * png->pixel_bits + 7) / 8;
    return it;
}

uint64_t kn_png_filtered_size(const kn_png *png)
{
    uint64_t size = 0;
    for (size_t i = 0; i < count_passes(png); i++) {
        pass it = describe_pass(png, i);
        size += (uint64_t)it.rows * (it.row_bytes + 1);
    }
    return size;
}

static bool needs_expanding(const kn_png *png)
{
    return png->colour != KN_PNG_RGBA || png->depth != 8 || png->interlaced || png->apple;
}

/* `scratch` holds two rows. False at a filter that PNG does not have. */
static bool read_pass(const kn_png *png, const pass *it, const uint8_t *filtered, uint8_t *scratch,
                      kn_image *out)
{
    bool expands = needs_expanding(png);
    kn_png_row row = {.size = it->row_bytes, .pixel_bytes = (png->pixel_bits + 7) / 8};
    row.above = memset(scratch + row.size, 0, row.size);
    for (size_t y = 0; y < it->rows; y++, filtered += row.size + 1) {
        uint8_t *pixels = kn_image_at(out, (int)it->left, (int)(it->top + y * it->step_y));
        if (!expands && y + KN_PNG_ROWS_AT_ONCE <= it->rows &&
            kn_png_unfilter_together(filtered, row.above, pixels, row.size)) {
            size_t more = KN_PNG_ROWS_AT_ONCE - 1;
            y += more;
            filtered += more * (row.size + 1);
            row.above = pixels + more * row.size;
            continue;
        }
        if (filtered[0] > KN_PNG_PAETH)
            return false;
        row.filter = filtered[0];
        row.filtered = filtered + 1;
        row.out = expands ? scratch + y % 2 * row.size : pixels;
        kn_png_unfilter(row);
        if (expands)
            kn_png_expand_row(png, row.out, it->columns, pixels, it->step_x * 4);
        row.above = row.out;
    }
    return true;
}

bool kn_png_read_rows(const kn_texture_file *file, const kn_png *png, const uint8_t *filtered,
                      kn_image *out)
{
    uint8_t *scratch = malloc(((size_t)png->width * png->pixel_bits + 7) / 8 * 2);
    if (!scratch)
        return KN_FAIL_NO_MEMORY(file);
    bool sound = true;
    for (size_t i = 0; sound && i < count_passes(png); i++) {
        pass it = describe_pass(png, i);
        sound = read_pass(png, &it, filtered, scratch, out);
        filtered += it.rows * (it.row_bytes + 1);
    }
    free(scratch);
    return sound || KN_FAIL_DAMAGED(file, "a row has an unknown filter");
}
