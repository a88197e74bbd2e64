/* A picture in memory. */
#ifndef KN_IMAGE_IMAGE_H
#define KN_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { KN_PIXEL_BYTES = 4, KN_ALPHA = 3, KN_OPAQUE = 255 };

/* RGBA bytes from the top row down, with no gap between rows. Zeroed, it is empty. */
typedef struct kn_image {
    int width;
    int height;
    bool premultiplied;
    uint8_t *pixels;
    size_t capacity; /* bytes allocated */
} kn_image;

/* Gives the image that size, reusing its memory where it can; the pixels are then undefined.
 * False, with the image unchanged, if there is not enough memory. */
bool kn_image_resize(kn_image *image, int width, int height);

void kn_image_free(kn_image *image);

/* Each does nothing to an image that is in that form already. */
void kn_image_premultiply(kn_image *image);
void kn_image_straighten(kn_image *image);

static inline size_t kn_image_bytes(const kn_image *image)
{
    return (size_t)image->width * (size_t)image->height * KN_PIXEL_BYTES;
}

static inline uint8_t *kn_image_at(const kn_image *image, int x, int y)
{
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * KN_PIXEL_BYTES;
}

#endif
