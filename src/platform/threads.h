/* Work on several cores. */
#ifndef KN_PLATFORM_THREADS_H
#define KN_PLATFORM_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/* Neither a lock nor a condition needs freeing, which rules out MinGW's pthread for them. */
#ifdef _WIN32
typedef struct kn_lock {
    void *state;
} kn_lock, kn_condition;
#define KN_LOCK_INITIALIZER \
    {                       \
        0                   \
    }
#define KN_CONDITION_INITIALIZER \
    {                            \
        0                        \
    }

void kn_lock_acquire(kn_lock *lock);
void kn_lock_release(kn_lock *lock);
void kn_condition_wait(kn_condition *condition, kn_lock *lock);
void kn_condition_wake_all(kn_condition *condition);
#else
typedef pthread_mutex_t kn_lock;
typedef pthread_cond_t kn_condition;
#define KN_LOCK_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define KN_CONDITION_INITIALIZER PTHREAD_COND_INITIALIZER

static inline void kn_lock_acquire(kn_lock *lock)
{
    pthread_mutex_lock(lock);
}

static inline void kn_lock_release(kn_lock *lock)
{
    pthread_mutex_unlock(lock);
}

static inline void kn_condition_wait(kn_condition *condition, kn_lock *lock)
{
    pthread_cond_wait(condition, lock);
}

static inline void kn_condition_wake_all(kn_condition *condition)
{
    pthread_cond_broadcast(condition);
}
#endif

/* The cores that this process may use. */
size_t kn_core_count(void);

/* Runs `work` once on each of up to `threads` threads, the caller's among them, and waits. */
void kn_run_workers(size_t threads, void (*work)(void *context), void *context);

/* Calls `work` for each index below `count`, started in order, on up to `threads` threads. */
void kn_parallel_for(size_t threads, size_t count, void (*work)(void *context, size_t index),
                     void *context);

/* Work that goes on beside its caller. Zeroed, there is none. */
typedef struct kn_thread {
    pthread_t handle;
    bool started;
    void (*work)(void *context);
    void *context;
} kn_thread;

/* The thread must stay where it is until it is joined. If the system refuses one, the work is done
 * before this returns. */
void kn_thread_start(kn_thread *thread, void (*work)(void *context), void *context);

/* Waits for its work, if it has any. */
void kn_thread_join(kn_thread *thread);

/* Has the calling thread run `clean_up` when it ends. A thread keeps only the last one given. */
void kn_at_thread_end(void (*clean_up)(void));

#endif
