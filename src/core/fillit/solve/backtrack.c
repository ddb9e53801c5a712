/*
 * Backtracking, plain and with one pruning rule: each piece in order tries each spot in order.
 * A step is one try or lift.
 */
#include "core/fillit/fillit.h"

#include <stdlib.h>

enum {
    LINE_PLACE,
    LINE_SOLVED,
    LINE_PRUNE,
    LINE_SPOTS,
    LINE_FITS,
    LINE_PUT,
    LINE_NEXT,
    LINE_LIFT,
    LINE_FAIL,
    LINE_GROW
};

#define FIRST_LINES "place(piece):", "  if all are placed: return true"
#define LAST_LINES                                                                                 \
    "  for each spot, row by row:", "    if the piece fits:", "      put it down",                 \
        "      if place(next): return true", "      lift it: backtrack", "  return false",         \
        "until place(A): grow the square", NULL

static const char *const plain_pseudocode[] = {FIRST_LINES, LAST_LINES};
static const char *const pruning_pseudocode[] = {
    FIRST_LINES, "  if walled off > spare: return false", LAST_LINES};

static Run *start(const Strategy *strategy, const FillitProblem *problem)
{
    FillitBacktrack *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    fillit_run_start(&search->state, strategy, problem);
    search->state.run.block_size = sizeof *search;
    return &search->state.run;
}

static Run *start_plain(const void *problem)
{
    return start(&fillit_backtrack, problem);
}

static Run *start_pruning(const void *problem)
{
    return start(&fillit_prune, problem);
}

/* The cells that have a neighbour in a set: above them, below, to the left and to the right. */
typedef struct Sides {
    FillitBoard above, below, left, right;
} Sides;

static Sides sides_of(FillitBoard cells)
{
    const uint64_t column = UINT64_C(0x0001000100010001);
    const FillitBoard first_column = {{column, column, column, column}};
    return (Sides){fillit_board_down(cells), fillit_board_up(cells),
                   fillit_board_without(fillit_board_right(cells, 1), first_column),
                   fillit_board_left(fillit_board_without(cells, first_column), 1)};
}

static FillitBoard beside(FillitBoard cells)
{
    const Sides sides = sides_of(cells);
    return fillit_board_or(fillit_board_or(sides.above, sides.below),
                           fillit_board_or(sides.left, sides.right));
}

/*
 * A group of four joined cells or more holds some tetromino at each of its cells. Each cell of such
 * a group, and of no smaller one, is a core cell or beside one. A core cell has three neighbours;
 * or it has two, and one of those has two as well.
 */
FillitBoard fillit_walled_off(FillitBoard covered, uint32_t side)
{
    const FillitBoard empty = fillit_board_without(fillit_board_rectangle(side, side), covered);
    const Sides sides = sides_of(empty);
    const FillitBoard each[] = {sides.above, sides.below, sides.left, sides.right};
    FillitBoard one = {{0}}; /* the empty cells with at least so many empty neighbours */
    FillitBoard two = {{0}};
    FillitBoard three = {{0}};
    for (size_t i = 0; i < COUNT_OF(each); i++) {
        three = fillit_board_or(three, fillit_board_and(two, each[i]));
        two = fillit_board_or(two, fillit_board_and(one, each[i]));
        one = fillit_board_or(one, fillit_board_and(empty, each[i]));
    }
    const FillitBoard core = fillit_board_or(three, fillit_board_and(two, beside(two)));
    return fillit_board_without(empty, fillit_board_or(core, beside(core)));
}

static void flip(FillitBacktrack *search, uint32_t piece, uint32_t spot)
{
    const FillitBoard cells = fillit_shape_at(search->state.problem->shapes[piece], spot);
    search->covered = fillit_board_xor(search->covered, cells);
}

static void place(FillitBacktrack *search, uint32_t piece, uint32_t spot)
{
    FillitRun *state = &search->state;
    flip(search, piece, spot);
    fillit_run_put(state, piece, spot);
    run_end_row(&state->run);
    search->next_spot = 0;
    const bool solved = state->depth == state->problem->piece_count;
    state->event =
        (FillitEvent){solved ? FILLIT_SOLVED : FILLIT_PLACED, piece, spot, FILLIT_NO_PRUNE};
    if (solved)
        state->run.progress = PROGRESS_FINISHED;
    else if (state->run.strategy == &fillit_prune)
        search->must_prune = fillit_board_count(fillit_walled_off(search->covered, state->side)) >
                             fillit_run_spare_cells(state);
}

static void give_up(FillitBacktrack *search)
{
    FillitRun *state = &search->state;
    state->run.position.step++;
    if (state->depth == 0) {
        fillit_run_grow(state, FILLIT_PRUNE_EXHAUSTED);
        search->next_spot = 0;
        return;
    }
    const uint32_t piece = state->depth - 1U;
    const uint32_t spot = state->spots[piece];
    flip(search, piece, spot);
    fillit_run_lift(state, piece);
    state->backtracks++;
    state->event = (FillitEvent){FILLIT_LIFTED, piece, spot,
                                 search->must_prune ? FILLIT_PRUNE_AREA : FILLIT_PRUNE_EXHAUSTED};
    search->must_prune = false;
    search->next_spot = spot + 1;
}

