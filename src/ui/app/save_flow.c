/* Saving a draft, and the questions that keep its changes, or a file's, from being lost. */
#include "ui/app/edit_mode.h"
#include "ui/app/file_actions.h"

#include "ui/app/navigation.h"

/* The values of ACTION_SAVE_REPLY. */
enum { DECIDE_SAVE, DECIDE_DISCARD, DECIDE_OVERWRITE };

static void depart(App *app)
{
    PendingNavigation pending = app->pending;
    app->pending = (PendingNavigation){0};
    const char *argument = buffer_text(&pending.argument).data;
    if (pending.target == NAV_HOME)
        nav_go_home(app);
    else if (pending.target == NAV_FILE)
        nav_open_file(app, argument);
    else if (pending.target == NAV_TEXT)
        nav_open_text(app, argument);
    else if (pending.target == NAV_RELOAD)
        nav_reload(app);
    else if (pending.target == NAV_LESSON)
        nav_show_page(app, app->lesson_player.page, true);
    else if (pending.target == NAV_EXIT)
        app->quit = true;
    buffer_free(&pending.argument);
}

void nav_leave(App *app, NavTarget target, const char *argument)
{
    PendingNavigation *pending = &app->pending;
    buffer_free(&pending->argument);
    pending->target = target;
    buffer_add(&pending->argument, argument ? (Text){argument, strlen(argument) + 1} : TEXT(""));
    if (!edit_session_is_unsaved(&app->editing)) {
        depart(app);
        return;
    }
    recording_stop(&app->recording);
    file_dialog_close(&app->file_dialog);
    app->dialog = (Dialog){
        "Save the changes?",
        phrase("%s has changes that will be lost unless they are saved.", app->session.name.text),
        .replies = {{"Cancel", NO_ACTION},
                    {"Save", {ACTION_SAVE_REPLY, DECIDE_SAVE}},
                    {"Discard", {ACTION_SAVE_REPLY, DECIDE_DISCARD}}}};
}

void save_flow_finish(App *app, const char *path)
{
    const Phrase name = phrase_name(text_of(path_name(path)));
    Diagnostic error;
    if (!edit_session_save(&app->editing, path, &error)) {
        const Phrase problem = phrase("%s %s", name.text, error.message.text);
        if (app->file_dialog.mode != FILE_DIALOG_CLOSED)
            app->file_dialog.problem = problem;
        else
            app->dialog = (Dialog){"Not saved", problem, .replies = {{"Close", NO_ACTION}}};
        return;
    }
    file_dialog_close(&app->file_dialog);
    if (settings_add_recent(&app->settings, app->session.path.text))
        settings_save(&app->settings);
    app_announce(app, "Saved %s", name.text);
    depart(app);
}

static bool was_changed_by_another(const Session *session)
{
    FileWatch now;
    file_watch_start(&now, session->path.text);
    return file_watch_is_on(&now) && now.read != session->watch.read;
}

static void save(App *app, bool ask_name)
{
    const Session *session = &app->session;
    if (ask_name || !nav_has_own_file(app) || app->editing.needs_save_as)
        file_actions_ask(app, FILE_DIALOG_SAVE);
    else if (was_changed_by_another(session))
        app->dialog = (Dialog){
            "Replace the file?",
            phrase("Another program has changed %s since it was opened.", session->name.text),
            .replies = {{"Keep it", NO_ACTION},
                        {"Replace", {ACTION_SAVE_REPLY, DECIDE_OVERWRITE}}}};
    else
        save_flow_finish(app, session->path.text);
}

void save_flow_start(App *app, bool ask_name)
{
    app->pending.target = NAV_NOWHERE;
    save(app, ask_name);
}

bool save_flow_reply(App *app, Action action)
{
    if (action.kind != ACTION_SAVE_REPLY)
        return false;
    if (action.value == DECIDE_SAVE)
        save(app, false);
    else if (action.value == DECIDE_OVERWRITE)
        save_flow_finish(app, app->session.path.text);
    else
        depart(app);
    return true;
}
