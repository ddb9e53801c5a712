/* lem-in beside cat, its three stages, how it scales, and its memory with many ants. */
#include "../tests/support/corridor_map.h"
#include "core/base/files/input.h"
#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"
#include "core/lemin/solve/search.h"
#include "support/measure.h"

#include <stdlib.h>

enum { ROUNDS = 21, LATTICE_ROUNDS = 5, GENERATED_MAPS = 9, MAX_MAPS = 64 };
enum { PARSE, SOLVE, PRINT, STAGES };

static Phrase generate_file(const char *name, CorridorRecipe recipe)
{
    Buffer map = corridor_map(recipe);
    const Phrase path = measure_scratch(name, buffer_text(&map));
    buffer_free(&map);
    return path;
}

static bool discard(void *context, Text bytes)
{
    (void)context;
    (void)bytes;
    return true;
}

static void time_stages_once(Text map, bool with_printing, double seconds[STAGES])
{
    Source source;
    Farm farm;
    LeminPlan plan;
    Buffer output = {.sink = discard};
    LeminParseState parsing = {.rules = &lemin_rules_default, .echo = &output};
    const double began = clock_seconds();
    measure_require(source_open(&source, map, NORMALISE_FILE, &parsing.error) &&
                        farm_parse(&farm, &source, &parsing),
                    "parsing a map");
    const double parsed = clock_seconds();
    measure_require(lemin_plan_solve(&plan, &farm, &lemin_optimal), "solving a map");
    const double solved = clock_seconds();
    if (with_printing)
        lemin_plan_print(&plan, 'L', &output);
    seconds[PARSE] = parsed - began;
    seconds[SOLVE] = solved - parsed;
    seconds[PRINT] = clock_seconds() - solved;
    lemin_plan_free(&plan);
    farm_free(&farm);
    source_close(&source);
    buffer_free(&output);
}

/* For up to ROUNDS rounds. */
static void time_stages(Text map, bool with_printing, size_t rounds, double medians[STAGES])
{
    double seconds[STAGES][ROUNDS];
    for (size_t round = 0; round < rounds; round++) {
        time_stages_once(map, with_printing, medians);
        for (size_t stage = 0; stage < STAGES; stage++)
            seconds[stage][round] = medians[stage];
    }
    for (size_t stage = 0; stage < STAGES; stage++)
        medians[stage] = measure_median(seconds[stage], rounds);
}

/* A column for each map. */
typedef struct Results {
    double stages[STAGES][MAX_MAPS];
    double ours[MAX_MAPS];
    double cat[MAX_MAPS];
    double ratios[MAX_MAPS];
    size_t count;
} Results;

/* The two programs take turns, so that a change in the machine's load falls on both. */
static void add_map(Results *results, const char *path)
{
    const Phrase program = measure_program("lem-in");
    const Phrase answer = measure_scratch("lem-in.out", TEXT(""));
    const char *const solver[] = {program.text, NULL};
    const char *const cat[] = {"/bin/cat", NULL};
    double ours[ROUNDS];
    double theirs[ROUNDS];
    measure_process(solver, path, answer.text);
    for (size_t round = 0; round < ROUNDS; round++) {
        ours[round] = measure_process(solver, path, "/dev/null").seconds;
        theirs[round] = measure_process(cat, answer.text, "/dev/null").seconds;
    }
    const size_t column = results->count++;
    results->ours[column] = measure_median(ours, ROUNDS);
    results->cat[column] = measure_median(theirs, ROUNDS);
    results->ratios[column] = results->ours[column] / results->cat[column];

    Buffer map = {0};
    Diagnostic error;
    double stages[STAGES];
    measure_require(input_read_path(path, &map, &error), path);
    time_stages(buffer_text(&map), true, ROUNDS, stages);
    for (size_t stage = 0; stage < STAGES; stage++)
        results->stages[stage][column] = stages[stage];
    buffer_free(&map);
}

