/*
 * Finds a piece by two adjacent tabs: a hash table for each corner that a thread starts from.
 *
 * A slot is half the size of one in base/hash_index.h, because the time goes into fetching slots:
 * its low bits hold a piece's number plus one, and the rest a few more bits of the hash.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_INDEX_H
#define VIVARIUM_JIGSAW_SOLVE_INDEX_H

#include "core/base/hash_index.h"
#include "core/jigsaw/solve/visit_order.h"

enum { JIGSAW_SLOT_PIECE = (1 << 25) - 1 };
_Static_assert(JIGSAW_MAX_PIECES - JIGSAW_SLOT_PIECE < 0, "a slot has room for any piece");

/* The two tabs that a piece must have to fit a cell. */
typedef struct JigsawPair {
    JigsawSide sides[2];
    int32_t tabs[2];
} JigsawPair;

typedef struct JigsawTable {
    const JigsawPiece *pieces;
    uint32_t *slots;
    uint64_t seed;
    uint32_t size;
    bool has_repeats; /* two pieces have the same pair */
} JigsawTable;

typedef struct JigsawIndex {
    JigsawTable tables[JIGSAW_CORNERS];
} JigsawIndex;

/* Builds, in parallel, a table for each corner in use. False when out of memory. */
bool jigsaw_index_create(JigsawIndex *index, Arena *arena, const Jigsaw *jigsaw, Threads threads);

/* Finds whether two pieces have the same pair at some corner. False when out of memory. */
bool jigsaw_find_repeats(const Jigsaw *jigsaw, bool *has_repeats);

static inline bool jigsaw_pair_fits(JigsawPair pair, const JigsawPiece *piece)
{
    return piece->tabs[pair.sides[0]] == pair.tabs[0] && piece->tabs[pair.sides[1]] == pair.tabs[1];
}

/* The same for either order of the sides, so that a table serves both rows and columns. */
static inline uint64_t jigsaw_pair_hash(const JigsawTable *table, JigsawPair pair)
{
    const uint64_t first = (uint32_t)pair.tabs[0];
    const uint64_t second = (uint32_t)pair.tabs[1];
    return hash_number(table->seed, jigsaw_is_north_or_south(pair.sides[0]) ? first << 32 | second
                                                                            : second << 32 | first);
}

static inline uint32_t jigsaw_table_home(const JigsawTable *table, uint64_t hash)
{
    return (uint32_t)((hash >> 32) * table->size >> 32);
}

static inline uint32_t jigsaw_table_after(const JigsawTable *table, uint32_t slot)
{
    return slot + 1 < table->size ? slot + 1 : 0;
}

/* The first slot from `slot` on that is free or may hold the hash. It looks at no piece. */
static inline uint32_t jigsaw_table_probe(const JigsawTable *table, uint32_t slot, uint64_t hash)
{
    while (table->slots[slot] != 0 && (table->slots[slot] ^ (uint32_t)hash) > JIGSAW_SLOT_PIECE)
        slot = jigsaw_table_after(table, slot);
    return slot;
}

/* NONE for a free slot. */
static inline uint32_t jigsaw_table_piece(const JigsawTable *table, uint32_t slot)
{
    return (table->slots[slot] & JIGSAW_SLOT_PIECE) - 1;
}

/* The slot of the first piece with that pair, or else the free one where it would go. */
static inline uint32_t jigsaw_table_locate(const JigsawTable *table, JigsawPair pair, uint64_t hash)
{
    uint32_t slot = jigsaw_table_probe(table, jigsaw_table_home(table, hash), hash);
    while (table->slots[slot] != 0 &&
           !jigsaw_pair_fits(pair, &table->pieces[jigsaw_table_piece(table, slot)]))
        slot = jigsaw_table_probe(table, jigsaw_table_after(table, slot), hash);
    return slot;
}

/* The first piece with that pair, or NONE. */
static inline uint32_t jigsaw_table_find(const JigsawTable *table, JigsawPair pair)
{
    return jigsaw_table_piece(table,
                              jigsaw_table_locate(table, pair, jigsaw_pair_hash(table, pair)));
}

#endif
