#include "core/fillit/solve/fast.h"

#include "core/fillit/fillit.h"

#include <stdlib.h>

/* Most questions are over in fewer steps. Weighing the cells takes about as long as this many. */
enum { STEPS_BEFORE_WEIGHING = 4000 };

/* Widening and passes pay only in a long search. */
enum { PATIENCE = 30000 };

/* Fewer spots are quicker to ask about one by one, each with weights of its own. */
enum { MIN_SPOTS_TO_WIDEN = 8 };

/* A shorter pass does not pay for a second thread. */
enum { MIN_SHARED_TURN = 20000 };

static Run *start(const void *problem)
{
    FillitFast *fast = calloc(1, sizeof *fast);
    if (!fast || !fillit_packer_create(&fast->packer, problem)) {
        free(fast);
        return NULL;
    }
    fillit_run_start(&fast->state, &fillit_fast, problem);
    fast->patience = PATIENCE;
    fast->min_shared_turn = fast->state.problem->small_memo ? ENDLESS : MIN_SHARED_TURN;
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
    FillitBoard *spots = &fast->packer.spots[state->problem->shapes[piece]];
    if (fast->packer.limited) {
        *spots = fillit_board_without(*spots, fast->packer.limited_spots);
        state->event = (FillitEvent){FILLIT_ALL_RULED_OUT, NONE, NONE, prune};
        return;
    }
    const uint32_t spot = state->spots[piece];
    fillit_board_flip(spots, spot);
    fillit_run_lift(state, piece);
    state->backtracks++;
    state->event = (FillitEvent){FILLIT_RULED_OUT, piece, spot, prune};
}

/* Call when the packer has been asked a new question, with what it returned. */
static void open_question(FillitFast *fast, FillitPrune prune)
{
    fast->searching = true;
    fast->asked_step = fast->state.run.position.step;
    fast->restart_after = STEPS_BEFORE_WEIGHING;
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
    open_question(fast,
                  fillit_packer_ask(&fast->packer, fast->free_cells, pieces_from(fast, 0), NULL));
}

/* Lifts every piece that is not fixed. */
static void lift_trial(FillitFast *fast)
{
    FillitRun *state = &fast->state;
    for (uint32_t piece = fast->fixed; piece < state->problem->piece_count; piece++)
        if (state->spots[piece] != FILLIT_IN_TRAY)
            fillit_run_lift(state, piece);
}

static void ask_about_spot(FillitFast *fast, uint32_t spot, FillitBoard cells_left)
{
    FillitRun *state = &fast->state;
    lift_trial(fast);
    fillit_run_put(state, fast->fixed, spot);
    state->tries++;
    state->event = (FillitEvent){FILLIT_ASKED, fast->fixed, spot, FILLIT_NO_PRUNE};
    open_question(fast, fillit_packer_ask(&fast->packer, cells_left,
                                          pieces_from(fast, fast->fixed + 1), NULL));
}

/* The latest packing's piece at `spot` that could swap with the piece being fixed, or NONE. */
static uint32_t piece_in_packing(const FillitFast *fast, uint32_t spot)
{
    const FillitProblem *problem = fast->state.problem;
    for (uint32_t piece = fast->fixed; piece < problem->piece_count; piece++)
        if (problem->shapes[piece] == problem->shapes[fast->fixed] && fast->packing[piece] == spot)
            return piece;
    return NONE;
}

