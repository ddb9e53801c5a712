#include "ui/app/run_flow.h"

#include "ui/app/answers/answers.h"
#include "ui/app/modes.h"
#include "ui/model/program/program_file.h"

void run_flow_start(App *app)
{
    const char *latest = app->settings.program.path.text;
    app_open_file_dialog(app, FILE_DIALOG_RUN, latest[0] ? latest : NULL, "");
}

/* If it is false, a dialog says why. */
static bool check_can_run(App *app, const char *path)
{
    const Platform *platform = app->platform;
    Diagnostic error;
    if (program_file_check(path, &error) &&
        (platform->runner || FAIL(&error, NOWHERE, "This window cannot run a program: %s.",
                                  platform->runner_problem.text)))
        return true;
    app->dialog = (Dialog){"Nothing was run", error.message, .replies = {{"Close", NO_ACTION}}};
    return false;
}

void run_flow_ask(App *app, Destination to)
{
    if (!check_can_run(app, to.path))
        return;
    const Path folder = path_folder(path_absolute_folder(to.path).text);
    destination_keep(&app->offered, (Destination){to.path, .choices.rules = to.choices.rules,
                                                  .kind = GO_TO_PROGRAM});
    app->dialog = (Dialog){
        "Run this program?",
        phrase("%s will run with your rights: it can read, change and delete your files. Run it "
               "only if you trust it. It is in %s",
               phrase_name(text_of(path_name(to.path))).text,
               phrase_escaped(text_of(path_abbreviate(folder.text).text)).text),
        .replies = {{"Cancel", NO_ACTION}, {"Run", {ACTION_RUN, 0}}}};
}

bool run_flow_offer(App *app, Destination to)
{
    const bool has_window = app->platform->runner || app->platform->runner_problem.text[0];
    if (!has_window || to.kind != GO_TO_INPUT || !to.path || strcmp(to.path, "-") == 0 ||
        !program_file_is_program(to.path))
        return false;
    run_flow_ask(app, to);
    return true;
}

void run_flow_repeat(App *app)
{
    const SavedProgram *saved = &app->settings.program;
    if (check_can_run(app, saved->path.text))
        app_go(app, (Destination){saved->path.text, .name = saved->puzzle.text,
                                  .choices.rules = saved->rules.text, .kind = GO_TO_PROGRAM});
}

bool run_flow_follow(App *app)
{
    Program *program = &app->program;
    const Trial *trial = trial_list_result(&program->trials);
    if (!trial)
        return false;
    const SavedProgram saved = {program->file, phrase("%s", trial->puzzle->name),
                                phrase("%s", trial->school ? trial->school->name : "")};
    app->needs_redraw = true;
    if (!program_end_trials(program, trial))
        return false;
    settings_change(&app->settings, (SettingsChange){.program = &saved});
    app_set_mode(app, &suite_mode);
    return true;
}

/* A program is a fair test of how the student's own program refuses a bad input. */
void run_flow_explain_refusal(App *app)
{
    Session *session = &app->session;
    const InputFile file = session->file;
    if (answers_source(app) == ANSWER_FROM_PROGRAM && !program_is_picked(&app->program))
        return;
    const Phrase message =
        program_file_explain(file.path.text[0] ? file.path.text : file.name.text,
                             buffer_text(&session->loaded.input), app->platform->in_browser);
    if (message.text[0] && session->loaded.error.kind == DIAGNOSTIC_BAD_INPUT &&
        !session->loaded.has_verdict)
        session_show_error_in(session, &(InputFile){file.path, .name = file.name}, (Buffer){0},
                              (Diagnostic){.message = message, .kind = DIAGNOSTIC_BAD_INPUT});
    if (file.path.text[0] && !session_is_piped(session))
        run_flow_offer(app,
                       destination_of_file(file.path.text)); /* it has become one by a reload */
}
