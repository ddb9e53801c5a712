/* Where the open input's answer comes from, and whether it has come. */
#include "ui/app/answers/answers.h"

#include "ui/app/modes.h"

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

bool answers_program_suits_input(const App *app)
{
    const ViewClass *class = app->session.loaded.class;
    const Puzzle *puzzle = app->program.setup.puzzle;
    return answers_source(app) == ANSWER_FROM_PROGRAM && class && class->puzzle == puzzle;
}

const ProgramResult *answers_current_result(const App *app)
{
    return answers_program_suits_input(app)
               ? program_result_for(&app->program, app->session.loaded.input_hash)
               : NULL;
}

ProgramStatus answers_status(const App *app)
{
    const Program *program = &app->program;
    if (!answers_program_suits_input(app))
        return (ProgramStatus){0};
    /* Until a load ends, the result and what is on the screen are not of the same run. */
    const bool is_loading =
        app->session.load && (app->delivery.is_opening || app->mode == &edit_mode);
    const bool shows_log =
        app->mode == &play_mode && app->session.view && view_is_log(app->session.view);
    const TabFeatures features = shows_log ? session_features(&app->session) : (TabFeatures){0};
    return (ProgramStatus){
        .present = true,
        .name = program_name(program),
        .result = answers_current_result(app),
        .running = !answers_current_result(app) || program->result_is_old || is_loading,
        .shrinking = program_is_shrinking(program),
        .can_shrink = answers_can_shrink(app),
        .advice = program->advice.text,
        .stderr_is_shown = shows_log,
        .mistake_is_shown = features.mistake > 0 && !features.mistake_is_note,
        .purpose = program->item->test->purpose,
    };
}

const Stack *answers_stack(const App *app)
{
    const ProgramResult *result = answers_current_result(app);
    const Stack *stack = result && result->ran ? result->run.stack : NULL;
    return stack && stack->thread_count > 0 ? stack : NULL;
}

bool answers_can_shrink(const App *app)
{
    const Program *program = &app->program;
    const ProgramResult *result = answers_current_result(app);
    return result && result->ran && case_run_has_failed(&result->run) && app->session.view &&
           !program->result_is_old && !program_is_shrinking(program) &&
           !mode_lacks(app->mode, ACTION_SHRINK);
}
