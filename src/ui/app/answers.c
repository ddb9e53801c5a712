#include "ui/app/answers.h"

#include "cli/common/command.h"
#include "ui/app/edit_mode.h"
#include "ui/model/keys.h"

#define AT_MISTAKE ((StartPoint){LOCATION_AT(0), .at_mistake = true})

bool answers_open(App *app, Diagnostic *error)
{
    const Options *options = &app->options;
    Program *program = &app->program;
    if (!options->command)
        return true;
    JudgeSetup setup = {options->suite, .command = options->command, .timeout = options->timeout};
    if (options->suite && options->rules)
        setup.rules = puzzle_rules(options->suite, options->rules);
    program_open(program, app->platform, setup, options->threads);
    return !options->suite || suite_list_open(&program->suite, &setup, error);
}

void answers_expect(App *app, const Case *item, StartPoint start)
{
    app->program.item = item ? item : &app->program.own_case;
    start.at_mistake |= start.playing;
    app->delivery = (AnswerDelivery){.has_start = true, .start = start};
}

void answers_expect_file(App *app, const AnswerFile *file)
{
    app->answer_file = *file;
    app->answer_file.is_given = true;
    if (app->platform->in_browser)
        app->answer_file.watch = (FileWatch){0};
    app->delivery = (AnswerDelivery){0};
}

AnswerSource answers_source(const App *app)
{
    if (lesson_player_is_open(&app->lesson_player))
        return ANSWER_FROM_NOWHERE;
    if (app->answer_file.is_given)
        return ANSWER_FROM_FILE;
    if (program_is_open(&app->program))
        return ANSWER_FROM_PROGRAM;
    return app->input_is_output ? ANSWER_FROM_INPUT : ANSWER_FROM_NOWHERE;
}

bool answers_are_missing(const App *app)
{
    const View *view = app->session.view;
    return view && !view->shows_answer && answers_source(app) != ANSWER_FROM_NOWHERE;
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

/* The program is for the puzzle of the first input, and is not run on the pages of a lesson. */
static bool suits_input(const App *app)
{
    const ViewClass *class = app->session.loaded.class;
    const Puzzle *puzzle = app->program.setup.puzzle;
    return answers_source(app) == ANSWER_FROM_PROGRAM && class && class->puzzle == puzzle;
}

static void adopt_puzzle(App *app)
{
    const LoadResult *loaded = &app->session.loaded;
    JudgeSetup *setup = &app->program.setup;
    if (setup->puzzle || !loaded->class || !loaded->class->puzzle->judge ||
        loaded->error.kind == DIAGNOSTIC_BAD_USAGE)
        return;
    setup->puzzle = loaded->class->puzzle;
    setup->rules = app->options.rules ? puzzle_rules(setup->puzzle, app->options.rules) : NULL;
}

static const ProgramResult *current_result(const App *app)
{
    return suits_input(app) ? program_result_for(&app->program, app->session.loaded.input_hash)
                            : NULL;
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
        app->delivery = (AnswerDelivery){true, true, .start = AT_MISTAKE};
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
    const ProgramInput input = {suits_input(app) ? buffer_text(&session->loaded.input) : (Text){0},
                                session->loaded.input_hash};
    program_schedule(program, input);
    const ProgramResult *result = current_result(app);
    if (result)
        deliver(app, answer_of(result), result->diagnosis, result->input_hash);
}

static void read_answer_file(App *app)
{
    answer_file_read(&app->answer_file);
    app->delivery.due = app->needs_redraw = true;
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

bool answers_are_watched(const App *app)
{
    return program_is_open(&app->program) || file_watch_is_on(&app->answer_file.watch);
}

void answers_refresh(App *app)
{
    if (file_watch_is_on(&app->answer_file.watch))
        read_answer_file(app);
    else if (program_is_open(&app->program))
        program_run_again(&app->program);
}

ProgramStatus answers_status(const App *app)
{
    const Program *program = &app->program;
    if (!suits_input(app))
        return (ProgramStatus){0};
    /* Until a load ends, the result and what is on the screen are not of the same run. */
    const bool is_loading =
        app->session.load && (app->delivery.is_opening || app->mode == &edit_mode);
    return (ProgramStatus){
        .present = true,
        .name = program_name(program),
        .result = current_result(app),
        .running = !current_result(app) || program->result_is_old || is_loading,
        .shrinking = program->wants_shrink || program_is_at(program, TASK_SHRINK),
        .can_shrink = answers_can_shrink(app),
        .advice = program->traits.advice.text,
        .purpose = program->item->test->purpose,
    };
}

bool answers_can_shrink(const App *app)
{
    const Program *program = &app->program;
    const ProgramResult *result = current_result(app);
    return result && result->ran && case_run_has_failed(&result->run) && app->session.view &&
           !program->result_is_old && !program->wants_shrink &&
           !program_is_at(program, TASK_SHRINK) &&
           (app->mode == &play_mode || app->mode == &edit_mode);
}

void answers_shrink(App *app)
{
    app->program.wants_shrink = true;
}
