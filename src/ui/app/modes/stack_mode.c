/* The Stack tab: where the student's program crashed, hung or spent its time. */
#include "ui/app/answers/answers.h"
#include "ui/app/modes.h"
#include "ui/screens/screens.h"

/* The tab can be asked for before the program has run. It is left again if there is no stack. */
static bool enter(App *app, const Destination *to)
{
    (void)to;
    return answers_source(app) == ANSWER_FROM_PROGRAM;
}

static bool has_tab(const App *app)
{
    return app->mode == &stack_mode || answers_stack(app);
}

static void draw(App *app, Frame *frame, Rect area)
{
    const ProgramStatus program = answers_status(app);
    if (answers_stack(app))
        stack_screen_draw(frame, area, &program);
    else
        play_mode.draw(app, frame, area);
}

static void describe(const App *app, Buffer *out)
{
    const Stack *stack = answers_stack(app);
    if (!stack)
        return;
    describe_line(out, program_stack_title(&answers_current_result(app)->run).text);
    describe_line(out, stack->summary.text);
    describe_line(out, stack->progress.text);
    describe_line(out, stack->advice.text);
}

/* Undo takes back a shrinking. */
static bool handle(App *app, Action action)
{
    if (action.kind != ACTION_UNDO || app->editing.document.count == 0)
        return false;
    app_set_mode(app, &play_mode);
    return play_mode.handle(app, action);
}

/* The run behind this tab goes to where the output stops, and stays there. */
static void update(App *app, double elapsed)
{
    if (app->session.view)
        session_pause(&app->session);
    play_mode.update(app, elapsed);
}

static bool is_busy(const App *app)
{
    return play_mode.is_busy(app);
}

static bool finish(App *app)
{
    return play_mode.finish(app);
}

const Mode stack_mode = {
    .tab = "stack",
    .has_tab = has_tab,
    .enter = enter,
    .describe = describe,
    .handle = handle,
    .update = update,
    .is_busy = is_busy,
    .finish = finish,
    .draw = draw,
    .title = play_title,
};
