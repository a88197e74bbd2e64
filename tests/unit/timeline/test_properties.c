/* What must hold for any action, tried on seeded random ones. */
#include "support/suite.h"
#include "timeline/one_node.h"
#include "timeline/world.h"

#include <math.h>

enum { SEEDS = 10, TRIALS_PER_SEED = 40, TICKS = 120 };

static kn_arena *const arena = &one_node_arena;

/* Of the numbers in the next random actions. */
static double magnitude;

static kn_point random_point(void)
{
    double x = dice_between(-magnitude, magnitude);
    return (kn_point){x, dice_between(-magnitude, magnitude)};
}

static kn_ease random_ease(void)
{
    size_t curves = 1;
    while (kn_ease_name(curves))
        curves++;
    kn_ease ease = {0};
    kn_ease_find(kn_ease_name(dice_below(curves)), &ease);
    return ease;
}

static kn_action *random_path(double duration)
{
    kn_point points[3];
    for (size_t i = 0; i < KN_COUNT(points); i++)
        points[i] = random_point();
    if (dice_below(2))
        return kn_action_move(arena, duration, KN_BY, points[0]);
    return kn_action_bezier(arena, duration, KN_BY, points[0], points[1], points[2]);
}

static kn_action *random_leaf(void)
{
    double duration = dice_below(8) ? dice_between(0, 0.5) : 0;
    kn_point point = random_point();
    switch (dice_below(10)) {
    case 0:
        return kn_action_jump(arena, duration, KN_BY, point, point.x, 2);
    case 1:
        return kn_action_spline(arena, duration, KN_BY, (kn_point[]){{0, 0}, point}, 2, point.y);
    case 2:
        return kn_action_rotate(arena, duration, KN_BY, point.x);
    case 3:
        return kn_action_scale(arena, duration, KN_BY, point);
    case 4:
        return kn_action_skew(arena, duration, KN_BY, point);
    case 5:
        return kn_action_fade_out(arena, duration);
    case 6:
        return kn_action_blink(arena, duration, 3);
    case 7:
        return kn_action_emit(arena, "event");
    default:
        return random_path(duration);
    }
}

static kn_action *random_action(int depth)
{
    if (depth == 0)
        return random_leaf();
    kn_action *first = random_action(depth - 1);
    kn_ease ease = random_ease();
    switch (dice_below(6)) {
    case 0:
        return kn_action_spawn(arena, (const kn_action *[]){first, random_action(depth - 1)}, 2);
    case 1:
        return kn_action_repeat(arena, first, dice_below(4));
    case 2:
        return kn_action_is_instant(first) ? first : kn_action_eased(arena, first, &ease);
    case 3:
        return dice_below(4) ? kn_action_reversed(arena, first)
                             : kn_action_run(arena, KN_THIS_NODE, first);
    default:
        return kn_action_sequence(arena, (const kn_action *[]){first, random_action(depth - 1)}, 2);
    }
}

static bool same_state(const kn_director *first, const kn_director *second)
{
    const kn_node *a = one_node_node(first);
    const kn_node *b = one_node_node(second);
    size_t events[2];
    kn_director_events(first, &events[0]);
    kn_director_events(second, &events[1]);
    return a->x == b->x && a->y == b->y && a->rotation == b->rotation && a->scale_x == b->scale_x &&
           a->skew_y == b->skew_y && a->opacity == b->opacity && a->visible == b->visible &&
           kn_node_action_count(a) == kn_node_action_count(b) && events[0] == events[1];
}

/* The second run starts while the first is under way, so they could not share any state. */
START_TEST(a_replay_gives_the_same_state)
{
    dice_seed(_i);
    magnitude = 100;
    for (int trial = 0; trial < TRIALS_PER_SEED; trial++) {
        const kn_action *action = random_action(6);
        size_t ticks = 1 + dice_below(TICKS);
        kn_director *first = one_node_play(action);
        for (size_t tick = 0; tick < ticks; tick++)
            one_node_tick(first);
        kn_director *second = one_node_play(action);
        for (size_t tick = 0; tick < ticks; tick++)
            one_node_tick(second);
        for (int tick = 0; tick < TICKS; tick++) {
            if (!same_state(first, second))
                ck_abort_msg("trial %d differs", trial);
            one_node_tick(first);
            one_node_tick(second);
        }
    }
}
END_TEST

START_TEST(a_move_or_bezier_and_its_reverse_come_back_to_the_start)
{
    dice_seed(_i);
    magnitude = 1000;
    for (int trial = 0; trial < TRIALS_PER_SEED; trial++) {
        const kn_action *there = random_path(dice_between(0, 2));
        const kn_action *both[] = {there, kn_action_reversed(arena, there)};
        kn_director *director = one_node_play(kn_action_sequence(arena, both, 2));
        while (!kn_director_idle(director))
            one_node_tick(director);
        ck_assert_double_eq_tol(one_node_node(director)->x, 0, 1e-9);
        ck_assert_double_eq_tol(one_node_node(director)->y, 0, 1e-9);
    }
}
END_TEST

START_TEST(values_stay_finite_however_large_the_numbers)
{
    dice_seed(_i);
    magnitude = 1e15;
    for (int trial = 0; trial < TRIALS_PER_SEED; trial++) {
        const kn_action *round = kn_action_target(arena, KN_THIS_NODE, random_action(5));
        kn_director *director = one_node_play(kn_action_repeat_forever(arena, round));
        for (int tick = 0; tick < TICKS; tick++) {
            one_node_tick(director);
            const kn_node *node = one_node_node(director);
            if (!isfinite(node->x + node->y + node->rotation + node->scale_x + node->scale_y +
                          node->skew_x + node->skew_y))
                ck_abort_msg("trial %d, tick %d", trial, tick);
        }
    }
}
END_TEST

START_TEST(actions_that_come_and_go_reuse_their_memory)
{
    const kn_action *turn = kn_action_rotate(arena, 0.5, KN_BY, 1);
    const kn_action *round[] = {kn_action_run(arena, KN_THIS_NODE, turn),
                                kn_action_delay(arena, 0.1)};
    kn_director *director =
        one_node_play(kn_action_repeat_forever(arena, kn_action_sequence(arena, round, 2)));
    const kn_stack *stack = &kn_director_world(director)->stack;
    for (int tick = 0; tick < TICKS; tick++)
        one_node_tick(director);
    size_t settled = kn_stack_bytes(stack);
    for (int tick = 0; tick < 100 * TICKS; tick++)
        one_node_tick(director);
    ck_assert_uint_eq(kn_stack_bytes(stack), settled);
}
END_TEST

SUITE(timeline_properties)
{
    tcase_add_checked_fixture(tests, NULL, one_node_end);
    tcase_add_loop_test(tests, a_replay_gives_the_same_state, 0, SEEDS);
    tcase_add_loop_test(tests, a_move_or_bezier_and_its_reverse_come_back_to_the_start, 0, SEEDS);
    tcase_add_loop_test(tests, values_stay_finite_however_large_the_numbers, 0, SEEDS);
    tcase_add_test(tests, actions_that_come_and_go_reuse_their_memory);
}
