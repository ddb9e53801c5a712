#include "ui/app/loop.h"

#include "cli/common/command.h"
#include "ui/app/access/fingers.h"
#include "ui/app/answers/answers.h"
#include "ui/app/dispatch.h"
#include "ui/app/export/export.h"
#include "ui/app/navigation.h"
#include "ui/app/presenter/presenter.h"
#include "ui/app/run_flow.h"

#include <stdlib.h>

#define PROGRESS_SECONDS 0.1 /* between drawings of a load's progress */
#define LONGEST_FRAME_SECONDS 0.1

bool app_open(App *app, const Platform *platform, const AppOptions *options, Destination start,
              const Settings *settings, Diagnostic *error)
{
    const Theme *saved = settings->theme ? settings->theme : &theme_dark;
    memset(app, 0, sizeof *app);
    app->platform = platform;
    app->options = *options;
    app->settings = *settings;
    app->theme = options->theme ? options->theme : saved;
    app->lesson_theme = options->theme ? options->theme : &theme_light;
    app->frame =
        (Frame){.canvas = &app->canvas, .theme = app->theme, .screen_text = &app->screen_text};
    app->pointer = POINTER_AWAY;
    app->fullscreen = options->fullscreen;
    app->touch = options->touch;
    if (options->presenter)
        presenter_open(app);
    home_open(&app->home, platform);
    app_set_mode(app, &home_mode);
    return answers_open(app, &start.choices, error) && nav_start(app, start, error) &&
           (app->frame.fonts = fonts_open(options->font, error));
}

void app_close(App *app)
{
    presenter_close(app);
    nav_close(app);
    program_close(&app->program);
    drop_free(&app->drop);
    home_close(&app->home);
    frame_free(&app->frame);
    screen_text_free(&app->screen_text);
    fonts_close(app->frame.fonts);
    canvas_free(&app->canvas);
}

bool app_resize(App *app, int width, int height, double density)
{
    enum { MIN_PIXELS = 90 }; /* a layout cannot shrink into fewer, so the window crops it */
    app->density = density;
    if (!canvas_resize(&app->canvas, MAX(width, MIN_PIXELS), MAX(height, MIN_PIXELS), 1))
        return false;
    app->canvas.scale = app_scale(app, &app->canvas, density);
    return true;
}

static bool is_busy(const App *app)
{
    return !app_is_paused(app) && app->mode->is_busy && app->mode->is_busy(app);
}

/* A slow frame lets only a little time pass, so that an animation does not jump. */
static void update_mode(App *app, double elapsed)
{
    if (app->mode->update)
        app->mode->update(app, is_busy(app) ? MIN(elapsed, LONGEST_FRAME_SECONDS) : elapsed);
    if (nav_file_has_changed(app, elapsed))
        app_go(app, (Destination){.kind = GO_RELOAD});
    nav_follow(app);
}

/* A suite that has just been opened starts its first case at once. */
static void update_answers(App *app, double elapsed, bool wait)
{
    answers_update(app, elapsed, wait);
    if (run_flow_follow(app))
        answers_update(app, 0, wait);
}

bool app_update(App *app, double elapsed)
{
    const bool recording = app->recording.gif != NULL;
    const bool changing = recording || is_busy(app) || app->session.load || app->toast.text[0];
    const bool has_moved = fingers_update(app, MIN(elapsed, LONGEST_FRAME_SECONDS));
    presenter_update(app, elapsed);
    app->toast_seconds -= elapsed;
    if (app->toast_seconds <= 0)
        app->toast.text[0] = '\0';
    if (recording)
        export_record_frame(app);
    else if (!nav_take_load(app, false) && !app_is_paused(app))
        update_mode(app, elapsed);
    if (!recording && !app_is_paused(app))
        update_answers(app, elapsed, false);
    app_drop_stale_hotspots(app);
    return changing || has_moved || app->needs_redraw;
}

bool app_frame(App *app, double elapsed, NextEvent *next_event, void *context)
{
    bool changed = app_update(app, elapsed);
    for (Event event; !app->quit && !app->needs_redraw && next_event(context, &event);
         changed = true)
        app_handle_event(app, &event);
    /* A seek that an event has started gets its first share of time before it is drawn. */
    if (changed)
        app_update(app, 0);
    return changed;
}

double app_idle_seconds(App *app)
{
    if (is_busy(app) || app->recording.gif || fingers_need_time(&app->fingers))
        return 0;
    if (app->session.load) {
        const bool waits_for_pipe =
            load_progress(app->session.load).reading && session_is_piped(&app->session);
        return waits_for_pipe ? 1 : PROGRESS_SECONDS;
    }
    const bool has_timer =
        program_is_open(&app->program) || file_watch_is_on(&app->answer_file.watch) ||
        file_watch_is_on(&app->log_file.watch) || file_watch_is_on(&app->session.file.watch) ||
        file_watch_is_on(&app->lesson_player.file.watch) || app->lesson_player.sequence.loops ||
        app->toast.text[0];
    return has_timer ? FILE_WATCH_SECONDS : INFINITY;
}

bool app_finish(App *app)
{
    do {
        while (nav_take_load(app, true))
            continue;
        update_answers(app, 0, true);
    } while (app->session.load || app->program.has_job);
    while (app->recording.gif)
        export_record_frame(app);
    return !app->mode->finish || app->mode->finish(app);
}

Phrase app_title(const App *app)
{
    const ProgramStatus program = answers_status(app);
    Phrase title = app->mode->title ? phrase("%s - ", app->mode->title(app).text) : (Phrase){""};
    if (program.present)
        phrase_add(&title, "%s - ", program_status_word(&program));
    phrase_add(&title, "Vivarium");
    return title;
}

int app_status(const App *app)
{
    const Session *session = &app->session;
    const ProgramResult *result = answers_status(app).result;
    if (result && !result->ran)
        return EXIT_BAD_USAGE;
    if (session->edited_as || session->loaded.is_attempt)
        return EXIT_SUCCESS;
    if (session->view)
        return session->view->has_bad_lines ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    if (!session->platform || session->load || (app->options.shares && session->loaded.has_verdict))
        return EXIT_SUCCESS;
    return session->loaded.error.kind == DIAGNOSTIC_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
