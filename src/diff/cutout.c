#include "diff/cutout.h"

#include "render/copy.h"

/* Premultiplying and back moves what shows of a soft pixel by up to a level and a half. */
enum { ROUNDING = 3 * KN_OPAQUE / 2 };

bool kn_cut_out(kn_texture_cache *textures, const kn_item *item, bool inside, kn_cutout *cutout)
{
    const kn_frame *frame = item->frame;
    const kn_image *texture = kn_frame_has_pixels(frame)
                                  ? kn_texture_acquire(textures, frame->texture, KN_STRAIGHT)
                                  : NULL;
    if (!texture)
        return false;
    kn_draw_list list = {0};
    kn_draw_unpacked(frame, false, &list);
    cutout->left = frame->whole.left + (inside ? list.copy.x : 0);
    cutout->top = frame->whole.top + (inside ? list.copy.y : 0);
    kn_draw_list_free(&list);
    kn_unpack_frame(frame, true, texture, &cutout->pixels);
    kn_texture_release(textures, texture);
    return true;
}

static bool covers(const kn_cutout *cutout, int x, int y)
{
    return x >= cutout->left && y >= cutout->top && x - cutout->left < cutout->pixels.width &&
           y - cutout->top < cutout->pixels.height;
}

const uint8_t *kn_cutout_pixel(const kn_cutout *cutout, int x, int y)
{
    static const uint8_t transparent[4] = {0};
    return covers(cutout, x, y) ? kn_image_at(&cutout->pixels, x - cutout->left, y - cutout->top)
                                : transparent;
}

bool kn_pixels_differ(const uint8_t *a, const uint8_t *b, int tolerance)
{
    int colour = KN_MAX(abs(a[0] - b[0]), KN_MAX(abs(a[1] - b[1]), abs(a[2] - b[2])));
    int alpha = KN_MIN(a[KN_ALPHA], b[KN_ALPHA]);
    return abs(a[KN_ALPHA] - b[KN_ALPHA]) > tolerance ||
           colour * alpha > tolerance * KN_OPAQUE + (alpha < KN_OPAQUE ? ROUNDING : 0);
}

/* The least tolerance at which the two are the same. */
static int levels_between(const uint8_t *a, const uint8_t *b, int least)
{
    while (kn_pixels_differ(a, b, least))
        least++;
    return least;
}

/* Over the picture of `own`; with `only_outside`, where that of `other` is not. */
static void compare_over(const kn_cutout *own, const kn_cutout *other, bool only_outside,
                         int tolerance, kn_repainting *found)
{
    for (int row = 0; row < own->pixels.height; row++) {
        for (int column = 0; column < own->pixels.width; column++) {
            int x = own->left + column;
            int y = own->top + row;
            const uint8_t *a = kn_image_at(&own->pixels, column, row);
            const uint8_t *b = kn_cutout_pixel(other, x, y);
            if ((only_outside && covers(other, x, y)) || !kn_pixels_differ(a, b, tolerance))
                continue;
            found->pixels++;
            found->levels = levels_between(a, b, found->levels);
        }
    }
}

kn_repainting kn_compare_cutouts(const kn_cutout *a, const kn_cutout *b, int tolerance)
{
    kn_repainting found = {0};
    compare_over(a, b, false, tolerance, &found);
    compare_over(b, a, true, tolerance, &found);
    return found;
}
