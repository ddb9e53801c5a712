/* The visualizer's command line. */
#ifndef VIVARIUM_UI_APP_OPTIONS_H
#define VIVARIUM_UI_APP_OPTIONS_H

#include "ui/app/app.h"

/* What was not given is NULL or 0. */
typedef struct Options {
    AppOptions app;
    Destination start;
    int width;
    int height;

    const char *screenshot;
    const char *record;
    const char *handout;
    const char *share;
    const char *collect; /* the folder of the attempts */
    const char *csv;
    char separator;
    bool bench;
    bool demo;
    bool no_stdin;
} Options;

/* Exits on bad usage, --help and --version. */
Options options_read(int argc, char **argv);

/* Whether the program is to write a file and exit, with no window. */
static inline bool options_write_a_file(const Options *options)
{
    return options->screenshot || options->record || options->handout || options->share;
}

#endif
