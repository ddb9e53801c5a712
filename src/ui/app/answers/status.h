/* Where the open input's answer comes from, and whether it has come. */
#ifndef VIVARIUM_UI_APP_ANSWERS_STATUS_H
#define VIVARIUM_UI_APP_ANSWERS_STATUS_H

#include "ui/app/app.h"
#include "ui/screens/program_panel.h"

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

bool answers_can_shrink(const App *app);

#endif
