#include "ui/model/lesson/lesson_player.h"

#include <stdlib.h>

#define LEAD_IN_SECONDS 0.6
#define SECONDS_PER_STEP 1.0
#define DEFAULT_LONGEST_SECONDS 9.0
#define MAX_SMOOTH_STEPS_PER_SECOND 12.0
#define READING_BYTES_PER_SECOND 16.0
#define THINKING_SECONDS 4.0
#define EXAMPLE_SEED 1 /* of a homework page's input, until the student is known */

static LineColumn place_of(uint32_t line)
{
    return (LineColumn){line, 0};
}

static bool open_input(Session *session, const Page *page, Diagnostic *error)
{
    const LessonInput *input = page->input;
    const Phrase name = phrase_escaped(input->name);
    session_open(session, session->platform,
                 &(Destination){.text = buffer_text(&input->text),
                                .name = path_name(name.text),
                                .choices = page->choices,
                                .start.at = LOCATION_AT(0)});
    session_take_load(session, true);
    if (session->view)
        return true;
    const Diagnostic *cause = &session->loaded.error;
    const char *message = session->loaded.is_lesson    ? "it is a lesson"
                          : session->loaded.is_attempt ? "it is an attempt"
                                                       : cause->message.text;
    if (input->quoted || cause->place.line == 0)
        return FAIL(error, place_of(input->line + cause->place.line), "%s: %s", name.text, message);
    return FAIL(error, place_of(input->line), "%s:%u: %s", name.text, cause->place.line, message);
}

/* Only the digits and the tab's own keys can be pressed. */
static Action action_of_key(const Session *session, char key)
{
    if (char_is_digit(key))
        return (Action){ACTION_DIGIT, key - '0'};
    for (const KeyBinding *own = session_features(session).keys; own && own->name; own++)
        if (own->name[0] == key && own->name[1] == '\0')
            return own->action;
    return NO_ACTION;
}

static bool press_keys(Session *session, const Page *page, Diagnostic *error)
{
    session_go_and_wait(session, LOCATION_AT(0));
    for (const char *key = page->presses.text; *key; key++) {
        const bool handled = session_handle(session, action_of_key(session, *key), POINTER_AWAY);
        while (session_take_load(session, true))
            continue;
        if (!handled || !session->view)
            return FAIL(error, place_of(page->title.line), "press %zu, of %c, does nothing here",
                        (size_t)(key - page->presses.text) + 1, *key);
        session_finish(session);
    }
    return true;
}

/* The session with the longer run, which the other side of a comparison follows. */
static Session *leader_of(const LessonPlayer *player)
{
    return player->comparison.leader ? player->comparison.leader : player->session;
}

static bool start_comparison(LessonPlayer *player, const Page *page, Diagnostic *error)
{
    Diagnostic cause;
    if (!page->compare || !page->has_picture || page->task.line > 0)
        return true;
    comparison_start(&player->comparison, player->session, (CompareWith){.name = page->compare},
                     false);
    return comparison_take_load(&player->comparison, true, &cause) ||
           FAIL(error, place_of(page->title.line), "cannot compare: %s", cause.message.text);
}

static bool start_task(LessonPlayer *player, const Page *page, Diagnostic *error)
{
    if (page->task.line == 0)
        return true;
    const View *view = player->session->view;
    const Puzzle *puzzle = view->class->puzzle;
    const TaskChoice choice = {puzzle, task_kind_find(puzzle, text_of(page->task.text.text)),
                               view->options.rules, page->is_homework ? EXAMPLE_SEED : 0};
    Diagnostic cause;
    return task_player_open(&player->task, choice, buffer_text(&page->input->text), &cause) ||
           FAIL(error, place_of(page->task.line), "this input does not suit the task: %s",
                cause.message.text);
}

/*
 * Takes `side` to the step that the page names, or else to `location`; and writes the step there.
 * An event is looked for in the run of `searched`.
 */
static bool go_to_step_ref(Session *side, Session *searched, const StepRef *step_ref,
                           RunLocation now, RunLocation *location, Diagnostic *error)
{
    if (step_ref->line > 0 && !step_ref_find(step_ref, searched, now, location, error))
        return false;
    if (!session_go_and_wait(side, *location))
        return FAIL(error, place_of(step_ref->line), "it takes too long to get there");
    if (location->inner > 0 && session_location(side).inner == 0)
        return FAIL(error, place_of(step_ref->line), "that step has no steps inside it");
    *location = session_location(side);
    return true;
}

