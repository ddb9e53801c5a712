/* Turns the log of a timed run into Chrome trace JSON. */
#include "core/jigsaw/solve/log.h"

#include <inttypes.h>

typedef struct Tracer {
    const Jigsaw *jigsaw;
    const JigsawLog *log;
    Buffer *output;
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
static void add_microseconds(Buffer *output, const char *key, uint64_t time)
{
    buffer_add_format(output, ",\"%s\":%" PRIu64 ".%03" PRIu64, key, time / 1000, time % 1000);
}

static void add_slice(const Tracer *tracer, const char *name, uint32_t from, uint32_t to)
{
    const JigsawEvent event = tracer->log->events[to];
    Buffer *output = tracer->output;
    buffer_add_format(output, ",\n{\"name\":\"%s\",\"ph\":\"X\",\"pid\":1,\"tid\":%u", name,
                      event.thread + 1U);
    add_microseconds(output, "ts", nanoseconds(tracer, from));
    add_microseconds(output, "dur", nanoseconds(tracer, to) - nanoseconds(tracer, from));
    buffer_add_format(output, ",\"args\":{\"cell\":\"%s\"",
                      jigsaw_cell_name(tracer->jigsaw, event.cell).text);
    if (event.kind == JIGSAW_SKIPPED) {
        buffer_add_format(output, ",\"cells\":%u", event.skipped);
    } else if (event.piece != NONE) {
        buffer_add(output, TEXT(",\"piece\":"));
        buffer_add_json(output, jigsaw_piece_name(tracer->jigsaw, event.piece));
    }
    buffer_add(output, TEXT("}}"));
}

/* Tracks are numbered from 1, because viewers take 0 for the system's idle task. */
static void add_track(Buffer *output, uint32_t thread)
{
    buffer_add_format(output,
                      ",\n{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,\"tid\":%u,"
                      "\"args\":{\"name\":\"thread %u: %s\"}}",
                      thread + 1, thread, jigsaw_direction(thread).name);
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
        add_track(tracer->output, events[entry].thread);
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
    const Tracer tracer = {jigsaw, log, output};
    Track tracks[MAX_THREADS];
    for (size_t thread = 0; thread < MAX_THREADS; thread++)
        tracks[thread] = (Track){NONE, NONE};
    buffer_add_format(output,
                      JIGSAW_TRACE_START "\n"
                                         "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,"
                                         "\"args\":{\"name\":\"jigsaw %ux%u\"}}",
                      jigsaw->columns, jigsaw->rows);
    for (uint32_t entry = 0; entry < log->count && !output->failed; entry++)
        add_entry(&tracer, &tracks[log->events[entry].thread], entry);
    buffer_add(output, TEXT("\n]}\n"));
}
