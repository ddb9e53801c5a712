/* Starts and joins POSIX threads. The caller is thread 0, so work gets done even if none starts. */
#ifndef VIVARIUM_BASE_CREW_H
#define VIVARIUM_BASE_CREW_H

#include "core/base/common.h"

#include <pthread.h>

enum {
    CREW_MOST_THREADS = 1024,
    /* Tasks such as parsing and printing are bound by memory, which more threads would not hasten.
     */
    CREW_MOST_HANDS = 16,
};

typedef int CrewLaunch(pthread_t *thread, const pthread_attr_t *attributes,
                       void *(*routine)(void *), void *argument);

typedef struct Crew {
    uint32_t size;      /* from 1 to CREW_MOST_THREADS */
    CrewLaunch *launch; /* NULL means pthread_create */
} Crew;

typedef void CrewJob(void *context, uint32_t thread);

/*
 * Runs a job on every thread that can be started, and says how many those were. With `barrier`,
 * none begins until all have arrived.
 */
uint32_t crew_run(Crew crew, bool barrier, CrewJob *job, void *context);

/* `hand` is below crew_hands, and no two tasks with the same one run at once. */
typedef void CrewTask(void *context, uint32_t task, uint32_t hand);

/* Does tasks 0 to count - 1, which are taken up in that order by whichever thread is free. */
void crew_share(Crew crew, uint32_t count, CrewTask *task, void *context);

static inline uint32_t crew_hands(Crew crew, uint32_t task_count)
{
    const uint32_t useful = CLAMP(task_count, 1U, (uint32_t)CREW_MOST_HANDS);
    return MIN(crew.size, useful);
}

/* How many tasks of `each` items cover `total`. */
static inline uint32_t crew_task_count(size_t total, size_t each)
{
    return (uint32_t)((total + each - 1) / each);
}

#endif
