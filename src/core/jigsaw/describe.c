/* Describes a run's steps and threads in words, and holds the pseudocode. */
#include "core/jigsaw/run_state.h"

const char *const jigsaw_index_pseudocode[] = {
    "for each cell on my sweep:",       "  if all are placed: stop",
    "  if the cell is filled: skip it", "  read two tabs from its neighbours",
    "  piece = table[those two tabs]",  "  compare-and-swap(cell, empty, piece)",
    "  if that worked: placed += 1",    NULL,
};

const char *const jigsaw_scan_pseudocode[] = {
    "for each cell on my sweep:",
    "  if all are placed: stop",
    "  lock(cell), waiting if it is held",
    "  if it is filled: unlock, skip it",
    "  read two tabs from its neighbours",
    "  scan the pile for those two tabs",
    "  cell = piece; placed += 1",
    "  unlock(cell)",
    NULL,
};

const char *const jigsaw_unguarded_pseudocode[] = {
    "for each cell on my sweep:",
    "  if all are placed: stop",
    "  if the cell is filled: skip it",
    "  read two tabs from its neighbours",
    "  find the piece with those two tabs",
    "  cell = piece; placed += 1",
    NULL,
};

static int line_of(JigsawGuard guard, JigsawEventKind kind)
{
    /* Pseudocode lines, with a column for each JigsawGuard. */
    static const int lines[][JIGSAW_UNGUARDED + 1] = {
        [JIGSAW_NOTHING] = {NO_LINE, NO_LINE, NO_LINE},
        [JIGSAW_LOCKED] = {NO_LINE, 2, NO_LINE},
        [JIGSAW_BLOCKED] = {NO_LINE, 2, NO_LINE},
        [JIGSAW_STILL_BLOCKED] = {NO_LINE, 2, NO_LINE},
        [JIGSAW_SKIPPED] = {2, 3, 2},
        [JIGSAW_SAW_EMPTY] = {3, 4, 3},
        [JIGSAW_FOUND] = {4, 5, 4},
        [JIGSAW_FOUND_NONE] = {4, 5, 4},
        [JIGSAW_PLACED] = {6, 6, 5},
        [JIGSAW_LOST] = {5, NO_LINE, NO_LINE},
        [JIGSAW_UNLOCKED] = {NO_LINE, 7, NO_LINE},
        [JIGSAW_STOPPED] = {1, 1, 1},
    };
    return lines[kind][guard];
}

static Phrase cell_name(const JigsawRunState *state, uint32_t cell)
{
    return jigsaw_cell_name(state->schedule->jigsaw, cell);
}

static Phrase piece_name(const JigsawRunState *state, uint32_t piece)
{
    return phrase_name(jigsaw_piece_name(state->schedule->jigsaw, piece));
}

static Phrase describe_found(const JigsawRunState *state)
{
    const JigsawEvent event = state->event;
    const JigsawDirection direction = jigsaw_direction(event.thread);
    const int32_t *tabs = state->schedule->jigsaw->pieces[event.piece].tabs;
    const Phrase pair =
        phrase("%s %d and %s %d", jigsaw_side_name(direction.behind), tabs[direction.behind],
               jigsaw_side_name(direction.alongside), tabs[direction.alongside]);
    const Phrase name = piece_name(state, event.piece);
    if (state->schedule->setup.method == JIGSAW_INDEX)
        return phrase("looks up %s, and gets \"%s\"", pair.text, name.text);
    return phrase("scans %s to find \"%s\", which has %s",
                  phrase_count(event.piece + 1, "piece").text, name.text, pair.text);
}

static Phrase describe_placed(const JigsawRunState *state, const char *cell)
{
    const JigsawThread *thread = &state->threads[state->event.thread];
    if (jigsaw_activity_last(&thread->activities)->activity == JIGSAW_WASTES)
        return phrase("fills cell %s, which was filled since it looked. That is a race: the count "
                      "says %s, with only %s filled",
                      cell, phrase_number(state->placed).text,
                      phrase_count(state->filled, "cell").text);
    return phrase("places \"%s\" in cell %s, which makes %s of %s",
                  piece_name(state, state->event.piece).text, cell,
                  phrase_number(state->placed).text,
                  phrase_number(state->schedule->jigsaw->count).text);
}

static Phrase describe_empty(const JigsawRunState *state, const char *cell)
{
    const uint32_t competitor = jigsaw_competitor(state, state->event.thread);
    if (competitor != NONE)
        return phrase("finds cell %s empty, just as thread %u did", cell, competitor);
    return phrase("finds cell %s empty", cell);
}

