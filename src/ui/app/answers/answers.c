#include "ui/app/answers/answers.h"

#include "cli/common/command.h"
#include "core/engine/log.h"
#include "ui/app/editing.h"
#include "ui/model/keys.h"

#include <unistd.h>

bool answers_open(App *app, const ViewChoices *choices, Diagnostic *error)
{
    const AppOptions *options = &app->options;
    Program *program = &app->program;
    if (!options->command)
        return true;
    JudgeSetup setup = {options->suite, .command = options->command, .timeout = options->timeout};
    if (options->suite && choices->rules)
        setup.rules = puzzle_rules(options->suite, choices->rules);
    program_open(program, app->platform, setup, choices->threads);
    program->rules_name = phrase("%s", choices->rules ? choices->rules : "");
    return !options->suite || suite_list_open(&program->suite, &setup, error);
}

/* A file that has changed is no longer tied to any input. */
static void read_file(App *app, AnswerFile *file)
{
    Buffer buffer = {0};
    file_watch_expect(&file->watch, file->path.text);
    const bool read = (file == &app->log_file ? log_read_path : input_read_path)(
        file->path.text, &buffer, IGNORED_ERROR);
    if (!text_equal(buffer_text(&buffer), file->text))
        file->input_hash = 0;
    buffer_free(&file->buffer);
    file->buffer = buffer;
    file->text = read ? buffer_text(&buffer) : (Text){0};
    app->delivery.due = app->needs_redraw = true;
}

/* The judge saves NAME.log beside NAME.answer. Empty if there is no such file. */
static Path log_beside(const char *answer_path)
{
    const Path stem = path_stem(answer_path);
    const Path log = path_format("%s.log", stem.text);
    const bool is_saved = strcmp(answer_path + strlen(stem.text), ".answer") == 0;
    return is_saved && access(log.text, R_OK) == 0 ? log : (Path){""};
}

/* With no answer to show, a log that came with it is shown instead. */
static void expect_log(App *app, Destination *to)
{
    AnswerFile *file = &app->log_file;
    *file = (AnswerFile){.text = to->choices.log, .input_hash = to->choices.answered_input};
    if (to->log_path || to->answer_path)
        file->path = to->log_path ? path_format("%s", to->log_path) : log_beside(to->answer_path);
    file->is_given = file->text.data || file->path.text[0];
    if (!file->path.text[0] || (to->path && strcmp(to->path, "-") == 0))
        return;
    read_file(app, file);
    to->choices.log = file->text;
    if (!to->choices.tab && to->choices.answer.length == 0)
        to->choices.tab = LOG_TAB_NAME;
}

void answers_expect(App *app, Destination *to)
{
    AnswerFile *file = &app->answer_file;
    const RuleSet *rules = app->program.setup.rules;
    *file = (AnswerFile){
        .is_given = to->choices.answer.data || to->answer_path || to->choices.lacks_answer,
        .path = path_format("%s", to->answer_path ? to->answer_path : ""),
        .watch = to->answer_watch,
        .text = to->choices.answer,
        .input_hash = to->choices.answered_input,
    };
    if (to->answer_path && !file->text.data) {
        read_file(app, file);
        to->choices.answer = file->text;
        to->start.at_mistake = file->text.data != NULL;
    }
    expect_log(app, to);
    if (app->platform->in_browser)
        file->watch = app->log_file.watch = (FileWatch){0};
    to->choices.rules = rules ? rules->name : to->choices.rules;
    app->program.item = to->item ? to->item : &app->program.own_case;
    app->delivery = (AnswerDelivery){.has_start = !file->is_given, .start = to->start};
    app->delivery.start.at_mistake |= to->start.playing;
}

void answers_check_view(App *app)
{
    const View *view = app->session.view;
    const Judge *judge = view ? view->class->puzzle->judge : NULL;
    if (judge && judge->answer_has_input && !view_is_log(view))
        app->input_is_output |= view->shows_answer || session_is_piped(&app->session);
    if (answers_are_missing(app))
        app->delivery.plays |= session_pause(app_leader(app));
}

