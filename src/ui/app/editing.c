#include "ui/app/editing.h"

#include "ui/app/answers/answers.h"

const ViewClass *edit_view_class(const App *app)
{
    return edit_session_is_open(&app->editing) ? app->editing.class
                                               : edit_session_class_for(&app->session);
}

/* A file that is being read again is about to change, so its editing waits for the new text. */
bool edit_open(App *app)
{
    if (edit_session_is_open(&app->editing))
        return true;
    if (!edit_view_class(app) || app->session.load)
        return false;
    if (!edit_session_open(&app->editing, &app->session))
        app_announce(app, "There is not enough memory to edit this");
    return edit_session_is_open(&app->editing);
}

bool edit_submit(App *app, Text line)
{
    if (edit_open(app))
        return edit_session_submit(&app->editing, line);
    if (app->session.load)
        session_set_reply(&app->session, "The file is being read again: press Enter after that");
    return false;
}

void edit_undo(App *app, Action action)
{
    if (app->editing.document.count > 0)
        edit_open(app);
    if (!edit_session_is_open(&app->editing) || app->editing.document.count == 0)
        return;
    /* A typed command and a shrinking are made in play mode, so they are undone there too. */
    const bool has_program = answers_status(app).present;
    if (app->mode != &play_mode || !(edit_session_class(&app->editing)->submit || has_program))
        app_set_mode(app, &edit_mode);
    if (app->mode == &play_mode && has_program)
        app->delivery = (AnswerDelivery){.has_start = true, .start = START_AT_MISTAKE};
    edit_session_undo(&app->editing, action.value > 0);
}
