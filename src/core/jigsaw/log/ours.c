/* Writes a run of our own threads as a log. They are simulated, and numbered from 1. */
#include "core/jigsaw/log/log.h"

typedef struct Writer {
    const Jigsaw *jigsaw;
    Buffer *out;
    uint32_t events;
    bool with_fills;
    bool with_threads;
    bool with_locks; /* a large jigsaw has more cells than a log has locks */
    uint32_t printer;
} Writer;

static void write_thread_event(Writer *writer, ThreadWord word, uint32_t thread, uint32_t object)
{
    if (!writer->with_threads)
        return;
    thread_event_write(&(ThreadEvent){.word = word, .thread = thread, .object = object},
                       writer->out);
    writer->events++;
    writer->printer = word == THREAD_WORD_PRINT || writer->printer != NONE ? thread : NONE;
}

static void write_fill(Writer *writer, JigsawEvent event)
{
    const uint32_t columns = writer->jigsaw->columns;
    const uint32_t thread = event.thread + 1U;
    if (writer->printer != thread)
        write_thread_event(writer, THREAD_WORD_PRINT, thread, 0);
    buffer_add_format(writer->out, "@fill %u %u ", event.cell % columns, event.cell / columns);
    buffer_add(writer->out, jigsaw_piece_name(writer->jigsaw, event.piece));
    buffer_add_format(writer->out, " %u\n", thread);
    writer->events++;
}

static void write_step(Writer *writer, JigsawEvent event)
{
    const uint32_t thread = event.thread + 1U;
    const uint32_t lock = event.cell + 1;
    if (event.kind == JIGSAW_PLACED && writer->with_fills)
        write_fill(writer, event);
    else if (event.kind == JIGSAW_BLOCKED && writer->with_locks)
        write_thread_event(writer, THREAD_WORD_WAIT, thread, lock);
    else if (event.kind == JIGSAW_LOCKED && writer->with_locks)
        write_thread_event(writer, THREAD_WORD_LOCK, thread, lock);
    else if ((event.kind == JIGSAW_UNLOCKED || event.kind == JIGSAW_SKIPPED) && writer->with_locks)
        write_thread_event(writer, THREAD_WORD_UNLOCK, thread, lock);
    if (jigsaw_state_is_final(event.state))
        write_thread_event(writer, THREAD_WORD_EXIT, thread, 0);
}

static void write_run(Writer *writer, Run *run)
{
    const JigsawRunState *state = jigsaw_run_state(run);
    for (uint32_t thread = 1; thread <= state->thread_count; thread++)
        write_thread_event(writer, THREAD_WORD_CREATE, 0, thread);
    write_thread_event(writer, THREAD_WORD_JOIN, 0, 1);
    for (uint32_t joined = 0;
         run->progress == PROGRESS_PAUSED && writer->events <= LOG_MAX_EVENTS;) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        write_step(writer, state->event);
        while (joined < state->thread_count &&
               jigsaw_state_is_final(state->threads[joined].state)) {
            write_thread_event(writer, THREAD_WORD_RESUME, 0, 0);
            if (++joined < state->thread_count)
                write_thread_event(writer, THREAD_WORD_JOIN, 0, joined + 1);
        }
    }
    write_thread_event(writer, THREAD_WORD_QUIT, 0, 0);
}

static uint32_t count_workers(const JigsawStudentLog *log)
{
    const uint32_t count = log->counts.threads > 0 ? log->counts.threads - 1 : log->lanes_used;
    return CLAMP(count, 1U, THREAD_LOG_MAX_THREADS - 1U);
}

bool jigsaw_log_write_ours(const Log *log, const Strategy *strategy, Buffer *out, Diagnostic *error)
{
    const JigsawStudentLog *theirs = (const JigsawStudentLog *)log;
    const Jigsaw *jigsaw = &theirs->jigsaw;
    const JigsawSetup setup = {JIGSAW_SIMULATED, jigsaw_method_of(strategy),
                               .threads = {.count = count_workers(theirs)}, .seed = 1};
    Writer writer = {
        jigsaw,
        out,
        .with_fills = theirs->fill_count > 0 || theirs->counts.threads == 0,
        .with_threads = theirs->counts.threads > 0,
        .with_locks = setup.method == JIGSAW_SCAN && jigsaw->count < THREAD_LOG_MAX_LOCKS,
        .printer = NONE,
    };
    JigsawSchedule schedule;
    if (!jigsaw_check_size(jigsaw, setup.method, error) ||
        !jigsaw_schedule_create(&schedule, jigsaw, setup, error))
        return false;
    Run *run = jigsaw_schedule_start(&schedule);
    const bool started = run || FAIL_NO_MEMORY(error);
    if (started)
        write_run(&writer, run);
    run_destroy(run);
    jigsaw_schedule_free(&schedule);
    return started;
}
