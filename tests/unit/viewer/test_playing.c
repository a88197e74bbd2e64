#include "viewer/fixture.h"
#include "viewer/status.h"

/* A dot that moves one pixel a tick for a second, and emits halfway. `after` follows that. */
static void write_scene(const char *after)
{
    kn_text text = {0};
    kn_text_printf(&text,
                   "{\"kineo\": 1, \"load\": [\"moves.json\"], \"nodes\": [{\"name\": \"dot\","
                   " \"frame\": \"a\", \"actions\": [{\"do\": \"sequence\", \"actions\": ["
                   "{\"do\": \"moveBy\", \"by\": [30, 0], \"duration\": 0.5},"
                   "{\"do\": \"emit\", \"event\": \"half\"},"
                   "{\"do\": \"moveBy\", \"by\": [30, 0], \"duration\": 0.5}%s]}]}]}",
                   after);
    scratch_write("scene.json", text.bytes);
    kn_text_free(&text);
}

static double dot_x(const kn_viewer *viewer)
{
    size_t count = 0;
    return kn_director_nodes(viewer->head.player.director, &count)->x;
}

/* A pass lasts 0.5 s. The last row is a stall of an hour. */
static const struct {
    double seconds;
    const char *frame;
} moments[] = {{0, "a"},   {0.09, "a"}, {0.1, "b"},    {0.39, "b"},
               {0.4, "c"}, {0.52, "a"}, {3600.25, "b"}};

START_TEST(frames_follow_the_clock)
{
    fixture *it = fixture_create();
    open_files(it, "moves.json", NULL);
    pass_time(it, moments[_i].seconds);
    ck_assert_str_eq(frame_shown(it), moments[_i].frame);
    fixture_destroy(it);
}
END_TEST

/* a waits for 1 s and shows for 0.1 s, and then b and a take turns. */
START_TEST(an_endless_animation_waits_once_and_can_be_stepped)
{
    fixture *it = fixture_create();
    scratch_write("late.json",
                  "{\"anims\": [{\"key\": \"go\", \"frameRate\": 10, \"repeat\": -1,"
                  " \"delay\": 1000, \"frames\": [{\"key\": \"moves\", \"frame\": \"a\"},"
                  " {\"key\": \"moves\", \"frame\": \"b\"}]}]}");
    kn_viewer *viewer = open_files(it, "late.json", NULL);
    const char *const shown[] = {"a", "a", "a", "a", "a", "a", "a",
                                 "a", "a", "a", "a", "b", "a", "b"};
    pass_time(it, 0.05);
    for (size_t i = 0; i < KN_COUNT(shown); i++) {
        ck_assert_str_eq(frame_shown(it), shown[i]);
        pass_time(it, 0.1);
    }
    kn_playhead_hold(&viewer->head, 1);
    while (!kn_playhead_run(&viewer->head)) {
    }
    ck_assert_uint_eq(viewer->head.tick, 66);
    fixture_destroy(it);
}
END_TEST

START_TEST(it_sleeps_until_the_next_tick_and_draws_only_a_new_frame)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    viewer->dirty = false;
    ck_assert_double_eq_tol(kn_viewer_update(viewer, 0.01), 1. / 60 - 0.01, 1e-9);
    pass_time(it, 0.09);
    ck_assert(!viewer->dirty);
    pass_time(it, 0.02);
    ck_assert(viewer->dirty);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_pause_holds_the_frame_and_loses_no_time)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    pass_time(it, 0.2);
    press(it, ' ');
    viewer->dirty = false;
    pass_time(it, 100.25);
    ck_assert(!viewer->dirty);
    press(it, ' ');
    pass_time(it, 0.1);
    ck_assert_uint_eq(viewer->head.tick, 18);
    fixture_destroy(it);
}
END_TEST

START_TEST(steps_reach_frames_that_no_tick_shows_and_go_round)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, KN_KEY_DOWN);
    const int reds[] = {RED_OF_B, RED_OF_C, RED_OF_D, RED_OF_A};
    for (size_t i = 0; i < KN_COUNT(reds); i++) {
        press(it, KN_KEY_RIGHT);
        pass_time(it, 1);
        ck_assert_int_eq(red_shown(it), reds[i]);
    }
    press(it, KN_KEY_LEFT);
    ck_assert_str_eq(frame_shown(it), "d");
    ck_assert(viewer->paused);
    fixture_destroy(it);
}
END_TEST

START_TEST(playing_goes_on_from_the_start_of_a_stepped_frame)
{
    fixture *it = fixture_create();
    open_files(it, "moves.json", NULL);
    press(it, KN_KEY_RIGHT);
    press(it, ' ');
    pass_time(it, 0.29);
    ck_assert_str_eq(frame_shown(it), "b");
    pass_time(it, 0.02);
    ck_assert_str_eq(frame_shown(it), "c");
    press(it, KN_KEY_HOME);
    ck_assert_str_eq(frame_shown(it), "a");
    fixture_destroy(it);
}
END_TEST

