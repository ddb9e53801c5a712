#include "ui/model/session/session.h"

#include <stdlib.h>

#define ENGINE_SECONDS 0.004 /* of each frame */

static void close_players(Session *session)
{
    inner_player_close(&session->inner);
    for (size_t tab = 0; tab < MAX_TABS; tab++)
        player_close(&session->players[tab]);
}

static void drop_loaded(Session *session)
{
    close_players(session);
    source_close(&session->lines);
    load_result_free(&session->loaded);
    session_take_errors(session, NULL, 0);
    session->view = NULL;
}

void session_close(Session *session)
{
    if (session->load)
        load_abandon(session->load);
    drop_loaded(session);
    *session = (Session){0};
}

void session_show_error(Session *session, Diagnostic error)
{
    LoadResult *loaded = &session->loaded;
    close_players(session);
    view_close(loaded->view);
    session->view = loaded->view = NULL;
    loaded->is_lesson = loaded->is_attempt = false;
    loaded->error = error;
    session_take_errors(session, NULL, 0);
    source_close(&session->lines);
    source_open(&session->lines, buffer_text(&loaded->input), NORMALISE_OUTPUT, IGNORED_ERROR);
}

void session_show_error_in(Session *session, const InputFile *file, Buffer text, Diagnostic error)
{
    const Platform *platform = session->platform;
    session_close(session);
    *session = (Session){platform, *file, .loaded.input = text};
    session_show_error(session, error);
}

void session_take_errors(Session *session, Diagnostic *errors, size_t count)
{
    free(session->errors);
    session->errors = errors;
    session->error_count = count;
}

size_t session_errors(const Session *session, const Diagnostic **errors)
{
    *errors = session->errors ? session->errors : &session->loaded.error;
    return session->errors ? session->error_count : 1;
}

void session_set_reply(Session *session, const char *reply)
{
    session->reply = phrase("%s", reply);
}

/* A load gets a copy of the text, since it may outlive the session. */
static void start_load(Session *session, const char *path, Text text)
{
    LoadRequest request = {
        .path = path_format("%s", path),
        .choices = session->choices,
        .chosen_for = session->previous_view.class,
        .previous_tab = session->previous_view.tab,
        .class = session->edited_as,
        .needs_inner = session->start.at.inner > 0 && !session->previous_view.class,
    };
    buffer_add(&request.input, text);
    if (path[0] != '\0')
        file_watch_start(&session->file.watch, path);
    LoadJob *old = session->load; /* the choices may point at its copy of an answer */
    session->load = load_start(&request, session->platform);
    session->choices = request.choices;
    session->choices_changed = false;
    if (old)
        load_abandon(old);
    if (!session->load)
        session_show_error(session, diagnostic_no_memory(NOWHERE));
}

void session_open(Session *session, const Platform *platform, const Destination *to)
{
    session_close(session);
    session->platform = platform;
    const char *path = to->path ? to->path : "";
    const char *file_name = path_name(path)[0] ? path_name(path) : path;
    session->file.path = path_format("%s", path);
    session->file.name = phrase_name(text_of(to->path ? file_name : to->name));
    if (session_is_piped(session))
        session->file.name = phrase("stdin");
    session->choices = to->choices;
    session->edited_as = to->edited_as;
    session->start = to->start;
    if (to->edit.data) {
        file_watch_start(&session->file.watch, path);
        start_load(session, "", to->edit);
    } else {
        start_load(session, path, to->path ? TEXT("") : to->text);
    }
}

ViewChoices session_choices(const Session *session)
{
    if (session->load || !session->view)
        return session->choices;
    ViewChoices choices = view_choices_of(session->view);
    choices.answered_input = session->choices.answered_input;
    if (session->choices.tab) /* the user named one, so a later answer does not take its place */
        choices.tab = view_tab(session->view)->name;
    return choices;
}

StartPoint session_start_here(const Session *session)
{
    const Player *player = session_player(session);
    const bool finished =
        !player->seeking && player_playback(player).run->progress == PROGRESS_FINISHED;
    return (StartPoint){finished ? LOCATION_AT(ENDLESS) : session_goal(session),
                        .playing = player->playing};
}

