/*
 * The functions that stand in for the C library's. A wait is recorded only if the thread really has
 * to wait, and has no time limit, since only such a wait can be part of a deadlock.
 */
#include "preload/preload.h"

#include "core/engine/thread_log.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

/* One call of a wrapper. */
typedef struct Call {
    bool is_recorded;
    uint32_t caller;
    uint64_t object;
} Call;

#define CALL(object) begin_call(__builtin_return_address(0), (uintptr_t)(object))

static _Thread_local uint32_t locks_held;

/* A library's locks start no recording: the process may be a shell that starts the program. */
static Call begin_call(const void *return_address, uint64_t object)
{
    const uint32_t caller = address_in_program(return_address);
    return (Call){caller != 0 ? recording_start() : recording != NULL, caller, object};
}

static Record *record(Call call, RecordKind kind)
{
    return call.is_recorded ? record_for(this_thread(), kind, call.object, call.caller) : NULL;
}

static int withdraw_if_failed(Record *made, int result)
{
    if (made && result != 0)
        made->kind = RECORD_NONE;
    return result;
}

static void maybe_sleep(Call call, SleepPoint point)
{
    if (call.is_recorded && call.caller != 0)
        sleep_at(&recording->header, this_thread(), point);
}

static void begin_wait(Call call, RecordKind kind)
{
    record(call, kind);
    if (call.is_recorded)
        begin_blocking();
}

static void begin_await(Call call, Awaited awaited)
{
    call.object = awaited;
    begin_wait(call, RECORD_AWAIT);
}

static int resume(Call call, int result)
{
    end_blocking();
    record(call, RECORD_RESUME);
    return result;
}

typedef struct Start {
    void *(*function)(void *);
    void *argument;
    uint32_t thread;
} Start;

static void *start_thread(void *context)
{
    const Start start = *(Start *)context;
    free(context);
    set_this_thread(start.thread);
    record_for(start.thread, RECORD_HANDLE, (uintptr_t)pthread_self(), 0);
    sleep_at(&recording->header, start.thread, SLEEP_AT_START);
    return start.function(start.argument);
}

static bool starts_detached(const pthread_attr_t *attributes)
{
    int state = PTHREAD_CREATE_JOINABLE;
    if (attributes)
        pthread_attr_getdetachstate(attributes, &state);
    return state == PTHREAD_CREATE_DETACHED;
}

EXPORTED int pthread_create(pthread_t *handle, const pthread_attr_t *attributes,
                            void *(*function)(void *), void *argument)
{
    Start *start = recording_start() ? malloc(sizeof *start) : NULL;
    if (!start)
        return REAL(pthread_create)(handle, attributes, function, argument);
    const uint32_t thread = ++recording->header.threads_created;
    const Call call = CALL(thread);
    *start = (Start){function, argument, thread};
    const bool is_detached = starts_detached(attributes);
    Record *made = record(call, is_detached ? RECORD_CREATE_DETACHED : RECORD_CREATE);
    const int result = REAL(pthread_create)(handle, attributes, start_thread, start);
    if (result != 0) {
        free(start);
        recording->header.threads_ended++;
        return withdraw_if_failed(made, result);
    }
    /* Either of the two threads may be the first to use the handle. */
    if (!is_detached)
        record_for(thread, RECORD_HANDLE, (uintptr_t)*handle, 0);
    maybe_sleep(call, SLEEP_AFTER_CREATE);
    return 0;
}

EXPORTED int pthread_join(pthread_t handle, void **value)
{
    const Call call = CALL(handle);
    begin_wait(call, RECORD_JOIN);
    return resume(call, REAL(pthread_join)(handle, value));
}

EXPORTED int pthread_detach(pthread_t handle)
{
    record(CALL(handle), RECORD_DETACH);
    return REAL(pthread_detach)(handle);
}

static void before_taking(Call call)
{
    if (call.is_recorded && call.caller != 0 && !recording->header.has_locks)
        recording->header.has_locks = true;
    maybe_sleep(call, locks_held > 0 ? SLEEP_BEFORE_NESTED_LOCK : SLEEP_BEFORE_LOCK);
}

/* `result` is the call's. A robust mutex is also taken if its holder has died. */
static int after_taking(Call call, RecordKind kind, int result)
{
    if (result != 0 && result != EOWNERDEAD)
        return result;
    end_blocking();
    locks_held++;
    record(call, kind);
    maybe_sleep(call, SLEEP_AFTER_LOCK);
    return result;
}

static int after_giving(Call call, Record *made, int result)
{
    withdraw_if_failed(made, result);
    locks_held -= locks_held > 0;
    maybe_sleep(call, SLEEP_AFTER_UNLOCK);
    return result;
}

EXPORTED int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes)
{
    record(CALL(mutex), RECORD_NEW_MUTEX);
    return REAL(pthread_mutex_init)(mutex, attributes);
}

EXPORTED int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    const Call call = CALL(mutex);
    if (!call.is_recorded)
        return REAL(pthread_mutex_lock)(mutex);
    before_taking(call);
    int result = REAL(pthread_mutex_trylock)(mutex);
    if (result == EBUSY) {
        begin_wait(call, RECORD_MUTEX_WAIT);
        result = REAL(pthread_mutex_lock)(mutex);
        if (result != 0)
            resume(call, result);
    }
    return after_taking(call, RECORD_MUTEX_LOCK, result);
}

