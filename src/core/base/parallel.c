#include "core/base/parallel.h"

#include <stdatomic.h>

/* No job recurses, and a thousand default stacks would reserve 8 GiB. */
enum { STACK_BYTES = 256 * 1024 };

/* We have our own barrier: macOS has none, and the count is known only once all threads start. */
typedef struct Group {
    ParallelJob *job;
    void *context;
    bool barrier;
    pthread_mutex_t mutex;
    pthread_cond_t all_arrived;
    uint32_t arrived;
    uint32_t expected;
} Group;

typedef struct JobThread {
    Group *group;
    pthread_t thread;
    uint32_t number;
    bool started;
} JobThread;

static void wait_for_all(Group *group)
{
    pthread_mutex_lock(&group->mutex);
    if (++group->arrived == group->expected)
        pthread_cond_broadcast(&group->all_arrived);
    while (group->arrived != group->expected)
        pthread_cond_wait(&group->all_arrived, &group->mutex);
    pthread_mutex_unlock(&group->mutex);
}

static void *thread_main(void *argument)
{
    const JobThread *self = argument;
    if (self->group->barrier)
        wait_for_all(self->group);
    self->group->job(self->group->context, self->number);
    return NULL;
}

/* Starts every thread but number 0, which is the caller. Returns how many started. */
static uint32_t start_others(Threads threads, JobThread *all)
{
    ParallelLaunch *launch = threads.launch ? threads.launch : pthread_create;
    pthread_attr_t attributes;
    if (threads.simulated || pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    uint32_t started = 0;
    for (uint32_t i = 1; i < threads.count; i++) {
        all[i].started = launch(&all[i].thread, &attributes, thread_main, &all[i]) == 0;
        started += all[i].started;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

uint32_t parallel_run(Threads threads, bool barrier, ParallelJob *job, void *context)
{
    Group group = {job, context, barrier, PTHREAD_MUTEX_INITIALIZER,
                   .all_arrived = PTHREAD_COND_INITIALIZER};
    assert(threads.count <= MAX_THREADS);
    JobThread all[MAX_THREADS];
    all[0] = (JobThread){.group = &group};
    for (uint32_t i = 1; i < threads.count; i++)
        all[i] = (JobThread){.group = &group, .number = i};
    const uint32_t started = 1 + start_others(threads, all);
    pthread_mutex_lock(&group.mutex);
    group.expected = started;
    pthread_mutex_unlock(&group.mutex);

    thread_main(&all[0]);
    for (uint32_t i = 1; i < threads.count; i++)
        if (all[i].started)
            pthread_join(all[i].thread, NULL);
    pthread_cond_destroy(&group.all_arrived);
    pthread_mutex_destroy(&group.mutex);
    return started;
}

typedef struct TaskQueue {
    ParallelTask *task;
    void *context;
    uint32_t count;
    _Atomic uint32_t next;
} TaskQueue;

static void run_tasks(void *context, uint32_t worker)
{
    TaskQueue *queue = context;
    for (uint32_t task = queue->next++; task < queue->count; task = queue->next++)
        queue->task(queue->context, task, worker);
}

void parallel_for(Threads threads, uint32_t count, ParallelTask *task, void *context)
{
    TaskQueue queue = {task, context, count, 0};
    threads.count = parallel_worker_count(threads, count);
    parallel_run(threads, false, run_tasks, &queue);
}
