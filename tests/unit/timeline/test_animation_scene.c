#include "support/suite.h"
#include "timeline/animation_scene.h"
#include "timeline/director.h"
#include "timeline/length.h"

static const kn_frame a = {.name = "a"}, b = {.name = "b"}, c = {.name = "c"};
static const kn_step steps[] = {
    {.frame = &a, .delay_units = 1},
    {.frame = &b, .delay_units = 3, .notification = "{\"sound\":\"thud\"}"},
    {.frame = &c, .delay_units = 1},
};

static kn_arena arena;
static kn_diags diags;
static kn_director *director;

/* At 60 fps a unit of 0.1 s is six ticks, and a pass is thirty. */
static const kn_scene *scene_of(int64_t loops, kn_playback playback)
{
    static kn_animation animation = {"hit", steps, KN_COUNT(steps), .delay_per_unit = 0.1};
    animation.loops = loops;
    playback.fps = 60;
    return kn_scene_of_animation(&arena, &animation, &playback);
}

static const char *frame_shown(void)
{
    size_t count = 0;
    return kn_director_nodes(director, &count)->frame->name;
}

static void clean_up(void)
{
    kn_director_destroy(director);
    director = NULL;
    kn_arena_free(&arena);
}

static const struct {
    int64_t loops;
    bool repeat;
} thousand_loops[] = {{1000, false}, {KN_LOOP_FOR_EVER, false}, {1, true}, {3, true}};

START_TEST(a_unit_lasts_six_ticks_over_a_thousand_loops)
{
    kn_playback playback = {.speed = 1, .repeat = thousand_loops[_i].repeat};
    director = kn_director_create(scene_of(thousand_loops[_i].loops, playback));
    for (int tick = 0; tick < 30 * 1000; tick++) {
        char expected = "abbbc"[tick / 6 % 5];
        if (!kn_director_tick(director, &diags) || frame_shown()[0] != expected)
            ck_abort_msg("tick %d shows %s, not %c", tick, frame_shown(), expected);
    }
}
END_TEST

START_TEST(a_frame_notifies_on_the_tick_that_shows_it)
{
    director = kn_director_create(scene_of(1, (kn_playback){.speed = 1}));
    for (int tick = 0; tick <= 30; tick++) {
        size_t count = 0;
        ck_assert(kn_director_tick(director, &diags));
        const kn_event *events = kn_director_events(director, &count);
        ck_assert_uint_eq(count, tick == 6);
        ck_assert(kn_director_idle(director) == (tick == 30));
        if (count) {
            ck_assert_int_eq(events->type, KN_EVENT_NOTIFICATION);
            ck_assert_str_eq(events->node, "hit");
            ck_assert_ptr_eq(events->frame, &b);
        }
    }
}
END_TEST

static const struct {
    int64_t loops;
    double speed;
    kn_length verdict;
    size_t ticks;
} lengths[] = {
    {1, 1, KN_LENGTH_FOUND, 31},           {2, 1, KN_LENGTH_FOUND, 61},
    {1, 2, KN_LENGTH_FOUND, 16},           {0, 1, KN_LENGTH_FOUND, 1},
    {1, 0, KN_LENGTH_ENDLESS, 0},          {KN_LOOP_FOR_EVER, 1, KN_LENGTH_ENDLESS, 0},
    {INT64_MAX, 1, KN_LENGTH_OVER_CAP, 0},
};

START_TEST(loops_and_speed_give_the_length)
{
    const kn_scene *scene = scene_of(lengths[_i].loops, (kn_playback){.speed = lengths[_i].speed});
    size_t ticks = 0;
    ck_assert_int_eq(kn_scene_length(scene, 1000000000, &diags, &ticks), lengths[_i].verdict);
    if (lengths[_i].verdict == KN_LENGTH_FOUND)
        ck_assert_uint_eq(ticks, lengths[_i].ticks);
}
END_TEST

SUITE(animation_scene)
{
    tcase_add_checked_fixture(tests, NULL, clean_up);
    ADD_ROWS(a_unit_lasts_six_ticks_over_a_thousand_loops, thousand_loops);
    tcase_add_test(tests, a_frame_notifies_on_the_tick_that_shows_it);
    ADD_ROWS(loops_and_speed_give_the_length, lengths);
}
