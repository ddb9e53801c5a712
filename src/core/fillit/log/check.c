/* Checks a log under each reading of @place, and keeps the reading that fits it best. */
#include "core/fillit/log/log.h"

static bool is_place(const FillitLog *log, uint32_t line)
{
    return log->log.words[line - 1] == FILLIT_WORD_PLACE;
}

static void set_finding(FillitLog *log, uint32_t line, FillitFinding finding, Phrase sentence)
{
    log_set_finding(&log->log, line, "%s", sentence.text);
    log->finding = finding;
}

static bool prints_every_lift(const FillitLog *log)
{
    FillitPlaced placed = {0};
    for (uint32_t line = 1; log->lifts > 0 && line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        const FillitLine *move = &log->lines[line];
        if (is_place(log, line) && move->size == placed.size && placed.pieces >> move->piece & 1)
            return false;
        fillit_placed_play(&placed, log, line);
    }
    return log->lifts > 0;
}

/*
 * A search that fills the first free cell keeps no order, but a short log of one may seem to. It
 * leaves no more holes behind it than the square can spare, and ends with every piece placed.
 */
static bool may_fill_cell_by_cell(const FillitLog *log)
{
    FillitLog guessed = *log;
    guessed.lifting = FILLIT_LIFTS_GUESSED;
    const uint32_t count = log->problem.piece_count;
    FillitPlaced placed = {0};
    for (uint32_t line = 1; line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        fillit_placed_play(&placed, &guessed, line);
        if (!fillit_log_lies_within(log, line, MIN(placed.size, FILLIT_MAX_SIDE)))
            return false;
        const uint32_t side = (uint32_t)MIN(placed.size, FILLIT_MAX_SIDE);
        const FillitBoard cells = fillit_placed_cells(&placed, log, log->lines[line].piece);
        const uint32_t first = fillit_board_first(&cells);
        const FillitBoard behind =
            fillit_board_or(fillit_board_rectangle(side, fillit_y(first)),
                            fillit_board_rectangle(fillit_x(first), fillit_y(first) + 1));
        const uint32_t holes = fillit_board_count(fillit_board_without(behind, placed.covered));
        if (holes > 0 && holes + count * FILLIT_SHAPE_CELLS > side * side)
            return false;
    }
    return placed.height == count;
}

static void report_outside(FillitLog *log, uint32_t line)
{
    const FillitLine *place = &log->lines[line];
    const Text arguments = log_line(&log->log, line).arguments;
    set_finding(log, line, FILLIT_FINDS_OUTSIDE,
                phrase("\"@place %s\" puts %c outside the square. Rows and columns count from 0, "
                       "and all four cells must be tested against the size",
                       phrase_name(arguments).text, fillit_letter(place->piece)));
}

static void report_overlap(FillitLog *log, const FillitPlaced *placed, uint32_t line)
{
    const uint32_t piece = log->lines[line].piece;
    const FillitBoard cells = fillit_placed_cells(placed, log, piece);
    uint32_t other = NONE;
    FillitBoard shared = {{0}};
    for (uint32_t i = 0; fillit_board_is_empty(shared); i++) {
        other = placed->stack[i];
        shared = fillit_board_and(cells, fillit_placed_cells(placed, log, other));
    }
    set_finding(log, line, FILLIT_FINDS_OVERLAP,
                phrase("%c at %s overlaps %c in %s. The test for a fit misses a cell, or the "
                       "print comes before that test",
                       fillit_letter(piece),
                       fillit_log_position(log, piece, fillit_log_corner(log, line)).text,
                       fillit_letter(other),
                       phrase_count(fillit_board_count(shared), "cell").text));
}

static bool is_same(const FillitPlaced *placed, const FillitLog *log, const FillitSquare *board)
{
    return fillit_board_is_empty(fillit_placed_differences(placed, log, board));
}

