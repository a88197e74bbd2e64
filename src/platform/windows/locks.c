#include "platform/threads.h"
#include "platform/windows/wide.h"

_Static_assert(sizeof(kn_lock) == sizeof(SRWLOCK), "a lock is one pointer");
_Static_assert(sizeof(kn_condition) == sizeof(CONDITION_VARIABLE), "and so is a condition");

void kn_lock_acquire(kn_lock *lock)
{
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

void kn_lock_release(kn_lock *lock)
{
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

void kn_condition_wait(kn_condition *condition, kn_lock *lock)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)lock, INFINITE, 0);
}

void kn_condition_wake_all(kn_condition *condition)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}