void session_reload(Session *session)
{
    if (session->view && !session->load) {
        session->choices = session_choices(session);
        session->previous_view = *session->view;
        session->start = session_start_here(session);
    }
    session->edited_as = NULL;
    start_load(session, session->file.path.text, TEXT(""));
}

void session_replace(Session *session, const ViewClass *class, Text text, StartPoint start)
{
    session->choices = session_choices(session);
    view_choices_drop_answer(&session->choices); /* that was an answer to the old text */
    if (!session->view || !view_is_log(session->view))
        session->choices.tab = NULL;
    session->edited_as = class;
    session->start = start;
    start_load(session, "", text);
}

void session_set_file(Session *session, const char *path)
{
    session->file.path = path_format("%s", path);
    session->file.name = phrase_name(text_of(path_name(session->file.path.text)));
    file_watch_start(&session->file.watch, session->file.path.text);
}

bool session_file_has_changed(Session *session, double elapsed)
{
    return !session->load &&
           file_watch_update(&session->file.watch, session->file.path.text, elapsed);
}

void session_reopen(Session *session, ViewChoices choices, StartPoint start)
{
    session->choices = choices;
    if (session->view)
        session->previous_view = *session->view;
    session->start = start;
    session->choices_changed = session->load != NULL;
    if (!session->choices_changed)
        start_load(session, "", buffer_text(&session->loaded.input));
}

void session_open_tab(Session *session, const char *name)
{
    ViewChoices choices = session_choices(session);
    choices.tab = name;
    const bool is_playing = session_player(session)->playing;
    session_reopen(session, choices,
                   (StartPoint){LOCATION_AT(0), .playing = is_playing, .at_mistake = true});
}

bool session_start_run(Session *session)
{
    View *view = session->view;
    inner_player_close(&session->inner);
    Diagnostic error;
    if (view->class->open_tab && !view->class->open_tab(view, view->tab, &error)) {
        session_show_error(session, error);
        return false;
    }
    Player *player = current_player(session);
    const Player previous = *player;
    Run *run = view->class->start(view);
    player_close(player);
    if (!player_open(player, run, session_features(session).length)) {
        session_show_error(session, diagnostic_no_memory(NOWHERE));
        return false;
    }
    player_copy_speed(player, &previous);
    player->less_motion = session->platform->less_motion;
    if (view_tab(view)->starts_slow)
        player_start_slow(player);
    return true;
}

static void show_view(Session *session)
{
    View *view = session->view = session->loaded.view;
    const View *previous = &session->previous_view;
    StartPoint *start = &session->start;
    if (previous->class == view->class) {
        view->tab = previous->tab;
        view->camera = previous->camera;
        /* A diagnosis has a colouring of its own, which comes and goes with it. */
        if (!previous->options.diagnosis == !view->options.diagnosis)
            memcpy(view->layouts, previous->layouts, sizeof view->layouts);
    } else if (previous->class && previous->class->puzzle != view->class->puzzle &&
               !session->edited_as) {
        start->at = LOCATION_AT(0);
    }
    if (start->at_mistake && session_features(session).mistake > 0)
        *start = (StartPoint){.at = LOCATION_AT(session_features(session).mistake)};
    start->at_mistake = false;
    if (!session_start_run(session))
        return;
    Player *player = current_player(session);
    player_seek(player, start->at.outer);
    player->playing = start->playing && !view_tab(view)->is_manual && !player->less_motion;
    player->animate_on_arrival = start->animated;
    session->inner.entry = start->at.inner;
}

bool session_take_load(Session *session, bool wait)
{
    if (!session->load || (!wait && !load_progress(session->load).done))
        return false;
    LoadResult loaded = load_finish(session->load);
    session->load = NULL;
    if (session->choices_changed) {
        start_load(session, "", buffer_text(&loaded.input));
        load_result_free(&loaded);
        return true;
    }
    if (session->view)
        session->previous_view = *session->view;
    const Player previous = session->view ? *session_player(session) : (Player){0};
    const bool copied =
        !session->view || !loaded.view || view_copy_lines(loaded.view, session->view);
    drop_loaded(session);
    session->loaded = loaded;
    if (!copied)
        session_show_error(session, diagnostic_no_memory(NOWHERE));
    else if (loaded.view)
        show_view(session);
    else if (!loaded.is_lesson && !loaded.is_attempt)
        session_show_error(session, loaded.error);
    if (session->view && session->edited_as)
        player_copy_speed(current_player(session), &previous);
    return true;
}

