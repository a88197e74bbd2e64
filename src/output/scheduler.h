/* Spreads the tasks of many jobs over the cores. A task is a series of items, and a thread carries
 * one item through every stage, so no more items are under way than there are threads. A thread
 * takes a job of its own while there are any, so that textures decode side by side; then a task of
 * another's job; then items of another's task. */
#ifndef KN_OUTPUT_SCHEDULER_H
#define KN_OUTPUT_SCHEDULER_H

#include <stdbool.h>
#include <stddef.h>

enum { KN_MOST_STAGES = 4 };

typedef struct kn_task_stage {
    void (*work)(void *task, void *item); /* NULL after the last stage */
    bool in_order;                        /* one item of a task at a time, as they were taken */
} kn_task_stage;

typedef struct kn_pipeline {
    size_t item_size;                     /* a thread's item starts zeroed, and is reused */
    bool (*take)(void *task, void *item); /* one thread at a time; false after the last */
    kn_task_stage stages[KN_MOST_STAGES];
    void (*free_item)(void *item);
    bool one_task_at_a_time; /* and in order */
} kn_pipeline;

/* The callbacks run on any thread, outside every lock. */
typedef struct kn_schedule {
    const kn_pipeline *pipeline;
    size_t job_count;
    size_t threads;
    void *context;
    size_t (*open_job)(void *context, size_t job); /* returns how many tasks it has */
    void *(*begin_task)(void *context, size_t job, size_t index);
    void (*end_task)(void *context, void *task);
    void (*close_job)(void *context, size_t job);
} kn_schedule;

void kn_run_schedule(const kn_schedule *schedule);

#endif
