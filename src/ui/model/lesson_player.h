/* A lesson being given: the page on show, played by the real engine in a session. */
#ifndef VIVARIUM_UI_MODEL_LESSON_PLAYER_H
#define VIVARIUM_UI_MODEL_LESSON_PLAYER_H

#include "ui/model/lesson.h"
#include "ui/model/session_control.h"

/* What running a page has shown. */
typedef struct PageResult {
    RunRange range;
    Stats stats; /* at the end of the span */
} PageResult;

/* Starts as {0}, which is closed. */
typedef struct LessonPlayer {
    Buffer text;
    InputFile file;
    Lesson lesson;
    PageResult *results; /* one for each page */
    Session *session;

    size_t page;
    size_t guess; /* at the question on the page before, from 1; or 0 */
    double clock; /* seconds since the page began */
    bool blank;
    bool has_next_lesson; /* another lesson follows the last page */
} LessonPlayer;

/*
 * For one that is closed. Takes the text and the name of the lesson that a session has loaded, and
 * runs every page once in that session, to find its figures and any mistake. A failure leaves the
 * session showing that.
 */
bool lesson_player_open(LessonPlayer *player, Session *session);
void lesson_player_close(LessonPlayer *player);

static inline bool lesson_player_is_open(const LessonPlayer *player)
{
    return player->session != NULL;
}

/* From its beginning, or as it is when it has played. False as for lesson_player_open. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played);

void lesson_player_update(LessonPlayer *player, double elapsed);
bool lesson_player_is_playing(const LessonPlayer *player);

/* Whether each step of the page stays long enough for its sentence to be read. */
bool lesson_player_is_slow(const LessonPlayer *player);

/* How much longer a page should stay up when nobody is there to turn it. */
double lesson_player_time_left(const LessonPlayer *player);

/* With the figures filled in that its page, or another, gave. */
Phrase lesson_player_fill(const LessonPlayer *player, size_t page, const LessonText *lesson_text);

/* Those of the counters on show that the page asks for. */
Stats lesson_player_counters(const LessonPlayer *player);

#endif
