/* Plays a lesson: the current page is run by the real engine, in a session. */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_PLAYER_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_PLAYER_H

#include "ui/model/lesson/lesson.h"
#include "ui/model/session/comparison.h"
#include "ui/model/task_player.h"

/* What running a page has shown. */
typedef struct PageResult {
    RunRange range;      /* in a comparison, that of the leader */
    bool has_own_ranges; /* the sides of a comparison do not stay at the same step */
    RunRange own_ranges[2];
    Stats stats;       /* at the end of the range */
    Stats right_stats; /* the same for the second side of a comparison */
    bool has_failed;   /* the lesson has an error, so that the rest is not known */
} PageResult;

/* Where the page stops; in a comparison, on the left. */
static inline RunLocation page_result_end(const PageResult *result)
{
    return result->has_own_ranges ? result->own_ranges[0].to : result->range.to;
}

/* Starts as {0}, which is closed. It points into itself, so it must not be moved. */
typedef struct LessonPlayer {
    Buffer text;
    InputFile file;
    Lesson lesson;
    PageResult *results; /* one for each page */
    Session *session;
    Comparison comparison;   /* on only while the page compares */
    TaskPlayer task;         /* open only while the page has one */
    LessonSequence sequence; /* as the lesson was opened */

    Phrase student; /* whose work is on show; may be empty */
    size_t page;
    size_t guess; /* the user's reply to the last page's question, from 1; or 0 */
    double clock; /* seconds since the page began */
    bool paused;  /* at a step, with that step's sentence in place of the page's text */
    bool blank;
    bool shows_notes;
    bool has_next_lesson; /* another lesson follows the last page */
} LessonPlayer;

/*
 * For a closed player. Copies the lesson that a session has loaded, and runs every page once in
 * that session to find its stats. On failure, the session shows the error.
 */
bool lesson_player_open(LessonPlayer *player, Session *session, LessonSequence sequence);
void lesson_player_close(LessonPlayer *player);

/*
 * Shows a page as it ends, in a closed session, and leaves `player` as it is. The copy borrows the
 * lesson. Close it, even if this fails, before `player` changes.
 */
bool lesson_player_open_copy(LessonPlayer *copy, Session *session, const LessonPlayer *player,
                             size_t page);
void lesson_player_close_copy(LessonPlayer *copy);

static inline bool lesson_player_is_open(const LessonPlayer *player)
{
    return player->session != NULL;
}

static inline const Page *lesson_player_page(const LessonPlayer *player)
{
    return &player->lesson.pages[player->page];
}

/* The player has the solver, so it is not offered for homework. */
static inline bool lesson_player_can_try(const LessonPlayer *player)
{
    return lesson_player_page(player)->has_picture && !lesson_player_page(player)->is_homework;
}

/* True once the lesson, or a file that it shows, has changed on disk. Call it now and then. */
bool lesson_player_has_changed(LessonPlayer *player, double elapsed);

/* Ends the page's comparison and task, for when another mode takes the session. */
void lesson_player_leave_page(LessonPlayer *player);

/* With `played`, the page is as it is when its animation has ended. Fails as opening does. */
bool lesson_player_turn_to(LessonPlayer *player, size_t page, bool played);

/* Where Resume and a reload go. It has no steps, since those are kept apart. */
Destination lesson_player_place(const LessonPlayer *player);

/* For the page that has just been turned to: takes the guess of a destination. */
void lesson_player_restore(LessonPlayer *player, const Destination *to);

/* Brings the other side of a comparison to where its leader has been moved. */
void lesson_player_follow(LessonPlayer *player);

void lesson_player_update(LessonPlayer *player, double elapsed);
bool lesson_player_is_playing(const LessonPlayer *player);

/* The steps that the page plays, and how many of them have begun. */
uint64_t lesson_player_step_count(const LessonPlayer *player);
uint64_t lesson_player_steps_made(const LessonPlayer *player);

/* Pauses, or plays on. A page that has ended goes back to its start, and waits there. */
void lesson_player_toggle_pause(LessonPlayer *player);

/* Pauses one step later, or earlier. A step past the last one ends the page. */
void lesson_player_step(LessonPlayer *player, bool forward);

/* Whether each step of the page stays long enough for its sentence to be read. */
bool lesson_player_is_slow(const LessonPlayer *player);

/* How much longer a page should stay up when nobody is there to turn it. */
double lesson_player_time_left(const LessonPlayer *player);

/* The rest is in lesson_text.c. */

/* For when every page has been run. Adds an error for each figure that there is not. */
void lesson_text_check(LessonPlayer *player, size_t page);

/* A page's text, with its figures filled in: plain, or with a BOLD_SIGN around what is bold. */
LongPhrase lesson_text_fill(const LessonPlayer *player, size_t page, const LessonText *text);
LongPhrase lesson_text_styled(const LessonPlayer *player, size_t page, const LessonText *text);

/* The name that the page gives a side of its comparison, or else what differs from the other. */
LongPhrase lesson_text_side_name(const LessonPlayer *player, const Session *side);

/* Of a side's figures, those that the current page lists under "count:": now, and at its end. */
Stats lesson_text_counters(const LessonPlayer *player, const Session *side);
Stats lesson_text_last_counters(const LessonPlayer *player, const Session *side);

#endif
