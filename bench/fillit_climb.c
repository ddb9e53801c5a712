/*
 * Looks for inputs on which `fast` is slow, by hill climbing: it changes one piece or swaps two,
 * and keeps what is slower.
 *
 *     fillit_climb [SECONDS [SEED]]
 *
 * The slowest input is left in build/scratch/. All times are the processor's, summed over both
 * threads, so that other work on the machine matters less. They steer the search, so a seed does
 * not always find the same inputs.
 */
#include "core/base/random.h"
#include "core/fillit/fillit.h"
#include "support/measure.h"

#include <stdlib.h>

enum {
    DEFAULT_SECONDS = 20,
    MAX_MS = 6000,
    MIN_PIECES = 22,
    MIN_KINDS = 2,
    MAX_KINDS = 10,
    STARTS = 60,     /* a climb starts from the slowest of this many random inputs */
    MAX_TRIES = 200, /* it ends after this many changes in a row that set no record */
};

/* A change that is nearly as slow is kept too, or one unlucky timing would end a climb. */
static const double NEARLY = 0.9;

typedef struct Timed {
    FillitProblem problem;
    double seconds;
} Timed;

typedef struct Climber {
    Random random;
    double end; /* in cpu_seconds */
    uint32_t inputs;
} Climber;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static Timed time_problem(Climber *climber, FillitProblem problem)
{
    const double start = cpu_seconds();
    Run *run = strategy_solve(&fillit_fast, &problem);
    measure_require(run != NULL, "enough memory");
    run_destroy(run);
    climber->inputs++;
    return (Timed){problem, cpu_seconds() - start};
}

static Timed slower(Timed a, Timed b)
{
    return a.seconds > b.seconds ? a : b;
}

static FillitProblem random_problem(Random *random)
{
    const uint32_t pieces = MIN_PIECES + random_below(random, FILLIT_MAX_PIECES - MIN_PIECES + 1);
    const uint32_t kinds = MIN_KINDS + random_below(random, MAX_KINDS - MIN_KINDS + 1);
    return fillit_generate(pieces, kinds, random_next(random));
}

/* Gives one piece another shape: any of the 19, or that of a second piece, which may swap. */
static FillitProblem changed(FillitProblem problem, Random *random)
{
    enum { SWAP, COPY, ANY_SHAPE, WAYS };
    for (;;) {
        uint8_t *first = &problem.shapes[random_below(random, problem.piece_count)];
        uint8_t *second = &problem.shapes[random_below(random, problem.piece_count)];
        const uint32_t way = random_below(random, WAYS);
        const uint8_t shape =
            way == ANY_SHAPE ? (uint8_t)random_below(random, FILLIT_SHAPES) : *second;
        if (shape == *first)
            continue;
        if (way == SWAP)
            *second = *first;
        *first = shape;
        return problem;
    }
}

static Timed climb(Climber *climber)
{
    Timed slowest = {0};
    for (int i = 0; i < STARTS; i++)
        slowest = slower(slowest, time_problem(climber, random_problem(&climber->random)));
    FillitProblem kept = slowest.problem;
    for (int tries = 0; tries < MAX_TRIES && cpu_seconds() < climber->end; tries++) {
        const Timed next = time_problem(climber, changed(kept, &climber->random));
        if (next.seconds > slowest.seconds * NEARLY)
            kept = next.problem;
        if (next.seconds > slowest.seconds) {
            slowest = next;
            tries = 0;
        }
    }
    return slowest;
}

static uint64_t number_argument(int argc, char **argv, int index, uint64_t otherwise)
{
    if (index >= argc)
        return otherwise;
    char *end = NULL;
    const long long number = strtoll(argv[index], &end, 10);
    measure_require(number > 0 && *end == '\0', "SECONDS and SEED are whole numbers above 0");
    return (uint64_t)number;
}

int main(int argc, char **argv)
{
    const double seconds = (double)number_argument(argc, argv, 1, DEFAULT_SECONDS);
    Climber climber = {{number_argument(argc, argv, 2, 1)}, cpu_seconds() + seconds, 0};
    measure_heading(phrase("fillit, %.0f seconds of hill climbing", seconds).text);
    Timed slowest = {0};
    do {
        const Timed top = climb(&climber);
        measure_figure(phrase("a climb with %u pieces", top.problem.piece_count).text,
                       top.seconds * 1e3, "ms");
        slowest = slower(slowest, top);
    } while (cpu_seconds() < climber.end);
    measure_figure("tried", climber.inputs, "inputs");

    Buffer text = {0};
    fillit_print_problem(&slowest.problem, &text);
    const Phrase path = measure_scratch("fillit-slowest.txt", buffer_text(&text));
    buffer_free(&text);
    const bool met = measure_limit(path.text, slowest.seconds * 1e3, "ms", MAX_MS);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
