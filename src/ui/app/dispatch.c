#include "ui/app/dispatch.h"

#include "ui/app/answers/answers.h"
#include "ui/app/export/export.h"
#include "ui/app/modes.h"
#include "ui/app/modes/edit_mode.h"
#include "ui/app/navigation.h"
#include "ui/app/overlays.h"
#include "ui/app/save_flow.h"

bool app_is_typing(const App *app)
{
    const Overlay top = app_top_overlay(app);
    return top == OVERLAY_FILE_DIALOG || (top == OVERLAY_NONE && app->prompt.active);
}

static void type_text(App *app, const char *text)
{
    if (app_top_overlay(app) == OVERLAY_FILE_DIALOG) {
        file_dialog_type(&app->file_dialog, text);
        return;
    }
    text_field_add(app->prompt.typed.text, sizeof app->prompt.typed.text, text);
    session_set_reply(&app->session, "");
}

static void paste(App *app)
{
    Buffer text = {0};
    app->platform->read_clipboard(&text);
    buffer_add_char(&text, '\0');
    if (text.failed)
        app_announce(app, "There is not enough memory to paste this");
    else if (app->platform->in_browser && text.data[0] == '\0')
        app_announce(app, "Copy some text, and paste it with the keys");
    else if (app_is_typing(app))
        type_text(app, text.data);
    else
        nav_leave(app, NAV_TEXT, text.data);
    buffer_free(&text);
}

/* Lessons have a theme of their own, which is not kept in the settings. */
static void switch_theme(App *app)
{
    const bool in_lesson = lesson_player_is_open(&app->lesson_player);
    const Theme **theme = in_lesson ? &app->lesson_theme : &app->theme;
    *theme = *theme == &theme_dark ? &theme_light : &theme_dark;
    if (!in_lesson)
        settings_change(&app->settings, (SettingsChange){.theme = app->theme});
}

static void start_comparing(App *app)
{
    if (app->mode->tab)
        tabs_choose(app, 0);
    if (app->session.view)
        app_set_mode(app, &compare_mode);
}

/* A program is run again on the edits as they are, so there is nothing to ask. */
static void refresh(App *app)
{
    const bool keeps_edits =
        program_is_open(&app->program) && edit_session_is_unsaved(&app->editing);
    answers_refresh(app);
    if (nav_can_reload(app) && !keeps_edits)
        nav_leave(app, NAV_RELOAD, NULL);
}

bool app_can(const App *app, int kind)
{
    switch (kind) {
    case ACTION_QUIT:
        return !app->platform->in_browser;
    case ACTION_EXPORT:
        return app->session.view != NULL;
    case ACTION_SAVE:
        return edit_view_class(app) != NULL;
    case ACTION_RELOAD:
        return !app->platform->in_browser &&
               (nav_can_reload(app) || program_is_open(&app->program));
    case ACTION_SHRINK:
        return answers_can_shrink(app);
    case ACTION_SUITE:
        return suite_list_is_open(&app->program.suite) && app->mode != &suite_mode;
    case ACTION_HOME:
        return app->mode != &home_mode;
    case ACTION_THEME:
        return app->mode != &lesson_mode;
    default:
        return true;
    }
}

/* False if the action is not one of those that are the same in every mode. */
static bool handle_in_any_mode(App *app, Action action)
{
    if (action.kind == ACTION_HELP)
        app->help = true;
    else if (action.kind == ACTION_THEME)
        switch_theme(app);
    else if (action.kind == ACTION_PASTE)
        paste(app);
    else if (action.kind == ACTION_HOME)
        nav_leave(app, NAV_HOME, NULL);
    else if (action.kind == ACTION_RELOAD && app_can(app, ACTION_RELOAD))
        refresh(app);
    else if (action.kind == ACTION_SHRINK && app_can(app, ACTION_SHRINK))
        answers_shrink(app);
    else if (action.kind == ACTION_SUITE)
        nav_leave(app, NAV_SUITE, NULL);
    else if (action.kind == ACTION_OPEN)
        file_actions_ask(app, FILE_DIALOG_OPEN);
    else if (action.kind == ACTION_EXPORT && app_can(app, ACTION_EXPORT))
        file_actions_ask(app, FILE_DIALOG_EXPORT);
    else if (action.kind == ACTION_SAVE && app_can(app, ACTION_SAVE))
        save_flow_start(app, action.value != 0);
    else if (action.kind == ACTION_COMPARE && app->mode != &compare_mode && !app->mode->is_slide)
        start_comparing(app);
    else if (action.kind == ACTION_TAB && !app->mode->is_slide)
        tabs_choose(app, action.value);
    else
        return false;
    return true;
}

void app_handle(App *app, Action action)
{
    if (app_top_overlay(app) == OVERLAY_NONE && edit_handle_typing(app, action))
        return;
    if (action.kind == ACTION_QUIT || action.kind == ACTION_FULLSCREEN)
        app->help = false;
    if (action.kind == ACTION_QUIT) {
        nav_leave(app, NAV_EXIT, NULL);
    } else if (action.kind == ACTION_FULLSCREEN) {
        app->fullscreen = !app->fullscreen;
    } else if (action.kind != ACTION_IGNORE) {
        action = overlays_handle(app, action);
        const bool handled = action.kind == ACTION_NONE || handle_in_any_mode(app, action) ||
                             (app->mode->handle && app->mode->handle(app, action));
        if (!handled && action.kind == ACTION_ESCAPE)
            nav_go_back(app);
    }
}

/* While a line is being typed, a key with a character on it comes as EVENT_TEXT instead. */
static void handle_key(App *app, KeyPress press)
{
    if (!app_is_typing(app) || press.command || press.key >= KEY_UP)
        app_handle(app, keys_action_for_key(app_keys(app), press));
}

/* A file that comes with no EVENT_DROP_BEGIN is a whole drop. */
static void handle_drop(App *app, const Event *event)
{
    Drop *drop = &app->drop;
    if (event->kind == EVENT_DROP_FILE)
        drop_add(drop, event->text.text);
    else
        drop->is_under_way = event->kind == EVENT_DROP_BEGIN;
    if (drop->is_under_way || (drop->count == 0 && !drop->out_of_memory))
        return;
    nav_leave_for_drop(app, drop);
    drop_free(drop);
    app->needs_redraw = true;
}

void app_handle_event(App *app, const Event *event)
{
    const EventKind kind = event->kind;
    const bool is_typed = kind == EVENT_TEXT && app_is_typing(app);
    /* These may change the screen, and the next click must land on what they have drawn. */
    app->needs_redraw |=
        kind == EVENT_KEY || kind == EVENT_BUTTON_DOWN || (kind == EVENT_TEXT && !is_typed);
    if (kind == EVENT_QUIT)
        app_handle(app, (Action){ACTION_QUIT, 0});
    else if (kind == EVENT_KEY)
        handle_key(app, event->key);
    else if (is_typed)
        type_text(app, event->text.text);
    else if (kind == EVENT_TEXT)
        app_handle(app, keys_action_for_text(app_keys(app), event->text.text));
    else if (kind == EVENT_DROP_BEGIN || kind == EVENT_DROP_FILE || kind == EVENT_DROP_END)
        handle_drop(app, event);
    else if (kind != EVENT_REDRAW)
        mouse_handle_event(app, event);
    app_drop_stale_hotspots(app);
}