/* The four rows from `y` down, as one word. */
static uint64_t rows_from(const FillitBoard *board, uint32_t y)
{
    const uint32_t word = y / FILLIT_WORD_ROWS;
    const uint32_t shift = fillit_cell(0, y % FILLIT_WORD_ROWS);
    const uint64_t below = word + 1 < FILLIT_WORDS ? board->words[word + 1] : 0;
    return board->words[word] >> shift | below << 1 << (FILLIT_WORD_BITS - 1 - shift);
}

/* Tries the spots from column `x` up to `end` of one row, until one fits. */
static void try_row(FillitBacktrack *search, uint32_t x, uint32_t end, uint32_t y)
{
    FillitRun *state = &search->state;
    const uint32_t piece = state->depth;
    const uint64_t bits = fillit_shape_bits(state->problem->shapes[piece]);
    const uint64_t covered = rows_from(&search->covered, y);
    uint32_t last = x;
    while (last + 1 < end && (covered >> last & bits) != 0)
        last++;
    state->run.position.step += last - x + 1;
    state->tries += last - x + 1;
    const uint32_t spot = fillit_cell(last, y);
    if (last > x)
        state->from = spot - 1;
    else
        state->from = state->event.kind == FILLIT_REFUSED ? state->event.spot : FILLIT_IN_TRAY;
    if ((covered >> last & bits) == 0) {
        place(search, piece, spot);
    } else {
        state->event = (FillitEvent){FILLIT_REFUSED, piece, spot, FILLIT_PRUNE_COLLISION};
        search->next_spot = spot + 1;
    }
}

static void advance(Run *run, Position goal)
{
    FillitBacktrack *search = (FillitBacktrack *)run;
    const FillitRun *state = &search->state;
    while (run_wants_step(run, goal)) {
        const FillitShape *box = &fillit_shapes[state->problem->shapes[state->depth]];
        const uint32_t x = fillit_x(search->next_spot);
        const uint32_t y = fillit_y(search->next_spot);
        if (search->must_prune || box->width > state->side || y + box->height > state->side) {
            give_up(search);
        } else if (x + box->width > state->side) {
            search->next_spot = fillit_cell(0, y + 1);
        } else {
            const uint32_t spots = state->side - box->width + 1 - x;
            try_row(search, x, x + (uint32_t)MIN(spots, goal.step - run->position.step), y);
        }
    }
}

static StepText describe_pruning(const Run *run)
{
    const FillitRun *state = fillit_run(run);
    const FillitEvent *event = &state->event;
    const char letter = fillit_letter(event->piece);
    const char next = fillit_letter(event->piece + 1);
    switch (event->kind) {
    case FILLIT_REFUSED:
        return (StepText){
            LINE_FITS,
            phrase("Piece %c does not fit at %s: it collides in %s.", letter,
                   fillit_cell_name(event->spot).text,
                   phrase_count(fillit_board_count(fillit_run_collisions(state)), "cell").text)};
    case FILLIT_PLACED:
        return (StepText){LINE_PUT, phrase("Piece %c fits here, at %s. Piece %c is next.", letter,
                                           fillit_cell_name(event->spot).text, next)};
    case FILLIT_LIFTED:
        if (event->prune == FILLIT_PRUNE_AREA)
            return (StepText){LINE_PRUNE,
                              phrase("Piece %c at %s is pruned: too many cells are walled off.",
                                     letter, fillit_cell_name(event->spot).text)};
        return (StepText){LINE_LIFT, phrase("Piece %c has run out of spots, so piece %c is lifted.",
                                            next, letter)};
    case FILLIT_GREW:
        return (StepText){LINE_GROW, fillit_run_describe(state)};
    case FILLIT_SOLVED:
        return (StepText){LINE_SOLVED, fillit_run_describe(state)};
    default:
        return (StepText){NO_LINE, fillit_run_describe(state)};
    }
}

/* The plain pseudocode lacks LINE_PRUNE. */
static StepText describe_plain(const Run *run)
{
    StepText text = describe_pruning(run);
    text.line -= text.line > LINE_PRUNE ? 1 : 0;
    return text;
}

const Strategy fillit_prune = {
    .name = "prune",
    .pseudocode = pruning_pseudocode,
    .start = start_pruning,
    .advance = advance,
    .copy = run_block_copy,
    .size = run_block_size,
    .describe = describe_pruning,
    .event = fillit_run_event,
};

const Strategy fillit_backtrack = {
    .name = "backtrack",
    .pseudocode = plain_pseudocode,
    .start = start_plain,
    .advance = advance,
    .copy = run_block_copy,
    .size = run_block_size,
    .describe = describe_plain,
    .event = fillit_run_event,
};
