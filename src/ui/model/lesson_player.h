/* Plays a lesson: the current page is run by the real engine, in a session. */
#ifndef VIVARIUM_UI_MODEL_LESSON_PLAYER_H
#define VIVARIUM_UI_MODEL_LESSON_PLAYER_H

#include "ui/model/lesson.h"
#include "ui/model/session_control.h"

/* What running a page has shown. */
typedef struct PageResult {
    RunRange range;
    Stats stats; /* at the end of the range */
} PageResult;

/* Starts as {0}, which is closed. */
typedef struct LessonPlayer {
    Buffer text;
    InputFile file;
    Lesson lesson;
    PageResult *results; /* one for each page */
    Session *session;

    size_t page;
    size_t guess; /* the user's reply to the last page's question, from 1; or 0 */
    double clock; /* seconds since the page began */
    bool blank;
    bool has_next_lesson; /* another lesson follows the last page */
} LessonPlayer;

/*
 * For a closed player. Copies the lesson that a session has loaded, and runs every page once in
 * that session to find its stats. On failure, the session shows the error.
 */
bool lesson_player_open(LessonPlayer *player, Session *session);
void lesson_player_close(LessonPlayer *player);

static inline bool lesson_player_is_open(const LessonPlayer *player)
{
    return player->session != NULL;
}

/* With `played`, the page is as it is when its animation has ended. Fails as opening does. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played);

void lesson_player_update(LessonPlayer *player, double elapsed);
bool lesson_player_is_playing(const LessonPlayer *player);

/* Whether each step of the page stays long enough for its sentence to be read. */
bool lesson_player_is_slow(const LessonPlayer *player);

/* How much longer a page should stay up when nobody is there to turn it. */
double lesson_player_time_left(const LessonPlayer *player);

/* A page's text, with the stats that it names filled in. */
Phrase lesson_player_fill(const LessonPlayer *player, size_t page, const LessonText *text);

/* The current values of the stats that the page lists under "count:". */
Stats lesson_player_counters(const LessonPlayer *player);

#endif
