/* Two runs of one input, side by side. What is the same as for one run is left to play_mode. */
#include "ui/app/answers/answers.h"
#include "ui/app/editing.h"
#include "ui/screens/screens.h"

static bool enter(App *app, const Destination *to)
{
    Session *session = &app->session;
    if (app->mode != &play_mode || !session->view || session->load ||
        !(to->with.name || comparison_is_possible(session)))
        return false;
    comparison_start(&app->comparison, session, to->with, to->choices.tab != NULL);
    return true;
}

static void leave(App *app)
{
    comparison_stop(&app->comparison);
}

static bool on_loaded(App *app)
{
    comparison_restart(&app->comparison);
    return true;
}

/* The step and the speed are those of the side that leads. */
static void add_to_place(const App *app, Place *place)
{
    const Comparison *comparison = &app->comparison;
    if (!comparison->leader)
        return;
    session_describe_player(comparison->leader, &place->to);
    place->to.compares = true;
    place->to.with = comparison_second_side(comparison);
}

static bool handle(App *app, Action action)
{
    if (action.kind == ACTION_ESCAPE && session_player(app_leader(app))->seeking)
        session_stop(app_leader(app));
    else if (action.kind == ACTION_ESCAPE || action.kind == ACTION_COMPARE)
        app_set_mode(app, &play_mode);
    else if (action.kind == ACTION_UNDO)
        edit_undo(app, action);
    else
        comparison_handle(&app->comparison, action, app->pointer);
    /* A session that runs out of memory closes its view. */
    if (app->mode == &compare_mode && !app->session.view)
        app_set_mode(app, &play_mode);
    return true;
}

static void report_failure(App *app, const Diagnostic *error)
{
    const bool must_open = app->comparison.must_open;
    app_set_mode(app, &play_mode);
    if (!must_open) {
        app_announce(app, "Cannot compare: %s", error->message.text);
        return;
    }
    session_show_error(&app->session,
                       (Diagnostic){NOWHERE,
                                    phrase("%scompare: %s", app->platform->in_browser ? "" : "--",
                                           error->message.text),
                                    DIAGNOSTIC_BAD_USAGE});
    app_report_error(app);
}

/* Shows the second side once it has loaded, and brings both sides to the same step. */
static void keep_in_step(App *app, bool wait)
{
    Diagnostic error;
    if (!comparison_take_load(&app->comparison, wait, &error))
        report_failure(app, &error);
    else
        comparison_follow(&app->comparison, wait);
}

static void update(App *app, double elapsed)
{
    play_mode.update(app, elapsed);
    keep_in_step(app, false);
}

static bool is_busy(const App *app)
{
    return !app->comparison.leader || session_is_busy(&app->session) ||
           session_is_busy(&app->comparison.second);
}

static bool finish(App *app)
{
    keep_in_step(app, true);
    const bool arrived = play_mode.finish(app);
    comparison_follow(&app->comparison, true);
    return arrived;
}

/* The first side is named for whoever gave what it shows. */
static Phrase first_name(const App *app)
{
    const ProgramStatus program = answers_status(app);
    const AnswerFile *file = view_is_log(app->session.view) ? &app->log_file : &app->answer_file;
    if (program.present)
        return program.name;
    return file->path.text[0] ? phrase_name(text_of(path_name(file->path.text)))
                              : app->session.file.name;
}

/* Until the second side has loaded, the first one is shown alone. */
static void draw(App *app, Frame *frame, Rect area)
{
    if (!app->comparison.leader) {
        play_mode.draw(app, frame, area);
        return;
    }
    if (frame->is_export)
        comparison_follow(&app->comparison, true);
    StageLabel labels[2];
    stage_owner_of_sides(app, labels);
    compare_screen_draw(frame, area, &app->comparison, first_name(app).text, labels);
}

const Mode compare_mode = {
    .lacks = {ACTION_SHRINK},
    .enter = enter,
    .leave = leave,
    .on_loaded = on_loaded,
    .add_to_place = add_to_place,
    .describe = play_describe,
    .handle = handle,
    .update = update,
    .is_busy = is_busy,
    .finish = finish,
    .draw = draw,
    .title = play_title,
    .keys = play_keys,
    .list_keys = play_list_keys,
};
