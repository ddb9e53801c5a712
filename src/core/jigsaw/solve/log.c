#include "core/jigsaw/solve/log.h"

#include "core/base/clock.h"

/* In a timed run, a double follows each entry. */
typedef struct Entry {
    JigsawEvent event;
    uint32_t sequence;
} Entry;

static size_t entry_size(const JigsawRecorder *recorder)
{
    return sizeof(Entry) + (recorder->timed ? sizeof(double) : 0);
}

static void write_entry(JigsawThreadLog *thread_log, JigsawRecorder *recorder, JigsawEvent event)
{
    if (recorder->next_sequence > JIGSAW_MAX_EVENTS)
        return;
    const Entry entry = {event, recorder->next_sequence++};
    char *out = buffer_reserve(&thread_log->entries, entry_size(recorder));
    if (!out)
        return;
    memcpy(out, &entry, sizeof entry);
    if (recorder->timed)
        memcpy(out + sizeof entry, &(double){clock_seconds() - recorder->start}, sizeof(double));
    thread_log->entries.length += entry_size(recorder);
}

/* A skip may be written late, because a cell that was filled stays filled. */
void jigsaw_log_add(JigsawThreadLog *thread_log, JigsawRecorder *recorder, JigsawEvent event)
{
    const bool is_skip = event.kind == JIGSAW_SKIPPED;
    if (is_skip) {
        event.skipped += thread_log->skips.skipped;
        thread_log->skips = event;
    }
    if (thread_log->skips.skipped >= (is_skip ? recorder->longest_skip : 1)) {
        write_entry(thread_log, recorder, thread_log->skips);
        thread_log->skips.skipped = 0;
    }
    if (!is_skip)
        write_entry(thread_log, recorder, event);
}

static void copy_entries(JigsawLog *log, Text entries, size_t size)
{
    for (; entries.length > 0; entries = text_from(entries, size)) {
        Entry entry;
        memcpy(&entry, entries.data, sizeof entry);
        log->events[entry.sequence] = entry.event;
        if (log->seconds)
            memcpy(&log->seconds[entry.sequence], entries.data + sizeof entry, sizeof(double));
    }
}

bool jigsaw_log_merge(JigsawLog *log, Arena *arena, const JigsawRecorder *recorder,
                      JigsawThreadLog *logs, uint32_t count, Diagnostic *error)
{
    *log = (JigsawLog){.count = recorder->next_sequence};
    const bool too_long = log->count > JIGSAW_MAX_EVENTS;
    if (!too_long) {
        log->events = ARENA_ARRAY(arena, JigsawEvent, log->count);
        log->seconds = recorder->timed ? ARENA_ARRAY(arena, double, log->count) : NULL;
    }
    bool complete = !too_long && !arena->failed;
    for (uint32_t i = 0; i < count; i++) {
        complete = complete && !logs[i].entries.failed;
        if (complete)
            copy_entries(log, buffer_text(&logs[i].entries), entry_size(recorder));
        buffer_free(&logs[i].entries);
    }
    if (too_long)
        return FAIL(error, NOWHERE, "the run is too long to record: the limit is %s",
                    phrase_count(JIGSAW_MAX_EVENTS, "event").text);
    return complete || FAIL_NO_MEMORY(error);
}