START_TEST(speed_changes_how_fast_ticks_come)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, '[');
    press(it, '[');
    pass_time(it, 1);
    ck_assert_uint_eq(viewer->head.tick, 30);
    for (int i = 0; i < 20; i++)
        press(it, ']');
    ck_assert_double_eq(viewer->speed, 8);
    press(it, KN_KEY_BACKSPACE);
    ck_assert_double_eq(viewer->speed, 1);
    fixture_destroy(it);
}
END_TEST

START_TEST(with_loops_each_animation_plays_in_turn_and_then_it_quits)
{
    fixture *it = fixture_create();
    it->selection.loops = 2;
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    const char *const names[] = {"hop", "blink", "rest"};
    for (size_t i = 0; i < KN_COUNT(names); i++) {
        pass_time(it, 0.15);
        ck_assert_str_eq(kn_viewer_clip(viewer)->name, names[i]);
        ck_assert(!viewer->quit);
        pass_time(it, 0.86);
        pass_time(it, 0.01);
    }
    ck_assert(viewer->quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_scene_steps_by_ticks_and_goes_back_by_replaying)
{
    fixture *it = fixture_create();
    write_scene("");
    kn_viewer *viewer = open_files(it, "scene.json", NULL);
    pass_time(it, 0.25);
    press(it, KN_KEY_RIGHT);
    ck_assert_double_eq_tol(dot_x(viewer), 16, 1e-3);
    press(it, KN_KEY_LEFT);
    press(it, KN_KEY_LEFT);
    ck_assert_double_eq_tol(dot_x(viewer), 14, 1e-3);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_scene_that_comes_to_rest_starts_again_and_knows_its_marks)
{
    fixture *it = fixture_create();
    write_scene("");
    kn_viewer *viewer = open_files(it, "scene.json", NULL);
    pass_time(it, 1);
    ck_assert_uint_eq(viewer->head.length, 61);
    pass_time(it, 0.1);
    ck_assert_uint_eq(viewer->head.tick, 5);
    ck_assert(kn_timebar_marked(&viewer->bar, &viewer->head, 0.49, 0.5));
    ck_assert(!kn_timebar_marked(&viewer->bar, &viewer->head, 0, 0.49));
    ck_assert(!kn_timebar_marked(&viewer->bar, &viewer->head, 0.5, 1));
    ck_assert(!viewer->quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_scene_that_ends_quits)
{
    fixture *it = fixture_create();
    write_scene(", {\"do\": \"end\"}");
    kn_viewer *viewer = open_files(it, "scene.json", NULL);
    pass_time(it, 0.9);
    ck_assert(!viewer->quit);
    pass_time(it, 5);
    pass_time(it, 0.01);
    ck_assert(viewer->quit);
    fixture_destroy(it);
}
END_TEST

START_TEST(the_title_and_the_status_say_where_it_is)
{
    fixture *it = fixture_create();
    kn_viewer *viewer = open_files(it, "moves.json", NULL);
    press(it, KN_KEY_RIGHT);
    kn_text title = {0};
    kn_arena arena = {0};
    kn_status_title(viewer, &title);
    ck_assert_str_eq(title.bytes, "hop - moves.json (paused) - kineo");
    kn_status status = kn_status_of_moment(&arena, viewer, 1);
    const char *const facts[] = {"2/3", "0.10 / 0.50 s", "8×8", "300 ms"};
    ck_assert_str_eq(status.name, "b");
    ck_assert_uint_eq(status.fact_count, KN_COUNT(facts));
    for (size_t i = 0; i < KN_COUNT(facts); i++)
        ck_assert_str_eq(status.facts[i], facts[i]);
    kn_arena_free(&arena);
    kn_text_free(&title);
    fixture_destroy(it);
}
END_TEST

SUITE(viewer_playing)
{
    ADD_ROWS(frames_follow_the_clock, moments);
    tcase_add_test(tests, an_endless_animation_waits_once_and_can_be_stepped);
    tcase_add_test(tests, it_sleeps_until_the_next_tick_and_draws_only_a_new_frame);
    tcase_add_test(tests, a_pause_holds_the_frame_and_loses_no_time);
    tcase_add_test(tests, steps_reach_frames_that_no_tick_shows_and_go_round);
    tcase_add_test(tests, playing_goes_on_from_the_start_of_a_stepped_frame);
    tcase_add_test(tests, speed_changes_how_fast_ticks_come);
    tcase_add_test(tests, with_loops_each_animation_plays_in_turn_and_then_it_quits);
    tcase_add_test(tests, a_scene_steps_by_ticks_and_goes_back_by_replaying);
    tcase_add_test(tests, a_scene_that_comes_to_rest_starts_again_and_knows_its_marks);
    tcase_add_test(tests, a_scene_that_ends_quits);
    tcase_add_test(tests, the_title_and_the_status_say_where_it_is);
}
