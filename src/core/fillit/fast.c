#include "core/fillit/fast.h"

#include "core/fillit/fillit.h"

#include <stdlib.h>

/* Most questions are over in fewer steps. Weighing the cells takes about as long as this many. */
enum { STEPS_BEFORE_WEIGHING = 4000 };

static Run *start(const void *problem)
{
    FillitFast *fast = calloc(1, sizeof *fast);
    if (!fast || !fillit_trial_create(&fast->trial, problem)) {
        free(fast);
        return NULL;
    }
    fillit_run_start(&fast->shown, &fillit_fast, problem);
    return &fast->shown.run;
}

static FillitPieces pieces_from(const FillitFast *fast, uint32_t first)
{
    return (1U << fast->shown.problem->piece_count) - (1U << first);
}

/* The answer is no. A twin would fail at the same spot, now or later, so none tries it. */
static void rule_out(FillitFast *fast, FillitCut cut)
{
    FillitRun *shown = &fast->shown;
    fast->searching = false;
    if (!fast->side_settled) {
        fillit_run_grow(shown, cut);
        return;
    }
    const uint32_t piece = fast->fixed;
    const uint32_t spot = shown->spots[piece];
    fillit_board_flip(&fast->trial.spots[shown->problem->shapes[piece]], spot);
    fillit_run_lift(shown, piece);
    shown->backtracks++;
    shown->event = (FillitEvent){FILLIT_RULED_OUT, piece, spot, cut};
}

static void ask(FillitFast *fast, FillitBoard cells, FillitPieces pieces)
{
    fast->searching = true;
    fast->asked_step = fast->shown.run.position.step;
    fast->patience = STEPS_BEFORE_WEIGHING;
    const FillitCut cut = fillit_trial_ask(&fast->trial, cells, pieces);
    if (cut != FILLIT_NO_CUT)
        rule_out(fast, cut);
}

static void ask_about_square(FillitFast *fast)
{
    const uint32_t side = fast->shown.side;
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        fast->trial.spots[shape] = fillit_shape_spots(shape, side);
    fast->free_cells = fillit_board_rectangle(side, side);
    fast->shown.event = (FillitEvent){FILLIT_ASKED, NONE, NONE, FILLIT_NO_CUT};
    ask(fast, fast->free_cells, pieces_from(fast, 0));
}

static void ask_about_spot(FillitFast *fast, uint32_t spot, FillitBoard cells_left)
{
    FillitRun *shown = &fast->shown;
    for (uint32_t piece = fast->fixed; piece < shown->problem->piece_count; piece++)
        if (shown->spots[piece] != FILLIT_IN_TRAY)
            fillit_run_lift(shown, piece);
    fillit_run_put(shown, fast->fixed, spot);
    shown->tries++;
    shown->event = (FillitEvent){FILLIT_ASKED, fast->fixed, spot, FILLIT_NO_CUT};
    ask(fast, cells_left, pieces_from(fast, fast->fixed + 1));
}

/* Whether the latest packing has the piece being fixed at a spot, if twins may swap. */
static bool packing_agrees(FillitFast *fast, uint32_t spot)
{
    const FillitProblem *problem = fast->shown.problem;
    const uint32_t piece = fast->fixed;
    for (uint32_t twin = piece; twin < problem->piece_count; twin++) {
        if (problem->shapes[twin] == problem->shapes[piece] && fast->packing[twin] == spot) {
            fast->packing[twin] = fast->packing[piece];
            fast->packing[piece] = spot;
            return true;
        }
    }
    return false;
}

static void show_packing(FillitFast *fast)
{
    FillitRun *shown = &fast->shown;
    for (uint32_t piece = fast->fixed; piece < shown->problem->piece_count; piece++) {
        if (shown->spots[piece] == fast->packing[piece])
            continue;
        if (shown->spots[piece] != FILLIT_IN_TRAY)
            fillit_run_lift(shown, piece);
        fillit_run_put(shown, piece, fast->packing[piece]);
    }
}

static void fix(FillitFast *fast, uint32_t spot, FillitBoard cells_left)
{
    FillitRun *shown = &fast->shown;
    show_packing(fast);
    fast->free_cells = cells_left;
    const uint32_t piece = fast->fixed++;
    const bool solved = fast->fixed == shown->problem->piece_count;
    shown->event = (FillitEvent){solved ? FILLIT_SOLVED : FILLIT_FIXED, piece, spot, FILLIT_NO_CUT};
    run_end_row(&shown->run);
    if (solved)
        shown->run.progress = PROGRESS_FINISHED;
}

/* There always is a next spot: the one that the piece has in the latest packing. */
static void take_next_spot(FillitFast *fast)
{
    const uint32_t shape = fast->shown.problem->shapes[fast->fixed];
    FillitRoom room;
    fillit_room_open(&room, fast->free_cells);
    const FillitBoard fits = fillit_room_fits(&room, shape, fast->trial.spots[shape]);
    const uint32_t spot = fillit_board_first(&fits);
    const FillitBoard cells_left =
        fillit_board_without(fast->free_cells, fillit_shape_at(shape, spot));
    if (pieces_from(fast, fast->fixed + 1) == 0)
        fast->packing[fast->fixed] = spot;
    if (packing_agrees(fast, spot))
        fix(fast, spot, cells_left);
    else
        ask_about_spot(fast, spot, cells_left);
}

static void restart(FillitFast *fast)
{
    const FillitEventKind kind = fast->trial.weighed ? FILLIT_TURNED : FILLIT_WEIGHED;
    const FillitCut cut = fillit_trial_restart(&fast->trial, &fast->shown);
    fast->shown.event = (FillitEvent){kind, NONE, NONE, FILLIT_NO_CUT};
    fast->patience += fast->patience / 2;
    if (cut != FILLIT_NO_CUT)
        rule_out(fast, cut);
}

static void search(FillitFast *fast)
{
    const FillitAnswer answer = fillit_trial_step(&fast->trial, &fast->shown);
    if (answer == FILLIT_NO) {
        rule_out(fast, FILLIT_CUT_EXHAUSTED);
    } else if (answer == FILLIT_YES) {
        memcpy(fast->packing, fast->shown.spots, sizeof fast->packing);
        fast->searching = false;
        fast->side_settled = true;
    }
}

static void advance(Run *run, Position goal)
{
    FillitFast *fast = (FillitFast *)run;
    while (run_wants_step(run, goal)) {
        run->position.step++;
        if (fast->searching && run->position.step - fast->asked_step == fast->patience)
            restart(fast);
        else if (fast->searching)
            search(fast);
        else if (fast->side_settled)
            take_next_spot(fast);
        else
            ask_about_square(fast);
    }
}

static Run *copy(const Run *run)
{
    const FillitFast *fast = fillit_fast_run(run);
    FillitFast *twin = malloc(sizeof *twin);
    if (!twin)
        return NULL;
    *twin = *fast;
    if (fillit_memo_copy(&twin->trial.memo, &fast->trial.memo))
        return &twin->shown.run;
    free(twin);
    return NULL;
}

static size_t size(const Run *run)
{
    return sizeof(FillitFast) + fillit_memo_bytes(&fillit_fast_run(run)->trial.memo);
}

static void destroy(Run *run)
{
    fillit_memo_free(&((FillitFast *)run)->trial.memo);
    free(run);
}

const Strategy fillit_fast = {
    .name = "fast",
    .pseudocode = fillit_fast_pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = fillit_fast_describe,
    .destroy = destroy,
};
