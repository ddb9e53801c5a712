#include "ui/app/answers/answers.h"

#include "cli/common/command.h"
#include "ui/app/editing.h"
#include "ui/model/keys.h"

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

/* An answer that has changed is no longer tied to any input. */
static void read_answer_file(App *app)
{
    AnswerFile *file = &app->answer_file;
    Buffer buffer = {0};
    file_watch_expect(&file->watch, file->path.text);
    const bool read = input_read_path(file->path.text, &buffer, IGNORED_ERROR);
    if (!text_equal(buffer_text(&buffer), file->text))
        file->input_hash = 0;
    buffer_free(&file->buffer);
    file->buffer = buffer;
    file->text = read ? buffer_text(&buffer) : (Text){0};
    app->delivery.due = app->needs_redraw = true;
}

void answers_expect(App *app, Destination *to)
{
    AnswerFile *file = &app->answer_file;
    const RuleSet *rules = app->program.setup.rules;
    *file = (AnswerFile){
        .is_given = to->choices.answer.data || to->answer_path || to->lacks_answer,
        .path = path_format("%s", to->answer_path ? to->answer_path : ""),
        .watch = to->answer_watch,
        .text = to->choices.answer,
    };
    if (to->answer_path && !file->text.data) {
        read_answer_file(app);
        to->choices.answer = file->text;
        to->start.at_mistake = file->text.data != NULL;
    }
    if (app->platform->in_browser)
        file->watch = (FileWatch){0};
    to->choices.rules = rules ? rules->name : to->choices.rules;
    app->program.item = to->item ? to->item : &app->program.own_case;
    app->delivery = (AnswerDelivery){.has_start = !file->is_given, .start = to->start};
    app->delivery.start.at_mistake |= to->start.playing;
}

void answers_check_view(App *app)
{
    const View *view = app->session.view;
    const Judge *judge = view ? view->class->puzzle->judge : NULL;
    if (judge && judge->answer_has_input)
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
 * Opens the view again with an answer, which has no data if there is none. An editor keeps the
 * puzzle's own view, so an answer that has a view of its own waits until the editor is left.
 */
static void deliver(App *app, Text answer, const Diagnosis *diagnosis, uint64_t answered_input)
{
    Session *session = &app->session;
    const AnswerDelivery delivery = app->delivery;
    ViewChoices choices = session_choices(session);
    const bool is_shown = !delivery.due && !answer.data == !choices.answer.data;
    if (!session->view || is_shown ||
        (app->mode == &edit_mode && session->view->class->for_answer != session->view->class))
        return;
    StartPoint start = delivery.has_start ? delivery.start : session_start_here(session);
    start.playing |= delivery.plays;
    app->delivery = (AnswerDelivery){.is_opening = answer.data || choices.answer.data};
    if (!app->delivery.is_opening)
        return;
    choices.answer = answer;
    choices.diagnosis = diagnosis;
    choices.answered_input = answered_input;
    choices.own_answer = false;
    session_reopen(session, choices, start);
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
    program_schedule(program, input, session->loaded.input_hash);
    const ProgramResult *result = answers_current_result(app);
    if (result)
        deliver(app, answer_of(result), result->diagnosis, result->input_hash);
}

/* The answer is set aside while the input is edited, until an undo or a new answer. */
static void update_file(App *app, double elapsed)
{
    AnswerFile *file = &app->answer_file;
    const Session *session = &app->session;
    if (file_watch_update(&file->watch, file->path.text, elapsed))
        read_answer_file(app);
    if (session->load)
        return;
    if (!session->edited_as || file->input_hash == 0)
        file->input_hash = session->loaded.input_hash;
    deliver(app, file->input_hash == session->loaded.input_hash ? file->text : (Text){0}, NULL, 0);
}

void answers_update(App *app, double elapsed, bool wait)
{
    if (program_is_open(&app->program))
        update_program(app, elapsed, wait);
    if (answers_source(app) == ANSWER_FROM_FILE)
        update_file(app, elapsed);
}

void answers_refresh(App *app)
{
    if (file_watch_is_on(&app->answer_file.watch))
        read_answer_file(app);
    else if (program_is_open(&app->program))
        program_run_again(&app->program);
}
