/* The part of a panel about the student's program: its verdict, time, memory and stderr. */
#ifndef VIVARIUM_UI_SCREENS_PROGRAM_PANEL_H
#define VIVARIUM_UI_SCREENS_PROGRAM_PANEL_H

#include "render/draw/frame.h"
#include "ui/model/program/program_job.h"

/* Starts as {0}, which shows nothing. */
typedef struct ProgramStatus {
    bool present;
    Phrase name;
    const ProgramResult *result; /* NULL until it has run on this input */
    bool running;
    bool shrinking;
    bool can_shrink;
    const char *advice;    /* may be empty */
    const char *purpose;   /* of the suite's case, or NULL */
    bool stack_is_shown;   /* beside the panel, which then does not repeat it */
    bool stderr_is_shown;  /* likewise */
    bool mistake_is_shown; /* by a log, which then says who waits for whom */
} ProgramStatus;

/* "running", "right", "crash" */
const char *program_status_word(const ProgramStatus *status);

/* "It crashed at solve.c:12 in main", for a run whose stack has a thread. */
Phrase program_stack_title(const CaseRun *run);

Colour program_outcome_colour(const Theme *theme, Outcome outcome, bool beyond);

/*
 * Cuts its space off the top of `area`. `view_verdict` is one that the panel shows next, or NULL;
 * if it says the same, it is not said twice. Returns where stderr is, for
 * program_panel_draw_stderr.
 */
Rect program_panel_draw(Frame *frame, Rect *area, const ProgramStatus *status,
                        const Verdict *view_verdict);

/* Its two parts. */
void program_panel_draw_outcome(Frame *frame, Rect *area, const ProgramStatus *status,
                                const Verdict *view_verdict);
Rect program_panel_draw_errors(Frame *frame, Rect *area, const ProgramStatus *status);

/* Whether the program's verdict is one that the view has too. */
bool program_agrees_with(const ProgramStatus *status, const Verdict *view_verdict);

/* While the pointer is on `place`, shows more of stderr over the screen. Call it last. */
void program_panel_draw_stderr(Frame *frame, const ProgramStatus *status, Rect place, Rect screen);

#endif
