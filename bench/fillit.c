/* Times ./fillit on hard, slow and random inputs, beside backtrack, and seeking in a long search.
 */
#include "core/fillit/fillit.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "core/base/random.h"
#include "core/engine/timeline.h"
#include "support/measure.h"

#include <stdlib.h>

enum {
    SEEDS = 30,
    MAX_MEBIBYTES = 64,
    BACKTRACK_STEPS = 10000000, /* backtrack counts as not finishing after this many */
    LONG_SEARCH_STEPS = 100000000,
    CHECKPOINT_BYTES = 48 << 20,
    SEEKS = 1000,
};

static const uint32_t sizes[] = {16, 20, 24, 25, 26};

/* The results for a set of inputs. */
typedef struct Totals {
    double worst_ms;
    double mebibytes;
} Totals;

static FillitProblem load(const char *path)
{
    Buffer text = {0};
    FillitProblem problem = {0};
    Diagnostic error;
    measure_require(
        input_read_path(path, &text, &error) &&
            fillit_parse(buffer_text(&text), FILLIT_LENIENT, &problem, &(Notes){0}, &error),
        path);
    buffer_free(&text);
    return problem;
}

static Run *time_run(const Strategy *strategy, const FillitProblem *problem, Position goal,
                     double *seconds)
{
    const double start = clock_seconds();
    Run *run = strategy->start(problem);
    measure_require(run != NULL, "enough memory");
    strategy->advance(run, goal);
    *seconds = clock_seconds() - start;
    return run;
}

/* In one process, and only on the inputs that backtrack finishes, which are the easy ones. */
static bool compare_with_backtrack(void)
{
    measure_heading("fillit, fast beside backtrack on all 19 shapes");
    double fast_seconds = 0;
    double slow_seconds = 0;
    uint32_t finished = 0;
    for (uint32_t seed = 0; seed < SEEDS * COUNT_OF(sizes); seed++) {
        const FillitProblem problem =
            fillit_generate(sizes[seed / SEEDS], FILLIT_SHAPES, seed % SEEDS);
        double seconds = 0;
        Run *slow = time_run(&fillit_backtrack, &problem, AT_STEP(BACKTRACK_STEPS), &seconds);
        if (slow->progress == PROGRESS_FINISHED) {
            finished++;
            slow_seconds += seconds;
            Run *fast = time_run(&fillit_fast, &problem, AT_END, &seconds);
            fast_seconds += seconds;
            for (uint32_t piece = 0; piece < problem.piece_count; piece++)
                measure_require(fillit_run(fast)->spots[piece] == fillit_run(slow)->spots[piece],
                                "the answers agree");
            run_destroy(fast);
        }
        run_destroy(slow);
    }
    return measure_limit(phrase("of backtrack's time, on the %u that it ends", finished).text,
                         fast_seconds / slow_seconds, "times", 0.25);
}

/* Returns the milliseconds that the whole command takes. */
static double time_file(const char *path, Totals *totals)
{
    const Phrase program = measure_program("fillit");
    const Usage usage =
        measure_process((const char *const[]){program.text, "-", NULL}, path, "/dev/null");
    totals->worst_ms = MAX(totals->worst_ms, usage.seconds * 1e3);
    totals->mebibytes = MAX(totals->mebibytes, usage.mebibytes);
    return usage.seconds * 1e3;
}

static bool report(const Totals *totals, double max_ms)
{
    const bool quick = measure_limit("worst", totals->worst_ms, "ms", max_ms);
    return measure_limit("highest peak memory", totals->mebibytes, "MiB", MAX_MEBIBYTES) && quick;
}

static bool time_hard_files(void)
{
    glob_t files;
    if (!measure_data("fillit/hard/*.txt", &files))
        return true;
    measure_heading("fillit, the files in hard/");
    Totals totals = {0};
    for (size_t i = 0; i < files.gl_pathc; i++)
        time_file(files.gl_pathv[i], &totals);
    globfree(&files);
    return report(&totals, 50);
}

