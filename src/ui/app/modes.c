#include "ui/app/modes.h"

#include "cli/common/command.h"

const Mode *const modes[] = {&home_mode,  &play_mode,   &compare_mode, &stack_mode,
                             &edit_mode,  &task_mode,   &lesson_mode,  &suite_mode,
                             &trial_mode, &review_mode, NULL};

const Mode *mode_with_tab(const char *name)
{
    for (const Mode *const *mode = modes; name && *mode; mode++)
        if ((*mode)->tab && strcmp((*mode)->tab, name) == 0)
            return *mode;
    return NULL;
}

void app_enter_mode(App *app, const Mode *mode, const Destination *to)
{
    if (mode == app->mode)
        return;
    /* An editor works on the puzzle's own view. */
    const bool leaves_log =
        mode == &edit_mode && app->session.view && view_is_log(app->session.view);
    if (leaves_log)
        session_open_tab(&app->session, NULL);
    if (leaves_log || (mode->enter && !mode->enter(app, to))) {
        if (app->session.load) {
            app->arriving.choices.tab = mode->tab;
            app->arriving.compares = mode == &compare_mode;
        }
        return;
    }
    if (app->mode && app->mode->leave)
        app->mode->leave(app);
    app->mode = mode;
    app->prompt = (Prompt){0};
}

void app_set_mode(App *app, const Mode *mode)
{
    app_enter_mode(app, mode, &(Destination){0});
}

void app_report_error(App *app)
{
    const InputFile *file = &app->session.file;
    app_set_mode(app, &play_mode);
    const Diagnostic *errors = NULL;
    const size_t count = session_errors(&app->session, &errors);
    for (size_t i = 0; i < count; i++)
        command_report(file->path.text[0] ? file->path.text : file->name.text, &errors[i]);
}

const KeyBinding *app_keys(const App *app)
{
    return app->mode->keys ? app->mode->keys(app) : NULL;
}
