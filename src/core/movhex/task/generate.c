/* Draws random maps until one makes a short task in which a distance is lowered, and one kept.
 */
#include "core/movhex/task/rules.h"

#include "core/base/random.h"

enum { ROWS = 3, HIGHEST_COST = 5, FEWEST_SETTLED = 6, MOST_ENTRIES = 14, MOST_ATTEMPTS = 1000 };

/* A* settles fewer hexagons, so its trip is longer. */
static void draw_input(Random *random, size_t kind, Buffer *out)
{
    const uint32_t columns = kind == MOVHEX_TASK_ASTAR ? 5 : 4;
    buffer_add_format(out, "init %u %d\n", columns, ROWS);
    for (uint32_t i = 0; i < columns * ROWS; i++) {
        const uint32_t change =
            random_below(random, 2) == 0 ? random_below(random, HIGHEST_COST) : 0;
        if (change > 0)
            buffer_add_format(out, "change_cost %u %u %u 1\n", i % columns, i / columns, change);
    }
    const uint32_t from_row = random_below(random, ROWS);
    const uint32_t to_row = random_below(random, ROWS);
    const uint32_t to_column = columns - 1 - random_below(random, 2);
    buffer_add_format(out, "travel_cost 0 %u %u %u\n", from_row, to_column, to_row);
}

static bool is_worth_solving(MovhexTask *task)
{
    uint32_t entries = 0;
    bool lowers = false;
    bool keeps = false;
    while (!task->base.done && entries <= MOST_ENTRIES) {
        const bool is_entry = task->waiting_count > 0;
        const MovhexHexInfo before = movhex_inspect_hex(task->search, task->waiting[0]);
        movhex_task_step(task);
        entries += is_entry;
        if (is_entry && before.state == MOVHEX_FRONTIER) {
            const bool lowered =
                movhex_inspect_hex(task->search, before.hex).distance < before.distance;
            lowers |= lowered;
            keeps |= !lowered;
        }
    }
    return lowers && keeps && entries <= MOST_ENTRIES &&
           task->search->settled_count >= FEWEST_SETTLED;
}

void movhex_task_generate(size_t kind, uint64_t seed, Buffer *out)
{
    Random random = {random_mix(seed)};
    bool chosen = false;
    for (int attempt = 1; !chosen; attempt++) {
        Buffer input = {0};
        MovhexTask task = {.base = {.rules = &movhex_task_rules, .kind = kind}};
        draw_input(&random, kind, &input);
        const bool opened =
            !input.failed && movhex_task_rules.open(&task.base, buffer_text(&input), IGNORED_ERROR);
        chosen = !opened || attempt == MOST_ATTEMPTS || is_worth_solving(&task);
        if (chosen)
            buffer_add(out, buffer_text(&input));
        out->failed |= input.failed;
        movhex_task_rules.close(&task.base);
        buffer_free(&input);
    }
}
