#include "ui/model/session.h"

#define ENGINE_SECONDS 0.005 /* of each frame */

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
    session->view = NULL;
}

void session_close(Session *session)
{
    if (session->load)
        load_abandon(session->load);
    drop_loaded(session);
    *session = (Session){.wake = session->wake};
}

void session_refuse(Session *session, const Diagnostic *error)
{
    LoadResult *loaded = &session->loaded;
    Diagnostic ignored;
    close_players(session);
    if (loaded->view)
        loaded->view->class->close(loaded->view);
    session->view = loaded->view = NULL;
    loaded->is_lesson = false;
    loaded->error = *error;
    source_close(&session->lines);
    source_open(&session->lines, buffer_text(&loaded->input), NORMALISE_OUTPUT, &ignored);
}

static bool run_out_of_memory(Session *session)
{
    const Diagnostic error = diagnostic_no_memory(NOWHERE);
    session_refuse(session, &error);
    return false;
}

/* A load gets a copy of the text, since it may outlive the session. */
static void start_load(Session *session, const char *path, Text text)
{
    LoadRequest request = {
        .path = path_format("%s", path),
        .choices = session->choices,
        .chosen_for = session->previous_view.class,
        .class = session->edited_as,
        .needs_inner = session->resume.inner > 0 && !session->previous_view.class,
        .wake = session->wake,
    };
    buffer_add(&request.input, text);
    if (path[0] != '\0')
        file_watch_start(&session->watch, path);
    if (session->load)
        load_abandon(session->load);
    session->outdated = false;
    session->load = load_start(&request);
    if (!session->load)
        run_out_of_memory(session);
}

void session_open(Session *session, const OpenRequest *request)
{
    session_close(session);
    const char *path = request->path ? request->path : "";
    const char *file_name = path_name(path)[0] ? path_name(path) : path;
    session->path = path_format("%s", path);
    session->name = phrase_name(text_of(request->path ? file_name : request->name));
    if (session_is_piped(session))
        session->name = phrase("stdin");
    session->choices = request->choices;
    session->resume = request->at;
    session->resume_at_mistake = request->at_mistake;
    session->resume_playing = request->playing;
    start_load(session, path, request->path ? TEXT("") : request->text);
}

ViewChoices session_choices(const Session *session)
{
    if (session->load || !session->view)
        return session->choices;
    const ViewOptions options = session->view->options;
    return (ViewChoices){options.strategy->name, options.rules, .threads = options.threads,
                         .own_answer = options.own_answer,
                         .answer = session->view->shows_answer ? options.answer : (Text){0}};
}

void session_reload(Session *session)
{
    if (session->view && !session->load) {
        const Player *player = session_player(session);
        const bool finished = player_playback(player).run->progress == PROGRESS_FINISHED;
        session->choices = session_choices(session);
        session->previous_view = *session->view;
        session->resume = finished ? LOCATION_AT(ENDLESS) : session_location(session);
        session->resume_playing = player->playing;
    }
    session->edited_as = NULL;
    start_load(session, session->path.text, TEXT(""));
}

void session_replace(Session *session, const ViewClass *class, Text text, RunLocation at)
{
    session->choices = session_choices(session);
    session->choices.answer = (Text){0}; /* which was to another input */
    session->edited_as = class;
    session->resume = at;
    session->resume_playing = false;
    start_load(session, "", text);
}

void session_belong_to(Session *session, const char *path)
{
    session->path = path_format("%s", path);
    session->name = phrase_name(text_of(path_name(session->path.text)));
    file_watch_start(&session->watch, session->path.text);
}

void session_reopen(Session *session, ViewChoices choices, RunLocation at, bool playing)
{
    session->choices = choices;
    session->previous_view = *session->view;
    session->resume = at;
    session->resume_playing = playing;
    session->outdated = session->load != NULL;
    if (!session->outdated)
        start_load(session, "", buffer_text(&session->loaded.input));
}

