#include "export/pipeline.h"

#include "base/memory.h"
#include "base/threads.h"

#include <stdlib.h>

typedef struct {
    const kn_pipeline *pipeline;
    void *context;
    pthread_mutex_t taking;
    size_t taken;
    bool drained;

    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t turns[KN_MOST_STAGES];
    bool broken; /* a thread ran out of memory, so its turn will never pass */
} line;

typedef struct {
    line *shared;
    void *item;
    size_t ticket;
    bool has_item;
} carrier;

static void take_item(void *context)
{
    carrier *self = context;
    line *shared = self->shared;
    shared->drained = shared->drained || !shared->pipeline->take(shared->context, self->item);
    self->has_item = !shared->drained;
    self->ticket = shared->taken++;
}

static bool wait_for_turn(line *shared, size_t stage, size_t ticket)
{
    pthread_mutex_lock(&shared->lock);
    while (shared->turns[stage] != ticket && !shared->broken)
        pthread_cond_wait(&shared->moved, &shared->lock);
    bool going = !shared->broken;
    pthread_mutex_unlock(&shared->lock);
    return going;
}

static void pass_turn(line *shared, size_t stage)
{
    pthread_mutex_lock(&shared->lock);
    shared->turns[stage]++;
    pthread_cond_broadcast(&shared->moved);
    pthread_mutex_unlock(&shared->lock);
}

static void carry_items(void *context)
{
    carrier *self = context;
    line *shared = self->shared;
    const kn_pipeline_stage *stages = shared->pipeline->stages;
    for (;;) {
        kn_with_lock(&shared->taking, take_item, self);
        if (!self->has_item)
            return;
        for (size_t i = 0; i < KN_MOST_STAGES && stages[i].work; i++) {
            if (stages[i].in_order && !wait_for_turn(shared, i, self->ticket))
                return;
            stages[i].work(shared->context, self->item);
            if (stages[i].in_order)
                pass_turn(shared, i);
        }
    }
}

static void run_carrier(void *context)
{
    line *shared = context;
    carrier self = {shared, .item = kn_alloc(1, shared->pipeline->item_size)};
    bool finished = kn_guard(carry_items, &self);
    shared->pipeline->release(self.item);
    free(self.item);
    if (finished)
        return;
    pthread_mutex_lock(&shared->lock);
    shared->broken = true;
    pthread_cond_broadcast(&shared->moved);
    pthread_mutex_unlock(&shared->lock);
    kn_out_of_memory();
}

void kn_run_pipeline(const kn_pipeline *pipeline, size_t threads, void *context)
{
    line shared = {.pipeline = pipeline, .context = context};
    pthread_mutex_init(&shared.taking, NULL);
    pthread_mutex_init(&shared.lock, NULL);
    pthread_cond_init(&shared.moved, NULL);
    kn_run_workers(threads, run_carrier, &shared);
    pthread_cond_destroy(&shared.moved);
    pthread_mutex_destroy(&shared.lock);
    pthread_mutex_destroy(&shared.taking);
}
