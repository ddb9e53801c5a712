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

/* The program is for the puzzle of the first input, and is not run on the pages of a lesson. */
static bool suits_input(const App *app)
{
    const ViewClass *class = app->session.loaded.class;
    const Puzzle *puzzle = app->program.setup.puzzle;
    return program_is_open(&app->program) && class && class->puzzle == puzzle &&
           !lesson_player_is_open(&app->lesson_player);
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

/* An editor needs the puzzle's own view, so an answer that has a view of its own must wait. */
static void deliver(App *app, const ProgramResult *result)
{
    Session *session = &app->session;
    const ViewClass *class = session->loaded.class;
    ViewChoices choices = session_choices(session);
    const Text answer = answer_of(result);
    const bool is_shown = !app->delivery.due && !answer.data == !choices.answer.data;
    if (!session->view || is_shown || (app->mode == &edit_mode && class->for_answer != class))
        return;
    const StartPoint start =
        app->delivery.has_start ? app->delivery.start : session_start_here(session);
    app->delivery = (AnswerDelivery){0};
    if (!answer.data && !choices.answer.data)
        return;
    choices.answer = answer;
    choices.diagnosis = result->diagnosis;
    choices.answered_input = result->input_hash;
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
        app->delivery = (AnswerDelivery){true, true, AT_MISTAKE};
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
    adopt_puzzle(app);
    const ProgramInput input = {suits_input(app) ? buffer_text(&session->loaded.input) : (Text){0},
                                session->loaded.input_hash};
    program_schedule(program, input);
    if (current_result(app))
        deliver(app, current_result(app));
}

static bool shows_answer_file(const App *app)
{
    return file_watch_is_on(&app->options.answer_watch) &&
           session_choices(&app->session).answer.data;
}

static void read_answer_file(App *app)
{
    Session *session = &app->session;
    Options *options = &app->options;
    Buffer answer = {0};
    Diagnostic error;
    if (!session->view || session->load)
        return;
    file_watch_expect(&options->answer_watch, options->answer_path);
    if (input_read_path(options->answer_path, &answer, &error)) {
        ViewChoices choices = session_choices(session);
        choices.answer = buffer_text(&answer);
        session_reopen(session, choices, session_start_here(session));
    } else {
        app_announce(app, "%s %s", phrase_name(text_of(options->answer_path)).text,
                     error.message.text);
    }
    buffer_free(&answer);
    app->needs_redraw = true;
}

void answers_update(App *app, double elapsed, bool wait)
{
    Options *options = &app->options;
    if (program_is_open(&app->program))
        update_program(app, elapsed, wait);
    else if (shows_answer_file(app) &&
             file_watch_update(&options->answer_watch, options->answer_path, elapsed))
        read_answer_file(app);
}

bool answers_are_watched(const App *app)
{
    return program_is_open(&app->program) || shows_answer_file(app);
}

void answers_refresh(App *app)
{
    if (program_is_open(&app->program))
        program_run_again(&app->program);
    else if (shows_answer_file(app))
        read_answer_file(app);
}

ProgramStatus answers_status(const App *app)
{
    const Program *program = &app->program;
    if (!suits_input(app))
        return (ProgramStatus){0};
    return (ProgramStatus){
        .present = true,
        .name = program_name(program),
        .result = current_result(app),
        .running = !current_result(app) || program->result_is_old,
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
