/* The visualizer's command line. */
#ifndef VIVARIUM_UI_APP_OPTIONS_H
#define VIVARIUM_UI_APP_OPTIONS_H

#include "core/base/files/file_watch.h"
#include "ui/model/session/view_choices.h"

/* What was not given is NULL or 0. */
typedef struct Options {
    const char *path; /* "-" for stdin; with `demo`, the name of a puzzle */
    const char *strategy;
    const char *rules;
    const char *tab;
    const char *layout;
    const char *compare;
    Text second_answer;      /* the content of `compare`, if that names a file */
    Text answer;             /* the content of the file that --answer names */
    const char *answer_path; /* with no `answer`: a page was shared while there was none */
    FileWatch answer_watch;  /* from just before it was read */
    char *const *command;    /* a student's program; it ends with NULL */
    const Puzzle *suite;
    double timeout;
    uint64_t seed;
    const char *task;   /* the kind on which You solve starts; only a bookmark gives it */
    uint64_t at;        /* the step to start at, or ENDLESS for the end */
    uint64_t at_inside; /* the step of the run inside that one, or 0 */
    uint32_t threads;
    bool paused;
    bool at_mistake; /* start at the first mistake, if the answer has one */

    bool fullscreen;
    const Theme *theme;
    int width;
    int height;
    double scale;
    const char *font;

    const char *screenshot;
    const char *record;
    const char *handout;
    const char *share;
    bool with_notes; /* a handout or a shared page keeps the speaker's notes */
    bool bench;
    bool demo;
    bool loop;
    bool no_stdin;
} Options;

enum { DEFAULT_WIDTH = 1440, DEFAULT_HEIGHT = 900 };

/* Exits on bad usage, --help and --version. */
Options options_read(int argc, char **argv);

/* Whether the program is to write a file and exit, with no window. */
static inline bool options_write_a_file(const Options *options)
{
    return options->screenshot || options->record || options->handout || options->share;
}

ViewChoices options_choices(const Options *options);

#endif
