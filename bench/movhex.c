/*
 * Times ./movhex against a baseline: the program named by MOVHEX_BASELINE, which reads stdin, or
 * else our own dijkstra. Their answers must be the same.
 */
#include "../tests/core/movhex/trip_recipe.h"
#include "core/base/files/input.h"
#include "core/base/random.h"
#include "core/engine/timeline.h"
#include "core/movhex/judge/judge.h"
#include "core/movhex/solve/replay.h"
#include "support/measure.h"

enum { REPEATS = 5, MAX_MEBIBYTES = 26, CHECKPOINT_BYTES = 48 << 20, MAX_SEEK_MS = 200 };

typedef struct Timing {
    double ours; /* seconds */
    double theirs;
    double mebibytes;
} Timing;

static const char *const heavy_tests[] = {
    "empty.txt", "large.txt", "long.txt", "stress_cache.txt", "stress_cache2.txt",
};

static const char *baseline(void)
{
    const char *path = getenv("MOVHEX_BASELINE");
    return path && *path ? path : NULL;
}

static Buffer read_all(const char *path)
{
    Buffer content = {0};
    Diagnostic error;
    measure_require(input_read_path(path, &content, &error), path);
    return content;
}

static Phrase save(const char *name, Buffer text)
{
    measure_require(!text.failed, name);
    const Phrase path = measure_scratch(name, buffer_text(&text));
    buffer_free(&text);
    return path;
}

static Phrase generate(const char *name, MovhexRecipe recipe)
{
    Buffer text = {0};
    movhex_generate(&recipe, &text);
    return save(name, text);
}

static void require_same(const char *first_path, const char *second_path)
{
    Buffer first = read_all(first_path);
    Buffer second = read_all(second_path);
    measure_require(text_equal(buffer_text(&first), buffer_text(&second)), "the answers agree");
    buffer_free(&first);
    buffer_free(&second);
}

/* The rival is a program's path, or NULL for our own dijkstra. */
static Timing time_against(const char *rival, const char *name, const char *input)
{
    const Phrase program = measure_program("movhex");
    const Phrase ours = measure_scratch("movhex.ours", TEXT(""));
    const Phrase theirs = measure_scratch("movhex.theirs", TEXT(""));
    const char *const fast[] = {program.text, NULL};
    const char *const dijkstra[] = {program.text, "--strategy", "dijkstra", NULL};
    const char *const other[] = {rival, NULL};
    Timing result = {.theirs =
                         measure_process(other[0] ? other : dijkstra, input, theirs.text).seconds};
    double seconds[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        const Usage usage = measure_process(fast, input, ours.text);
        seconds[i] = usage.seconds;
        result.mebibytes = MAX(result.mebibytes, usage.mebibytes);
    }
    result.ours = measure_median(seconds, REPEATS);
    require_same(ours.text, theirs.text);
    measure_figure(
        phrase("%s: %.0f ms against %.2f s", name, result.ours * 1e3, result.theirs).text,
        result.theirs / result.ours, "times");
    Usage old;
    if (measure_old_process(fast, input, theirs.text, &old)) {
        require_same(ours.text, theirs.text);
        measure_old_figure(old.seconds, result.ours);
    }
    return result;
}

static Timing time_both(const char *name, const char *input)
{
    return time_against(baseline(), name, input);
}

static bool is_faster(Timing result, double times)
{
    return measure_limit("  share of the rival's time", 100 * result.ours / result.theirs, "%",
                         100 / times);
}

/* The path of a file under DATA; empty if there is none. */
static Phrase official(const char *name)
{
    glob_t files;
    if (!measure_data(phrase("movhex/%s", name).text, &files))
        return (Phrase){""};
    const Phrase path = phrase("%s", files.gl_pathv[0]);
    globfree(&files);
    return path;
}

static bool time_official_tests(void)
{
    Timing all = {0};
    for (size_t i = 0; i < COUNT_OF(heavy_tests); i++) {
        const Timing one = time_both(heavy_tests[i], official(heavy_tests[i]).text);
        all = (Timing){all.ours + one.ours, all.theirs + one.theirs,
                       MAX(all.mebibytes, one.mebibytes)};
    }
    measure_figure("all five", all.theirs / all.ours, "times");
    const bool quick = is_faster(all, 100);
    return measure_limit("  highest peak memory", all.mebibytes, "MiB", MAX_MEBIBYTES) && quick;
}

static MovhexCommandList load(const char *path)
{
    Buffer text = read_all(path);
    MovhexCommandList list;
    Diagnostic error;
    measure_require(movhex_list_parse(&list, buffer_text(&text), &error) &&
                        movhex_list_answer(&list, &error),
                    path);
    buffer_free(&text);
    return list;
}

