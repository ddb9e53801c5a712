#include "ui/lesson/lecture.h"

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

static bool open_exhibit(Session *session, const Page *page, Diagnostic *error)
{
    const Exhibit *exhibit = page->exhibit;
    const Phrase name = phrase_escaped(exhibit->name);
    session_open(session, &(Request){.text = buffer_text(&exhibit->text),
                                     .name = path_name(name.text),
                                     .choices = page->choices,
                                     .at = BOOKMARK_AT(0)});
    session_take_load(session, true);
    if (session->view)
        return true;
    const Diagnostic *cause = &session->loaded.error;
    const char *message = session->loaded.is_lesson ? "it is a lesson" : cause->message.text;
    if (exhibit->quoted || cause->place.line == 0)
        return FAIL(error, place_of(exhibit->line + cause->place.line), "%s: %s", name.text,
                    message);
    return FAIL(error, place_of(exhibit->line), "%s:%u: %s", name.text, cause->place.line, message);
}

static bool press_digits(Session *session, const Page *page, Diagnostic *error)
{
    steer_to(session, BOOKMARK_AT(0));
    for (const char *digit = page->digits.text; *digit; digit++) {
        if (!steer(session, (Action){ACTION_DIGIT, *digit - '0'}, POINTER_AWAY) || !session->view)
            return FAIL(error, place_of(page->title.line), "press %zu, of %c, does nothing here",
                        (size_t)(digit - page->digits.text) + 1, *digit);
        session_settle(session);
    }
    return true;
}

/* Leaves the bookmark as it is if there is no cue. */
static bool follow_cue(Session *session, const Cue *cue, Bookmark *bookmark, Diagnostic *error)
{
    const uint64_t mistake = session_features(session).mistake;
    if (cue->mistake && mistake == 0)
        return FAIL(error, place_of(cue->line), "this run has no mistake");
    if (cue->line > 0)
        *bookmark = cue->mistake ? BOOKMARK_AT(mistake) : cue->bookmark;
    if (!steer_to(session, *bookmark))
        return FAIL(error, place_of(cue->line), "it takes too long to get there");
    if (bookmark->inner > 0 && session_bookmark(session).inner == 0)
        return FAIL(error, place_of(cue->line), "that step has no steps inside it");
    *bookmark = session_bookmark(session);
    return true;
}

