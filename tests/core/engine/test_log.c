/* The parts of a log that all puzzles share, with a puzzle that only adds numbers up. */
#include "core/engine/log.h"
#include "support/testing.h"

static bool is_number(Text arguments)
{
    return text_to_integer(arguments, -99, 99, &(int64_t){0});
}

static int64_t number_of(const LogLine *line)
{
    int64_t number = 0;
    REQUIRE(text_to_integer(line->arguments, -99, 99, &number));
    return number;
}

static bool check(Log *log, const LogRequest *request, Diagnostic *error)
{
    (void)request, (void)error;
    for (LogLine line = {0}; log_next_event(log, &line);)
        if (number_of(&line) < 0)
            log_set_finding(log, line.number, "%d is negative", (int)number_of(&line));
    return true;
}

static size_t state_size(const Log *log)
{
    (void)log;
    return sizeof(int64_t);
}

static void play(const Log *log, void *sum, const LogLine *line)
{
    (void)log;
    *(int64_t *)sum += number_of(line);
}

static Phrase describe(const Log *log, const void *sum, const LogLine *line)
{
    (void)log, (void)line;
    return phrase("The sum is %d.", (int)*(const int64_t *)sum);
}

static const LogRules adding = {(const LogWord[]){{"add", "N", "adds", is_number}, {0}},
                                .size = sizeof(Log),
                                .open = check,
                                .state_size = state_size,
                                .play = play,
                                .describe = describe};

static Log *open_log(Text text, const Verdict *verdict)
{
    Log *log = log_open(&(Puzzle){.log = &adding}, &(LogRequest){.text = text, .verdict = verdict},
                        IGNORED_ERROR);
    REQUIRE(log);
    return log;
}

static Phrase sentence_at(const Log *log, uint64_t step)
{
    Run *run = log_replay_start(log);
    REQUIRE(run);
    run->strategy->advance(run, AT_STEP(step));
    const Phrase sentence = run->strategy->describe(run).sentence;
    run_destroy(run);
    return sentence;
}

static void lines_are_told_apart(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        int word;
        const char *printed_at;
    } cases[] = {
        {"@add 3", 0, ""},
        {"src/my sum.c:12: @add 3", 0, "src/my sum.c:12"},
        {"\x1B[31m\t@add  3 \x1B[0m\r", 0, ""},
        {"sum.c:12: hello", LOG_PLAIN, "sum.c:12"},
        {"12:30: @add 3", LOG_TORN, ""},
        {"room:3: full", LOG_PLAIN, ""},
        {"mail me@example", LOG_PLAIN, ""},
        {"@add", LOG_TORN, ""},
        {"@ad 3", LOG_TORN, ""},
        {"@add 3@add 4", LOG_TORN, ""},
        {"@", LOG_TORN, ""},
        {LOG_VERSION_LINE, LOG_VERSION, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Log *log = open_log(text_of(cases[i].line), NULL);
        assert_int_equal(log->count, 1);
        assert_int_equal(log_line(log, 1).word, cases[i].word);
        assert_text_equal(log_line(log, 1).printed_at, cases[i].printed_at);
        assert_int_equal(log->events, cases[i].word == 0);
        assert_int_equal(log->torn, cases[i].word == LOG_TORN);
        log_close(log);
    }
}

static void each_line_is_a_step_and_its_text_stays_text(void **state)
{
    (void)state;
    Log *log = open_log(TEXT("@add 3\n\n%s\a\xFF\n@add x\n@add 4\n"), NULL);
    assert_string_equal(sentence_at(log, 2).text, "An empty line.");
    assert_string_equal(sentence_at(log, 3).text, "%s\\x07\\xff");
    assert_string_equal(sentence_at(log, 4).text, "Skipped: @add x");
    assert_string_equal(sentence_at(log, ENDLESS).text, "The sum is 7.");
    assert_contains(log_damage(log).text, "Skipped 1 line");
    assert_contains(log_damage(log).text, "line 4.");
    log_close(log);
}