static void adopt_puzzle(App *app)
{
    const LoadResult *loaded = &app->session.loaded;
    JudgeSetup *setup = &app->program.setup;
    if (setup->puzzle || !loaded->class || !loaded->class->puzzle->judge ||
        loaded->error.kind == DIAGNOSTIC_BAD_USAGE)
        return;
    setup->puzzle = loaded->class->puzzle;
    setup->rules = puzzle_rules(setup->puzzle, app->program.rules_name.text);
}

/* A program that crashed or hung before it printed anything has no answer to show. */
static Text answer_of(const ProgramResult *result)
{
    const CaseRun *run = &result->run;
    const bool has_answer =
        result->ran && (run->outcome <= OUTCOME_WRONG || run->output.out.length > 0);
    return has_answer ? buffer_text(&run->output.out) : (Text){0};
}

/*
 * Opens the view again with the answer and the log of `given`, either of which may have no data. An
 * editor keeps the puzzle's own view, so an answer that has a view of its own waits until the
 * editor is left.
 */
static void deliver(App *app, ViewChoices given)
{
    Session *session = &app->session;
    const View *view = session->view;
    const AnswerDelivery delivery = app->delivery;
    ViewChoices choices = session_choices(session);
    const bool is_shown = !delivery.due && !given.answer.data == !choices.answer.data &&
                          !given.log.data == !choices.log.data;
    if (!view || is_shown || (app->mode == &edit_mode && view->class->for_answer != view->class))
        return;
    const bool was_empty_log = view_is_log(view) && session_features(session).length == 0;
    StartPoint start = was_empty_log ? START_AT_MISTAKE : session_start_here(session);
    start = delivery.has_start ? delivery.start : start;
    start.playing |= delivery.plays;
    app->delivery = (AnswerDelivery){.is_opening = given.answer.data || choices.answer.data ||
                                                   given.log.data || choices.log.data};
    if (!app->delivery.is_opening)
        return;
    choices.tab = choices.tab || app->mode->tab ? choices.tab : given.tab;
    choices.answer = given.answer;
    choices.diagnosis = given.diagnosis;
    choices.lacks_answer = given.lacks_answer;
    choices.log = given.log;
    choices.answered_input = given.answered_input;
    choices.own_answer = false;
    session_reopen(session, choices, start);
}

/* The log of a deadlock shows who waits for whom. */
static bool is_best_seen_in_log(const App *app, const CaseRun *run)
{
    return run->log.length > 0 && run->outcome == OUTCOME_TIMEOUT &&
           app->program.setup.puzzle->judge->has_threads &&
           (case_run_hang(run) == HANG_DEADLOCK || !answers_stack(app));
}

static void deliver_result(App *app, const ProgramResult *result)
{
    const CaseRun *run = &result->run;
    const Text answer = answer_of(result);
    const Text log = run->log.length > 0 ? buffer_text(&run->log) : (Text){0};
    const bool opens_log = app->delivery.has_start && is_best_seen_in_log(app, run);
    deliver(app, (ViewChoices){.tab = opens_log ? LOG_TAB_NAME : NULL,
                               .answer = answer,
                               .diagnosis = result->diagnosis,
                               .lacks_answer = !answer.data,
                               .log = log,
                               .answered_input = result->input_hash});
}

/* The small input is an edit, so undo goes back. It is not saved over the large one unasked. */
static void open_shrunk(App *app)
{
    const ProgramResult *result = &app->program.result;
    const Text text = buffer_text(&result->run.input);
    if (!result->ran || app->session.loaded.input_hash != app->program.job_input)
        return;
    if (result->input_hash == app->program.job_input) {
        app_announce(app, "No smaller input fails in the same way");
    } else if (edit_open(app)) {
        TextEdit edit = edit_session_begin(&app->editing);
        buffer_add(text_edit_replace(&edit, edit.rest), text);
        app->editing.needs_save_as = true;
        camera_fit(edit_session_camera(&app->editing));
        session_handle(&app->session, (Action){ACTION_FIT, 0}, POINTER_AWAY);
        edit_session_commit(&app->editing, &edit);
        app->delivery = (AnswerDelivery){true, true, .start = START_AT_MISTAKE};
        app_announce(app, "Shrunk to %s. %s goes back",
                     case_run_size(&app->program.setup, &result->run).text,
                     keys_name(NULL, (Action){ACTION_UNDO, -1}));
    }
}

