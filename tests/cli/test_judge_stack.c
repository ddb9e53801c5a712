/* Where a program crashes, hangs or is slow, on the programs of tests/support/stack.sh. */
#include "support/judging.h"

#include "runner/stack/trace.h"

#define STACK ". tests/support/stack.sh; "
#define QUICK "--timeout 0.2 "

/* No command can be left out of this input, so shrinking takes no timeouts. */
#define STUCK STACK "mkdir -p five; trips 4 >five/input; on five " QUICK

#define CHECK(line) assert_cases(&(ShellCase){line, 0, "", ""}, 1)

static void skip_without_gdb(void)
{
    skip_unless("cd $FOLDER && gdb -nx -batch -ex starti -ex 'p $pc' ./solver");
}

static void a_crash_gets_its_place_and_its_command(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK(STACK "on few -- it*/solver crash '$HOME * '\\''a \"b' | shows "
                "'crash: command 5: Segmentation fault' 'a pointer is NULL' "
                "'answered 4 of 5 commands' 'solver.c:20 in fail' 'solver.c:37 in main' "
                "'  10  static int measure' '  1  #include' '>   11      return "
                "(int)strlen(text);' -fsanitize=address && "
                "[ $(wc -l <saved/movhex-cases-input.answer) = 4 ]");
    CHECK(STACK "on few --json -- ./solver crash | shows '\"place\": \"solver.c:11 in measure\"' "
                "'\"function\": \"fail\", \"file\": \"solver.c\", \"line\": 20' '\"log\": null'");
}

static void a_recursion_is_folded(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK(STACK "on few -- ./solver recursion | shows 'stack overflowed' "
                "'solver.c:13 in descend, 200 times'");
}

static void a_deadlock_is_told_from_a_busy_program(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK(STUCK "--json -- ./solver deadlock | shows '\"hang\": \"deadlock\"' "
                "'\"place\": \"solver.c:15 in take\"' 'stops before command 5'");
    /* Two of its three threads wait. */
    CHECK(STUCK "--json -- ./solver threads | shows '\"hang\": \"busy\"' "
                "'\"place\": \"solver.c:14 in spin\"' 'an endless loop' && "
                "! grep '\"function\": \"take\"' shown");
}

static void a_program_that_sleeps_or_reads_is_in_no_deadlock(void **state)
{
    (void)state;
    skip_unless("[ -r /proc/self/syscall ]");
    CHECK(STUCK "--json -- ./solver sleep | shows '\"hang\": null' 'It is asleep'");
    CHECK(STUCK "--json -- sh -c './solver input; :' | shows '\"hang\": null' 'waits for input'");
}

static void endless_output_gets_its_place(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK(STUCK "--timeout 600 -- ./solver endless | shows 'solver.c:27 in fail' "
                "'last lines are all \"and again'");
}

static void with_no_stack_it_says_what_to_do(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK(STACK "cc -w -pthread it*/solver.c -o plain && on few -- ./plain crash | "
                "shows '    measure' 'To see the lines, build with -g'");
    CHECK(STACK "strip plain && on few -- ./plain crash | shows 'is stripped' 'command 5'");
    CHECK(STACK "on few -- sh -c './solver crash' | shows 'and not a script' 'command 5'");
    CHECK(STACK "without gdb on few -- ./solver crash | shows 'install gdb' 'command 5'");
    CHECK(STACK "touch once; mkdir -p five; trips 4 >five/input; "
                "on five -- ./solver once | shows 'did not crash when it was run again'");
    CHECK(STACK "touch once; on five -- ./solver varying | shows 'Aborted' "
                "'ended differently: Segmentation fault. The stack is from that run' && "
                "! grep 'near 0' shown");
}

static void a_sanitizer_gives_the_source_and_the_command(void **state)
{
    (void)state;
    skip_unless(STACK "cc -w -g -pthread -fsanitize=address it*/solver.c -o checked && "
                      "./checked x </dev/null");
    CHECK(STACK "on few -- ./checked heap | shows 'memory: solver.c:25 in fail' '>   25' "
                "'stops before command 5'");
}

static void python_prints_its_own_stack(void **state)
{
    (void)state;
    skip_unless("command -v python3 && command -v stdbuf");
    CHECK(STACK "write_python; mkdir -p one; trips 0 >one/input; on one -- python3 my*.py | "
                "shows 'my solver.py:2 in walk' 'my solver.py:3 in <module>' '>    2'");
}

static void assert_first_call(const char *errors, const char *function, const char *path,
                              uint32_t line, uint32_t calls)
{
    Traces traces = {0};
    traces_read_printed(&traces, text_of(errors));
    REQUIRE(traces.count == 1);
    assert_int_equal(traces.list[0].count, calls);
    assert_text_equal(traces.list[0].calls[0].function, function);
    assert_text_equal(traces.list[0].calls[0].path, path);
    assert_int_equal(traces.list[0].calls[0].line, line);
    free(traces.list);
}

