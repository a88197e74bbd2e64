/* Work whose results must come out in order. Each thread carries one item through every stage, so
 * no more items are under way than there are threads. */
#ifndef KN_EXPORT_PIPELINE_H
#define KN_EXPORT_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

enum { KN_MOST_STAGES = 4 };

typedef struct kn_pipeline_stage {
    void (*work)(void *context, void *item); /* NULL after the last stage */
    bool in_order;                           /* one item at a time, as they were taken */
} kn_pipeline_stage;

typedef struct kn_pipeline {
    size_t item_size;                        /* a thread's item starts zeroed, and is reused */
    bool (*take)(void *context, void *item); /* one thread at a time; false after the last */
    kn_pipeline_stage stages[KN_MOST_STAGES];
    void (*release)(void *item);
} kn_pipeline;

void kn_run_pipeline(const kn_pipeline *pipeline, size_t threads, void *context);

#endif
