/* A bar on standard error, for a person who is watching. Work that ends soon never shows one. */
#ifndef KN_CLI_PROGRESS_H
#define KN_CLI_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct kn_progress {
    size_t total; /* 0 if nobody is watching */
    double started, next_drawing;
    bool drawn;
    atomic_bool drawing;
} kn_progress;

void kn_progress_begin(kn_progress *progress, size_t total);

/* Safe on any thread. `context` is the kn_progress. */
void kn_progress_update(void *context, size_t done);

/* Wipes the bar. */
void kn_progress_end(kn_progress *progress);

#endif
