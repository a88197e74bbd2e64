#include "render/raster/rasteriser.h"

#include "base/limits.h"
#include "render/raster/span.h"

#include <assert.h>
#include <string.h>
#include <wchar.h>

static void fill_background(kn_image *target, const uint8_t background[4])
{
    uint8_t pixel[4] = {0, 0, 0, background[3]};
    for (int i = 0; i < 3; i++)
        pixel[i] = kn_multiply_levels(background[i], background[3]);

    wchar_t word = 0;
    static_assert(sizeof word == sizeof pixel, "wmemset must write whole pixels");
    memcpy(&word, pixel, sizeof word);
    wmemset((void *)target->pixels, word, kn_image_bytes(target) / sizeof word);
}

static kn_vertex place(const kn_affine *transform, kn_vertex vertex)
{
    return (kn_vertex){
        .x = transform->xx * vertex.x + transform->xy * vertex.y + transform->x0,
        .y = transform->yx * vertex.x + transform->yy * vertex.y + transform->y0,
        .u = vertex.u,
        .v = vertex.v,
    };
}

static void draw_rectangle(kn_image *target, const kn_brush *brush, const kn_sprite *sprite)
{
    /* Clockwise from the top left, so each quarter turn moves a corner on by one in the texture. */
    static const struct {
        double x, y;
    } square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int quarter_turns[] = {
        [KN_UPRIGHT] = 0, [KN_CLOCKWISE] = 1, [KN_UPSIDE_DOWN] = 2, [KN_ANTICLOCKWISE] = 3};

    const kn_geometry *exact = &sprite->frame->exact;
    bool sideways = kn_frame_lies_sideways(sprite->frame);
    kn_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        int turned = (i + quarter_turns[sprite->frame->turn]) % 4;
        kn_vertex corner = {
            .x = exact->left + square[i].x * exact->width,
            .y = exact->top + square[i].y * exact->height,
            .u = exact->x + square[turned].x * (sideways ? exact->height : exact->width),
            .v = exact->y + square[turned].y * (sideways ? exact->width : exact->height),
        };
        corners[i] = place(&sprite->transform, corner);
    }
    kn_fill_polygon(target, brush, corners, 4);
}

static void draw_mesh(kn_image *target, const kn_brush *brush, const kn_sprite *sprite)
{
    const kn_mesh *mesh = sprite->frame->mesh;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        kn_vertex corners[3];
        for (size_t i = 0; i < 3; i++)
            corners[i] = place(&sprite->transform, mesh->vertices[mesh->indices[triangle * 3 + i]]);
        kn_fill_polygon(target, brush, corners, 3);
    }
}

static bool has_usable_size(const kn_image *image)
{
    return image->width > 0 && image->width <= KN_MAX_PICTURE_SIDE && image->height > 0 &&
           image->height <= KN_MAX_PICTURE_SIDE;
}

/* The engine rounds this product down. */
static void set_tint(kn_brush *brush, const kn_sprite *sprite)
{
    for (int i = 0; i < 3; i++)
        brush->tint[i] = (uint8_t)(sprite->color[i] * sprite->opacity / 255);
    brush->tint[3] = sprite->opacity;
}

static void draw_sprite(kn_image *target, const kn_sprite *sprite, const kn_image *texture,
                        bool nearest)
{
    if (!texture || !has_usable_size(texture) || sprite->opacity == 0)
        return;

    kn_brush brush = {.texture = texture, .nearest = nearest, .additive = sprite->additive};
    set_tint(&brush, sprite);
    if (sprite->frame->mesh)
        draw_mesh(target, &brush, sprite);
    else
        draw_rectangle(target, &brush, sprite);
}

void kn_rasterise(const kn_draw_list *list, const kn_image *const *textures, kn_image *target)
{
    target->premultiplied = true;
    if (target->width <= 0 || target->height <= 0)
        return;

    fill_background(target, list->background);
    for (size_t i = 0; i < list->sprites.count; i++) {
        const kn_sprite *sprite = &list->sprites.items[i];
        draw_sprite(target, sprite, textures[i], list->nearest);
    }
}
