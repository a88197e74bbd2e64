#include "kineo/kineo.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <math.h>

#define DEMO SOURCE_ROOT "/data/demo/"

static kineo_assets *load(const char *path)
{
    kineo_assets *assets = NULL;
    ck_assert_int_eq(kineo_assets_load(path, NULL, &assets), KINEO_OK);
    return assets;
}

START_TEST(an_animation_gives_its_steps_and_their_times)
{
    kineo_assets *assets = load(DEMO "hero-animations.plist");
    const kineo_animation *attack = kineo_assets_find_animation(assets, "attack");
    ck_assert_str_eq(kineo_animation_name(attack), "attack");
    ck_assert_uint_eq(kineo_animation_step_count(attack), 8);
    ck_assert_str_eq(kineo_frame_name(kineo_animation_step_frame(attack, 2)), "attack_3.png");
    /* 4 units of 0.05 s. */
    ck_assert_double_eq_tol(kineo_animation_step_seconds(attack, 2), 0.2, 1e-6);
    ck_assert_ptr_null(kineo_animation_step_frame(attack, 8));
    ck_assert_double_eq(kineo_animation_step_seconds(attack, 8), 0);
    ck_assert_ptr_null(kineo_assets_find_animation(assets, "fly"));
    kineo_assets_destroy(assets);
}
END_TEST

START_TEST(a_bare_sheet_lists_its_frames_and_the_animations_that_their_names_make)
{
    kineo_assets *assets = load(DEMO "hero.plist");
    ck_assert_ptr_nonnull(kineo_assets_frame(assets, 38));
    ck_assert_ptr_null(kineo_assets_frame(assets, 39));
    ck_assert_ptr_nonnull(kineo_assets_animation(assets, 4));
    ck_assert_ptr_null(kineo_assets_animation(assets, 5));

    int width = 0;
    int height = 0;
    kineo_frame_size(kineo_assets_find_frame(assets, "walk_10"), &width, &height);
    ck_assert_int_eq(width, 128);
    ck_assert_int_eq(height, 128);
    kineo_assets_destroy(assets);
}
END_TEST

START_TEST(options_cut_a_picture_and_add_folders_to_search)
{
    /* hero.png is found in the demo's folder. */
    const char *sheet = scratch_write(
        "far.json", "{\"frames\": {\"f\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}},"
                    " \"meta\": {\"image\": \"hero.png\"}}");
    kineo_assets *assets = NULL;
    ck_assert_int_eq(kineo_assets_load_with(sheet, NULL, NULL, &assets), KINEO_BAD_INPUT);
    kineo_load_options options = {sizeof options, (const char *[]){DEMO}, 1, .grid_width = 16,
                                  .grid_height = 8};
    ck_assert_int_eq(kineo_assets_load_with(sheet, &options, NULL, &assets), KINEO_OK);
    kineo_assets_destroy(assets);

    ck_assert_int_eq(kineo_assets_load_with(DEMO "hero.png", &options, NULL, &assets), KINEO_OK);
    int width = 0;
    int height = 0;
    kineo_frame_size(kineo_assets_frame(assets, 0), &width, &height);
    ck_assert(width == 16 && height == 8);
    kineo_assets_destroy(assets);

    options.texture_key = "no key";
    ck_assert_int_eq(kineo_assets_load_with(sheet, &options, NULL, &assets), KINEO_BAD_ARGUMENT);
}
END_TEST

START_TEST(a_faulty_file_gives_no_assets_and_says_where)
{
    const char *path = scratch_write("scene.json", "{\"kineo\": 1,\n \"nodes\": [}");
    kineo_diags *diags = kineo_diags_create();
    kineo_assets *assets = NULL;
    ck_assert_int_eq(kineo_assets_load(path, diags, &assets), KINEO_BAD_INPUT);
    ck_assert_ptr_null(assets);

    const kineo_diag *diag = kineo_diags_get(diags, 0);
    ck_assert_str_eq(kineo_diag_rule(diag), "syntax");
    ck_assert_str_eq(kineo_diag_severity(diag), "error");
    ck_assert_str_eq(kineo_diag_file(diag), path);
    ck_assert_uint_eq(kineo_diag_line(diag), 2);
    ck_assert_uint_eq(kineo_diag_column(diag), 12);
    ck_assert_str_ne(kineo_diag_message(diag), "");
    ck_assert_ptr_null(kineo_diags_get(diags, 1));
    kineo_diags_destroy(diags);
}
END_TEST

START_TEST(an_earlier_error_in_the_list_does_not_fail_a_later_load)
{
    kineo_diags *diags = kineo_diags_create();
    kineo_assets *assets = NULL;
    ck_assert_int_eq(kineo_assets_load(scratch_path("absent"), diags, &assets), KINEO_BAD_INPUT);
    ck_assert_int_eq(kineo_assets_load(DEMO "hero.plist", diags, &assets), KINEO_OK);
    ck_assert_str_eq(kineo_diag_rule(kineo_diags_get(diags, 0)), "file-missing");
    kineo_assets_destroy(assets);
    kineo_diags_destroy(diags);
}
END_TEST

START_TEST(an_ease_is_evaluated_by_name)
{
    double value = 0;
    ck_assert_int_eq(kineo_ease_evaluate("cubicIn", 0.5, &value), KINEO_OK);
    ck_assert_double_eq_tol(value, 0.125, 1e-6);
    ck_assert_int_eq(kineo_ease_evaluate("wobbly", 0.5, &value), KINEO_BAD_ARGUMENT);
    ck_assert_int_eq(kineo_ease_evaluate("cubicIn", NAN, &value), KINEO_BAD_ARGUMENT);
}
END_TEST

SUITE(api_assets)
{
    tcase_add_test(tests, an_animation_gives_its_steps_and_their_times);
    tcase_add_test(tests, a_bare_sheet_lists_its_frames_and_the_animations_that_their_names_make);
    tcase_add_test(tests, options_cut_a_picture_and_add_folders_to_search);
    tcase_add_test(tests, a_faulty_file_gives_no_assets_and_says_where);
    tcase_add_test(tests, an_earlier_error_in_the_list_does_not_fail_a_later_load);
    tcase_add_test(tests, an_ease_is_evaluated_by_name);
}