/* `range` comes with where the last page stopped, and where the presses have led. */
static bool find_range(Session *side, Session *searched, const Page *page, RunRange *range,
                       Diagnostic *error)
{
    if (!go_to_step_ref(side, searched, &page->from, range->from, &range->from, error))
        return false;
    const bool plays_presses =
        page->has_digits || (page->has_presses && range->to.outer.step > range->from.outer.step);
    range->to = plays_presses ? range->to : range->from;
    return go_to_step_ref(side, searched, &page->to, range->from, &range->to, error);
}

/* An event comes at another step on each side. False if the page names none, or a side lacks it. */
static bool find_own_ranges(LessonPlayer *player, const Page *page, RunRange start,
                            PageResult *result)
{
    Session *const sides[] = {player->session, &player->comparison.second};
    const bool goes_on = !page->new_run && result[-1].has_own_ranges && page->from.line == 0 &&
                         page->compare == page[-1].compare;
    if (!player->comparison.leader ||
        !(goes_on || step_ref_is_event(&page->from) || step_ref_is_event(&page->to)))
        return false;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        result->own_ranges[i] =
            (RunRange){goes_on ? result[-1].own_ranges[i].to : start.from, start.to};
        if (!find_range(sides[i], sides[i], page, &result->own_ranges[i], IGNORED_ERROR))
            return false;
    }
    const bool right_leads =
        range_steps(result->own_ranges[1]) > range_steps(result->own_ranges[0]);
    player->comparison.leader = sides[right_leads];
    result->range = result->own_ranges[right_leads];
    return true;
}

static bool run_page(LessonPlayer *player, size_t index, Diagnostic *error)
{
    Session *session = player->session;
    const Page *page = &player->lesson.pages[index];
    PageResult *result = &player->results[index];
    RunRange range = {page->new_run ? LOCATION_AT(0) : page_result_end(&result[-1]),
                      LOCATION_AT(0)};
    lesson_player_leave_page(player);
    if (!open_input(session, page, error) || !press_keys(session, page, error))
        return false;
    range.to = session_location(session);
    if (!start_comparison(player, page, error) || !start_task(player, page, error))
        return false;
    result->has_own_ranges = find_own_ranges(player, page, range, result);
    if (!result->has_own_ranges) {
        if (!find_range(leader_of(player), session, page, &range, error))
            return false;
        result->range = range;
        comparison_follow(&player->comparison, true);
    }
    result->stats = session_stats(session);
    if (player->comparison.leader)
        result->right_stats = session_stats(&player->comparison.second);
    result->has_failed = false;
    return true;
}

static void check_marks(Lesson *lesson, const Page *page, const Session *session)
{
    const ViewClass *class = session->view->class;
    const Playback playback = session_playback(session);
    for (size_t i = 0; i < page->marks.count; i++) {
        const Text name = page->marks.items[i].name;
        Diagnostic error;
        if (class->locate && class->locate(session->view, &playback, name, NULL))
            continue;
        diagnostic_set(&error, place_of(page->mark_lines[i]),
                       "this picture has nothing called \"%s\"", phrase_name(name).text);
        if (class->mark_names)
            phrase_add(&error.message, ": mark takes %s", class->mark_names);
        lesson_add_error(lesson, &error);
    }
}

/* A page that goes on from one with an error is run only if it says where it stops. */
static void check_page(LessonPlayer *player, size_t index)
{
    const Page *page = &player->lesson.pages[index];
    PageResult *result = &player->results[index];
    const bool start_is_lost = !page->new_run && result[-1].has_failed;
    const bool names_its_end = page->to.line > 0 && page->to.kind != STEP_REF_NEXT_EVENT &&
                               page->from.kind != STEP_REF_NEXT_EVENT;
    Diagnostic error;
    result->has_failed = true;
    if (page->cannot_run || page->has_bad_step || (start_is_lost && !names_its_end))
        return;
    if (run_page(player, index, &error))
        check_marks(&player->lesson, page, player->session);
    else
        lesson_add_error(&player->lesson, &error);
}

