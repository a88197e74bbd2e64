#include "output/changed_area.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    int left, top, right, bottom;
} area;

static bool same_pixels(const kn_image *a, const kn_image *b, int x, int y, int count)
{
    return memcmp(kn_image_at(a, x, y), kn_image_at(b, x, y), (size_t)count * 4) == 0;
}

static area changed_area(const kn_image *before, const kn_image *after)
{
    area changed = {after->width, after->height, 0, 0};
    for (int y = 0; y < after->height; y++) {
        if (same_pixels(before, after, 0, y, after->width))
            continue;
        int left = 0;
        int right = after->width;
        while (left < changed.left && same_pixels(before, after, left, y, 1))
            left++;
        while (right > changed.right && same_pixels(before, after, right - 1, y, 1))
            right--;
        changed = (area){left, KN_MIN(changed.top, y), right, y + 1};
    }
    if (!changed.bottom)
        return (area){0, 0, 1, 1};
    return (area){changed.left & ~1, changed.top & ~1, changed.right, changed.bottom};
}

static uint32_t word_at(const uint8_t *pixels, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, pixels + index * 4, sizeof word);
    return word;
}

/* False if a new pixel is not opaque: blending would let the old one show through it. */
static bool keep_new_pixels(const uint8_t *before, const uint8_t *after, size_t count,
                            uint8_t *restrict out)
{
    uint32_t common = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        uint32_t same = word_at(before, i) == word_at(after, i) ? UINT32_MAX : 0;
        uint32_t pixel = word_at(after, i) & ~same;
        memcpy(out + i * 4, &pixel, sizeof pixel);
        common &= pixel | same;
    }
    return ((const uint8_t *)&common)[3] == UINT8_MAX;
}

void kn_find_change(const kn_image *before, const kn_image *after, kn_change *change)
{
    kn_image *part = &change->pixels;
    change->blends = before->pixels != NULL;
    area changed =
        change->blends ? changed_area(before, after) : (area){0, 0, after->width, after->height};
    change->x = changed.left;
    change->y = changed.top;
    if (!kn_image_resize(part, changed.right - changed.left, changed.bottom - changed.top))
        kn_out_of_memory();
    for (int y = 0; y < part->height && change->blends; y++) {
        change->blends = keep_new_pixels(kn_image_at(before, change->x, change->y + y),
                                         kn_image_at(after, change->x, change->y + y),
                                         (size_t)part->width, kn_image_at(part, 0, y));
    }
    for (int y = 0; y < part->height && !change->blends; y++) {
        memcpy(kn_image_at(part, 0, y), kn_image_at(after, change->x, change->y + y),
               (size_t)part->width * 4);
    }
}
