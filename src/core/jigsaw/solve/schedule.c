#include "core/jigsaw/solve/schedule.h"

#include "core/engine/task.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_SCANNED_BY_DEFAULT = 20000 };

bool jigsaw_check_size(const Jigsaw *jigsaw, JigsawMethod method, Diagnostic *error)
{
    const bool scanning = method == JIGSAW_SCAN;
    const uint32_t most = scanning ? JIGSAW_MAX_SCANNED : JIGSAW_MAX_SHOWN;
    return jigsaw->count <= most ||
           FAIL(error, NOWHERE, "the window shows %s up to %s, and this puzzle has %s",
                scanning ? "scan on" : "a jigsaw of", phrase_count(most, "piece").text,
                phrase_number(jigsaw->count).text);
}

const Strategy *jigsaw_default_strategy(const Jigsaw *jigsaw)
{
    return jigsaw_strategies[jigsaw->count <= MAX_SCANNED_BY_DEFAULT ? JIGSAW_SCAN : JIGSAW_INDEX];
}

/* The caller frees the attempt, even after a failure. */
static bool solve(JigsawSchedule *schedule, JigsawAttempt *attempt, JigsawOptions options,
                  Diagnostic *error)
{
    if (!jigsaw_attempt(attempt, schedule->jigsaw, options, error))
        return false;
    schedule->was_wrong =
        jigsaw_check_grid(schedule->jigsaw, attempt->grid, options.threads) == JIGSAW_INVALID;
    return jigsaw_attempt_finish(attempt, options.threads, error);
}

static bool record(JigsawSchedule *schedule, Diagnostic *error)
{
    const JigsawOptions options = {schedule->setup.method, schedule->setup.threads, JIGSAW_PACED};
    JigsawAttempt attempt;
    const bool solved = solve(schedule, &attempt, options, error);
    schedule->log = attempt.log;
    schedule->arena = attempt.arena;
    return solved;
}

bool jigsaw_schedule_check(JigsawSchedule *schedule, Diagnostic *error)
{
    JigsawOptions options = {JIGSAW_INDEX, schedule->setup.threads, JIGSAW_UNRECORDED};
    options.threads.count = MIN(options.threads.count, (uint32_t)JIGSAW_DIRECTIONS);
    JigsawAttempt attempt;
    const bool solved = solve(schedule, &attempt, options, error);
    jigsaw_attempt_free(&attempt);
    return solved;
}

bool jigsaw_schedule_create(JigsawSchedule *schedule, const Jigsaw *jigsaw, JigsawSetup setup,
                            Diagnostic *error)
{
    *schedule = (JigsawSchedule){.jigsaw = jigsaw, .setup = setup};
    schedule->guard = jigsaw_guard_of(setup.method);
    bool made = true;
    if (setup.scheduler == JIGSAW_REAL)
        made = record(schedule, error);
    else if (setup.method == JIGSAW_INDEX)
        made = jigsaw_index_create(&schedule->index, &schedule->arena, jigsaw, setup.threads) ||
               FAIL_NO_MEMORY(error);
    if (!made)
        jigsaw_schedule_free(schedule);
    return made;
}

void jigsaw_schedule_free(JigsawSchedule *schedule)
{
    arena_free(&schedule->arena);
    free(schedule->choices);
    *schedule = (JigsawSchedule){0};
}

Run *jigsaw_schedule_start(const JigsawSchedule *schedule)
{
    return jigsaw_strategies[schedule->setup.method]->start(schedule);
}

bool jigsaw_schedule_choose(JigsawSchedule *schedule, JigsawChoice choice)
{
    if (choice.thread >= schedule->setup.threads.count)
        return false;
    const size_t size = (schedule->choice_count + 1) * sizeof choice;
    JigsawChoice *choices = realloc(schedule->choices, size);
    if (!choices)
        return false;
    schedule->choices = choices;
    jigsaw_schedule_forget(schedule, choice.step);
    choices[schedule->choice_count++] = choice;
    return true;
}

void jigsaw_schedule_forget(JigsawSchedule *schedule, uint64_t step)
{
    while (schedule->choice_count > 0 && schedule->choices[schedule->choice_count - 1].step >= step)
        schedule->choice_count--;
}

void jigsaw_schedule_write(const JigsawSchedule *schedule, Buffer *out)
{
    uint64_t step = 0;
    if (schedule->choice_count > 0)
        buffer_add_format(out, "threads %u\n", schedule->setup.threads.count);
    for (size_t i = 0; i < schedule->choice_count; i++) {
        const JigsawChoice choice = schedule->choices[i];
        if (choice.step > step)
            buffer_add_format(out, "skip %" PRIu64 "\n", choice.step - step);
        buffer_add_format(out, "thread %u\n", choice.thread);
        step = choice.step + 1;
    }
}

bool jigsaw_schedule_read(JigsawSchedule *schedule, Text lines)
{
    int64_t threads = schedule->setup.threads.count;
    uint64_t step = 0;
    jigsaw_schedule_forget(schedule, 0);
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        int64_t number = 0;
        line_is(scanner.line, "threads", &threads, 1);
        if (line_is(scanner.line, "skip", &number, 1))
            step += (uint64_t)number;
        else if (line_is(scanner.line, "thread", &number, 1) && number < threads &&
                 threads == schedule->setup.threads.count &&
                 !jigsaw_schedule_choose(schedule, (JigsawChoice){step++, (uint32_t)number}))
            return false;
    }
    return true;
}

void jigsaw_schedule_set_locking(JigsawSchedule *schedule, JigsawLocking locking)
{
    schedule->locking = locking;
    if (locking == JIGSAW_LOCKS)
        schedule->guard = jigsaw_guard_of(schedule->setup.method);
    else
        schedule->guard = locking == JIGSAW_NO_LOCKS ? JIGSAW_UNGUARDED : JIGSAW_BY_LOCK;
}

void jigsaw_schedule_simulate(const JigsawSchedule *schedule, JigsawSimulation *simulation)
{
    JigsawBoard *board = &simulation->board;
    board->jigsaw = schedule->jigsaw;
    board->index = schedule->setup.method == JIGSAW_INDEX ? &schedule->index : NULL;
    board->guard = schedule->guard;
    simulation->locking = schedule->locking;
    simulation->thread_count = schedule->setup.threads.count;
    for (uint32_t thread = 0; thread < simulation->thread_count; thread++)
        simulation->workers[thread] = jigsaw_worker_start(board, thread);
}