static bool bench_beside_cat(void)
{
    static const char *const names[STAGES] = {"parse", "solve", "print"};
    Results results = {0};
    glob_t files;
    const bool real = measure_data("lem-in/gen-big-superposition/*.map", &files);
    for (size_t i = 0; real && i < MIN(files.gl_pathc, MAX_MAPS); i++)
        add_map(&results, files.gl_pathv[i]);
    for (uint64_t seed = 0; !real && seed < GENERATED_MAPS; seed++)
        add_map(&results, generate_file("lem-in.map", (CorridorRecipe){400, 4000, 14, seed}).text);
    if (real)
        globfree(&files);
    measure_heading(phrase("lem-in: the median of %zu %s maps", results.count,
                           real ? "big-superposition" : "generated 4,000-room")
                        .text);
    for (size_t stage = 0; stage < STAGES; stage++)
        measure_figure(names[stage], measure_median(results.stages[stage], results.count) * 1e3,
                       "ms");
    measure_figure("the whole process", measure_median(results.ours, results.count) * 1e3, "ms");
    measure_figure("cat on its output", measure_median(results.cat, results.count) * 1e3, "ms");
    return measure_limit("ratio", measure_median(results.ratios, results.count), "x", 3);
}

static bool bench_scaling(void)
{
    bool met = true;
    double last = 0;
    measure_heading("lem-in: parsing and solving generated maps of 14 paths");
    for (uint32_t rooms = 4000; rooms <= 400000; rooms *= 10) {
        Buffer map = corridor_map((CorridorRecipe){rooms / 10, rooms, 14, 1});
        double stages[STAGES];
        time_stages(buffer_text(&map), false, ROUNDS, stages);
        const double seconds = stages[PARSE] + stages[SOLVE];
        measure_figure(phrase_count(rooms, "room").text, seconds * 1e3, "ms");
        if (last > 0)
            met &= measure_limit("  for ten times the rooms", seconds / last, "x", 15);
        last = seconds;
        buffer_free(&map);
    }
    return met;
}

static void compare_with_old(Text map)
{
    const Phrase path = measure_scratch("lem-in.map", map);
    const Phrase program = measure_program("lem-in");
    const char *const solver[] = {program.text, NULL};
    Usage old;
    if (!measure_old_process(solver, path.text, "/dev/null", &old))
        return;
    const double ours = measure_process(solver, path.text, "/dev/null").seconds;
    measure_figure("  the whole process, with parsing and printing", ours * 1e3, "ms");
    measure_old_figure(old.seconds, ours);
}

/* The time to solve the map of `generate lem-in --rooms ROOMS --ants ROOMS/10 --seed 1`. */
static double time_lattice(uint32_t rooms)
{
    Buffer map = {0};
    Diagnostic error;
    const Recipe recipe = {.sizes = {rooms, rooms / 10}, .seed = 1};
    measure_require(generator_run(&lemin_generator, recipe, &map, &error), "generating a map");
    double stages[STAGES];
    time_stages(buffer_text(&map), false, LATTICE_ROUNDS, stages);
    measure_figure(phrase_count(rooms, "room").text, stages[SOLVE] * 1e3, "ms");
    compare_with_old(buffer_text(&map));
    buffer_free(&map);
    return stages[SOLVE];
}

static bool bench_lattice(void)
{
    measure_heading("lem-in: solving generated maps of hundreds of paths");
    const double small = time_lattice(40000);
    const double large = time_lattice(400000);
    const bool quick = measure_limit("solving the larger", large, "s", 1.5);
    return measure_limit("  for ten times the rooms", large / small, "x", 25) && quick;
}

static bool bench_memory(void)
{
    const Phrase map = generate_file("lem-in.map", (CorridorRecipe){100000, 4000, 14, 1});
    const Phrase program = measure_program("lem-in");
    const Usage usage =
        measure_process((const char *[]){program.text, NULL}, map.text, "/dev/null");
    measure_heading("lem-in: 100,000 ants on 4,000 rooms");
    return measure_limit("peak memory", usage.mebibytes, "MiB", 20);
}

int main(void)
{
    /* First, since a child's peak memory counts that of this process when it was started. */
    bool met = bench_memory();
    met &= bench_beside_cat();
    met &= bench_scaling();
    met &= bench_lattice();
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
