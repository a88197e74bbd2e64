#include "base/limits.h"
#include "raster/canvas.h"
#include "support/suite.h"

#include <string.h>

/* Each sheet holds abc/def at (1, 1), among neighbours that must not show. */
static const struct {
    kn_turn turn;
    const char *sheet;
} turns[] = {
    {KN_UPRIGHT, "#####/#abc#/#def#/#####/#####"},
    {KN_CLOCKWISE, "#####/#da##/#eb##/#fc##/#####"},
    {KN_UPSIDE_DOWN, "#####/#fed#/#cba#/#####/#####"},
    {KN_ANTICLOCKWISE, "#####/#cf##/#be##/#ad##/#####"},
};

static canvas *six_letters(size_t turn)
{
    canvas *scene = canvas_create(5, 5, 5, 4);
    canvas_spell_sheet(scene, turns[turn].sheet);
    scene->frame.turn = turns[turn].turn;
    scene->frame.exact = (kn_geometry){.x = 1, .y = 1, .width = 3, .height = 2};
    return scene;
}

static void expect_under_both_filters(canvas *scene, const char *rows)
{
    for (int nearest = 0; nearest < 2; nearest++) {
        scene->list.nearest = nearest;
        canvas_draw(scene);
        canvas_expect(scene, rows);
    }
}

START_TEST(a_trimmed_frame_is_drawn_upright_at_its_offset)
{
    canvas *scene = six_letters(_i);
    scene->frame.exact.left = 2;
    scene->frame.exact.top = 1;
    expect_under_both_filters(scene, "...../..abc/..def/.....");
    canvas_destroy(scene);
}
END_TEST

static const struct {
    kn_affine transform;
    const char *picture;
} whole_pixels[] = {
    {{1, 0, 1, 0, 1, 1}, "...../.abc./.def./....."},
    {{-1, 0, 4, 0, 1, 1}, "...../.cba./.fed./....."},
    {{1, 0, 1, 0, -1, 3}, "...../.def./.abc./....."},
    {{0, -1, 3, 1, 0, 0}, ".da../.eb../.fc../....."},
    {{1, 0, -1, 0, 1, -1}, "ef.../...../...../....."},
    {{1, 0, 3, 0, 1, 3}, "...../...../...../...ab"},
    {{1, 0, 5, 0, 1, 0}, "...../...../...../....."},
};

START_TEST(texels_that_land_on_pixels_are_copied_exactly)
{
    for (size_t turn = 0; turn < KN_COUNT(turns); turn++) {
        canvas *scene = six_letters(turn);
        scene->sprite.transform = whole_pixels[_i].transform;
        expect_under_both_filters(scene, whole_pixels[_i].picture);
        canvas_destroy(scene);
    }
}
END_TEST

/* The left and bottom edges pass through pixel centres, and so gain those pixels. */
static const struct {
    kn_affine transform;
    const char *picture;
} half_pixels[] = {
    {{1, 0, 0.5, 0, 1, 0.5}, "...../abc../def../....."},
    {{-1, 0, 3.5, 0, -1, 2.5}, "...../fed../cba../....."},
    {{6e-17, -1, 2.5, 1, 6e-17, 0.5}, "...../da.../eb.../fc..."},
};

START_TEST(nearest_shows_the_whole_frame_on_a_half_pixel)
{
    for (size_t turn = 0; turn < KN_COUNT(turns); turn++) {
        canvas *scene = six_letters(turn);
        scene->list.nearest = true;
        scene->sprite.transform = half_pixels[_i].transform;
        canvas_draw(scene);
        canvas_expect(scene, half_pixels[_i].picture);
        canvas_destroy(scene);
    }
}
END_TEST

START_TEST(nearest_makes_equal_blocks_when_scaled_on_a_half_pixel)
{
    canvas *scene = canvas_create(4, 1, 13, 1);
    canvas_spell_sheet(scene, "abcd");
    scene->list.nearest = true;
    scene->sprite.transform = (kn_affine){3, 0, 0.5, 0, 1, 0};
    canvas_draw(scene);
    canvas_expect(scene, "aaabbbcccddd.");
    canvas_destroy(scene);
}
END_TEST

