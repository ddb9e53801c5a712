/* Makes the steps of the search. rules.c judges them first, and has the sentences. */
#include "core/movhex/solve/label.h"
#include "core/movhex/task/rules.h"

uint64_t movhex_task_key(const MovhexTask *task, MovhexHex hex)
{
    return movhex_inspect_hex(task->search, hex).distance + movhex_inspect_bound(task->search, hex);
}

bool movhex_task_find_next(const MovhexTask *task, MovhexHex *next)
{
    const MovhexSearch *search = task->search;
    bool found = false;
    for (MovhexHex hex = {0, 0}; hex.y < task->terrain.rows; hex.y++) {
        for (hex.x = 0; hex.x < task->terrain.columns; hex.x++) {
            if (movhex_inspect_hex(search, hex).state != MOVHEX_FRONTIER)
                continue;
            if (!found || movhex_task_key(task, hex) < movhex_task_key(task, *next) ||
                (movhex_task_key(task, hex) == movhex_task_key(task, *next) &&
                 movhex_inspect_bound(search, hex) < movhex_inspect_bound(search, *next)))
                *next = hex;
            found = true;
        }
    }
    return found;
}

uint32_t movhex_task_find_waiting(const MovhexTask *task, MovhexHex hex)
{
    for (uint32_t i = 0; i < task->waiting_count; i++)
        if (movhex_hex_equal(task->waiting[i], hex))
            return i;
    return NONE;
}

static void add_waiting(MovhexTask *task, MovhexHex hex)
{
    if (movhex_terrain_has(&task->terrain, hex.x, hex.y) &&
        movhex_inspect_hex(task->search, hex).state != MOVHEX_SETTLED &&
        movhex_task_find_waiting(task, hex) == NONE)
        task->waiting[task->waiting_count++] = hex;
}

static void list_waiting(MovhexTask *task)
{
    const MovhexTerrain *terrain = &task->terrain;
    for (int side = 0; side < MOVHEX_SIDES; side++)
        add_waiting(task, movhex_neighbour(movhex_task_current(task), side));
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count = movhex_routes_from(&terrain->routes, task->search->current, landings);
    for (uint32_t i = 0; i < count; i++)
        add_waiting(task, movhex_cell_hex(terrain, landings[i]));
}

/* Once no neighbour waits, an empty frontier ends the search. */
static void end_step(MovhexTask *task)
{
    MovhexHex next;
    if (task->waiting_count > 0)
        return;
    task->search->stage = MOVHEX_STAGE_RELAXED;
    task->base.done = !movhex_task_find_next(task, &next);
    if (task->base.done)
        movhex_label_settle(task->search, NONE);
}

bool movhex_task_settle(MovhexTask *task, MovhexHex hex)
{
    movhex_label_settle(task->search, movhex_cell(&task->terrain, hex));
    task->base.done = task->search->stage == MOVHEX_STAGE_ANSWERED;
    if (task->base.done)
        return false;
    if (movhex_cost(&task->terrain, hex) > 0)
        list_waiting(task);
    end_step(task);
    return true;
}

void movhex_task_reach(MovhexTask *task, uint32_t place, uint64_t distance)
{
    const uint32_t cell = movhex_cell(&task->terrain, task->waiting[place]);
    task->search->labels[cell] = movhex_label(task->search, distance);
    task->waiting_count--;
    memmove(&task->waiting[place], &task->waiting[place + 1],
            (task->waiting_count - place) * sizeof *task->waiting);
    end_step(task);
}

uint64_t movhex_task_best_distance(const MovhexTask *task, MovhexHex neighbour)
{
    const MovhexHex current = movhex_task_current(task);
    const MovhexHexInfo info = movhex_inspect_hex(task->search, neighbour);
    const uint64_t through =
        movhex_inspect_hex(task->search, current).distance + movhex_cost(&task->terrain, current);
    return info.state == MOVHEX_UNSEEN ? through : MIN(info.distance, through);
}

void movhex_task_step(MovhexTask *task)
{
    MovhexHex next;
    if (task->waiting_count > 0)
        movhex_task_reach(task, 0, movhex_task_best_distance(task, task->waiting[0]));
    else if (movhex_task_find_next(task, &next))
        movhex_task_settle(task, next);
}