/* NAME.txt has its answer in NAME.expected. */
static bool time_slow_file(const char *path, double max_ms, double *mebibytes)
{
    const Phrase program = measure_program("fillit");
    const Phrase output = measure_scratch("fillit.out", TEXT(""));
    const char *const arguments[] = {program.text, "-", NULL};
    const Usage usage = measure_process(arguments, path, output.text);
    const Phrase expected = phrase("%.*sexpected", (int)(strlen(path) - strlen("txt")), path);
    measure_process((const char *const[]){"cmp", "-", expected.text, NULL}, output.text,
                    "/dev/null");
    *mebibytes = MAX(*mebibytes, usage.mebibytes);
    const bool met = measure_limit(path_name(path), usage.seconds * 1e3, "ms", max_ms);
    Usage old;
    if (measure_old_process(arguments, path, "/dev/null", &old))
        measure_old_figure(old.seconds, usage.seconds);
    return met;
}

static bool time_slow_files(void)
{
    static const struct {
        const char *name;
        double max_ms;
    } files[] = {
        {"23-pieces-6-shapes", 600},  {"26-pieces-6-shapes", 900},   {"24-pieces-9-shapes", 1600},
        {"24-pieces-7-shapes", 4000}, {"24-pieces-10-shapes", 7000},
    };
    measure_heading("fillit, the slowest inputs that fillit_climb has found");
    bool met = true;
    double mebibytes = 0;
    for (size_t i = 0; i < COUNT_OF(files); i++)
        met &= time_slow_file(phrase("bench/fillit-slow/%s.txt", files[i].name).text,
                              files[i].max_ms, &mebibytes);
    return measure_limit("highest peak memory", mebibytes, "MiB", MAX_MEBIBYTES) && met;
}

static double median_at_size(uint32_t pieces, uint32_t shape_count, Totals *totals)
{
    double times[SEEDS];
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const FillitProblem problem = fillit_generate(pieces, shape_count, seed);
        Buffer text = {0};
        fillit_print_problem(&problem, &text);
        times[seed] = time_file(measure_scratch("fillit.txt", buffer_text(&text)).text, totals);
        buffer_free(&text);
    }
    return measure_median(times, SEEDS);
}

static bool time_random_inputs(uint32_t shape_count, double max_median_ms, double max_ms)
{
    measure_heading(phrase("fillit, %s of shape, %d seeds at each of %zu sizes",
                           phrase_count(shape_count, "kind").text, SEEDS, COUNT_OF(sizes))
                        .text);
    Totals totals = {0};
    double highest = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double median = median_at_size(sizes[i], shape_count, &totals);
        highest = MAX(highest, median);
    }
    const bool met = measure_limit("highest median of a size", highest, "ms", max_median_ms);
    return report(&totals, max_ms) && met;
}

static double time_seek(Timeline *timeline, uint64_t step)
{
    const double start = clock_seconds();
    timeline_seek(timeline, AT_STEP(step), ENDLESS);
    measure_require(timeline_run(timeline)->position.step == step, "a seek arrives");
    return (clock_seconds() - start) * 1e3;
}

static bool time_seeks(void)
{
    measure_heading("fillit, 100 million steps of backtrack");
    const FillitProblem problem = load("maps/fillit/sixteen");
    Timeline *timeline = timeline_create(fillit_backtrack.start(&problem), CHECKPOINT_BYTES);
    measure_require(timeline != NULL, "enough memory");
    bool met = measure_limit("to the last step", time_seek(timeline, LONG_SEARCH_STEPS), "ms", 600);
    double back = time_seek(timeline, LONG_SEARCH_STEPS - 1);
    double anywhere = 0;
    Random random = {1};
    for (int i = 0; i < SEEKS; i++) {
        const uint32_t step = 1 + random_below(&random, LONG_SEARCH_STEPS);
        const double there_ms = time_seek(timeline, step);
        const double back_ms = time_seek(timeline, step - 1);
        anywhere = MAX(anywhere, there_ms);
        back = MAX(back, back_ms);
    }
    met &= measure_limit("slowest step back", back, "ms", 5);
    met &= measure_limit("slowest seek", anywhere, "ms", 5);
    met &= measure_limit("checkpoints", (double)timeline_memory(timeline) / (1 << 20), "MiB", 8);
    timeline_destroy(timeline);
    return met;
}

int main(void)
{
    bool met = time_hard_files();
    met &= time_slow_files();
    met &= time_random_inputs(FILLIT_SHAPES, 6, 30);
    met &= time_random_inputs(1, 4, 20);
    met &= time_random_inputs(2, 15, 100);
    met &= time_random_inputs(3, 15, 300);
    met &= compare_with_backtrack();
    met &= time_seeks();
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
