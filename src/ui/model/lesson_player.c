#include "ui/model/lesson_player.h"

#include <stdlib.h>

#define LEAD_IN_SECONDS 0.6
#define SECONDS_PER_STEP 1.0
#define DEFAULT_LONGEST_SECONDS 9.0
#define MAX_SMOOTH_STEPS_PER_SECOND 12.0
#define READING_BYTES_PER_SECOND 16.0
#define THINKING_SECONDS 4.0

static LineColumn place_of(uint32_t line)
{
    return (LineColumn){line, 0};
}

static bool open_input(Session *session, const Page *page, Diagnostic *error)
{
    const LessonInput *input = page->input;
    const Phrase name = phrase_escaped(input->name);
    session_open(session, session->platform,
                 &(OpenRequest){.text = buffer_text(&input->text),
                                .name = path_name(name.text),
                                .choices = page->choices,
                                .start.at = LOCATION_AT(0)});
    session_take_load(session, true);
    if (session->view)
        return true;
    const Diagnostic *cause = &session->loaded.error;
    const char *message = session->loaded.is_lesson ? "it is a lesson" : cause->message.text;
    if (input->quoted || cause->place.line == 0)
        return FAIL(error, place_of(input->line + cause->place.line), "%s: %s", name.text, message);
    return FAIL(error, place_of(input->line), "%s:%u: %s", name.text, cause->place.line, message);
}

static bool press_digits(Session *session, const Page *page, Diagnostic *error)
{
    session_go_and_wait(session, LOCATION_AT(0));
    for (const char *digit = page->digits.text; *digit; digit++) {
        if (!session_handle(session, (Action){ACTION_DIGIT, *digit - '0'}, POINTER_AWAY) ||
            !session->view)
            return FAIL(error, place_of(page->title.line), "press %zu, of %c, does nothing here",
                        (size_t)(digit - page->digits.text) + 1, *digit);
        session_finish(session);
    }
    return true;
}

/* Goes to the step that the page names, or else to `location`; and writes the step there. */
static bool go_to_step_ref(Session *session, const StepRef *step_ref, RunLocation *location,
                           Diagnostic *error)
{
    const uint64_t mistake = session_features(session).mistake;
    if (step_ref->mistake && mistake == 0)
        return FAIL(error, place_of(step_ref->line), "this run has no mistake");
    if (step_ref->line > 0)
        *location = step_ref->mistake ? LOCATION_AT(mistake) : step_ref->location;
    if (!session_go_and_wait(session, *location))
        return FAIL(error, place_of(step_ref->line), "it takes too long to get there");
    if (location->inner > 0 && session_location(session).inner == 0)
        return FAIL(error, place_of(step_ref->line), "that step has no steps inside it");
    *location = session_location(session);
    return true;
}

static bool run_page(LessonPlayer *player, size_t index, Diagnostic *error)
{
    Session *session = player->session;
    const Page *page = &player->lesson.pages[index];
    PageResult *result = &player->results[index];
    RunRange range = {page->new_run ? LOCATION_AT(0) : result[-1].range.to, LOCATION_AT(0)};
    if (!open_input(session, page, error) || !press_digits(session, page, error))
        return false;
    const RunLocation pressed = session_location(session);
    if (!go_to_step_ref(session, &page->from, &range.from, error))
        return false;
    range.to = page->has_digits ? pressed : range.from;
    if (!go_to_step_ref(session, &page->to, &range.to, error))
        return false;
    *result = (PageResult){range, session_stats(session)};
    return true;
}

static Text singular(Text label)
{
    const bool plural =
        label.length > 0 && text_equal_any_case(text_from(label, label.length - 1), TEXT("s"));
    return text_before(label, label.length - (plural ? 1 : 0));
}

/* A label is "1 path" on one page and "2 paths" on the next; either name finds it. */
static const Stat *find_stat(const Stats *stats, Text name, uint32_t line, Diagnostic *error)
{
    Phrase labels = {""};
    for (size_t i = 0; i < stats_used(stats); i++) {
        const Stat *item = &stats->items[i];
        if (text_equal_any_case(singular(text_of(item->label)), singular(text_trim(name))))
            return item;
        phrase_add(&labels, "%s%s", i > 0 ? ", " : "", item->label);
    }
    diagnostic_set(error, place_of(line), "no figure is called \"%s\"; that page has %s",
                   phrase_name(text_trim(name)).text, labels.text);
    return NULL;
}

/* "turns", "turns@4", or "step" */
static bool add_stat(const LessonPlayer *player, size_t page, Text name, LessonText *out,
                     Diagnostic *error)
{
    const size_t at = text_find(name, '@', 0);
    int64_t number = (int64_t)page + 1;
    if (at < name.length &&
        !text_to_integer(text_from(name, at + 1), 1, (int64_t)player->lesson.page_count, &number))
        return FAIL(error, place_of(out->line), "{%s} names no page", phrase_name(name).text);
    const PageResult *result = &player->results[number - 1];
    const RunLocation end = result->range.to;
    const Stat step = {phrase_number(end.inner > 0 ? end.inner : end.outer.step), "step"};
    const Stat *item = text_equal_any_case(text_before(name, at), TEXT("step"))
                           ? &step
                           : find_stat(&result->stats, text_before(name, at), out->line, error);
    if (item)
        phrase_add(&out->text, "%s", item->value.text);
    return item != NULL;
}

