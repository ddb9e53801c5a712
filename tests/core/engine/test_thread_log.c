/* The events of a student's threads: as lines of a log, and from the preloaded library's records.
 */
#include "support/testing.h"

#include "core/base/random.h"
#include "runner/thread_history.h"

enum { MAX_EVENTS = 64 };

static bool read_line(Text text, uint32_t number, ThreadEvent *event)
{
    const size_t at = text_find(text, '@', 0);
    const LogLine line = {number, 0, text_from(text, at),
                          .printed_at = text_before(text, at > 0 ? at - 2 : 0)};
    return thread_event_read(&line, event);
}

/* Each line must also be written back as it was. */
static ThreadState *play(const char *log)
{
    ThreadEvent events[MAX_EVENTS];
    ThreadCounts counts = {0};
    Buffer written = {0};
    Scanner scanner = {.rest = text_of(log)};
    while (scanner_next(&scanner)) {
        ThreadEvent *event = &events[scanner.number - 1];
        assert_true(read_line(scanner.line, scanner.number, event));
        thread_counts_add(&counts, event);
        thread_event_write(event, &written);
    }
    assert_true(text_equal(buffer_text(&written), text_of(log)));
    buffer_free(&written);
    ThreadState *state = calloc(1, thread_state_size(counts));
    assert_non_null(state);
    for (uint32_t i = 0; i < scanner.number; i++)
        thread_state_play(state, counts, &events[i]);
    return state;
}

#define START "a.c:9: @create 0 1\na.c:9: @create 0 2\n"
#define CROSSED START "a.c:1: @lock 1 1\na.c:1: @lock 2 2\na.c:2: @wait 1 2\n"

