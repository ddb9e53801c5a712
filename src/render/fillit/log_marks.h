/* What the Log tab draws on the square beside the pieces: lifts, printed boards and the finding. */
#ifndef VIVARIUM_RENDER_FILLIT_LOG_MARKS_H
#define VIVARIUM_RENDER_FILLIT_LOG_MARKS_H

#include "core/fillit/log/log.h"
#include "render/fillit/draw.h"

/* One step of a log, ready to be drawn. */
typedef struct FillitLogStep {
    const FillitLog *log;
    const FillitLogState *state;
    uint32_t line;
    FillitRun run;
    FillitFinding finding;   /* if it is on this line */
    FillitSquare board;      /* the latest printed since a piece moved; with none, its side is 0 */
    FillitBoard differences; /* between that and the placed pieces */
    bool shows_board;        /* `run` has the whole pieces of that board, and not the placed ones */
} FillitLogStep;

/* The row of the board that the step's plain line is, or NONE. */
uint32_t fillit_log_row_of(const FillitLogStep *step);

/* A band behind that row and its number. */
void fillit_draw_log_row(Frame *frame, const FillitLogStep *step, FillitGrid grid);

/* The side of a square that has room for every step, and for the marks of the finding. */
uint32_t fillit_log_room(const FillitLog *log);

/* Under and over the piece that moves. */
void fillit_draw_log_marks_under(Frame *frame, const FillitLogStep *step,
                                 const FillitDrawState *state, FillitGrid grid);
void fillit_draw_log_marks_over(Frame *frame, const FillitLogStep *step,
                                const FillitDrawState *state, FillitGrid grid);

Legend fillit_log_legend(const FillitLogStep *step, const FillitDrawState *state);

#endif
