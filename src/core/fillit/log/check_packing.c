/*
 * After a wrong answer: finds the step at which the search misses the right packing. The search
 * comes closest when the most pieces lie as in that packing, with no others on the board. The step
 * is the first after that which skips the next piece's spot, or gives up one of those pieces.
 */
#include "core/fillit/judge/rules.h"
#include "core/fillit/log/log.h"

#define USUAL_CAUSES                                                                               \
    "Check the loops, the fit test, the lift and any pruning (skipped spots, twin pieces)"

/* The moment at which the search is closest to the right packing. */
typedef struct Closest {
    uint32_t line;   /* 0 if no piece is ever placed in a square of the right size */
    uint32_t pieces; /* a bit for each that lies right; if none does, `line` is that size's first */
    bool is_last;    /* every piece lies right, and none is placed later */
} Closest;

static uint32_t all_pieces(const FillitLog *log)
{
    return (1U << log->problem.piece_count) - 1;
}

/* Plays a line. `right` has a bit for each piece that is where the right packing has it. */
static void play(const FillitLog *log, uint32_t line, FillitPlaced *placed, uint32_t *right)
{
    const uint32_t piece = log->lines[line].piece;
    fillit_placed_play(placed, log, line);
    *right &= placed->drawn & ~(1U << piece);
    if (placed->size == (int32_t)log->right_side && placed->spots[piece] == log->right_spots[piece])
        *right |= placed->drawn & 1U << piece;
}

static Closest find_closest(const FillitLog *log)
{
    Closest closest = {0};
    FillitPlaced placed = {0};
    uint32_t right = 0;
    for (uint32_t line = 1; line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        play(log, line, &placed, &right);
        if (placed.size == (int32_t)log->right_side && closest.line == 0)
            closest.line = line;
        if (right == placed.pieces &&
            __builtin_popcount(right) > __builtin_popcount(closest.pieces))
            closest = (Closest){line, right, false};
        /* A search may go on in a smaller square, to prove that its packing is the smallest. */
        if (log->log.words[line - 1] == FILLIT_WORD_PLACE &&
            placed.size >= (int32_t)log->right_side)
            closest.is_last = right == all_pieces(log);
    }
    return closest;
}

static void report(FillitLog *log, uint32_t line, uint32_t missed, Phrase sentence)
{
    if (log->log.finding_line > 0 && log->log.finding_line <= line)
        return;
    log_set_finding(&log->log, line, "%s", sentence.text);
    log->finding = FILLIT_FINDS_PACKING_MISSED;
    log->missed = missed;
}

/* The spot as the log names it, and then as the verdict does. */
static Phrase right_position(const FillitLog *log, uint32_t piece)
{
    const uint32_t first =
        log->right_spots[piece] + fillit_shapes[log->problem.shapes[piece]].cells[0];
    return phrase("%s (first cell, from 1: %s)",
                  fillit_log_position(log, piece, fillit_corner_of(log->right_spots[piece])).text,
                  fillit_cell_name(first).text);
}

static void report_size(FillitLog *log)
{
    const uint32_t side = log->right_side;
    uint32_t line = 1;
    while (line <= log->log.count &&
           (log->log.words[line - 1] != FILLIT_WORD_PLACE || log->lines[line].size < (int32_t)side))
        line++;
    if (line <= log->log.count)
        report(log, line, NONE,
               phrase("the right size, %u×%u, was never tried with a piece. Check the first size, "
                      "how it grows, and the loops' bounds",
                      side, side));
}

/* `next` is the piece that was to be placed next, or NONE if that is not known. */
static void report_abandoned(FillitLog *log, uint32_t line, uint32_t pieces, uint32_t next)
{
    Phrase sentence = phrase("this abandons the right packing");
    if (pieces == all_pieces(log))
        phrase_add(&sentence,
                   ", which was complete. Check that success is returned all the way up");
    else if (next != NONE)
        phrase_add(&sentence, " without placing %c at %s. " USUAL_CAUSES, fillit_letter(next),
                   right_position(log, next).text);
    else
        phrase_add(&sentence, ": the other pieces did fit in %u×%u. " USUAL_CAUSES, log->right_side,
                   log->right_side);
    report(log, line, next, sentence);
}

