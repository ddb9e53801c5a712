#include "core/jigsaw/check.h"

enum { BAND_CELLS = 64 * 1024, CELLS_AHEAD = 32, WORD_BITS = 64 };

typedef struct Checking {
    const Jigsaw *jigsaw;
    const JigsawSpot *grid;
    uint64_t *used[JIGSAW_MOST_HANDS]; /* a bit for each piece that this hand has seen */
    atomic_bool wrong;
} Checking;

static inline bool touches(const Jigsaw *jigsaw, const JigsawPiece *piece, JigsawSide side,
                           const JigsawSpot *neighbour)
{
    const uint32_t other = jigsaw_spot_piece(neighbour);
    return other != NONE && jigsaw->pieces[other].tabs[jigsaw_opposite(side)] == piece->tabs[side];
}

/* An inner edge is checked by the cell that is east or south of it. */
static inline bool fits(const Jigsaw *jigsaw, const JigsawPiece *piece, const JigsawSpot *spot,
                        uint32_t column, uint32_t row)
{
    int32_t *const *borders = jigsaw->borders;
    const int32_t *tabs = piece->tabs;
    const bool west = column == 0 ? tabs[JIGSAW_WEST] == borders[JIGSAW_WEST][row]
                                  : touches(jigsaw, piece, JIGSAW_WEST, spot - 1);
    const bool north = row == 0 ? tabs[JIGSAW_NORTH] == borders[JIGSAW_NORTH][column]
                                : touches(jigsaw, piece, JIGSAW_NORTH, spot - jigsaw->columns);
    return west && north &&
           (column + 1 < jigsaw->columns || tabs[JIGSAW_EAST] == borders[JIGSAW_EAST][row]) &&
           (row + 1 < jigsaw->rows || tabs[JIGSAW_SOUTH] == borders[JIGSAW_SOUTH][column]);
}

static void check_band(void *context, uint32_t band, uint32_t hand)
{
    Checking *checking = context;
    const Jigsaw jigsaw = *checking->jigsaw;
    const JigsawSpot *grid = checking->grid;
    uint64_t *used = checking->used[hand];
    const uint32_t first = band * BAND_CELLS;
    const uint32_t end = MIN(first + BAND_CELLS, jigsaw.count);
    uint32_t column = first % jigsaw.columns;
    uint32_t row = first / jigsaw.columns;
    for (uint32_t cell = first; cell < end; cell++) {
        const uint32_t coming = jigsaw_spot_piece(&grid[MIN(cell + CELLS_AHEAD, end - 1)]);
        const uint32_t piece = jigsaw_spot_piece(&grid[cell]);
        if (coming == NONE || piece == NONE ||
            !fits(&jigsaw, &jigsaw.pieces[piece], &grid[cell], column, row)) {
            checking->wrong = true;
            return;
        }
        __builtin_prefetch(&jigsaw.pieces[coming]);
        used[piece / WORD_BITS] |= UINT64_C(1) << piece % WORD_BITS;
        if (++column == jigsaw.columns) {
            column = 0;
            row++;
        }
    }
}

/* There are as many cells as pieces: if all pieces are used, none is used twice. */
static bool all_are_used(const Checking *checking, uint32_t hands, uint32_t words)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (uint32_t hand = 0; hand < hands; hand++)
            bits |= checking->used[hand][word];
        count += (uint32_t)__builtin_popcountll(bits);
    }
    return count == checking->jigsaw->count;
}

JigsawVerdict jigsaw_check(const Jigsaw *jigsaw, const JigsawSpot *grid, JigsawCrew crew)
{
    const uint32_t bands = jigsaw_task_count(jigsaw->count, BAND_CELLS);
    const uint32_t hands = jigsaw_crew_hands(crew, bands);
    const uint32_t words = jigsaw->count / WORD_BITS + 1;
    Checking checking = {.jigsaw = jigsaw, .grid = grid};
    Arena arena = {0};
    for (uint32_t hand = 0; hand < hands; hand++)
        checking.used[hand] = ARENA_ARRAY(&arena, uint64_t, words);
    JigsawVerdict verdict = JIGSAW_NO_MEMORY;
    if (!arena.failed) {
        jigsaw_crew_share(crew, bands, check_band, &checking);
        const bool right = !checking.wrong && all_are_used(&checking, hands, words);
        verdict = right ? JIGSAW_RIGHT : JIGSAW_WRONG;
    }
    arena_free(&arena);
    return verdict;
}