static bool fill(const LessonPlayer *player, size_t page, const LessonText *text, LessonText *out,
                 Diagnostic *error)
{
    *out = (LessonText){.line = text->line};
    for (Text rest = text_of(text->text.text); rest.length > 0;) {
        const size_t open = text_find(rest, '{', 0);
        const size_t close = text_find(rest, '}', open);
        phrase_add(&out->text, "%.*s", (int)open, rest.data);
        if (open == rest.length)
            break;
        if (close == rest.length)
            return FAIL(error, place_of(text->line), "a { is not closed");
        if (!add_stat(player, page, text_from(text_before(rest, close), open + 1), out, error))
            return false;
        rest = text_from(rest, close + 1);
    }
    return true;
}

Phrase lesson_player_fill(const LessonPlayer *player, size_t page, const LessonText *text)
{
    LessonText filled;
    Diagnostic ignored;
    fill(player, page, text, &filled, &ignored);
    return filled.text;
}

static bool pick_counters(const LessonText *names, const Stats *all, Stats *picked,
                          Diagnostic *error)
{
    *picked = (Stats){0};
    Text rest = text_of(names->text.text);
    for (size_t i = 0; i < MAX_STATS && rest.length > 0; i++) {
        const size_t comma = text_find(rest, ',', 0);
        const Stat *item = find_stat(all, text_before(rest, comma), names->line, error);
        if (!item)
            return false;
        picked->items[i] = *item;
        rest = text_from(rest, MIN(comma + 1, rest.length));
    }
    return true;
}

Stats lesson_player_counters(const LessonPlayer *player)
{
    const Stats all = session_stats(player->session);
    Stats picked;
    Diagnostic ignored;
    pick_counters(&player->lesson.pages[player->page].counters, &all, &picked, &ignored);
    return picked;
}

static bool check_stats(const LessonPlayer *player, size_t index, Diagnostic *error)
{
    const Page *page = &player->lesson.pages[index];
    LessonText filled;
    Stats picked;
    for (size_t i = 0; i < page->option_count; i++)
        if (!fill(player, index, &page->options[i], &filled, error))
            return false;
    return fill(player, index, &page->title, &filled, error) &&
           fill(player, index, &page->say, &filled, error) &&
           fill(player, index, &page->question, &filled, error) &&
           pick_counters(&page->counters, &player->results[index].stats, &picked, error);
}

/* Hands the lesson's text back to the session, to be shown with the error. */
static bool give_up(LessonPlayer *player, const Diagnostic *error)
{
    session_show_error_in(player->session, &player->file, player->text, *error);
    player->text = (Buffer){0};
    lesson_player_close(player);
    return false;
}

bool lesson_player_open(LessonPlayer *player, Session *session)
{
    *player = (LessonPlayer){
        .file = session->file,
        .results = calloc(MAX_PAGES, sizeof(PageResult)),
        .session = session,
    };
    buffer_add(&player->text, buffer_text(&session->loaded.input));
    Lesson *lesson = &player->lesson;
    Diagnostic error = diagnostic_no_memory(NOWHERE);
    bool valid = player->results && !player->text.failed &&
                 lesson_parse(lesson, buffer_text(&player->text), player->file.path.text, &error);
    for (size_t page = 0; valid && page < lesson->page_count; page++)
        valid = run_page(player, page, &error);
    for (size_t page = 0; valid && page < lesson->page_count; page++)
        valid = check_stats(player, page, &error);
    return valid || give_up(player, &error);
}

void lesson_player_close(LessonPlayer *player)
{
    lesson_free(&player->lesson);
    buffer_free(&player->text);
    free(player->results);
    *player = (LessonPlayer){0};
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

static void show_moment(const LessonPlayer *player)
{
    const double seconds = duration(player);
    session_show_moment(player->session, player->results[player->page].range,
                        seconds > 0 ? (player->clock - LEAD_IN_SECONDS) / seconds : 1,
                        steps_to_play(player) <= seconds * MAX_SMOOTH_STEPS_PER_SECOND);
}

/* Real threads differ from run to run, so the page's stats are taken from this new run. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played)
{
    Diagnostic error;
    player->page = MIN(page, player->lesson.page_count - 1);
    player->guess = 0;
    player->blank = false;
    if (!run_page(player, player->page, &error))
        return give_up(player, &error);
    player->clock = played ? LEAD_IN_SECONDS + duration(player) : 0;
    show_moment(player);
    return true;
}

bool lesson_player_is_playing(const LessonPlayer *player)
{
    const double seconds = duration(player);
    return !player->blank && seconds > 0 && player->clock < LEAD_IN_SECONDS + seconds;
}

bool lesson_player_is_slow(const LessonPlayer *player)
{
    return steps_to_play(player) * SECONDS_PER_STEP <= duration(player);
}

void lesson_player_update(LessonPlayer *player, double elapsed)
{
    const bool playing = lesson_player_is_playing(player);
    player->clock += player->blank ? 0 : elapsed;
    if (playing)
        show_moment(player);
}

double lesson_player_time_left(const LessonPlayer *player)
{
    const Page *page = &player->lesson.pages[player->page];
    size_t bytes = strlen(page->say.text.text) + strlen(page->question.text.text);
    for (size_t i = 0; i < page->option_count; i++)
        bytes += strlen(page->options[i].text.text);
    const double reading = (double)bytes / READING_BYTES_PER_SECOND;
    return fmax(reading, duration(player)) + THINKING_SECONDS - player->clock;
}
