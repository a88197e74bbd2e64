/* What the trace does not show of a role. */
#include "roles/three_roles.h"
#include "support/suite.h"

static const kn_event *last_event(void)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(players.director, &count);
    return count ? &events[count - 1] : NULL;
}

START_TEST(the_standard_states_are_numbered_first)
{
    static const char *const names[] = {"none",  "idle", "move",    "attack", "beAttack",
                                        "dying", "dead", "collect", "active", "cheer"};
    for (size_t i = 0; i < KN_COUNT(names); i++)
        ck_assert_uint_eq(kn_role_plan_find_state(roles_role("a")->plan, names[i]), i);
}
END_TEST

/* beAttack runs from tick 0 and again from 12, attack from 24 to 42, and active from 60. */
static const struct {
    size_t tick, state, last, last_busy;
} memories[] = {
    {0, KN_STATE_BE_ATTACK, KN_STATE_IDLE, KN_STATE_NONE},
    {12, KN_STATE_BE_ATTACK, KN_STATE_BE_ATTACK, KN_STATE_NONE},
    {24, KN_STATE_ATTACK, KN_STATE_BE_ATTACK, KN_STATE_BE_ATTACK},
    {42, KN_STATE_IDLE, KN_STATE_ATTACK, KN_STATE_ATTACK},
    {60, KN_STATE_ACTIVE, KN_STATE_IDLE, KN_STATE_ATTACK},
};

START_TEST(a_role_remembers_its_last_states)
{
    roles_send("{'role': 'a', 'do': 'beAttack'}");
    roles_send("{'role': 'a', 'do': 'beAttack', 'queue': true}");
    roles_send("{'role': 'a', 'do': 'attack', 'queue': true}");
    roles_send("{'role': 'a', 'do': 'active', 'at': 1}");
    roles_tick(memories[_i].tick + 1);
    const kn_role *role = roles_role("a");
    ck_assert_uint_eq(role->state, memories[_i].state);
    ck_assert_uint_eq(role->last_state, memories[_i].last);
    ck_assert_uint_eq(role->last_busy_state, memories[_i].last_busy);
}
END_TEST

START_TEST(cancelling_works_on_the_current_state_alone_and_leads_to_none)
{
    kn_role *role = roles_role("a");
    roles_send("{'role': 'a', 'do': 'dying'}");
    roles_tick(1);
    ck_assert(!kn_role_cancel_state(role, KN_STATE_MOVE));
    ck_assert_uint_eq(role->state, KN_STATE_DYING);
    ck_assert(kn_role_cancel_state(role, KN_STATE_DYING));
    ck_assert_uint_eq(role->state, KN_STATE_NONE);
    ck_assert_uint_eq(role->last_busy_state, KN_STATE_DYING);

    roles_tick(1);
    ck_assert_str_eq(last_event()->from, "dying");
    ck_assert_str_eq(last_event()->to, "none");
    roles_tick(11);
    ck_assert_uint_eq(role->state, KN_STATE_IDLE);
}
END_TEST

START_TEST(the_default_controller_runs_once_a_state_is_cancelled)
{
    kn_role *role = roles_role("a");
    roles_send("{'role': 'a', 'do': 'cheer'}");
    roles_tick(13);
    ck_assert(kn_role_cancel_state(role, KN_STATE_ACTIVE));
    roles_tick(30);
    ck_assert_uint_eq(role->state, KN_STATE_NONE);
    ck_assert_str_eq(role->node->frame->name, "glow.png");
    ck_assert(kn_director_idle(players.director));
}
END_TEST

START_TEST(a_role_tells_which_kinds_are_running_or_queued)
{
    roles_send("{'role': 'a', 'do': 'cheer'}");
    roles_send("{'role': 'a', 'do': 'attack', 'queue': true}");
    roles_send("{'role': 'a', 'do': 'attack', 'queue': true}");
    roles_tick(1);
    const kn_role *role = roles_role("a");
    ck_assert_uint_eq(role->running->state, KN_STANDARD_STATES);
    ck_assert_uint_eq(kn_role_count_queued(role, KN_STATE_ATTACK), 2);
    ck_assert_uint_eq(kn_role_count_queued(role, KN_STANDARD_STATES), 0);
}
END_TEST

START_TEST(a_change_of_position_is_an_event)
{
    roles_send("{'role': 'b', 'do': 'move', 'to': [60, 120], 'duration': 1}");
    roles_tick(31);
    ck_assert_int_eq(last_event()->type, KN_EVENT_POSITION);
    ck_assert_str_eq(last_event()->node, "b");
    ck_assert_double_eq_tol(last_event()->x, 30, 1e-9);
    ck_assert_double_eq_tol(last_event()->y, 60, 1e-9);
    roles_tick(31);
    ck_assert_ptr_null(last_event());
}
END_TEST

START_TEST(commands_and_effects_reuse_their_memory)
{
    const kn_stack *stack = &kn_director_world(players.director)->stack;
    size_t settled = 0;
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < 20; i++)
            roles_send("{'role': 'a', 'do': 'attack', 'targets': ['b', 'c'], 'queue': true}");
        roles_tick(18);
        settled = round == 30 ? kn_stack_bytes(stack) : settled;
    }
    ck_assert_uint_eq(kn_stack_bytes(stack), settled);
}
END_TEST

SUITE(role_states)
{
    tcase_add_checked_fixture(tests, roles_open, roles_close);
    tcase_add_test(tests, the_standard_states_are_numbered_first);
    ADD_ROWS(a_role_remembers_its_last_states, memories);
    tcase_add_test(tests, cancelling_works_on_the_current_state_alone_and_leads_to_none);
    tcase_add_test(tests, the_default_controller_runs_once_a_state_is_cancelled);
    tcase_add_test(tests, a_role_tells_which_kinds_are_running_or_queued);
    tcase_add_test(tests, a_change_of_position_is_an_event);
    tcase_add_test(tests, commands_and_effects_reuse_their_memory);
}
