/* What a tick does, in which order, and how much time it stands for. */
#ifndef KN_TIMELINE_SCHEDULER_H
#define KN_TIMELINE_SCHEDULER_H

#include "base/vector.h"

/* Lower goes first. The gaps leave room for other tasks. */
enum {
    KN_PRIORITY_BEFORE_ACTIONS = -100,
    KN_PRIORITY_ACTIONS = 0,
    KN_PRIORITY_AFTER_ACTIONS = 100,
    KN_PRIORITY_SCENE_CHANGE = 1000,
};

typedef struct kn_task {
    int priority;
    void (*update)(void *context, double seconds);
    void *context;
} kn_task;

typedef struct kn_scheduler {
    KN_VECTOR(kn_task) tasks;
    double fps;
    double time_scale; /* a change counts from the next tick */
} kn_scheduler;

kn_scheduler kn_scheduler_at(double fps);

/* Tasks of one priority run in the order in which they were added. Not during a tick. */
void kn_scheduler_add(kn_scheduler *scheduler, kn_task task);

/* The seconds that the next tick stands for. */
double kn_scheduler_interval(const kn_scheduler *scheduler);

void kn_scheduler_tick(const kn_scheduler *scheduler);
void kn_scheduler_free(kn_scheduler *scheduler);

#endif
