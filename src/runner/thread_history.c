#include "runner/thread_history.h"

#include "core/base/array.h"
#include "core/base/hash_index.h"

#include <stdlib.h>

enum { MAX_PLACES = 256, ADDR2LINE_SECONDS = 10 };

/* A mutex or a semaphore, from one initialisation to the next. */
typedef struct Object {
    bool is_semaphore;
    bool is_lock;    /* a semaphore is one if it starts at 1, and only its holder ever posts it */
    uint32_t holder; /* if `depth` is not 0 */
    uint32_t depth;  /* above 1 for a recursive mutex */
    uint32_t number; /* in the log; 0 until it is used */
} Object;

typedef struct Reader {
    ThreadHistory *history;
    const Record *records;
    uint32_t count;
    Object *objects;     /* each has the index of its first record */
    uint32_t *object_of; /* for each record that has one */
    uint32_t locks;      /* that have a number */
    uint64_t handles[THREAD_LOG_MAX_THREADS];
    ThreadStatus statuses[THREAD_LOG_MAX_THREADS]; /* only running, waiting for a signal or ended */
    bool is_cut;
    bool failed;
} Reader;

static bool has_object(RecordKind kind)
{
    return kind >= RECORD_NEW_MUTEX && kind <= RECORD_SEMAPHORE_POST;
}

/* `latest` has the latest object at each address, under the index of that address's first record.
 */
static uint32_t *latest_at_address(Reader *reader, HashIndex *addresses, uint32_t *latest,
                                   uint32_t index)
{
    const uint64_t address = reader->records[index].object;
    HashProbe probe = hash_index_probe(addresses, address);
    for (uint32_t first; hash_index_next(addresses, &probe, &first);)
        if (reader->records[first].object == address)
            return &latest[first];
    reader->failed |= !hash_index_add(addresses, &probe, index);
    latest[index] = NONE;
    return &latest[index];
}

static void follow_semaphore(Object *object, const Record *record)
{
    if (record->kind == RECORD_SEMAPHORE_TAKE) {
        object->is_lock &= object->holder == NONE;
        object->holder = record->thread;
    } else if (record->kind == RECORD_SEMAPHORE_POST) {
        object->is_lock &= object->holder == record->thread;
        object->holder = NONE;
    }
}

/* Whether a semaphore is a lock is known only at the end, so this pass comes first. */
static void find_objects(Reader *reader)
{
    HashIndex addresses = {0};
    uint32_t *latest = calloc(reader->count, sizeof *latest);
    reader->failed |= !latest || !hash_index_create(&addresses, 0);
    for (uint32_t i = 0; i < reader->count && !reader->failed; i++) {
        const RecordKind kind = reader->records[i].kind;
        if (!has_object(kind))
            continue;
        const bool is_new = kind <= RECORD_NEW_OTHER_SEMAPHORE;
        const bool is_semaphore = is_new ? kind != RECORD_NEW_MUTEX : kind >= RECORD_SEMAPHORE_WAIT;
        uint32_t *object = latest_at_address(reader, &addresses, latest, i);
        if (is_new || *object == NONE || reader->objects[*object].is_semaphore != is_semaphore) {
            *object = i;
            reader->objects[i] = (Object){
                is_semaphore, !is_semaphore || kind == RECORD_NEW_BINARY_SEMAPHORE, .holder = NONE};
        }
        reader->object_of[i] = *object;
        follow_semaphore(&reader->objects[*object], &reader->records[i]);
    }
    hash_index_free(&addresses);
    free(latest);
}

static void append(Reader *reader, RecordedEvent event)
{
    ThreadHistory *history = reader->history;
    RecordedEvent *events =
        array_grow(history->events, &history->capacity, history->count + 1, sizeof *events);
    reader->failed |= !events;
    if (!events)
        return;
    event.event.line = history->count + 1;
    history->events = events;
    events[history->count++] = event;
}

static void add(Reader *reader, uint32_t index, ThreadWord word, uint32_t object)
{
    const Record *record = &reader->records[index];
    const bool waits =
        word == THREAD_WORD_WAIT || word == THREAD_WORD_JOIN || word == THREAD_WORD_AWAIT;
    reader->statuses[record->thread] = waits ? THREAD_WAITS_FOR_SIGNAL : THREAD_RUNNING;
    append(reader,
           (RecordedEvent){{word, record->thread, .object = object}, index, record->caller});
}

static void resume_if_waiting(Reader *reader, uint32_t index)
{
    if (thread_is_waiting(reader->statuses[reader->records[index].thread]))
        add(reader, index, THREAD_WORD_RESUME, 0);
}

