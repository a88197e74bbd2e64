#include "platform/threads.h"

#include "platform/compiler.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* The limits on nesting assume the 8 MiB that a main thread usually has. */
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    void (*work)(void *context, size_t index);
    void *context;
    size_t count, run;
    atomic_size_t next;
} loop;

static pthread_key_t end_key;
static _Thread_local void (*at_end)(void);

size_t kn_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    long online = pthread_num_processors_np();
#else
    long online = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return (size_t)KN_MAX(online, 1);
}

static void *run_thread(void *context)
{
    const kn_thread *thread = context;
    thread->work(thread->context);
    return NULL;
}

static bool try_to_start(kn_thread *thread, void (*work)(void *context), void *context)
{
    *thread = (kn_thread){.work = work, .context = context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    thread->started = pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return thread->started;
}

void kn_run_workers(size_t threads, void (*work)(void *context), void *context)
{
    kn_thread *helpers = threads > 1 ? calloc(threads, sizeof *helpers) : NULL;

    /* If the system refuses a thread, the others do its share. */
    size_t started = 0;
    while (helpers && started + 1 < threads && try_to_start(&helpers[started], work, context))
        started++;
    work(context);
    for (size_t i = 0; i < started; i++)
        kn_thread_join(&helpers[i]);
    free(helpers);
}

void kn_thread_start(kn_thread *thread, void (*work)(void *context), void *context)
{
    if (!try_to_start(thread, work, context))
        work(context);
}

void kn_thread_join(kn_thread *thread)
{
    if (thread->started)
        pthread_join(thread->handle, NULL);
    thread->started = false;
}

static void take_indices(void *context)
{
    loop *shared = context;
    for (size_t first; (first = atomic_fetch_add(&shared->next, shared->run)) < shared->count;) {
        for (size_t i = first; i < KN_MIN(first + shared->run, shared->count); i++)
            shared->work(shared->context, i);
    }
}

void kn_parallel_for(size_t threads, size_t count, void (*work)(void *context, size_t index),
                     void *context)
{
    /* Neighbours often need the same file, so a thread takes a run of them and waits less. */
    loop shared = {work, context, count, .run = 1 + count / (KN_MAX(threads, 1) * 32)};
    kn_run_workers(KN_MIN(threads, count), take_indices, &shared);
}

static void end_thread(void *unused)
{
    (void)unused;
    at_end();
}

static void create_end_key(void)
{
    pthread_key_create(&end_key, end_thread);
}

void kn_at_thread_end(void (*clean_up)(void))
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_end_key);
    at_end = clean_up;
    pthread_setspecific(end_key, &end_key);
}
