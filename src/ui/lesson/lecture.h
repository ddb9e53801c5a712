/* A lesson being given: the page on show, played by the real engine in a session. */
#ifndef VIVARIUM_UI_LESSON_LECTURE_H
#define VIVARIUM_UI_LESSON_LECTURE_H

#include "ui/lesson/lesson.h"
#include "ui/play/steering.h"

/* What running a page has shown. */
typedef struct Rehearsal {
    Span span;
    Stats stats; /* at the end of the span */
} Rehearsal;

/* Starts as {0}, which is closed. */
typedef struct Lecture {
    Buffer text;
    Path path;
    Phrase name;
    Watch watch;
    Lesson lesson;
    Rehearsal *rehearsals; /* one for each page */
    Session *session;

    size_t page;
    size_t guess; /* at the question on the page before, from 1; or 0 */
    double clock; /* seconds since the page began */
    bool blank;
    bool has_sequel; /* another lesson follows the last page */
} Lecture;

/*
 * For one that is closed. Takes the text and the name of the lesson that a session has loaded, and
 * runs every page once in that session, to find its figures and any mistake. A failure leaves the
 * session showing that.
 */
bool lecture_open(Lecture *lecture, Session *session);
void lecture_close(Lecture *lecture);

static inline bool lecture_is_open(const Lecture *lecture)
{
    return lecture->session != NULL;
}

/* From its beginning, or as it is when it has played. False as for lecture_open. */
bool lecture_turn_to(Lecture *lecture, size_t page, bool played);

void lecture_update(Lecture *lecture, double elapsed);
bool lecture_is_playing(const Lecture *lecture);

/* Whether each step of the page stays long enough for its sentence to be read. */
bool lecture_is_slow(const Lecture *lecture);

/* How much longer a page should stay up when nobody is there to turn it. */
double lecture_time_left(const Lecture *lecture);

/* With the figures filled in that its page, or another, gave. */
Phrase lecture_fill(const Lecture *lecture, size_t page, const Prose *prose);

/* Those of the counters on show that the page asks for. */
Stats lecture_counters(const Lecture *lecture);

/* In slide.c. */
void slide_draw(Frame *frame, const Lecture *lecture, bool with_hints);

#endif