static double time_solver(MovhexCommandList *list, MovhexVector vector, uint32_t threads)
{
    const double start = clock_seconds();
    MovhexSolver *solver = movhex_solver_create((MovhexOptions){&movhex_fast, vector, threads});
    measure_require(solver && movhex_solver_run(solver, list->commands, list->answers,
                                                list->count) == list->count,
                    "enough memory");
    movhex_solver_destroy(solver);
    return clock_seconds() - start;
}

static void compare_options(const char *path)
{
    MovhexCommandList list = load(path);
    const MovhexOptions best = movhex_options(&movhex_fast);
    const double alone = time_solver(&list, best.vector, 1);
    measure_figure("hills: gain from vector code", time_solver(&list, MOVHEX_PORTABLE, 1) / alone,
                   "times");
    measure_figure(phrase("hills: gain from %s", phrase_count(best.threads, "thread").text).text,
                   alone / time_solver(&list, best.vector, best.threads), "times");
    movhex_list_free(&list);
}

/* The first seek goes to the end with no checkpoint to help it, as after a typed command. */
static bool time_seeks(const char *name, const char *path)
{
    MovhexCommandList list = load(path);
    Timeline *timeline = timeline_create(movhex_replay.start(&list), CHECKPOINT_BYTES);
    measure_require(timeline != NULL, "enough memory");
    Random random = {1};
    double slowest = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const uint32_t row = i == 0 ? list.count : random_below(&random, list.count);
        const double start = clock_seconds();
        measure_require(timeline_seek(timeline, AT_ROW(row), ENDLESS) == SEEK_ARRIVED, "a seek");
        const double seconds = clock_seconds() - start;
        slowest = MAX(slowest, seconds);
    }
    timeline_destroy(timeline);
    movhex_list_free(&list);
    return measure_limit(phrase("%s: slowest seek to a command", name).text, slowest * 1e3, "ms",
                         MAX_SEEK_MS);
}

/* Inputs on which one of the methods would be a bad choice. */
static bool time_awkward_inputs(void)
{
    const TripRecipe hops = {.columns = 300,
                             .rows = 300,
                             .first_changes = 1,
                             .routes = 127,
                             .trips = 100000,
                             .trip_reach = 2,
                             .min_change = 5,
                             .max_change = 5,
                             .max_radius = 40,
                             .seed = 1};
    Phrase input = save("movhex-hops.txt", trip_recipe_commands(hops));
    bool met = is_faster(time_against(NULL, "short trips, beside dijkstra", input.text), 1);

    TripRecipe strip = hops;
    strip.columns = 200000;
    strip.rows = 2;
    strip.routes = 400;
    strip.route_reach = 900;
    strip.trips = 500;
    strip.trip_reach = 0;
    input = save("movhex-strip.txt", trip_recipe_commands(strip));
    met &= is_faster(time_both("a strip with 400 routes", input.text), 20);

    const TripRecipe restless = {.columns = 700,
                                 .rows = 600,
                                 .first_changes = 400,
                                 .trips = 200,
                                 .trips_per_change = 1,
                                 .min_change = -3,
                                 .max_change = MOVHEX_MAX_CHANGE,
                                 .max_radius = 101,
                                 .seed = 1};
    input = save("movhex-restless.txt", trip_recipe_commands(restless));
    return is_faster(time_both("hills, a change per trip", input.text), 8) && met;
}

int main(void)
{
    measure_heading(phrase("Movhex, against %s", baseline() ? baseline() : "dijkstra").text);
    const Phrase stress = official("stress_cache.txt");
    const bool has_data = stress.text[0] != '\0';
    bool met = !has_data || time_official_tests();

    /* Hills, valleys and a few walls, with 400 trips in four rounds. */
    MovhexRecipe recipe = {.columns = 700,
                           .rows = 600,
                           .first_changes = 380,
                           .rounds = 4,
                           .changes = 20,
                           .routes = 8,
                           .trips = 100,
                           .min_change = -3,
                           .max_change = MOVHEX_MAX_CHANGE,
                           .max_radius = 101,
                           .seed = 1};
    const Phrase hills = generate("movhex-hills.txt", recipe);
    met &= is_faster(time_both("hills", hills.text), 6);

    met &= time_awkward_inputs();

    recipe.rounds = 50;
    recipe.changes = 1;
    recipe.routes = 1000;
    recipe.trips = 2;
    met &= is_faster(time_both("50,000 air routes", generate("movhex-routes.txt", recipe).text), 1);

    compare_options(hills.text);
    met &= has_data ? time_seeks("stress_cache.txt", stress.text) : time_seeks("hills", hills.text);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
