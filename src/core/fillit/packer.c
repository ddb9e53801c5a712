/*
 * Every cut here is a proof, so a frame that fails is a plain fact about its cells and pieces. That
 * is why one memo serves all questions and all sizes of square.
 */
#include "core/fillit/packer.h"

#include "core/fillit/weights.h"

/* When moves are ranked, each piece of a shape still in the tray makes up for this much weight. */
enum { WEIGHT_PER_TWIN = FILLIT_MEAN_WEIGHT / 32 };

/* Where each shape that has pieces in the tray can go. */
typedef struct Survey {
    FillitBoard fits[FILLIT_SHAPES];
    uint8_t kinds[FILLIT_SHAPES];
    uint32_t kind_count;
    FillitBoard reach; /* the cells that they can cover */
} Survey;

bool fillit_trial_create(FillitTrial *trial, const FillitProblem *problem)
{
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        const uint8_t shape = problem->shapes[piece];
        if (trial->twins[shape] == 0)
            trial->kinds[trial->kind_count++] = shape;
        trial->twins[shape] |= 1U << piece;
    }
    fillit_values_start(&trial->values);
    return fillit_memo_create(&trial->memo, problem->small_memo);
}

/* False if some piece fits nowhere. */
static bool take_survey(const FillitTrial *trial, FillitBoard cells, Survey *survey)
{
    FillitRoom room;
    fillit_room_open(&room, cells);
    FillitBoard by_row[FILLIT_BLOCK_SIDE] = {{{0}}};
    survey->kind_count = 0;
    for (size_t kind = 0; kind < trial->kind_count; kind++) {
        const uint8_t shape = trial->kinds[kind];
        if (trial->counts[shape] == 0)
            continue;
        const FillitBoard fits = fillit_room_fits(&room, shape, trial->spots[shape]);
        if (fillit_board_is_empty(fits))
            return false;
        survey->fits[shape] = fits;
        survey->kinds[survey->kind_count++] = shape;
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            const uint32_t cell = fillit_shapes[shape].cells[i];
            FillitBoard *row = &by_row[fillit_y(cell)];
            *row = fillit_board_or(*row, fillit_board_right(fits, fillit_x(cell)));
        }
    }
    FillitBoard reach = by_row[FILLIT_BLOCK_SIDE - 1];
    for (size_t y = FILLIT_BLOCK_SIDE - 1; y-- > 0;)
        reach = fillit_board_or(fillit_board_down(reach), by_row[y]);
    survey->reach = reach;
    return true;
}

/* The first of the cells that the fewest moves cover. All cells count at once, in binary. */
static uint32_t tightest_cell(const Survey *survey)
{
    enum { DIGITS = 3 };
    FillitBoard digits[DIGITS] = {{{0}}};
    FillitBoard overflowed = {{0}};
    for (size_t kind = 0; kind < survey->kind_count; kind++) {
        const uint8_t *cells = fillit_shapes[survey->kinds[kind]].cells;
        FillitBoard lowered = survey->fits[survey->kinds[kind]];
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            if (i > 0 && fillit_y(cells[i]) > fillit_y(cells[i - 1]))
                lowered = fillit_board_down(lowered);
            FillitBoard carry = fillit_board_right(lowered, fillit_x(cells[i]));
            FILLIT_UNROLLED
            for (size_t digit = 0; digit < DIGITS; digit++) {
                digits[digit] = fillit_board_xor(digits[digit], carry);
                carry = fillit_board_without(carry, digits[digit]);
            }
            overflowed = fillit_board_or(overflowed, carry);
        }
    }
    FillitBoard best = fillit_board_without(survey->reach, overflowed);
    if (fillit_board_is_empty(best))
        return fillit_board_first(&survey->reach);
    for (size_t digit = DIGITS; digit-- > 0;) {
        const FillitBoard fewer = fillit_board_without(best, digits[digit]);
        if (!fillit_board_is_empty(fewer))
            best = fewer;
    }
    return fillit_board_first(&best);
}