bool session_start_run(Session *session)
{
    View *view = session->view;
    inner_player_close(&session->inner);
    Player *player = session_player(session);
    if (!player_restart(player, view->class->start(view), session_features(session).length))
        return run_out_of_memory(session);
    if (view_tab(view)->starts_slow)
        player_start_slow(player);
    return true;
}

/* A view that replaces another carries on with its tab, layouts and camera. */
static void show_view(Session *session)
{
    View *view = session->view = session->loaded.view;
    if (session->previous_view.class == view->class) {
        view->tab = session->previous_view.tab;
        view->camera = session->previous_view.camera;
        memcpy(view->layouts, session->previous_view.layouts, sizeof view->layouts);
    } else if (session->previous_view.class && !session->edited_as) {
        session->resume = LOCATION_AT(0);
    }
    if (session->resume_at_mistake && session_features(session).mistake > 0) {
        session->resume = LOCATION_AT(session_features(session).mistake);
        session->resume_playing = false;
    }
    session->resume_at_mistake = false;
    if (!session_start_run(session))
        return;
    player_seek(session_player(session), session->resume.outer);
    session->inner.entry = session->resume.inner;
    session_player(session)->playing = session->resume_playing && !view_tab(view)->is_manual;
}

bool session_take_load(Session *session, bool wait)
{
    if (!session->load || (!wait && !load_is_done(session->load)))
        return false;
    LoadResult loaded = load_finish(session->load);
    session->load = NULL;
    if (session->outdated) {
        start_load(session, "", buffer_text(&loaded.input));
        load_result_free(&loaded);
        return true;
    }
    if (session->view)
        session->previous_view = *session->view;
    drop_loaded(session);
    session->loaded = loaded;
    if (loaded.view)
        show_view(session);
    else if (!loaded.is_lesson)
        session_refuse(session, &loaded.error);
    return true;
}

void session_update(Session *session, double elapsed)
{
    inner_player_update(&session->inner, session->view, session_player(session), elapsed,
                        ENGINE_SECONDS);
}

void session_settle(Session *session)
{
    inner_player_settle(&session->inner, session->view, session_player(session));
}

bool session_is_busy(const Session *session)
{
    return player_is_busy(&session->players[session->view->tab]) ||
           inner_player_is_busy(&session->inner);
}

bool session_is_seeking(const Session *session)
{
    return session->players[session->view->tab].seeking || session->inner.player.seeking;
}

Stats session_stats(const Session *session)
{
    const PlaybackState playback = session_playback(session);
    return session->view->class->stats(session->view, &playback);
}

Phrase session_sentence(const Session *session)
{
    const PlaybackState playback = session_playback(session);
    const char *unit = view_tab(session->view)->unit;
    if (session->load)
        return phrase("Working…");
    if (session->players[session->view->tab].out_of_memory || session->inner.player.out_of_memory)
        return phrase("There is not enough memory to go any further.");
    if (playback.seeking)
        return phrase("Running ahead: %s so far. Space stops here.",
                      phrase_count(playback.run->position.step, unit).text);
    const Verdict *verdict = &session->view->verdict;
    if (session->view->has_verdict && verdict->grade == GRADE_WRONG && !playback.in_inner_run &&
        playback.run->position.step == session_features(session).mistake)
        return verdict->line > 0
                   ? phrase("Line %u of the answer: %s.", verdict->line, verdict->sentence.text)
                   : phrase("Wrong: %s.", verdict->sentence.text);
    const Run *run = inner_player_has_steps(&session->inner) ? playback.inner : playback.run;
    if (run == playback.inner && !playback.in_inner_run && run->progress == PROGRESS_PAUSED)
        return phrase("Working out this %s. Space stops inside it.", unit);
    return run->strategy->describe(run).sentence;
}

RunLocation session_location(const Session *session)
{
    const PlaybackState playback = session_playback(session);
    return (RunLocation){AT_STEP(playback.run->position.step),
                         playback.in_inner_run && playback.inner ? playback.inner->position.step
                                                                 : 0};
}

RunLocation session_destination(const Session *session)
{
    const Player *player = &session->players[session->view->tab];
    return player->seeking ? (RunLocation){player->goal, session->inner.entry}
                           : session_location(session);
}
