/* A student's log: what is found in it, and what never is. */
#include "core/jigsaw/samples.h"

#include "core/jigsaw/log/log.h"

/* The solution is "a b" over "c d". */
#define PILE                                                                                       \
    TEXT("2 2\ntop 1 2\nbottom 3 4\nleft 5 6\nright 7 8\n"                                         \
         "d 12 8 4 10\na 1 9 11 5\nc 11 10 3 6\nb 2 7 12 9\n")
#define RIGHT "a b\nc d\n"
#define HOLE "a b\nc -\n"
#define THREE_FILLS "@fill 0 0 a\n@fill 1 0 b\n@fill 0 1 c\n"
#define TWO_THREADS "j.c:50: @create 0 1\nj.c:50: @create 0 2\nj.c:52: @join 0 1\n"
#define KEPT_LOCK TWO_THREADS "j.c:20: @lock 1 1\nj.c:21: @wait 2 1\n@exit 1\n"

static JigsawStudentLog *open_log(Text input, const char *answer, Text text)
{
    static Verdict verdict;
    Diagnostic error;
    LogRequest request = {input, text, .verdict = answer ? &verdict : NULL};
    if (answer) {
        request.answer = text_of(answer);
        REQUIRE(judge_check(&jigsaw_puzzle, &(Answer){.input = input, .text = request.answer},
                            &verdict, &error));
    }
    Log *log = log_open(&jigsaw_puzzle, &request, &error);
    REQUIRE(log);
    return (JigsawStudentLog *)log;
}

