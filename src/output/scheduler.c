#include "output/scheduler.h"

#include "base/vector.h"
#include "platform/threads.h"

#include <stdatomic.h>

typedef struct {
    size_t task_count; /* 0 until it is open */
    size_t begun, ended;
} job;

typedef struct {
    size_t job;
    void *state;
    size_t workers;

    kn_lock taking;
    size_t taken;
    atomic_bool drained;

    kn_lock lock; /* for the turns */
    kn_condition moved;
    size_t turns[KN_MOST_STAGES];
} task;

typedef struct {
    const kn_schedule *schedule;
    kn_lock lock; /* for all below, and the tasks' workers */
    kn_condition changed;
    job *jobs;
    size_t first_open, next_job; /* no job before the first has a task left to begin */
    size_t open_jobs, open_tasks;
    KN_VECTOR(task *) joinable;
} scheduler;

/* Each of the next four is called with the lock, and lets go of it round a callback. */

static void close_job(scheduler *it, size_t index)
{
    kn_lock_release(&it->lock);
    it->schedule->close_job(it->schedule->context, index);
    kn_lock_acquire(&it->lock);
    it->open_jobs--;
}

static size_t open_next_job(scheduler *it)
{
    size_t index = it->next_job++;
    it->open_jobs++;
    kn_lock_release(&it->lock);
    size_t count = it->schedule->open_job(it->schedule->context, index);
    kn_lock_acquire(&it->lock);
    it->jobs[index].task_count = count;
    it->first_open = KN_MIN(it->first_open, index);
    if (!count)
        close_job(it, index);
    kn_condition_wake_all(&it->changed);
    return index;
}

static task *begin_task(scheduler *it, size_t job_index)
{
    size_t index = it->jobs[job_index].begun++;
    it->open_tasks++;
    kn_lock_release(&it->lock);
    task *begun = kn_alloc(1, sizeof *begun);
    *begun = (task){job_index,
                    it->schedule->begin_task(it->schedule->context, job_index, index),
                    1,
                    KN_LOCK_INITIALIZER,
                    .lock = KN_LOCK_INITIALIZER,
                    .moved = KN_CONDITION_INITIALIZER};
    kn_lock_acquire(&it->lock);
    KN_PUSH(&it->joinable, begun);
    kn_condition_wake_all(&it->changed);
    return begun;
}

static void leave_task(scheduler *it, task *drained)
{
    if (--drained->workers)
        return;
    size_t position = 0;
    while (it->joinable.items[position] != drained)
        position++;
    it->joinable.items[position] = it->joinable.items[--it->joinable.count];
    size_t index = drained->job;
    kn_lock_release(&it->lock);
    it->schedule->end_task(it->schedule->context, drained->state);
    free(drained);
    kn_lock_acquire(&it->lock);

    it->open_tasks--;
    if (++it->jobs[index].ended == it->jobs[index].task_count)
        close_job(it, index);
    kn_condition_wake_all(&it->changed);
}

static bool has_task_to_begin(const scheduler *it, size_t index)
{
    return index < it->next_job && it->jobs[index].begun < it->jobs[index].task_count;
}

static task *join_task(scheduler *it)
{
    task *neediest = NULL;
    for (size_t i = 0; i < it->joinable.count; i++) {
        task *candidate = it->joinable.items[i];
        if (!candidate->drained && (!neediest || candidate->workers < neediest->workers))
            neediest = candidate;
    }
    if (neediest)
        neediest->workers++;
    return neediest;
}

/* NULL once all is done. `own` is the job that this thread opened last. */
static task *find_task(scheduler *it, size_t *own)
{
    bool serial = it->schedule->pipeline->one_task_at_a_time;
    for (;;) {
        bool may_begin = !serial || !it->open_tasks;
        if (may_begin && has_task_to_begin(it, *own))
            return begin_task(it, *own);
        if (it->next_job < it->schedule->job_count && (!serial || !it->open_jobs)) {
            *own = open_next_job(it);
            continue;
        }
        while (it->first_open < it->next_job && !has_task_to_begin(it, it->first_open))
            it->first_open++;
        if (may_begin && has_task_to_begin(it, it->first_open))
            return begin_task(it, it->first_open);
        task *joined = join_task(it);
        if (joined || !it->open_jobs)
            return joined;
        kn_condition_wait(&it->changed, &it->lock);
    }
}

static void run_stage(task *shared, const kn_pipeline *pipeline, size_t index, size_t ticket,
                      void *item)
{
    const kn_task_stage *stage = &pipeline->stages[index];
    if (stage->in_order) {
        kn_lock_acquire(&shared->lock);
        while (shared->turns[index] != ticket)
            kn_condition_wait(&shared->moved, &shared->lock);
        kn_lock_release(&shared->lock);
    }
    stage->work(shared->state, item);
    if (stage->in_order) {
        kn_lock_acquire(&shared->lock);
        shared->turns[index]++;
        kn_condition_wake_all(&shared->moved);
        kn_lock_release(&shared->lock);
    }
}

static void carry_items(task *shared, const kn_pipeline *pipeline, void *item)
{
    for (;;) {
        kn_lock_acquire(&shared->taking);
        bool drained = shared->drained || !pipeline->take(shared->state, item);
        shared->drained = drained;
        size_t ticket = shared->taken++;
        kn_lock_release(&shared->taking);
        if (drained)
            return;
        for (size_t i = 0; i < KN_MOST_STAGES && pipeline->stages[i].work; i++)
            run_stage(shared, pipeline, i, ticket, item);
    }
}

static void work(void *context)
{
    scheduler *it = context;
    const kn_pipeline *pipeline = it->schedule->pipeline;
    void *item = kn_alloc(1, pipeline->item_size);
    size_t own = SIZE_MAX;
    kn_lock_acquire(&it->lock);
    for (task *found; (found = find_task(it, &own));) {
        kn_lock_release(&it->lock);
        carry_items(found, pipeline, item);
        kn_lock_acquire(&it->lock);
        leave_task(it, found);
    }
    kn_lock_release(&it->lock);
    if (pipeline->free_item)
        pipeline->free_item(item);
    free(item);
}

void kn_run_schedule(const kn_schedule *schedule)
{
    scheduler it = {schedule, KN_LOCK_INITIALIZER, KN_CONDITION_INITIALIZER,
                    .jobs = kn_alloc(schedule->job_count, sizeof(job))};
    kn_run_workers(schedule->threads, work, &it);
    KN_VECTOR_FREE(&it.joinable);
    free(it.jobs);
}
