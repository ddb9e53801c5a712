#include "core/fillit/solve/run.h"

void fillit_run_start(FillitRun *run, const Strategy *strategy, const FillitProblem *problem)
{
    *run = (FillitRun){.run = {.strategy = strategy},
                       .problem = problem,
                       .smaller_prune = FILLIT_PRUNE_AREA,
                       .event = {FILLIT_STARTED, NONE, NONE, FILLIT_NO_PRUNE},
                       .from = FILLIT_IN_TRAY};
    while (run->side * run->side < problem->piece_count * FILLIT_SHAPE_CELLS)
        run->side++;
    for (size_t piece = 0; piece < FILLIT_MAX_PIECES; piece++)
        run->spots[piece] = FILLIT_IN_TRAY;
}

void fillit_run_grow(FillitRun *run, FillitPrune prune)
{
    run->side++;
    run->smaller_prune = prune;
    run->event = (FillitEvent){FILLIT_GREW, NONE, NONE, prune};
}

FillitBoard fillit_run_collisions(const FillitRun *run)
{
    const FillitEvent *event = &run->event;
    const uint8_t *shapes = run->problem->shapes;
    FillitBoard covered = {{0}};
    if (event->piece == NONE)
        return covered;
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++)
        if (piece != event->piece && run->spots[piece] != FILLIT_IN_TRAY)
            covered = fillit_board_or(covered, fillit_shape_at(shapes[piece], run->spots[piece]));
    return fillit_board_and(covered, fillit_shape_at(shapes[event->piece], event->spot));
}

uint32_t fillit_run_spare_cells(const FillitRun *run)
{
    return run->side * run->side - run->problem->piece_count * FILLIT_SHAPE_CELLS;
}

Phrase fillit_run_smaller_square(const FillitRun *run)
{
    static const char *const reasons[FILLIT_PRUNE_HALF + 1] = {
        [FILLIT_PRUNE_AREA] = "too many cells are out of reach",
        [FILLIT_PRUNE_NO_SPOT] = "a piece is too long for it",
        [FILLIT_PRUNE_COLOURS] = "too few cells of one colour",
        [FILLIT_PRUNE_SUMS] = "the sums cannot match",
        [FILLIT_PRUNE_WEIGHT] = "the pieces outweigh the cells",
    };
    const char *reason = reasons[run->smaller_prune];
    const uint32_t side = run->side - 1;
    const uint32_t cells = run->problem->piece_count * FILLIT_SHAPE_CELLS;
    if (cells > side * side)
        return phrase("%u×%u ruled out: %u cells need more than %u", side, side, cells,
                      side * side);
    return phrase("%u×%u ruled out: %s", side, side, reason ? reason : "every arrangement fails");
}

Phrase fillit_cell_name(uint32_t cell)
{
    return phrase("row %u, column %u", fillit_y(cell) + 1, fillit_x(cell) + 1);
}

Phrase fillit_run_describe(const FillitRun *run)
{
    const uint32_t side = run->side;
    if (run->event.kind == FILLIT_SOLVED)
        return phrase("Piece %c was the last. Everything fits in %u×%u, and in no smaller square.",
                      fillit_letter(run->event.piece), side, side);
    if (run->event.kind == FILLIT_GREW)
        return phrase("%s. The square grows to %u×%u.", fillit_run_smaller_square(run).text, side,
                      side);
    return phrase("The search starts on %u×%u, the smallest square with room for %u cells.", side,
                  side, run->problem->piece_count * FILLIT_SHAPE_CELLS);
}

const char *fillit_run_event(const Run *run)
{
    static const char *const prunes[] = {
        [FILLIT_PRUNE_COLLISION] = "collision", [FILLIT_PRUNE_EXHAUSTED] = "lift",
        [FILLIT_PRUNE_AREA] = "area",           [FILLIT_PRUNE_NO_SPOT] = "no-spot",
        [FILLIT_PRUNE_COLOURS] = "colours",     [FILLIT_PRUNE_SUMS] = "sums",
        [FILLIT_PRUNE_WEIGHT] = "weight",       [FILLIT_PRUNE_SLIDES] = "sliding",
        [FILLIT_PRUNE_MEMO] = "memo",           [FILLIT_PRUNE_HALF] = "half",
    };
    static const char *const kinds[FILLIT_FIXED + 1] = {
        [FILLIT_PLACED] = "place",
        [FILLIT_GREW] = "grow",
        [FILLIT_SOLVED] = "solved",
        [FILLIT_ASKED] = "ask",
        [FILLIT_WIDENED] = "ask",
        [FILLIT_HOLE_SPENT] = "hole",
        [FILLIT_HOLE_TAKEN_BACK] = "undo-hole",
        [FILLIT_WEIGHED] = "restart",
        [FILLIT_SWEEP_SWITCHED] = "restart",
        [FILLIT_PASS_STARTED] = "restart",
        [FILLIT_PACKED] = "packed",
        [FILLIT_FIXED] = "fix",
    };
    const FillitEvent *event = &fillit_run(run)->event;
    return kinds[event->kind] ? kinds[event->kind] : prunes[event->prune];
}

static FillitRange range_at(const FillitDepthHistory *history, uint64_t index)
{
    const uint8_t depth = fillit_depth_ago(history, 0);
    return index <= history->latest ? history->ranges[index] : (FillitRange){depth, depth};
}

FillitRange fillit_depth_range(const FillitDepthHistory *history, uint64_t step)
{
    return range_at(history, step >> history->shift);
}

static void merge_pairs(FillitDepthHistory *history)
{
    for (size_t i = 0; i <= history->latest / 2; i++) {
        const FillitRange a = range_at(history, 2 * i);
        const FillitRange b = range_at(history, 2 * i + 1);
        history->ranges[i] = (FillitRange){MIN(a.low, b.low), MAX(a.high, b.high)};
    }
    history->latest /= 2;
    history->shift++;
}

void fillit_depth_extend(FillitDepthHistory *history, uint64_t step)
{
    while (step >> history->shift >= FILLIT_HISTORY_LENGTH)
        merge_pairs(history);
    for (; history->latest < step >> history->shift; history->latest++)
        history->ranges[history->latest + 1] = range_at(history, history->latest + 1);
}