/* Hands the lesson's text back to the session, to be shown with the error. */
static bool give_up(LessonPlayer *player, const Diagnostic *error)
{
    Lesson *lesson = &player->lesson;
    lesson_player_leave_page(player);
    session_show_error_in(player->session, &player->file, player->text, *error);
    if (lesson->error_count > 1) {
        session_take_errors(player->session, lesson->errors, lesson->error_count);
        lesson->errors = NULL;
    }
    player->text = (Buffer){0};
    lesson_player_close(player);
    return false;
}

bool lesson_player_open(LessonPlayer *player, Session *session, LessonSequence sequence)
{
    *player = (LessonPlayer){
        .file = session->file,
        .results = calloc(MAX_PAGES, sizeof(PageResult)),
        .session = session,
        .sequence = sequence,
        .has_next_lesson = sequence_has_later(&sequence) || sequence.loops,
    };
    buffer_add(&player->text, buffer_text(&session->loaded.input));
    Lesson *lesson = &player->lesson;
    Diagnostic error = diagnostic_no_memory(NOWHERE);
    if (!player->results || player->text.failed ||
        (!lesson_parse(lesson, buffer_text(&player->text), player->file.path.text, &error) &&
         lesson->error_count == 0))
        return give_up(player, &error);
    for (size_t page = 0; page < lesson->page_count; page++)
        check_page(player, page);
    for (size_t page = 0; page < lesson->page_count; page++)
        lesson_text_check(player, page);
    return lesson->error_count == 0 || give_up(player, &lesson->errors[0]);
}

void lesson_player_leave_page(LessonPlayer *player)
{
    comparison_stop(&player->comparison);
    task_player_close(&player->task);
}

bool lesson_player_has_changed(LessonPlayer *player, double elapsed)
{
    const char *path = player->file.path.text;
    bool changed = file_watch_update(&player->file.watch, path, elapsed);
    for (size_t i = 0; i < player->lesson.input_count; i++) {
        LessonInput *input = &player->lesson.inputs[i];
        changed |= !input->quoted &&
                   file_watch_update(&input->watch, lesson_input_path(input, path).text, elapsed);
    }
    return changed && file_watch_is_on(&player->file.watch);
}

void lesson_player_close(LessonPlayer *player)
{
    lesson_player_leave_page(player);
    lesson_free(&player->lesson);
    buffer_free(&player->text);
    free(player->results);
    *player = (LessonPlayer){0};
}

uint64_t lesson_player_step_count(const LessonPlayer *player)
{
    return player->task.task ? 0 : range_steps(player->results[player->page].range);
}

static double steps_to_play(const LessonPlayer *player)
{
    return (double)range_steps(player->results[player->page].range);
}

static double duration(const LessonPlayer *player)
{
    const double seconds = player->lesson.pages[player->page].seconds;
    const double steps = steps_to_play(player);
    return seconds > 0 && steps > 0 ? seconds
                                    : MIN(steps * SECONDS_PER_STEP, DEFAULT_LONGEST_SECONDS);
}

/* Sides with ranges of their own go at the same speed, so the shorter one stops first. */
void lesson_player_follow(LessonPlayer *player)
{
    const PageResult *result = &player->results[player->page];
    const Session *leader = leader_of(player);
    if (!result->has_own_ranges) {
        comparison_follow(&player->comparison, true);
        return;
    }
    const bool left_leads = leader == player->session;
    const RunRange own = result->own_ranges[left_leads];
    const double phase =
        (leader->inner.entered ? &leader->inner.player : session_player(leader))->phase;
    const double played =
        (double)range_steps((RunRange){result->range.from, session_location(leader)}) - (1 - phase);
    session_show_moment(left_leads ? &player->comparison.second : player->session, own,
                        range_steps(own) > 0 ? played / (double)range_steps(own) : 1, phase < 1);
}

static void show_moment(LessonPlayer *player)
{
    const double seconds = duration(player);
    session_show_moment(leader_of(player), player->results[player->page].range,
                        seconds > 0 ? (player->clock - LEAD_IN_SECONDS) / seconds : 1,
                        !player->paused &&
                            steps_to_play(player) <= seconds * MAX_SMOOTH_STEPS_PER_SECOND);
    lesson_player_follow(player);
}

