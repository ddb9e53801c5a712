/* Saving the edited input, and the questions that are asked before anything is lost. */
#include "ui/app/editing.h"

#include "ui/app/answers/answers.h"

/* The values of ACTION_SAVE_REPLY. */
enum { REPLY_SAVE, REPLY_DISCARD, REPLY_OVERWRITE };

void save_flow_ask(App *app)
{
    const Reply cancel = {"Cancel", NO_ACTION};
    const Reply save = {"Save", {ACTION_SAVE_REPLY, REPLY_SAVE}};
    const Reply discard = {"Discard", {ACTION_SAVE_REPLY, REPLY_DISCARD}};
    const char *name = app->session.file.name.text;
    app_close_overlays(app);
    app->leaving = LEAVING_WAITS;
    app->dialog = (Dialog){"Save the changes?",
                           phrase("%s has changes that will be lost unless they are saved.", name),
                           .replies = {cancel, save, discard}};
}

static void stop_waiting(App *app)
{
    if (app->leaving == LEAVING_WAITS)
        app->leaving = LEAVING_NOW;
}

void save_flow_finish(App *app, const char *path)
{
    const Phrase name = phrase_name(text_of(path_name(path)));
    Diagnostic error;
    if (!edit_session_save(&app->editing, path, &error)) {
        const Phrase problem = phrase("%s %s", name.text, error.message.text);
        if (app_top_overlay(app) == OVERLAY_FILE_DIALOG)
            app->file_dialog.problem = problem;
        else
            app->dialog = (Dialog){"Not saved", problem, .replies = {{"Close", NO_ACTION}}};
        return;
    }
    file_dialog_close(&app->file_dialog);
    settings_change(&app->settings, (SettingsChange){.recent = path});
    const bool has_answer = app->editing.extracted || answers_source(app) != ANSWER_FROM_NOWHERE;
    app_announce(app, "Saved %s%s", name.text,
                 has_answer ? ": the input alone, with no answer" : "");
    stop_waiting(app);
}

static bool was_changed_by_another(const Session *session)
{
    FileWatch now;
    file_watch_start(&now, session->file.path.text);
    return file_watch_is_on(&now) && now.read != session->file.watch.read;
}

/* The name of a solver's output is not suggested for the map alone. */
static Path suggest_input_name(const App *app)
{
    const Session *session = &app->session;
    if (file_watch_is_on(&session->file.watch) && !app->editing.needs_save_as)
        return path_format("%s", path_name(session->file.path.text));
    return path_format("my-%s.txt", app->editing.class->puzzle->name);
}

/* A browser asks for no name, and downloads the file. */
static void ask_for_name(App *app)
{
    const Path name = suggest_input_name(app);
    const char *near = app_has_own_file(app) ? app->session.file.path.text : NULL;
    if (app->platform->in_browser)
        save_flow_finish(
            app, asset_path(app->platform, path_format("downloaded/%s", name.text).text).text);
    else
        app_open_file_dialog(app, FILE_DIALOG_SAVE, near, name.text);
}

static void save(App *app, bool ask_name)
{
    const Session *session = &app->session;
    if (ask_name || !app_has_own_file(app) || app->editing.needs_save_as ||
        app->platform->in_browser)
        ask_for_name(app);
    else if (was_changed_by_another(session))
        app->dialog = (Dialog){
            "Replace the file?",
            phrase("Another program has changed %s since it was opened.", session->file.name.text),
            .replies = {{"Keep it", NO_ACTION}, {"Replace", {ACTION_SAVE_REPLY, REPLY_OVERWRITE}}}};
    else
        save_flow_finish(app, session->file.path.text);
}

void save_flow_start(App *app, bool ask_name)
{
    app->leaving = LEAVING_NOT;
    if (edit_open(app))
        save(app, ask_name);
}

bool save_flow_reply(App *app, Action action)
{
    if (action.kind != ACTION_SAVE_REPLY)
        return false;
    if (action.value == REPLY_SAVE)
        save(app, false);
    else if (action.value == REPLY_OVERWRITE)
        save_flow_finish(app, app->session.file.path.text);
    else
        stop_waiting(app);
    return true;
}
