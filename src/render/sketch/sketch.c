#include "render/sketch/sketch.h"

#include "base/memory.h"
#include "image/byte_order.h"

#include <math.h>
#include <stdlib.h>

void kn_sketch_begin(kn_image *picture, int width, int height, kn_colour colour)
{
    if (!kn_image_resize(picture, width, height))
        kn_out_of_memory();
    picture->premultiplied = false;
    size_t bytes = kn_image_bytes(picture);
    for (size_t i = 0; i < bytes; i += 4)
        kn_store_be32(picture->pixels + i, colour);
}

void kn_sketch_pixel(kn_image *picture, int x, int y, kn_colour colour, unsigned coverage)
{
    unsigned alpha = ((colour & 0xFF) * coverage + 127) / 255;
    if (!alpha || x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return;
    uint8_t *pixel = kn_image_at(picture, x, y);
    if (alpha == UINT8_MAX) {
        kn_store_be32(pixel, colour);
        return;
    }
    unsigned over = alpha * 255;
    unsigned under = pixel[3] * (255 - alpha);
    unsigned sum = over + under;
    for (int i = 0; i < 3; i++) {
        unsigned channel = colour >> (24 - 8 * i) & 0xFF;
        pixel[i] = (uint8_t)((channel * over + pixel[i] * under + sum / 2) / sum);
    }
    pixel[3] = (uint8_t)((sum + 127) / 255);
}

void kn_sketch_box(kn_image *picture, int x, int y, int width, int height, kn_colour colour)
{
    for (int row = KN_MAX(y, 0); row < KN_MIN(y + height, picture->height); row++) {
        for (int column = KN_MAX(x, 0); column < KN_MIN(x + width, picture->width); column++)
            kn_sketch_pixel(picture, column, row, colour, UINT8_MAX);
    }
}

static double distance_to_segment(double x, double y, const double *ends)
{
    double dx = ends[2] - ends[0];
    double dy = ends[3] - ends[1];
    double along = ((x - ends[0]) * dx + (y - ends[1]) * dy) / fmax(dx * dx + dy * dy, 1e-12);
    along = fmax(0, fmin(along, 1));
    return hypot(x - ends[0] - along * dx, y - ends[1] - along * dy);
}

static int inside(double position, int size)
{
    return (int)fmax(0, fmin(position, size));
}

static void cover_segment(const kn_image *picture, const double *ends, double radius,
                          uint8_t *cover)
{
    double reach = radius + 2;
    int left = inside(fmin(ends[0], ends[2]) - reach, picture->width);
    int right = inside(fmax(ends[0], ends[2]) + reach, picture->width);
    int bottom = inside(fmax(ends[1], ends[3]) + reach, picture->height);
    for (int y = inside(fmin(ends[1], ends[3]) - reach, picture->height); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            double depth = radius + 0.5 - distance_to_segment(x + 0.5, y + 0.5, ends);
            uint8_t own = (uint8_t)(fmax(0, fmin(depth, 1)) * UINT8_MAX);
            uint8_t *most = &cover[(size_t)y * (size_t)picture->width + (size_t)x];
            *most = KN_MAX(*most, own);
        }
    }
}

/* Coverage is gathered first, so that the joints are not painted twice. */
void kn_sketch_path(kn_image *picture, const double *points, size_t count, double thickness,
                    kn_colour colour)
{
    uint8_t *cover = kn_alloc((size_t)picture->height, (size_t)picture->width);
    for (size_t i = 0; i + 1 < count; i++)
        cover_segment(picture, points + 2 * i, thickness / 2, cover);
    const uint8_t *next = cover;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++)
            kn_sketch_pixel(picture, x, y, colour, *next++);
    }
    free(cover);
}

void kn_sketch_image(kn_image *picture, int x, int y, const kn_image *other)
{
    for (int row = 0; row < other->height; row++) {
        for (int column = 0; column < other->width; column++) {
            kn_colour colour = kn_load_be32(kn_image_at(other, column, row));
            kn_sketch_pixel(picture, x + column, y + row, colour, UINT8_MAX);
        }
    }
}
