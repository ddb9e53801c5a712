#include "core/fillit/fast.h"

#include "core/fillit/fillit.h"

#include <stdlib.h>

/* Most questions are over in fewer steps. Weighing the cells takes about as long as this many. */
enum { STEPS_BEFORE_WEIGHING = 4000 };

static Run *start(const void *problem)
{
    FillitFast *fast = calloc(1, sizeof *fast);
    if (!fast || !fillit_packer_create(&fast->packer, problem)) {
        free(fast);
        return NULL;
    }
    fillit_run_start(&fast->state, &fillit_fast, problem);
    return &fast->state.run;
}

static FillitPieces pieces_from(const FillitFast *fast, uint32_t first)
{
    return (1U << fast->state.problem->piece_count) - (1U << first);
}

/* The packer said no. Any piece of the same shape would fail at this spot, so none tries it. */
static void rule_out(FillitFast *fast, FillitPrune prune)
{
    FillitRun *state = &fast->state;
    fast->searching = false;
    if (!fast->side_known) {
        fillit_run_grow(state, prune);
        return;
    }
    const uint32_t piece = fast->fixed;
    const uint32_t spot = state->spots[piece];
    fillit_board_flip(&fast->packer.spots[state->problem->shapes[piece]], spot);
    fillit_run_lift(state, piece);
    state->backtracks++;
    state->event = (FillitEvent){FILLIT_RULED_OUT, piece, spot, prune};
}

static void ask(FillitFast *fast, FillitBoard cells, FillitPieces pieces)
{
    fast->searching = true;
    fast->asked_step = fast->state.run.position.step;
    fast->restart_after = STEPS_BEFORE_WEIGHING;
    const FillitPrune prune = fillit_packer_ask(&fast->packer, cells, pieces);
    if (prune != FILLIT_NO_PRUNE)
        rule_out(fast, prune);
}

static void ask_about_square(FillitFast *fast)
{
    const uint32_t side = fast->state.side;
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        fast->packer.spots[shape] = fillit_shape_spots(shape, side);
    fast->free_cells = fillit_board_rectangle(side, side);
    fast->state.event = (FillitEvent){FILLIT_ASKED, NONE, NONE, FILLIT_NO_PRUNE};
    ask(fast, fast->free_cells, pieces_from(fast, 0));
}

static void ask_about_spot(FillitFast *fast, uint32_t spot, FillitBoard cells_left)
{
    FillitRun *state = &fast->state;
    for (uint32_t piece = fast->fixed; piece < state->problem->piece_count; piece++)
        if (state->spots[piece] != FILLIT_IN_TRAY)
            fillit_run_lift(state, piece);
    fillit_run_put(state, fast->fixed, spot);
    state->tries++;
    state->event = (FillitEvent){FILLIT_ASKED, fast->fixed, spot, FILLIT_NO_PRUNE};
    ask(fast, cells_left, pieces_from(fast, fast->fixed + 1));
}

/* Whether the latest packing has the piece being fixed at `spot`. Equal shapes may swap. */
static bool packing_agrees(FillitFast *fast, uint32_t spot)
{
    const FillitProblem *problem = fast->state.problem;
    const uint32_t piece = fast->fixed;
    for (uint32_t other = piece; other < problem->piece_count; other++) {
        if (problem->shapes[other] == problem->shapes[piece] && fast->packing[other] == spot) {
            fast->packing[other] = fast->packing[piece];
            fast->packing[piece] = spot;
            return true;
        }
    }
    return false;
}

static void show_packing(FillitFast *fast)
{
    FillitRun *state = &fast->state;
    for (uint32_t piece = fast->fixed; piece < state->problem->piece_count; piece++) {
        if (state->spots[piece] == fast->packing[piece])
            continue;
        if (state->spots[piece] != FILLIT_IN_TRAY)
            fillit_run_lift(state, piece);
        fillit_run_put(state, piece, fast->packing[piece]);
    }
}

static void fix(FillitFast *fast, uint32_t spot, FillitBoard cells_left)
{
    FillitRun *state = &fast->state;
    show_packing(fast);
    fast->free_cells = cells_left;
    const uint32_t piece = fast->fixed++;
    const bool solved = fast->fixed == state->problem->piece_count;
    state->event =
        (FillitEvent){solved ? FILLIT_SOLVED : FILLIT_FIXED, piece, spot, FILLIT_NO_PRUNE};
    run_end_row(&state->run);
    if (solved)
        state->run.progress = PROGRESS_FINISHED;
}

/* There always is a next spot: the one that the piece has in the latest packing. */
static void take_next_spot(FillitFast *fast)
{
    const uint32_t shape = fast->state.problem->shapes[fast->fixed];
    FillitFreeCells shifted;
    fillit_free_cells_init(&shifted, fast->free_cells);
    const FillitBoard fits = fillit_shape_fits(&shifted, shape, fast->packer.spots[shape]);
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
    const FillitEventKind kind = fast->packer.weighed ? FILLIT_SWEEP_SWITCHED : FILLIT_WEIGHED;
    const FillitPrune prune = fillit_packer_restart(&fast->packer, &fast->state);
    fast->state.event = (FillitEvent){kind, NONE, NONE, FILLIT_NO_PRUNE};
    fast->restart_after += fast->restart_after / 2;
    if (prune != FILLIT_NO_PRUNE)
        rule_out(fast, prune);
}

static void search(FillitFast *fast)
{
    const FillitPackResult result = fillit_packer_step(&fast->packer, &fast->state);
    if (result == FILLIT_NO) {
        rule_out(fast, FILLIT_PRUNE_EXHAUSTED);
    } else if (result == FILLIT_YES) {
        memcpy(fast->packing, fast->state.spots, sizeof fast->packing);
        fast->searching = false;
        fast->side_known = true;
    }
}

static void advance(Run *run, Position goal)
{
    FillitFast *fast = (FillitFast *)run;
    while (run_wants_step(run, goal)) {
        run->position.step++;
        if (fast->searching && run->position.step - fast->asked_step == fast->restart_after)
            restart(fast);
        else if (fast->searching)
            search(fast);
        else if (fast->side_known)
            take_next_spot(fast);
        else
            ask_about_square(fast);
    }
}

static Run *copy(const Run *run)
{
    const FillitFast *fast = fillit_fast_run(run);
    FillitFast *clone = malloc(sizeof *clone);
    if (!clone)
        return NULL;
    *clone = *fast;
    if (fillit_memo_copy(&clone->packer.memo, &fast->packer.memo))
        return &clone->state.run;
    free(clone);
    return NULL;
}

static size_t size(const Run *run)
{
    return sizeof(FillitFast) + fillit_memo_bytes(&fillit_fast_run(run)->packer.memo);
}

static void destroy(Run *run)
{
    fillit_memo_free(&((FillitFast *)run)->packer.memo);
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
