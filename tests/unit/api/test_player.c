#include "api/playing.h"
#include "support/suite.h"

#include <string.h>

START_TEST(a_notification_comes_on_the_tick_of_its_frame)
{
    /* The sixth frame starts at 5 x 0.07 = 0.35 s: between ticks 20 and 22, with rounding. */
    playing it = play_file(HERO, "walk");
    play_ticks(&it, 21);
    ck_assert_ptr_null(kineo_player_event(it.player, 0));
    play_ticks(&it, 1);
    if (!kineo_player_event(it.player, 0))
        play_ticks(&it, 1);

    const kineo_event *event = kineo_player_event(it.player, 0);
    ck_assert_str_eq(kineo_event_type(event), "notification");
    ck_assert_str_eq(kineo_event_node(event), "walk");
    ck_assert_str_eq(kineo_event_get(event, "frame"), "walk_6.png");
    ck_assert_ptr_nonnull(strstr(kineo_event_get(event, "notification"), "\"left\""));
    ck_assert_ptr_null(kineo_event_get(event, "event"));
    ck_assert_ptr_null(kineo_player_event(it.player, 1));
    stop_playing(&it);
}
END_TEST

START_TEST(a_scene_emits_and_ends_its_run)
{
    playing it = play_scene(
        "{\"kineo\": 1, \"stage\": {\"fps\": 8}, \"nodes\": [{\"name\": \"n\", \"actions\": ["
        "{\"do\": \"sequence\", \"actions\": [{\"do\": \"delay\", \"duration\": 0.2},"
        "{\"do\": \"emit\", \"event\": \"bye\"}, {\"do\": \"end\"}]}]}]}");
    ck_assert_double_eq(kineo_player_fps(it.player), 8);
    play_ticks(&it, 2);
    ck_assert_int_eq(kineo_player_is_idle(it.player), 0);
    play_ticks(&it, 1);
    ck_assert_str_eq(kineo_event_get(kineo_player_event(it.player, 0), "event"), "bye");
    ck_assert_int_eq(kineo_player_is_idle(it.player), 1);
    ck_assert_int_eq(kineo_player_tick(it.player, NULL), KINEO_ENDED);
    stop_playing(&it);
}
END_TEST

START_TEST(rendering_keeps_to_the_stride)
{
    playing it =
        play_scene("{\"kineo\": 1, \"stage\": {\"size\": [1, 2], \"background\": \"#102030\"}}");
    uint8_t pixels[] = {9, 9, 9, 9, 9, 9, 9, 9, 9, 9};
    const uint8_t expected[] = {16, 32, 48, 255, 9, 9, 16, 32, 48, 255};
    play_ticks(&it, 1);
    ck_assert_int_eq(kineo_player_render(it.player, pixels, 3, NULL), KINEO_BAD_ARGUMENT);
    ck_assert_int_eq(kineo_player_render(it.player, pixels, 6, NULL), KINEO_OK);
    ck_assert_mem_eq(pixels, expected, sizeof expected);
    stop_playing(&it);
}
END_TEST

START_TEST(a_player_needs_something_to_play)
{
    playing it = play_file(HERO, "idle");
    kineo_player *other = it.player;
    ck_assert_int_eq(kineo_player_create(it.assets, "fly", NULL, &other), KINEO_BAD_ARGUMENT);
    ck_assert_ptr_null(other);
    ck_assert_int_eq(kineo_player_create(it.assets, NULL, NULL, &other), KINEO_BAD_ARGUMENT);
    stop_playing(&it);
}
END_TEST

START_TEST(a_runaway_scene_fails_once_and_stays_failed)
{
    playing it = play_scene("{\"kineo\": 1, \"nodes\": [{\"name\": \"n\", \"actions\": ["
                            "{\"do\": \"pushScene\", \"file\": \"scene.json\"}]}]}");
    kineo_status status = KINEO_OK;
    for (int tick = 0; tick < 100000 && status == KINEO_OK; tick++)
        status = kineo_player_tick(it.player, it.diags);
    ck_assert_int_eq(status, KINEO_BAD_INPUT);
    ck_assert_int_eq(kineo_player_tick(it.player, it.diags), KINEO_BAD_INPUT);
    ck_assert_str_eq(kineo_diag_rule(kineo_diags_get(it.diags, 0)), "over-limit");
    ck_assert_ptr_null(kineo_diags_get(it.diags, 1));
    stop_playing(&it);
}
END_TEST

SUITE(api_player)
{
    tcase_add_test(tests, a_notification_comes_on_the_tick_of_its_frame);
    tcase_add_test(tests, a_scene_emits_and_ends_its_run);
    tcase_add_test(tests, rendering_keeps_to_the_stride);
    tcase_add_test(tests, a_player_needs_something_to_play);
    tcase_add_test(tests, a_runaway_scene_fails_once_and_stays_failed);
}
