#include "ui/app/dispatch.h"

#include "render/widgets/scroll.h"
#include "ui/app/answers/answers.h"
#include "ui/app/editing.h"
#include "ui/app/export/export.h"
#include "ui/app/navigation.h"
#include "ui/app/presenter/presenter.h"

#include <unistd.h>

void app_type(App *app, const char *text)
{
    if (app_top_overlay(app) == OVERLAY_FILE_DIALOG) {
        file_dialog_type(&app->file_dialog, text);
        return;
    }
    text_field_add(app->prompt.typed.text, sizeof app->prompt.typed.text, text);
    session_set_reply(&app->session, "");
}

/* Text from the clipboard is an input, or the path of one. */
static void open_text(App *app, const char *text)
{
    const size_t length = strcspn(text, "\r\n");
    const Path path = path_expand(path_format("%.*s", (int)length, text).text);
    if (text[strspn(text, " \t\r\n")] == '\0')
        app_announce(app, "There is no text to paste");
    else if (text[length + strspn(text + length, "\r\n")] == '\0' && path.text[0] == '/' &&
             !app->platform->in_browser && access(path.text, F_OK) == 0)
        app_go(app, destination_of_file(path.text));
    else
        app_go(app,
               (Destination){.text = text_of(text), .name = "pasted text", .start = START_PLAYING});
}

/* Only a prompt that adds to the input takes several lines, and it takes them at once. */
static bool takes_lines(const App *app)
{
    const View *view = app->session.view;
    return app_top_overlay(app) == OVERLAY_NONE && app->mode == &play_mode && view &&
           !view->class->submit;
}

static void submit_lines(App *app, Text lines)
{
    Buffer all = {0};
    buffer_add(&all, text_of(app->prompt.typed.text));
    buffer_add(&all, lines);
    if (all.failed)
        app_announce(app, "There is not enough memory to paste this");
    else if (edit_submit(app, buffer_text(&all)))
        app->prompt = (Prompt){0};
    buffer_free(&all);
}

/* Each kind of line end becomes a newline, and any other control character a space. */
static void simplify_controls(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        at += at[0] == '\r' && at[1] == '\n';
        if (*at == '\r' || *at == '\n')
            *out++ = '\n';
        else if ((uint8_t)*at < ' ')
            *out++ = ' ';
        else
            *out++ = *at;
    }
    *out = '\0';
}

/* A field gets all of the text, or a message says what it does not get. */
static void paste_in_field(App *app, char *text)
{
    const size_t room = app_top_overlay(app) == OVERLAY_FILE_DIALOG
                            ? sizeof(Path) - strlen(app->file_dialog.typed.text)
                            : sizeof(Phrase) - strlen(app->prompt.typed.text);
    simplify_controls(text);
    const char *line = text + strspn(text, "\n");
    const size_t length = strcspn(line, "\n");
    const bool has_more = line[length + strspn(line + length, " \n")] != '\0';
    if (has_more && takes_lines(app)) {
        submit_lines(app, text_of(text));
    } else if (length >= room) {
        app_announce(app, "Nothing was pasted: the line is too long");
    } else {
        app_type(app, line);
        if (has_more)
            app_announce(app, "Only the first line was pasted: this takes one line");
    }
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
        paste_in_field(app, text.data);
    else
        open_text(app, text.data);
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
    if (app_can_reload(app) && !keeps_edits)
        app_go(app, (Destination){.kind = GO_RELOAD});
}

/* The dialog starts beside the open file, or else beside the latest one. */
static void ask_for_file(App *app)
{
    const InputFile *file = &app->session.file;
    const char *latest = app->settings.recent_count > 0 ? app->settings.recent[0].text : NULL;
    app->prompt = (Prompt){0};
    if (app->platform->in_browser)
        app->platform->pick_file();
    else
        app_open_file_dialog(app, FILE_DIALOG_OPEN,
                             file_watch_is_on(&file->watch) ? file->path.text : latest, "");
}

/* For Esc, when the mode has nothing to back out of. A pipe has no home screen behind it. */
static DestinationKind way_back(const App *app)
{
    if (lesson_player_is_open(&app->lesson_player))
        return GO_TO_PAGE;
    if (suite_list_is_open(&app->program.suite))
        return GO_TO_SUITE;
    return session_is_piped(&app->session) ? GO_EXIT : GO_TO_INPUT;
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
        app_go(app, (Destination){0});
    else if (action.kind == ACTION_RELOAD && app_can(app, ACTION_RELOAD))
        refresh(app);
    else if (action.kind == ACTION_SHRINK && app_can(app, ACTION_SHRINK))
        app->program.wants_shrink = true;
    else if (action.kind == ACTION_SUITE)
        app_go(app, (Destination){.kind = GO_TO_SUITE});
    else if (action.kind == ACTION_OPEN)
        ask_for_file(app);
    else if (action.kind == ACTION_EXPORT && app_can(app, ACTION_EXPORT))
        export_ask(app);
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
        app_go(app, (Destination){.kind = GO_EXIT});
    } else if (action.kind == ACTION_FULLSCREEN) {
        app->fullscreen = !app->fullscreen;
    } else if (action.kind != ACTION_IGNORE) {
        action = overlays_handle(app, action);
        const bool handled = action.kind == ACTION_NONE || handle_in_any_mode(app, action) ||
                             presenter_handle(app, action) ||
                             (app->mode->handle && app->mode->handle(app, action));
        if (!handled && action.kind == ACTION_MOVE_DOWN)
            scroll_move(&app->frame, scroll_on_top(&app->frame),
                        (double)action.value * SCROLL_LINE);
        if (!handled && action.kind == ACTION_ESCAPE)
            app_go(app, (Destination){.kind = way_back(app)});
    }
    nav_follow(app);
}
