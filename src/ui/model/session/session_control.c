/* Moves a session that has a view: by the user's actions, or to a given step. */
#include "ui/model/session/session.h"

#include "core/base/clock.h"

#define LONGEST_WAIT_SECONDS 10.0

static void choose_layout(Session *session, int64_t choice)
{
    View *view = session->view;
    const size_t first = choice == CHOOSE_NEXT ? view_layout(view) + 1 : (size_t)choice;
    for (size_t i = 0; i < (choice == CHOOSE_NEXT ? MAX_LAYOUTS : 1); i++) {
        if (session_features(session).layouts & 1U << (first + i) % MAX_LAYOUTS) {
            view->layouts[view->tab] = (first + i) % MAX_LAYOUTS;
            if (!view->class->layouts_only_recolour)
                camera_fit(&view->camera);
            return;
        }
    }
}

static void choose_tab(Session *session, int64_t choice)
{
    View *view = session->view;
    const size_t layout = view_layout(view);
    const bool was_playing = current_player(session)->playing;
    player_stop(current_player(session));
    inner_player_close(&session->inner);
    view->tab = choice == CHOOSE_NEXT ? view->tab + 1 : (size_t)choice;
    if (!view_tab(view)->name)
        view->tab = 0;
    if (view_layout(view) != layout)
        camera_fit(&view->camera);
    if (current_player(session)->timeline || session_start_run(session))
        current_player(session)->playing = was_playing && !view_tab(view)->is_manual;
}

/* A step number means something else in another run, so the new run is at its start or its end. */
static void reopen(Session *session, ViewChoices choices)
{
    const Player *player = current_player(session);
    const bool at_end =
        player->seeking || player_playback(player).run->progress == PROGRESS_FINISHED;
    const bool wants_end = at_end && !view_tab(session->view)->is_manual;
    session_reopen(session, choices,
                   (StartPoint){LOCATION_AT(wants_end ? ENDLESS : 0),
                                .playing = player->playing && !wants_end});
}

static void choose_strategy(Session *session, int64_t choice)
{
    View *view = session->view;
    const Strategy *const *strategies = view->class->puzzle->strategies;
    ViewChoices choices = session_choices(session);
    const size_t current =
        view_choices_find(view->class, CHOICE_STRATEGY, text_of(choices.strategy));
    const size_t index = choice == CHOOSE_NEXT ? current + 1 : (size_t)choice;
    const Strategy *strategy = strategies[index] ? strategies[index] : strategies[0];
    if (!session_features(session).strategies || strategy == strategies[current])
        return;
    choices.strategy = strategy->name;
    if (view->class->start_inner && !session->load) {
        view->options.strategy = strategy;
        inner_player_reopen(&session->inner);
    } else {
        reopen(session, choices);
    }
}

static void change_threads(Session *session, int64_t by)
{
    const int64_t most = session_features(session).max_threads;
    ViewChoices choices = session_choices(session);
    const uint32_t threads = (uint32_t)CLAMP(choices.threads + by, 1, most);
    if (most == 0 || threads == choices.threads)
        return;
    choices.threads = threads;
    reopen(session, choices);
}

static void run_again(Session *session)
{
    ViewChoices choices = session_choices(session);
    choices.seed = choices.seed % MAX_SHOWN_SEED + 1;
    reopen(session, choices);
}

static bool apply_result(Session *session, const ActionResult *result)
{
    session->reply = result->message;
    if (result->rewrite == REWRITE_INNER_RUN)
        inner_player_reopen(&session->inner);
    if (result->rewrite == REWRITE_NEXT_STEP)
        player_branch(current_player(session));
    if (result->rewrite == REWRITE_ALL && !session_start_run(session))
        return true;
    if (result->seek)
        player_seek(current_player(session), result->goal);
    if (result->play_to > 0)
        session_play_to(session, result->play_to);
    return result->handled;
}

static bool ask_view(Session *session, Action action, Point pointer)
{
    View *view = session->view;
    const Playback playback = session_playback(session);
    const ActionResult result =
        view->class->act ? view->class->act(view, &playback, action, pointer) : (ActionResult){0};
    return apply_result(session, &result);
}

bool session_submit(Session *session, Text line)
{
    const Playback playback = session_playback(session);
    const ActionResult result = session->view->class->submit(session->view, &playback, line);
    return apply_result(session, &result);
}

static uint64_t slid_step(const Player *player, int64_t value)
{
    return (uint64_t)round((double)value / SLIDER_END * (double)player_extent(player));
}

static bool handle_playback(Session *session, Action action)
{
    Player *player = current_player(session);
    InnerPlayer *inner = &session->inner;
    if (action.kind == ACTION_PLAY)
        player_toggle(player);
    else if (action.kind == ACTION_STEP)
        player_step(player, action.value);
    else if (action.kind == ACTION_ROW)
        player_step_rows(player, action.value);
    else if (action.kind == ACTION_GO_TO_ROW)
        player_seek(player, AT_ROW((uint64_t)action.value));
    else if (action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END)
        player_seek(player, action.kind == ACTION_GO_TO_START ? AT_STEP(0) : AT_END);
    else if (action.kind == ACTION_SCRUB)
        player_seek(player, AT_STEP(slid_step(player, action.value)));
    else if (action.kind == ACTION_SCRUB_INNER && inner_player_has_steps(inner))
        inner_player_enter(inner, player, AT_STEP(MAX(slid_step(&inner->player, action.value), 1)));
    else if (action.kind == ACTION_SPEED)
        player_change_speed(player, action.value);
    else
        return false;
    return true;
}

