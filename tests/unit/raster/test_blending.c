#include "raster/canvas.h"
#include "support/suite.h"

/* 0x33 is a fifth, so that most products are whole. The background is straight. */
static const struct {
    uint32_t background, texel;
    uint8_t color[3], opacity;
    bool additive;
    uint32_t result;
} blends[] = {
    /* Nothing is drawn, and the background comes out premultiplied. */
    {0xFF640033, 0x00000000, {255, 255, 255}, 255, false, 0x33140033},
    {0x102030FF, 0xFFFFFFFF, {255, 255, 255}, 0, false, 0x102030FF},
    /* s + (1 - a) dst */
    {0x102030FF, 0x405060FF, {255, 255, 255}, 255, false, 0x405060FF},
    {0x6432FAFF, 0x33000033, {255, 255, 255}, 255, false, 0x8328C8FF},
    {0x00000000, 0x6464C8FF, {255, 51, 0}, 255, false, 0x641400FF},
    {0x00000000, 0x64FFC8FF, {255, 51, 0}, 51, false, 0x140A0033},
    /* The engine rounds colour times opacity down: 129 x 51 / 255 is 25.8. */
    {0x00000000, 0xFFFFFFFF, {129, 0, 0}, 51, false, 0x19000033},
    /* s a + dst, clamped */
    {0x1020F0FF, 0x405060FF, {255, 255, 255}, 255, true, 0x5070FFFF},
    {0x101010FF, 0xFA7D00FF, {255, 255, 255}, 51, true, 0x1A1510FF},
    /* Adding leaves alpha as normal would, and colour stops there. */
    {0x00000000, 0x32190033, {255, 255, 255}, 255, true, 0x0A050033},
    {0xFF0000CC, 0xCC0000CC, {255, 255, 255}, 255, true, 0xF50000F5},
    /* A texel with more colour than alpha glows, and does not wrap. */
    {0xFA0000FF, 0xFF640033, {255, 255, 255}, 255, false, 0xFF6400FF},
};

START_TEST(a_texel_is_tinted_and_blended_as_the_engine_does)
{
    canvas *scene = canvas_create(2, 2, 2, 2);
    fill_image(&scene->sheet, blends[_i].texel);
    canvas_set_background(scene, blends[_i].background);
    for (int i = 0; i < 3; i++)
        scene->sprite.color[i] = blends[_i].color[i];
    scene->sprite.opacity = blends[_i].opacity;
    scene->sprite.additive = blends[_i].additive;
    canvas_draw(scene);
    ck_assert_uint_eq(pixel_at(&scene->picture, 1, 1), blends[_i].result);
    canvas_destroy(scene);
}
END_TEST

START_TEST(later_sprites_cover_earlier_ones)
{
    canvas *scene = canvas_create(2, 1, 4, 1);
    canvas_spell_sheet(scene, "ab");
    kn_sprite sprites[] = {scene->sprite, scene->sprite};
    sprites[1].transform.x0 = 1;
    scene->list.sprites.items = sprites;
    scene->list.sprites.count = KN_COUNT(sprites);
    canvas_draw(scene);
    canvas_expect(scene, "aab.");
    canvas_destroy(scene);
}
END_TEST

START_TEST(a_sprite_without_a_texture_leaves_a_fresh_background)
{
    canvas *scene = canvas_create(2, 2, 2, 2);
    fill_image(&scene->picture, 0xFFFFFFFF);
    scene->picture.premultiplied = false;
    const kn_image *textures[] = {NULL};
    kn_rasterise(&scene->list, textures, &scene->picture);
    canvas_expect(scene, "../..");
    ck_assert(scene->picture.premultiplied);
    canvas_destroy(scene);
}
END_TEST

SUITE(raster_blending)
{
    ADD_ROWS(a_texel_is_tinted_and_blended_as_the_engine_does, blends);
    tcase_add_test(tests, later_sprites_cover_earlier_ones);
    tcase_add_test(tests, a_sprite_without_a_texture_leaves_a_fresh_background);
}
