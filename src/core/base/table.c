#include "core/base/table.h"

#include <stdlib.h>

enum { FEWEST_SLOTS = 16 };

/* Linear probing stays quick while at most half of the slots are taken. */
bool table_create(Table *table, uint32_t expected)
{
    uint64_t size = FEWEST_SLOTS;
    while (size < 2 * (uint64_t)expected)
        size *= 2;
    *table = (Table){.mask = (uint32_t)(size - 1)};
    if (size <= UINT32_MAX)
        table->slots = calloc(size, sizeof(TableSlot));
    return table->slots != NULL;
}

void table_free(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}

static bool grow(Table *table)
{
    Table larger;
    if (!table_create(&larger, table->mask + 1))
        return false;
    for (uint32_t old = 0; old <= table->mask; old++) {
        if (table->slots[old].item_plus_one == 0)
            continue;
        uint32_t slot = table->slots[old].hash & larger.mask;
        while (larger.slots[slot].item_plus_one != 0)
            slot = (slot + 1) & larger.mask;
        larger.slots[slot] = table->slots[old];
    }
    larger.count = table->count;
    free(table->slots);
    *table = larger;
    return true;
}

bool table_add(Table *table, const TableProbe *probe, uint32_t item)
{
    table->slots[probe->slot] = (TableSlot){probe->hash, item + 1};
    return ++table->count <= table->mask / 2 + 1 || grow(table);
}
