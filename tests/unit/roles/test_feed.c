/* Commands from a live pipe, and how a feed keeps them. */
#include "project/link.h"
#include "roles/three_roles.h"
#include "support/suite.h"

#include <string.h>
#include <unistd.h>

static int pipe_ends[2];

static void open_pipe(void)
{
    roles_open();
    ck_assert_int_eq(pipe(pipe_ends), 0);
}

static void close_pipe(void)
{
    close(pipe_ends[0]);
    close(pipe_ends[1]);
    roles_close();
}

static bool poll_once(void)
{
    return kn_feed_poll(players.feed, &(kn_stream){.descriptor = pipe_ends[0]}, roles_now(),
                        &players.diags);
}

static void pour(const char *text)
{
    if (write(pipe_ends[1], text, strlen(text)) != (ssize_t)strlen(text) || !poll_once())
        ck_abort_msg("the pipe broke");
}

static const kn_script *script(void)
{
    return kn_feed_scene(players.feed)->script;
}

static void tally(const kn_role_command *command, size_t tick, void *count)
{
    (void)command;
    (void)tick;
    ++*(size_t *)count;
}

static size_t commands_between(size_t from, size_t until)
{
    size_t count = 0;
    kn_script_visit(script(), from, until, tally, &count);
    return count;
}

START_TEST(a_line_arrives_on_the_tick_on_which_it_is_complete)
{
    ck_assert(poll_once());
    pour("{\"role\": \"a\", \"do\": \"att");
    roles_tick(5);
    pour("ack\"}\n{\"role\": \"b\", \"do\": \"attack\", \"at\": 0.01}\n");
    ck_assert_uint_eq(commands_between(0, 5), 0);
    ck_assert_uint_eq(commands_between(5, 6), 2);
    roles_tick(1);
    ck_assert_str_eq(kn_role_command_name(roles_role("a")), "attack");
}
END_TEST

START_TEST(the_end_of_the_pipe_ends_its_last_line)
{
    pour("\n{\"role\": \"a\"");
    close(pipe_ends[1]);
    pipe_ends[1] = -1;
    ck_assert(!poll_once());
    ck_assert_uint_eq(players.diags.list.count, 1);
    ck_assert_uint_eq(players.diags.list.items[0].position.line, 2);
}
END_TEST

/* Brings the feed to its limit faster than lines would. */
static void fill_up(size_t tick)
{
    static kn_point points[10000];
    kn_role_command heavy = {"a", "collect", .verb = KN_PLAY, .target_positions = points,
                             .target_position_count = KN_COUNT(points)};
    while (kn_script_bytes(script()) <= KN_MAX_LIVE_BYTES)
        kn_feed_send(players.feed, &heavy, tick);
}

START_TEST(a_flood_makes_it_forget_the_past)
{
    fill_up(0);
    roles_tick(1);
    pour("{\"role\": \"b\", \"do\": \"attack\"}\n");
    ck_assert(kn_feed_has_forgotten(players.feed));
    ck_assert_uint_eq(commands_between(0, SIZE_MAX), 1);
    ck_assert_uint_lt(kn_script_bytes(script()), 1000);
}
END_TEST

START_TEST(a_flood_for_later_leaves_the_pipe_waiting)
{
    fill_up(5);
    size_t count = commands_between(0, SIZE_MAX);
    pour("{\"role\": \"b\", \"do\": \"attack\"}\n");
    ck_assert_uint_eq(commands_between(0, SIZE_MAX), count);
    roles_tick(6);
    poll_once();
    roles_tick(1);
    ck_assert_str_eq(kn_role_command_name(roles_role("b")), "attack");
}
END_TEST

START_TEST(a_rewind_takes_back_what_was_live_from_then_on)
{
    roles_send("{'role': 'a', 'do': 'active'}");
    roles_tick(10);
    roles_send("{'role': 'b', 'do': 'active'}");
    kn_feed_take_back(players.feed, 10);
    roles_restart();
    roles_tick(20);
    ck_assert_uint_eq(roles_role("a")->state, KN_STATE_ACTIVE);
    ck_assert_uint_eq(roles_role("b")->state, KN_STATE_IDLE);
}
END_TEST

START_TEST(a_reload_keeps_the_commands_that_still_fit)
{
    roles_tick(7);
    roles_send("{'role': 'c', 'do': 'active'}");
    roles_send("{'role': 'a', 'do': 'move', 'to': [60, 0], 'speed': 60}");
    kn_director_destroy(players.director);
    players.director = NULL;
    kn_assets *smaller = roles_load(2);
    kn_feed_reload(players.feed, smaller, smaller->scene, &players.diags);
    kn_assets_release(players.assets);
    players.assets = smaller;

    ck_assert_uint_eq(players.diags.list.count, 1);
    roles_restart();
    roles_tick(18);
    ck_assert_double_eq_tol(roles_role("a")->node->x, 10, 1e-9);
}
END_TEST

SUITE(role_feed)
{
    tcase_add_checked_fixture(tests, open_pipe, close_pipe);
    tcase_add_test(tests, a_line_arrives_on_the_tick_on_which_it_is_complete);
    tcase_add_test(tests, the_end_of_the_pipe_ends_its_last_line);
    tcase_add_test(tests, a_flood_makes_it_forget_the_past);
    tcase_add_test(tests, a_flood_for_later_leaves_the_pipe_waiting);
    tcase_add_test(tests, a_rewind_takes_back_what_was_live_from_then_on);
    tcase_add_test(tests, a_reload_keeps_the_commands_that_still_fit);
}
