/* lem-in beside cat, its three stages, how it scales, its memory, and its slowest inputs. */
#include "../tests/core/lemin/slow_maps.h"
#include "../tests/support/corridor_map.h"
#include "core/base/files/input.h"
#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"
#include "core/lemin/solve/search.h"
#include "support/measure.h"

#include <stdlib.h>

enum { ROUNDS = 21, SLOW_ROUNDS = 5, GENERATED_MAPS = 9, MAX_MAPS = 64 };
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
    return measure_limit("ratio", measure_median(results.ratios, results.count), "x", 5);
}

static bool bench_scaling(void)
{
    double seconds[2] = {0};
    measure_heading("lem-in: parsing and solving generated maps of 14 paths");
    for (uint32_t i = 0, rooms = 40000; i < COUNT_OF(seconds); i++, rooms *= 10) {
        Buffer map = corridor_map((CorridorRecipe){rooms / 10, rooms, 14, 1});
        double stages[STAGES];
        time_stages(buffer_text(&map), false, ROUNDS, stages);
        seconds[i] = stages[PARSE] + stages[SOLVE];
        measure_figure(phrase_count(rooms, "room").text, seconds[i] * 1e3, "ms");
        buffer_free(&map);
    }
    return measure_limit("  for ten times the rooms", seconds[1] / seconds[0], "x", 40);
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
    measure_figure("the whole process, with parsing and printing", ours * 1e3, "ms");
    measure_old_figure(old.seconds, ours);
}

/* Frees the map. */
static bool limit_solving(const char *what, Buffer *map, size_t rounds, double most)
{
    double stages[STAGES];
    time_stages(buffer_text(map), false, rounds, stages);
    buffer_free(map);
    return measure_limit(what, stages[SOLVE], "s", most);
}

/* The map of `generate lem-in --rooms 400000 --ants 40000 --seed 1`. */
static bool bench_lattice(void)
{
    Buffer map = {0};
    Diagnostic error;
    const Recipe recipe = {.sizes = {400000, 40000}, .seed = 1};
    measure_require(generator_run(&lemin_generator, recipe, &map, &error), "generating a map");
    measure_heading("lem-in: a generated map of 400,000 rooms and hundreds of paths");
    compare_with_old(buffer_text(&map));
    return limit_solving("solving", &map, SLOW_ROUNDS, 3);
}

static bool bench_stairs(void)
{
    static const struct {
        const char *what;
        size_t rounds;
        double most;
    } rows[] = {
        [STAIRS_DEAD_END] = {"that are a dead end", SLOW_ROUNDS, 0.5},
        [STAIRS_ONE_ROOM] = {"that lead to one room", SLOW_ROUNDS, 0.5},
        [STAIRS_LONG_WAY] = {"that lead to the end by a long way", SLOW_ROUNDS, 0.75},
        [STAIRS_THROUGH] = {"that every path crosses", 1, 10},
    };
    bool met = true;
    measure_heading("lem-in: solving 631 paths of different lengths, and 200,000 dense rooms");
    for (StairsExit exit = 0; exit < COUNT_OF(rows); exit++) {
        Buffer map = stairs_map(631, 200000, exit);
        met &= limit_solving(rows[exit].what, &map, rows[exit].rounds, rows[exit].most);
    }
    return met;
}

/* A program's time on an awkward input over its time on a plain one. The two take turns. */
static bool limit_ratio(const char *const *command, const char *awkward, const char *plain)
{
    double seconds[2][SLOW_ROUNDS];
    for (size_t round = 0; round < SLOW_ROUNDS; round++) {
        seconds[0][round] = measure_process(command, awkward, "/dev/null").seconds;
        seconds[1][round] = measure_process(command, plain, "/dev/null").seconds;
    }
    const double median = measure_median(seconds[0], SLOW_ROUNDS);
    measure_figure("the whole process", median * 1e3, "ms");
    return measure_limit("ratio", median / measure_median(seconds[1], SLOW_ROUNDS), "x", 2);
}

static Phrase answer_file(const char *map, const char *strategy)
{
    const Phrase program = measure_program("lem-in");
    const Phrase answer = measure_scratch(phrase("lem-in.%s", strategy).text, TEXT(""));
    measure_process((const char *[]){program.text, "--strategy", strategy, NULL}, map, answer.text);
    return answer;
}

static bool bench_advice(void)
{
    Buffer text = matching_map(20000, 1);
    const Phrase map = measure_scratch("lem-in.map", buffer_text(&text));
    const Phrase judge = measure_program("judge");
    buffer_free(&text);
    measure_heading("lem-in: judging greedy's answer on 40,000 rooms, beside the optimal one");
    return limit_ratio((const char *[]){judge.text, "lem-in", NULL},
                       answer_file(map.text, "greedy").text, answer_file(map.text, "optimal").text);
}

/* A chain whose names and coordinates have unseeded hashes with no bit of `mask` set. */
static Phrase chain_file(const char *name, uint64_t mask)
{
    enum { ROOMS = 40000 };
    Buffer map = {0};
    Buffer links = {0};
    Phrase last = {""};
    buffer_add(&map, TEXT("1\n##start\n"));
    for (uint32_t room = 0, number = 0, y = 0; room < ROOMS; room++, y++) {
        Phrase next = phrase("r%08u", number++);
        while (text_hash(text_of(next.text)) & mask)
            next = phrase("r%08u", number++);
        while (random_mix(y) & mask)
            y++;
        buffer_add_format(&map, "%s%s 0 %u\n", room == ROOMS - 1 ? "##end\n" : "", next.text, y);
        if (room > 0)
            buffer_add_format(&links, "%s-%s\n", last.text, next.text);
        last = next;
    }
    buffer_add(&map, buffer_text(&links));
    const Phrase path = measure_scratch(name, buffer_text(&map));
    buffer_free(&map);
    buffer_free(&links);
    return path;
}

static bool bench_collisions(void)
{
    const Phrase program = measure_program("lem-in");
    measure_heading("lem-in: 40,000 names and coordinates chosen to collide, beside plain ones");
    return limit_ratio((const char *[]){program.text, NULL}, chain_file("lem-in.map", 0x1FC00).text,
                       chain_file("lem-in.plain", 0).text);
}

static bool bench_memory(void)
{
    const Phrase map = generate_file("lem-in.map", (CorridorRecipe){100000, 4000, 14, 1});
    const Phrase program = measure_program("lem-in");
    const Usage usage =
        measure_process((const char *[]){program.text, NULL}, map.text, "/dev/null");
    measure_heading("lem-in: 100,000 ants on 4,000 rooms");
    return measure_limit("peak memory", usage.mebibytes, "MiB", 6);
}

int main(void)
{
    /* First, since a child's peak memory counts that of this process when it was started. */
    bool met = bench_memory();
    met &= bench_beside_cat();
    met &= bench_scaling();
    met &= bench_lattice();
    met &= bench_stairs();
    met &= bench_advice();
    met &= bench_collisions();
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
