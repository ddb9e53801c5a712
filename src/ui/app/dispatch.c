/* Hands each action, and each piece of typed text, to whatever is on top of the screen. */
#include "render/widgets/text_field.h"
#include "ui/app/edit_mode.h"
#include "ui/app/file_actions.h"
#include "ui/app/navigation.h"

#include <SDL.h>

static void submit_prompt(App *app)
{
    const Text line = text_trim(text_of(app->prompt.typed.text));
    if (line.length == 0 || session_submit(&app->session, line))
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
    else if (session->view && session_handle(session, (Action){ACTION_DESELECT, 0}, app->pointer))
        return;
    else if (lesson_player_is_open(&app->lesson_player))
        nav_leave(app, NAV_LESSON, NULL);
    else
        nav_leave(app, session_is_piped(session) ? NAV_EXIT : NAV_HOME, NULL);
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
        nav_switch_comparing(app);
    else if (app->comparison.first)
        comparison_handle(&app->comparison, action, app->pointer);
    else if (action.kind == ACTION_PROMPT)
        app->prompt = (Prompt){.active = app->session.view->class->prompt != NULL};
    else if (action.kind == ACTION_ENTER && app->prompt.active)
        submit_prompt(app);
    else if (action.kind == ACTION_ERASE)
        text_field_erase(app->prompt.typed.text, action.value != 0);
    else
        session_handle(&app->session, action, app->pointer);
}

/* A clicker may send any of these to go on. */
static int64_t pages_turned_by(Action action)
{
    if (action.kind == ACTION_ROW || action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN)
        return action.value;
    return action.kind == ACTION_PLAY || action.kind == ACTION_ENTER ? 1 : 0;
}

static void do_in_lesson(App *app, Action action)
{
    LessonPlayer *lesson_player = &app->lesson_player;
    const int64_t options = (int64_t)lesson_player->lesson.pages[lesson_player->page].option_count;
    if (action.kind == ACTION_BLANK || lesson_player->blank) {
        lesson_player->blank = !lesson_player->blank;
    } else if (pages_turned_by(action) != 0) {
        nav_turn_page(app, pages_turned_by(action));
    } else if (action.kind == ACTION_DIGIT && action.value >= 1 && action.value <= options) {
        nav_turn_page(app, 1);
        lesson_player->guess = (size_t)action.value;
    } else if (action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END) {
        nav_show_page(
            app, action.kind == ACTION_GO_TO_END ? lesson_player->lesson.page_count - 1 : 0, true);
    } else if (action.kind == ACTION_RERUN) {
        lesson_player->clock = 0;
    } else if (action.kind == ACTION_TRY) {
        app->screen = SCREEN_PLAYER;
    } else if (action.kind == ACTION_ESCAPE) {
        nav_go_home(app);
    }
}

static void do_at_home(App *app, Action action)
{
    const HomeItem *item = home_handle(&app->home, action);
    if (item && item->blank)
        editing_start_blank(app, item->blank);
    else if (item)
        nav_open_file(app, home_item_path(item).text);
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
}

static void switch_theme(App *app)
{
    const bool teaching = lesson_player_is_open(&app->lesson_player);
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
        nav_leave(app, NAV_TEXT, text ? text : "");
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
        nav_leave(app, NAV_HOME, NULL);
    else if (action.kind == ACTION_RELOAD &&
             (nav_can_reload(app) || file_watch_is_on(&app->lesson_player.watch)))
        nav_leave(app, NAV_RELOAD, NULL);
    else if (action.kind == ACTION_OPEN)
        file_actions_ask(app, FILE_DIALOG_OPEN);
    else if (action.kind == ACTION_EXPORT && app_has_view(app))
        file_actions_ask(app, FILE_DIALOG_EXPORT);
    else
        screens[app->screen](app, action);
}

static void do_in_browser(App *app, Action action)
{
    if (action.kind == ACTION_PASTE)
        paste(app);
    else if (action.kind == ACTION_REPLACE || file_dialog_handle(&app->file_dialog, action))
        file_actions_finish(app, action.kind == ACTION_REPLACE);
}

/* The action goes to whatever is on top. A dialog and the help close, and may pass one on. */
void app_handle(App *app, Action action)
{
    const bool is_global = action.kind == ACTION_QUIT || action.kind == ACTION_FULLSCREEN;
    if (app->dialog.title && !is_global)
        action = dialog_handle(&app->dialog, action);
    if (action.kind == ACTION_NONE || action.kind == ACTION_IGNORE || save_flow_reply(app, action))
        return;
    const bool closes_help =
        app->help && (action.kind == ACTION_ESCAPE || action.kind == ACTION_HELP);
    app->help = false;
    if (action.kind == ACTION_QUIT)
        nav_leave(app, NAV_EXIT, NULL);
    else if (action.kind == ACTION_FULLSCREEN)
        app->fullscreen = !app->fullscreen;
    else if (app->recording.gif && action.kind == ACTION_ESCAPE)
        recording_stop(&app->recording);
    else if (app->file_dialog.mode != FILE_DIALOG_CLOSED)
        do_in_browser(app, action);
    else if (!app->recording.gif && !closes_help)
        do_on_screen(app, action);
}

bool app_is_typing(const App *app)
{
    return !app->dialog.title &&
           (app->file_dialog.mode != FILE_DIALOG_CLOSED || app->prompt.active);
}

void app_type(App *app, const char *text)
{
    if (app->file_dialog.mode != FILE_DIALOG_CLOSED) {
        file_dialog_type(&app->file_dialog, text);
        return;
    }
    text_field_add(app->prompt.typed.text, sizeof app->prompt.typed.text, text);
    app->session.reply = (Phrase){""};
}