void session_restore(Session *session, const Destination *to)
{
    View *view = session->view;
    if (to->speeds[0] > 0)
        player_set_speed(current_player(session), to->speeds[0] - 1);
    session->inner.entry_speed = to->speeds[1];
    if (to->lines.length > 0 && view->class->read_lines &&
        !view->class->read_lines(view, to->lines))
        session_show_error(session, diagnostic_no_memory(NOWHERE));
}

void session_describe_player(const Session *session, Destination *to)
{
    const Player *const players[] = {session_player(session), &session->inner.player};
    to->start.at = session_location(session);
    to->names_step = true;
    for (size_t i = 0; i < COUNT_OF(players); i++)
        to->speeds[i] = players[i]->speed_chosen ? (uint32_t)players[i]->speed + 1 : 0;
}

void session_describe(const Session *session, Destination *to, Buffer *lines)
{
    const View *view = session->view;
    to->choices = view_choices_of(view);
    if (view->options.strategy == view->class->default_strategy)
        to->choices.strategy = NULL;
    if (view_tab(view)->is_manual)
        to->choices.seed = 0;
    to->choices.tab = view_tab(view)->name;
    to->choices.layout = view->class->layouts[view_layout(view)];
    to->camera = view->camera;
    session_describe_player(session, to);
    if (view->class->write_lines)
        view->class->write_lines(view, lines);
}

static void tell_view(Session *session)
{
    if (session->view->class->on_step)
        session->view->class->on_step(session->view, session_playback(session).run);
}

void session_update(Session *session, double elapsed)
{
    inner_player_update(&session->inner, session->view, current_player(session), elapsed,
                        ENGINE_SECONDS);
    tell_view(session);
}

void session_finish(Session *session)
{
    inner_player_finish(&session->inner, session->view, current_player(session));
    tell_view(session);
}

bool session_is_busy(const Session *session)
{
    const Player *inner = &session->inner.player;
    return player_is_busy(session_player(session)) || (inner->timeline && player_is_busy(inner));
}

bool session_is_seeking(const Session *session)
{
    return session_player(session)->seeking || session->inner.player.seeking;
}

Stats session_stats(const Session *session)
{
    const Playback playback = session_playback(session);
    return session->view->class->stats(session->view, &playback);
}

Phrase session_sentence(const Session *session)
{
    const Playback playback = session_playback(session);
    const char *unit = view_tab(session->view)->unit;
    if (session->load)
        return phrase("Working…");
    if (session_player(session)->out_of_memory || session->inner.player.out_of_memory)
        return phrase("There is not enough memory to go any further.");
    if (playback.seeking)
        return phrase("Running ahead: %s so far. Space stops here.",
                      phrase_count(playback.run->position.step, unit).text);
    const Verdict *verdict = &session->view->verdict;
    if (session->view->has_verdict && verdict->grade == GRADE_WRONG && !playback.in_inner_run &&
        playback.run->position.step == session_features(session).mistake)
        return verdict->line > 0
                   ? phrase("Line %u of the answer: %s.", verdict->line, verdict->sentence.text)
                   : phrase("%s: %s.",
                            strcmp(verdict->kind, NO_ANSWER) == 0 ? "No answer" : "Wrong",
                            verdict->sentence.text);
    const Run *run = inner_player_has_steps(&session->inner) ? playback.inner : playback.run;
    if (run == playback.inner && !playback.in_inner_run && run->progress == PROGRESS_PAUSED)
        return phrase("Working out this %s. Space stops inside it.", unit);
    return run->strategy->describe(run).sentence;
}

RunLocation session_location(const Session *session)
{
    const Playback playback = session_playback(session);
    return (RunLocation){AT_STEP(playback.run->position.step),
                         playback.in_inner_run && playback.inner ? playback.inner->position.step
                                                                 : 0};
}

RunLocation session_goal(const Session *session)
{
    const Player *player = session_player(session);
    return player->seeking ? (RunLocation){player->goal, session->inner.entry}
                           : session_location(session);
}
