#include "ui/model/session/comparison.h"

bool comparison_is_possible(const Session *session)
{
    const View *view = session->view;
    if (view_is_log(view))
        return session_features(session).length > 0;
    return view->shows_answer || session_features(session).strategies;
}

/* Someone's answer is compared with our best strategy, and ours with the last, simplest one. */
static const char *choose_strategy(const View *view)
{
    const Strategy *const *strategies = view->class->puzzle->strategies;
    const Strategy *with = strategies[0];
    if (view_is_log(view))
        return view->options.strategy->name;
    /* A view that opens on a classroom strategy has that compared with the best. */
    if (view->options.strategy == view->class->default_strategy && view->options.strategy != with)
        return with->name;
    for (size_t i = 1; !view->shows_answer && strategies[i]; i++)
        with = strategies[i] != view->options.strategy ? strategies[i] : with;
    return with->name;
}

/* Stops the clock until both sides have loaded. */
static void stop_clock(Comparison *comparison, Session *session, bool from_the_start)
{
    comparison->at = from_the_start ? LOCATION_AT(0) : session_goal(session);
    comparison->playing = session_player(session)->playing;
    comparison->leader = NULL;
    session_stop(session);
}

static void open_second(Comparison *comparison)
{
    const Session *first = comparison->first;
    const CompareWith *with = &comparison->with;
    ViewChoices choices = session_choices(first);
    choices.strategy = comparison->rules && !with->strategy ? choices.strategy : with->strategy;
    choices.rules = comparison->rules ? comparison->rules : choices.rules;
    choices.tab =
        first->view->tab > 0 || view_is_log(first->view) ? view_tab(first->view)->name : NULL;
    choices.answer = with->answer;
    choices.diagnosis = NULL;
    choices.lacks_answer = false;
    choices.log = view_is_log(first->view) && !with->answer.data ? choices.log : (Text){0};
    choices.own_answer = !with->answer.data;
    session_open(&comparison->second, first->platform,
                 &(Destination){.text = buffer_text(&first->loaded.input),
                                .name = with->answer.data ? with->name : "ours",
                                .choices = choices});
}

/* Variants make a difference only there. */
static void choose_manual_tab(Session *session)
{
    const Tab *tabs = session->view->class->tabs;
    for (int64_t tab = 0; tabs[tab].name; tab++)
        if (tabs[tab].is_manual)
            session_handle(session, (Action){ACTION_TAB, tab}, POINTER_AWAY);
}

void comparison_start(Comparison *comparison, Session *first, CompareWith with, bool keeps_tab)
{
    const ViewClass *class = first->view->class;
    const char *name = with.answer.data ? NULL : with.name;
    const bool names_rules =
        name && view_choices_find(class, CHOICE_RULES, text_of(name)) != SIZE_MAX;
    if (!names_rules && !with.answer.data)
        with.strategy = name ? name : choose_strategy(first->view);
    comparison->first = first;
    comparison->with = with;
    comparison->rules = names_rules ? name : NULL;
    comparison->must_open = with.name != NULL;
    stop_clock(comparison, first, false);
    if (names_rules && !puzzle_rules(class->puzzle, name) && !keeps_tab)
        choose_manual_tab(first);
    open_second(comparison);
}

void comparison_stop(Comparison *comparison)
{
    session_close(&comparison->second);
    comparison->first = comparison->leader = NULL;
}

void comparison_restart(Comparison *comparison)
{
    if (comparison->leader)
        stop_clock(comparison, comparison->leader, false);
    comparison->with.strategy = session_choices(&comparison->second).strategy;
    open_second(comparison);
}

/* Inner runs are not known ahead, so the default strategy, which is the slow one, breaks a tie. */
static uint64_t run_length(Session *session)
{
    const View *view = session->view;
    const uint64_t length = session_find_end(session);
    const bool slow_inside =
        view->class->start_inner && view->options.strategy == view->class->default_strategy;
    return length == ENDLESS ? ENDLESS : length + slow_inside;
}

/* In a manual tab, gives `session` the lines of the other side. False when out of memory. */
static bool share_lines(Session *session, const Session *from)
{
    return !view_tab(session->view)->is_manual ||
           (view_copy_lines(session->view, from->view) && session_start_run(session));
}