static void report_passed_over(FillitLog *log, uint32_t line, uint32_t piece)
{
    report(log, line, piece,
           phrase("%c passes over %s, where the right packing has it. " USUAL_CAUSES,
                  fillit_letter(piece), right_position(log, piece).text));
}

/* Whether the answer has a piece in its right cells and in more, all of which it covered before. */
static bool has_cells_left_behind(const FillitLog *log, const FillitSquare *answer, uint32_t piece)
{
    const FillitBoard right = fillit_shape_at(log->problem.shapes[piece], log->right_spots[piece]);
    const FillitBoard printed = fillit_square_cells(answer, fillit_letter(piece));
    FillitBoard extra = fillit_board_without(printed, right);
    if (fillit_board_is_empty(extra) ||
        !fillit_board_is_empty(fillit_board_without(right, printed)))
        return false;
    FillitPlaced placed = {0};
    for (uint32_t line = 1; line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        fillit_placed_play(&placed, log, line);
        extra = fillit_board_without(extra, fillit_placed_cells(&placed, log, piece));
    }
    return fillit_board_is_empty(extra);
}

static Phrase explain_other_answer(const FillitLog *log, const FillitSquare *answer)
{
    uint32_t piece = 0;
    while (piece < log->problem.piece_count && !has_cells_left_behind(log, answer, piece))
        piece++;
    Phrase text = phrase("The search ends with the right packing, ");
    if (piece < log->problem.piece_count)
        phrase_add(&text,
                   "but the answer has extra cells of %c where that piece was placed before. "
                   "Check that a lift clears all four cells.",
                   fillit_letter(piece));
    else
        phrase_add(&text,
                   "so look at how a piece is lifted, and how the answer is stored and printed.");
    bool has_board = false;
    for (uint32_t i = 0; i < log->log.count; i++)
        has_board |= log->log.words[i] == FILLIT_WORD_BOARD;
    if (!has_board)
        phrase_add(&text, " Print @board to check your board.");
    return text;
}

void fillit_log_check_packing(FillitLog *log, const FillitRules *rules, const FillitSquare *answer)
{
    /* A spoilt board is the cause of a miss, even if it is printed only after that. */
    if (log->finding == FILLIT_FINDS_OTHER_BOARD)
        return;
    const Closest closest = find_closest(log);
    const bool too_large = answer->side > log->right_side;
    if (closest.line == 0 && too_large)
        report_size(log);
    if (closest.line == 0 || log->lifting == FILLIT_LIFTS_GUESSED)
        return;
    if (closest.is_last) {
        log->log.remark_explains = true;
        log->log.remark = explain_other_answer(log, answer);
        return;
    }
    const bool by_letter = fillit_log_keeps_order(log, true);
    const bool must_be_first = by_letter && fillit_source(&rules->set, FILLIT_RULE_UPPER_LEFT);
    if (!too_large && !must_be_first) {
        log->log.remark_explains = fillit_source(&rules->set, FILLIT_RULE_UPPER_LEFT) != NULL;
        if (log->log.remark_explains)
            log->log.remark = phrase("The pieces are not placed in the order of their letters, "
                                     "which is what finds the upper-left packing first.");
        return;
    }
    const uint32_t next = by_letter && closest.pieces != all_pieces(log)
                              ? (uint32_t)__builtin_popcount(closest.pieces)
                              : NONE;
    FillitPlaced placed = {0};
    uint32_t right = 0;
    for (uint32_t line = 1; line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        play(log, line, &placed, &right);
        if (line < closest.line)
            continue;
        if (placed.size != (int32_t)log->right_side || (closest.pieces & ~right) != 0) {
            report_abandoned(log, line, closest.pieces, next);
            return;
        }
        if (must_be_first && log->lines[line].piece == next && placed.drawn >> next & 1 &&
            placed.spots[next] > log->right_spots[next]) {
            report_passed_over(log, line, next);
            return;
        }
    }
}
