/* Starts and joins POSIX threads. The caller is thread 0, so work gets done even if none starts. */
#ifndef VIVARIUM_BASE_PARALLEL_H
#define VIVARIUM_BASE_PARALLEL_H

#include "core/base/common.h"

#include <pthread.h>

enum {
    MAX_THREADS = 1024,
    /* Tasks such as parsing and printing are bound by memory, which more threads would not hasten.
     */
    MAX_WORKERS = 16,
};

typedef int ParallelLaunch(pthread_t *thread, const pthread_attr_t *attributes,
                           void *(*routine)(void *), void *argument);

typedef struct Threads {
    uint32_t count;         /* from 1 to MAX_THREADS */
    ParallelLaunch *launch; /* NULL means pthread_create */
} Threads;

typedef void ParallelJob(void *context, uint32_t thread);

/*
 * Runs a job on every thread that can be started, and says how many those were. With `barrier`,
 * none begins until all have arrived.
 */
uint32_t parallel_run(Threads threads, bool barrier, ParallelJob *job, void *context);

/* `worker` is below parallel_worker_count, and no two tasks with the same one run at once. */
typedef void ParallelTask(void *context, uint32_t task, uint32_t worker);

/* Does tasks 0 to count - 1, which are taken up in that order by whichever thread is free. */
void parallel_for(Threads threads, uint32_t count, ParallelTask *task, void *context);

static inline uint32_t parallel_worker_count(Threads threads, uint32_t task_count)
{
    const uint32_t useful = CLAMP(task_count, 1U, (uint32_t)MAX_WORKERS);
    return MIN(threads.count, useful);
}

/* How many tasks of `each` items cover `total`. */
static inline uint32_t parallel_task_count(size_t total, size_t each)
{
    return (uint32_t)((total + each - 1) / each);
}

#endif
