#include "ui/app/app.h"

#include "cli/common/command.h"
#include "ui/app/app_draw.h"
#include "ui/app/edit_mode.h"
#include "ui/app/file_actions.h"
#include "ui/app/navigation.h"

#include <inttypes.h>
#include <stdlib.h>

#define LONGEST_SEEK_SECONDS 30.0
#define TOAST_SECONDS 4.0
#define PROGRESS_SECONDS 0.1 /* between drawings of a load's progress */
#define LONGEST_FRAME_SECONDS 0.1

bool app_open(App *app, const Options *options, const Settings *settings, void (*wake)(void),
              Diagnostic *error)
{
    const Theme *usual = settings->theme ? settings->theme : &theme_dark;
    memset(app, 0, sizeof *app);
    app->options = *options;
    app->settings = *settings;
    app->session.wake = wake;
    app->theme = options->theme ? options->theme : usual;
    app->lesson_theme = options->theme ? options->theme : &theme_light;
    app->frame = (Frame){.canvas = &app->canvas, .theme = app->theme};
    app->pointer = POINTER_AWAY;
    app->fullscreen = options->fullscreen;
    return nav_start(app, error) && (app->frame.fonts = fonts_open(options->font, error));
}

void app_close(App *app)
{
    nav_go_home(app);
    buffer_free(&app->pending.argument);
    home_close(&app->home);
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

void app_announce(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    app->toast = (Phrase){""};
    phrase_add_list(&app->toast, format, arguments);
    va_end(arguments);
    app->toast_seconds = TOAST_SECONDS;
}

static void record(App *app)
{
    const Phrase name = phrase_name(text_of(path_name(app->recording.path.text)));
    Diagnostic error;
    if (!file_actions_record(app, &error))
        app->dialog = (Dialog){"Not saved", phrase("%s %s", name.text, error.message.text),
                               .replies = {{"Close", NO_ACTION}}};
    else if (!app->recording.gif)
        app_announce(app, "Saved %s", name.text);
}

/* Time stands still under anything that may be about to export the screen. */
static bool is_paused_by_overlay(const App *app)
{
    return app->file_dialog.mode != FILE_DIALOG_CLOSED || app->dialog.title;
}

static bool is_solving_draft(const App *app)
{
    return app->editing.shown && app->editing.working;
}

static bool is_moving(const App *app)
{
    if (is_solving_draft(app))
        return !is_paused_by_overlay(app);
    if (is_paused_by_overlay(app) || !app_has_view(app))
        return false;
    if (app->comparison.first)
        return !app->comparison.leader || comparison_is_busy(&app->comparison);
    return app->screen == SCREEN_LESSON ? lesson_player_is_playing(&app->lesson_player)
                                        : session_is_busy(&app->session);
}

static bool has_changed_on_disk(App *app, double elapsed)
{
    LessonPlayer *lesson_player = &app->lesson_player;
    Session *session = &app->session;
    if (app->screen == SCREEN_LESSON)
        return file_watch_update(&lesson_player->watch, lesson_player->path.text, elapsed);
    return !session->load && !edit_session_is_unsaved(&app->editing) &&
           file_watch_update(&session->watch, session->path.text, elapsed);
}

static bool is_looping(const App *app)
{
    return app->screen == SCREEN_LESSON && app->options.loop && !is_paused_by_overlay(app);
}

bool app_update(App *app, double elapsed)
{
    const bool changing = is_moving(app) || app->session.load || app->toast.text[0];
    const double frame = is_moving(app) ? MIN(elapsed, LONGEST_FRAME_SECONDS) : elapsed;
    app->toast_seconds -= elapsed;
    if (app->toast_seconds <= 0)
        app->toast.text[0] = '\0';
    if (app->recording.gif) {
        record(app);
        app->needs_redraw |= !app->recording.gif;
        return true;
    }
    if (session_take_load(&app->session, false)) {
        nav_on_loaded(app);
        return app->needs_redraw = true;
    }
    if (is_paused_by_overlay(app))
        return changing;
    if (app->screen == SCREEN_LESSON)
        lesson_player_update(&app->lesson_player, frame);
    else if (app_has_view(app))
        session_update(app_leader(app), frame);
    compare_update(app, false);
    if (is_solving_draft(app))
        edit_session_work(&app->editing);
    if (has_changed_on_disk(app, elapsed))
        nav_reload(app);
    else if (is_looping(app) && lesson_player_time_left(&app->lesson_player) <= 0)
        nav_turn_page(app, 1);
    else
        return changing;
    return app->needs_redraw = true;
}

double app_idle_seconds(App *app)
{
    const bool watching =
        file_watch_is_on(&app->session.watch) || file_watch_is_on(&app->lesson_player.watch);
    if (is_moving(app) || app->recording.gif)
        return 0;
    if (app->session.load)
        return load_progress(app->session.load).reading && session_is_piped(&app->session)
                   ? 1
                   : PROGRESS_SECONDS;
    return watching || is_looping(app) || app->toast.text[0] ? FILE_WATCH_SECONDS : INFINITY;
}

bool app_settle(App *app)
{
    while (session_take_load(&app->session, true))
        nav_on_loaded(app);
    compare_update(app, true);
    while (app->recording.gif)
        record(app);
    const bool arrived = !app_has_view(app) || session_wait(app_leader(app), LONGEST_SEEK_SECONDS);
    if (!arrived)
        player_stop(session_player(app_leader(app)));
    while (is_solving_draft(app))
        edit_session_work(&app->editing);
    if (app->screen == SCREEN_LESSON)
        while (lesson_player_is_playing(&app->lesson_player))
            lesson_player_update(&app->lesson_player, 60);
    else if (app_has_view(app))
        session_settle(app_leader(app));
    compare_update(app, true);
    return arrived;
}

static void add_place(Phrase *title, const char *unit, const Player *player)
{
    phrase_add(title, " - %s %" PRIu64, unit, player_position(player).step);
    if (player_knows_end(player))
        phrase_add(title, "/%" PRIu64, player_extent(player));
}

Phrase app_title(const App *app)
{
    const Session *session = &app->session;
    const LessonPlayer *lesson_player = &app->lesson_player;
    const View *view = session->view;
    if (app->screen == SCREEN_HOME)
        return phrase("Vivarium");
    const Phrase name =
        phrase("%s%s", session->name.text, edit_session_is_unsaved(&app->editing) ? "*" : "");
    if (app->editing.shown)
        return phrase("%s - %s - " EDIT_TAB " - Vivarium", name.text,
                      app->editing.class->puzzle->name);
    if (!view)
        return phrase("%s - %s - Vivarium", session->name.text,
                      session->load ? "loading" : "error");
    if (app->screen == SCREEN_LESSON)
        return phrase("%s - %s - page %zu/%zu - Vivarium", lesson_player->name.text,
                      view->class->puzzle->name, lesson_player->page + 1,
                      lesson_player->lesson.page_count);
    Phrase title = phrase("%s - %s", name.text, view->class->puzzle->name);
    const Session *leader = app->comparison.leader ? app->comparison.leader : session;
    add_place(&title, view_tab(view)->unit, &leader->players[view->tab]);
    if (leader->inner.entered)
        add_place(&title, "step", &leader->inner.player);
    phrase_add(&title, " - Vivarium");
    return title;
}

int app_status(const App *app)
{
    if (app->session.edited_as)
        return EXIT_SUCCESS;
    if (app->session.view)
        return app->session.view->has_bad_lines ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    if (app->screen == SCREEN_HOME || app->session.load)
        return EXIT_SUCCESS;
    return app->session.loaded.bad_usage ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