/* What follows "Thread 2 ". */
static Phrase event_text(const JigsawRunState *state)
{
    const JigsawEvent event = state->event;
    const JigsawCellState *info = &state->cells[event.cell];
    const Phrase cell = cell_name(state, event.cell);
    switch (event.kind) {
    case JIGSAW_LOCKED:
        return phrase("takes the lock of cell %s", cell.text);
    case JIGSAW_BLOCKED:
        return phrase("must wait: thread %d holds the lock of cell %s", info->holder, cell.text);
    case JIGSAW_STILL_BLOCKED:
        return phrase("cannot move until thread %d unlocks cell %s", info->holder, cell.text);
    case JIGSAW_SKIPPED:
        if (event.skipped > 1)
            return phrase("skips %s, as far as %s", phrase_count(event.skipped, "filled cell").text,
                          cell.text);
        return phrase("skips cell %s, which thread %d has filled", cell.text, info->placer);
    case JIGSAW_SAW_EMPTY:
        return describe_empty(state, cell.text);
    case JIGSAW_FOUND:
        return describe_found(state);
    case JIGSAW_FOUND_NONE:
        return phrase("finds no piece that fits cell %s, and gives up", cell.text);
    case JIGSAW_PLACED:
        return describe_placed(state, cell.text);
    case JIGSAW_LOST:
        return phrase("is too late: thread %d has filled cell %s, so the swap changes nothing",
                      info->placer, cell.text);
    case JIGSAW_UNLOCKED:
        return phrase("unlocks cell %s", cell.text);
    case JIGSAW_STOPPED:
        return phrase("stops, since the count says that all are placed");
    default:
        return phrase("has already stopped");
    }
}

static Phrase describe_end(const JigsawRunState *state)
{
    const uint32_t count = state->schedule->jigsaw->count;
    if (state->filled == count)
        return phrase("All threads have stopped, with %s in place.",
                      phrase_count(count, "piece").text);
    const Phrase holes = phrase_count(count - state->filled, "hole");
    if (state->placed < count)
        return phrase("The threads are stuck, and leave %s: no piece fits.", holes.text);
    const JigsawRace race = state->races[0];
    return phrase("The count reached %s, yet the grid has %s: threads %d and %d both filled cell "
                  "%s, and both counted it.",
                  phrase_number(count).text, holes.text, race.first, race.second,
                  cell_name(state, race.cell).text);
}

StepText jigsaw_describe(const Run *run)
{
    const JigsawRunState *state = jigsaw_run_state(run);
    if (run->position.step == 0)
        return (StepText){0, phrase("The grid is empty, with %s ready to place %s.",
                                    phrase_count(state->thread_count, "thread").text,
                                    phrase_count(state->schedule->jigsaw->count, "piece").text)};
    const int line = line_of(state->schedule->guard, state->event.kind);
    if (state->working == 0)
        return (StepText){line, describe_end(state)};
    return (StepText){line, phrase("Thread %d %s.", state->event.thread, event_text(state).text)};
}

static Phrase describe_between_cells(const JigsawThread *thread, const char *cell)
{
    if (thread->latest == JIGSAW_NOTHING)
        return phrase("is ready at cell %s", cell);
    if (thread->latest == JIGSAW_LOST)
        return phrase("came too late to cell %s", cell);
    return phrase("has %s cell %s", thread->latest == JIGSAW_SKIPPED ? "skipped" : "filled", cell);
}

Phrase jigsaw_describe_thread(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThread *info = &state->threads[thread];
    const Phrase cell = cell_name(state, info->cell);
    const uint16_t holder = state->cells[info->cell].holder;
    const Phrase at = phrase(holder == thread ? "holds cell %s" : "is at cell %s", cell.text);
    const bool indexed = state->schedule->setup.method == JIGSAW_INDEX;
    switch (info->state) {
    case JIGSAW_WAITING:
        if (holder == JIGSAW_NOBODY)
            return phrase("can now lock cell %s", cell.text);
        return phrase("waits for thread %d at cell %s", holder, cell.text);
    case JIGSAW_SEARCHING:
        return phrase("%s and %s", at.text, indexed ? "asks the table" : "scans the pile");
    case JIGSAW_PLACING:
        return phrase("%s and has its piece", at.text);
    case JIGSAW_DONE:
        return phrase(info->latest == JIGSAW_NOTHING ? "could not be started" : "has stopped");
    case JIGSAW_STUCK:
        return phrase("is stuck at cell %s", cell.text);
    default:
        return holder == thread ? at : describe_between_cells(info, cell.text);
    }
}
