#include "raster/canvas.h"

#include "base/text.h"

#include <check.h>

/* With no room to spare, so that a sanitizer sees any access outside it. */
static kn_image blank_image(int width, int height)
{
    kn_image image = {.width = width, .height = height, .premultiplied = true};
    image.capacity = kn_image_bytes(&image);
    image.pixels = kn_alloc(image.capacity, 1);
    return image;
}

canvas *canvas_create(int sheet_width, int sheet_height, int width, int height)
{
    canvas *scene = kn_alloc(1, sizeof *scene);
    scene->sheet = blank_image(sheet_width, sheet_height);
    scene->picture = blank_image(width, height);
    scene->frame.texture = &scene->texture;
    scene->frame.exact = (kn_geometry){.width = sheet_width, .height = sheet_height};
    scene->sprite = (kn_sprite){
        .frame = &scene->frame,
        .transform = {.xx = 1, .yy = 1},
        .color = {255, 255, 255},
        .opacity = 255,
    };
    scene->list = (kn_draw_list){
        .width = width,
        .height = height,
        .sprites = {.items = &scene->sprite, .count = 1},
    };
    return scene;
}

void canvas_destroy(canvas *scene)
{
    free(scene->sheet.pixels);
    free(scene->picture.pixels);
    free(scene);
}

void canvas_draw(canvas *scene)
{
    const kn_image **textures = kn_alloc(scene->list.sprites.count + 1, sizeof(kn_image *));
    for (size_t i = 0; i < scene->list.sprites.count; i++)
        textures[i] = &scene->sheet;
    kn_rasterise(&scene->list, textures, &scene->picture);
    free((void *)textures);
}

static void store_color(uint8_t bytes[4], uint32_t color)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(color >> (24 - 8 * i));
}

void canvas_set_background(canvas *scene, uint32_t color)
{
    store_color(scene->list.background, color);
}

uint32_t pixel_at(const kn_image *image, int x, int y)
{
    uint32_t color = 0;
    for (int i = 0; i < 4; i++)
        color = color << 8 | kn_image_at(image, x, y)[i];
    return color;
}

void set_pixel(kn_image *image, int x, int y, uint32_t color)
{
    store_color(kn_image_at(image, x, y), color);
}

void fill_image(kn_image *image, uint32_t color)
{
    for (size_t i = 0; i < kn_image_bytes(image); i += 4)
        store_color(image->pixels + i, color);
}

static char letter_of(uint32_t color)
{
    if (color == 0)
        return '.';
    return (char)((color & 0xFFFFFF) == 0xFF ? color >> 24 : '?');
}

void canvas_expect(const canvas *scene, const char *rows)
{
    kn_text drawn = {0};
    for (int y = 0; y < scene->picture.height; y++) {
        kn_text_add(&drawn, y > 0 ? "/" : "");
        for (int x = 0; x < scene->picture.width; x++)
            kn_text_add_char(&drawn, letter_of(pixel_at(&scene->picture, x, y)));
    }
    ck_assert_str_eq(kn_text_string(&drawn), rows);
    kn_text_free(&drawn);
}

void canvas_spell_sheet(canvas *scene, const char *rows)
{
    for (int y = 0; y < scene->sheet.height; y++, rows++) {
        for (int x = 0; x < scene->sheet.width; x++, rows++)
            set_pixel(&scene->sheet, x, y, *rows == '.' ? 0 : (uint32_t)*rows << 24 | 0xFF);
    }
}

/* Knuth's 64-bit linear congruential generator; its upper bits are the good ones. */
uint32_t random_bits(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 32);
}

int random_below(uint64_t *seed, int limit)
{
    return (int)(random_bits(seed) % (uint32_t)limit);
}

double random_between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * (random_bits(seed) / 4294967296.0);
}

void fill_at_random(kn_image *image, uint64_t *seed)
{
    enum { TRANSPARENT, OPAQUE, TRANSLUCENT, KINDS };
    int kind = TRANSLUCENT;
    for (size_t i = 0; i < kn_image_bytes(image); i += 4) {
        if (random_below(seed, 16) == 0)
            kind = random_below(seed, KINDS);
        int alpha = kind == TRANSPARENT ? 0 : kind == OPAQUE ? 255 : random_below(seed, 256);
        for (size_t channel = 0; channel < 3; channel++)
            image->pixels[i + channel] = (uint8_t)random_below(seed, alpha + 1);
        image->pixels[i + 3] = (uint8_t)alpha;
    }
}
