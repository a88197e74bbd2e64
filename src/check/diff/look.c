#include "check/diff/look.h"

#include "render/copy.h"

/* Premultiplying and back moves what shows of a soft pixel by up to a level and a half. */
enum { ROUNDING = 3 * KN_OPAQUE / 2 };

bool kn_look_at(const kn_version *version, const kn_item *item, bool inside, kn_look *look)
{
    const kn_frame *frame = item->frame;
    const kn_image *texture =
        kn_frame_has_pixels(frame)
            ? kn_texture_acquire(version->textures, item->texture, KN_STRAIGHT)
            : NULL;
    if (!texture)
        return false;
    kn_draw_list list = {0};
    kn_draw_unpacked(frame, false, &list);
    look->left = frame->whole.left + (inside ? list.copy.x : 0);
    look->top = frame->whole.top + (inside ? list.copy.y : 0);
    kn_draw_unpacked(frame, true, &list);
    bool has_room = kn_image_resize(&look->pixels, list.width, list.height);
    if (has_room)
        kn_copy_frame(&list.copy, texture, &look->pixels);
    kn_texture_release(version->textures, item->texture, KN_STRAIGHT);
    kn_draw_list_free(&list);
    if (!has_room)
        kn_out_of_memory();
    return true;
}

static bool covers(const kn_look *look, int x, int y)
{
    return x >= look->left && y >= look->top && x - look->left < look->pixels.width &&
           y - look->top < look->pixels.height;
}

const uint8_t *kn_look_pixel(const kn_look *look, int x, int y)
{
    static const uint8_t transparent[4] = {0};
    return covers(look, x, y) ? kn_image_at(&look->pixels, x - look->left, y - look->top)
                              : transparent;
}

bool kn_pixels_differ(const uint8_t *a, const uint8_t *b, int tolerance)
{
    int colour = KN_MAX(abs(a[0] - b[0]), KN_MAX(abs(a[1] - b[1]), abs(a[2] - b[2])));
    int alpha = KN_MIN(a[KN_ALPHA], b[KN_ALPHA]);
    return abs(a[KN_ALPHA] - b[KN_ALPHA]) > tolerance ||
           colour * alpha > tolerance * KN_OPAQUE + (alpha < KN_OPAQUE ? ROUNDING : 0);
}

/* Over the picture of `own`; with `only_outside`, where that of `other` is not. */
static size_t count_over(const kn_look *own, const kn_look *other, bool only_outside, int tolerance)
{
    size_t count = 0;
    for (int row = 0; row < own->pixels.height; row++) {
        for (int column = 0; column < own->pixels.width; column++) {
            int x = own->left + column;
            int y = own->top + row;
            if (!only_outside || !covers(other, x, y))
                count += kn_pixels_differ(kn_image_at(&own->pixels, column, row),
                                          kn_look_pixel(other, x, y), tolerance);
        }
    }
    return count;
}

size_t kn_count_differing(const kn_look *a, const kn_look *b, int tolerance)
{
    return count_over(a, b, false, tolerance) + count_over(b, a, true, tolerance);
}
