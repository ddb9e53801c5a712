#include "core/jigsaw/solve/index.h"

/* In a sparse table most look-ups end at their first slot, so their branches are predictable. */
enum { SLOTS_PER_PIECE = 3, PIECES_AHEAD = 32 };

static inline JigsawPair pair_of(const JigsawPiece *piece, JigsawDirection direction)
{
    return (JigsawPair){{direction.behind, direction.alongside},
                        {piece->tabs[direction.behind], piece->tabs[direction.alongside]}};
}

/* A table has one writer. Of pieces with the same pair it keeps the first, so probes stay short. */
static void fill_table(void *context, uint32_t corner, uint32_t worker)
{
    (void)worker;
    JigsawIndex *index = context;
    const JigsawTable table = index->tables[corner];
    const JigsawDirection direction = jigsaw_direction(corner);
    const uint32_t count = table.size / SLOTS_PER_PIECE;
    uint64_t hashes[PIECES_AHEAD] = {0};
    for (uint32_t ahead = 0; ahead < count + PIECES_AHEAD; ahead++) {
        uint64_t *hash = &hashes[ahead % PIECES_AHEAD];
        if (ahead >= PIECES_AHEAD) {
            const uint32_t piece = ahead - PIECES_AHEAD;
            const JigsawPair pair = pair_of(&table.pieces[piece], direction);
            uint32_t *slot = &table.slots[jigsaw_table_locate(&table, pair, *hash)];
            if (*slot == 0)
                *slot = ((uint32_t)*hash & ~(uint32_t)JIGSAW_SLOT_PIECE) | (piece + 1);
            else
                index->tables[corner].has_repeats = true;
        }
        if (ahead < count) {
            *hash = jigsaw_pair_hash(&table, pair_of(&table.pieces[ahead], direction));
            __builtin_prefetch(&table.slots[jigsaw_table_home(&table, *hash)], 1);
        }
    }
}

bool jigsaw_index_create(JigsawIndex *index, Arena *arena, const Jigsaw *jigsaw, Threads threads)
{
    *index = (JigsawIndex){0};
    const uint32_t corners = MIN(threads.count, (uint32_t)JIGSAW_CORNERS);
    const uint32_t size = jigsaw->count * SLOTS_PER_PIECE;
    for (uint32_t corner = 0; corner < corners; corner++)
        index->tables[corner] = (JigsawTable){
            jigsaw->pieces, HUGE_PAGES_ARRAY(arena, uint32_t, size), hash_new_seed(), size, false};
    if (arena->failed)
        return false;
    parallel_for(threads, corners, fill_table, index);
    return true;
}

bool jigsaw_find_repeats(const Jigsaw *jigsaw, bool *has_repeats)
{
    JigsawIndex index;
    Arena arena = {0};
    const bool built =
        jigsaw_index_create(&index, &arena, jigsaw, (Threads){JIGSAW_CORNERS, .simulated = true});
    *has_repeats = false;
    for (size_t corner = 0; corner < JIGSAW_CORNERS; corner++)
        *has_repeats |= index.tables[corner].has_repeats;
    arena_free(&arena);
    return built;
}