static bool rehearse(Lecture *lecture, size_t index, Diagnostic *error)
{
    Session *session = lecture->session;
    const Page *page = &lecture->lesson.pages[index];
    Rehearsal *rehearsal = &lecture->rehearsals[index];
    Span span = {page->fresh ? BOOKMARK_AT(0) : rehearsal[-1].span.to, BOOKMARK_AT(0)};
    if (!open_exhibit(session, page, error) || !press_digits(session, page, error))
        return false;
    const Bookmark pressed = session_bookmark(session);
    if (!follow_cue(session, &page->from, &span.from, error))
        return false;
    span.to = page->has_digits ? pressed : span.from;
    if (!follow_cue(session, &page->to, &span.to, error))
        return false;
    *rehearsal = (Rehearsal){span, session_stats(session)};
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
static bool add_stat(const Lecture *lecture, size_t page, Text name, Prose *out, Diagnostic *error)
{
    const size_t at = text_find(name, '@', 0);
    int64_t number = (int64_t)page + 1;
    if (at < name.length &&
        !text_to_integer(text_from(name, at + 1), 1, (int64_t)lecture->lesson.page_count, &number))
        return FAIL(error, place_of(out->line), "{%s} names no page", phrase_name(name).text);
    const Rehearsal *rehearsal = &lecture->rehearsals[number - 1];
    const Bookmark end = rehearsal->span.to;
    const Stat step = {phrase_number(end.inner > 0 ? end.inner : end.outer.step), "step"};
    const Stat *item = text_equal_any_case(text_before(name, at), TEXT("step"))
                           ? &step
                           : find_stat(&rehearsal->stats, text_before(name, at), out->line, error);
    if (item)
        phrase_add(&out->text, "%s", item->value.text);
    return item != NULL;
}

static bool fill(const Lecture *lecture, size_t page, const Prose *prose, Prose *out,
                 Diagnostic *error)
{
    *out = (Prose){.line = prose->line};
    for (Text rest = text_of(prose->text.text); rest.length > 0;) {
        const size_t open = text_find(rest, '{', 0);
        const size_t close = text_find(rest, '}', open);
        phrase_add(&out->text, "%.*s", (int)open, rest.data);
        if (open == rest.length)
            break;
        if (close == rest.length)
            return FAIL(error, place_of(prose->line), "a { is not closed");
        if (!add_stat(lecture, page, text_from(text_before(rest, close), open + 1), out, error))
            return false;
        rest = text_from(rest, close + 1);
    }
    return true;
}

Phrase lecture_fill(const Lecture *lecture, size_t page, const Prose *prose)
{
    Prose filled;
    Diagnostic ignored;
    fill(lecture, page, prose, &filled, &ignored);
    return filled.text;
}

static bool pick_counters(const Prose *names, const Stats *all, Stats *picked, Diagnostic *error)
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

Stats lecture_counters(const Lecture *lecture)
{
    const Stats all = session_stats(lecture->session);
    Stats picked;
    Diagnostic ignored;
    pick_counters(&lecture->lesson.pages[lecture->page].counters, &all, &picked, &ignored);
    return picked;
}

static bool check_stats(const Lecture *lecture, size_t index, Diagnostic *error)
{
    const Page *page = &lecture->lesson.pages[index];
    Prose filled;
    Stats picked;
    for (size_t i = 0; i < page->option_count; i++)
        if (!fill(lecture, index, &page->options[i], &filled, error))
            return false;
    return fill(lecture, index, &page->title, &filled, error) &&
           fill(lecture, index, &page->say, &filled, error) &&
           fill(lecture, index, &page->question, &filled, error) &&
           pick_counters(&page->counters, &lecture->rehearsals[index].stats, &picked, error);
}

/* Hands the lesson's text back to the session, to be shown with the error. */
static bool give_up(Lecture *lecture, const Diagnostic *error)
{
    Session *session = lecture->session;
    session_close(session);
    session->path = lecture->path;
    session->name = lecture->name;
    session->watch = lecture->watch;
    session->loaded.input = lecture->text;
    lecture->text = (Buffer){0};
    session_refuse(session, error);
    lecture_close(lecture);
    return false;
}

bool lecture_open(Lecture *lecture, Session *session)
{
    *lecture = (Lecture){
        .text = session->loaded.input,
        .path = session->path,
        .name = session->name,
        .watch = session->watch,
        .rehearsals = calloc(MAX_PAGES, sizeof(Rehearsal)),
        .session = session,
    };
    session->loaded.input = (Buffer){0};
    Lesson *lesson = &lecture->lesson;
    Diagnostic error = {.message = phrase(NO_MEMORY)};
    bool sound = lecture->rehearsals &&
                 lesson_parse(lesson, buffer_text(&lecture->text), lecture->path.text, &error);
    for (size_t page = 0; sound && page < lesson->page_count; page++)
        sound = rehearse(lecture, page, &error);
    for (size_t page = 0; sound && page < lesson->page_count; page++)
        sound = check_stats(lecture, page, &error);
    return sound || give_up(lecture, &error);
}

void lecture_close(Lecture *lecture)
{
    lesson_free(&lecture->lesson);
    buffer_free(&lecture->text);
    free(lecture->rehearsals);
    *lecture = (Lecture){0};
}

static double steps_to_play(const Lecture *lecture)
{
    return (double)span_steps(lecture->rehearsals[lecture->page].span);
}

static double duration(const Lecture *lecture)
{
    const double seconds = lecture->lesson.pages[lecture->page].seconds;
    const double steps = steps_to_play(lecture);
    return seconds > 0 && steps > 0 ? seconds
                                    : MIN(steps * SECONDS_PER_STEP, DEFAULT_LONGEST_SECONDS);
}

static void pose(const Lecture *lecture)
{
    const double seconds = duration(lecture);
    steer_along(lecture->session, lecture->rehearsals[lecture->page].span,
                seconds > 0 ? (lecture->clock - LEAD_IN_SECONDS) / seconds : 1,
                steps_to_play(lecture) <= seconds * MAX_SMOOTH_STEPS_PER_SECOND);
}

/* Real threads go another way each time, so the page is run anew for its figures to be true. */
bool lecture_turn_to(Lecture *lecture, size_t page, bool played)
{
    Diagnostic error;
    lecture->page = MIN(page, lecture->lesson.page_count - 1);
    lecture->guess = 0;
    lecture->blank = false;
    if (!rehearse(lecture, lecture->page, &error))
        return give_up(lecture, &error);
    lecture->clock = played ? LEAD_IN_SECONDS + duration(lecture) : 0;
    pose(lecture);
    return true;
}

bool lecture_is_playing(const Lecture *lecture)
{
    const double seconds = duration(lecture);
    return !lecture->blank && seconds > 0 && lecture->clock < LEAD_IN_SECONDS + seconds;
}

bool lecture_is_slow(const Lecture *lecture)
{
    return steps_to_play(lecture) * SECONDS_PER_STEP <= duration(lecture);
}

void lecture_update(Lecture *lecture, double elapsed)
{
    const bool playing = lecture_is_playing(lecture);
    lecture->clock += lecture->blank ? 0 : elapsed;
    if (playing)
        pose(lecture);
}

double lecture_time_left(const Lecture *lecture)
{
    const Page *page = &lecture->lesson.pages[lecture->page];
    size_t bytes = strlen(page->say.text.text) + strlen(page->question.text.text);
    for (size_t i = 0; i < page->option_count; i++)
        bytes += strlen(page->options[i].text.text);
    const double reading = (double)bytes / READING_BYTES_PER_SECOND;
    return fmax(reading, duration(lecture)) + THINKING_SECONDS - lecture->clock;
}
