/* Describes a run's steps and threads in words. */
#include "core/jigsaw/solve/run_state.h"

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
    return phrase("scans %s of the pile to find \"%s\", which has %s",
                  phrase_count(event.piece + 1, "piece").text, name.text, pair.text);
}

static bool is_race(const JigsawRunState *state)
{
    const JigsawActivityLog *log = &state->threads[state->event.thread].activities;
    return state->event.kind == JIGSAW_PLACED &&
           jigsaw_activity_last(log)->activity == JIGSAW_WASTES;
}

static Phrase describe_placed(const JigsawRunState *state, const char *cell)
{
    const JigsawThread *thread = &state->threads[state->event.thread];
    if (is_race(state))
        return phrase(
            "fills cell %s, which was filled since it looked. That is a race condition: the count "
            "says %s, with only %s filled",
            cell, phrase_number(state->placed).text, phrase_count(state->filled, "cell").text);
    if (thread->state == JIGSAW_READING_COUNT)
        return phrase("places \"%s\" in cell %s, and has yet to count it",
                      piece_name(state, state->event.piece).text, cell);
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

Phrase jigsaw_describe_cycle(const JigsawRunState *state, uint32_t thread)
{
    uint32_t other = jigsaw_awaited_thread(state, thread);
    Phrase text = phrase("%u waits for %u", thread, other);
    while (other != thread) {
        const uint32_t next = jigsaw_awaited_thread(state, other);
        phrase_add(&text, ", %s%u for %u", next == thread ? "and " : "", other, next);
        other = next;
    }
    return text;
}

static Phrase describe_lock(const JigsawRunState *state)
{
    const JigsawEvent event = state->event;
    const JigsawLocks locks = jigsaw_thread_locks(state, event.thread);
    const bool is_second = jigsaw_state_wants_second(state->state_before);
    const uint32_t wanted = is_second ? locks.second : locks.first;
    const Phrase cell = cell_name(state, wanted);
    const uint16_t holder = state->cells[wanted].holder;
    switch (event.kind) {
    case JIGSAW_LOCKED:
        return phrase("takes the lock of cell %s%s", cell.text, is_second ? " too" : "");
    case JIGSAW_BLOCKED:
        return phrase("must wait: thread %d holds the lock of cell %s", holder, cell.text);
    case JIGSAW_DEADLOCKED:
        return phrase("must wait for the lock of cell %s. That is a deadlock: %s", cell.text,
                      jigsaw_describe_cycle(state, event.thread).text);
    default:
        return phrase("cannot move until thread %d unlocks cell %s", holder, cell.text);
    }
}

static Phrase describe_unlocked(const JigsawRunState *state, const char *cell)
{
    const JigsawLocks locks = jigsaw_thread_locks(state, state->event.thread);
    if (locks.second == NONE)
        return phrase("unlocks cell %s", cell);
    return phrase("unlocks cells %s and %s", cell_name(state, locks.first).text,
                  cell_name(state, locks.second).text);
}

Phrase jigsaw_describe_event(const JigsawRunState *state)
{
    const JigsawEvent event = state->event;
    const JigsawCellState *info = &state->cells[event.cell];
    const Phrase cell = cell_name(state, event.cell);
    const Phrase count = phrase_number(state->placed);
    switch (event.kind) {
    case JIGSAW_LOCKED:
    case JIGSAW_BLOCKED:
    case JIGSAW_STILL_BLOCKED:
    case JIGSAW_DEADLOCKED:
        return describe_lock(state);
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
    case JIGSAW_READ_COUNT:
        return phrase("reads the count, which is %s", count.text);
    case JIGSAW_WROTE_COUNT:
        return phrase("writes %s to the count", count.text);
    case JIGSAW_OVERWROTE_COUNT:
        return phrase("writes %s to the count, which has grown since it read it. That is a lost "
                      "update",
                      count.text);
    case JIGSAW_UNLOCKED:
        return describe_unlocked(state, cell.text);
    case JIGSAW_STOPPED:
        if (state->placed < state->schedule->jigsaw->count)
            return phrase("stops, since it has visited every cell");
        return phrase("stops, since the count says that all are placed");
    default:
        return phrase("has already stopped");
    }
}

static Phrase describe_end(const JigsawRunState *state)
{
    const uint32_t count = state->schedule->jigsaw->count;
    if (state->deadlocked > 0)
        return phrase("No thread can move. That is a deadlock: %s.",
                      jigsaw_describe_cycle(state, state->mistake.first).text);
    if (state->filled == count && state->lost_updates > 0)
        return phrase("All %s are in place, but the count says %s: %s.",
                      phrase_count(count, "piece").text, phrase_number(state->placed).text,
                      phrase_count(state->lost_updates, "lost update").text);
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
    const int line = jigsaw_latest_line(state);
    if (run->position.step == 0)
        return (StepText){line, phrase("The grid is empty, with %s ready to place %s.",
                                       phrase_count(state->thread_count, "thread").text,
                                       phrase_count(state->schedule->jigsaw->count, "piece").text)};
    if (run->progress == PROGRESS_FINISHED)
        return (StepText){line, describe_end(state)};
    return (StepText){
        line, phrase("Thread %d %s.", state->event.thread, jigsaw_describe_event(state).text)};
}

const char *jigsaw_event_name(const Run *run)
{
    static const char *const names[] = {
        [JIGSAW_LOCKED] = "lock",
        [JIGSAW_BLOCKED] = "wait",
        [JIGSAW_SKIPPED] = "skip",
        [JIGSAW_SAW_EMPTY] = "empty",
        [JIGSAW_FOUND] = "find",
        [JIGSAW_PLACED] = "place",
        [JIGSAW_LOST] = "late",
        [JIGSAW_UNLOCKED] = "unlock",
        [JIGSAW_STOPPED] = "stop",
        [JIGSAW_DEADLOCKED] = "deadlock",
        [JIGSAW_READ_COUNT] = "read",
        [JIGSAW_WROTE_COUNT] = "write",
        [JIGSAW_OVERWROTE_COUNT] = "lost",
    };
    const JigsawRunState *state = jigsaw_run_state(run);
    if (jigsaw_has_holes(state))
        return "hole";
    return is_race(state) ? "race" : names[state->event.kind];
}

static Phrase describe_between_cells(const JigsawThread *thread, const char *cell)
{
    if (thread->latest == JIGSAW_NOTHING)
        return phrase("is ready at cell %s", cell);
    if (thread->latest == JIGSAW_LOST)
        return phrase("came too late to cell %s", cell);
    return phrase("has %s cell %s", thread->latest == JIGSAW_SKIPPED ? "skipped" : "filled", cell);
}

static Phrase describe_wait(const JigsawRunState *state, uint32_t thread)
{
    const Phrase cell = cell_name(state, jigsaw_awaited_cell(state, thread));
    const uint32_t holder = jigsaw_awaited_thread(state, thread);
    return holder == NONE ? phrase("can now lock cell %s", cell.text)
                          : phrase("waits for thread %u at cell %s", holder, cell.text);
}

Phrase jigsaw_describe_thread(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThread *info = &state->threads[thread];
    const JigsawLocks locks = jigsaw_thread_locks(state, thread);
    const Phrase cell = cell_name(state, info->cell);
    const uint16_t holder = state->cells[info->cell].holder;
    const Phrase at = phrase(holder == thread ? "holds cell %s" : "is at cell %s", cell.text);
    const bool indexed = state->schedule->setup.method == JIGSAW_INDEX;
    switch (info->state) {
    case JIGSAW_WAITING:
    case JIGSAW_WAITING_SECOND:
        return describe_wait(state, thread);
    case JIGSAW_LOCKING_SECOND:
        return phrase("holds cell %s and needs %s", cell_name(state, locks.first).text,
                      cell_name(state, locks.second).text);
    case JIGSAW_READING_COUNT:
        return phrase("has yet to count cell %s", cell.text);
    case JIGSAW_WRITING_COUNT:
        return phrase("has read %s, and will write %s", phrase_number(info->count_read).text,
                      phrase_number(info->count_read + 1).text);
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
