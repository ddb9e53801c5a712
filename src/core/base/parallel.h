/* Starts and joins POSIX threads. The caller is thread 0, so work gets done even if none starts. */
#ifndef VIVARIUM_BASE_PARALLEL_H
#define VIVARIUM_BASE_PARALLEL_H

#include "core/base/common.h"

#include <pthread.h>

enum {
    MAX_THREADS = 1024,
    /* Parsing and printing are limited by memory speed, so more threads would not help. */
    MAX_WORKERS = 16,
};

typedef int ParallelLaunch(pthread_t *thread, const pthread_attr_t *attributes,
                           void *(*routine)(void *), void *argument);

typedef struct Threads {
    uint32_t count;         /* from 1 to MAX_THREADS */
    ParallelLaunch *launch; /* NULL means pthread_create */
    bool simulated;         /* none is started; a caller that must show them lets them take turns */
    uint64_t seed;          /* which picks the order of those turns */
} Threads;

typedef void ParallelJob(void *context, uint32_t thread);

/*
 * Runs a job on every thread that can be started, and returns the number of those threads. With
 * `barrier`, no thread begins the job until all have started.
 */
uint32_t parallel_run(Threads threads, bool barrier, ParallelJob *job, void *context);

/* `worker` is below parallel_worker_count. Two tasks with the same worker never run at once. */
typedef void ParallelTask(void *context, uint32_t task, uint32_t worker);

/* Runs tasks 0 to count - 1. Each thread that is free takes the next one. */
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
