#include "ui/app.h"

#include "cli/common/command.h"
#include "ui/edit/editing.h"
#include "ui/errands.h"
#include "ui/screen.h"
#include "ui/typing.h"

#include <SDL.h>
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
    return errand_begin(app, error) && (app->frame.fonts = fonts_open(options->font, error));
}

void app_close(App *app)
{
    errand_go_home(app);
    buffer_free(&app->departure.argument);
    home_close(&app->home);
    fonts_close(app->frame.fonts);
    canvas_free(&app->canvas);
}

bool app_resize(App *app, int width, int height, double density)
{
    app->density = density;
    if (!canvas_resize(&app->canvas, MAX(width, 1), MAX(height, 1), 1))
        return false;
    app->canvas.scale = screen_scale(app, &app->canvas, density);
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
    if (!errand_record(app, &error))
        app->dialog = (Dialog){"Not saved", phrase("%s %s", name.text, error.message.text),
                               .replies = {{"Close", NO_ACTION}}};
    else if (!app->recording.gif)
        app_announce(app, "Saved %s", name.text);
}

/* Time stands still under anything that may be about to export the screen. */
static bool is_held(const App *app)
{
    return app->browser.errand != ERRAND_NONE || app->dialog.title;
}

static bool is_solving_draft(const App *app)
{
    return app->draft.shown && app->draft.working;
}

static bool is_moving(const App *app)
{
    if (is_solving_draft(app))
        return !is_held(app);
    if (is_held(app) || !app_has_view(app))
        return false;
    if (app->comparison.first)
        return !app->comparison.leader || comparison_is_busy(&app->comparison);
    return app->screen == SCREEN_LESSON ? lecture_is_playing(&app->lecture)
                                        : session_is_busy(&app->session);
}

static bool has_changed_on_disk(App *app, double elapsed)
{
    Lecture *lecture = &app->lecture;
    Session *session = &app->session;
    if (app->screen == SCREEN_LESSON)
        return watch_update(&lecture->watch, lecture->path.text, elapsed);
    return !session->load && !draft_is_unsaved(&app->draft) &&
           watch_update(&session->watch, session->path.text, elapsed);
}

static bool is_looping(const App *app)
{
    return app->screen == SCREEN_LESSON && app->options.loop && !is_held(app);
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
        return true;
    }
    if (session_take_load(&app->session, false)) {
        errand_arrive(app);
        return true;
    }
    if (is_held(app))
        return changing;
    if (app->screen == SCREEN_LESSON)
        lecture_update(&app->lecture, frame);
    else if (app_has_view(app))
        session_update(app_leader(app), frame);
    errand_keep_comparing(app, false);
    if (is_solving_draft(app))
        draft_work(&app->draft);
    if (has_changed_on_disk(app, elapsed))
        errand_reload(app);
    else if (is_looping(app) && lecture_time_left(&app->lecture) <= 0)
        errand_turn_page(app, 1);
    else
        return changing;
    return true;
}

double app_idle_seconds(App *app)
{
    const bool watching = watch_is_on(&app->session.watch) || watch_is_on(&app->lecture.watch);
    if (is_moving(app) || app->recording.gif)
        return 0;
    if (app->session.load)
        return load_progress(app->session.load).reading && session_is_piped(&app->session)
                   ? 1
                   : PROGRESS_SECONDS;
    return watching || is_looping(app) || app->toast.text[0] ? WATCH_SECONDS : INFINITY;
}

bool app_settle(App *app)
{
    while (session_take_load(&app->session, true))
        errand_arrive(app);
    errand_keep_comparing(app, true);
    while (app->recording.gif)
        record(app);
    const bool arrived = !app_has_view(app) || steer_wait(app_leader(app), LONGEST_SEEK_SECONDS);
    if (!arrived)
        player_stop(session_player(app_leader(app)));
    while (is_solving_draft(app))
        draft_work(&app->draft);
    if (app->screen == SCREEN_LESSON)
        while (lecture_is_playing(&app->lecture))
            lecture_update(&app->lecture, 60);
    else if (app_has_view(app))
        session_settle(app_leader(app));
    errand_keep_comparing(app, true);
    return arrived;
}

