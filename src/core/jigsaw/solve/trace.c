/* Turns the log of a timed run into Chrome trace JSON. */
#include "core/jigsaw/solve/log.h"

#include "core/base/json.h"

#include <inttypes.h>

typedef struct Tracer {
    const Jigsaw *jigsaw;
    const JigsawLog *log;
    Json *json;
} Tracer;

/* The log entries at which a thread's open slices began, or NONE. */
typedef struct Track {
    uint32_t latest;
    uint32_t locked;
} Track;

static uint64_t nanoseconds(const Tracer *tracer, uint32_t entry)
{
    return (uint64_t)(tracer->log->seconds[entry] * 1e9);
}

/* Not with %f, whose decimal mark depends on the locale. */
static void add_microseconds(Json *json, const char *key, uint64_t time)
{
    json_literal(json, key, "%" PRIu64 ".%03" PRIu64, time / 1000, time % 1000);
}

/* `thread` may be NONE. Tracks are numbered from 1, since viewers take 0 for the idle task. */
static void begin_event(Json *json, const char *name, const char *phase, uint32_t thread)
{
    json_begin_object(json, NULL);
    json_string(json, "name", name);
    json_string(json, "ph", phase);
    json_count(json, "pid", 1);
    if (thread != NONE)
        json_count(json, "tid", thread + 1);
}

static void add_slice(const Tracer *tracer, const char *name, uint32_t from, uint32_t to)
{
    const JigsawEvent event = tracer->log->events[to];
    Json *json = tracer->json;
    begin_event(json, name, "X", event.thread);
    add_microseconds(json, "ts", nanoseconds(tracer, from));
    add_microseconds(json, "dur", nanoseconds(tracer, to) - nanoseconds(tracer, from));
    json_begin_object(json, "args");
    json_string(json, "cell", jigsaw_cell_name(tracer->jigsaw, event.cell).text);
    if (event.kind == JIGSAW_SKIPPED)
        json_count(json, "cells", event.skipped);
    else if (event.piece != NONE)
        json_text(json, "piece", jigsaw_piece_name(tracer->jigsaw, event.piece));
    json_end(json);
    json_end(json);
}

/* Names a thread's track; or with NONE, the whole trace. */
static void add_title(Json *json, uint32_t thread, Phrase title)
{
    begin_event(json, thread == NONE ? "process_name" : "thread_name", "M", thread);
    json_begin_object(json, "args");
    json_string(json, "name", title.text);
    json_end(json);
    json_end(json);
}

/* What to call the time between a thread's event and the one before, or NULL to leave it blank. */
static const char *slice_name(JigsawEventKind before, JigsawEventKind kind)
{
    static const char *const names[JIGSAW_STOPPED + 1] = {
        [JIGSAW_SKIPPED] = "skip", [JIGSAW_FOUND] = "search", [JIGSAW_FOUND_NONE] = "no piece",
        [JIGSAW_PLACED] = "place", [JIGSAW_LOST] = "lose",
    };
    return before == JIGSAW_BLOCKED ? "wait" : names[kind];
}

static void add_entry(const Tracer *tracer, Track *track, uint32_t entry)
{
    const JigsawEvent *events = tracer->log->events;
    const JigsawEventKind kind = events[entry].kind;
    if (track->latest == NONE) {
        const uint32_t thread = events[entry].thread;
        add_title(tracer->json, thread,
                  phrase("thread %u: %s", thread, jigsaw_direction(thread).name));
        track->latest = entry;
    }
    if (track->locked != NONE && kind == JIGSAW_UNLOCKED)
        add_slice(tracer, "hold", track->locked, entry);
    const char *name =
        slice_name(track->latest == entry ? JIGSAW_NOTHING : events[track->latest].kind, kind);
    if (name)
        add_slice(tracer, name, track->latest, entry);
    if (kind == JIGSAW_LOCKED)
        track->locked = entry;
    track->latest = entry;
}

void jigsaw_trace(const Jigsaw *jigsaw, const JigsawLog *log, Buffer *output)
{
    Json json = {output, .compact = true};
    const Tracer tracer = {jigsaw, log, &json};
    Track tracks[MAX_THREADS];
    for (size_t thread = 0; thread < MAX_THREADS; thread++)
        tracks[thread] = (Track){NONE, NONE};
    json_begin_object(&json, NULL);
    json_string(&json, "displayTimeUnit", "ns");
    json_begin_array(&json, "traceEvents");
    add_title(&json, NONE, phrase("jigsaw %ux%u", jigsaw->columns, jigsaw->rows));
    for (uint32_t entry = 0; entry < log->count && !output->failed; entry++)
        add_entry(&tracer, &tracks[log->events[entry].thread], entry);
    json_end(&json);
    json_end(&json);
    buffer_add_char(output, '\n');
}