static void choose_leader(Comparison *comparison)
{
    Session *first = comparison->first;
    Session *second = &comparison->second;
    comparison->leader = run_length(second) > run_length(first) ? second : first;
    session_copy_speed(comparison->leader, first);
}

bool comparison_take_load(Comparison *comparison, bool wait, Diagnostic *error)
{
    Session *first = comparison->first;
    Session *second = &comparison->second;
    while (session_take_load(second, wait))
        continue;
    if (comparison->leader || first->load || second->load)
        return true;
    if (!second->view) {
        *error = second->loaded.error;
        return false;
    }
    if (second->view->class == first->view->class && second->view->tab != first->view->tab)
        session_handle(second, (Action){ACTION_TAB, (int64_t)first->view->tab}, POINTER_AWAY);
    if (!second->view || !share_lines(second, first))
        return FAIL_NO_MEMORY(error);
    choose_leader(comparison);
    comparison->must_open = false;
    session_go_to(comparison->leader, comparison->at, comparison->playing);
    return true;
}

CompareWith comparison_second_side(const Comparison *comparison)
{
    const ViewOptions *first = &comparison->first->view->options;
    const View *second = comparison->second.view;
    const char *strategy = second->options.strategy->name;
    if (comparison->with.answer.data)
        return (CompareWith){comparison->with.name, .answer = comparison->with.answer};
    const char *rules = second->options.variant != first->variant
                            ? second->class->variants[second->options.variant]
                            : comparison->rules;
    if (!rules)
        return (CompareWith){.name = strategy};
    return (CompareWith){rules,
                         .strategy = second->options.strategy != first->strategy ? strategy : NULL};
}

void comparison_follow(Comparison *comparison, bool wait)
{
    Session *first = comparison->first;
    Session *second = &comparison->second;
    if (!comparison->leader)
        return;
    const Playback lead = session_playback(comparison->leader);
    RunLocation goal = LOCATION_AT(lead.shown->position.step);
    if (lead.inner && lead.shown == lead.run &&
        (lead.in_inner_run || lead.inner->progress == PROGRESS_PAUSED))
        goal.inner = MAX(lead.inner->position.step, 1);
    session_follow(comparison->leader == first ? second : first, goal, wait);
    second->view->camera = first->view->camera;
    memcpy(second->view->layouts, first->view->layouts, sizeof first->view->layouts);
}

Playback comparison_playback(const Comparison *comparison, const Session *side)
{
    const Playback lead = session_playback(comparison->leader);
    Playback playback = session_playback(side);
    if (playback.shown->position.step == lead.shown->position.step) {
        playback.phase = lead.phase;
        playback.speed = lead.speed;
    }
    return playback;
}

static void handle_on_both(Comparison *comparison, Action action)
{
    stop_clock(comparison, comparison->leader, true);
    session_handle(comparison->first, action, POINTER_AWAY);
    if (comparison->second.view)
        session_handle(&comparison->second, action, POINTER_AWAY);
}

/*
 * After `changed` has got new lines: gives them to the other side, and brings both to `step`.
 * If there is no memory for that, comparison_take_load is left to try again or to fail.
 */
static bool spread_lines(Comparison *comparison, Session *changed, uint64_t step)
{
    Session *first = comparison->first;
    comparison->leader = NULL;
    if (!changed->view || !share_lines(changed == first ? &comparison->second : first, changed))
        return false;
    choose_leader(comparison);
    session_go_and_wait(comparison->leader, LOCATION_AT(step));
    comparison_follow(comparison, true);
    return true;
}

/* The step is chosen in the leader, whose run is not over before the other's is. */
static void make_step(Comparison *comparison, Action action)
{
    Session *leader = comparison->leader;
    const uint64_t step = session_location(leader).outer.step;
    if (session_handle(leader, action, POINTER_AWAY) && spread_lines(comparison, leader, step)) {
        session_handle(comparison->leader, (Action){ACTION_STEP, 1}, POINTER_AWAY);
        session_update(comparison->leader, 0);
    }
}

/* Both sides take a view's own action. If both make new steps by it, the first side's are played.
 */
