/* What must hold of a scene at every step, whoever scheduled its threads. */
#ifndef VIVARIUM_TESTS_JIGSAW_SCENES_H
#define VIVARIUM_TESTS_JIGSAW_SCENES_H

#include "samples.h"

#include "core/jigsaw/describe.h"

static inline JigsawScript script_of(const Sample *sample, JigsawSetup setup)
{
    JigsawScript script;
    Diagnostic error;
    REQUIRE(jigsaw_script_create(&script, &sample->jigsaw, setup, &error));
    return script;
}

static inline uint64_t scene_fingerprint(const Run *run)
{
    const JigsawScene *scene = jigsaw_scene(run);
    const size_t bytes = scene->script->jigsaw->count * sizeof(JigsawCell);
    uint64_t hash = text_hash((Text){(const char *)scene->cells, bytes});
    hash = random_mix(hash + scene->placed) + random_mix(scene->waits) + scene->race_count;
    for (uint32_t thread = 0; thread < scene->thread_count; thread++) {
        const JigsawThread *card = &scene->threads[thread];
        hash = random_mix(hash ^ text_hash(text_of(jigsaw_describe_thread(scene, thread).text)));
        hash = random_mix(random_mix(hash + card->placed) + card->previous_cell);
        for (uint32_t i = 0; i < card->lane.count; i++) {
            const JigsawSpan span = card->lane.spans[i];
            hash = random_mix(random_mix(hash + span.first_step) + span.last_step) + span.activity;
        }
    }
    return hash;
}

/* Whether an event could have happened to a cell that was in this state. */
static inline bool is_possible(JigsawEvent event, JigsawCell cell, JigsawGuard guard)
{
    const bool owns = cell.holder == (guard == JIGSAW_BY_LOCK ? event.thread : JIGSAW_NOBODY);
    switch (event.kind) {
    case JIGSAW_LOCKED:
        return cell.holder == JIGSAW_NOBODY;
    case JIGSAW_BLOCKED:
        return cell.holder != JIGSAW_NOBODY && !owns;
    case JIGSAW_SKIPPED:
    case JIGSAW_LOST:
        return owns && cell.piece != NONE;
    case JIGSAW_SAW_EMPTY:
        return owns && cell.piece == NONE;
    case JIGSAW_PLACED:
        return owns && (cell.piece == NONE || guard == JIGSAW_UNGUARDED);
    case JIGSAW_STOPPED:
        return cell.holder != event.thread;
    default:
        return owns && event.kind != JIGSAW_NOTHING;
    }
}

static inline void assert_lane_in_order(const JigsawScene *scene, uint32_t thread)
{
    const JigsawLane *lane = &scene->threads[thread].lane;
    REQUIRE(lane->count <= lane->capacity);
    uint64_t reached = 0;
    for (uint32_t i = 0; i < lane->count; i++) {
        const JigsawSpan span = lane->spans[i];
        REQUIRE(reached <= span.first_step && span.first_step <= span.last_step);
        reached = span.last_step;
    }
    const JigsawState state = scene->threads[thread].state;
    const bool idle =
        jigsaw_state_is_final(state) || state == jigsaw_first_state(scene->script->guard);
    REQUIRE(lane->open == !idle && reached <= scene->run.position.step);
}

/* Walks a script to its end, and holds each event against the state before it. */
static inline Run *walk_and_check(const JigsawScript *script)
{
    Run *run = jigsaw_script_start(script);
    JigsawCell *before = calloc(script->jigsaw->count, sizeof *before);
    REQUIRE(run && before);
    const JigsawScene *scene = jigsaw_scene(run);
    memcpy(before, scene->cells, script->jigsaw->count * sizeof *before);
    while (run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        const JigsawEvent event = scene->event;
        REQUIRE(is_possible(event, before[event.cell], script->guard));
        REQUIRE(event.kind != JIGSAW_STOPPED || scene->placed == script->jigsaw->count);
        REQUIRE(scene->placed == scene->filled + scene->race_count);
        REQUIRE(run->position.row == scene->placed);
        before[event.cell] = scene->cells[event.cell];
        if (run->position.step < 3000 || run->progress == PROGRESS_FINISHED)
            assert_lane_in_order(scene, event.thread);
    }
    free(before);
    return run;
}

static inline void assert_scene_solved(const JigsawScene *scene)
{
    const Jigsaw *jigsaw = scene->script->jigsaw;
    JigsawSpot *grid = calloc(jigsaw->count, sizeof *grid);
    REQUIRE(grid);
    for (uint32_t cell = 0; cell < jigsaw->count; cell++) {
        jigsaw_spot_fill(&grid[cell], scene->cells[cell].piece);
        REQUIRE(scene->cells[cell].holder == JIGSAW_NOBODY);
        REQUIRE(scene->cells[cell].placer < scene->thread_count);
    }
    assert_true(sample_is_solved(jigsaw, grid));
    assert_int_equal(scene->working, 0);
    assert_int_equal(scene->race_count, 0);
    free(grid);
}

#endif
