/* Finds which thread made each fill of a log, and what each thread did with its time. */
#include "core/jigsaw/log/log.h"

/* The lanes share TOTAL_SPANS between them. More than MAX_SPANS would be thinner than a pixel. */
enum { TOTAL_SPANS = 1 << 16, MAX_SPANS = 1024 };

_Static_assert(THREAD_LOG_MAX_THREADS - MAX_THREADS <= 0, "each thread of a log has a colour");

/* For a THREAD such as the value of pthread_self(). Numbers them from 1, as they first appear. */
static bool renumber(JigsawStudentLog *log)
{
    Text words[MAX_THREADS];
    HashIndex index = {0};
    bool has_memory = hash_index_create(&index, MAX_THREADS);
    for (uint32_t i = 0; has_memory && i < log->fill_count; i++) {
        const Text word = jigsaw_log_fill_words(log, &log->fills[i]).thread;
        HashProbe probe = hash_index_probe_text(&index, word);
        uint32_t number = 0;
        bool is_known = false;
        while (!is_known && hash_index_next(&index, &probe, &number))
            is_known = text_equal(words[number], word);
        if (!is_known && word.length > 0 && index.count + 1 < MAX_THREADS) {
            number = index.count + 1;
            words[number] = word;
            is_known = has_memory = hash_index_add(&index, &probe, number);
        }
        log->fills[i].thread = is_known ? (uint16_t)number : JIGSAW_UNKNOWN_THREAD;
    }
    hash_index_free(&index);
    return has_memory;
}

static bool make_lanes(JigsawStudentLog *log, uint32_t count)
{
    const uint32_t capacity = MIN(TOTAL_SPANS / MAX(count, 1U), (uint32_t)MAX_SPANS);
    log->lane_count = count;
    log->lanes = ARENA_ARRAY(&log->arena, JigsawActivityLog, count);
    for (uint32_t i = 0; !log->arena.failed && i < count; i++)
        log->lanes[i] = (JigsawActivityLog){ARENA_ARRAY(&log->arena, JigsawSpan, capacity),
                                            .capacity = capacity};
    return !log->arena.failed;
}

/* A fill is a span of one step, if that shows more than the span that it interrupts. */
static void add_fill(JigsawStudentLog *log, const JigsawFill *fill)
{
    if (fill->thread == JIGSAW_UNKNOWN_THREAD || (fill->earlier == NONE && log->counts.locks > 0))
        return;
    JigsawActivityLog *lane = &log->lanes[fill->thread];
    const bool goes_on = lane->open;
    const JigsawActivity before = goes_on ? jigsaw_activity_last(lane)->activity : JIGSAW_SKIPS;
    jigsaw_activity_open(lane, fill->earlier == NONE ? JIGSAW_HOLDS : JIGSAW_WASTES, fill->line);
    jigsaw_activity_close(lane, fill->line);
    if (goes_on)
        jigsaw_activity_open(lane, before, fill->line + 1);
}

static JigsawActivity activity_of(LoggedThread thread)
{
    if (thread.status == THREAD_WAITS_FOR_LOCK)
        return thread.held > 0 ? JIGSAW_HOLDS_AND_WAITS : JIGSAW_WAITS;
    if (thread_is_waiting(thread.status))
        return JIGSAW_SLEEPS;
    return thread.held > 0 ? JIGSAW_HOLDS : JIGSAW_SKIPS;
}

/* The line that gives a lock back is still part of holding it. */
static void update_lane(JigsawActivityLog *lane, LoggedThread thread, uint32_t line)
{
    const JigsawActivity activity = activity_of(thread);
    const JigsawSpan *last = lane->open ? jigsaw_activity_last(lane) : NULL;
    const bool lets_go = last && last->activity == JIGSAW_HOLDS && activity == JIGSAW_SKIPS;
    if (thread.status == THREAD_NOT_STARTED || (thread.status == THREAD_ENDED && last))
        jigsaw_activity_close(lane, line);
    else if (thread.status != THREAD_ENDED && (!last || last->activity != activity))
        jigsaw_activity_open(lane, activity, line + lets_go);
}

static void follow_events(JigsawStudentLog *log)
{
    ThreadState *threads = log->last_threads;
    JigsawFill *fill = log->fills;
    ThreadEvent event;
    for (LogLine line = {0}; log_next_event(&log->log, &line);) {
        if (line.word == JIGSAW_WORD_FILL) {
            fill->thread =
                threads->knows_printer ? (uint16_t)threads->printer : JIGSAW_UNKNOWN_THREAD;
            add_fill(log, fill++);
        } else if (thread_event_read(&line, &event)) {
            thread_state_play(threads, log->counts, &event);
            if (event.thread != NONE)
                update_lane(&log->lanes[event.thread], threads->threads[event.thread], line.number);
            if (event.word == THREAD_WORD_CREATE)
                update_lane(&log->lanes[event.object], threads->threads[event.object], line.number);
            for (uint32_t i = 0; event.word == THREAD_WORD_CUT && i < log->lane_count; i++)
                jigsaw_activity_close(&log->lanes[i], line.number);
        }
    }
}

/* Where the threads were recorded, their numbers differ from the program's own, and replace them.
 */
bool jigsaw_log_follow_threads(JigsawStudentLog *log)
{
    uint32_t count = log->counts.threads;
    const bool is_recorded = count > 0;
    if (log->renumbers_threads && !renumber(log))
        return false;
    for (uint32_t i = 0; i < log->fill_count; i++)
        if (log->fills[i].thread != JIGSAW_UNKNOWN_THREAD)
            count = MAX(count, log->fills[i].thread + 1U);
    if (!make_lanes(log, count))
        return false;
    if (is_recorded)
        follow_events(log);
    for (uint32_t i = 0; !is_recorded && i < log->fill_count; i++)
        add_fill(log, &log->fills[i]);
    for (uint32_t i = 0; i < count; i++)
        log->lanes_used += log->lanes[i].count > 0;
    return true;
}
