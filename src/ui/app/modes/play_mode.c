/* Playing one input. This mode also shows that an input is loading, or was refused. */
#include "ui/app/answers/answers.h"
#include "ui/app/editing.h"
#include "ui/screens/screen_layout.h"
#include "ui/screens/screens.h"

#include <inttypes.h>

#define LONGEST_SEEK_SECONDS 30.0

/* A line that is refused stays at the prompt, to be corrected. */
static void submit_prompt(App *app)
{
    const Text line = text_trim(text_of(app->prompt.typed.text));
    const bool is_for_view = app->session.view->class->submit != NULL;
    if (line.length == 0 ||
        (is_for_view ? session_submit(&app->session, line) : edit_submit(app, line)))
        app->prompt = (Prompt){0};
}

/* The offer is about the inner run on show, so it lapses while a seek or fast play has none. */
static bool has_offered_line(const Session *session)
{
    return session->view->offered_line.text[0] && session->inner.asked && !session->load;
}

static void submit_offered_line(App *app)
{
    const Phrase line = app->session.view->offered_line;
    edit_submit(app, text_of(line.text));
}

/* Other modes show the input as it is. */
static void leave(App *app)
{
    if (app->session.view && app->session.view->offered_line.text[0])
        session_handle(&app->session, (Action){ACTION_DESELECT, 0}, POINTER_AWAY);
}

/* Backs out of one thing at a time. False if there is nothing left. */
static bool escape(App *app)
{
    Session *session = &app->session;
    if (app->prompt.active)
        app->prompt = (Prompt){0};
    else if (session_player(session)->seeking)
        session_stop(session);
    else
        return session_handle(session, (Action){ACTION_DESELECT, 0}, app->pointer);
    return true;
}

static bool handle(App *app, Action action)
{
    if (!app->session.view)
        return false;
    if (action.kind == ACTION_ESCAPE)
        return escape(app);
    if (action.kind == ACTION_UNDO)
        edit_undo(app, action);
    else if (action.kind == ACTION_PROMPT)
        app->prompt = (Prompt){.active = app->session.view->class->prompt != NULL};
    else if (action.kind == ACTION_ENTER && app->prompt.active)
        submit_prompt(app);
    else if (action.kind == ACTION_ENTER && has_offered_line(&app->session))
        submit_offered_line(app);
    else if (action.kind == ACTION_ERASE)
        text_field_erase(app->prompt.typed.text, action.value != 0);
    else
        return session_handle(&app->session, action, app->pointer);
    return true;
}

static void update(App *app, double elapsed)
{
    if (app->session.view)
        session_update(app_leader(app), elapsed);
}

static bool is_busy(const App *app)
{
    return app->session.view && session_is_busy(&app->session);
}

static bool finish(App *app)
{
    if (!app->session.view)
        return true;
    const bool arrived = session_wait(app_leader(app), LONGEST_SEEK_SECONDS);
    if (!arrived)
        session_stop(app_leader(app));
    session_finish(app_leader(app));
    return arrived;
}

static void draw(App *app, Frame *frame, Rect area)
{
    const ProgramStatus program = answers_status(app);
    const StageLabel label = stage_owner_of_view(app);
    if (app->session.view)
        player_screen_draw(frame, area, &app->session, &app->prompt, &program, &label);
    else
        status_screen_draw(frame, area, &app->session, &program);
}

static void add_step(Phrase *title, const char *unit, const Player *player)
{
    phrase_add(title, " - %s %" PRIu64, unit, player_position(player).step);
    if (player_knows_end(player))
        phrase_add(title, "/%" PRIu64, player_extent(player));
}

Phrase play_title(const App *app)
{
    const Session *session = &app->session;
    if (!session->view)
        return phrase("%s - %s", session->file.name.text, session->load ? "loading" : "error");
    const Session *leader = app->comparison.leader ? app->comparison.leader : session;
    Phrase text = phrase("%s - %s", app_input_name(app).text, session->view->class->puzzle->name);
    add_step(&text, view_tab(session->view)->unit, &leader->players[session->view->tab]);
    if (leader->inner.entered)
        add_step(&text, "step", &leader->inner.player);
    return text;
}

/* In a comparison with someone's answer, only our side may have keys. */
const KeyBinding *play_keys(const App *app)
{
    const Session *second = &app->comparison.second;
    const KeyBinding *keys = app->session.view ? session_features(&app->session).keys : NULL;
    return !keys && second->view ? session_features(second).keys : keys;
}

void play_list_keys(const App *app, HelpList *list)
{
    const View *view = app->session.view;
    if (!view)
        return;
    const bool comparing = app->mode == &compare_mode;
    const ViewClass *class = view->class;
    const TabFeatures features = class->features(view);
    const char *layout = class->layouts_only_recolour ? "next colouring" : "next layout";
    help_add(list, ACTION_PLAY, 0, "play or pause");
    help_add_both_ways(list, ACTION_ROW, phrase("previous and next %s", view_tab(view)->row).text);
    help_add_both_ways(list, ACTION_STEP,
                       class->start_inner
                           ? phrase("one step inside a %s", view_tab(view)->unit).text
                           : "one step back or forward");
    help_add_two(list, (Action){ACTION_GO_TO_START, 0}, (Action){ACTION_GO_TO_END, 0},
                 "the beginning and the end");
    help_add_both_ways(list, ACTION_SPEED, "slower and faster");
    help_add(list, ACTION_MISTAKE, 0, features.mistake > 0 ? "jump to the first mistake" : NULL);
    help_add_gesture(list, "pinch, drag", "zoom and pan");
    help_add_gesture(list, "hold", "the details of what is under your finger");
    help_add_names(list, "wheel", "drag", "zoom and pan");
    help_add(list, ACTION_FIT, 0, "fit everything in");
    help_add(list, ACTION_PROMPT, 0, comparing ? NULL : class->prompt);
    help_add(list, ACTION_LAYOUT, CHOOSE_NEXT,
             features.layouts & (features.layouts - 1) ? layout : NULL);
    help_add(list, ACTION_STRATEGY, CHOOSE_NEXT,
             features.strategies || comparing ? "next strategy" : NULL);
    help_add(list, ACTION_COMPARE, 0,
             comparison_is_possible(&app->session) ? "compare two, or stop" : NULL);
    help_add_table(list, play_keys(app),
                   comparing && !view_tab(view)->is_manual ? comparison_takes : NULL);
}

void play_describe(const App *app, Buffer *out)
{
    const Session *session = &app->session;
    const StageLabel label = stage_owner_of_view(app);
    const Diagnostic *errors = NULL;
    const size_t error_count = session->view ? 0 : session_errors(session, &errors);
    if (session->view && label.owner == OWNER_OURS_INSTEAD)
        describe_line(out, phrase("%s %s", label.title.text, label.detail.text).text);
    if (session->view)
        describe_line(out, session_sentence(session).text);
    for (size_t i = 0; i < error_count; i++)
        describe_line(out, screen_error_text(&errors[i]).text);
    const Verdict *verdict = &session->loaded.verdict;
    if (!session->view && session->loaded.has_verdict)
        describe_line(out, phrase("%s: %s", verdict->grade == GRADE_RIGHT ? "Right" : "Wrong",
                                  verdict_message(verdict).text)
                               .text);
    describe_line(out, session->reply.text);
}

const Mode play_mode = {
    .describe = play_describe,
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
