/*
 * Times ./movhex against a rival: the program named by MOVHEX_BASELINE, which reads stdin, or else
 * our own dijkstra. Their answers must be the same. Inputs that would take the rival minutes are
 * timed by the clock alone.
 */
#include "../tests/core/movhex/trip_recipe.h"
#include "core/base/files/input.h"
#include "core/base/random.h"
#include "core/engine/timeline.h"
#include "core/movhex/judge/judge.h"
#include "core/movhex/solve/replay.h"
#include "support/measure.h"

enum { REPEATS = 3, MAX_MEBIBYTES = 26, CHECKPOINT_BYTES = 48 << 20, MAX_SEEK_MS = 50 };

static const char *const heavy_tests[] = {
    "empty", "large", "long", "stress_cache", "stress_cache2",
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

/* The median time and the highest memory. The answers are left in the scratch file `answers`. */
static Usage time_ours(const char *input, Phrase *answers)
{
    const Phrase program = measure_program("movhex");
    const char *const fast[] = {program.text, NULL};
    *answers = measure_scratch("movhex.ours", TEXT(""));
    Usage result = {0};
    double seconds[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        const Usage usage = measure_process(fast, input, answers->text);
        seconds[i] = usage.seconds;
        result.mebibytes = MAX(result.mebibytes, usage.mebibytes);
    }
    result.seconds = measure_median(seconds, REPEATS);
    return result;
}

/* The rival must give these answers. */
static double time_rival(const char *input, const char *answers)
{
    const Phrase program = measure_program("movhex");
    const Phrase theirs = measure_scratch("movhex.theirs", TEXT(""));
    const char *const dijkstra[] = {program.text, "--strategy", "dijkstra", NULL};
    const char *const other[] = {baseline(), NULL};
    const double seconds =
        measure_process(baseline() ? other : dijkstra, input, theirs.text).seconds;
    require_same(answers, theirs.text);
    return seconds;
}

static bool is_within_share(const char *name, double ours, double theirs, double max_percent)
{
    return measure_limit(phrase("%s: %.0f ms of %.2f s", name, ours * 1e3, theirs).text,
                         100 * ours / theirs, "%", max_percent);
}

static bool race(const char *name, const char *input, double max_percent)
{
    Phrase answers;
    const double ours = time_ours(input, &answers).seconds;
    const bool met = is_within_share(name, ours, time_rival(input, answers.text), max_percent);
    const Phrase program = measure_program("movhex");
    const char *const fast[] = {program.text, NULL};
    Usage old;
    if (measure_old_process(fast, input, answers.text, &old))
        measure_old_figure(old.seconds, ours);
    return met;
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

/* They take a rival most of a minute, so only one that is named runs them. */
static bool time_official_tests(void)
{
    Usage all = {0};
    double theirs = 0;
    for (size_t i = 0; i < COUNT_OF(heavy_tests); i++) {
        const Phrase input = official(phrase("%s.txt", heavy_tests[i]).text);
        Phrase answers;
        const Usage one = time_ours(input.text, &answers);
        require_same(answers.text, official(phrase("%s.expected", heavy_tests[i]).text).text);
        all = (Usage){all.seconds + one.seconds, MAX(all.mebibytes, one.mebibytes)};
        if (baseline())
            theirs += time_rival(input.text, answers.text);
    }
    bool met = measure_limit("the course's five heavy tests", all.seconds, "s", 0.8);
    met &= measure_limit("  highest peak memory", all.mebibytes, "MiB", MAX_MEBIBYTES);
    return (!baseline() || is_within_share("  all five", all.seconds, theirs, 1.2)) && met;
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

static double time_solver(MovhexCommandList *list, MovhexVector vector)
{
    const double start = clock_seconds();
    MovhexSolver *solver = movhex_solver_create((MovhexOptions){&movhex_fast, vector, 1});
    measure_require(solver && movhex_solver_run(solver, list->commands, list->answers,
                                                list->count) == list->count,
                    "enough memory");
    movhex_solver_destroy(solver);
    return clock_seconds() - start;
}

/* The gain from threads has no row, since it depends on what else the machine is doing. */
static bool time_vector_code(const char *path)
{
    if (movhex_vector_best() == MOVHEX_PORTABLE)
        return true;
    MovhexCommandList list = load(path);
    const double best = time_solver(&list, movhex_vector_best());
    const double portable = time_solver(&list, MOVHEX_PORTABLE);
    movhex_list_free(&list);
    return is_within_share("hills, AVX2 against portable code", best, portable, 40);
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

#define HILLS .min_change = -3, .max_change = MOVHEX_MAX_CHANGE, .max_radius = 101, .seed = 1
#define ONE_HILL .first_changes = 1, .min_change = 5, .max_change = 5, .max_radius = 40, .seed = 1

/* Inputs on which one of the methods would be a bad choice. */
static const struct {
    const char *name;
    TripRecipe recipe;
    double max_percent; /* of the rival's time; 0 to go by the clock */
    double max_seconds;
} awkward_inputs[] = {
    {"hills, a change per trip",
     {700, 600, .first_changes = 400, .trips = 200, .trips_per_change = 1, HILLS},
     .max_percent = 12},
    {"hills, 50,000 routes",
     {700, 600, .first_changes = 400, .routes = 50000, .trips = 100, .trips_per_change = 2, HILLS},
     .max_percent = 5},
    {"short trips, 127 routes",
     {300, 300, .routes = 127, .trips = 500000, .trip_reach = 2, ONE_HILL},
     .max_percent = 140},
    {"a corridor three thick",
     {20000, 3, .first_changes = 300, .trips = 500, .min_change = 1, .max_change = 10,
      .max_radius = 400},
     .max_percent = 200},
    {"a strip, 400 short routes",
     {200000, 2, .routes = 400, .route_reach = 900, .trips = 500, ONE_HILL},
     .max_percent = 4},
    {"a strip, a route per trip",
     {40000, 2, .trips = 2000, .trips_per_route = 1, ONE_HILL},
     .max_percent = 12},
    {"  five times as large",
     {200000, 2, .trips = 10000, .trips_per_route = 1, ONE_HILL},
     .max_seconds = 6},
    {"level land, 2,000 routes", {700, 700, .routes = 2000, .trips = 150}, .max_percent = 6},
    {"  1,581 square, 3,000 routes",
     {1581, 1581, .routes = 3000, .trips = 1000},
     .max_seconds = 2.5},
};

static bool time_awkward_inputs(void)
{
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(awkward_inputs); i++) {
        const char *name = awkward_inputs[i].name;
        const Phrase input = save("movhex.txt", trip_recipe_commands(awkward_inputs[i].recipe));
        if (awkward_inputs[i].max_percent > 0)
            met &= race(name, input.text, awkward_inputs[i].max_percent);
        else
            met &= measure_limit(name, time_ours(input.text, &(Phrase){""}).seconds, "s",
                                 awkward_inputs[i].max_seconds);
    }
    return met;
}

static double time_changes(uint32_t columns, uint32_t rows)
{
    Buffer text = {0};
    buffer_add_format(&text, "init %u %u\n", columns, rows);
    for (int i = 0; i < 12; i++)
        buffer_add_format(&text, "change_cost %u %u %d %d\n", columns / 2, rows / 2,
                          i % 2 == 0 ? 7 : -3, MOVHEX_MAX_HEXAGONS);
    return time_ours(save("movhex.txt", text).text, &(Phrase){""}).seconds;
}

/* Twelve changes that cover the largest map, against the same map lying on its side. */
static bool time_tall_map(uint32_t thickness, double max_percent)
{
    const uint32_t length = MOVHEX_MAX_HEXAGONS / thickness;
    const double tall = time_changes(thickness, length);
    return is_within_share(phrase("changes, %u thick, tall against wide", thickness).text, tall,
                           time_changes(length, thickness), max_percent);
}

int main(void)
{
    measure_heading(phrase("Movhex, against %s", baseline() ? baseline() : "dijkstra").text);
    const Phrase stress = official("stress_cache.txt");
    const bool has_data = stress.text[0] != '\0';
    bool met = !has_data || time_official_tests();

    /* Hills, valleys and a few walls, with 400 trips in four rounds. */
    const MovhexRecipe recipe = {.columns = 700,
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
    met &= race("hills", hills.text, 12);
    met &= time_vector_code(hills.text);
    met &= time_awkward_inputs();
    met &= time_tall_map(1, 50);
    met &= time_tall_map(2, 50);
    met &= time_tall_map(3, 60);
    met &= time_tall_map(8, 150);
    met &= has_data ? time_seeks("stress_cache.txt", stress.text) : time_seeks("hills", hills.text);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
