/*
 * Frame times, from `visualizer --bench`. The limits are for no display. With SDL_VIDEODRIVER=x11
 * and a display of at least 3840×2160, the times include sending the picture to it.
 */
#include "../tests/support/corridor_map.h"
#include "../tests/support/lanes_map.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "support/measure.h"

#include <stdlib.h>

enum { FIRST, MEDIAN, WORST, FIGURES };

/* The largest value of a figure among several inputs, in milliseconds. */
typedef struct Slowest {
    double ours;
    double older; /* 0 if VIVARIUM_OLD names no older checkout */
    Phrase input;
} Slowest;

typedef struct Results {
    const char *size;
    Slowest figures[FIGURES];
} Results;

/* The report has a line for each layout. The slowest counts. */
static double largest_after(const char *report, const char *word)
{
    double largest = 0;
    for (const char *at = strstr(report, word); at; at = strstr(at + 1, word)) {
        const double value = strtod(at + strlen(word), NULL);
        largest = MAX(largest, value);
    }
    measure_require(largest > 0, phrase("reading \"%s\" from --bench", word).text);
    return largest;
}

static void run_visualizer(const char *program, const char *size, const char *path,
                           const char *layout, double figures[FIGURES])
{
    static const char *const words[FIGURES] = {"first frame: ", "median ", "worst "};
    const Phrase output = measure_scratch("frames.out", TEXT(""));
    const char *const arguments[] = {
        program, path, "--bench", "--size", size, layout ? "--layout" : NULL, layout, NULL};
    measure_process(arguments, "/dev/null", output.text);
    Buffer report = {0};
    Diagnostic error;
    measure_require(input_read_path(output.text, &report, &error), output.text);
    buffer_add_char(&report, '\0');
    measure_require(!report.failed && strncmp(report.data, size, strlen(size)) == 0,
                    phrase("opening a window of %s", size).text);
    for (size_t i = 0; i < FIGURES; i++)
        figures[i] = largest_after(report.data, words[i]);
    buffer_free(&report);
}

/* With no layout named, it tries them all. */
static void add_input(Results *results, const char *path, const char *layout)
{
    const char *folder = getenv("VIVARIUM_OLD");
    double ours[FIGURES];
    double older[FIGURES] = {0};
    run_visualizer(measure_program("visualizer").text, results->size, path, layout, ours);
    if (folder && *folder)
        run_visualizer(phrase("%s/visualizer", folder).text, results->size, path, layout, older);
    for (size_t i = 0; i < FIGURES; i++) {
        Slowest *slowest = &results->figures[i];
        if (ours[i] > slowest->ours)
            slowest->input = phrase("%s", path_name(path));
        slowest->ours = MAX(slowest->ours, ours[i]);
        slowest->older = MAX(slowest->older, older[i]);
    }
}

static bool report_figure(const Results *results, size_t figure, double most)
{
    static const char *const names[FIGURES] = {"first frame", "median frame", "worst frame"};
    const Slowest *slowest = &results->figures[figure];
    const bool met = measure_limit(phrase("%s (%s)", names[figure], slowest->input.text).text,
                                   slowest->ours, "ms", most);
    if (slowest->older > 0)
        measure_figure(phrase("  the older checkout: %.1f ms", slowest->older).text,
                       slowest->older / slowest->ours, "times as long");
    return met;
}

static Phrase write_map(const char *name, Buffer map)
{
    const Phrase path = measure_scratch(name, buffer_text(&map));
    buffer_free(&map);
    return path;
}

static bool bench_lanes(void)
{
    Results results = {.size = "1920x1080"};
    measure_heading("window: 10,000 one-room paths in lanes, at 1920x1080");
    add_input(&results, write_map("lanes.map", lanes_map(10000, 1)).text, "lanes");
    const bool met = report_figure(&results, FIRST, 400);
    return report_figure(&results, WORST, 50) && met;
}

static Results time_samples(const char *size)
{
    Results results = {.size = size};
    glob_t files;
    const bool real = measure_data("lem-in/gen-big-superposition/*.map", &files);
    measure_heading(phrase("window: the samples and a %s map, at %s",
                           real ? "big-superposition" : "generated 4,000-room", size)
                        .text);
    if (real) {
        add_input(&results, files.gl_pathv[0], NULL);
        globfree(&files);
    } else {
        add_input(&results,
                  write_map("big.map", corridor_map((CorridorRecipe){400, 4000, 14, 1})).text,
                  NULL);
    }
    add_input(&results, "maps/diamond", NULL);
    measure_require(glob("maps/*/*", 0, NULL, &files) == 0, "finding the samples");
    for (size_t i = 0; i < files.gl_pathc; i++)
        add_input(&results, files.gl_pathv[i], NULL);
    globfree(&files);
    return results;
}

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", 0);
    bool met = bench_lanes();
    const Results usual = time_samples("1920x1080");
    met &= report_figure(&usual, MEDIAN, 5);
    met &= report_figure(&usual, WORST, 100);
    const Results large = time_samples("3840x2160");
    met &= report_figure(&large, MEDIAN, 15);
    met &= report_figure(&large, WORST, 100);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