/* Light spots go first, and so do plentiful shapes, which keeps a choice of shapes for the end. */
static void list_moves(const FillitTrial *trial, const Survey *survey, FillitFrame *frame)
{
    int32_t ranks[COUNT_OF(frame->moves)];
    uint32_t count = 0;
    for (size_t kind = 0; kind < survey->kind_count; kind++) {
        const uint8_t shape = survey->kinds[kind];
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS && fillit_shapes[shape].cells[i] <= frame->cell;
             i++) {
            const uint32_t spot = frame->cell - fillit_shapes[shape].cells[i];
            if (!fillit_board_has(&survey->fits[shape], spot))
                continue;
            const int32_t rank =
                trial->counts[shape] * WEIGHT_PER_TWIN -
                fillit_values_excess(&trial->values, shape, spot).of[FILLIT_WEIGHT];
            size_t place = count++;
            for (; place > 0 && ranks[place - 1] >= rank; place--) {
                ranks[place] = ranks[place - 1];
                frame->moves[place] = frame->moves[place - 1];
            }
            ranks[place] = rank;
            frame->moves[place] = (FillitMove){shape, (uint8_t)spot};
        }
    }
    frame->move_count = count;
}

/* Judges the frame above the top one, and pushes it unless it is cut. */
static FillitCut push(FillitTrial *trial)
{
    FillitFrame *frame = &trial->frames[trial->frame_count];
    Survey survey;
    fillit_memo_expect(&trial->memo, &frame->open);
    if (!take_survey(trial, frame->open, &survey))
        return FILLIT_CUT_NO_SPOT;
    const FillitBoard lost = fillit_board_without(frame->open, survey.reach);
    frame->open = survey.reach;
    frame->holes = fillit_board_or(frame->holes, lost);
    for (size_t i = 0; i < FILLIT_WORDS; i++)
        for (uint64_t bits = lost.words[i]; bits != 0; bits &= bits - 1) {
            const size_t cell = i * FILLIT_WORD_BITS + (size_t)__builtin_ctzll(bits);
            frame->ledger = fillit_ledger_less(frame->ledger, trial->values.cells[cell]);
        }
    const FillitCut cut = fillit_ledger_cut(&frame->ledger);
    if (cut != FILLIT_NO_CUT)
        return cut;
    if (fillit_memo_refutes(&trial->memo, &frame->open, frame->pieces))
        return FILLIT_CUT_MEMO;

    /*
     * With many shapes and few holes, the tightest cell finds a dead end soonest. Otherwise it pays
     * to sweep the board, because different branches then meet in the memo.
     */
    const int32_t holes_left = frame->ledger.of[FILLIT_AREA];
    if (holes_left < (int32_t)survey.kind_count)
        frame->cell = tightest_cell(&survey);
    else if (trial->by_columns)
        frame->cell = fillit_board_leftmost(frame->open);
    else
        frame->cell = fillit_board_first(&frame->open);
    frame->may_spend_hole = holes_left > 0;
    list_moves(trial, &survey, frame);
    trial->frame_count++;
    return FILLIT_NO_CUT;
}

static FillitCut push_first(FillitTrial *trial)
{
    FillitFrame *first = &trial->frames[0];
    first->ledger = fillit_ledger_open(&trial->values, first->open, trial->counts);
    trial->frame_count = 0;
    return push(trial);
}

FillitCut fillit_trial_ask(FillitTrial *trial, FillitBoard cells, FillitPieces pieces)
{
    if (trial->weighed)
        fillit_weights_clear(&trial->values);
    trial->weighed = false;
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        trial->counts[shape] = (uint8_t)__builtin_popcount(pieces & trial->twins[shape]);
    trial->frames[0] = (FillitFrame){.open = cells, .pieces = pieces, .piece = NONE};
    return push_first(trial);
}

static void pop(FillitTrial *trial, FillitRun *shown)
{
    const uint32_t piece = trial->frames[--trial->frame_count].piece;
    if (piece == NONE)
        return;
    trial->counts[shown->problem->shapes[piece]]++;
    fillit_run_lift(shown, piece);
}

FillitCut fillit_trial_restart(FillitTrial *trial, FillitRun *shown)
{
    while (trial->frame_count > 0)
        pop(trial, shown);
    if (trial->weighed) {
        trial->by_columns = !trial->by_columns;
    } else {
        Survey survey;
        take_survey(trial, trial->frames[0].open, &survey);
        fillit_weights_find(&trial->values, trial->frames[0].open, trial->counts, survey.fits);
        trial->weighed = true;
    }
    return push_first(trial);
}

/*
 * Whether a piece could move to another spot, made of holes and its own cells. If it could, any
 * packing from here would give one with the piece moved. But that spot was tried, and failed,
 * before the first of those holes was spent.
 */
