#include "core/jigsaw/scene.h"

/* Lanes share SPANS_KEPT between them, since every checkpoint copies them all. */
enum { SPANS_KEPT = 8192, LONGEST_LANE = 512 };

void jigsaw_scene_lay_out(JigsawScene *scene, Slab *slab)
{
    const uint32_t threads = scene->script->setup.crew.size;
    scene->thread_count = threads;
    scene->lane_capacity = MIN(SPANS_KEPT / threads, (uint32_t)LONGEST_LANE);
    scene->cells = SLAB_ARRAY(slab, JigsawCell, scene->script->jigsaw->count);
    scene->threads = SLAB_ARRAY(slab, JigsawThread, threads);
    scene->spans = SLAB_ARRAY(slab, JigsawSpan, (size_t)threads * scene->lane_capacity);
}

/* A real thread that could not be started has no events, and is shown as done. */
static void mark_unstarted(JigsawScene *scene)
{
    const JigsawLog *log = &scene->script->log;
    bool started[JIGSAW_MOST_THREADS] = {false};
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
    for (uint32_t thread = 0; thread < scene->thread_count; thread++)
        scene->threads[thread] = (JigsawThread){
            .cell = jigsaw_sweep_start(script->jigsaw, thread).cell,
            .piece = NONE,
            .state = jigsaw_first_state(script->guard),
        };
    scene->working = scene->thread_count;
    if (script->setup.scheduler == JIGSAW_REAL)
        mark_unstarted(scene);
}

static JigsawSpan *span_at(const JigsawScene *scene, uint32_t thread, uint64_t number)
{
    return &scene->spans[(size_t)thread * scene->lane_capacity + number % scene->lane_capacity];
}

/* One short of the ring, whose oldest span is lost to any that extend_skipping takes back. */
uint32_t jigsaw_lane_length(const JigsawScene *scene, uint32_t thread)
{
    return (uint32_t)MIN(scene->threads[thread].span_count, scene->lane_capacity - 1);
}

JigsawSpan jigsaw_lane_span(const JigsawScene *scene, uint32_t thread, uint32_t number)
{
    const uint64_t oldest = scene->threads[thread].span_count - jigsaw_lane_length(scene, thread);
    return *span_at(scene, thread, oldest + number);
}

/* NULL if the thread of the latest event has none. */
static JigsawSpan *last_span(const JigsawScene *scene)
{
    const uint64_t count = scene->threads[scene->event.thread].span_count;
    return count > 0 ? span_at(scene, scene->event.thread, count - 1) : NULL;
}

static void close_span(JigsawScene *scene)
{
    JigsawSpan *span = last_span(scene);
    if (span && span->last_step == ENDLESS)
        span->last_step = scene->run.position.step;
}

static void open_span(JigsawScene *scene, JigsawActivity activity, uint64_t first_step)
{
    close_span(scene);
    const JigsawEvent event = scene->event;
    *span_at(scene, event.thread, scene->threads[event.thread].span_count++) =
        (JigsawSpan){first_step, ENDLESS, event.cell, activity};
}

static void set_activity(JigsawScene *scene, JigsawActivity activity)
{
    JigsawSpan *span = last_span(scene);
    if (span)
        span->activity = activity;
}

/* A lock that is taken only to find the cell filled belongs to the skipping around it. */
static void extend_skipping(JigsawScene *scene)
{
    JigsawThread *thread = &scene->threads[scene->event.thread];
    uint64_t first_step = scene->run.position.step;
    JigsawSpan *span = last_span(scene);
    if (span && thread->latest == JIGSAW_LOCKED) {
        first_step = span->first_step;
        thread->span_count--;
        span = last_span(scene);
    }
    if (span && span->activity == JIGSAW_SKIPS) {
        span->cell = scene->event.cell;
        span->last_step = scene->run.position.step;
    } else {
        open_span(scene, JIGSAW_SKIPS, first_step);
        close_span(scene);
    }
}

static void place(JigsawScene *scene, JigsawThread *thread, JigsawCell *cell)
{
    const JigsawEvent event = scene->event;
    if (cell->piece == NONE) {
        scene->filled++;
    } else {
        set_activity(scene, JIGSAW_WASTES);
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
        open_span(scene, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_BLOCKED:
        thread->waits++;
        scene->waits++;
        open_span(scene, JIGSAW_WAITS, step);
        break;
    case JIGSAW_SKIPPED:
        cell->holder = JIGSAW_NOBODY;
        thread->skipped += scene->event.skipped;
        extend_skipping(scene);
        break;
    case JIGSAW_SAW_EMPTY:
        thread->looked_step = step;
        if (cell->holder == JIGSAW_NOBODY)
            open_span(scene, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_PLACED:
        place(scene, thread, cell);
        break;
    case JIGSAW_LOST:
        thread->lost++;
        set_activity(scene, JIGSAW_WASTES);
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
    thread->cell = event.kind == JIGSAW_STOPPED ? thread->cell : event.cell;
    thread->piece = event.kind == JIGSAW_FOUND ? event.piece : NONE;
    thread->state = event.state;
    thread->latest = event.kind;
    const bool stopped = jigsaw_state_is_final(thread->state);
    if (stopped || thread->state == jigsaw_first_state(scene->script->guard))
        close_span(scene);
    scene->working -= stopped;
}

uint32_t jigsaw_scene_waiter(const JigsawScene *scene, uint32_t cell, uint32_t from)
{
    for (uint32_t thread = from; thread < scene->thread_count; thread++)
        if (scene->threads[thread].state == JIGSAW_WAITING && scene->threads[thread].cell == cell)
            return thread;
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
