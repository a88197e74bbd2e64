#include "render/paint.h"

#include "render/copy.h"
#include "render/raster/rasteriser.h"

#include <string.h>

static bool paint_copy(kn_painter *painter, kn_texture_cache *textures, const kn_copy *copy)
{
    const kn_texture *texture = copy->frame->texture;
    const kn_image *pixels = kn_texture_acquire(textures, texture, KN_STRAIGHT);
    if (!pixels) {
        memset(painter->picture.pixels, 0, kn_image_bytes(&painter->picture));
        return false;
    }
    kn_copy_frame(copy, pixels, &painter->picture);
    kn_texture_release(textures, pixels);
    return true;
}

/* Neighbours usually share a texture, and then a pin. */
static bool starts_run(const kn_draw_list *list, size_t index)
{
    const kn_sprite *sprites = list->sprites.items;
    return !index || sprites[index].frame->texture != sprites[index - 1].frame->texture;
}

static bool paint_sprites(kn_painter *painter, kn_texture_cache *textures, const kn_draw_list *list)
{
    const kn_image **pixels = KN_RESERVE(&painter->pixels, list->sprites.count);
    bool shows = !list->sprites.count;
    for (size_t i = 0; i < list->sprites.count; i++) {
        const kn_texture *texture = list->sprites.items[i].frame->texture;
        pixels[i] = starts_run(list, i) ? kn_texture_acquire(textures, texture, KN_PREMULTIPLIED)
                                        : pixels[i - 1];
        shows = shows || pixels[i];
    }
    kn_rasterise(list, pixels, &painter->picture);
    for (size_t i = 0; i < list->sprites.count; i++) {
        if (pixels[i] && starts_run(list, i))
            kn_texture_release(textures, pixels[i]);
    }
    /* Over an opaque background every pixel is opaque, and so the same in both forms. */
    if (list->background[3] != UINT8_MAX)
        kn_image_straighten(&painter->picture);
    return shows;
}

bool kn_paint(kn_painter *painter, kn_texture_cache *textures, const kn_draw_list *list)
{
    if (!kn_image_resize(&painter->picture, list->width, list->height))
        kn_out_of_memory();
    bool shows = list->copy.frame ? paint_copy(painter, textures, &list->copy)
                                  : paint_sprites(painter, textures, list);
    painter->picture.premultiplied = false;
    return shows;
}

void kn_painter_free(kn_painter *painter)
{
    kn_image_free(&painter->picture);
    KN_VECTOR_FREE(&painter->pixels);
}
