#include "core/base/parallel.h"

#include <stdatomic.h>

/* No job recurses, and a thousand default stacks would reserve 8 GiB. */
enum { STACK_BYTES = 256 * 1024 };

/* The barrier is ours because macOS has none, and because its count is known only at the end. */
typedef struct Team {
    ParallelJob *job;
    void *context;
    bool barrier;
    pthread_mutex_t mutex;
    pthread_cond_t complete;
    uint32_t arrived;
    uint32_t expected;
} Team;

typedef struct Member {
    Team *team;
    pthread_t thread;
    uint32_t number;
    bool started;
} Member;

static void wait_for_all(Team *team)
{
    pthread_mutex_lock(&team->mutex);
    if (++team->arrived == team->expected)
        pthread_cond_broadcast(&team->complete);
    while (team->arrived != team->expected)
        pthread_cond_wait(&team->complete, &team->mutex);
    pthread_mutex_unlock(&team->mutex);
}

static void *take_part(void *argument)
{
    const Member *member = argument;
    if (member->team->barrier)
        wait_for_all(member->team);
    member->team->job(member->team->context, member->number);
    return NULL;
}

/* Starts all members but the first, and says how many of them it could. */
static uint32_t start_others(Threads threads, Member *members)
{
    ParallelLaunch *launch = threads.launch ? threads.launch : pthread_create;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    uint32_t started = 0;
    for (uint32_t i = 1; i < threads.count; i++) {
        members[i].started = launch(&members[i].thread, &attributes, take_part, &members[i]) == 0;
        started += members[i].started;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

uint32_t parallel_run(Threads threads, bool barrier, ParallelJob *job, void *context)
{
    Team team = {job, context, barrier, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, 0};
    Member members[MAX_THREADS];
    members[0] = (Member){.team = &team};
    for (uint32_t i = 1; i < threads.count; i++)
        members[i] = (Member){.team = &team, .number = i};
    const uint32_t started = 1 + start_others(threads, members);
    pthread_mutex_lock(&team.mutex);
    team.expected = started;
    pthread_mutex_unlock(&team.mutex);

    take_part(&members[0]);
    for (uint32_t i = 1; i < threads.count; i++)
        if (members[i].started)
            pthread_join(members[i].thread, NULL);
    pthread_cond_destroy(&team.complete);
    pthread_mutex_destroy(&team.mutex);
    return started;
}

typedef struct Queue {
    ParallelTask *task;
    void *context;
    uint32_t count;
    _Atomic uint32_t next;
} Queue;

static void drain(void *context, uint32_t worker)
{
    Queue *queue = context;
    for (uint32_t task = queue->next++; task < queue->count; task = queue->next++)
        queue->task(queue->context, task, worker);
}

void parallel_for(Threads threads, uint32_t count, ParallelTask *task, void *context)
{
    Queue queue = {task, context, count, 0};
    threads.count = parallel_worker_count(threads, count);
    parallel_run(threads, false, drain, &queue);
}
