#include "runner/tree/tree_clock.h"

#include "core/base/files/input.h"
#include "runner/tree/process_tree.h"

#include <unistd.h>

/* The fields of /proc/PID/stat, from the one after the name, and those of schedstat. */
enum { STAT_STATE, STAT_FIRST_CPU_TIME = 11, STAT_FIELDS = 15 };
enum { SCHEDSTAT_RUN_AND_WAIT = 2 };

enum { MAX_LINE_BYTES = 512, MAX_UNSURE_INTERVALS = 3 };

/* Nobody reports the CPU time of a child whose parent ignores SIGCHLD. This ends such a program. */
enum { MAX_SLOWDOWN = 200 };

static double add_up(const Text *words, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t number = 0;
        if (text_to_integer(words[i], 0, INT64_MAX, &number))
            sum += (double)number;
    }
    return sum;
}

/* The name before the fields may have spaces and brackets in it. */
static bool split_stat(Text line, Text fields[STAT_FIELDS])
{
    size_t start = line.length;
    while (start > 0 && line.data[start - 1] != ')')
        start--;
    return text_split(text_from(line, start), fields, STAT_FIELDS) >= STAT_FIELDS;
}

static double active_seconds(TreeThread thread)
{
    char bytes[MAX_LINE_BYTES];
    Text words[SCHEDSTAT_RUN_AND_WAIT];
    const Text line = tree_thread_read(thread, "schedstat", bytes, sizeof bytes);
    return text_split(line, words, COUNT_OF(words)) >= COUNT_OF(words)
               ? add_up(words, COUNT_OF(words)) * 1e-9
               : 0;
}

/* That of all its threads, and of the children that it has waited for. */
static double cpu_seconds(pid_t process)
{
    char bytes[MAX_LINE_BYTES];
    Text fields[STAT_FIELDS];
    const Text line = input_peek(phrase("/proc/%d/stat", (int)process).text, bytes, sizeof bytes);
    if (!split_stat(line, fields))
        return 0;
    return add_up(fields + STAT_FIRST_CPU_TIME, STAT_FIELDS - STAT_FIRST_CPU_TIME) /
           (double)sysconf(_SC_CLK_TCK);
}

static void add_thread(void *context, TreeThread thread)
{
    TreeSample *sample = context;
    if (thread.process == getpid()) {
        sample->reader_seconds += active_seconds(thread);
        return;
    }
    char bytes[MAX_LINE_BYTES];
    Text fields[STAT_FIELDS];
    /* A thread that has ended since it was listed was active just now. */
    sample->is_active |=
        !split_stat(tree_thread_read(thread, "stat", bytes, sizeof bytes), fields) ||
        text_equal(fields[STAT_STATE], TEXT("R"));
    sample->active_seconds += active_seconds(thread);
    sample->thread_count++;
    sample->id_sum += (uint64_t)thread.id;
    if (thread.id == thread.process)
        sample->cpu_seconds += cpu_seconds(thread.process);
}

TreeSample tree_sample_take(void)
{
    TreeSample sample = {0};
    process_tree_visit(getpid(), add_thread, &sample);
    return sample;
}

/* Samples take a few percent of a core, however many threads there are. */
static double interval(const TreeClock *clock)
{
    const double shortest = 0.02;
    const double per_thread = 0.001;
    return MAX(shortest, per_thread * clock->last.thread_count);
}

/* The part of the time between two samples that no activity explains. It can be negative. */
static double unexplained_seconds(const TreeClock *clock, const TreeSample *now)
{
    const TreeSample *last = &clock->last;
    double seconds =
        now->seconds - last->seconds - MAX(0, now->active_seconds - last->active_seconds);
    /* A program may sleep at a full pipe while the reader waits for a core. */
    if (now->has_printed && last->seconds > 0)
        seconds -= now->reader_seconds - last->reader_seconds;
    return seconds;
}

void tree_clock_add(TreeClock *clock, TreeSample sample)
{
    double unsure = clock->unsure_seconds + unexplained_seconds(clock, &sample);
    /* A thread that ends takes its waits with it, so only this moment's state can be trusted. */
    if (sample.id_sum != clock->last.id_sum)
        unsure = sample.is_active ? 0 : MIN(unsure, interval(clock));
    unsure = MAX(unsure, 0);
    clock->unsure_seconds =
        sample.is_active ? MIN(unsure, MAX_UNSURE_INTERVALS * interval(clock)) : 0;
    clock->idle_seconds += sample.is_active ? 0 : unsure;
    clock->cpu_seconds = MAX(clock->cpu_seconds, sample.cpu_seconds);
    clock->last = sample;
}

double tree_clock_charged(const TreeClock *clock)
{
    if (clock->last.thread_count == 0)
        return MAX(clock->cpu_seconds, clock->idle_seconds);
    return MAX(clock->cpu_seconds + clock->idle_seconds, clock->last.seconds / MAX_SLOWDOWN);
}

double tree_clock_next_sample(const TreeClock *clock)
{
    return clock->last.seconds + interval(clock);
}
