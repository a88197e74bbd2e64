/* A sequence is kept as one list, but must behave as the engine's nested pairs do. Here the pairs
 * are written out plainly, and both are sought back and forth at random. */
#include "base/text.h"
#include "support/suite.h"
#include "timeline/actions/family.h"
#include "timeline/one_node.h"

enum { MOST_MEMBERS = 7, SEEKS = 30, TRIALS_PER_SEED = 200, SEEDS = 10 };

static kn_arena *const arena = &one_node_arena;

typedef enum side { FIRST, SECOND, NEITHER } side;

static kn_run side_of(const kn_run *run, size_t which)
{
    const kn_action *const *members = run->action->description;
    return kn_run_member(run, members[which], 0);
}

static void pair_begin(const kn_run *run)
{
    *(size_t *)run->state = NEITHER;
}

static void pair_finish(const kn_run *run)
{
    size_t current = *(size_t *)run->state;
    if (current == NEITHER)
        return;
    kn_run member = side_of(run, current);
    kn_run_finish(&member);
}

static void pair_seek(const kn_run *run, double t)
{
    size_t *current = run->state;
    kn_run sides[] = {side_of(run, FIRST), side_of(run, SECOND)};
    double split = sides[FIRST].action->duration / run->action->duration;
    side selected = kn_clearly_less(t, split) ? FIRST : SECOND;
    double part = selected == FIRST ? t : kn_difference(t, split);
    double whole = selected == FIRST ? split : 1 - split;

    if (*current == NEITHER && selected == SECOND) {
        kn_run_begin(&sides[FIRST]);
        *current = FIRST;
    }
    if (*current == selected && kn_run_is_spent(&sides[selected]))
        return;
    if (*current != selected) {
        if (*current != NEITHER) {
            kn_run_seek(&sides[*current], *current == FIRST ? 1 : 0);
            kn_run_finish(&sides[*current]);
        }
        kn_run_begin(&sides[selected]);
        *current = selected;
    }
    kn_run_seek(&sides[selected], whole == 0 ? 1 : part / whole);
}

static const kn_action *pair_of(const kn_action *first, const kn_action *second)
{
    static const kn_action_type type = {sizeof(size_t), pair_begin, pair_seek,
                                        .finish = pair_finish};
    const kn_action *members[] = {first, second};
    double duration = first->duration + second->duration;
    kn_action *pair = kn_interval_create(arena, &type, duration, members, sizeof members);
    kn_action_include(pair, first, 0);
    kn_action_include(pair, second, 0);
    return pair;
}

/* A member that writes down all that is done to it. */
static kn_text diary;

static void note(const kn_run *run, const char *what, double t)
{
    kn_text_printf(&diary, "%s %zu %.0f; ", what, *(const size_t *)run->action->description,
                   kn_action_is_instant(run->action) ? 0 : rint(t * 1000) + 0.0);
}

static void note_begin(const kn_run *run)
{
    note(run, "begin", 0);
}

static void note_seek(const kn_run *run, double t)
{
    note(run, "seek", t);
}

static void note_finish(const kn_run *run)
{
    note(run, "finish", 0);
}

static const kn_action *random_member(size_t number)
{
    static const kn_action_type type = {0, note_begin, note_seek, .finish = note_finish};
    if (dice_below(2))
        return kn_instant_create(arena, &type, &number, sizeof number);
    return kn_interval_create(arena, &type, dice_between(0.1, 1), &number, sizeof number);
}

/* The caller frees the diary that it returns. */
static char *diary_of(const kn_action *action, const double times[SEEKS])
{
    kn_world world = {0};
    kn_run run = {action, kn_arena_alloc(arena, 1, action->state_size), NULL, &world};
    diary = (kn_text){0};
    kn_run_begin(&run);
    for (size_t i = 0; i < SEEKS; i++)
        kn_run_seek(&run, times[i]);
    kn_run_finish(&run);
    return diary.bytes;
}

static void compare(const kn_action *list, const kn_action *pairs)
{
    double times[SEEKS];
    for (size_t i = 0; i < SEEKS; i++)
        times[i] = dice_below(4) ? dice_between(-0.2, 1.2) : (double)dice_below(2);
    char *got = diary_of(list, times);
    char *expected = diary_of(pairs, times);
    size_t same = 0;
    while (got[same] && got[same] == expected[same])
        same++;
    if (got[same] != expected[same] || !kn_nearly_equal(list->duration, pairs->duration))
        ck_abort_msg("'%.60s' instead of '%.60s'", got + same, expected + same);
    free(got);
    free(expected);
}

START_TEST(a_sequence_and_its_reverse_play_as_nested_pairs)
{
    dice_seed(_i);
    for (int trial = 0; trial < TRIALS_PER_SEED; trial++) {
        const kn_action *members[MOST_MEMBERS] = {random_member(0)};
        const kn_action *forwards = members[0];
        const kn_action *backwards = members[0];
        size_t count = 2 + dice_below(MOST_MEMBERS - 1);
        for (size_t i = 1; i < count; i++) {
            members[i] = random_member(i);
            forwards = pair_of(forwards, members[i]);
            backwards = pair_of(members[i], backwards);
        }
        const kn_action *list = kn_action_sequence(arena, members, count);
        compare(list, forwards);
        compare(kn_action_reversed(arena, list), backwards);
        compare(kn_action_reversed(arena, kn_action_reversed(arena, list)), forwards);
    }
}
END_TEST

START_TEST(a_sequence_may_have_a_hundred_thousand_members)
{
    enum { COUNT = 100000 };
    const kn_action **members = KN_NEW_ARRAY(arena, const kn_action *, COUNT);
    const kn_action *step = kn_action_move(arena, 1.0 / COUNT, KN_BY, (kn_point){1, 0});
    for (size_t i = 0; i < COUNT; i++)
        members[i] = step;
    kn_director *director = one_node_play(kn_action_sequence(arena, members, COUNT));
    for (int tick = 0; tick <= 60; tick++)
        one_node_tick(director);
    ck_assert(kn_director_idle(director));
    ck_assert_double_eq_tol(one_node_node(director)->x, COUNT, 1e-6);
}
END_TEST

SUITE(folding)
{
    tcase_add_checked_fixture(tests, NULL, one_node_end);
    tcase_add_loop_test(tests, a_sequence_and_its_reverse_play_as_nested_pairs, 0, SEEDS);
    tcase_add_test(tests, a_sequence_may_have_a_hundred_thousand_members);
}
