#include "core/jigsaw/check.h"

enum { BAND_CELLS = 16 * 1024, WORD_BITS = 64 };

typedef struct Checking {
    const Jigsaw *jigsaw;
    const JigsawSpot *grid;
    JigsawPiece *bands[MAX_WORKERS]; /* copies of the pieces of a band, in grid order */
    uint64_t *used[MAX_WORKERS];     /* a bit for each piece that this hand has seen */
    atomic_bool wrong;
} Checking;

/* Some cells in a row of the grid, or in several. */
typedef struct Band {
    uint32_t first;
    uint32_t count;
    JigsawPiece *pieces;
} Band;

/* In a loop that does nothing else, the cache misses overlap. False if a cell is empty. */
static bool gather(const Checking *checking, Band band, uint64_t *used)
{
    const JigsawSpot *spots = checking->grid + band.first;
    const JigsawPiece *pile = checking->jigsaw->pieces;
    for (uint32_t i = 0; i < band.count; i++) {
        const uint32_t piece = jigsaw_spot_piece(&spots[i]);
        if (piece == NONE)
            return false;
        used[piece / WORD_BITS] |= UINT64_C(1) << piece % WORD_BITS;
    }
    for (uint32_t i = 0; i < band.count; i++)
        band.pieces[i] = pile[jigsaw_spot_piece(&spots[i])];
    return true;
}

/* Whether one side of the band's piece `i` matches the piece `step` cells back. */
static inline bool touches(const Checking *checking, Band band, uint32_t i, JigsawSide side,
                           uint32_t step)
{
    const int32_t tab = band.pieces[i].tabs[side];
    if (i >= step)
        return band.pieces[i - step].tabs[jigsaw_opposite(side)] == tab;
    const uint32_t other = jigsaw_spot_piece(&checking->grid[band.first + i - step]);
    return other != NONE && checking->jigsaw->pieces[other].tabs[jigsaw_opposite(side)] == tab;
}

/* An inner edge is checked by the cell that is east or south of it. */
static bool all_fit(const Checking *checking, Band band)
{
    const Jigsaw jigsaw = *checking->jigsaw;
    int32_t *const *borders = jigsaw.borders;
    uint32_t column = band.first % jigsaw.columns;
    uint32_t row = band.first / jigsaw.columns;
    bool fit = true;
    for (uint32_t i = 0; i < band.count; i++) {
        const int32_t *tabs = band.pieces[i].tabs;
        fit &= column == 0 ? tabs[JIGSAW_WEST] == borders[JIGSAW_WEST][row]
                           : touches(checking, band, i, JIGSAW_WEST, 1);
        fit &= row == 0 ? tabs[JIGSAW_NORTH] == borders[JIGSAW_NORTH][column]
                        : touches(checking, band, i, JIGSAW_NORTH, jigsaw.columns);
        fit &= row + 1 < jigsaw.rows || tabs[JIGSAW_SOUTH] == borders[JIGSAW_SOUTH][column];
        if (++column == jigsaw.columns) {
            fit &= tabs[JIGSAW_EAST] == borders[JIGSAW_EAST][row];
            column = 0;
            row++;
        }
    }
    return fit;
}

static void check_band(void *context, uint32_t number, uint32_t worker)
{
    Checking *checking = context;
    const uint32_t first = number * BAND_CELLS;
    const Band band = {first, MIN(checking->jigsaw->count - first, (uint32_t)BAND_CELLS),
                       checking->bands[worker]};
    if (!gather(checking, band, checking->used[worker]) || !all_fit(checking, band))
        checking->wrong = true;
}

/* There are as many cells as pieces: if all pieces are used, none is used twice. */
static bool all_are_used(const Checking *checking, uint32_t workers, uint32_t words)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (uint32_t worker = 0; worker < workers; worker++)
            bits |= checking->used[worker][word];
        count += (uint32_t)__builtin_popcountll(bits);
    }
    return count == checking->jigsaw->count;
}

JigsawVerdict jigsaw_check(const Jigsaw *jigsaw, const JigsawSpot *grid, Threads threads)
{
    const uint32_t bands = parallel_task_count(jigsaw->count, BAND_CELLS);
    const uint32_t workers = parallel_worker_count(threads, bands);
    const uint32_t words = jigsaw->count / WORD_BITS + 1;
    Checking checking = {.jigsaw = jigsaw, .grid = grid};
    Arena arena = {0};
    for (uint32_t worker = 0; worker < workers; worker++) {
        checking.bands[worker] =
            ARENA_ARRAY(&arena, JigsawPiece, MIN(jigsaw->count, (uint32_t)BAND_CELLS));
        checking.used[worker] = ARENA_ARRAY(&arena, uint64_t, words);
    }
    JigsawVerdict verdict = JIGSAW_NO_MEMORY;
    if (!arena.failed) {
        parallel_for(threads, bands, check_band, &checking);
        const bool right = !checking.wrong && all_are_used(&checking, workers, words);
        verdict = right ? JIGSAW_RIGHT : JIGSAW_WRONG;
    }
    arena_free(&arena);
    return verdict;
}
