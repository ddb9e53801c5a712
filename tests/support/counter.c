#include "support/counter.h"

#include <stdlib.h>

typedef struct Counter {
    Run run;
    uint64_t length;
    uint64_t *work;
} Counter;

static Run *start(const void *problem)
{
    Counter *counter = malloc(sizeof *counter);
    if (!counter)
        return NULL;
    *counter = *(const Counter *)problem;
    return &counter->run;
}

static void advance(Run *run, Position goal)
{
    const Counter *counter = (Counter *)run;
    while (run_wants_step(run, goal)) {
        ++*counter->work;
        if (++run->position.step % COUNTER_ROW_STEPS == 0)
            run_end_row(run);
        if (run->position.step == counter->length)
            run->progress = PROGRESS_FINISHED;
    }
}

static Run *copy(const Run *run)
{
    return start(run);
}

static size_t size(const Run *run)
{
    (void)run;
    return COUNTER_BYTES;
}

static StepText describe(const Run *run)
{
    return (StepText){NO_LINE, phrase_count(run->position.step, "step")};
}

static void destroy(Run *run)
{
    free(run);
}

static const Strategy counting = {
    .name = "count",
    .pseudocode = (const char *const[]){NULL},
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = describe,
    .destroy = destroy,
};

Run *counter_start(uint64_t length, uint64_t *work)
{
    *work = 0;
    return start(&(Counter){{.strategy = &counting}, length, work});
}
