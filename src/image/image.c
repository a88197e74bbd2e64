#include "image/image.h"

#include "base/memory.h"
#include "image/byte_order.h"

#include <stdlib.h>

bool kn_image_resize(kn_image *image, int width, int height)
{
    size_t bytes = 0;
    if (width < 0 || height < 0 || __builtin_mul_overflow((size_t)width, height, &bytes) ||
        __builtin_mul_overflow(bytes, 4, &bytes))
        return false;

    if (!image->pixels || bytes > image->capacity) {
        uint8_t *pixels = malloc(KN_MAX(bytes, 1));
        if (!pixels)
            return false;
        free(image->pixels);
        image->pixels = pixels;
        image->capacity = bytes;
    }
    image->width = width;
    image->height = height;
    return true;
}

void kn_image_free(kn_image *image)
{
    free(image->pixels);
    *image = (kn_image){0};
}

/* Bytes 0 and 2 times alpha / 255, rounded, without a division. */
static uint32_t scale_by_alpha(uint32_t colours, uint32_t alpha)
{
    uint32_t products = (colours & 0x00FF00FF) * alpha + 0x00800080;
    return (products + (products >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
}

void kn_image_premultiply(kn_image *image)
{
    if (image->premultiplied)
        return;
    uint8_t *pixels = image->pixels;
    size_t bytes = kn_image_bytes(image);
    for (size_t at = 0; at < bytes; at += 4) {
        uint32_t pixel = kn_load_le32(pixels + at);
        uint32_t alpha = pixel >> 24;
        if (pixel && alpha != 255) {
            kn_store_le32(pixels + at, scale_by_alpha(pixel, alpha) |
                                           scale_by_alpha(pixel >> 8 | 0xFF0000, alpha) << 8);
        }
    }
    image->premultiplied = true;
}

static uint8_t divide_by_alpha(unsigned colour, unsigned alpha)
{
    if (alpha == 0)
        return 0;
    return colour >= alpha ? 255 : (uint8_t)((colour * 255 + alpha / 2) / alpha);
}

void kn_image_straighten(kn_image *image)
{
    if (!image->premultiplied)
        return;
    uint8_t *pixels = image->pixels;
    size_t bytes = kn_image_bytes(image);
    for (size_t at = 0; at < bytes; at += 4) {
        uint8_t alpha = pixels[at + 3];
        if (alpha == 255)
            continue;
        for (size_t channel = 0; channel < 3; channel++)
            pixels[at + channel] = divide_by_alpha(pixels[at + channel], alpha);
    }
    image->premultiplied = false;
}
