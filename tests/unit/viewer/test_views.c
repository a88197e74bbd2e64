#include "viewer/atlas.h"
#include "viewer/fixture.h"
#include "viewer/shrink.h"
#include "viewer/snapshot.h"

static const kn_box area = {0, 0, 400, 300};

static const struct {
    int width, height;
    double zoom;
} fits[] = {{8, 8, 32}, {64, 64, 4}, {150, 10, 2}, {400, 300, 1}, {4096, 4096, 300. / 4096}};

START_TEST(small_art_fits_at_a_whole_number)
{
    ck_assert_double_eq(kn_fitting_zoom((kn_framing){fits[_i].width, fits[_i].height, area}),
                        fits[_i].zoom);
}
END_TEST

START_TEST(zooming_keeps_what_is_under_the_pointer)
{
    kn_framing framing = {100, 100, area};
    kn_camera camera = {0};
    kn_spot pivot = {110, 60}; /* at 3x the corner is at (50, 0), so this is pixel (20, 20) */
    kn_camera_zoom(&camera, framing, 1, pivot);
    kn_placement place = kn_camera_place(&camera, framing);
    ck_assert_double_eq(place.zoom, 4);
    ck_assert_double_eq_tol(kn_to_picture(place, pivot).x, 20, 0.3);
    ck_assert_double_eq_tol(kn_to_picture(place, pivot).y, 20, 0.3);
}
END_TEST

START_TEST(a_drag_pans_but_cannot_lose_the_picture_and_zero_resets)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    int left = kn_viewer_placement(viewer).box.x;
    kn_viewer_point_at(viewer, (kn_spot){300, 300});
    kn_viewer_button_down(viewer);
    kn_viewer_point_at(viewer, (kn_spot){364, 300});
    ck_assert_int_eq(kn_viewer_placement(viewer).box.x, left + 64);
    kn_viewer_point_at(viewer, (kn_spot){9000, 300});
    kn_viewer_button_up(viewer);
    ck_assert_int_eq(kn_viewer_placement(viewer).box.x, 400);
    press(it, '0');
    ck_assert_int_eq(kn_viewer_placement(viewer).box.x, left);
    fixture_destroy(it);
}
END_TEST

/* The frames take a fifth, three fifths and a fifth. */
static const struct {
    double place;
    const char *frame;
} scrubs[] = {{0, "a"}, {0.19, "a"}, {0.21, "b"}, {0.79, "b"}, {0.81, "c"}, {0.999, "c"}};

START_TEST(the_timeline_gives_each_frame_the_width_of_its_duration)
{
    fixture *it = fixture_create();
    kn_box bar = open_files(it, "moves.json", NULL)->layout.timeline;
    click_at(it, (kn_spot){bar.x + scrubs[_i].place * bar.width, bar.y + 1});
    ck_assert_str_eq(frame_shown(it), scrubs[_i].frame);
    fixture_destroy(it);
}
END_TEST

START_TEST(the_grid_plays_all_and_a_click_picks_one)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, 'g');
    pass_time(it, 0.15);
    ck_assert_uint_eq(kn_playhead_step(&viewer->cells.list.items[0]->head), 1);
    ck_assert_uint_eq(kn_playhead_step(&viewer->cells.list.items[1]->head), 3);
    click_at(it, kn_box_centre(kn_grid_cell(&viewer->grid, 2)));
    ck_assert_int_eq(viewer->view, KN_VIEW_SINGLE);
    ck_assert_str_eq(kn_viewer_clip(viewer)->name, "rest");
    fixture_destroy(it);
}
END_TEST

START_TEST(a_grid_of_thousands_plays_only_a_screenful)
{
    kn_text text = {0};
    for (int i = 0; i < 3000; i++)
        kn_text_printf(&text, "%s\"n%dx_1\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}",
                       i ? "," : "{\"meta\": {\"image\": \"art.png\"}, \"frames\": {", i);
    kn_text_add(&text, "}}");
    scratch_write("many.json", text.bytes);
    kn_text_free(&text);
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "many.json", NULL);
    press(it, 'g');
    press(it, KN_KEY_END);
    ck_assert_uint_le(viewer->cells.list.count, 30);
    ck_assert_uint_eq(viewer->grid.first + viewer->cells.list.count, 3000);
    ck_assert(kn_box_holds(viewer->layout.stage, kn_box_centre(kn_grid_cell(&viewer->grid, 2999))));
    fixture_destroy(it);
}
END_TEST

