#include "core/jigsaw/run_state.h"

/* Lanes share SPANS_KEPT between them, since every checkpoint copies them all. */
enum { SPANS_KEPT = 8192, LONGEST_LANE = 512 };

void jigsaw_scene_lay_out(JigsawScene *scene, BlockLayout *layout)
{
    const uint32_t threads = scene->script->setup.threads.count;
    scene->thread_count = threads;
    scene->cells = BLOCK_ARRAY(layout, JigsawCell, scene->script->jigsaw->count);
    scene->threads = BLOCK_ARRAY(layout, JigsawThread, threads);
    const uint32_t capacity =
        CLAMP(SPANS_KEPT / threads, (uint32_t)JIGSAW_SHORTEST_LANE, (uint32_t)LONGEST_LANE);
    for (uint32_t thread = 0; thread < threads; thread++) {
        JigsawSpan *spans = BLOCK_ARRAY(layout, JigsawSpan, capacity);
        if (spans) {
            scene->threads[thread].lane.spans = spans;
            scene->threads[thread].lane.capacity = capacity;
        }
    }
}

/* A real thread that could not be started has no events, and is shown as done. */
static void mark_unstarted(JigsawScene *scene)
{
    const JigsawLog *log = &scene->script->log;
    bool started[MAX_THREADS] = {false};
    scene->working = 0;
    for (uint32_t i = 0; i < log->count && scene->working < scene->thread_count; i++) {
        scene->working += !started[log->events[i].thread];
        started[log->events[i].thread] = true;
    }
    for (uint32_t thread = 0; thread < scene->thread_count; thread++)
        if (!started[thread])
            scene->threads[thread].state = JIGSAW_DONE;
}

void jigsaw_scene_reset(JigsawScene *scene)
{
    const JigsawScript *script = scene->script;
    for (uint32_t cell = 0; cell < script->jigsaw->count; cell++)
        scene->cells[cell] = (JigsawCell){NONE, JIGSAW_NOBODY, JIGSAW_NOBODY};
    for (uint32_t number = 0; number < scene->thread_count; number++) {
        JigsawThread *thread = &scene->threads[number];
        thread->cell = thread->previous_cell = jigsaw_sweep_start(script->jigsaw, number).cell;
        thread->state = jigsaw_first_state(script->guard);
    }
    scene->working = scene->thread_count;
    if (script->setup.scheduler == JIGSAW_REAL)
        mark_unstarted(scene);
}

static void place(JigsawScene *scene, JigsawThread *thread, JigsawCell *cell)
{
    const JigsawEvent event = scene->event;
    if (cell->piece == NONE) {
        scene->filled++;
    } else {
        jigsaw_lane_last(&thread->lane)->activity = JIGSAW_WASTES;
        if (scene->race_count < JIGSAW_RACES_KEPT)
            scene->races[scene->race_count] =
                (JigsawRace){event.cell, cell->placer, event.thread, thread->looked_step,
                             scene->run.position.step};
        scene->race_count++;
    }
    cell->piece = event.piece;
    cell->placer = event.thread;
    thread->placed++;
    scene->placed++;
    run_end_row(&scene->run);
}

static void follow(JigsawScene *scene, JigsawThread *thread, JigsawCell *cell)
{
    const uint64_t step = scene->run.position.step;
    switch (scene->event.kind) {
    case JIGSAW_LOCKED:
        cell->holder = scene->event.thread;
        jigsaw_lane_open(&thread->lane, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_BLOCKED:
        scene->waits++;
        jigsaw_lane_open(&thread->lane, JIGSAW_WAITS, step);
        break;
    case JIGSAW_SKIPPED:
        cell->holder = JIGSAW_NOBODY;
        jigsaw_lane_skip(&thread->lane, step);
        break;
    case JIGSAW_SAW_EMPTY:
        thread->looked_step = step;
        if (cell->holder == JIGSAW_NOBODY)
            jigsaw_lane_open(&thread->lane, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_FOUND:
        thread->piece = scene->event.piece;
        break;
    case JIGSAW_PLACED:
        place(scene, thread, cell);
        break;
    case JIGSAW_LOST:
        scene->lost++;
        jigsaw_lane_last(&thread->lane)->activity = JIGSAW_WASTES;
        break;
    case JIGSAW_UNLOCKED:
        cell->holder = JIGSAW_NOBODY;
        break;
    default:
        break;
    }
}

void jigsaw_scene_apply(JigsawScene *scene, JigsawEvent event)
{
    scene->run.position.step++;
    scene->event = event;
    if (event.kind == JIGSAW_NOTHING)
        return;
    JigsawThread *thread = &scene->threads[event.thread];
    follow(scene, thread, &scene->cells[event.cell]);
    thread->previous_cell = thread->cell;
    thread->cell = event.kind == JIGSAW_STOPPED ? thread->cell : event.cell;
    thread->state = event.state;
    thread->latest = event.kind;
    const bool stopped = jigsaw_state_is_final(thread->state);
    if (stopped || thread->state == jigsaw_first_state(scene->script->guard))
        jigsaw_lane_close(&thread->lane, scene->run.position.step);
    scene->working -= stopped;
    if (scene->working == 0)
        scene->run.progress = PROGRESS_FINISHED;
}

static bool is_filling(const JigsawThread *thread)
{
    return thread->state == JIGSAW_SEARCHING || thread->state == JIGSAW_PLACING;
}

uint32_t jigsaw_scene_rival(const JigsawScene *scene, uint32_t thread)
{
    const JigsawThread *threads = scene->threads;
    const uint32_t cell = threads[thread].cell;
    if (threads[thread].state == JIGSAW_WAITING && scene->cells[cell].holder != JIGSAW_NOBODY)
        return scene->cells[cell].holder;
    for (uint32_t other = 0; is_filling(&threads[thread]) && other < scene->thread_count; other++)
        if (other != thread && threads[other].cell == cell && is_filling(&threads[other]))
            return other;
    return NONE;
}

bool jigsaw_scene_can_move(const JigsawScene *scene, uint32_t thread)
{
    const JigsawThread *mover = &scene->threads[thread];
    if (mover->state == JIGSAW_WAITING)
        return scene->cells[mover->cell].holder == JIGSAW_NOBODY;
    return !jigsaw_state_is_final(mover->state);
}

uint32_t jigsaw_scene_hole(const JigsawScene *scene, uint32_t from)
{
    for (uint32_t cell = from; cell < scene->script->jigsaw->count; cell++)
        if (scene->cells[cell].piece == NONE)
            return cell;
    return NONE;
}
