/* Decides whether a grid solves a jigsaw, whatever filled it. */
#include "core/jigsaw/grid.h"

enum { CHUNK_CELLS = 16 * 1024, WORD_BITS = 64 };

typedef struct Job {
    const Jigsaw *jigsaw;
    const JigsawCell *grid;
    JigsawPiece *chunks[MAX_WORKERS]; /* copies of a chunk's pieces, in grid order */
    uint64_t *used[MAX_WORKERS];      /* a bit for each piece that the worker has seen */
    atomic_bool wrong;
} Job;

/* Consecutive cells of the grid, which may cover several rows. */
typedef struct Chunk {
    uint32_t first;
    uint32_t count;
    JigsawPiece *pieces;
} Chunk;

/* Copies the pieces in their own loop, so that cache misses overlap. False if a cell is empty. */
static bool gather(const Job *job, Chunk chunk, uint64_t *used)
{
    const JigsawCell *cells = job->grid + chunk.first;
    const JigsawPiece *pile = job->jigsaw->pieces;
    for (uint32_t i = 0; i < chunk.count; i++) {
        const uint32_t piece = jigsaw_cell_piece(&cells[i]);
        if (piece == NONE)
            return false;
        used[piece / WORD_BITS] |= UINT64_C(1) << piece % WORD_BITS;
    }
    for (uint32_t i = 0; i < chunk.count; i++)
        chunk.pieces[i] = pile[jigsaw_cell_piece(&cells[i])];
    return true;
}

/* Whether one side of the chunk's piece `i` matches the piece `step` cells back. */
static inline bool touches(const Job *job, Chunk chunk, uint32_t i, JigsawSide side, uint32_t step)
{
    const int32_t tab = chunk.pieces[i].tabs[side];
    if (i >= step)
        return chunk.pieces[i - step].tabs[jigsaw_opposite(side)] == tab;
    const uint32_t other = jigsaw_cell_piece(&job->grid[chunk.first + i - step]);
    return other != NONE && job->jigsaw->pieces[other].tabs[jigsaw_opposite(side)] == tab;
}

/* An inner edge is checked by the cell that is east or south of it. */
static bool all_fit(const Job *job, Chunk chunk)
{
    const Jigsaw jigsaw = *job->jigsaw;
    int32_t *const *borders = jigsaw.borders;
    uint32_t column = chunk.first % jigsaw.columns;
    uint32_t row = chunk.first / jigsaw.columns;
    bool fit = true;
    for (uint32_t i = 0; i < chunk.count; i++) {
        const int32_t *tabs = chunk.pieces[i].tabs;
        fit &= column == 0 ? tabs[JIGSAW_WEST] == borders[JIGSAW_WEST][row]
                           : touches(job, chunk, i, JIGSAW_WEST, 1);
        fit &= row == 0 ? tabs[JIGSAW_NORTH] == borders[JIGSAW_NORTH][column]
                        : touches(job, chunk, i, JIGSAW_NORTH, jigsaw.columns);
        fit &= row + 1 < jigsaw.rows || tabs[JIGSAW_SOUTH] == borders[JIGSAW_SOUTH][column];
        if (++column == jigsaw.columns) {
            fit &= tabs[JIGSAW_EAST] == borders[JIGSAW_EAST][row];
            column = 0;
            row++;
        }
    }
    return fit;
}

static void check_chunk(void *context, uint32_t number, uint32_t worker)
{
    Job *job = context;
    const uint32_t first = number * CHUNK_CELLS;
    const Chunk chunk = {first, MIN(job->jigsaw->count - first, (uint32_t)CHUNK_CELLS),
                         job->chunks[worker]};
    if (!gather(job, chunk, job->used[worker]) || !all_fit(job, chunk))
        job->wrong = true;
}

/* There are as many cells as pieces: if all pieces are used, none is used twice. */
static bool all_are_used(const Job *job, uint32_t workers, uint32_t words)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (uint32_t worker = 0; worker < workers; worker++)
            bits |= job->used[worker][word];
        count += (uint32_t)__builtin_popcountll(bits);
    }
    return count == job->jigsaw->count;
}

JigsawValidity jigsaw_check_grid(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads)
{
    const uint32_t chunks = parallel_task_count(jigsaw->count, CHUNK_CELLS);
    const uint32_t workers = parallel_worker_count(threads, chunks);
    const uint32_t words = jigsaw->count / WORD_BITS + 1;
    Job job = {.jigsaw = jigsaw, .grid = grid};
    Arena arena = {0};
    for (uint32_t worker = 0; worker < workers; worker++) {
        job.chunks[worker] =
            ARENA_ARRAY(&arena, JigsawPiece, MIN(jigsaw->count, (uint32_t)CHUNK_CELLS));
        job.used[worker] = ARENA_ARRAY(&arena, uint64_t, words);
    }
    JigsawValidity validity = JIGSAW_NO_MEMORY;
    if (!arena.failed) {
        parallel_for(threads, chunks, check_chunk, &job);
        const bool valid = !job.wrong && all_are_used(&job, workers, words);
        validity = valid ? JIGSAW_VALID : JIGSAW_INVALID;
    }
    arena_free(&arena);
    return validity;
}
