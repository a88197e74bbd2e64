#include "viewer/fixture.h"
#include "viewer/role_control.h"

#include <stdio.h>
#include <unistd.h>

/* The knight walks a pixel a tick, and his attack lasts 0.5 s. */
static const char duel[] =
    "{\"kineo\": 1, \"load\": [\"moves.json\"], \"stage\": {\"size\": [200, 100]}, \"roles\": ["
    "{\"name\": \"knight\", \"position\": [20, 50], \"directions\": 2, \"mirror\": true, "
    "\"states\": {"
    "  \"idle\": {\"animation\": \"rest\", \"loop\": true},"
    "  \"move\": {\"animation\": \"hop\", \"loop\": true, \"speed\": 60},"
    "  \"attack\": {\"animation\": \"hop\"}}},"
    "{\"name\": \"ogre\", \"position\": [5, 80], \"states\": {"
    "  \"idle\": {\"animation\": \"rest\", \"loop\": true},"
    "  \"beAttack\": {\"animation\": \"hop\"}}}]}";

static fixture *open_duel(void)
{
    fixture *it = fixture_create();
    scratch_write("duel.json", duel);
    open_files(it, "duel.json", NULL);
    return it;
}

static const kn_role *knight(const fixture *it)
{
    return kn_role_system_find(kn_director_roles(it->viewer.head.player.director), "knight");
}

static void click_stage(fixture *it, double x, double y)
{
    click_at(it, kn_stage_to_screen(&it->viewer, (kn_point){x, y}));
}

/* The command starts on tick 1, on which no time passes for it. */
START_TEST(a_click_moves_and_the_next_one_turns_the_role)
{
    fixture *it = open_duel();
    click_stage(it, 120, 50);
    pass_time(it, 0.5);
    ck_assert_double_eq_tol(knight(it)->node->x, 20 + 29, 1e-6);
    click_stage(it, 30, 10);
    pass_time(it, 2);
    ck_assert(knight(it)->node->x == 30 && knight(it)->node->y == 10);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_click_on_another_role_faces_and_attacks_it)
{
    fixture *it = open_duel();
    click_stage(it, 8, 83);
    pass_time(it, 0.1);
    ck_assert(knight(it)->state == KN_STATE_ATTACK && knight(it)->direction == KN_LEFT);
    pass_time(it, 0.6);
    press(it, 'n');
    ck_assert_str_eq(kn_commanded_role(&it->viewer)->plan->name, "ogre");
    ck_assert_uint_eq(kn_commanded_role(&it->viewer)->state, KN_STATE_BE_ATTACK);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_busy_role_rejects_a_number_key_but_queues_it_with_shift)
{
    fixture *it = open_duel();
    press(it, '3');
    press(it, '3');
    press(it, '2' | KN_KEY_SHIFT);
    pass_time(it, 0.1);
    ck_assert(knight(it)->state == KN_STATE_ATTACK && knight(it)->queue.count == 1);
    ck_assert_ptr_nonnull(strstr(it->viewer.notice.bytes, "knight rejected 'attack'"));
    pass_time(it, 1);
    ck_assert_uint_eq(knight(it)->state, KN_STATE_MOVE);
    press(it, 'z');
    pass_time(it, 0.1);
    ck_assert_uint_eq(knight(it)->state, KN_STATE_IDLE);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_restart_and_a_reload_replay_the_commands)
{
    fixture *it = open_duel();
    pass_time(it, 1);
    click_stage(it, 50, 50);
    pass_time(it, 1);
    press(it, KN_KEY_HOME);
    ck_assert_double_eq(knight(it)->node->x, 20);
    pass_time(it, 1.25);
    press(it, 'r');
    ck_assert_uint_eq(it->viewer.loads, 2);
    ck_assert_double_eq_tol(knight(it)->node->x, 20 + 14, 1e-6);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_command_after_a_rewind_replaces_what_followed)
{
    fixture *it = open_duel();
    pass_time(it, 2);
    click_stage(it, 150, 50);
    pass_time(it, 1);
    press(it, KN_KEY_HOME);
    click_stage(it, 50, 50);
    pass_time(it, 10);
    ck_assert_double_eq(knight(it)->node->x, 50);
    fixture_destroy(it);
}
END_TEST

static void say(int descriptor, const char *text)
{
    ck_assert_int_eq(write(descriptor, text, strlen(text)), (ssize_t)strlen(text));
}

START_TEST(a_pipe_with_half_a_line_holds_nothing_up)
{
    fixture *it = open_duel();
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    kn_stream stream = {.descriptor = ends[0]};
    kn_viewer_listen(&it->viewer, &stream);
    say(ends[1], "nonsense\n{\"role\": \"knight\", ");
    pass_time(it, 1);
    ck_assert(it->viewer.head.tick == 60 && it->failures == 1);
    say(ends[1], "\"do\": \"attack\"}\n");
    close(ends[1]);
    pass_time(it, 0.1);
    pass_time(it, 0.1);
    ck_assert_uint_eq(knight(it)->state, KN_STATE_ATTACK);
    ck_assert(!it->viewer.control.listening && !it->viewer.quit);
    close(ends[0]);
    fixture_destroy(it);
}
END_TEST

START_TEST(a_scene_that_is_recorded_is_never_swapped_for_a_sheet)
{
    fixture *it = fixture_create();
    it->commands = "<stdin>";
    scratch_write("duel.json", duel);
    kn_viewer *viewer = open_files(it, "duel.json", NULL);
    kn_viewer_drop(viewer, scratch_path("moves.json"));
    ck_assert_int_eq(rename(scratch_path("moves.json"), scratch_path("duel.json")), 0);
    pass_half_a_second(it);
    ck_assert(viewer->outdated);
    ck_assert_ptr_nonnull(kn_commanded_role(viewer));
    fixture_destroy(it);
}
END_TEST

SUITE(viewer_role_control)
{
    tcase_add_test(tests, a_click_moves_and_the_next_one_turns_the_role);
    tcase_add_test(tests, a_click_on_another_role_faces_and_attacks_it);
    tcase_add_test(tests, a_busy_role_rejects_a_number_key_but_queues_it_with_shift);
    tcase_add_test(tests, a_restart_and_a_reload_replay_the_commands);
    tcase_add_test(tests, a_command_after_a_rewind_replaces_what_followed);
    tcase_add_test(tests, a_pipe_with_half_a_line_holds_nothing_up);
    tcase_add_test(tests, a_scene_that_is_recorded_is_never_swapped_for_a_sheet);
}