static void submit_prompt(App *app)
{
    const Text line = text_trim(text_of(app->prompt.typed.text));
    if (line.length == 0 || steer_by_line(&app->session, line))
        app->prompt = (Prompt){0};
}

/* Backs out of one thing at a time. With nothing left, a pipe has nowhere to go back to. */
static void escape_player(App *app)
{
    Session *session = &app->session;
    if (app->prompt.active)
        app->prompt = (Prompt){0};
    else if (session->view && session_player(app_leader(app))->seeking)
        player_stop(session_player(app_leader(app)));
    else if (app->comparison.first)
        comparison_stop(&app->comparison);
    else if (session->view && steer(session, (Action){ACTION_DISMISS, 0}, app->pointer))
        return;
    else if (lecture_is_open(&app->lecture))
        saving_leave(app, TO_LESSON, NULL);
    else
        saving_leave(app, session_is_piped(session) ? TO_EXIT : TO_HOME, NULL);
}

static void do_in_player(App *app, Action action)
{
    if (editing_do(app, action))
        return;
    if (action.kind == ACTION_ESCAPE)
        escape_player(app);
    else if (!app->session.view)
        return;
    else if (action.kind == ACTION_COMPARE)
        errand_switch_comparing(app);
    else if (app->comparison.first)
        comparison_steer(&app->comparison, action, app->pointer);
    else if (action.kind == ACTION_PROMPT)
        app->prompt = (Prompt){.active = app->session.view->class->prompt != NULL};
    else if (action.kind == ACTION_ENTER && app->prompt.active)
        submit_prompt(app);
    else if (action.kind == ACTION_ERASE)
        typing_erase(app->prompt.typed.text, action.value != 0);
    else
        steer(&app->session, action, app->pointer);
}

/* A clicker may send any of these to go on. */
static int64_t pages_turned_by(Action action)
{
    if (action.kind == ACTION_ROW || action.kind == ACTION_STEP || action.kind == ACTION_DOWN)
        return action.value;
    return action.kind == ACTION_PLAY || action.kind == ACTION_ENTER ? 1 : 0;
}

static void do_in_lesson(App *app, Action action)
{
    Lecture *lecture = &app->lecture;
    const int64_t options = (int64_t)lecture->lesson.pages[lecture->page].option_count;
    if (action.kind == ACTION_BLANK || lecture->blank) {
        lecture->blank = !lecture->blank;
    } else if (pages_turned_by(action) != 0) {
        errand_turn_page(app, pages_turned_by(action));
    } else if (action.kind == ACTION_DIGIT && action.value >= 1 && action.value <= options) {
        errand_turn_page(app, 1);
        lecture->guess = (size_t)action.value;
    } else if (action.kind == ACTION_FIRST || action.kind == ACTION_LAST) {
        errand_show_page(app, action.kind == ACTION_LAST ? lecture->lesson.page_count - 1 : 0,
                         true);
    } else if (action.kind == ACTION_AGAIN) {
        lecture->clock = 0;
    } else if (action.kind == ACTION_TRY) {
        app->screen = SCREEN_PLAYER;
    } else if (action.kind == ACTION_ESCAPE) {
        errand_go_home(app);
    }
}

static void do_at_home(App *app, Action action)
{
    const Door *door = home_do(&app->home, action);
    if (door && door->blank)
        editing_start_blank(app, door->blank);
    else if (door)
        errand_open_file(app, door_path(door).text);
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
}

static void switch_theme(App *app)
{
    const bool teaching = lecture_is_open(&app->lecture);
    const Theme **theme = teaching ? &app->lesson_theme : &app->theme;
    *theme = *theme == &theme_dark ? &theme_light : &theme_dark;
    app->settings.theme = teaching ? app->settings.theme : app->theme;
    settings_save(&app->settings);
}

static void paste(App *app)
{
    char *text = SDL_GetClipboardText();
    if (app_is_typing(app))
        app_type(app, text ? text : "");
    else
        saving_leave(app, TO_TEXT, text ? text : "");
    SDL_free(text);
}