/* A board may be printed just before the line of its own move, or after lifts that have none. */
static bool board_is_possible(const FillitLog *log, const FillitPlaced *placed, uint32_t line,
                              const FillitSquare *board)
{
    FillitPlaced other = *placed;
    while (!is_same(&other, log, board)) {
        if (other.height == 0) {
            LogLine next = {.number = line};
            if (!log_next_event(&log->log, &next) || !fillit_log_moves_piece(log, next.number))
                return false;
            other = *placed;
            fillit_placed_play(&other, log, next.number);
            return other.size == (int32_t)board->side && is_same(&other, log, board);
        }
        const uint32_t top = other.stack[--other.height];
        other.covered = fillit_board_without(other.covered, fillit_placed_cells(&other, log, top));
        other.drawn &= ~(1U << top);
    }
    return true;
}

static void check_board(FillitLog *log, const FillitPlaced *placed, uint32_t line)
{
    const FillitSquare board = fillit_log_board(log, line);
    if (placed->size > FILLIT_MAX_SIDE || board_is_possible(log, placed, line, &board))
        return;
    const FillitBoard differences = fillit_placed_differences(placed, log, &board);
    const FillitBoard extra = fillit_board_without(differences, placed->covered);
    const bool has_extra = !fillit_board_is_empty(extra);
    const uint32_t cell = fillit_board_first(has_extra ? &extra : &differences);
    set_finding(log, line, FILLIT_FINDS_OTHER_BOARD,
                phrase("the board differs in %s: row %u, column %u (from 0) has \"%c\", %s",
                       phrase_count(fillit_board_count(differences), "cell").text, fillit_y(cell),
                       fillit_x(cell), board.cells[cell] ? board.cells[cell] : '.',
                       has_extra ? "but no piece lies there. Usually a lifted piece was not erased"
                                 : "not its piece. Usually another was written or erased over it"));
}

/* Stops at the first finding. After a skipped line it is not known what lies on the board. */
static void check_steps(FillitLog *log)
{
    FillitPlaced placed = {0};
    for (uint32_t line = 1; line <= log->log.count && log->log.finding_line == 0; line++) {
        const int word = log->log.words[line - 1];
        const bool is_known = log->lifting != FILLIT_LIFTS_GUESSED && log->places > 0 &&
                              (log->log.torn == 0 || line < log->log.first_torn);
        if (fillit_log_moves_piece(log, line)) {
            const bool collides = fillit_placed_play(&placed, log, line);
            if (is_place(log, line) && !fillit_log_lies_within(log, line, placed.size))
                report_outside(log, line);
            else if (collides && is_known)
                report_overlap(log, &placed, line);
        } else if (word == FILLIT_WORD_PLACE || word == FILLIT_WORD_LIFT) {
            set_finding(log, line, FILLIT_FINDS_NOTHING_TO_DRAW,
                        phrase("there is no piece %c: the last piece of the input is %c",
                               fillit_letter(log->lines[line].piece),
                               fillit_letter(log->problem.piece_count - 1)));
        } else if (word == FILLIT_WORD_BOARD && is_known) {
            check_board(log, &placed, line);
        }
    }
}

/* Whether the answer has letters, and has each only where that piece was last placed. */
static bool ends_as_answer(const FillitLog *log, const FillitSquare *answer)
{
    uint32_t unseen = 0;
    for (uint32_t piece = 0; piece < log->problem.piece_count; piece++)
        if (memchr(answer->cells, fillit_letter(piece), sizeof answer->cells))
            unseen |= 1U << piece;
    for (uint32_t line = log->log.count; line > 0 && unseen != 0; line--) {
        if (!is_place(log, line) || !(unseen >> log->lines[line].piece & 1))
            continue;
        const uint32_t piece = log->lines[line].piece;
        FillitPlaced alone = {0};
        fillit_placed_play(&alone, log, line);
        const FillitBoard cells = fillit_square_cells(answer, fillit_letter(piece));
        if (!fillit_board_is_empty(fillit_board_without(cells, alone.covered)))
            return false;
        unseen &= ~(1U << piece);
        if (unseen == 0)
            return true;
    }
    return false;
}

/* Checks the steps. A reading fits better if it gives the answer, and then if it is legal longer.
 */
