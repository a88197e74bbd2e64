#include "kineo/kineo.h"
#include "support/suite.h"

START_TEST(a_function_that_gives_a_status_refuses_null)
{
    kineo_assets *assets = NULL;
    kineo_player *player = NULL;
    double number = 0;
    ck_assert_int_eq(kineo_assets_load(SOURCE_ROOT "/data/demo/hero.plist", NULL, &assets),
                     KINEO_OK);
    ck_assert_int_eq(kineo_player_create(assets, "walk", NULL, &player), KINEO_OK);
    const kineo_status results[] = {
        kineo_assets_load(NULL, NULL, &(kineo_assets *){NULL}),
        kineo_assets_load("a.plist", NULL, NULL),
        kineo_assets_load_with(NULL, NULL, NULL, NULL),
        kineo_ease_evaluate(NULL, 0, &number),
        kineo_player_create(NULL, NULL, NULL, &(kineo_player *){NULL}),
        kineo_player_create(assets, "walk", NULL, NULL),
        kineo_player_tick(NULL, NULL),
        kineo_player_render(NULL, (uint8_t[4]){0}, 4, NULL),
        kineo_player_render(player, NULL, 4096, NULL),
        kineo_player_command(NULL, "{}", NULL),
        kineo_player_command(player, NULL, NULL),
        kineo_event_position(NULL, &number, &number),
    };
    for (size_t i = 0; i < KN_COUNT(results); i++)
        ck_assert_msg(results[i] == KINEO_BAD_ARGUMENT, "call %zu gives %d", i, results[i]);

    ck_assert(!kineo_assets_find_frame(assets, NULL) && !kineo_assets_find_animation(assets, NULL));
    ck_assert_ptr_null(kineo_player_find_role(player, NULL));
    kineo_player_size(player, NULL, NULL);
    kineo_frame_size(kineo_assets_frame(assets, 0), NULL, NULL);
    kineo_player_destroy(player);
    kineo_assets_destroy(assets);
}
END_TEST

START_TEST(any_other_gives_nothing)
{
    const void *pointers[] = {
        kineo_diags_get(NULL, 0),
        kineo_diag_rule(NULL),
        kineo_diag_severity(NULL),
        kineo_diag_file(NULL),
        kineo_diag_message(NULL),
        kineo_assets_frame(NULL, 0),
        kineo_assets_animation(NULL, 0),
        kineo_assets_find_frame(NULL, "a"),
        kineo_assets_find_animation(NULL, "a"),
        kineo_frame_name(NULL),
        kineo_animation_name(NULL),
        kineo_animation_step_frame(NULL, 0),
        kineo_player_event(NULL, 0),
        kineo_event_type(NULL),
        kineo_event_node(NULL),
        kineo_event_get(NULL, "a"),
        kineo_player_role(NULL, 0),
        kineo_player_find_role(NULL, "a"),
        kineo_role_name(NULL),
        kineo_role_direction(NULL),
        kineo_role_state(NULL),
        kineo_role_last_state(NULL),
        kineo_role_last_busy_state(NULL),
        kineo_role_command(NULL),
    };
    for (size_t i = 0; i < KN_COUNT(pointers); i++)
        ck_assert_msg(!pointers[i], "call %zu", i);
    ck_assert(!kineo_diag_line(NULL) && !kineo_diag_column(NULL));
    ck_assert(!kineo_animation_step_count(NULL) && kineo_animation_step_seconds(NULL, 0) == 0);
    ck_assert(kineo_player_fps(NULL) == 0 && !kineo_player_is_idle(NULL));
    ck_assert(!kineo_role_is_idle(NULL) && !kineo_role_cancel_state(NULL, NULL));
    ck_assert_uint_eq(kineo_role_queued(NULL, NULL), 0);

    int size = 1;
    double x = 1;
    kineo_frame_size(NULL, &size, NULL);
    kineo_role_position(NULL, &x, NULL);
    ck_assert(size == 0 && x == 0);
    kineo_player_size(NULL, NULL, NULL);
}
END_TEST

SUITE(api_null)
{
    tcase_add_test(tests, a_function_that_gives_a_status_refuses_null);
    tcase_add_test(tests, any_other_gives_nothing);
}
