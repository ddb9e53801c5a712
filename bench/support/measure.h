/* What the benchmarks share: timing whole processes, scratch files, and the table of results. */
#ifndef VIVARIUM_BENCH_MEASURE_H
#define VIVARIUM_BENCH_MEASURE_H

#include "core/base/buffer.h"
#include "core/base/clock.h"
#include "core/base/phrase.h"

#include <glob.h>

typedef struct Usage {
    double seconds;
    double mebibytes; /* peak resident memory */
} Usage;

/* Runs a program, its arguments ending with NULL, between two files. Exits if it fails. */
Usage measure_process(const char *const *arguments, const char *input, const char *output);

/*
 * Like measure_process, but runs the program of that name in the built checkout that VIVARIUM_OLD
 * names. False, with nothing run, if it names none.
 */
bool measure_old_process(const char *const *arguments, const char *input, const char *output,
                         Usage *usage);

/* Sorts the values. */
double measure_median(double *values, size_t count);

/* The path of one of our programs. */
Phrase measure_program(const char *name);

/* The path of a scratch file, which is first filled with `content`. */
Phrase measure_scratch(const char *name, Text content);

/* The files under DATA that match a pattern. False if there are none; else globfree them. */
bool measure_data(const char *pattern, glob_t *files);

void measure_heading(const char *title);
void measure_figure(const char *what, double value, const char *unit);

/* Prints the older checkout's time for the row above, and how many times ours that is. */
void measure_old_figure(double old_seconds, double our_seconds);

/*
 * Prints a figure beside its limit, and says whether it is within it. A limit stands clearly above
 * the figure in docs/performance.md: about twice a ratio, and three times a time by the clock.
 */
bool measure_limit(const char *what, double value, const char *unit, double most);

/* Exits with a message unless the condition holds. */
void measure_require(bool condition, const char *what);

#endif
