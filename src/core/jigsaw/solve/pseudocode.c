/* The code that the threads run under each locking, and the line that a thread is at. */
#include "core/jigsaw/solve/run_state.h"

#define EACH_CELL "for each cell, in turn:", "  if all are placed: stop"
#define SKIP "  if filled: skip it"
#define UNLOCK_AND_SKIP "  if filled: unlock, skip"
#define UNLOCK_BOTH_AND_SKIP "  if filled: unlock both, skip"
#define FIND "  find a piece that fits"
#define PLACE "  copy it in; placed += 1"

enum { LOOP_LINE, STOP_LINE };

const char *const jigsaw_index_pseudocode[] = {
    EACH_CELL, SKIP, "  piece = table[two tabs]", "  if compare-and-swap:", "    placed += 1", NULL,
};

const char *const jigsaw_locking_pseudocode[JIGSAW_LOCKINGS][JIGSAW_MAX_LINES + 1] = {
    [JIGSAW_LOCKS] = {EACH_CELL, "  lock(cell)", UNLOCK_AND_SKIP, FIND, PLACE, "  unlock(cell)"},
    [JIGSAW_NO_LOCKS] = {EACH_CELL, SKIP, FIND, PLACE},
    [JIGSAW_SPLIT_COUNT] = {EACH_CELL, "  lock(cell)", UNLOCK_AND_SKIP, FIND, "  copy it in",
                            "  n = placed", "  placed = n + 1", "  unlock(cell)"},
    [JIGSAW_NEIGHBOURS] = {EACH_CELL, "  lock(cell)", "  lock(next), if any", UNLOCK_BOTH_AND_SKIP,
                           FIND, PLACE, "  unlock both"},
    [JIGSAW_ORDERED] = {EACH_CELL, "  lock(min(cell, next))", "  lock(max(cell, next))",
                        UNLOCK_BOTH_AND_SKIP, FIND, PLACE, "  unlock both"},
};

/* After the stop line, there is a line for each kind of step that the locking has, in its order. */
static int line_of(const JigsawSchedule *schedule, JigsawThreadState state)
{
    int locks = 0;
    if (schedule->guard == JIGSAW_BY_LOCK)
        locks = jigsaw_takes_two_locks(schedule->locking) ? 2 : 1;
    const int look = STOP_LINE + locks + 1;
    const int place = look + 2;
    if (jigsaw_state_wants_lock(state))
        return STOP_LINE + (jigsaw_state_wants_second(state) ? 2 : 1);
    switch (state) {
    case JIGSAW_LOOKING:
        return look;
    case JIGSAW_SEARCHING:
        return look + 1;
    case JIGSAW_PLACING:
        return place;
    case JIGSAW_READING_COUNT:
        return place + 1;
    case JIGSAW_WRITING_COUNT:
        return place + 2;
    case JIGSAW_UNLOCKING:
        return place + (schedule->locking == JIGSAW_SPLIT_COUNT ? 3 : 1);
    default:
        return NO_LINE;
    }
}

int jigsaw_latest_line(const JigsawRunState *state)
{
    if (state->run.position.step == 0)
        return LOOP_LINE;
    return state->event.kind == JIGSAW_STOPPED ? STOP_LINE
                                               : line_of(state->schedule, state->state_before);
}

int jigsaw_next_line(const JigsawRunState *state, uint32_t thread)
{
    const JigsawSchedule *schedule = state->schedule;
    const JigsawThread *info = &state->threads[thread];
    const uint32_t count = schedule->jigsaw->count;
    const uint32_t last_cell = count - 1 - jigsaw_visit_start(schedule->jigsaw, thread).cell;
    const bool is_between_cells = info->state == jigsaw_first_state(schedule->guard);
    if (jigsaw_state_is_final(info->state))
        return NO_LINE;
    if (state->placed >= count && (is_between_cells || schedule->guard != JIGSAW_BY_LOCK))
        return STOP_LINE;
    if (is_between_cells && info->latest != JIGSAW_NOTHING && info->cell == last_cell)
        return LOOP_LINE;
    return line_of(schedule, info->state);
}
