#include "base/threads.h"

#include "base/memory.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* The limits on nesting assume the 8 MiB that a main thread usually has. */
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    void (*work)(void *context);
    void *context;
    atomic_bool out_of_memory;
} crew;

typedef struct {
    void (*work)(void *context, size_t index);
    void *context;
    size_t count;
    atomic_size_t next;
} loop;

size_t kn_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)KN_MAX(online, 1);
}

static void *run_guarded(void *context)
{
    crew *shared = context;
    if (!kn_guard(shared->work, shared->context))
        shared->out_of_memory = true;
    return NULL;
}

void kn_run_workers(size_t threads, void (*work)(void *context), void *context)
{
    crew shared = {.work = work, .context = context};
    pthread_t *helpers = kn_alloc(threads, sizeof *helpers);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    /* If the system refuses a thread, the others do its share. */
    size_t started = 0;
    while (started + 1 < threads &&
           pthread_create(&helpers[started], &attributes, run_guarded, &shared) == 0)
        started++;
    run_guarded(&shared);
    for (size_t i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);

    pthread_attr_destroy(&attributes);
    free(helpers);
    if (shared.out_of_memory)
        kn_out_of_memory();
}

static void take_indices(void *context)
{
    loop *shared = context;
    for (size_t index; (index = atomic_fetch_add(&shared->next, 1)) < shared->count;)
        shared->work(shared->context, index);
}

void kn_parallel_for(size_t threads, size_t count, void (*work)(void *context, size_t index),
                     void *context)
{
    loop shared = {.work = work, .context = context, .count = count};
    kn_run_workers(KN_MIN(threads, count), take_indices, &shared);
}

void kn_with_lock(pthread_mutex_t *lock, void (*work)(void *context), void *context)
{
    pthread_mutex_lock(lock);
    bool finished = kn_guard(work, context);
    pthread_mutex_unlock(lock);
    if (!finished)
        kn_out_of_memory();
}
