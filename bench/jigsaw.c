/* Times ./puzzle on shuffled puzzles, from its start to its exit, against itself and `wc -w`. */
#include "support/measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 7 };

/* A command, and the best that it has done so far. */
typedef struct Timing {
    const char *const *arguments;
    const char *input;
    Usage usage;
} Timing;

/* Generates in another process, because a child's peak memory starts at that of its parent. */
static Phrase make_puzzle(const char *side)
{
    const Phrase path = measure_scratch(phrase("jigsaw-%s", side).text, TEXT(""));
    const Phrase line = phrase("exec \"$0\" %s %s 1 --shuffle 2>/dev/null", side, side);
    measure_process((const char *[]){"sh", "-c", line.text, measure_program("generate").text, NULL},
                    "/dev/null", path.text);
    return path;
}

/* Noise only ever adds time, and taking turns spreads it evenly. So keep the fastest of each. */
static void run_in_turns(Timing *timings, size_t count, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        for (Timing *timing = timings; timing < timings + count; timing++) {
            const Usage usage = measure_process(timing->arguments, timing->input, "/dev/null");
            if (round == 0 || usage.seconds < timing->usage.seconds)
                timing->usage.seconds = usage.seconds;
            timing->usage.mebibytes = MAX(timing->usage.mebibytes, usage.mebibytes);
        }
    }
}

static bool compare_strategies(const char *program)
{
    const Phrase path = make_puzzle("300");
    Timing index = {.arguments = (const char *[]){program, "2", NULL}, .input = path.text};
    Timing scan = {.arguments = (const char *[]){program, "--strategy", "scan", "2", NULL},
                   .input = path.text};
    run_in_turns(&index, 1, ROUNDS);
    run_in_turns(&scan, 1, 2);
    remove(path.text);
    measure_figure("300x300, index, 2 threads", index.usage.seconds * 1e3, "ms");
    measure_figure("300x300, scan, 2 threads", scan.usage.seconds * 1e3, "ms");
    return measure_limit("300x300: index, as a share of scan's time",
                         100 * index.usage.seconds / scan.usage.seconds, "%", 1);
}

static bool compare_sizes(const char *program)
{
    enum { WORD_COUNT, MILLION, LARGE_ALONE, LARGE, TIMINGS };
    const Phrase million = make_puzzle("1000");
    const Phrase large = make_puzzle("2000");
    const char *const two_threads[] = {program, "2", NULL};
    Timing timings[TIMINGS] = {
        [WORD_COUNT] = {.arguments = (const char *[]){"wc", "-w", NULL}, .input = million.text},
        [MILLION] = {.arguments = two_threads, .input = million.text},
        [LARGE_ALONE] = {.arguments = (const char *[]){program, "1", NULL}, .input = large.text},
        [LARGE] = {.arguments = two_threads, .input = large.text},
    };
    run_in_turns(timings, TIMINGS, ROUNDS);
    remove(million.text);
    remove(large.text);

    static const char *const names[TIMINGS] = {"1000x1000, wc -w", "1000x1000, 2 threads",
                                               "2000x2000, 1 thread", "2000x2000, 2 threads"};
    double seconds[TIMINGS];
    for (size_t i = 0; i < TIMINGS; i++) {
        seconds[i] = timings[i].usage.seconds;
        measure_figure(names[i], seconds[i] * 1e3, "ms");
    }
    bool met =
        measure_limit("1000x1000 against wc -w", seconds[MILLION] / seconds[WORD_COUNT], "x", 1.5);
    met &= measure_limit("1000x1000, peak memory", timings[MILLION].usage.mebibytes, "MiB", 150);
    met &= measure_limit("2000x2000 against 1000x1000", seconds[LARGE] / seconds[MILLION], "x", 5);
    met &= measure_limit("2000x2000: 2 threads, as a share of 1 thread's time",
                         100 * seconds[LARGE] / seconds[LARGE_ALONE], "%", 100 / 1.4);
    return met;
}

int main(void)
{
    measure_require(setenv("LC_ALL", "C.UTF-8", 1) == 0, "setenv");
    const Phrase program = measure_program("puzzle");
    measure_heading("jigsaw");
    bool met = compare_strategies(program.text);
    met &= compare_sizes(program.text);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
