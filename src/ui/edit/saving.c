/* Saving a draft, and the questions that keep its changes, or a file's, from being lost. */
#include "ui/edit/editing.h"
#include "ui/files/browsing.h"

#include "ui/errands.h"

/* The values of ACTION_SAVE_REPLY. */
enum { DECIDE_SAVE, DECIDE_DISCARD, DECIDE_OVERWRITE };

static void depart(App *app)
{
    Departure departure = app->departure;
    app->departure = (Departure){0};
    const char *argument = buffer_text(&departure.argument).data;
    if (departure.destination == TO_HOME)
        errand_go_home(app);
    else if (departure.destination == TO_FILE)
        errand_open_file(app, argument);
    else if (departure.destination == TO_TEXT)
        errand_open_text(app, argument);
    else if (departure.destination == TO_RELOAD)
        errand_reload(app);
    else if (departure.destination == TO_LESSON)
        errand_show_page(app, app->lecture.page, true);
    else if (departure.destination == TO_EXIT)
        app->quit = true;
    buffer_free(&departure.argument);
}

void saving_leave(App *app, Destination destination, const char *argument)
{
    Departure *departure = &app->departure;
    buffer_free(&departure->argument);
    departure->destination = destination;
    buffer_add(&departure->argument, argument ? (Text){argument, strlen(argument) + 1} : TEXT(""));
    if (!draft_is_unsaved(&app->draft)) {
        depart(app);
        return;
    }
    recording_stop(&app->recording);
    browser_close(&app->browser);
    app->dialog = (Dialog){
        "Save the changes?",
        phrase("%s has changes that will be lost unless they are saved.", app->session.name.text),
        .replies = {{"Cancel", NO_ACTION},
                    {"Save", {ACTION_SAVE_REPLY, DECIDE_SAVE}},
                    {"Discard", {ACTION_SAVE_REPLY, DECIDE_DISCARD}}}};
}

void saving_finish(App *app, const char *path)
{
    const Phrase name = phrase_name(text_of(path_name(path)));
    Diagnostic error;
    if (!draft_save(&app->draft, path, &error)) {
        const Phrase problem = phrase("%s %s", name.text, error.message.text);
        if (app->browser.errand != ERRAND_NONE)
            app->browser.problem = problem;
        else
            app->dialog = (Dialog){"Not saved", problem, .replies = {{"Close", NO_ACTION}}};
        return;
    }
    browser_close(&app->browser);
    if (settings_add_recent(&app->settings, app->session.path.text))
        settings_save(&app->settings);
    app_announce(app, "Saved %s", name.text);
    depart(app);
}

static bool was_changed_by_another(const Session *session)
{
    Watch now;
    watch_start(&now, session->path.text);
    return watch_is_on(&now) && now.read != session->watch.read;
}

static void save(App *app, bool ask_name)
{
    const Session *session = &app->session;
    if (ask_name || !errand_has_own_file(app) || app->draft.borrowed)
        browsing_start(app, ERRAND_SAVE);
    else if (was_changed_by_another(session))
        app->dialog = (Dialog){
            "Replace the file?",
            phrase("Another program has changed %s since it was opened.", session->name.text),
            .replies = {{"Keep it", NO_ACTION},
                        {"Replace", {ACTION_SAVE_REPLY, DECIDE_OVERWRITE}}}};
    else
        saving_finish(app, session->path.text);
}

void saving_start(App *app, bool ask_name)
{
    app->departure.destination = TO_NOWHERE;
    save(app, ask_name);
}

bool saving_reply(App *app, Action action)
{
    if (action.kind != ACTION_SAVE_REPLY)
        return false;
    if (action.value == DECIDE_SAVE)
        save(app, false);
    else if (action.value == DECIDE_OVERWRITE)
        saving_finish(app, app->session.path.text);
    else
        depart(app);
    return true;
}
