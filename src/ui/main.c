/* visualizer: shows a puzzle being solved, in a window or as a picture. */
#include "cli/common/command.h"
#include "core/base/clock.h"
#include "render/export.h"
#include "ui/framebench.h"
#include "ui/screen.h"

#include <stdlib.h>

/* Not on the stack, because a loader that still waits on its pipe outlives main. */
static App app;

static bool take_screenshot(const Options *options, Diagnostic *error)
{
    if (!app_open(&app, options, NULL, error))
        return false;
    const bool sized = options->width > 0;
    if (!app_resize(&app, sized ? options->width : DEFAULT_WIDTH,
                    sized ? options->height : DEFAULT_HEIGHT, 1))
        return FAIL_NO_MEMORY(error);
    app_settle(&app);
    screen_draw(&app);
    return export_png(&app.canvas, options->screenshot, error) ||
           FAIL(error, NOWHERE, "%s %s", phrase_escaped(text_of(options->screenshot)).text,
                error->message.text);
}

static bool show_window(const Options *options, double started, Diagnostic *error)
{
    Window window;
    const bool shown = window_open(&window, options, error) &&
                       app_open(&app, options, window_wake, error) &&
                       (options->bench ? framebench_run(&window, &app, started, error)
                                       : window_run(&window, &app, error));
    /* A loader that is still at work may yet push an event, so SDL is then left to the exit. */
    if (!app.loader.running)
        window_close(&window);
    return shown;
}

int main(int argc, char **argv)
{
    const double started = clock_seconds();
    const Options options = options_read(argc, argv);
    Diagnostic error;
    const bool done = options.screenshot ? take_screenshot(&options, &error)
                                         : show_window(&options, started, &error);
    if (!done)
        command_report("visualizer", &error);
    const int status = done ? app_status(&app) : EXIT_FAILURE;
    app_close(&app);
    return status;
}