static void the_first_step_that_cannot_be_right_is_found(void **state)
{
    (void)state;
    static const struct {
        const char *answer;
        const char *log;
        uint32_t line;
        bool is_mistake;
        const char *sentence;
    } cases[] = {
        {"a c\nb d\n", "@fill 0 0 a 1\n@fill 1 1 d\n@fill 1 0 c 2\n@fill 0 1 b 1\n", 3, true,
         "thread 2 puts c in cell 1,0, where b belongs: its north tab is 11, and the cell needs 2"},
        {HOLE, THREE_FILLS "@fill 1 1 (null)\n", 4, true, "but no piece has that name"},
        {HOLE, THREE_FILLS "@fill 2 -99999999999999999999 d\n", 4, true,
         "in cell 2,-99999999999999999999, outside the grid of 2 columns and 2 rows"},
        {HOLE, THREE_FILLS "done\n", 4, true, "cell 1,1 is never filled"},
        {NULL, "@fill 0 0 a\n", 1, false, "cell 1,0 and 2 others are never filled"},
        {HOLE, "@fill 0 0 a\n" THREE_FILLS, 4, true, "Line 2 fills cell 0,0 a second time"},
        {RIGHT, "@fill 1 1 d 1\n@fill 1 1 d 2\n" THREE_FILLS, 2, false,
         "thread 2 puts d in cell 1,1, which thread 1 filled at line 1"},
        {"a b c d\n", "@fill 1 1 d\n@fill 1 1 d\n" THREE_FILLS, 2, false, "filled at line 1"},
        {"b a\nc d\n", "@fill 1 1 a\n@fill 1 1 d\n" THREE_FILLS, 2, false, "filled at line 1"},
        {"", KEPT_LOCK "@fill 0 0 a\n@torn\n", 8, true,
         "thread 2 waits at j.c:21 for a lock that thread 1 took at j.c:20 and never gave back"},
        {HOLE, "@create 0 1\n" THREE_FILLS "@quit 0\n", 5, true, "thread 1 was still running"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Log *log = &open_log(PILE, cases[i].answer, text_of(cases[i].log))->log;
        assert_contains(log->finding.text, cases[i].sentence);
        assert_int_equal(log->finding_line, cases[i].line);
        assert_int_equal(log_has_mistake(log), cases[i].is_mistake);
        assert_string_equal(log_finding_stop(log), strchr(log->finding.text, '?') ? "" : ".");
        log_close(log);
    }
}

static void nothing_is_claimed_from_what_a_log_leaves_out(void **state)
{
    (void)state;
    static const struct {
        const char *answer;
        const char *log;
        const char *remark;
    } cases[] = {
        {HOLE, "@fill 1 1 d\n" THREE_FILLS, ""},
        {HOLE, THREE_FILLS "@fill 1 @fill 1 d\n", ""},
        {"", THREE_FILLS, ""},
        {HOLE, "@create 0 1\n" THREE_FILLS, ""},
        {"", KEPT_LOCK "half a line@unlock 0 1\n", ""},
        {"", TWO_THREADS "@print 1\n@fill 0 0 a 7\n@print 2\n@fill 1 0 b 7\n",
         "Both thread 1 and thread 2 print 7"},
        {"", TWO_THREADS "@print 1\n@fill 0 0 a 7\n@print 2\n@fill 1 0 b 8\n", "as they start"},
        {"b a\nc d\n", THREE_FILLS, "No @fill names 1 piece that the answer has"},
        {HOLE, "@fill 0 0 a\n@fill 0 1 b\n@fill 1 0 c\n@fill 1 1 d\n", "ROW COL, counted from 0"},
        {HOLE, "@fill 1 1 a\n@fill 2 1 b\n@fill 1 2 c\n@fill 2 2 d\n", "COL ROW, counted from 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Log *log = &open_log(PILE, cases[i].answer, text_of(cases[i].log))->log;
        assert_string_equal(log->finding.text, "");
        assert_contains(log->remark.text, cases[i].remark);
        log_close(log);
    }
}

static void prints_that_were_left_out_are_not_asked_for(void **state)
{
    (void)state;
    Log *log = &open_log(PILE, "", TEXT(TWO_THREADS))->log;
    assert_contains(log->remark.text, "print @fill");
    log_close(log);
    log = &open_log(PILE, "", TEXT(LOG_VERSION_LINE "\n" LOG_LEFT_OUT_LINE "\n" TWO_THREADS))->log;
    assert_string_equal(log->remark.text, "");
    assert_contains(log_damage(log).text, "its own lines are left out");
    log_close(log);
}

static void either_of_two_solutions_passes(void **state)
{
    (void)state;
    const Text twins = TEXT("2 1\ntop 1 1\nbottom 1 1\nleft 1\nright 1\na 1 1 1 1\nb 1 1 1 1\n");
    const Text logs[] = {TEXT("@fill 0 0 a\n@fill 1 0 b\n"), TEXT("@fill 0 0 b\n@fill 1 0 a\n")};
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        Log *log = &open_log(twins, "a\n", logs[i])->log;
        assert_int_equal(log->finding_line, 0);
        assert_contains(log->remark.text, "several solutions");
        log_close(log);
    }
}

static void a_fill_is_credited_only_to_a_thread_that_is_certain(void **state)
{
    (void)state;
    enum { UNKNOWN = JIGSAW_UNKNOWN_THREAD };
    static const struct {
        const char *log;
        uint16_t threads[3];
    } cases[] = {
        {"@fill 0 0 a 7\n@fill 1 0 b\n@fill 0 1 c 0\n", {7, UNKNOWN, 0}},
        {"@fill 0 0 a 0x7f20\n@fill 1 0 b 5\n@fill 0 1 c 0x7f20\n", {1, 2, 1}},
        {TWO_THREADS "@fill 0 0 a 0\n@print 2\n@fill 1 0 b 1\n@lock 1 1\n@fill 0 1 c 0\n",
         {UNKNOWN, 2, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        JigsawStudentLog *log = open_log(PILE, NULL, text_of(cases[i].log));
        for (size_t fill = 0; fill < 3; fill++)
            assert_int_equal(log->fills[fill].thread, cases[i].threads[fill]);
        log_close(&log->log);
    }
}

static void a_plain_line_names_cells_and_pieces(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"thread 1 placed at (0, 1)", "0,1 "},
        {"[1] 1,0", "1,0 "},
        {"row=1 col=0", "0,1 "},
        {"x: 1 y: 0, thread 1", "1,0 "},
        {"found d, then b", "1,1 1,0 "},
        {"tabs 1 0 1 1", ""},
        {"thread 1 waits 1 ms at 5,0", ""},
    };
    JigsawStudentLog *log = open_log(PILE, NULL, TEXT("a plain line\n"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        JigsawMention mentions[JIGSAW_MAX_MENTIONS];
        const size_t count = jigsaw_log_mentions(log, text_of(cases[i][0]), mentions);
        Phrase cells = {""};
        for (size_t k = 0; k < count; k++)
            phrase_add(&cells, "%s ", jigsaw_cell_name(&log->jigsaw, mentions[k].cell).text);
        assert_string_equal(cells.text, cases[i][1]);
    }
    log_close(&log->log);
}

/* Their log decides how many threads ours has, and whether it has their events. */
static void our_own_log_fills_every_cell_once_and_has_no_finding(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        Buffer input = sample_text(1 + seed % 13, 1 + seed % 7, seed, true);
        const uint32_t threads = 1 + seed % 11;
        const bool is_recorded = seed % 3 > 0;
        const Phrase text = phrase("@fill 0 0 x\n%s %u\n", is_recorded ? "@create 0" : "", threads);
        JigsawStudentLog *theirs = open_log(buffer_text(&input), NULL, text_of(text.text));
        Buffer out = {0};
        REQUIRE(
            jigsaw_log_write_ours(&theirs->log, jigsaw_strategies[seed % 2], &out, IGNORED_ERROR));
        JigsawStudentLog *ours = open_log(buffer_text(&input), NULL, buffer_text(&out));
        assert_string_equal(ours->log.finding.text, "");
        assert_int_equal(ours->log.events, ours->log.count);
        assert_int_equal(ours->fill_count, ours->jigsaw.count);
        assert_int_equal(ours->counts.threads, is_recorded ? threads + 1 : 0);
        for (uint32_t i = 0; i < ours->fill_count; i++)
            assert_in_range(ours->fills[i].thread, 1, threads);
        log_close(&ours->log);
        log_close(&theirs->log);
        buffer_free(&out);
        buffer_free(&input);
    }
}

/* So many lines overflow the lanes, whose spans must then merge and stay in order. */
static void events_in_any_order_are_played_and_described(void **state)
{
    (void)state;
    static const char *const words[] = {"create", "join",  "wait", "lock",  "unlock", "resume",
                                        "exit",   "print", "fill", "await", "detach"};
    Random random = {1};
    Buffer text = {0};
    for (int i = 0; i < 30000; i++) {
        const char *word = words[random_below(&random, COUNT_OF(words))];
        const uint32_t thread = random_below(&random, 3);
        buffer_add_format(&text, "@%s %u %u a\n", word, thread, random_below(&random, 3));
    }
    JigsawStudentLog *log = open_log(PILE, NULL, buffer_text(&text));
    for (const JigsawActivityLog *lane = log->lanes; lane < log->lanes + log->lane_count; lane++)
        for (uint32_t i = 1; i < lane->count; i++)
            assert_in_range(lane->spans[i].first_step, lane->spans[i - 1].first_step,
                            log->log.count + 1);
    Run *run = log_replay_start(&log->log);
    REQUIRE(run);
    while (run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 7));
        assert_true(run->strategy->describe(run).sentence.text[0] != '\0');
    }
    const JigsawLogState *last = log_replay_state(run);
    assert_int_equal(last->filled, 4);
    assert_int_equal(last->fills, log->fill_count);
    run_destroy(run);
    log_close(&log->log);
    buffer_free(&text);
}