static void act_on_both(Comparison *comparison, Action action)
{
    Session *const sides[] = {&comparison->second, comparison->first};
    Session *maker = NULL;
    session_stop(comparison->leader);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        session_handle(sides[i], action, POINTER_AWAY);
        if (!sides[i]->view) {
            comparison->leader = NULL;
            return;
        }
        maker = session_player(sides[i])->pause_step > 0 ? sides[i] : maker;
    }
    const uint64_t length = maker ? session_player(maker)->pause_step : 0;
    if (maker && spread_lines(comparison, maker, 0))
        session_play_to(comparison->leader, length);
}

static void choose_variant(Comparison *comparison, Session *side, int64_t choice)
{
    const View *second = comparison->second.view;
    stop_clock(comparison, comparison->leader, true);
    session_handle(side, (Action){ACTION_VARIANT, choice}, POINTER_AWAY);
    if (comparison->second.view)
        comparison->rules = second->class->variants[second->options.variant];
}

static void handle_in_manual_tab(Comparison *comparison, Action action)
{
    if (action.kind == ACTION_DIGIT)
        make_step(comparison, action);
    else if (action.kind >= ACTION_VIEW_BASE)
        act_on_both(comparison, action);
    else if (action.kind == ACTION_VARIANT || action.kind == ACTION_LEFT_VARIANT)
        choose_variant(comparison,
                       action.kind == ACTION_VARIANT ? &comparison->second : comparison->first,
                       action.value);
}

/* The first side's mistake, or else the second's. */
static void go_to_mistake(Comparison *comparison)
{
    const uint64_t first = session_features(comparison->first).mistake;
    const uint64_t step = first > 0 ? first : session_features(&comparison->second).mistake;
    if (step > 0)
        session_follow(comparison->leader, LOCATION_AT(step), false);
}

static size_t strategy_index(const Session *side)
{
    return view_choices_find(side->view->class, CHOICE_STRATEGY,
                             text_of(session_choices(side).strategy));
}

/*
 * The second side passes over the strategy of the first, unless they differ in something else. If
 * there are only two strategies, the sides exchange them.
 */
static void choose_next_strategy(Comparison *comparison)
{
    Session *first = comparison->first;
    Session *second = &comparison->second;
    const Strategy *const *all = first->view->class->puzzle->strategies;
    const bool are_alike = !first->view->shows_answer && !view_is_log(first->view) &&
                           first->view->options.rules == second->view->options.rules &&
                           first->view->options.variant == second->view->options.variant;
    const size_t current = strategy_index(second);
    size_t next = all[current + 1] ? current + 1 : 0;
    if (are_alike && next == strategy_index(first) && all[2])
        next = all[next + 1] ? next + 1 : 0;
    else if (are_alike && next == strategy_index(first))
        session_handle(first, (Action){ACTION_STRATEGY, (int64_t)current}, POINTER_AWAY);
    session_handle(second, (Action){ACTION_STRATEGY, (int64_t)next}, POINTER_AWAY);
}

void comparison_handle(Comparison *comparison, Action action, Point pointer)
{
    Session *first = comparison->first;
    const bool nested = first->view->class->start_inner != NULL;
    if (!comparison->leader)
        return;
    switch (action.kind) {
    case ACTION_STRATEGY:
    case ACTION_LEFT_STRATEGY:
        stop_clock(comparison, comparison->leader, !nested);
        if (action.value == CHOOSE_NEXT && session_features(&comparison->second).strategies)
            choose_next_strategy(comparison);
        else
            session_handle(action.kind == ACTION_STRATEGY ? &comparison->second : first,
                           (Action){ACTION_STRATEGY, action.value}, pointer);
        break;
    case ACTION_TAB:
    case ACTION_THREADS:
    case ACTION_RERUN:
        handle_on_both(comparison, action);
        break;
    case ACTION_MISTAKE:
        go_to_mistake(comparison);
        break;
    case ACTION_ZOOM:
    case ACTION_FIT:
    case ACTION_LAYOUT:
        if (rect_contains(comparison->second_side, pointer))
            pointer = point_offset(pointer, -comparison->side_offset.x, -comparison->side_offset.y);
        session_handle(first, action, pointer);
        break;
    default:
        if (comparison_takes(action) && action.kind != ACTION_LEFT_VARIANT)
            session_handle(comparison->leader, action, pointer);
        else if (view_tab(first->view)->is_manual)
            handle_in_manual_tab(comparison, action);
    }
}
