/* The student's work in the open lesson: keeping its attempt up to date, and handing that in. */
#ifndef VIVARIUM_UI_APP_HOMEWORK_WORK_H
#define VIVARIUM_UI_APP_HOMEWORK_WORK_H

#include "ui/app/app.h"

/* For a lesson that has just opened: takes up the latest attempt at it, or starts one, and says
 * whose it is. */
void work_open(App *app);

/* Where that lesson starts, from 0, if no page was asked for. */
size_t work_first_page(const App *app);

/* For a page that has just been turned to: gives its task the student's input, and their steps. */
void work_enter_page(App *app);

/* Then takes the steps of an address, unless the student has others there. */
void work_restore_steps(App *app, Text steps);

/* Records the task's new steps and the page, if they have changed. Call it after each action. */
void work_follow(App *app);

/* Records an answer to the page's question, unless it has one. */
void work_answer(App *app, size_t choice);

/* Records that the student has gone past the last page. */
void work_finish(App *app);

/* Takes up the attempt of that name, or starts one: with `keeps_work`, from the current one. */
void work_set_student(App *app, const char *name, bool keeps_work);

/* Erases the student's place, answers and steps. */
void work_erase(App *app);

/* Writes the attempt to a file. */
bool work_hand_in(App *app, const char *path, Diagnostic *error);

static inline bool work_needs_name(const App *app)
{
    return lesson_player_page(&app->lesson_player)->is_homework && !app->options.loop &&
           !app->work.attempt.student.text[0];
}

/* Marks the finished lessons on the home screen. With `offers_resume`, finds the lesson for that.
 */
void work_update_home(App *app, bool offers_resume);

/* The rest is in work_flow.c, which has the questions. */

/* The values of ACTION_WORK. */
typedef enum WorkRequest {
    WORK_SUM_UP,
    WORK_HAND_IN,
    WORK_NEXT_LESSON,
    WORK_GIVE_NAME,
    WORK_ANOTHER_STUDENT,
    WORK_ASK_TO_ERASE,
    WORK_ERASE,
} WorkRequest;

/* As work_enter_page, and asks for the name if the page needs one. */
void work_flow_enter_page(App *app);

/* Opens the box that ends a lesson. */
void work_flow_end(App *app);

/* For the lesson's mode. False if the action is not about the student's work. */
bool work_flow_handle(App *app, Action action);

/* For the open box. Returns the action that is left for the rest of the app, or NO_ACTION. */
Action work_flow_handle_box(App *app, Action action);

/* Hands in to the file that was chosen. */
void work_flow_save(App *app, const char *path);

#endif
