/* For wait4, the only call that gives one child's peak memory. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "measure.h"

#include "core/base/files/path.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#ifdef __APPLE__
#define RSS_UNITS_PER_MEBIBYTE (1024.0 * 1024.0)
#else
#define RSS_UNITS_PER_MEBIBYTE 1024.0
#endif

enum { MAX_ARGUMENTS = 16 };

extern char **environ;

void measure_require(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "bench: failed: %s\n", what);
    exit(EXIT_FAILURE);
}

Usage measure_process(const char *const *arguments, const char *input, const char *output)
{
    Phrase copies[MAX_ARGUMENTS] = {{""}}; /* posix_spawn wants them writable */
    char *argv[MAX_ARGUMENTS + 1] = {NULL};
    for (size_t i = 0; i < MAX_ARGUMENTS && arguments[i]; i++) {
        copies[i] = phrase("%s", arguments[i]);
        argv[i] = copies[i].text;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0666);

    pid_t child = 0;
    int status = -1;
    struct rusage usage = {0};
    const double start = clock_seconds();
    if (posix_spawnp(&child, copies[0].text, &actions, NULL, argv, environ) == 0)
        wait4(child, &status, 0, &usage);
    const double seconds = clock_seconds() - start;
    posix_spawn_file_actions_destroy(&actions);
    measure_require(status == 0, arguments[0]);
    return (Usage){seconds, (double)usage.ru_maxrss / RSS_UNITS_PER_MEBIBYTE};
}

bool measure_old_process(const char *const *arguments, const char *input, const char *output,
                         Usage *usage)
{
    const char *folder = getenv("VIVARIUM_OLD");
    if (!folder || !*folder)
        return false;
    const Phrase program = phrase("%s/%s", folder, path_name(arguments[0]));
    const char *same[MAX_ARGUMENTS + 1] = {program.text};
    for (size_t i = 1; i < MAX_ARGUMENTS && arguments[i]; i++)
        same[i] = arguments[i];
    *usage = measure_process(same, input, output);
    return true;
}

static int compare_doubles(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

double measure_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

Phrase measure_program(const char *name)
{
    const char *folder = getenv("VIVARIUM_BIN");
    return phrase("%s/%s", folder ? folder : ".", name);
}

Phrase measure_scratch(const char *name, Text content)
{
    mkdir("build/scratch", 0777);
    const Phrase path = phrase("build/scratch/%s", name);
    FILE *file = fopen(path.text, "wb");
    const bool written = file && fwrite(content.data, 1, content.length, file) == content.length;
    measure_require(file && fclose(file) == 0 && written, path.text);
    return path;
}

bool measure_data(const char *pattern, glob_t *files)
{
    const char *data = getenv("VIVARIUM_DATA");
    return data && *data && glob(phrase("%s/%s", data, pattern).text, 0, NULL, files) == 0;
}

void measure_heading(const char *title)
{
    printf("\n%s\n", title);
    fflush(stdout);
}

void measure_figure(const char *what, double value, const char *unit)
{
    printf("  %-52s %10.2f %s\n", what, value, unit);
    fflush(stdout);
}

void measure_old_figure(double old_seconds, double our_seconds)
{
    measure_figure(phrase("  the older checkout: %.1f ms", old_seconds * 1e3).text,
                   old_seconds / our_seconds, "times as long");
}

bool measure_limit(const char *what, double value, const char *unit, double most)
{
    printf("  %-52s %10.2f %-4s limit %g%s\n", what, value, unit, most,
           value <= most ? "" : "  FAILED");
    fflush(stdout);
    return value <= most;
}
