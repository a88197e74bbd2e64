/* Changing an animation's timing, and keeping it. `hop` shows a, b and c for 100, 300 and 100 ms.
 */
#include "viewer/fixture.h"

#include "viewer/tuning/tuner.h"

static const char other_frames[] =
    "{\"meta\": {\"image\": \"art.png\"}, \"frames\": {"
    "\"hop_1\": {\"frame\": {\"x\": 24, \"y\": 0, \"w\": 8, \"h\": 8}},"
    "\"hop_2\": {\"frame\": {\"x\": 24, \"y\": 0, \"w\": 8, \"h\": 8}}}}";

/* As in "a100 b300 c100". It lasts until the next call. */
static const char *timing_of(const fixture *it)
{
    static char text[256];
    const kn_animation *animation = kn_viewer_clip(&it->viewer)->animation;
    size_t length = 0;
    for (size_t i = 0; i < animation->step_count; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s%s%.0f", i ? " " : "",
                             animation->steps[i].frame->name,
                             animation->steps[i].delay_units * animation->delay_per_unit * 1000);
    return text;
}

static fixture *open_moves(const char *save)
{
    fixture *it = fixture_create();
    it->save = save ? scratch_path(save) : NULL;
    open_files(it, "moves.json", NULL);
    return it;
}

static void assert_saved(const char *name, const char *animation, const char *timing)
{
    fixture *it = fixture_create();
    it->selection.animations = (kn_strings){&animation, 1, 1};
    open_files(it, name, NULL);
    ck_assert_str_eq(timing_of(it), timing);
    fixture_destroy(it);
}

static const struct {
    const char *keys, *timing;
} changes[] = {
    {">", "a110 b300 c100"},           {".<<", "a100 b280 c100"},
    {"<<<<<<<<<<<<", "a10 b300 c100"}, {"}}", "a80 b240 c80"},
    {"{{{{{", "a200 b600 c200"},       {"d>", "c110 b300 a100"},
    {"dd...>", "a100 b310 c100 b310"}, {"ddd", "a100 b300 c100"},
};

START_TEST(keys_change_the_timing)
{
    fixture *it = open_moves(NULL);
    type_text(it, changes[_i].keys);
    ck_assert_str_eq(timing_of(it), changes[_i].timing);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_file_that_counts_in_seconds_is_tuned_by_ten_milliseconds_too)
{
    scratch_write("sheet.json", other_frames);
    scratch_write(
        "anims.json",
        "{\"anims\": [{\"key\": \"go\", \"type\": \"frame\", \"frameRate\": 10, \"frames\": ["
        "{\"key\": \"sheet\", \"frame\": \"hop_1\"}, {\"key\": \"sheet\", \"frame\": "
        "\"hop_2\"}]}]}");
    fixture *it = fixture_create();
    open_files(it, "anims.json", NULL);
    press(it, '>');
    ck_assert_str_eq(timing_of(it), "hop_1110 hop_2100");
    press(it, KN_KEY_SAVE);
    fixture_destroy(it);

    it = fixture_create();
    const kn_clip *saved = kn_viewer_clip(open_files(it, "anims-tuned.json", NULL));
    ck_assert_double_eq_tol(kn_clip_pass_seconds(saved), 0.21, 1e-6);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_drag_of_an_edge_is_one_change)
{
    fixture *it = open_moves(NULL);
    kn_viewer *viewer = &it->viewer;
    kn_box bar = viewer->layout.timeline;
    kn_spot edge = {bar.x + bar.width * 0.2, kn_box_centre(bar).y};
    kn_viewer_point_at(viewer, edge);
    kn_viewer_button_down(viewer);
    for (int tenth = 1; tenth <= 3; tenth++)
        kn_viewer_point_at(viewer, (kn_spot){edge.x + bar.width * 0.1 * tenth, edge.y});
    kn_viewer_button_up(viewer);
    ck_assert_str_eq(timing_of(it), "a250 b300 c100");
    press(it, KN_KEY_UNDO);
    ck_assert_str_eq(timing_of(it), "a100 b300 c100");
    press(it, KN_KEY_REDO);
    ck_assert_str_eq(timing_of(it), "a250 b300 c100");
    fixture_destroy(it);
}
END_TEST

START_TEST(counted_loops_play_and_then_wait)
{
    fixture *it = open_moves(NULL);
    for (int i = 0; i < 3 && kn_viewer_clip(&it->viewer)->animation->loops != 2; i++)
        press(it, ')');
    pass_time(it, 0.95);
    ck_assert(!it->viewer.paused);
    pass_half_a_second(it);
    ck_assert(it->viewer.paused && !it->viewer.quit);
    ck_assert_str_eq(kn_viewer_clip(&it->viewer)->name, "hop");
    fixture_destroy(it);
}
END_TEST

/* The first curve after linear squares the time, so a lasts until sqrt(0.2) of 0.5 s, or 0.224 s.
 */
START_TEST(an_ease_plays_and_is_saved_as_delays)
{
    fixture *it = open_moves("eased.plist");
    press(it, 'j');
    pass_time(it, 0.2);
    ck_assert_str_eq(frame_shown(it), "a");
    press(it, KN_KEY_SAVE);
    fixture_destroy(it);
    assert_saved("eased.plist", "hop", "a224 b224 c53");
}
END_TEST

