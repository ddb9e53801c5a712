/* visualizer: shows a puzzle being solved, in a window, as a picture or as a web page. */
#include "cli/common/command.h"
#include "core/base/clock.h"
#include "ui/app/export/export.h"
#include "ui/collect/collect.h"
#include "ui/sdl/window.h"

#include <stdlib.h>

enum { ANIMATION_WIDTH = 960, ANIMATION_HEIGHT = 600 };

static bool write_picture(App *app, const Options *options, const char *path, bool animated,
                          Diagnostic *error)
{
    const SDL_Point usual = animated ? (SDL_Point){ANIMATION_WIDTH, ANIMATION_HEIGHT}
                                     : (SDL_Point){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    const SDL_Point size =
        options->width > 0 ? (SDL_Point){options->width, options->height} : usual;
    return export_picture(app, path, animated, size.x, size.y, error);
}

/* Returns the file that could not be written, or NULL. A refused input gets only a screenshot. */
static const char *write_each(App *app, const Options *options, Diagnostic *error)
{
    const bool has_view = app->session.view != NULL;
    if (options->handout)
        return !has_view || handout_write(app, options->handout, error) ? NULL : options->handout;
    if (options->screenshot && !write_picture(app, options, options->screenshot, false, error))
        return options->screenshot;
    if (has_view && options->record && !write_picture(app, options, options->record, true, error))
        return options->record;
    if ((has_view || app->session.loaded.has_verdict) && options->share &&
        !share_write(app, options->share, error))
        return options->share;
    return NULL;
}

/* A picture does not depend on the user's settings, so that a script draws the same anywhere. */
static bool write_files(App *app, const Platform *platform, const Options *options,
                        Diagnostic *error)
{
    if (!app_open(app, platform, &options->app, options->start, &(Settings){0}, error))
        return false;
    if (!app_finish(app))
        return FAIL(error, NOWHERE,
                    "gave up on the way, at step %s; try another --at or --strategy",
                    phrase_number(session_location(app_leader(app)).outer.step).text);
    if (app_status(app) == EXIT_BAD_USAGE)
        return true; /* the app has said what is wrong, and an earlier picture stays */
    if (options->handout && app->session.view && !lesson_player_is_open(&app->lesson_player))
        return FAIL(error, NOWHERE, "--handout needs a lesson, and %s is none",
                    app->session.file.name.text);
    Diagnostic cause;
    const char *path = write_each(app, options, &cause);
    return !path ||
           FAIL(error, NOWHERE, "%s %s", phrase_escaped(text_of(path)).text, cause.message.text);
}

static bool show_window(App *app, Window *window, const Platform *platform, const Options *options,
                        Diagnostic *error)
{
    const double started = clock_seconds();
    Settings settings = {0};
    if (!options->bench)
        settings_load(&settings);
    return window_open(window, platform, options, &settings, error) &&
           app_open(app, platform, &options->app, options->start, &settings, error) &&
           (options->bench ? frame_bench_run(window, app, options, started, error)
                           : window_run(window, app, error));
}

int main(int argc, char **argv)
{
    static App app;
    command_start();
    const Options options = options_read(argc, argv);
    if (options.collect)
        return collect_run(options.start.path, options.collect, options.csv, options.separator);
    Runner runner = {0};
    Diagnostic error;
    /* The user may pick a program in any window, and by then it is too late to open a runner. */
    const bool wants_runner =
        options.app.command || (!options_write_a_file(&options) && !options.bench);
    const bool has_runner = wants_runner && runner_open(&runner, &error);
    Platform platform = desktop_platform();
    platform.runner = has_runner ? &runner : NULL;
    if (wants_runner && !has_runner)
        platform.runner_problem = error.message;
    Window window = {0};
    const bool done =
        (has_runner || !options.app.command) &&
        (options_write_a_file(&options) ? write_files(&app, &platform, &options, &error)
                                        : show_window(&app, &window, &platform, &options, &error));
    if (!done)
        command_report(name_of_program("visualizer").text, &error);
    const int status = done ? app_status(&app) : EXIT_FAILURE;
    app_close(&app);
    window_close(&window);
    if (has_runner)
        runner_close(&runner);
    return status;
}