static void a_finding_is_a_mistake_only_if_the_answer_fails(void **state)
{
    (void)state;
    const Verdict verdicts[] = {{.grade = GRADE_RIGHT, .at = NONE},
                                {.grade = GRADE_LONGER, .at = NONE},
                                {.grade = GRADE_WRONG, .at = NONE}};
    for (size_t i = 0; i <= COUNT_OF(verdicts); i++) {
        const Verdict *verdict = i < COUNT_OF(verdicts) ? &verdicts[i] : NULL;
        const bool fails = verdict && verdict->grade != GRADE_RIGHT;
        Log *log = open_log(TEXT("@add 1\na.c:7: @add -2\n@add -3\n"), verdict);
        assert_int_equal(log_has_mistake(log), fails);
        assert_string_equal(log->finding.text, "-2 is negative");
        assert_contains(log_finding_title(log).text,
                        fails ? "Mistake at line 2" : "A note on line 2");
        assert_contains(log_finding_title(log).text, "printed at a.c:7");
        log_close(log);
        log = open_log(TEXT("@add 1\n"), verdict);
        assert_contains(log_conclusion(log), fails ? "Cannot tell" : "No step");
        log_close(log);
    }
}

static void a_long_log_stops_at_each_limit(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        uint32_t given, kept;
    } cases[] = {
        {"@add 1\n", LOG_MAX_EVENTS, LOG_MAX_EVENTS},
        {"@add 1\n", LOG_MAX_EVENTS + 1, LOG_MAX_EVENTS},
        {"\n", LOG_MAX_LINES + 1, LOG_MAX_LINES},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        for (uint32_t line = 0; line < cases[i].given; line++)
            buffer_add(&text, text_of(cases[i].line));
        Log *log = open_log(buffer_text(&text), NULL);
        assert_int_equal(log->count, cases[i].kept);
        assert_int_equal(strstr(log_damage(log).text, "too long") != NULL,
                         cases[i].given > cases[i].kept);
        log_close(log);
        buffer_free(&text);
    }
}

static void an_endless_file_is_read_only_so_far(void **state)
{
    (void)state;
    Buffer text = {0};
    assert_true(log_read_path("/dev/zero", &text, IGNORED_ERROR));
    assert_in_range(text.length, LOG_READ_BYTES, 2 * LOG_MAX_BYTES);
    Log *log = open_log(buffer_text(&text), NULL);
    assert_true(log->is_cut);
    assert_int_equal(log->count, 0);
    log_close(log);
    buffer_free(&text);
}

static void a_later_version_is_refused(void **state)
{
    (void)state;
    Diagnostic error;
    assert_null(log_open(&(Puzzle){.log = &adding}, &(LogRequest){.text = TEXT("vivarium log 2\n")},
                         &error));
    assert_contains(error.message.text, "later version");
}

static uint64_t sum_of(const Run *run)
{
    return (uint64_t) * (const int64_t *)log_replay_state(run);
}

static void seeking_equals_walking(void **state)
{
    (void)state;
    Buffer text = {0};
    for (int line = 0; line < 1000; line++)
        buffer_add_format(&text, line % 3 > 0 ? "@add %d\n" : "plain %d\n", line % 97);
    Log *log = open_log(buffer_text(&text), NULL);
    Run *run = log_replay_start(log);
    REQUIRE(run);
    assert_seeking_equals_walking(run->strategy, log, log->count, sum_of);
    run_destroy(run);
    log_close(log);
    buffer_free(&text);
}

static void a_plain_line_is_split_at_punctuation(void **state)
{
    (void)state;
    Phrase words = {""};
    Text rest = TEXT("pop (3,4) x=é_1!");
    for (Text word; log_next_plain_word(&rest, &word);)
        phrase_add(&words, "%s|", phrase_escaped(word).text);
    assert_string_equal(words.text, "pop|3|4|x|é_1|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_told_apart),
        cmocka_unit_test(each_line_is_a_step_and_its_text_stays_text),
        cmocka_unit_test(a_finding_is_a_mistake_only_if_the_answer_fails),
        cmocka_unit_test(a_long_log_stops_at_each_limit),
        cmocka_unit_test(an_endless_file_is_read_only_so_far),
        cmocka_unit_test(a_later_version_is_refused),
        cmocka_unit_test(seeking_equals_walking),
        cmocka_unit_test(a_plain_line_is_split_at_punctuation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