/* Whether the latest packing has the piece being fixed at `spot`, after a swap if need be. */
static bool packing_agrees(FillitFast *fast, uint32_t spot)
{
    const uint32_t other = piece_in_packing(fast, spot);
    if (other == NONE)
        return false;
    fast->packing[other] = fast->packing[fast->fixed];
    fast->packing[fast->fixed] = spot;
    return true;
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

/* The spots that the piece being fixed fits, and that are not ruled out. */
static FillitBoard open_spots(const FillitFast *fast)
{
    const uint32_t shape = fast->state.problem->shapes[fast->fixed];
    const FillitFreeCells shifted = fillit_free_cells(fast->free_cells);
    return fillit_shape_fits(&shifted, shape, fast->packer.spots[shape]);
}

/* The open spots that come before the first one at which the latest packing has that shape. */
static FillitBoard earlier_spots(const FillitFast *fast)
{
    FillitBoard rest = open_spots(fast);
    FillitBoard earlier = {{0}};
    for (uint32_t spot; fillit_board_next(&rest, &spot) && piece_in_packing(fast, spot) == NONE;)
        fillit_board_flip(&earlier, spot);
    return earlier;
}

/*
 * The question that found the latest packing may be about the very pieces and cells that are left.
 * If packings are so rare that its passes had got halfway to a no, then the next question goes on
 * from there, and asks for a packing with an earlier spot.
 */
static bool try_to_reopen(FillitFast *fast)
{
    if (!fillit_packer_can_reopen(&fast->packer, pieces_from(fast, fast->fixed)) ||
        fillit_passes_parts_left(&fast->packer.passes) > FILLIT_SLACK_PARTS / 2)
        return false;
    const FillitBoard spots = earlier_spots(fast);
    if (fillit_board_count(spots) == 1)
        return false;
    lift_trial(fast);
    fillit_packer_reopen(&fast->packer, spots);
    fast->state.event = (FillitEvent){FILLIT_WIDENED, NONE, NONE, FILLIT_NO_PRUNE};
    open_question(fast, FILLIT_NO_PRUNE);
    fast->restart_after = 1;
    return true;
}

/* There always is a next spot: the one that the piece has in the latest packing. */
static void take_next_spot(FillitFast *fast)
{
    const uint32_t shape = fast->state.problem->shapes[fast->fixed];
    const FillitBoard fits = open_spots(fast);
    const uint32_t spot = fillit_board_first(&fits);
    const FillitBoard cells_left =
        fillit_board_without(fast->free_cells, fillit_shape_at(shape, spot));
    if (pieces_from(fast, fast->fixed + 1) == 0)
        fast->packing[fast->fixed] = spot;
    if (packing_agrees(fast, spot))
        fix(fast, spot, cells_left);
    else if (!try_to_reopen(fast))
        ask_about_spot(fast, spot, cells_left);
}

/* One search for many spots goes only once through what their own searches would have in common. */
static bool try_to_widen(FillitFast *fast)
{
    if (!fast->side_known || fast->packer.limited)
        return false;
    const FillitBoard spots = earlier_spots(fast);
    if (fillit_board_count(spots) < MIN_SPOTS_TO_WIDEN)
        return false;
    fillit_run_lift(&fast->state, fast->fixed);
    fast->state.event = (FillitEvent){FILLIT_WIDENED, NONE, NONE, FILLIT_NO_PRUNE};
    open_question(fast, fillit_packer_ask(&fast->packer, fast->free_cells,
                                          pieces_from(fast, fast->fixed), &spots));
    return true;
}

static void share_pass(FillitFast *fast)
{
    if (!fast->partner)
        fast->partner = calloc(1, sizeof *fast->partner);
    if (!fast->partner || !fillit_partner_join(fast->partner, &fast->packer, &fast->state))
        fast->state.run.progress = PROGRESS_OUT_OF_MEMORY;
}

/* Ends the pass, if there is one, and starts the next. `failed` is false if its turn is over. */
static void next_pass(FillitFast *fast, bool failed)
{
    FillitPasses *passes = &fast->packer.passes;
    const uint64_t step = fast->state.run.position.step;
    fast->state.event = (FillitEvent){FILLIT_PASS_STARTED, NONE, NONE,
                                      failed ? FILLIT_PRUNE_EXHAUSTED : FILLIT_NO_PRUNE};
    uint64_t turn;
    do {
        if (fillit_packer_in_pass(&fast->packer))
            fillit_passes_record(passes, step - fast->pass_step, failed);
        if (fillit_passes_parts_left(passes) == 0) {
            rule_out(fast, FILLIT_PRUNE_EXHAUSTED);
            return;
        }
        fast->pass_step = step;
        turn = fillit_passes_next(passes);
        fast->restart_after = step - fast->asked_step + turn;
        failed = fillit_packer_start_pass(&fast->packer) != FILLIT_NO_PRUNE;
    } while (failed);
    if (turn >= fast->min_shared_turn)
        share_pass(fast);
}

static void restart(FillitFast *fast)
{
    FillitPacker *packer = &fast->packer;
    const Run *run = &fast->state.run;
    const bool slow =
        fillit_packer_in_pass(packer) || run->position.step - run->row_step > fast->patience;
    fillit_packer_clear(packer, &fast->state);
    if (slow && try_to_widen(fast))
        return;
    if (slow && packer->weighed) {
        next_pass(fast, false);
        return;
    }
    const FillitEventKind kind = packer->weighed ? FILLIT_SWEEP_SWITCHED : FILLIT_WEIGHED;
    const FillitPrune prune =
        packer->weighed ? fillit_packer_switch_sweep(packer) : fillit_packer_weigh(packer);
    fast->state.event = (FillitEvent){kind, NONE, NONE, FILLIT_NO_PRUNE};
    fast->restart_after += fast->restart_after / 2;
    if (prune != FILLIT_NO_PRUNE)
        rule_out(fast, prune);
}

/* Takes one step, or in a shared pass many, but none after `last_step`. */
static void search(FillitFast *fast, uint64_t last_step)
{
    last_step = MIN(last_step, fast->asked_step + fast->restart_after - 1);
    const FillitPackResult result =
        fillit_partner_is_busy(fast->partner, &fast->packer)
            ? fillit_partner_search(fast->partner, &fast->packer, &fast->state, last_step)
            : fillit_packer_step(&fast->packer, &fast->state);
    if (result == FILLIT_NO && fillit_packer_in_pass(&fast->packer)) {
        next_pass(fast, true);
    } else if (result == FILLIT_NO) {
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
            search(fast, goal.step);
        else if (fast->side_known)
            take_next_spot(fast);
        else
            ask_about_square(fast);
    }
}

static void destroy(Run *run)
{
    FillitFast *fast = (FillitFast *)run;
    if (fast->partner)
        fillit_memo_free(&fast->partner->packer.memo);
    free(fast->partner);
    fillit_memo_free(&fast->packer.memo);
    free(fast);
}

/* Only a run with a small memo gets checkpoints, and it has no partner. */
static Run *copy(const Run *run)
{
    const FillitFast *fast = fillit_fast_run(run);
    assert(!fast->partner);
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

const Strategy fillit_fast = {
    .name = "fast",
    .pseudocode = fillit_fast_pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = fillit_fast_describe,
    .event = fillit_run_event,
    .destroy = destroy,
};
