#include "support/suite.h"
#include "timeline/scene.h"
#include "timeline/scheduler.h"

static kn_scheduler scheduler;
static char order[8];
static double seconds_seen[8];
static size_t calls;

static void note(void *letter, double seconds)
{
    seconds_seen[calls] = seconds;
    order[calls++] = *(const char *)letter;
}

static void double_time(void *context, double seconds)
{
    (void)context;
    (void)seconds;
    scheduler.time_scale *= 2;
}

static void set_up(void)
{
    scheduler = kn_scheduler_at(4);
    calls = 0;
}

static void clean_up(void)
{
    kn_scheduler_free(&scheduler);
}

START_TEST(tasks_run_by_priority_and_then_as_added)
{
    kn_scheduler_add(&scheduler, (kn_task){5, note, "c"});
    kn_scheduler_add(&scheduler, (kn_task){-1, note, "a"});
    kn_scheduler_add(&scheduler, (kn_task){5, note, "d"});
    kn_scheduler_add(&scheduler, (kn_task){0, note, "b"});
    kn_scheduler_tick(&scheduler);
    ck_assert_mem_eq(order, "abcd", 4);
}
END_TEST

START_TEST(a_new_time_scale_counts_from_the_next_tick)
{
    kn_scheduler_add(&scheduler, (kn_task){0, double_time, NULL});
    kn_scheduler_add(&scheduler, (kn_task){1, note, "a"});
    kn_scheduler_tick(&scheduler);
    kn_scheduler_tick(&scheduler);
    ck_assert_double_eq(seconds_seen[0], 0.25);
    ck_assert_double_eq(seconds_seen[1], 0.5);
}
END_TEST

static const struct {
    double seconds, fps;
    size_t ticks;
} durations[] = {
    {1, 60, 60}, {0.07, 100, 7}, {0.101, 60, 7}, {1e-9, 60, 1}, {0, 60, 0}, {1e300, 60, SIZE_MAX},
};

START_TEST(a_duration_is_rounded_up_to_whole_ticks)
{
    ck_assert_uint_eq(kn_ticks_in(durations[_i].seconds, durations[_i].fps), durations[_i].ticks);
}
END_TEST

SUITE(scheduler)
{
    tcase_add_checked_fixture(tests, set_up, clean_up);
    tcase_add_test(tests, tasks_run_by_priority_and_then_as_added);
    tcase_add_test(tests, a_new_time_scale_counts_from_the_next_tick);
    ADD_ROWS(a_duration_is_rounded_up_to_whole_ticks, durations);
}
