#include "viewer/shrink.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef float channels __attribute__((vector_size(16)));

/* The source pixels under one of the result's. The two at the ends count in part. */
typedef struct {
    int first, last;
    float first_share, last_share;
} cover;

static cover cover_of(int index, int size, int source_size)
{
    double from = (double)index * source_size / size;
    double to = (double)(index + 1) * source_size / size;
    int first = (int)from;
    int last = (int)ceil(to) - 1;
    return (cover){first, last, (float)(fmin(first + 1, to) - from), (float)(to - last)};
}

static float share_of(const cover *span, int index)
{
    return index == span->first ? span->first_share : index == span->last ? span->last_share : 1;
}

static void add_row(const uint8_t *row, float weight, const cover *columns, int count,
                    channels *sums)
{
    for (int x = 0; x < count; x++) {
        channels sum = {0};
        for (int column = columns[x].first; column <= columns[x].last; column++) {
            const uint8_t *pixel = row + (size_t)column * 4;
            if (pixel[3])
                sum += (channels){pixel[0], pixel[1], pixel[2], 1} *
                       ((float)pixel[3] * share_of(&columns[x], column));
        }
        sums[x] += sum * weight;
    }
}

static void store_row(const channels *sums, int count, float area, uint8_t *row)
{
    for (int x = 0; x < count; x++, row += 4) {
        channels colour = sums[x][3] > 0 ? sums[x] / sums[x][3] : sums[x];
        colour[3] = sums[x][3] / area;
        for (int i = 0; i < 4; i++)
            row[i] = (uint8_t)KN_MIN(lrintf(colour[i]), UINT8_MAX);
    }
}

void kn_shrink(const kn_image *picture, int width, int height, kn_box part, kn_image *out)
{
    if (!kn_image_resize(out, part.width, part.height))
        kn_out_of_memory();
    out->premultiplied = false;
    cover *columns = kn_alloc((size_t)part.width, sizeof *columns);
    channels *sums = kn_alloc((size_t)part.width, sizeof *sums);
    for (int x = 0; x < part.width; x++)
        columns[x] = cover_of(part.x + x, width, picture->width);
    float area = (float)((double)picture->width / width * picture->height / height);

    for (int y = 0; y < part.height; y++) {
        cover rows = cover_of(part.y + y, height, picture->height);
        memset(sums, 0, (size_t)part.width * sizeof *sums);
        for (int row = rows.first; row <= rows.last; row++)
            add_row(kn_image_at(picture, 0, row), share_of(&rows, row), columns, part.width, sums);
        store_row(sums, part.width, area, kn_image_at(out, 0, y));
    }
    free(sums);
    free(columns);
}
