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
    kn_texture_release(textures, texture, KN_STRAIGHT);
    return true;
}

static void pin(kn_painter *painter, kn_texture_cache *textures, const kn_texture *texture)
{
    while (painter->pixels_by_id.count <= texture->id)
        KN_PUSH(&painter->pixels_by_id, NULL);
    const kn_image **pixels = &painter->pixels_by_id.items[texture->id];
    if (*pixels)
        return;
    *pixels = kn_texture_acquire(textures, texture, KN_PREMULTIPLIED);
    if (*pixels)
        KN_PUSH(&painter->pinned, texture);
}

static bool paint_sprites(kn_painter *painter, kn_texture_cache *textures, const kn_draw_list *list)
{
    for (size_t i = 0; i < list->sprites.count; i++)
        pin(painter, textures, list->sprites.items[i].frame->texture);
    bool shows = painter->pinned.count || !list->sprites.count;
    kn_rasterise(list, painter->pixels_by_id.items, &painter->picture);

    while (painter->pinned.count) {
        const kn_texture *texture = painter->pinned.items[--painter->pinned.count];
        painter->pixels_by_id.items[texture->id] = NULL;
        kn_texture_release(textures, texture, KN_PREMULTIPLIED);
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
    KN_VECTOR_FREE(&painter->pixels_by_id);
    KN_VECTOR_FREE(&painter->pinned);
}
