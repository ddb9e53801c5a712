/*
 * A hash index over an array that the caller owns: it maps a hash to the items that have it, and
 * the caller compares the keys. So one table serves names, coordinates and numbers alike.
 *
 *     TableProbe probe = table_probe(&table, hash);
 *     while (table_next(&table, &probe, &item))
 *         if (same_key(item)) return item;
 *     table_add(&table, &probe, new_item);
 */
#ifndef VIVARIUM_BASE_TABLE_H
#define VIVARIUM_BASE_TABLE_H

#include "core/base/common.h"

typedef struct TableSlot {
    uint32_t hash;
    uint32_t item_plus_one; /* zero marks a free slot */
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    uint32_t mask;
    uint32_t count;
} Table;

typedef struct TableProbe {
    uint32_t hash;
    uint32_t slot;
} TableProbe;

/* The table grows past `expected` items by itself. False when out of memory. */
bool table_create(Table *table, uint32_t expected);
void table_free(Table *table);

static inline TableProbe table_probe(const Table *table, uint64_t hash)
{
    return (TableProbe){(uint32_t)hash, (uint32_t)hash & table->mask};
}

/* The next item whose hash matches. False when there are no more. */
static inline bool table_next(const Table *table, TableProbe *probe, uint32_t *item)
{
    while (table->slots[probe->slot].item_plus_one != 0) {
        const TableSlot slot = table->slots[probe->slot];
        probe->slot = (probe->slot + 1) & table->mask;
        if (slot.hash == probe->hash) {
            *item = slot.item_plus_one - 1;
            return true;
        }
    }
    return false;
}

/* Adds an item where a probe ran out. False when out of memory. */
bool table_add(Table *table, const TableProbe *probe, uint32_t item);

#endif
