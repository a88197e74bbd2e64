#include "viewer/window/screen.h"

#include "viewer/shrink.h"

#include <math.h>
#include <string.h>

enum { MOST_STAMPS = 3000, MOST_STAMP_BYTES = 96 << 20, LARGEST_KEPT_WHOLE = 3072 };

static SDL_Rect rect_of(kn_box box)
{
    return (SDL_Rect){box.x, box.y, box.width, box.height};
}

static void drop(kn_screen *screen, kn_stamp *stamp)
{
    if (stamp->texture)
        screen->sdl->SDL_DestroyTexture(stamp->texture);
    *stamp = (kn_stamp){0};
}

static void drop_stamps(kn_screen *screen)
{
    for (size_t i = 0; i < screen->stamps.count; i++)
        drop(screen, screen->stamps.items[i]);
    KN_VECTOR_FREE(&screen->stamps);
    kn_map_free(&screen->stamps_by_key);
    kn_arena_free(&screen->arena);
    screen->stamp_bytes = 0;
}

void kn_screen_begin(kn_screen *screen, kn_box whole)
{
    if (screen->stamps.count > MOST_STAMPS || screen->stamp_bytes > MOST_STAMP_BYTES)
        drop_stamps(screen);
    kn_arena_free(&screen->words);
    kn_screen_clip(screen, whole);
}

void kn_screen_forget(kn_screen *screen)
{
    drop_stamps(screen);
    for (size_t i = 0; i < KN_LAYERS; i++)
        drop(screen, &screen->layers[i].stamp);
    kn_image_free(&screen->scratch);
    kn_arena_free(&screen->words);
}

void kn_screen_clip(kn_screen *screen, kn_box box)
{
    SDL_Rect rect = rect_of(box);
    screen->clip = box;
    screen->sdl->SDL_RenderSetClipRect(screen->renderer, &rect);
}

void kn_screen_set_colour(kn_screen *screen, kn_colour colour)
{
    bool opaque = (uint8_t)colour == UINT8_MAX;
    screen->sdl->SDL_SetRenderDrawBlendMode(screen->renderer,
                                            opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    screen->sdl->SDL_SetRenderDrawColor(screen->renderer, colour >> 24, colour >> 16 & 0xFF,
                                        colour >> 8 & 0xFF, colour & 0xFF);
}

void kn_screen_fill(kn_screen *screen, kn_box box, kn_colour colour)
{
    SDL_Rect rect = rect_of(kn_box_overlap(box, screen->clip));
    if (!rect.w || !rect.h)
        return;
    kn_screen_set_colour(screen, colour);
    screen->sdl->SDL_RenderFillRect(screen->renderer, &rect);
}

static void upload(kn_screen *screen, kn_stamp *stamp, const kn_image *picture, kn_box part)
{
    const kn_sdl *sdl = screen->sdl;
    if (stamp->width != part.width || stamp->height != part.height) {
        drop(screen, stamp);
        *stamp = (kn_stamp){NULL, part.width, part.height};
        stamp->texture = sdl->SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGBA32,
                                                SDL_TEXTUREACCESS_STATIC, part.width, part.height);
    }
    if (!stamp->texture)
        return;
    sdl->SDL_SetTextureBlendMode(stamp->texture, SDL_BLENDMODE_BLEND);
    sdl->SDL_UpdateTexture(stamp->texture, NULL, kn_image_at(picture, part.x, part.y),
                           picture->width * 4);
}

static kn_box all_of(const kn_image *picture)
{
    return (kn_box){0, 0, picture->width, picture->height};
}

const kn_stamp *kn_screen_find(const kn_screen *screen, const char *key)
{
    return kn_map_get(&screen->stamps_by_key, key);
}

const kn_stamp *kn_screen_keep(kn_screen *screen, const char *key, const kn_image *picture)
{
    kn_stamp *stamp = KN_NEW(&screen->arena, kn_stamp);
    KN_PUSH(&screen->stamps, stamp);
    kn_map_put(&screen->stamps_by_key, kn_arena_string(&screen->arena, key), stamp);
    screen->stamp_bytes += kn_image_bytes(picture);
    upload(screen, stamp, picture, all_of(picture));
    return stamp;
}

void kn_screen_stamp(kn_screen *screen, const kn_stamp *stamp, const kn_box *part, kn_box box,
                     kn_colour tint)
{
    if (!stamp->texture)
        return;
    const kn_sdl *sdl = screen->sdl;
    SDL_Rect from = rect_of(part ? *part : (kn_box){0, 0, stamp->width, stamp->height});
    SDL_Rect to = rect_of(box);
    sdl->SDL_SetTextureColorMod(stamp->texture, tint >> 24, tint >> 16 & 0xFF, tint >> 8 & 0xFF);
    sdl->SDL_SetTextureAlphaMod(stamp->texture, tint & 0xFF);
    sdl->SDL_RenderCopy(screen->renderer, stamp->texture, &from, &to);
}

/* In pixels of the picture once it is shrunk, each of which then takes `zoom` on the screen. A
 * shrunk picture is kept whole if it can be, so that panning does not shrink it again. */
static kn_box part_in_sight(kn_box box, kn_box seen, int zoom, bool shrinks)
{
    if (shrinks && KN_MAX(box.width, box.height) <= LARGEST_KEPT_WHOLE)
        return (kn_box){0, 0, box.width, box.height};
    int left = (seen.x - box.x) / zoom;
    int top = (seen.y - box.y) / zoom;
    return (kn_box){left, top, (seen.x + seen.width - box.x + zoom - 1) / zoom - left,
                    (seen.y + seen.height - box.y + zoom - 1) / zoom - top};
}

void kn_screen_zoomed(kn_screen *screen, kn_layer_id id, const kn_zoomed *zoomed)
{
    kn_box box = zoomed->place.box;
    kn_box seen = kn_box_overlap(box, screen->clip);
    if (!seen.width || !seen.height)
        return;
    bool shrinks = zoomed->place.zoom < 1;
    int zoom = shrinks ? 1 : (int)zoomed->place.zoom;
    kn_box part = part_in_sight(box, seen, zoom, shrinks);
    int shrunk_width = shrinks ? box.width : 0;

    kn_layer *layer = &screen->layers[id];
    if (!layer->stamp.width || layer->version != zoomed->version ||
        layer->shrunk_width != shrunk_width || memcmp(&layer->part, &part, sizeof part) != 0) {
        *layer = (kn_layer){layer->stamp, zoomed->version, shrunk_width, part};
        if (shrinks)
            kn_shrink(zoomed->picture, box.width, box.height, part, &screen->scratch);
        upload(screen, &layer->stamp, shrinks ? &screen->scratch : zoomed->picture,
               shrinks ? all_of(&screen->scratch) : part);
    }
    if (layer->stamp.texture)
        screen->sdl->SDL_SetTextureScaleMode(
            layer->stamp.texture, zoomed->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    kn_box to = {box.x + part.x * zoom, box.y + part.y * zoom, part.width * zoom,
                 part.height * zoom};
    kn_screen_stamp(screen, &layer->stamp, NULL, to, zoomed->tint);
}
