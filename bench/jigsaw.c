/* Times ./puzzle on shuffled puzzles, against itself and `wc -w`, and the window on many threads.
 */
#include "support/measure.h"

#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/solve/schedule.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 7, SLOW_ROUNDS = 3 };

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
    run_in_turns(&scan, 1, SLOW_ROUNDS);
    remove(path.text);
    bool met = measure_limit("300x300, index, 2 threads", index.usage.seconds * 1e3, "ms", 30);
    met &= measure_limit("  as a share of scan's time",
                         100 * index.usage.seconds / scan.usage.seconds, "%", 3);
    return met;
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

    double seconds[TIMINGS];
    for (size_t i = 0; i < TIMINGS; i++)
        seconds[i] = timings[i].usage.seconds;
    bool met = measure_limit("1000x1000, 2 threads", seconds[MILLION] * 1e3, "ms", 200);
    met &= measure_limit("  against wc -w", seconds[MILLION] / seconds[WORD_COUNT], "x", 1.5);
    met &= measure_limit("  peak memory", timings[MILLION].usage.mebibytes, "MiB", 150);
    met &= measure_limit("2000x2000 against 1000x1000", seconds[LARGE] / seconds[MILLION], "x", 8);
    met &= measure_limit("  2 threads, as a share of 1 thread's time",
                         100 * seconds[LARGE] / seconds[LARGE_ALONE], "%", 95);
    return met;
}

/* The seconds for one step of a whole simulated run, under `ordered`. */
static double time_a_step(const Jigsaw *jigsaw, uint32_t threads)
{
    const JigsawSetup setup = {JIGSAW_SIMULATED, JIGSAW_INDEX, {.count = threads}, 1};
    JigsawSchedule schedule;
    measure_require(jigsaw_schedule_create(&schedule, jigsaw, setup, IGNORED_ERROR), "a schedule");
    jigsaw_schedule_set_locking(&schedule, JIGSAW_ORDERED);
    double best = INFINITY;
    for (int round = 0; round < SLOW_ROUNDS; round++) {
        const double start = clock_seconds();
        Run *run = strategy_solve(jigsaw_strategies[setup.method], &schedule);
        measure_require(run, "a run");
        const double seconds = (clock_seconds() - start) / (double)run->position.step;
        best = MIN(best, seconds);
        run_destroy(run);
    }
    jigsaw_schedule_free(&schedule);
    return best;
}

static bool compare_thread_counts(void)
{
    Buffer text = {0};
    Jigsaw jigsaw;
    measure_require(
        jigsaw_generate((JigsawRecipe){70, 50, 1, true}, &text, NULL, IGNORED_ERROR) &&
            jigsaw_parse(&jigsaw, buffer_text(&text), (Threads){.count = 1}, IGNORED_ERROR),
        "a jigsaw");
    const double ratio =
        time_a_step(&jigsaw, MAX_THREADS) / time_a_step(&jigsaw, JIGSAW_DIRECTIONS);
    jigsaw_free(&jigsaw);
    buffer_free(&text);
    return measure_limit("a simulated step: 1024 threads against 8", ratio, "x", 3.5);
}

/* From the start of the visualizer to a picture of the last step. */
static bool time_window(const char *what, const char *options, double most)
{
    const Phrase picture = measure_scratch("jigsaw.png", TEXT(""));
    const Phrase program = measure_program("visualizer");
    const Phrase line = phrase(
        "exec \"$0\" --no-stdin maps/jigsaw/70x50 --threads 1024 %s --at end --screenshot \"$1\"",
        options);
    Timing timing = {.arguments =
                         (const char *[]){"sh", "-c", line.text, program.text, picture.text, NULL},
                     .input = "/dev/null"};
    run_in_turns(&timing, 1, SLOW_ROUNDS);
    remove(picture.text);
    return measure_limit(what, timing.usage.seconds, "s", most);
}

int main(void)
{
    measure_require(setenv("LC_ALL", "C.UTF-8", 1) == 0, "setenv");
    const Phrase program = measure_program("puzzle");
    measure_heading("jigsaw");
    bool met = compare_strategies(program.text);
    met &= compare_sizes(program.text);
    met &= compare_thread_counts();
    met &= time_window("70x50, 1024 threads, neighbours beside ordered",
                       "--rules neighbours --compare ordered", 1);
    met &= time_window("70x50, 1024 real threads", "", 2);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