static void do_on_screen(App *app, Action action)
{
    static void (*const screens[])(App * app, Action action) = {
        [SCREEN_HOME] = do_at_home,
        [SCREEN_PLAYER] = do_in_player,
        [SCREEN_LESSON] = do_in_lesson,
    };
    if (action.kind == ACTION_HELP)
        app->help = true;
    else if (action.kind == ACTION_THEME)
        switch_theme(app);
    else if (action.kind == ACTION_PASTE)
        paste(app);
    else if (action.kind == ACTION_HOME)
        saving_leave(app, TO_HOME, NULL);
    else if (action.kind == ACTION_RELOAD &&
             (errand_can_reload(app) || watch_is_on(&app->lecture.watch)))
        saving_leave(app, TO_RELOAD, NULL);
    else if (action.kind == ACTION_OPEN)
        errand_browse(app, ERRAND_OPEN);
    else if (action.kind == ACTION_EXPORT && app_has_view(app))
        errand_browse(app, ERRAND_EXPORT);
    else
        screens[app->screen](app, action);
}

static void do_in_browser(App *app, Action action)
{
    if (action.kind == ACTION_PASTE)
        paste(app);
    else if (action.kind == ACTION_REPLACE || browser_do(&app->browser, action))
        errand_finish_browsing(app, action.kind == ACTION_REPLACE);
}

/* The action goes to whatever is on top. A dialog and the help close, and may pass one on. */
void app_do(App *app, Action action)
{
    const bool is_global = action.kind == ACTION_QUIT || action.kind == ACTION_FULLSCREEN;
    if (app->dialog.title && !is_global)
        action = dialog_do(&app->dialog, action);
    if (action.kind == ACTION_NONE || action.kind == ACTION_SWALLOW || saving_reply(app, action))
        return;
    const bool closes_help =
        app->help && (action.kind == ACTION_ESCAPE || action.kind == ACTION_HELP);
    app->help = false;
    if (action.kind == ACTION_QUIT)
        saving_leave(app, TO_EXIT, NULL);
    else if (action.kind == ACTION_FULLSCREEN)
        app->fullscreen = !app->fullscreen;
    else if (app->recording.gif && action.kind == ACTION_ESCAPE)
        recording_stop(&app->recording);
    else if (app->browser.errand != ERRAND_NONE)
        do_in_browser(app, action);
    else if (!app->recording.gif && !closes_help)
        do_on_screen(app, action);
}

bool app_is_typing(const App *app)
{
    return !app->dialog.title && (app->browser.errand != ERRAND_NONE || app->prompt.active);
}

void app_type(App *app, const char *text)
{
    if (app->browser.errand != ERRAND_NONE) {
        browser_type(&app->browser, text);
        return;
    }
    typing_add(app->prompt.typed.text, sizeof app->prompt.typed.text, text);
    app->session.reply = (Phrase){""};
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
    const Lecture *lecture = &app->lecture;
    const View *view = session->view;
    if (app->screen == SCREEN_HOME)
        return phrase("Vivarium");
    const Phrase name =
        phrase("%s%s", session->name.text, draft_is_unsaved(&app->draft) ? "*" : "");
    if (app->draft.shown)
        return phrase("%s - %s - " EDIT_TAB " - Vivarium", name.text,
                      app->draft.class->puzzle->name);
    if (!view)
        return phrase("%s - %s - Vivarium", session->name.text,
                      session->load ? "loading" : "error");
    if (app->screen == SCREEN_LESSON)
        return phrase("%s - %s - page %zu/%zu - Vivarium", lecture->name.text,
                      view->class->puzzle->name, lecture->page + 1, lecture->lesson.page_count);
    Phrase title = phrase("%s - %s", name.text, view->class->puzzle->name);
    const Session *leader = app->comparison.leader ? app->comparison.leader : session;
    add_place(&title, view_tab(view)->unit, &leader->players[view->tab]);
    if (leader->inside.entered)
        add_place(&title, "step", &leader->inside.player);
    phrase_add(&title, " - Vivarium");
    return title;
}

int app_status(const App *app)
{
    if (app->session.edited_as)
        return EXIT_SUCCESS;
    if (app->session.view)
        return app->session.view->flawed ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    if (app->screen == SCREEN_HOME || app->session.load)
        return EXIT_SUCCESS;
    return app->session.loaded.bad_usage ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
