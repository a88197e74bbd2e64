#include "timeline/scheduler.h"

#include "timeline/precision.h"

kn_scheduler kn_scheduler_at(double fps)
{
    return (kn_scheduler){.fps = fps, .time_scale = 1};
}

void kn_scheduler_add(kn_scheduler *scheduler, kn_task task)
{
    KN_PUSH(&scheduler->tasks, task);
    kn_task *tasks = scheduler->tasks.items;
    size_t at = scheduler->tasks.count - 1;
    for (; at > 0 && tasks[at - 1].priority > task.priority; at--)
        tasks[at] = tasks[at - 1];
    tasks[at] = task;
}

double kn_scheduler_interval(const kn_scheduler *scheduler)
{
    return kn_bounded(scheduler->time_scale / scheduler->fps);
}

void kn_scheduler_tick(const kn_scheduler *scheduler)
{
    double seconds = kn_scheduler_interval(scheduler);
    for (size_t i = 0; i < scheduler->tasks.count; i++)
        scheduler->tasks.items[i].update(scheduler->tasks.items[i].context, seconds);
}

void kn_scheduler_free(kn_scheduler *scheduler)
{
    KN_VECTOR_FREE(&scheduler->tasks);
}