START_TEST(undo_goes_back_to_the_animation_that_it_changes)
{
    fixture *it = open_moves(NULL);
    type_text(it, ">>");
    press(it, KN_KEY_DOWN);
    press(it, KN_KEY_UNDO);
    ck_assert_str_eq(timing_of(it), "a110 b300 c100");
    press(it, KN_KEY_UNDO);
    press(it, 'q');
    ck_assert(it->viewer.quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_save_goes_beside_the_input_and_replaces_only_itself)
{
    scratch_write("moves-tuned.plist", "an earlier one");
    fixture *it = open_moves(NULL);
    for (int i = 0; i < 2; i++) {
        press(it, '>');
        press(it, KN_KEY_SAVE);
        ck_assert_ptr_nonnull(strstr(it->viewer.notice.bytes, "/moves-tuned-2.plist"));
    }
    press(it, 'q');
    ck_assert(it->viewer.quit);
    fixture_destroy(it);
    assert_saved("moves-tuned-2.plist", "hop", "a120 b300 c100");
    assert_saved("moves-tuned-2.plist", "rest", "d100");
}
END_TEST

START_TEST(a_picture_that_is_in_no_sheet_is_saved_with_one)
{
    fixture *it = fixture_create();
    open_files(it, "art.png", NULL);
    press(it, '>');
    press(it, KN_KEY_SAVE);
    ck_assert_ptr_nonnull(strstr(it->viewer.notice.bytes, "-tuned-animations.plist"));
    fixture_destroy(it);

    it = fixture_create();
    const kn_clip *saved = kn_viewer_clip(open_files(it, "art-tuned-animations.plist", NULL));
    ck_assert_double_eq_tol(
        saved->animation->steps[0].delay_units * saved->animation->delay_per_unit, 0.125, 1e-6);
    ck_assert_int_eq(red_shown(it), RED_OF_A);
    fixture_destroy(it);
}
END_TEST

START_TEST(the_tunings_of_every_file_are_saved)
{
    scratch_write("other.json", other_frames);
    fixture *it = fixture_create();
    it->save = scratch_path("first.plist");
    open_files(it, "moves.json", "other.json");
    press(it, '>');
    press(it, KN_KEY_PAGE_DOWN);
    type_text(it, ">qs");
    ck_assert(it->viewer.quit);
    fixture_destroy(it);
    assert_saved("first.plist", "hop", "a110 b300 c100");
    assert_saved("other-tuned.plist", "hop", "hop_1125 hop_2100");
}
END_TEST

static const struct {
    const char *path, *reason;
} bad_places[] = {{"moves.json", "overwrite an input"}, {"art.png/x.plist", "not a directory"}};

START_TEST(a_save_that_fails_says_why_and_keeps_the_changes)
{
    fixture *it = open_moves(bad_places[_i].path);
    type_text(it, ">qs");
    ck_assert(!it->viewer.quit);
    ck_assert_msg(strstr(it->viewer.notice.bytes, bad_places[_i].reason), "%s",
                  it->viewer.notice.bytes);
    ck_assert_str_eq(timing_of(it), "a110 b300 c100");
    type_text(it, "q\033");
    ck_assert(!it->viewer.quit);
    type_text(it, "qd");
    ck_assert(it->viewer.quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_reload_keeps_a_tuning_that_fits_and_asks_about_one_that_does_not)
{
    fixture *it = open_moves(NULL);
    press(it, '>');
    write_moves(500);
    pass_half_a_second(it);
    ck_assert_str_eq(timing_of(it), "a110 b500 c100");
    scratch_write("moves.json", other_frames);
    pass_half_a_second(it);
    ck_assert_int_eq(it->viewer.tuner.question, KN_ASK_TO_RELOAD);
    press(it, KN_KEY_ESCAPE);
    ck_assert_str_eq(timing_of(it), "a110 b500 c100");
    type_text(it, "rd");
    ck_assert_str_eq(timing_of(it), "hop_1100 hop_2100");
    ck_assert_uint_eq(kn_history_unsaved(&it->viewer.tuner.history), 0);
    fixture_destroy(it);
}
END_TEST

SUITE(viewer_tuning)
{
    ADD_ROWS(keys_change_the_timing, changes);
    tcase_add_test(tests, a_file_that_counts_in_seconds_is_tuned_by_ten_milliseconds_too);
    tcase_add_test(tests, a_drag_of_an_edge_is_one_change);
    tcase_add_test(tests, counted_loops_play_and_then_wait);
    tcase_add_test(tests, an_ease_plays_and_is_saved_as_delays);
    tcase_add_test(tests, undo_goes_back_to_the_animation_that_it_changes);
    tcase_add_test(tests, a_save_goes_beside_the_input_and_replaces_only_itself);
    tcase_add_test(tests, a_picture_that_is_in_no_sheet_is_saved_with_one);
    tcase_add_test(tests, the_tunings_of_every_file_are_saved);
    ADD_ROWS(a_save_that_fails_says_why_and_keeps_the_changes, bad_places);
    tcase_add_test(tests, a_reload_keeps_a_tuning_that_fits_and_asks_about_one_that_does_not);
}