static void printed_stacks_keep_only_the_own_calls(void **state)
{
    (void)state;
    assert_first_call("panic: no\n\ngoroutine 1 [running]:\nsort.Slice({0x1, 0x2})\n"
                      "\t/usr/local/go/src/sort/slice.go:20 +0x1\nmain.(*T).walk(...)\n"
                      "\t/a b/p.go:4\nmain.main()\n\t/a b/p.go:5 +0x25\n",
                      "main.(*T).walk", "/a b/p.go", 4, 2);
    assert_first_call("thread 'main' (7) panicked at r.rs:1:26:\nno\nstack backtrace:\n"
                      "   0: core::panicking::panic_fmt\n"
                      "             at /rustc/59/library/core/src/panicking.rs:80:14\n"
                      "   1: r::f\n             at ./r.rs:1:26\n"
                      "   2: r::main\n             at ./r.rs:2:12\n",
                      "r::f", "./r.rs", 1, 2);
    assert_first_call("thread 'main' panicked at 'no', src/r.rs:3:5\n", "", "src/r.rs", 3, 1);
    assert_first_call(
        "Fatal Python error: Aborted\n\nCurrent thread 0x7f (most recent call first):\n"
        "  File \"/usr/lib/python3/queue.py\", line 9 in get\n"
        "  File \"/a/h.py\", line 2 in f\n  File \"/a/h.py\", line 3 in <module>\n",
        "f", "/a/h.py", 2, 2);
    assert_first_call("==7== Invalid read of size 1\n==7==    at 0x4846786: strlen (vg.c:494)\n"
                      "==7==    by 0x1091A6: solve (my solve.c:12)\n==7==  Address 0x0\n"
                      "==7==    by 0x1091B6: make (make.c:3)\n",
                      "solve", "my solve.c", 12, 1);
}

/* The time of the top grade cannot be scaled down, but a wrong answer misses that grade too. */
static void a_grade_below_the_top_says_where_the_time_goes(void **state)
{
    (void)state;
    /* A sanitized Movhex needs more memory than the top grade allows, so its answer is replayed. */
    CHECK(STACK
          "judge movhex --grade --only grade-same -- "
          "sh -c '[ -s right ] && [ $(wc -l <right) -gt 99 ] || movhex >right; cat right' >shown; "
          "judge movhex --grade --only grade-same --json -- cat right | "
          "shows '\"slowest\": null'");
    CHECK(STACK "judge movhex --grade --only grade-same --save saved -- printf 'OK\\n0\\n' | "
                "shows 'misses the top grade is grade-same-trips-1' 'and not a script'");
}

static void the_command_to_see_it_starts_the_program(void **state)
{
    (void)state;
    CHECK(STACK "judge jigsaw --only one-row --timeout 600 --save saved -- echo '' 'a b' | shows "
                "\"visualizer saved/jigsaw-one-row-1.input --threads 8 --timeout 600 -- echo '' "
                "'a b'\"");
}

static void a_log_is_saved_if_it_has_more_than_stderr(void **state)
{
    (void)state;
    CHECK(STACK "judge lem-in --only one-path --save saved --json -- "
                "sh -c '[ $VIVARIUM_LOG ] && echo @search >&2; cat' | "
                "shows '\"log\": \"saved/lem-in-one-path.log\"' && "
                "printf 'vivarium log 1\\n@search\\n' | cmp - saved/lem-in-one-path.log");
    CHECK(STACK "judge lem-in --only one-path --save saved --json -- sh -c 'echo a >&2; cat' | "
                "shows '\"log\": null' && [ ! -e saved/lem-in-one-path.log ]");
}

/* Debug information can name any file, and a link can lead anywhere. */
static void feedback_shows_only_the_source_of_the_submission(void **state)
{
    (void)state;
    skip_without_gdb();
    CHECK("(" STACK
          "mkdir -p class/fair class/named class/linked; write_solver class/fair/solver.c; "
          "yes private | head -n 50 >notes; ln -s $FOLDER/notes class/linked/notes; "
          "for pair in named:$FOLDER/notes linked:notes; do "
          "(echo \"#line 1 \\\"${pair#*:}\\\"\"; cat class/fair/solver.c) "
          ">class/${pair%%:*}/solver.c; "
          "done; mkdir -p tools home tmp; for p in judge movhex; do cp $(command -v $p) tools; "
          "done); " CLASS "grade movhex --cases few --only cases/ --show-cases "
          "--build 'cc -w -g -pthread solver.c -o solver' -- ./solver crash >/dev/null 2>&1; "
          "grep -q 'return (int)strlen' marks-feedback/fair/* && "
          "grep -q -- '--answer' marks-feedback/fair/* && "
          "grep -q 'notes:11 in measure' marks-feedback/named/* && "
          "grep -q 'notes:11 in measure' marks-feedback/linked/* && ! grep -r private "
          "marks-feedback");
}

static int set_up(void **state)
{
    const int failed = judging_set_up(state);
    ShellResult result = shell(TEXT(""), STACK "set_up");
    const int status = result.status;
    shell_result_free(&result);
    return failed || status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_gets_its_place_and_its_command),
        cmocka_unit_test(a_recursion_is_folded),
        cmocka_unit_test(a_deadlock_is_told_from_a_busy_program),
        cmocka_unit_test(a_program_that_sleeps_or_reads_is_in_no_deadlock),
        cmocka_unit_test(endless_output_gets_its_place),
        cmocka_unit_test(with_no_stack_it_says_what_to_do),
        cmocka_unit_test(a_sanitizer_gives_the_source_and_the_command),
        cmocka_unit_test(python_prints_its_own_stack),
        cmocka_unit_test(printed_stacks_keep_only_the_own_calls),
        cmocka_unit_test(a_grade_below_the_top_says_where_the_time_goes),
        cmocka_unit_test(the_command_to_see_it_starts_the_program),
        cmocka_unit_test(a_log_is_saved_if_it_has_more_than_stderr),
        cmocka_unit_test(feedback_shows_only_the_source_of_the_submission),
    };
    return cmocka_run_group_tests_name("judge_stack", tests, set_up, judging_tear_down);
}
