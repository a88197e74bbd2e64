#include "api/playing.h"
#include "support/suite.h"

#include <string.h>

static playing play_fox(void)
{
    return play_scene("{\"kineo\": 1, \"load\": [\"" HERO "\"], \"roles\": [{\"name\": \"fox\","
                      "\"position\": [10, 20], \"directions\": 2, \"states\": {"
                      "\"idle\": {\"animation\": \"idle\", \"loop\": true},"
                      "\"move\": {\"animation\": \"walk\", \"loop\": true},"
                      "\"attack\": {\"animation\": \"attack\"}}}]}");
}

static void order(const playing *it, const char *json)
{
    ck_assert_int_eq(kineo_player_command(it->player, json, it->diags), KINEO_OK);
}

static const kineo_event *event_of(const playing *it, const char *type)
{
    const kineo_event *event = NULL;
    for (size_t i = 0; (event = kineo_player_event(it->player, i)); i++) {
        if (strcmp(kineo_event_type(event), type) == 0)
            break;
    }
    ck_assert_msg(event, "no %s event", type);
    return event;
}

static const char walk_left[] =
    "{\"role\": \"fox\", \"do\": \"move\", \"to\": [-50, 20], \"duration\": 1}";
static const char then_attack[] = "{\"role\": \"fox\", \"do\": \"attack\", \"queue\": true}";

START_TEST(commands_arrive_with_the_next_tick)
{
    playing it = play_fox();
    order(&it, walk_left);
    order(&it, then_attack);
    ck_assert_int_eq(kineo_role_is_idle(kineo_player_role(it.player, 0)), 1);
    ck_assert_ptr_null(kineo_player_role(it.player, 1));

    play_ticks(&it, 1);
    const kineo_role *fox = kineo_player_find_role(it.player, "fox");
    ck_assert_str_eq(kineo_role_name(fox), "fox");
    ck_assert_str_eq(kineo_role_state(fox), "move");
    ck_assert_str_eq(kineo_role_command(fox), "move");
    ck_assert_str_eq(kineo_role_direction(fox), "left");
    ck_assert_uint_eq(kineo_role_queued(fox, NULL), 1);
    ck_assert_uint_eq(kineo_role_queued(fox, "attack"), 1);
    ck_assert_uint_eq(kineo_role_queued(fox, "move"), 0);
    ck_assert_uint_eq(kineo_role_queued(fox, "fly"), 0);
    ck_assert_str_eq(kineo_event_get(event_of(&it, "commandQueued"), "command"), "attack");
    ck_assert_str_eq(kineo_event_get(event_of(&it, "state"), "from"), "idle");
    stop_playing(&it);
}
END_TEST

START_TEST(a_move_tells_its_positions_and_hands_over_on_arrival)
{
    /* 60 pixels in 60 ticks. */
    playing it = play_fox();
    order(&it, walk_left);
    order(&it, then_attack);
    play_ticks(&it, 16);
    double x = 0;
    double y = 0;
    ck_assert_int_eq(kineo_event_position(event_of(&it, "position"), &x, &y), KINEO_OK);
    ck_assert_double_eq_tol(x, -5, 1e-4);

    play_ticks(&it, 45);
    const kineo_role *fox = kineo_player_find_role(it.player, "fox");
    kineo_role_position(fox, &x, &y);
    ck_assert(x == -50 && y == 20);
    ck_assert_str_eq(kineo_role_state(fox), "attack");
    ck_assert_str_eq(kineo_role_last_state(fox), "move");
    ck_assert_int_eq(kineo_event_position(event_of(&it, "state"), &x, &y), KINEO_BAD_ARGUMENT);
    stop_playing(&it);
}
END_TEST

START_TEST(only_the_current_state_can_be_cancelled)
{
    playing it = play_fox();
    order(&it, then_attack);
    play_ticks(&it, 1);
    kineo_role *fox = kineo_player_find_role(it.player, "fox");
    ck_assert_int_eq(kineo_role_cancel_state(fox, "move"), 0);
    ck_assert_int_eq(kineo_role_cancel_state(fox, "fly"), 0);
    ck_assert_int_eq(kineo_role_cancel_state(fox, "attack"), 1);
    ck_assert_str_eq(kineo_role_state(fox), "none");
    ck_assert_str_eq(kineo_role_last_busy_state(fox), "attack");
    ck_assert_int_eq(kineo_role_is_idle(fox), 1);
    stop_playing(&it);
}
END_TEST

START_TEST(a_bad_command_is_reported_and_the_player_goes_on)
{
    playing it = play_fox();
    const char *typo = "{\"role\": \"foxx\", \"do\": \"attack\"}";
    kineo_diags *diags = kineo_diags_create();
    ck_assert_int_eq(kineo_player_command(it.player, typo, diags), KINEO_BAD_INPUT);
    ck_assert_ptr_nonnull(strstr(kineo_diag_message(kineo_diags_get(diags, 0)), "'fox'"));
    kineo_diags_destroy(diags);
    ck_assert_int_eq(kineo_player_command(it.player, "{", NULL), KINEO_BAD_INPUT);
    play_ticks(&it, 1);
    stop_playing(&it);
}
END_TEST

START_TEST(without_roles_there_is_nobody_to_command)
{
    playing it = play_file(HERO, "idle");
    ck_assert_ptr_null(kineo_player_role(it.player, 0));
    ck_assert_ptr_null(kineo_player_find_role(it.player, "idle"));
    ck_assert_int_eq(kineo_player_command(it.player, then_attack, NULL), KINEO_BAD_ARGUMENT);
    stop_playing(&it);

    it = play_scene("{\"kineo\": 1}");
    ck_assert_int_eq(kineo_player_command(it.player, then_attack, NULL), KINEO_BAD_INPUT);
    stop_playing(&it);
}
END_TEST

SUITE(api_roles)
{
    tcase_add_test(tests, commands_arrive_with_the_next_tick);
    tcase_add_test(tests, a_move_tells_its_positions_and_hands_over_on_arrival);
    tcase_add_test(tests, only_the_current_state_can_be_cancelled);
    tcase_add_test(tests, a_bad_command_is_reported_and_the_player_goes_on);
    tcase_add_test(tests, without_roles_there_is_nobody_to_command);
}