EXPORTED int pthread_mutex_trylock(pthread_mutex_t *mutex)
{
    const Call call = CALL(mutex);
    before_taking(call);
    return after_taking(call, RECORD_MUTEX_LOCK, REAL(pthread_mutex_trylock)(mutex));
}

/* A sleep before a timed wait would use up its time. */
EXPORTED int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *until)
{
    return after_taking(CALL(mutex), RECORD_MUTEX_LOCK,
                        REAL(pthread_mutex_timedlock)(mutex, until));
}

EXPORTED int pthread_mutex_unlock(pthread_mutex_t *mutex)
{
    const Call call = CALL(mutex);
    Record *made = record(call, RECORD_MUTEX_UNLOCK);
    return after_giving(call, made, REAL(pthread_mutex_unlock)(mutex));
}

EXPORTED int sem_init(sem_t *semaphore, int is_shared, unsigned value)
{
    record(CALL(semaphore), value == 1 ? RECORD_NEW_BINARY_SEMAPHORE : RECORD_NEW_OTHER_SEMAPHORE);
    return REAL(sem_init)(semaphore, is_shared, value);
}

EXPORTED int sem_wait(sem_t *semaphore)
{
    const Call call = CALL(semaphore);
    if (!call.is_recorded)
        return REAL(sem_wait)(semaphore);
    pthread_testcancel(); /* as sem_wait does, and sem_trywait does not */
    before_taking(call);
    const int saved_errno = errno;
    if (REAL(sem_trywait)(semaphore) != 0) {
        errno = saved_errno;
        begin_wait(call, RECORD_SEMAPHORE_WAIT);
        if (REAL(sem_wait)(semaphore) != 0)
            return resume(call, -1);
    }
    return after_taking(call, RECORD_SEMAPHORE_TAKE, 0);
}

EXPORTED int sem_trywait(sem_t *semaphore)
{
    const Call call = CALL(semaphore);
    before_taking(call);
    return after_taking(call, RECORD_SEMAPHORE_TAKE, REAL(sem_trywait)(semaphore));
}

EXPORTED int sem_timedwait(sem_t *semaphore, const struct timespec *until)
{
    return after_taking(CALL(semaphore), RECORD_SEMAPHORE_TAKE,
                        REAL(sem_timedwait)(semaphore, until));
}

EXPORTED int sem_post(sem_t *semaphore)
{
    const Call call = CALL(semaphore);
    Record *made = record(call, RECORD_SEMAPHORE_POST);
    return after_giving(call, made, REAL(sem_post)(semaphore));
}

/* A wait on a condition variable gives its mutex back, and takes it again. */
static int after_condition(Call call, int result)
{
    end_blocking();
    record(call, RECORD_MUTEX_LOCK);
    return result;
}

EXPORTED int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex)
{
    const Call call = CALL(mutex);
    record(call, RECORD_MUTEX_UNLOCK);
    begin_await(call, AWAITED_CONDITION);
    return after_condition(call, REAL(pthread_cond_wait)(condition, mutex));
}

EXPORTED int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                    const struct timespec *until)
{
    const Call call = CALL(mutex);
    record(call, RECORD_MUTEX_UNLOCK);
    return after_condition(call, REAL(pthread_cond_timedwait)(condition, mutex, until));
}

/* C++ uses these for its timed waits. */
#if defined __GLIBC__ && __GLIBC_MINOR__ >= 30
EXPORTED int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                    clockid_t clock, const struct timespec *until)
{
    const Call call = CALL(mutex);
    record(call, RECORD_MUTEX_UNLOCK);
    return after_condition(call, REAL(pthread_cond_clockwait)(condition, mutex, clock, until));
}

EXPORTED int pthread_mutex_clocklock(pthread_mutex_t *mutex, clockid_t clock,
                                     const struct timespec *until)
{
    return after_taking(CALL(mutex), RECORD_MUTEX_LOCK,
                        REAL(pthread_mutex_clocklock)(mutex, clock, until));
}
#endif

EXPORTED int pthread_barrier_wait(pthread_barrier_t *barrier)
{
    const Call call = CALL(barrier);
    begin_await(call, AWAITED_BARRIER);
    return resume(call, REAL(pthread_barrier_wait)(barrier));
}

typedef int RwlockFunction(pthread_rwlock_t *lock);

/* A read-write lock may have many holders, so only the waits for it are recorded. */
static int take_rwlock(Call call, pthread_rwlock_t *lock, RwlockFunction *try, RwlockFunction *wait)
{
    if (!call.is_recorded)
        return wait(lock);
    before_taking(call);
    if (try(lock) == 0)
        return 0;
    begin_await(call, AWAITED_RWLOCK);
    return resume(call, wait(lock));
}

EXPORTED int pthread_rwlock_rdlock(pthread_rwlock_t *lock)
{
    return take_rwlock(CALL(lock), lock, pthread_rwlock_tryrdlock, REAL(pthread_rwlock_rdlock));
}

EXPORTED int pthread_rwlock_wrlock(pthread_rwlock_t *lock)
{
    return take_rwlock(CALL(lock), lock, pthread_rwlock_trywrlock, REAL(pthread_rwlock_wrlock));
}