static void a_wrong_grid_with_a_log_on_stderr_is_no_refusal(void **state)
{
    (void)state;
    for (int has_grid = 0; has_grid < 2; has_grid++) {
        const Answer answer = {PILE, text_of(has_grid ? HOLE : ""),
                               .stderr_text = TEXT(THREE_FILLS)};
        Verdict verdict;
        REQUIRE(judge_check(&jigsaw_puzzle, &answer, &verdict, IGNORED_ERROR));
        assert_int_equal(verdict.refuses, !has_grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_step_that_cannot_be_right_is_found),
        cmocka_unit_test(nothing_is_claimed_from_what_a_log_leaves_out),
        cmocka_unit_test(prints_that_were_left_out_are_not_asked_for),
        cmocka_unit_test(either_of_two_solutions_passes),
        cmocka_unit_test(a_fill_is_credited_only_to_a_thread_that_is_certain),
        cmocka_unit_test(a_plain_line_names_cells_and_pieces),
        cmocka_unit_test(our_own_log_fills_every_cell_once_and_has_no_finding),
        cmocka_unit_test(events_in_any_order_are_played_and_described),
        cmocka_unit_test(a_wrong_grid_with_a_log_on_stderr_is_no_refusal),
    };
    return cmocka_run_group_tests_name("jigsaw log", tests, NULL, NULL);
}
