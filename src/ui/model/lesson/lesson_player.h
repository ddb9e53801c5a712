/* Plays a lesson: the current page is run by the real engine, in a session. */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_PLAYER_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_PLAYER_H

#include "ui/model/lesson/lesson.h"
#include "ui/model/session/comparison.h"
#include "ui/model/task_player.h"

/* What running a page has shown. */
typedef struct PageResult {
    RunRange range;
    Stats stats;       /* at the end of the range */
    Stats right_stats; /* the same for the second side of a comparison */
} PageResult;

/* Starts as {0}, which is closed. It points into itself, so it must not be moved. */
typedef struct LessonPlayer {
    Buffer text;
    InputFile file;
    Lesson lesson;
    PageResult *results; /* one for each page */
    Session *session;
    Comparison comparison; /* on only while the page compares */
    TaskPlayer task;       /* open only while the page has one */

    size_t page;
    size_t guess; /* the user's reply to the last page's question, from 1; or 0 */
    double clock; /* seconds since the page began */
    bool blank;
    bool shows_notes;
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

static inline const Page *lesson_player_page(const LessonPlayer *player)
{
    return &player->lesson.pages[player->page];
}

/* True once the lesson, or a file that it shows, has changed on disk. Call it now and then. */
bool lesson_player_has_changed(LessonPlayer *player, double elapsed);

/* Ends the page's comparison and task, for when another mode takes the session. */
void lesson_player_leave_page(LessonPlayer *player);

/* With `played`, the page is as it is when its animation has ended. Fails as opening does. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played);

void lesson_player_update(LessonPlayer *player, double elapsed);
bool lesson_player_is_playing(const LessonPlayer *player);

/* Whether each step of the page stays long enough for its sentence to be read. */
bool lesson_player_is_slow(const LessonPlayer *player);

/* How much longer a page should stay up when nobody is there to turn it. */
double lesson_player_time_left(const LessonPlayer *player);

#endif
