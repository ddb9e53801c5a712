/* The screens that keep no state of their own. Each is in the file that its name begins with. */
#ifndef VIVARIUM_UI_SCREENS_SCREENS_H
#define VIVARIUM_UI_SCREENS_SCREENS_H

#include "render/widgets/text_field.h"
#include "ui/model/edit/edit_session.h"
#include "ui/model/homework/review.h"
#include "ui/model/lesson/lesson_player.h"
#include "ui/model/program/program.h"
#include "ui/screens/program_panel.h"
#include "ui/screens/stage_label.h"

void player_screen_draw(Frame *frame, Rect area, const Session *session, const Prompt *prompt,
                        const ProgramStatus *program, const StageLabel *label);
void edit_screen_draw(Frame *frame, Rect area, EditSession *editing, const Prompt *prompt,
                      const ProgramStatus *program, const StageLabel *label);

/* For a session with no view: that it is loading, or why it was refused. */
void status_screen_draw(Frame *frame, Rect area, const Session *session,
                        const ProgramStatus *program);

/* For a program whose result has a stack. */
void stack_screen_draw(Frame *frame, Rect area, const ProgramStatus *program);

/* For a comparison that has a leader. */
void compare_screen_draw(Frame *frame, Rect area, Comparison *comparison, const char *first_name,
                         const StageLabel labels[2]);

/* It scrolls to a case that has just been selected. */
void suite_screen_draw(Frame *frame, Rect area, Program *program);

void trial_screen_draw(Frame *frame, Rect area, const Program *program);

void review_screen_draw(Frame *frame, Rect area, const Review *review);

void task_screen_draw(Frame *frame, Rect area, const TaskPlayer *player);
void task_screen_draw_stage(Frame *frame, Rect area, const TaskPlayer *player);

/* What the latest step did, why it was wrong, or the hint. */
void task_screen_draw_reply(Frame *frame, Rect strip, const TaskPlayer *player);

/* What to do next, and the buttons for it. */
void task_screen_draw_question(Frame *frame, Rect line, const TaskPlayer *player);

/* For a small screen: the reply and the question, cut off the top of a column that scrolls. */
void task_screen_draw_texts(Frame *frame, Rect *column, const TaskPlayer *player);

/* For a small screen: a bar with the buttons, in one line or two, cut off the bottom of `area`. */
void task_screen_draw_buttons(Frame *frame, Rect *area, double margin, const TaskPlayer *player);

#define STYLE_SLIDE_SMALL ((TextStyle){FACE_REGULAR, AUDIENCE_TEXT_SIZE})

enum { SLIDE_PICTURE_HEIGHT = 470 };

/* The pixels per layout unit of a slide that fills a canvas. */
static inline double slide_scale(const Canvas *canvas)
{
    return fmin((double)canvas->width / SLIDE_WIDTH, (double)canvas->height / SLIDE_HEIGHT);
}

/* The keys that only a lesson has. */
extern const KeyBinding lesson_keys[];

void lesson_screen_draw(Frame *frame, Rect area, const LessonPlayer *player, bool offers_notes);

/* What a page's picture is drawn with. The caller shows the rest in its own way. */
typedef struct PictureParts {
    bool counters;
    bool text;
} PictureParts;

void lesson_picture_draw(Frame *frame, Rect area, const LessonPlayer *player, PictureParts parts);

/* Takes their place off the right of `row`. */
void lesson_picture_draw_counters(Frame *frame, Rect *row, const Stats *counters);
double lesson_picture_counters_width(const Frame *frame, const Stats *counters);

/* Pseudocode, and under it the current page's text or notes. Either may be left out. */
typedef struct LessonColumn {
    const LessonPlayer *player;
    Pseudocode code;
    const Paragraphs *paragraphs;
    double size; /* of the text, if all of it fits */
} LessonColumn;

/* In the middle of the area's height, in the largest size that fits. */
void lesson_column_draw(Frame *frame, Rect area, LessonColumn column);
double lesson_column_height(const Frame *frame, LessonColumn column, double width);

/* The width at which no line of code is broken. */
double lesson_column_code_width(const Frame *frame, LessonColumn column);

#endif
