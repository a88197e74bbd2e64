#include "viewer/fixture.h"

#include <stdio.h>
#include <unistd.h>

static const char other_sheet[] =
    "{\"frames\": {\"only\": {\"frame\": {\"x\": 24, \"y\": 0, \"w\": 8, \"h\": 8}}},"
    " \"meta\": {\"image\": \"art.png\"}}";

START_TEST(a_save_is_shown_within_half_a_second_in_the_same_place)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    const int keys[] = {KN_KEY_DOWN, KN_KEY_RIGHT, '-'};
    for (size_t i = 0; i < KN_COUNT(keys); i++)
        press(it, keys[i]);
    ck_assert_int_eq(red_shown(it), RED_OF_B);
    write_texture(100);
    pass_half_a_second(it);
    ck_assert_int_eq(red_shown(it), RED_OF_B + 100);
    ck_assert_str_eq(kn_viewer_clip(viewer)->name, "blink");
    ck_assert_double_eq(kn_viewer_placement(viewer).zoom, 24);
    ck_assert(viewer->paused);

    write_moves(800);
    pass_half_a_second(it);
    press(it, KN_KEY_UP);
    ck_assert_double_eq_tol(kn_timebar_seconds(&viewer->head), 1, 1e-9);
    pass_half_a_second(it);
    ck_assert_uint_eq(viewer->loads, 3);
    fixture_destroy(it);
}
END_TEST

/* A negative length removes the file. */
static const struct {
    const char *file;
    int length;
} breakages[] = {{"moves.json", 0}, {"moves.json", 200}, {"moves.json", -1},
                 {"art.png", 0},    {"art.png", 60},     {"art.png", -1}};

START_TEST(a_broken_save_leaves_the_last_good_version_until_it_is_mended)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    pass_half_a_second(it);
    const char *path = scratch_path(breakages[_i].file);
    int length = breakages[_i].length;
    ck_assert_int_eq(length < 0 ? remove(path) : truncate(path, length), 0);
    pass_half_a_second(it);
    pass_time(it, 0.2);
    ck_assert(viewer->outdated);
    ck_assert_uint_eq(viewer->faults.list.count, 1);
    ck_assert_int_eq(red_shown(it), RED_OF_B);
    press(it, 'r');
    ck_assert(it->reports == 1 && it->failures == 0);

    write_texture(100);
    write_moves(300);
    pass_half_a_second(it);
    ck_assert(!viewer->outdated && !viewer->faults.list.count);
    ck_assert_int_gt(red_shown(it), 100);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_texture_that_was_missing_is_picked_up)
{
    fixture *it = fixture_create();
    remove(scratch_path("art.png"));
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, ' ');
    ck_assert_uint_eq(viewer->faults.list.count, 1);
    write_texture(0);
    pass_half_a_second(it);
    ck_assert_int_eq(red_shown(it), RED_OF_A);
    ck_assert_uint_eq(viewer->faults.list.count, 0);
    fixture_destroy(it);
}
END_TEST

START_TEST(an_animation_that_is_gone_gives_way_to_another)
{
    fixture *it = fixture_create();
    open_files(it, "moves.json", NULL);
    const int keys[] = {KN_KEY_DOWN, KN_KEY_END, 'g'};
    for (size_t i = 0; i < KN_COUNT(keys); i++)
        press(it, keys[i]);
    scratch_write("moves.json", other_sheet);
    pass_half_a_second(it);
    ck_assert_str_eq(frame_shown(it), "only");
    ck_assert_uint_eq(it->viewer.cells.list.count, 1);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_file_that_is_saved_without_cease_is_still_reloaded)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    for (int i = 0; i < 5; i++) {
        write_texture(i);
        pass_time(it, 0.1);
    }
    ck_assert_uint_eq(viewer->loads, 2);
    fixture_destroy(it);
}
END_TEST

START_TEST(the_page_keys_go_round_the_files)
{
    fixture *it = fixture_create();
    scratch_write("other.json", other_sheet);
    open_files(it, "moves.json", "other.json");
    press(it, KN_KEY_PAGE_UP);
    ck_assert_str_eq(frame_shown(it), "only");
    press(it, KN_KEY_PAGE_DOWN);
    ck_assert_str_eq(frame_shown(it), "a");
    fixture_destroy(it);
}
END_TEST

START_TEST(a_dropped_file_opens_whole_and_a_bad_one_changes_nothing)
{
    fixture *it = fixture_create();
    const char *chosen = "blink";
    it->selection.animations = (kn_strings){&chosen, 1, 1};
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    kn_viewer_drop(viewer, scratch_write("notes.txt", "no art"));
    ck_assert_ptr_nonnull(strstr(viewer->notice.bytes, "Cannot open notes.txt: "));
    ck_assert(viewer->files.count == 1 && it->failures == 0);
    kn_viewer_drop(viewer, scratch_write("other.json", other_sheet));
    ck_assert_str_eq(frame_shown(it), "only");
    fixture_destroy(it);
}
END_TEST

SUITE(viewer_files)
{
    ADD_ROWS(a_broken_save_leaves_the_last_good_version_until_it_is_mended, breakages);
    tcase_add_test(tests, a_save_is_shown_within_half_a_second_in_the_same_place);
    tcase_add_test(tests, a_texture_that_was_missing_is_picked_up);
    tcase_add_test(tests, an_animation_that_is_gone_gives_way_to_another);
    tcase_add_test(tests, a_file_that_is_saved_without_cease_is_still_reloaded);
    tcase_add_test(tests, the_page_keys_go_round_the_files);
    tcase_add_test(tests, a_dropped_file_opens_whole_and_a_bad_one_changes_nothing);
}