static void add_for_lock(Reader *reader, uint32_t index, ThreadWord word, Object *lock)
{
    if (lock->number == 0)
        lock->number = ++reader->locks;
    reader->is_cut = lock->number >= THREAD_LOG_MAX_LOCKS;
    if (!reader->is_cut)
        add(reader, index, word, lock->number);
}

static void read_use(Reader *reader, uint32_t index)
{
    const Record *record = &reader->records[index];
    const RecordKind kind = record->kind;
    Object *object = &reader->objects[reader->object_of[index]];
    if (!object->is_lock) {
        if (kind == RECORD_SEMAPHORE_WAIT)
            add(reader, index, THREAD_WORD_AWAIT, AWAITED_SEMAPHORE);
        else
            resume_if_waiting(reader, index);
    } else if (kind == RECORD_MUTEX_WAIT || kind == RECORD_SEMAPHORE_WAIT) {
        add_for_lock(reader, index, THREAD_WORD_WAIT, object);
    } else if (kind == RECORD_MUTEX_LOCK || kind == RECORD_SEMAPHORE_TAKE) {
        object->depth = object->holder == record->thread ? object->depth + 1 : 1;
        object->holder = record->thread;
        if (object->depth == 1)
            add_for_lock(reader, index, THREAD_WORD_LOCK, object);
    } else if (object->depth > 0 && --object->depth == 0) {
        add_for_lock(reader, index, THREAD_WORD_UNLOCK, object);
    }
}

/* A handle is used again once its thread has gone, so only the latest thread keeps it. */
static uint32_t thread_of_handle(const Reader *reader, uint64_t handle)
{
    for (uint32_t thread = 0; handle != 0 && thread < THREAD_LOG_MAX_THREADS; thread++)
        if (reader->handles[thread] == handle)
            return thread;
    return NONE;
}

static void read_handle(Reader *reader, uint32_t index)
{
    const Record *record = &reader->records[index];
    const uint32_t other = thread_of_handle(reader, record->object);
    if (record->kind == RECORD_HANDLE) {
        if (other != NONE)
            reader->handles[other] = 0;
        reader->handles[record->thread] = record->object;
    } else if (other != NONE) {
        add(reader, index, record->kind == RECORD_JOIN ? THREAD_WORD_JOIN : THREAD_WORD_DETACH,
            other);
    }
}

/* A library, such as OpenMP's, answers for the threads that it starts. */
static void read_create(Reader *reader, uint32_t index)
{
    const Record *record = &reader->records[index];
    reader->is_cut = record->object >= THREAD_LOG_MAX_THREADS;
    if (reader->is_cut)
        return;
    add(reader, index, THREAD_WORD_CREATE, (uint32_t)record->object);
    if (record->kind == RECORD_CREATE_DETACHED || record->caller == 0)
        add(reader, index, THREAD_WORD_DETACH, (uint32_t)record->object);
}

static void read_record(Reader *reader, uint32_t index)
{
    const Record *record = &reader->records[index];
    const RecordKind kind = record->kind;
    if (kind == RECORD_HANDLE || kind == RECORD_JOIN || kind == RECORD_DETACH)
        read_handle(reader, index);
    else if (kind == RECORD_CREATE || kind == RECORD_CREATE_DETACHED)
        read_create(reader, index);
    else if (kind == RECORD_EXIT || kind == RECORD_QUIT)
        add(reader, index, kind == RECORD_EXIT ? THREAD_WORD_EXIT : THREAD_WORD_QUIT, 0);
    else if (kind == RECORD_AWAIT && record->object < AWAITED_COUNT)
        add(reader, index, THREAD_WORD_AWAIT, (uint32_t)record->object);
    else if (kind == RECORD_RESUME)
        resume_if_waiting(reader, index);
    else if (has_object(kind) && kind > RECORD_NEW_OTHER_SEMAPHORE)
        read_use(reader, index);
    if (kind == RECORD_EXIT)
        reader->statuses[record->thread] = THREAD_ENDED;
}

/* The events stop where the program ends, although its other threads go on for a moment. */
static void read_records(Reader *reader, bool is_cut)
{
    uint32_t index = 0;
    for (; index < reader->count && !reader->failed && !reader->is_cut; index++) {
        const Record *record = &reader->records[index];
        reader->is_cut = record->thread >= THREAD_LOG_MAX_THREADS;
        if (reader->is_cut ||
            (reader->statuses[record->thread] == THREAD_ENDED && record->kind != RECORD_HANDLE))
            continue;
        read_record(reader, index);
        if (record->kind == RECORD_QUIT)
            return;
    }
    if (is_cut || reader->is_cut)
        append(reader, (RecordedEvent){{THREAD_WORD_CUT, .thread = NONE}, .record = index - 1});
}

