/*
 * Where a thread sleeps. A short sleep before a lock lets another thread change what this one has
 * checked. One between two locks lets another take them in the other order. No one mix of sleeps
 * shows every race, so each seed has its own.
 */
#include "preload/preload.h"

#include "core/base/random.h"

#include <errno.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* The kernel makes every sleep about this much longer. */
enum { TIMER_SLACK_MICROSECONDS = 60 };

typedef struct SleepRule {
    uint8_t percent[2]; /* how often a thread sleeps there: the seed picks one of the two */
    uint16_t max_microseconds;
} SleepRule;

static const SleepRule rules[SLEEP_POINTS] = {
    [SLEEP_AT_START] = {{50, 100}, 400},   [SLEEP_AFTER_CREATE] = {{0, 10}, 200},
    [SLEEP_BEFORE_LOCK] = {{30, 80}, 400}, [SLEEP_BEFORE_NESTED_LOCK] = {{70, 100}, 1500},
    [SLEEP_AFTER_LOCK] = {{5, 25}, 200},   [SLEEP_AFTER_UNLOCK] = {{5, 40}, 300},
};

static _Atomic uint32_t slept; /* microseconds, by all threads */
static _Thread_local Random numbers;

void sleep_at(const RecordsHeader *header, uint32_t thread, SleepPoint point)
{
    if (header->seed == 0 || header->threads_created == 0 || slept >= MAX_SLEEP_MICROSECONDS)
        return;
    if (numbers.state == 0)
        numbers.state = random_mix((uint64_t)header->seed << 32 | thread);
    const SleepRule *rule = &rules[point];
    if (random_below(&numbers, 100) >= rule->percent[random_mix(header->seed) >> point & 1])
        return;
    const uint32_t microseconds = 1 + random_below(&numbers, rule->max_microseconds);
    const uint32_t cost = microseconds + TIMER_SLACK_MICROSECONDS;
    if (atomic_fetch_add(&slept, cost) + cost > MAX_SLEEP_MICROSECONDS)
        return;
    const int saved_errno = errno;
    const long duration[] = {0, (long)microseconds * 1000}; /* the kernel's timespec */
    syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, duration, NULL);
    errno = saved_errno;
}
