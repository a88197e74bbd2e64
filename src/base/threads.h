/* Work on several cores. Running out of memory in a worker unwinds the thread that started it. */
#ifndef KN_BASE_THREADS_H
#define KN_BASE_THREADS_H

#include <pthread.h>
#include <stddef.h>

/* The cores that this process may use. */
size_t kn_core_count(void);

/* Runs `work` once on each of up to `threads` threads, the caller's among them, and waits. */
void kn_run_workers(size_t threads, void (*work)(void *context), void *context);

/* Calls `work` for each index below `count`, started in order, on up to `threads` threads. */
void kn_parallel_for(size_t threads, size_t count, void (*work)(void *context, size_t index),
                     void *context);

/* The threads left for each of `count` things that kn_parallel_for works on side by side. */
static inline size_t kn_threads_each(size_t threads, size_t count)
{
    return count && count < threads ? (threads + count - 1) / count : 1;
}

/* Holds the lock during `work`. Use it where `work` allocates: unwinding releases the lock. */
void kn_with_lock(pthread_mutex_t *lock, void (*work)(void *context), void *context);

#endif
