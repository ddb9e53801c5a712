/* Keeps someone's answer on show up to date: that of the student's program, or of a file. */
#ifndef VIVARIUM_UI_APP_ANSWERS_ANSWERS_H
#define VIVARIUM_UI_APP_ANSWERS_ANSWERS_H

#include "ui/app/app.h"
#include "ui/screens/program_panel.h"
#include "ui/screens/stage_label.h"

/* Opens the program that the options name, and its suite. It takes the choices' rules and threads.
 */
bool answers_open(App *app, const ViewChoices *choices, Diagnostic *error);

/* Call before an input is opened. It adds the answer of a file, and the rules of the program. */
void answers_expect(App *app, Destination *to);

/* Call when the session has a new view, or has been set playing: ours does not play by itself. */
void answers_check_view(App *app);

/* Takes results, starts runs and watches files. With `wait`, it waits for the run under way. */
void answers_update(App *app, double elapsed, bool wait);

/* For F5: runs the program again, or reads the answer's file again. */
void answers_refresh(App *app);

/* These are in status.c. */
typedef enum AnswerSource {
    ANSWER_FROM_NOWHERE,
    ANSWER_FROM_FILE,
    ANSWER_FROM_PROGRAM,
    ANSWER_FROM_INPUT, /* the input is a solver's output */
} AnswerSource;

/* Where the user expects the open input's answer to come from, whether or not it has come. */
AnswerSource answers_source(const App *app);

/* Whether an answer is expected, and the view has our solution in its place. */
bool answers_are_missing(const App *app);

/* The program is for the puzzle of the first input, and is not run on the pages of a lesson. */
bool answers_program_suits_input(const App *app);

/* The program's result for the open input, or NULL. */
const ProgramResult *answers_current_result(const App *app);

/* What the screens show of the program. It is not `present` unless it is for the open input. */
ProgramStatus answers_status(const App *app);

/* The stack of that result, or NULL if it has no frames to show. */
const Stack *answers_stack(const App *app);

bool answers_can_shrink(const App *app);

/* The rest is in stage_owner.c. For the stage of the session's view, if it has one. */
StageLabel stage_owner_of_view(const App *app);

/* For the stage of the Edit tab. */
StageLabel stage_owner_of_editor(App *app);

/* For the two sides of a comparison that has loaded. Either both have a label, or neither has. */
void stage_owner_of_sides(const App *app, StageLabel labels[2]);

#endif