void camera_handle(Camera *camera, Action action, Point pointer)
{
    if (action.kind == ACTION_ZOOM)
        camera_zoom(camera, pointer, pow(ZOOM_PER_NOTCH, (double)action.value / ZOOM_NOTCH));
    else
        camera_fit(camera);
}

bool session_handle(Session *session, Action action, Point pointer)
{
    View *view = session->view;
    const TabFeatures features = session_features(session);
    if (inner_player_handle(&session->inner, view, current_player(session), action) ||
        handle_playback(session, action))
        return true;
    switch (action.kind) {
    case ACTION_MISTAKE:
        if (features.mistake > 0)
            player_seek(current_player(session), AT_STEP(features.mistake));
        return features.mistake > 0 && ask_view(session, action, pointer);
    case ACTION_TAB:
        choose_tab(session, action.value);
        return true;
    case ACTION_LAYOUT:
        choose_layout(session, action.value);
        return true;
    case ACTION_STRATEGY:
        choose_strategy(session, action.value);
        return true;
    case ACTION_THREADS:
        change_threads(session, action.value);
        return true;
    case ACTION_RERUN:
        run_again(session);
        return true;
    case ACTION_ZOOM:
    case ACTION_FIT:
        camera_handle(&view->camera, action, pointer);
        return true;
    default:
        return action_is_for_view(action) && ask_view(session, action, pointer);
    }
}

/* It does not update once the seek has arrived, since that would move a playing run on. */
bool session_wait(Session *session, double seconds)
{
    const double deadline = clock_seconds() + seconds;
    while (session_is_seeking(session) && clock_seconds() < deadline)
        session_update(session, 0);
    return !session_is_seeking(session);
}

/* An inner run needs one more update after its length is known, to reach its place. */
static bool wait_for_players(Session *session)
{
    const double deadline = clock_seconds() + LONGEST_WAIT_SECONDS;
    for (int idle_updates = 0; idle_updates < 2 && clock_seconds() < deadline;) {
        session_update(session, 0);
        idle_updates = session_is_seeking(session) || session->inner.player.end_search_steps > 0
                           ? 0
                           : idle_updates + 1;
    }
    return !session_is_seeking(session);
}

void session_go_to(Session *session, RunLocation goal, bool playing)
{
    session->start = (StartPoint){goal, .playing = playing};
    if (!session->view)
        return;
    inner_player_close(&session->inner);
    session->inner.entry = goal.inner;
    player_seek(current_player(session), goal.outer);
    current_player(session)->playing = playing;
}

void session_copy_speed(Session *session, const Session *from)
{
    player_copy_speed(current_player(session), session_player(from));
    session->inner.entry_speed = from->inner.entry_speed;
}

void session_play_to(Session *session, uint64_t step)
{
    current_player(session)->playing = true;
    current_player(session)->pause_step = step;
}

bool session_pause(Session *session)
{
    Player *player = current_player(session);
    const bool was_playing = player->playing;
    player->playing = false;
    return was_playing;
}

void session_stop(Session *session)
{
    player_stop(current_player(session));
}

uint64_t session_find_end(Session *session)
{
    Player *player = current_player(session);
    player_stop(player);
    player_finish(player);
    return player_knows_end(player) ? player_extent(player) : ENDLESS;
}

bool session_go_and_wait(Session *session, RunLocation goal)
{
    session_go_to(session, goal, false);
    return wait_for_players(session);
}

void session_follow(Session *session, RunLocation goal, bool wait)
{
    InnerPlayer *inner = &session->inner;
    const bool same_step = player_position(current_player(session)).step == goal.outer.step;
    inner->entered = goal.inner > 0 && same_step && inner_player_has_steps(inner);
    inner->entry = goal.inner;
    player_seek(current_player(session), goal.outer);
    if (inner->entered)
        player_seek(&inner->player, AT_STEP(goal.inner));
    if (wait)
        wait_for_players(session);
    else
        session_update(session, 0);
}

/* A range that ends inside a step is a part of that step's inner run. */
uint64_t range_steps(RunRange range)
{
    const bool same_step = range.from.outer.step == range.to.outer.step;
    if (range.to.inner > 0)
        return range.to.inner - MIN(range.to.inner, same_step ? MAX(range.from.inner, 1) : 1);
    return range.to.outer.step - MIN(range.to.outer.step, range.from.outer.step);
}

void session_show_moment(Session *session, RunRange range, double share, bool smooth)
{
    const double exactly = (1 - CLAMP(share, 0.0, 1.0)) * (double)range_steps(range);
    const double left = smooth ? exactly : round(exactly);
    const uint64_t whole = (uint64_t)left;
    if (range.to.inner > 0 && !session->inner.entered)
        session_go_and_wait(session, range.to);
    session->inner.entered &= range.to.inner > 0;
    Player *player = session->inner.entered ? &session->inner.player : current_player(session);
    const uint64_t last = session->inner.entered ? range.to.inner : range.to.outer.step;
    player_seek(player, AT_STEP(last - MIN(last, whole)));
    player->phase = 1 - (left - (double)whole);
    wait_for_players(session);
}