static bool slides(const FillitTrial *trial, const FillitFrame *frame, FillitMove move,
                   FillitBoard cells)
{
    FillitRoom room;
    fillit_room_open(&room, fillit_board_or(frame->holes, cells));
    FillitBoard others = fillit_room_fits(&room, move.shape, trial->spots[move.shape]);
    fillit_board_flip(&others, move.spot);
    return !fillit_board_is_empty(others);
}

static FillitAnswer try_move(FillitTrial *trial, FillitFrame *frame, FillitRun *shown)
{
    const FillitMove move = frame->moves[--frame->move_count];
    /* Twins leave the tray in order, so equal counts of shapes are equal sets of pieces. */
    const uint32_t piece = (uint32_t)__builtin_ctz(frame->pieces & trial->twins[move.shape]);
    const FillitBoard cells = fillit_shape_at(move.shape, move.spot);
    FillitFrame *next = frame + 1;
    next->open = fillit_board_without(frame->open, cells);
    next->holes = frame->holes;
    next->ledger = fillit_ledger_less(frame->ledger,
                                      fillit_values_excess(&trial->values, move.shape, move.spot));
    next->pieces = frame->pieces & ~(1U << piece);
    next->piece = piece;
    shown->tries++;
    if (next->pieces == 0) {
        fillit_run_put(shown, piece, move.spot);
        shown->event = (FillitEvent){FILLIT_PACKED, piece, move.spot, FILLIT_NO_CUT};
        return FILLIT_YES;
    }
    trial->counts[move.shape]--;
    FillitCut cut = fillit_ledger_cut(&next->ledger);
    if (cut == FILLIT_NO_CUT)
        cut = slides(trial, frame, move, cells) ? FILLIT_CUT_SLIDES : push(trial);
    if (cut == FILLIT_NO_CUT)
        fillit_run_put(shown, piece, move.spot);
    else
        trial->counts[move.shape]++;
    shown->event =
        (FillitEvent){cut == FILLIT_NO_CUT ? FILLIT_PLACED : FILLIT_REFUSED, piece, move.spot, cut};
    return FILLIT_UNDECIDED;
}

static void try_hole(FillitTrial *trial, FillitFrame *frame, FillitRun *shown)
{
    frame->may_spend_hole = false;
    FillitFrame *next = frame + 1;
    next->open = frame->open;
    next->holes = frame->holes;
    fillit_board_flip(&next->open, frame->cell);
    fillit_board_flip(&next->holes, frame->cell);
    next->ledger = fillit_ledger_less(frame->ledger, trial->values.cells[frame->cell]);
    next->pieces = frame->pieces;
    next->piece = NONE;
    FillitCut cut = fillit_ledger_cut(&next->ledger);
    if (cut == FILLIT_NO_CUT)
        cut = push(trial);
    shown->event = (FillitEvent){cut == FILLIT_NO_CUT ? FILLIT_HOLE_SPENT : FILLIT_HOLE_REFUSED,
                                 NONE, frame->cell, cut};
}

static FillitAnswer retreat(FillitTrial *trial, const FillitFrame *frame, FillitRun *shown)
{
    if (!fillit_memo_add(&trial->memo, &frame->open, frame->pieces))
        shown->run.progress = PROGRESS_OUT_OF_MEMORY;
    if (frame->piece != NONE) {
        shown->backtracks++;
        shown->event = (FillitEvent){FILLIT_LIFTED, frame->piece, shown->spots[frame->piece],
                                     FILLIT_CUT_EXHAUSTED};
    } else if (trial->frame_count > 1) {
        shown->event =
            (FillitEvent){FILLIT_HOLE_TAKEN_BACK, NONE, frame[-1].cell, FILLIT_CUT_EXHAUSTED};
    }
    pop(trial, shown);
    return trial->frame_count > 0 ? FILLIT_UNDECIDED : FILLIT_NO;
}

FillitAnswer fillit_trial_step(FillitTrial *trial, FillitRun *shown)
{
    FillitFrame *frame = &trial->frames[trial->frame_count - 1];
    if (frame->move_count > 0)
        return try_move(trial, frame, shown);
    if (!frame->may_spend_hole)
        return retreat(trial, frame, shown);
    try_hole(trial, frame, shown);
    return FILLIT_UNDECIDED;
}