static const struct {
    double x, y;
    const char *picture;
} snaps[] = {
    {0.5 + 0.4 / 256, 0, "a./.."},
    {0.5 + 0.6 / 256, 0, ".a/.."},
    {0, 0.5 - 0.4 / 256, "../a."},
    {0, 0.5 - 0.6 / 256, "a./.."},
};

START_TEST(corners_snap_to_a_256th_of_a_pixel)
{
    canvas *scene = canvas_create(1, 1, 2, 2);
    canvas_spell_sheet(scene, "a");
    scene->sprite.transform.x0 = snaps[_i].x;
    scene->sprite.transform.y0 = snaps[_i].y;
    expect_under_both_filters(scene, snaps[_i].picture);
    canvas_destroy(scene);
}
END_TEST

START_TEST(linear_reads_past_the_frame_but_not_past_the_sheet)
{
    canvas *scene = canvas_create(2, 1, 3, 1);
    set_pixel(&scene->sheet, 0, 0, 0x800000FF);
    set_pixel(&scene->sheet, 1, 0, 0x008000FF);
    scene->frame.exact.width = 1;
    scene->sprite.transform.xx = 2;
    canvas_draw(scene);
    ck_assert_uint_eq(pixel_at(&scene->picture, 0, 0), 0x800000FF);
    ck_assert_uint_eq(pixel_at(&scene->picture, 1, 0), 0x602000FF);
    ck_assert_uint_eq(pixel_at(&scene->picture, 2, 0), 0);
    canvas_destroy(scene);
}
END_TEST

static const struct {
    int width, height;
} longest[] = {{KN_MAX_PICTURE_SIDE, 2}, {2, KN_MAX_PICTURE_SIDE}};

START_TEST(the_longest_sheet_is_copied_exactly)
{
    int width = longest[_i].width;
    int height = longest[_i].height;
    canvas *scene = canvas_create(width, height, width, height);
    fill_at_random(&scene->sheet, &(uint64_t){1});
    for (int nearest = 0; nearest < 2; nearest++) {
        scene->list.nearest = nearest;
        canvas_draw(scene);
        ck_assert(memcmp(scene->picture.pixels, scene->sheet.pixels, scene->sheet.capacity) == 0);
    }
    canvas_destroy(scene);
}
END_TEST

/* A step of 1/7 in 16.16 would be 0.07 texel out by the end, half of a pixel. */
START_TEST(the_longest_row_does_not_drift)
{
    canvas *scene = canvas_create(KN_MAX_PICTURE_SIDE, 2, KN_MAX_PICTURE_SIDE, 1);
    fill_at_random(&scene->sheet, &(uint64_t){2});
    scene->list.nearest = true;
    scene->sprite.transform = (kn_affine){7, 0, 0.49, 0, 1, 0};
    canvas_draw(scene);
    int wrong = 0;
    for (int x = 0; x < KN_MAX_PICTURE_SIDE; x++)
        wrong += pixel_at(&scene->picture, x, 0) != pixel_at(&scene->sheet, x / 7, 0);
    ck_assert_int_eq(wrong, 0);
    canvas_destroy(scene);
}
END_TEST

SUITE(raster_placing)
{
    ADD_ROWS(a_trimmed_frame_is_drawn_upright_at_its_offset, turns);
    ADD_ROWS(texels_that_land_on_pixels_are_copied_exactly, whole_pixels);
    ADD_ROWS(nearest_shows_the_whole_frame_on_a_half_pixel, half_pixels);
    tcase_add_test(tests, nearest_makes_equal_blocks_when_scaled_on_a_half_pixel);
    ADD_ROWS(corners_snap_to_a_256th_of_a_pixel, snaps);
    tcase_add_test(tests, linear_reads_past_the_frame_but_not_past_the_sheet);
    ADD_ROWS(the_longest_sheet_is_copied_exactly, longest);
    tcase_add_test(tests, the_longest_row_does_not_drift);
}
