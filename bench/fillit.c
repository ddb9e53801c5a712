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
    MAX_SLOW_FILES = 100,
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
    uint32_t inputs;
    uint32_t finished; /* by backtrack; the two sums below cover only these, timed in-process */
    double fast_seconds;
    double backtrack_seconds;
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

static void compare_with_backtrack(const FillitProblem *problem, Totals *totals)
{
    double seconds = 0;
    Run *slow = time_run(&fillit_backtrack, problem, AT_STEP(BACKTRACK_STEPS), &seconds);
    if (slow->progress == PROGRESS_FINISHED) {
        totals->finished++;
        totals->backtrack_seconds += seconds;
        Run *fast = time_run(&fillit_fast, problem, AT_END, &seconds);
        totals->fast_seconds += seconds;
        for (uint32_t piece = 0; piece < problem->piece_count; piece++)
            measure_require(fillit_run(fast)->spots[piece] == fillit_run(slow)->spots[piece],
                            "the answers agree");
        run_destroy(fast);
    }
    run_destroy(slow);
}

/* Returns the milliseconds that the whole command takes. */
static double time_file(const char *path, Totals *totals)
{
    const Phrase program = measure_program("fillit");
    const Usage usage =
        measure_process((const char *const[]){program.text, "-", NULL}, path, "/dev/null");
    totals->inputs++;
    totals->worst_ms = MAX(totals->worst_ms, usage.seconds * 1e3);
    totals->mebibytes = MAX(totals->mebibytes, usage.mebibytes);
    const FillitProblem problem = load(path);
    compare_with_backtrack(&problem, totals);
    return usage.seconds * 1e3;
}

static bool report(const Totals *totals, double max_ms)
{
    if (totals->finished > 0)
        measure_figure(phrase("speed over backtrack, on the %u of %u it ends", totals->finished,
                              totals->inputs)
                           .text,
                       totals->backtrack_seconds / totals->fast_seconds, "times");
    else
        measure_figure("backtrack ends none in", BACKTRACK_STEPS / 1e6, "million steps");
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
    return report(&totals, 100);
}

/* Each NAME.txt has its answer in NAME.expected. */
static bool time_slow_files(glob_t *files, double max_ms, double *median_ms)
{
    const Phrase program = measure_program("fillit");
    const Phrase output = measure_scratch("fillit.out", TEXT(""));
    const char *const arguments[] = {program.text, "-", NULL};
    double times[MAX_SLOW_FILES];
    measure_require(files->gl_pathc <= MAX_SLOW_FILES, "few enough files");
    bool met = true;
    for (size_t i = 0; i < files->gl_pathc; i++) {
        const char *path = files->gl_pathv[i];
        const Usage usage = measure_process(arguments, path, output.text);
        const Phrase expected = phrase("%.*sexpected", (int)(strlen(path) - strlen("txt")), path);
        measure_process((const char *const[]){"cmp", "-", expected.text, NULL}, output.text,
                        "/dev/null");
        times[i] = usage.seconds * 1e3;
        met &= measure_limit(path_name(path), times[i], "ms", max_ms);
        Usage old;
        if (measure_old_process(arguments, path, "/dev/null", &old))
            measure_old_figure(old.seconds, usage.seconds);
    }
    *median_ms = measure_median(times, files->gl_pathc);
    globfree(files);
    return met;
}

static bool time_slow_inputs(void)
{
    bool met = true;
    double median_ms = 0;
    glob_t files;
    if (measure_data("../cases/fillit-slow/*.txt", &files)) {
        measure_heading("fillit, the files in cases/fillit-slow/");
        met = time_slow_files(&files, 1000, &median_ms);
        met &= measure_limit("median", median_ms, "ms", 200);
    }
    measure_heading("fillit, the slowest inputs that fillit_climb has found");
    measure_require(glob("bench/fillit-slow/*.txt", 0, NULL, &files) == 0, "bench/fillit-slow/");
    return time_slow_files(&files, 2000, &median_ms) && met;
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

static bool time_random_inputs(uint32_t shape_count, double max_ms)
{
    measure_heading(phrase("fillit, %s of shape, %d seeds a size",
                           phrase_count(shape_count, "kind").text, SEEDS)
                        .text);
    Totals totals = {0};
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double median = median_at_size(sizes[i], shape_count, &totals);
        const Phrase what = phrase("%u pieces: median", sizes[i]);
        if (shape_count == FILLIT_SHAPES)
            met &= measure_limit(what.text, median, "ms", 20);
        else
            measure_figure(what.text, median, "ms");
    }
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
    measure_figure("speed", LONG_SEARCH_STEPS / time_seek(timeline, LONG_SEARCH_STEPS) / 1e3,
                   "million steps a second");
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
    bool met = measure_limit("slowest step back", back, "ms", 50);
    met &= measure_limit("slowest seek", anywhere, "ms", 50);
    met &= measure_limit("checkpoints", (double)timeline_memory(timeline) / (1 << 20), "MiB",
                         MAX_MEBIBYTES);
    timeline_destroy(timeline);
    return met;
}

int main(void)
{
    bool met = time_hard_files();
    met &= time_slow_inputs();
    met &= time_random_inputs(FILLIT_SHAPES, 500);
    for (uint32_t shape_count = 1; shape_count <= 3; shape_count++)
        met &= time_random_inputs(shape_count, 2000);
    met &= time_seeks();
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
