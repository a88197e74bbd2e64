#include "render/raster/rasteriser.h"

#include "base/limits.h"
#include "platform/libc.h"
#include "render/raster/span.h"

#include <math.h>
#include <string.h>

static void fill_background(kn_image *target, const uint8_t background[4])
{
    uint8_t pixel[4] = {0, 0, 0, background[3]};
    for (int i = 0; i < 3; i++)
        pixel[i] = kn_multiply_levels(background[i], background[3]);

    uint32_t word = 0;
    memcpy(&word, pixel, sizeof word);
    kn_fill_words(target->pixels, word, kn_image_bytes(target) / sizeof word);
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
        double across = sprite->frame->flip_x ? 1 - square[i].x : square[i].x;
        double down = sprite->frame->flip_y ? 1 - square[i].y : square[i].y;
        kn_vertex corner = {
            .x = exact->left + across * exact->width,
            .y = exact->top + down * exact->height,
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

static void brighten_pixel(const uint8_t *from, const float glow[KN_PIXEL_BYTES], uint8_t *to)
{
    float cover = from[KN_ALPHA];
    float alpha = fminf(cover * (1 + glow[KN_ALPHA]), KN_OPAQUE);
    for (int i = 0; i < KN_ALPHA && cover > 0; i++)
        to[i] = (uint8_t)roundf(fminf((float)from[i] / cover * (1 + glow[i]), 1) * alpha);
    to[KN_ALPHA] = (uint8_t)roundf(alpha);
}

/* A brush can only darken, so a glowing sprite is drawn from a brighter copy of its own part of
 * the texture, with the border that filtering reads. The caller frees the copy. */
static kn_image brightened(const kn_image *texture, const kn_sprite *sprite)
{
    const int border = 2;
    const kn_cut *cut = &sprite->frame->whole;
    int right = KN_MIN(cut->x + kn_frame_packed_width(sprite->frame) + border, texture->width);
    int bottom = KN_MIN(cut->y + kn_frame_packed_height(sprite->frame) + border, texture->height);
    kn_image copy = *texture;
    copy.pixels = kn_alloc(kn_image_bytes(texture), 1);
    for (int y = KN_MAX(cut->y - border, 0); y < bottom; y++) {
        for (int x = KN_MAX(cut->x - border, 0); x < right; x++)
            brighten_pixel(kn_image_at(texture, x, y), sprite->glow, kn_image_at(&copy, x, y));
    }
    return copy;
}

static void draw_sprite(kn_image *target, const kn_sprite *sprite, const kn_image *texture,
                        bool nearest)
{
    if (!texture || !has_usable_size(texture) || sprite->opacity == 0)
        return;

    kn_brush brush = {.texture = texture, .nearest = nearest, .additive = sprite->additive};
    kn_image glowing = {0};
    if (sprite->glow[0] + sprite->glow[1] + sprite->glow[2] + sprite->glow[KN_ALPHA] > 0) {
        glowing = brightened(texture, sprite);
        brush.texture = &glowing;
    }
    set_tint(&brush, sprite);
    if (sprite->frame->mesh)
        draw_mesh(target, &brush, sprite);
    else
        draw_rectangle(target, &brush, sprite);
    free(glowing.pixels);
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