Destination lesson_player_place(const LessonPlayer *player)
{
    Destination to = {
        .name = player->file.name.text, .lessons = player->sequence, .guess = player->guess};
    if (file_watch_is_on(&player->file.watch))
        to.path = player->file.path.text;
    else
        to.text = buffer_text(&player->text);
    to.lessons.page = player->page;
    to.lessons.played = true;
    to.lessons.must_exist = false;
    return to;
}

void lesson_player_restore(LessonPlayer *player, const Destination *to)
{
    const size_t options = player->page > 0 ? lesson_player_page(player)[-1].option_count : 0;
    player->guess = to->guess <= options ? to->guess : 0;
}

/* Real threads differ from run to run, so the page's stats are taken from this new run. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played)
{
    Diagnostic error;
    player->page = MIN(page, player->lesson.page_count - 1);
    player->guess = 0;
    player->blank = player->paused = false;
    player->shows_notes = false; /* a note may give away the answer to its own page */
    if (!run_page(player, player->page, &error))
        return give_up(player, &error);
    played |= player->session->platform->less_motion;
    player->clock = played ? LEAD_IN_SECONDS + duration(player) : 0;
    show_moment(player);
    return true;
}

bool lesson_player_open_copy(LessonPlayer *copy, Session *session, const LessonPlayer *player,
                             size_t page)
{
    const size_t size = player->lesson.page_count * sizeof(PageResult);
    *copy = (LessonPlayer){
        .lesson = player->lesson, .results = malloc(size), .session = session, .page = page};
    if (!copy->results)
        return false;
    memcpy(copy->results, player->results, size);
    *session = (Session){.platform = player->session->platform};
    if (!run_page(copy, page, IGNORED_ERROR))
        return false;
    copy->clock = LEAD_IN_SECONDS + duration(copy);
    show_moment(copy);
    return true;
}

void lesson_player_close_copy(LessonPlayer *copy)
{
    copy->lesson = (Lesson){0};
    lesson_player_close(copy);
}

bool lesson_player_is_playing(const LessonPlayer *player)
{
    const double seconds = duration(player);
    return !player->blank && !player->paused && seconds > 0 &&
           player->clock < LEAD_IN_SECONDS + seconds;
}

uint64_t lesson_player_steps_made(const LessonPlayer *player)
{
    if (lesson_player_step_count(player) == 0)
        return 0;
    const double share = CLAMP((player->clock - LEAD_IN_SECONDS) / duration(player), 0.0, 1.0);
    return (uint64_t)(player->paused ? round : ceil)(share * steps_to_play(player));
}

static void pause_at(LessonPlayer *player, uint64_t step)
{
    player->paused = true;
    player->clock = LEAD_IN_SECONDS + duration(player) * ((double)step / steps_to_play(player));
    show_moment(player);
}

void lesson_player_toggle_pause(LessonPlayer *player)
{
    if (player->paused)
        player->paused = false;
    else if (lesson_player_step_count(player) > 0)
        pause_at(player, lesson_player_is_playing(player) ? lesson_player_steps_made(player) : 0);
}

void lesson_player_step(LessonPlayer *player, bool forward)
{
    const uint64_t made = lesson_player_steps_made(player);
    const uint64_t count = lesson_player_step_count(player);
    if (count == 0)
        return;
    pause_at(player, forward ? MIN(made + 1, count) : MAX(made, 1) - 1);
    player->paused = !forward || made < count;
}

bool lesson_player_is_slow(const LessonPlayer *player)
{
    return steps_to_play(player) * SECONDS_PER_STEP <= duration(player);
}

void lesson_player_update(LessonPlayer *player, double elapsed)
{
    const bool playing = lesson_player_is_playing(player);
    player->clock += player->blank || player->paused ? 0 : elapsed;
    if (playing)
        show_moment(player);
}

double lesson_player_time_left(const LessonPlayer *player)
{
    const Page *page = &player->lesson.pages[player->page];
    size_t bytes = strlen(page->say.text.text) + strlen(page->question.text.text);
    for (size_t i = 0; i < page->option_count; i++)
        bytes += strlen(page->options[i].text.text);
    for (size_t i = 0; i < page->text.count; i++)
        bytes += strlen(page->text.items[i].text.text);
    const double reading = (double)bytes / READING_BYTES_PER_SECOND;
    return fmax(reading, duration(player)) + THINKING_SECONDS - player->clock;
}