static void the_end_of_a_log_has_its_finding(void **unused)
{
    (void)unused;
    static const struct {
        const char *log;
        uint32_t line;
        const char *sentence;
    } cases[] = {
        {START "a.c:1: @lock 1 1\n@exit 1\na.c:2: @wait 2 1\n", 5,
         "thread 2 waits at a.c:2 for a lock that thread 1 took at a.c:1 and never gave back"},
        {CROSSED "a.c:3: @wait 2 1\n", 6,
         "thread 2 waits at a.c:3 for a lock that thread 1 took at a.c:1, and "
         "thread 1 waits at a.c:2 for thread 2. The locks are taken in different orders"},
        {CROSSED "@lock 3 3\n@wait 2 3\n@wait 3 1\n", 8,
         "thread 3 waits for a lock that thread 1 took at a.c:1, and thread 1 "
         "waits too: 3 threads wait in a circle. The locks are taken in different orders"},
        {"@lock 0 1 fill\n@wait 0 1 fill\n", 2,
         "the main thread waits in fill for a lock that it itself took in fill and never gave "
         "back"},
        {START "@exit 1\n@join 0 2\na.c:4: @await 2 condition\n", 5,
         "thread 2 waits at a.c:4 for a signal on a condition variable, and no thread is left "
         "running"},
        {START "@exit 1\n@quit 0\n", 4,
         "thread 2, started at a.c:9, was still running when the program ended: it was not joined"},
        {CROSSED, 0, ""},
        {CROSSED "@wait 2 1\n@cut\n", 0, ""},
        {START "@await 1 semaphore\n@join 0 1\n", 0, ""},
        {START "@await 1 barrier\n@exit 2\n@join 0 2\n", 0, ""},
        {START "@detach 0 1\n@await 2 condition\n@quit 0\n", 0, ""},
        {START "@quit 1\n", 0, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ThreadState *state = play(cases[i].log);
        const ThreadFinding finding = thread_state_finding(state);
        assert_string_equal(finding.sentence.text, cases[i].sentence);
        assert_int_equal(finding.line, cases[i].line);
        free(state);
    }
}

static void bad_arguments_make_no_event(void **unused)
{
    (void)unused;
    static const char *const lines[] = {
        "@lock 1",    "@lock -1 1",     "@lock 1024 1", "@lock 1 32768",        "@join 0 1024",
        "@await 1 x", "@print someone", "@exit",        "@wait 1 999999999999", "@fill 1 1 a"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_false(read_line(text_of(lines[i]), 1, &(ThreadEvent){0}));
}

static void add_record(Buffer *bytes, uint16_t thread, uint32_t kind, uint64_t object)
{
    const Record record = {object, 1, thread, (uint16_t)kind};
    buffer_add(bytes, (Text){(const char *)&record, sizeof record});
}

static void assert_log_of(ThreadRecords *records, const char *expected)
{
    ThreadHistory history = {0};
    Buffer log = {0};
    thread_history_read(&history, records);
    thread_history_write_log(&history, TEXT(""), &log);
    buffer_add_char(&log, '\0');
    assert_string_equal(log.data, expected);
    buffer_free(&log);
    buffer_free(&records->bytes);
    thread_history_free(&history);
}

static void a_semaphore_is_a_lock_only_if_its_holder_posts_it(void **unused)
{
    (void)unused;
    static const char *const logs[] = {"@lock 1 1\n@wait 2 1\n@unlock 1 1\n@lock 2 1\n",
                                       "@await 2 semaphore\n@resume 2\n"};
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        ThreadRecords records = {0};
        add_record(&records.bytes, 0, RECORD_NEW_BINARY_SEMAPHORE, 80);
        add_record(&records.bytes, 1, RECORD_SEMAPHORE_TAKE, 80);
        add_record(&records.bytes, 2, RECORD_SEMAPHORE_WAIT, 80);
        add_record(&records.bytes, i == 0 ? 1 : 3, RECORD_SEMAPHORE_POST, 80);
        add_record(&records.bytes, 2, RECORD_SEMAPHORE_TAKE, 80);
        assert_log_of(&records, logs[i]);
    }
}

static void a_recursive_mutex_is_held_to_its_last_unlock(void **unused)
{
    (void)unused;
    ThreadRecords records = {.is_cut = true};
    add_record(&records.bytes, 1, RECORD_MUTEX_LOCK, 80);
    add_record(&records.bytes, 1, RECORD_MUTEX_LOCK, 80);
    add_record(&records.bytes, 1, RECORD_MUTEX_UNLOCK, 80);
    add_record(&records.bytes, 2, RECORD_MUTEX_WAIT, 80);
    add_record(&records.bytes, 1, RECORD_MUTEX_UNLOCK, 80);
    assert_log_of(&records, "@lock 1 1\n@wait 2 1\n@unlock 1 1\n@cut\n");
}

/* A program can write anything over its records. */
static void random_records_give_a_consistent_state(void **unused)
{
    (void)unused;
    uint32_t findings = 0;
    for (Random random = {1}; findings < 200;) {
        ThreadRecords records = {0};
        for (uint32_t i = random_below(&random, 60); i > 0; i--) {
            const uint32_t limit = random_below(&random, 100) == 0 ? UINT16_MAX : 5;
            add_record(&records.bytes, (uint16_t)random_below(&random, limit),
                       random_below(&random, RECORD_SEMAPHORE_POST + 3),
                       random_below(&random, limit));
        }
        ThreadHistory history = {0};
        thread_history_read(&history, &records);
        const ThreadState *end = history.end;
        for (uint32_t i = 0; i < history.count; i++)
            assert_int_equal(thread_event_describe(end, &history.events[i].event).text[0], 'T');
        for (uint32_t thread = 0; end && thread < end->counts.threads; thread++) {
            uint32_t held = 0;
            for (uint32_t lock = 0; lock < end->counts.locks; lock++)
                held += thread_state_lock(end, lock).since > 0 &&
                        thread_state_lock(end, lock).holder == thread;
            assert_int_equal(end->threads[thread].held, held);
        }
        findings += end && thread_state_finding(end).kind != THREAD_FINDING_NONE;
        thread_history_free(&history);
        buffer_free(&records.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_end_of_a_log_has_its_finding),
        cmocka_unit_test(bad_arguments_make_no_event),
        cmocka_unit_test(a_semaphore_is_a_lock_only_if_its_holder_posts_it),
        cmocka_unit_test(a_recursive_mutex_is_held_to_its_last_unlock),
        cmocka_unit_test(random_records_give_a_consistent_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