static void play_to_end(ThreadHistory *history)
{
    ThreadCounts counts = {0};
    for (uint32_t i = 0; i < history->count; i++)
        thread_counts_add(&counts, &history->events[i].event);
    free(history->end);
    history->end = calloc(1, thread_state_size(counts));
    for (uint32_t i = 0; history->end && i < history->count; i++)
        thread_state_play(history->end, counts, &history->events[i].event);
}

void thread_history_read(ThreadHistory *history, const ThreadRecords *records)
{
    thread_history_free(history);
    Reader reader = {history, (const void *)records->bytes.data,
                     .count = (uint32_t)(records->bytes.length / sizeof(Record))};
    if (reader.count == 0)
        return;
    reader.objects = calloc(reader.count, sizeof *reader.objects);
    reader.object_of = calloc(reader.count, sizeof *reader.object_of);
    reader.failed = !reader.objects || !reader.object_of;
    find_objects(&reader);
    read_records(&reader, records->is_cut);
    if (!reader.failed && history->count > 0)
        play_to_end(history);
    if (!history->end)
        thread_history_free(history);
    free(reader.objects);
    free(reader.object_of);
}

void thread_history_free(ThreadHistory *history)
{
    free(history->events);
    free(history->end);
    buffer_free(&history->places);
    *history = (ThreadHistory){0};
}

typedef struct Callers {
    uint32_t addresses[MAX_PLACES];
    CallPlace places[MAX_PLACES];
    uint32_t count;
} Callers;

/* `count` if it is not there. */
static uint32_t find_caller(const Callers *callers, uint32_t address)
{
    uint32_t index = 0;
    while (index < callers->count && callers->addresses[index] != address)
        index++;
    return index;
}

/* addr2line gives "solve" and "jig.c:20 (discriminator 2)", with "?" for what it does not know. */
static CallPlace read_place(Text function, Text line)
{
    /* C++ and Rust make these calls in their standard libraries, which is no place to look. */
    if (text_starts_with(function, TEXT("__gthread")) ||
        text_search(function, TEXT("std::")) < text_find(function, '(', 0))
        return (CallPlace){0};
    line = text_before(line, text_search(line, TEXT(" (discriminator")));
    const bool has_line = line.length > 0 && char_is_digit(line.data[line.length - 1]) &&
                          !text_starts_with(line, TEXT("??"));
    if (has_line)
        return (CallPlace){.text = line};
    return (CallPlace){text_starts_with(function, TEXT("??")) ? TEXT("") : function, true};
}

/* The program may be a stranger's, so addr2line runs where it does. */
static Buffer run_addr2line(const Callers *callers, const Runner *runner, const char *program)
{
    Buffer words = {0};
    buffer_add(&words, TEXT("addr2line\0--functions\0--basenames\0--demangle\0"));
    buffer_add_format(&words, "--exe=%s%c", program, '\0');
    for (uint32_t i = 0; i < callers->count; i++)
        buffer_add_format(&words, "%#x%c", callers->addresses[i], '\0');
    const Launch launch = {buffer_text(&words), TEXT(""), .timeout = ADDR2LINE_SECONDS,
                           .variables = TEXT("DEBUGINFOD_URLS=\0")};
    ProcessOutput output = {0};
    Buffer answer = {0};
    if (!words.failed && runner_run(runner, launch, &output, IGNORED_ERROR))
        buffer_add(&answer, buffer_text(&output.out));
    process_output_free(&output);
    buffer_free(&words);
    return answer;
}

void thread_history_find_places(ThreadHistory *history, const Runner *runner, const char *program)
{
    Callers callers = {.count = 0};
    for (uint32_t i = 0; i < history->count && callers.count < MAX_PLACES; i++) {
        const uint32_t address = history->events[i].caller;
        if (address != 0 && find_caller(&callers, address) == callers.count)
            callers.addresses[callers.count++] = address;
    }
    if (callers.count == 0 || history->places.length > 0)
        return;
    history->places = run_addr2line(&callers, runner, program);
    Scanner scanner = {.rest = buffer_text(&history->places)};
    for (uint32_t i = 0; i < callers.count && scanner_next(&scanner); i++) {
        const Text function = scanner.line;
        if (scanner_next(&scanner))
            callers.places[i] = read_place(function, scanner.line);
    }
    for (uint32_t i = 0; i < history->count; i++) {
        const uint32_t caller = find_caller(&callers, history->events[i].caller);
        if (caller < callers.count)
            history->events[i].event.place = callers.places[caller];
    }
    play_to_end(history);
}