START_TEST(the_atlas_names_the_frame_under_the_pointer_and_a_click_goes_to_it)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, 'a');
    kn_placement place = kn_viewer_placement(viewer);
    kn_viewer_point_at(viewer, kn_to_screen(place, (kn_spot){23.9, 4}));
    ck_assert_str_eq(kn_atlas_pointed(viewer)->name, "c");
    kn_viewer_point_at(viewer, kn_to_screen(place, (kn_spot){20, 8.1}));
    ck_assert_ptr_null(kn_atlas_pointed(viewer));
    click_at(it, kn_to_screen(place, (kn_spot){24.1, 4}));
    ck_assert_str_eq(kn_viewer_clip(viewer)->name, "blink");
    ck_assert_str_eq(frame_shown(it), "d");
    fixture_destroy(it);
}
END_TEST

START_TEST(the_terminal_ignores_the_keys_of_the_window)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    kn_viewer_press(viewer, 'g', KN_TERMINAL);
    ck_assert_int_eq(viewer->view, KN_VIEW_SINGLE);
    fixture_destroy(it);
}
END_TEST

START_TEST(escape_closes_the_list_of_keys_before_it_quits)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, '?');
    press(it, KN_KEY_ESCAPE);
    ck_assert(!viewer->shows_help && !viewer->quit);
    press(it, KN_KEY_ESCAPE);
    ck_assert(viewer->quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(saving_never_replaces_a_file_and_says_why_it_fails)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    scratch_write("moves-hop-0000.png", "precious");
    kn_viewer_save(viewer, scratch_path(""));
    kn_image saved = {0};
    ck_assert(
        kn_image_load(scratch_path("moves-hop-0000-2.png"), NULL, &saved, &(kn_image_error){0}));
    ck_assert(saved.width == 8 && saved.pixels[0] == RED_OF_A);
    kn_viewer_save(viewer, scratch_path("art.png"));
    ck_assert_ptr_nonnull(strstr(viewer->notice.bytes, "Cannot save"));
    kn_image_free(&saved);
    fixture_destroy(it);
}
END_TEST

/* Three pixels become two, so the middle one gives half of itself to each. */
START_TEST(shrinking_weighs_by_area_and_takes_no_colour_from_clear_pixels)
{
    uint8_t pixels[] = {90, 0, 0, 255, 0, 90, 0, 255, 0, 0, 255, 0};
    const uint8_t expected[] = {60, 30, 0, 255, 0, 90, 0, 85};
    kn_image small = {0};
    kn_shrink(&(kn_image){.width = 3, .height = 1, .pixels = pixels}, 2, 1, (kn_box){0, 0, 2, 1},
              &small);
    ck_assert_mem_eq(small.pixels, expected, sizeof expected);
    kn_image_free(&small);
}
END_TEST

SUITE(viewer_views)
{
    ADD_ROWS(small_art_fits_at_a_whole_number, fits);
    ADD_ROWS(the_timeline_gives_each_frame_the_width_of_its_duration, scrubs);
    tcase_add_test(tests, zooming_keeps_what_is_under_the_pointer);
    tcase_add_test(tests, a_drag_pans_but_cannot_lose_the_picture_and_zero_resets);
    tcase_add_test(tests, the_grid_plays_all_and_a_click_picks_one);
    tcase_add_test(tests, a_grid_of_thousands_plays_only_a_screenful);
    tcase_add_test(tests, the_atlas_names_the_frame_under_the_pointer_and_a_click_goes_to_it);
    tcase_add_test(tests, the_terminal_ignores_the_keys_of_the_window);
    tcase_add_test(tests, escape_closes_the_list_of_keys_before_it_quits);
    tcase_add_test(tests, saving_never_replaces_a_file_and_says_why_it_fails);
    tcase_add_test(tests, shrinking_weighs_by_area_and_takes_no_colour_from_clear_pixels);
}