static uint32_t try_reading(FillitLog *log, const FillitSquare *answer)
{
    check_steps(log);
    if (log->finding == FILLIT_FINDS_OVERLAP && log->lifts == 0 && may_fill_cell_by_cell(log)) {
        log->lifting = FILLIT_LIFTS_GUESSED;
        log->finding = FILLIT_FINDS_NOTHING_TO_DRAW;
        log->log.finding_line = 0;
        check_steps(log);
    }
    const uint32_t past_end = log->log.count + 1;
    const uint32_t legal = log->log.finding_line > 0 ? log->log.finding_line : past_end;
    const bool is_whole = log->log.torn == 0 && !log->log.is_cut;
    return legal + (is_whole && ends_as_answer(log, answer) ? past_end : 0);
}

static void add_remarks(FillitLog *log, bool is_in_doubt)
{
    const Phrase first = log->log.remark;
    Phrase *remark = &log->log.remark;
    *remark = phrase("@place is read as the %s of %s (@reading %s).",
                     log->reading & FILLIT_COLUMN_FIRST ? "column and row" : "row and column",
                     log->reading & FILLIT_FIRST_CELL ? "a piece's first cell" : "a piece's corner",
                     fillit_reading_words(log->reading).text);
    if (is_in_doubt)
        phrase_add(remark, " Another reading fits as well, so print yours.");
    if (log->lifting == FILLIT_LIFTS_GUESSED)
        phrase_add(remark, " The pieces keep no one order, so lifts are guessed: print each @lift "
                           "to have the board checked.");
    if (first.text[0])
        phrase_add(remark, " %s", first.text);
    else if (log->max_side == FILLIT_MAX_SIDE)
        phrase_add(remark, " Only %d×%d cells are drawn and checked.", FILLIT_MAX_SIDE,
                   FILLIT_MAX_SIDE);
}

static bool solve(FillitLog *log)
{
    Run *run = strategy_solve(&fillit_fast, &log->problem);
    if (!run)
        return false;
    log->right_side = fillit_run(run)->side;
    memcpy(log->right_spots, fillit_run(run)->spots, sizeof log->right_spots);
    run_destroy(run);
    return true;
}

bool fillit_log_check(FillitLog *log, const LogRequest *request)
{
    FillitSquare answer = {0};
    if (request->answer.data && !fillit_square_read(&log->problem, request->answer, &answer))
        return false;
    /* A program that has printed a square has come to the end of its search. */
    const bool misses_packing = log->log.answer_fails && log->places > 0 && log->log.torn == 0 &&
                                !log->log.is_cut && fillit_resembles_answer(request->answer) &&
                                answer.side > 0;
    if (misses_packing && !solve(log))
        return false;
    if (!fillit_log_keeps_order(log, false))
        log->lifting = prints_every_lift(log) ? FILLIT_LIFTS_PRINTED : FILLIT_LIFTS_GUESSED;

    const uint32_t allowed = fillit_log_allowed_readings(log);
    FillitLog tried[FILLIT_READINGS];
    uint32_t fits[FILLIT_READINGS] = {0};
    uint32_t best = 0;
    for (uint32_t reading = 0; reading < FILLIT_READINGS; reading++) {
        tried[reading] = *log;
        tried[reading].reading = reading;
        if (allowed >> reading & 1)
            fits[reading] = try_reading(&tried[reading], &answer);
        if (fits[reading] > fits[best])
            best = reading;
    }
    /* Of readings that fit equally well any may be the true one, so they must agree on the line. */
    const FillitLog without_packing = tried[best];
    bool is_in_doubt = false;
    for (uint32_t reading = best; misses_packing && reading < FILLIT_READINGS; reading++) {
        if (fits[reading] != fits[best])
            continue;
        fillit_log_check_packing(&tried[reading], fillit_rules_of(request->rules), &answer);
        is_in_doubt |= tried[reading].log.finding_line != tried[best].log.finding_line;
    }
    *log = is_in_doubt ? without_packing : tried[best];
    if (log->places > 0)
        add_remarks(log, is_in_doubt);
    return true;
}
