/* The visualizer's command line. */
#ifndef VIVARIUM_UI_OPTIONS_H
#define VIVARIUM_UI_OPTIONS_H

#include "render/view.h"

/* The names are NULL unless given. Which puzzle they are for is not known until the input is read.
 */
typedef struct Options {
    const char *path; /* "-" for stdin */
    const char *strategy;
    const char *rules;
    uint32_t threads; /* 0 unless given */
    const char *tab;
    const char *layout;
    const Theme *theme;
    int width; /* 0 to suit the display */
    int height;
    double scale; /* 0 to suit the size */
    const char *font;
    bool fullscreen;
    bool paused;
    uint64_t at;        /* the step to start at, or ENDLESS for the end */
    uint64_t at_inside; /* the step of the run inside that one, or 0 */
    const char *screenshot;
    bool bench;
} Options;

enum { DEFAULT_WIDTH = 1440, DEFAULT_HEIGHT = 900 };

/* Exits on bad usage, --help and --version. */
Options options_read(int argc, char **argv);

/* Whether the names given are all ones that this kind of view has. */
bool options_suit(const Options *options, const ViewClass *class, Diagnostic *error);

/* The index of a tab or a layout by its name, or SIZE_MAX. */
size_t options_find_tab(const ViewClass *class, const char *name);
size_t options_find_layout(const ViewClass *class, const char *name);

#endif
