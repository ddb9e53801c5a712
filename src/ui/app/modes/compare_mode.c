/* Two runs of one input, side by side. What is the same as for one run is left to play_mode. */
#include "ui/app/answers/stage_owner.h"
#include "ui/app/modes/edit_mode.h"
#include "ui/app/navigation.h"
#include "ui/screens/compare_screen.h"

static bool enter(App *app)
{
    const Options *options = &app->options;
    Session *session = &app->session;
    if (app->mode != &play_mode || !session->view || session->load ||
        !(app->compare_when_loaded || comparison_is_possible(session)))
        return false;
    CompareWith with = {0};
    if (app->compare_when_loaded && options->second_answer.data)
        with = (CompareWith){.answer = options->second_answer, .name = path_name(options->compare)};
    else if (app->compare_when_loaded)
        with = comparison_with_name(session->view->class, options->compare);
    comparison_start(&app->comparison, session, with);
    return true;
}

static void leave(App *app)
{
    comparison_stop(&app->comparison);
    app->compare_when_loaded = false;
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
    const bool from_options = app->compare_when_loaded;
    app_set_mode(app, &play_mode);
    if (!from_options) {
        app_announce(app, "Cannot compare: %s", error->message.text);
        return;
    }
    session_show_error(
        &app->session,
        (Diagnostic){NOWHERE, phrase("--compare: %s", error->message.text), DIAGNOSTIC_BAD_USAGE});
    nav_report_error(app);
}

/* Shows the second side once it has loaded, and brings both sides to the same step. */
static void keep_in_step(App *app, bool wait)
{
    Diagnostic error;
    if (!comparison_take_load(&app->comparison, wait, &error)) {
        report_failure(app, &error);
    } else if (app->comparison.leader) {
        app->compare_when_loaded = false;
        comparison_follow(&app->comparison, wait);
    }
}

static void update(App *app, double elapsed)
{
    play_mode.update(app, elapsed);
    keep_in_step(app, false);
}

static bool is_busy(const App *app)
{
    return !app->comparison.leader || comparison_is_busy(&app->comparison);
}

static bool finish(App *app)
{
    keep_in_step(app, true);
    const bool arrived = play_mode.finish(app);
    if (app->comparison.leader)
        comparison_follow(&app->comparison, true);
    return arrived;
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
    compare_screen_draw(frame, area, &app->comparison, labels);
}

const Mode compare_mode = {
    .enter = enter,
    .leave = leave,
    .handle = handle,
    .update = update,
    .is_busy = is_busy,
    .finish = finish,
    .draw = draw,
    .title = play_title,
    .keys = play_keys,
    .list_keys = play_list_keys,
};
