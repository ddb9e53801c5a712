#include "core/engine/timeline.h"

#include <stdlib.h>

enum {
    MAX_CHECKPOINTS = 4096,
    MIN_INTERVAL = 64,
    /* A step costs about as much as copying this much; closer checkpoints would slow the run. */
    BYTES_PER_STEP = 256,
};

struct Timeline {
    Run *current;
    Run *end_finder;                   /* only while the end is being looked for */
    Run *checkpoints[MAX_CHECKPOINTS]; /* number i is the run after i * interval steps */
    size_t checkpoint_count;
    uint64_t interval;
    size_t memory;
    size_t memory_cap;
    Position furthest;
    bool knows_end;
};

static void halve_checkpoints(Timeline *timeline)
{
    for (size_t i = 1; i < timeline->checkpoint_count; i++) {
        Run *checkpoint = timeline->checkpoints[i];
        assert(checkpoint->position.step == i * timeline->interval);
        if (i % 2 == 0) {
            timeline->checkpoints[i / 2] = checkpoint;
        } else {
            timeline->memory -= checkpoint->strategy->size(checkpoint);
            run_destroy(checkpoint);
        }
    }
    timeline->checkpoint_count = (timeline->checkpoint_count + 1) / 2;
    timeline->interval *= 2;
}

static uint64_t next_checkpoint_step(const Timeline *timeline)
{
    return timeline->checkpoint_count * timeline->interval;
}

static bool is_full(const Timeline *timeline, size_t extra)
{
    return timeline->checkpoint_count == MAX_CHECKPOINTS ||
           (timeline->checkpoint_count > 0 && timeline->memory + extra > timeline->memory_cap);
}

/* Records how far a run has got, and saves a checkpoint if one is due. False if out of memory. */
static bool record(Timeline *timeline, const Run *run)
{
    if (run->progress == PROGRESS_OUT_OF_MEMORY)
        return false;
    assert(run->position.step <= next_checkpoint_step(timeline));
    if (run->position.step >= timeline->furthest.step) {
        timeline->furthest = run->position;
        timeline->knows_end = run->progress == PROGRESS_FINISHED;
    }
    const size_t size = run->strategy->size(run);
    while (run->position.step == next_checkpoint_step(timeline) && is_full(timeline, size))
        halve_checkpoints(timeline);
    if (run->position.step != next_checkpoint_step(timeline))
        return true;
    Run *checkpoint = run->strategy->copy(run);
    if (!checkpoint)
        return false;
    assert(checkpoint->strategy->size(checkpoint) == size);
    timeline->checkpoints[timeline->checkpoint_count++] = checkpoint;
    timeline->memory += size;
    return true;
}

Timeline *timeline_create(Run *run, size_t memory_cap)
{
    Timeline *timeline = run ? calloc(1, sizeof *timeline) : NULL;
    if (!timeline) {
        run_destroy(run);
        return NULL;
    }
    timeline->current = run;
    timeline->memory_cap = memory_cap;
    timeline->interval = MAX(MIN_INTERVAL, run->strategy->size(run) / BYTES_PER_STEP);
    if (record(timeline, run))
        return timeline;
    timeline_destroy(timeline);
    return NULL;
}

void timeline_destroy(Timeline *timeline)
{
    if (!timeline)
        return;
    for (size_t i = 0; i < timeline->checkpoint_count; i++)
        run_destroy(timeline->checkpoints[i]);
    run_destroy(timeline->current);
    run_destroy(timeline->end_finder);
    free(timeline);
}

static Seek advance_to(Timeline *timeline, Run *run, Position goal, uint64_t effort)
{
    const uint64_t last = run->position.step + MIN(effort, ENDLESS - run->position.step);
    while (record(timeline, run)) {
        if (!run_wants_step(run, goal))
            return SEEK_ARRIVED;
        if (run->position.step >= last)
            return SEEK_UNFINISHED;
        const uint64_t stop = MIN(MIN(goal.step, last), next_checkpoint_step(timeline));
        run->strategy->advance(run, (Position){stop, goal.row});
        assert(run->position.step <= stop && run->position.row <= goal.row);
    }
    return SEEK_OUT_OF_MEMORY;
}

static bool is_past(const Run *run, Position goal)
{
    if (run->position.step > goal.step || run->position.row > goal.row)
        return true;
    return run->position.row == goal.row && run->position.step > run->row_step;
}

static const Run *checkpoint_before(const Timeline *timeline, Position goal)
{
    size_t low = 0;
    size_t high = timeline->checkpoint_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (is_past(timeline->checkpoints[middle], goal))
            high = middle;
        else
            low = middle;
    }
    return timeline->checkpoints[low];
}

/* Moves a run (or NULL) toward a goal, from a checkpoint if that is needed or is nearer. */
static Seek seek_run(Timeline *timeline, Run **run, Position goal, uint64_t effort)
{
    const Run *checkpoint = checkpoint_before(timeline, goal);
    assert(!is_past(checkpoint, goal));
    if (!*run || is_past(*run, goal) || (*run)->position.step < checkpoint->position.step) {
        Run *restored = checkpoint->strategy->copy(checkpoint);
        if (!restored)
            return SEEK_OUT_OF_MEMORY;
        run_destroy(*run);
        *run = restored;
    }
    return advance_to(timeline, *run, goal, effort);
}

Seek timeline_seek(Timeline *timeline, Position goal, uint64_t effort)
{
    return seek_run(timeline, &timeline->current, goal, effort);
}

Seek timeline_find_end(Timeline *timeline, uint64_t effort)
{
    const Seek seek = timeline->knows_end
                          ? SEEK_ARRIVED
                          : seek_run(timeline, &timeline->end_finder, AT_END, effort);
    if (seek != SEEK_UNFINISHED) {
        run_destroy(timeline->end_finder);
        timeline->end_finder = NULL;
    }
    return seek;
}

void timeline_forget_future(Timeline *timeline)
{
    const Run *now = timeline->current;
    while (timeline->checkpoints[timeline->checkpoint_count - 1]->position.step >
           now->position.step) {
        Run *checkpoint = timeline->checkpoints[--timeline->checkpoint_count];
        timeline->memory -= checkpoint->strategy->size(checkpoint);
        run_destroy(checkpoint);
    }
    run_destroy(timeline->end_finder);
    timeline->end_finder = NULL;
    timeline->furthest = now->position;
    timeline->knows_end = now->progress == PROGRESS_FINISHED;
}

const Run *timeline_run(const Timeline *timeline)
{
    return timeline->current;
}

Position timeline_furthest(const Timeline *timeline)
{
    return timeline->furthest;
}

bool timeline_knows_end(const Timeline *timeline)
{
    return timeline->knows_end;
}

size_t timeline_memory(const Timeline *timeline)
{
    return timeline->memory;
}