/*
 * The Stack tab opens by itself for the first result on an input, unless another tab or a step was
 * asked for; and later, whenever a program that had no stack gets one.
 */
static void follow_stack(App *app, const CaseRun *run)
{
    AnswerDelivery *delivery = &app->delivery;
    const View *view = app->session.view;
    const bool is_new = delivery->has_start
                            ? delivery->start.at_mistake && !app->opened.to.choices.tab
                            : !app->had_stack;
    app->had_stack = answers_stack(app);
    if (!app->had_stack && app->mode == &stack_mode)
        app_set_mode(app, &play_mode);
    if (app->had_stack && is_new && app->mode == &play_mode && !app->prompt.active &&
        !(view && view_is_log(view)) && !(delivery->has_start && is_best_seen_in_log(app, run)))
        app_set_mode(app, &stack_mode);
    /* With no view, there is nothing to deliver the result to. */
    delivery->due = view != NULL;
}

static void update_program(App *app, double elapsed, bool wait)
{
    Program *program = &app->program;
    const Session *session = &app->session;
    const bool rebuilt = program_watch(program, elapsed);
    const ProgramNews news = program_take_job(program, wait);
    app->needs_redraw |= rebuilt || news != PROGRAM_NO_NEWS;
    app->delivery.due |= news >= PROGRAM_ANSWERED;
    if (news >= PROGRAM_ANSWERED && !program->result.ran)
        command_report(name_of_program("visualizer").text, &program->result.error);
    if (news == PROGRAM_SHRANK && !session->load)
        open_shrunk(app);
    if (session->load)
        return;
    app->delivery.is_opening = false;
    adopt_puzzle(app);
    const Text input =
        answers_program_suits_input(app) ? buffer_text(&session->loaded.input) : (Text){0};
    program->wants_log = app->options.shares || (session->view && view_is_log(session->view));
    program_schedule(program, input, session->loaded.input_hash);
    const ProgramResult *result = answers_current_result(app);
    if (result && app->delivery.due)
        follow_stack(app, &result->run);
    if (result)
        deliver_result(app, result);
}

/* A file is set aside while the input is edited, until an undo or a change of that file. */
static Text text_for_input(const Session *session, AnswerFile *file)
{
    if (!session->edited_as || file->input_hash == 0)
        file->input_hash = session->loaded.input_hash;
    return file->input_hash == session->loaded.input_hash ? file->text : (Text){0};
}

static void update_files(App *app, double elapsed)
{
    const Session *session = &app->session;
    AnswerFile *const files[] = {&app->answer_file, &app->log_file};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (file_watch_update(&files[i]->watch, files[i]->path.text, elapsed))
            read_file(app, files[i]);
    if (session->load)
        return;
    if (!session->view && session->loaded.has_verdict && app->delivery.due) {
        ViewChoices choices = session_choices(session);
        choices.answer = app->answer_file.text;
        app->delivery.due = false;
        session_reopen(&app->session, choices, START_AT_MISTAKE);
        return;
    }
    /* A solver that is piped in has written its log once its output has ended. */
    if (session_is_piped(session) && app->log_file.path.text[0] && app->log_file.input_hash == 0 &&
        !file_watch_is_on(&app->log_file.watch))
        read_file(app, &app->log_file);
    deliver(app, (ViewChoices){.answer = text_for_input(session, &app->answer_file),
                               .lacks_answer = session_choices(session).lacks_answer,
                               .log = text_for_input(session, &app->log_file)});
}

void answers_update(App *app, double elapsed, bool wait)
{
    if (program_is_open(&app->program))
        update_program(app, elapsed, wait);
    if (answers_source(app) == ANSWER_FROM_FILE || app->log_file.is_given)
        update_files(app, elapsed);
}

void answers_refresh(App *app)
{
    if (file_watch_is_on(&app->log_file.watch))
        read_file(app, &app->log_file);
    if (file_watch_is_on(&app->answer_file.watch))
        read_file(app, &app->answer_file);
    else if (program_is_open(&app->program))
        program_run_again(&app->program);
}
