/* Plain backtracking: each piece in order tries each spot in order. A step is one try or lift. */
#include "core/fillit/fillit.h"

#include <stdlib.h>

typedef struct Backtrack {
    FillitRun shown; /* its depth is also the piece whose turn it is */
    FillitBoard covered;
    uint32_t next_spot; /* one column too far right stands for the start of the next row */
} Backtrack;

enum { LINE_PLACE, LINE_SPOTS, LINE_FITS, LINE_PUT, LINE_NEXT, LINE_LIFT, LINE_GIVE_UP, LINE_GROW };

static const char *const pseudocode[] = {
    [LINE_PLACE] = "place(piece):",
    [LINE_SPOTS] = "  for each spot, row by row:",
    [LINE_FITS] = "    if the piece fits:",
    [LINE_PUT] = "      put it down",
    [LINE_NEXT] = "      if place(next): done",
    [LINE_LIFT] = "      lift it again",
    [LINE_GIVE_UP] = "  give up",
    [LINE_GROW] = "if A gives up, grow the square",
    NULL,
};

static Run *start(const void *problem)
{
    Backtrack *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    fillit_run_start(&search->shown, &fillit_backtrack, problem);
    return &search->shown.run;
}

static void flip(Backtrack *search, uint32_t piece, uint32_t spot)
{
    const FillitBoard cells = fillit_shape_at(search->shown.problem->shapes[piece], spot);
    search->covered = fillit_board_xor(search->covered, cells);
}

static void place(Backtrack *search, uint32_t piece, uint32_t spot)
{
    FillitRun *shown = &search->shown;
    flip(search, piece, spot);
    fillit_run_put(shown, piece, spot);
    run_end_row(&shown->run);
    search->next_spot = 0;
    const bool solved = shown->depth == shown->problem->piece_count;
    shown->event =
        (FillitEvent){solved ? FILLIT_SOLVED : FILLIT_PLACED, piece, spot, FILLIT_NO_CUT};
    if (solved)
        shown->run.progress = PROGRESS_FINISHED;
}

static void give_up(Backtrack *search)
{
    FillitRun *shown = &search->shown;
    shown->run.position.step++;
    if (shown->depth == 0) {
        fillit_run_grow(shown, FILLIT_CUT_EXHAUSTED);
        search->next_spot = 0;
        return;
    }
    const uint32_t piece = shown->depth - 1U;
    const uint32_t spot = shown->spots[piece];
    flip(search, piece, spot);
    fillit_run_lift(shown, piece);
    shown->backtracks++;
    shown->event = (FillitEvent){FILLIT_LIFTED, piece, spot, FILLIT_CUT_EXHAUSTED};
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
static void try_row(Backtrack *search, uint32_t x, uint32_t end, uint32_t y)
{
    FillitRun *shown = &search->shown;
    const uint32_t piece = shown->depth;
    const uint64_t bits = fillit_shape_bits(shown->problem->shapes[piece]);
    const uint64_t covered = rows_from(&search->covered, y);
    uint32_t last = x;
    while (last + 1 < end && (covered >> last & bits) != 0)
        last++;
    shown->run.position.step += last - x + 1;
    shown->tries += last - x + 1;
    const uint32_t spot = fillit_cell(last, y);
    if (last > x)
        shown->from = spot - 1;
    else
        shown->from = shown->event.kind == FILLIT_REFUSED ? shown->event.spot : FILLIT_IN_TRAY;
    if ((covered >> last & bits) == 0) {
        place(search, piece, spot);
    } else {
        shown->event = (FillitEvent){FILLIT_REFUSED, piece, spot, FILLIT_CUT_COLLISION};
        search->next_spot = spot + 1;
    }
}

static void advance(Run *run, Position goal)
{
    Backtrack *search = (Backtrack *)run;
    const FillitRun *shown = &search->shown;
    while (run_wants_step(run, goal)) {
        const FillitShape *box = &fillit_shapes[shown->problem->shapes[shown->depth]];
        const uint32_t x = fillit_x(search->next_spot);
        const uint32_t y = fillit_y(search->next_spot);
        if (box->width > shown->side || y + box->height > shown->side) {
            give_up(search);
        } else if (x + box->width > shown->side) {
            search->next_spot = fillit_cell(0, y + 1);
        } else {
            const uint32_t spots = shown->side - box->width + 1 - x;
            try_row(search, x, x + (uint32_t)MIN(spots, goal.step - run->position.step), y);
        }
    }
}

double fillit_backtrack_progress(const FillitRun *run)
{
    FillitBoard free_cells = fillit_board_rectangle(run->side, run->side);
    double done = 0;
    double share = 1;
    for (uint32_t piece = 0; piece < run->depth; piece++) {
        const uint32_t shape = run->problem->shapes[piece];
        FillitRoom room;
        fillit_room_open(&room, free_cells);
        FillitBoard fits = fillit_room_fits(&room, shape, fillit_shape_spots(shape, run->side));
        share /= fillit_board_count(fits);
        for (uint32_t spot; fillit_board_next(&fits, &spot) && spot < run->spots[piece];)
            done += share;
        free_cells = fillit_board_without(free_cells, fillit_shape_at(shape, run->spots[piece]));
    }
    return done;
}

static Run *copy(const Run *run)
{
    Backtrack *twin = malloc(sizeof *twin);
    if (!twin)
        return NULL;
    *twin = *(const Backtrack *)run;
    return &twin->shown.run;
}

static size_t size(const Run *run)
{
    (void)run;
    return sizeof(Backtrack);
}

static StepText describe(const Run *run)
{
    const FillitRun *shown = fillit_run(run);
    const FillitEvent *event = &shown->event;
    const char letter = fillit_letter(event->piece);
    const char next = fillit_letter(event->piece + 1);
    switch (event->kind) {
    case FILLIT_REFUSED:
        return (StepText){
            LINE_FITS,
            phrase("Piece %c does not fit at %s: it collides in %s.", letter,
                   fillit_cell_name(event->spot).text,
                   phrase_count(fillit_board_count(fillit_run_collisions(shown)), "cell").text)};
    case FILLIT_PLACED:
        return (StepText){
            LINE_PUT,
            phrase(
                "Piece %c fits here. If piece %c finds no room, %c is lifted again and slides on.",
                letter, next, letter)};
    case FILLIT_LIFTED:
        return (StepText){
            LINE_LIFT,
            phrase("Piece %c has run out of spots, so piece %c is lifted to try its next one.",
                   next, letter)};
    case FILLIT_GREW:
        return (StepText){LINE_GROW, fillit_run_milestone(shown)};
    case FILLIT_SOLVED:
        return (StepText){LINE_NEXT, fillit_run_milestone(shown)};
    default:
        return (StepText){NO_LINE, fillit_run_milestone(shown)};
    }
}

static void destroy(Run *run)
{
    free(run);
}

const Strategy fillit_backtrack = {
    .name = "backtrack",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = describe,
    .destroy = destroy,
};
