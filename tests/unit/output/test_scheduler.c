#include "output/scheduler.h"
#include "support/suite.h"

#include <sched.h>
#include <stdatomic.h>

enum { JOBS = 7, TASKS = 3, ITEMS = 120, THREADS = 5 };

typedef struct {
    size_t taken, arrived;
    bool out_of_order, ended;
} task;

static task tasks[JOBS][TASKS];
static atomic_int open_jobs, most_open_jobs, running, most_running, faults;

static void count_up(atomic_int *count, atomic_int *most)
{
    int now = ++*count;
    for (int seen = *most; seen < now && !atomic_compare_exchange_weak(most, &seen, now);)
        continue;
}

/* Every third job has no task. */
static size_t tasks_of(size_t job)
{
    return job % 3 == 1 ? 0 : TASKS;
}

static size_t open_job(void *context, size_t job)
{
    (void)context;
    count_up(&open_jobs, &most_open_jobs);
    return tasks_of(job);
}

static void *begin_task(void *context, size_t job, size_t index)
{
    (void)context;
    count_up(&running, &most_running);
    return &tasks[job][index];
}

static bool take(void *context, void *item)
{
    task *it = context;
    *(size_t *)item = it->taken++;
    return it->taken <= ITEMS;
}

static void dawdle(void *context, void *item)
{
    (void)context;
    if (*(size_t *)item % 10 == 0)
        sched_yield();
}

static void arrive(void *context, void *item)
{
    task *it = context;
    it->out_of_order |= *(size_t *)item != it->arrived++;
}

static void free_item(void *item)
{
    (void)item;
}

static void end_task(void *context, void *ended)
{
    (void)context;
    task *it = ended;
    faults += it->arrived != ITEMS || it->out_of_order || it->ended;
    it->ended = true;
    running--;
}

static void close_job(void *context, size_t job)
{
    (void)context;
    for (size_t i = 0; i < tasks_of(job); i++)
        faults += !tasks[job][i].ended;
    open_jobs--;
}

static void run(bool one_task_at_a_time)
{
    kn_pipeline pipeline = {
        sizeof(size_t), take, {{dawdle, false}, {arrive, true}}, free_item, one_task_at_a_time};
    kn_run_schedule(
        &(kn_schedule){&pipeline, JOBS, THREADS, NULL, open_job, begin_task, end_task, close_job});
    ck_assert_int_eq(faults, 0);
    ck_assert_int_eq(open_jobs, 0);
    for (size_t job = 0; job < JOBS; job++)
        ck_assert_uint_eq(tasks[job][TASKS - 1].arrived, tasks_of(job) ? ITEMS : 0);
}

START_TEST(each_task_gets_its_items_in_order_before_its_job_closes)
{
    run(false);
    ck_assert_int_le(most_open_jobs, THREADS);
}
END_TEST

START_TEST(a_stream_has_one_task_under_way)
{
    run(true);
    ck_assert_int_eq(most_running, 1);
}
END_TEST

SUITE(scheduler)
{
    tcase_add_test(tests, each_task_gets_its_items_in_order_before_its_job_closes);
    tcase_add_test(tests, a_stream_has_one_task_under_way);
}
