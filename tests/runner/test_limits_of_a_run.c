/* The limits on a program's time and output, on known numbers and on real programs. */
#include "support/judging.h"

#include "runner/tree/tree_clock.h"

#define STEP 0.02

/* What happens from one sample to the next, so many times over. */
typedef struct Stretch {
    uint32_t times;
    double cpu;      /* in each step */
    double reported; /* the time running or waiting for a core, that the kernel adds in each */
    bool is_active;
    bool has_new_threads;
    double reader; /* if not 0, the program has printed */
} Stretch;

/* `stretches` ends with one that happens no times. */
static void assert_charged(const Stretch *stretches, uint32_t milliseconds)
{
    TreeClock clock = {0};
    TreeSample sample = {.thread_count = 1, .id_sum = 1};
    for (const Stretch *each = stretches; each->times > 0; each++) {
        for (uint32_t i = 0; i < each->times; i++) {
            sample.seconds += STEP;
            sample.cpu_seconds += each->cpu;
            sample.active_seconds += each->reported;
            sample.reader_seconds += each->reader;
            sample.id_sum += each->has_new_threads;
            sample.is_active = each->is_active;
            sample.has_printed = each->reader > 0;
            tree_clock_add(&clock, sample);
        }
    }
    assert_int_equal((uint32_t)(tree_clock_charged(&clock) * 1000 + 0.5), milliseconds);
}

#define CHARGED(milliseconds, ...) assert_charged((const Stretch[]){__VA_ARGS__, {0}}, milliseconds)

static void eight_threads_cost_the_same_on_one_core_as_on_eight(void **state)
{
    (void)state;
    CHARGED(1600, {10, 8 * STEP, 8 * STEP, .is_active = true});
    CHARGED(1600, {80, STEP, 8 * STEP, .is_active = true});
}

static void sleep_counts_and_a_wait_for_a_core_does_not(void **state)
{
    (void)state;
    CHARGED(1000, {.times = 50});
    CHARGED(250, {50, STEP / 4, STEP, .is_active = true});
    /* A quota stops the program for a second, which the kernel reports afterwards. */
    CHARGED(210, {50, .is_active = true}, {1, 0.01, 51 * STEP, .is_active = false}, {.times = 10});
    /* A script's children end, and their waits are never reported. */
    CHARGED(250, {50, STEP / 4, .is_active = true, .has_new_threads = true});
    /* It works, waits for a core and sleeps by turns, and is seen in either state. */
    CHARGED(45, {1, .is_active = false}, {1, 0.0025, STEP / 2, .is_active = true},
            {1, 0.0025, STEP / 2, .is_active = false});
}

static void a_wait_for_the_judge_to_read_does_not_count(void **state)
{
    (void)state;
    CHARGED(120, {.times = 1}, {50, 0.002, 0.002, .reader = STEP});
}

/* Each of THREADS threads uses a tenth of a second of CPU time, while the main one waits. */
static const char burner[] =
    "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
    "static void *burn(void *none) {\n"
    "    struct timespec t = {0};\n"
    "    while (t.tv_nsec < 100000000) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);\n"
    "    return none;\n"
    "}\n"
    "int main(void) {\n"
    "    pthread_t threads[8];\n"
    "    const int count = atoi(getenv(\"THREADS\"));\n"
    "    for (int i = 0; i < count; i++) pthread_create(threads + i, 0, burn, 0);\n"
    "    for (int i = 0; i < count; i++) pthread_join(threads[i], 0);\n"
    "    return puts(\"OK\\n0\") < 0;\n"
    "}\n";

#define ONE_CORE "taskset -c $(taskset -cp $$ | sed 's/.*[ ,-]//') "

/* Linux may share a core between sessions first, so each of these has its own. */
#define LOAD "for i in 1 2 3 4 5 6; do setsid " ONE_CORE "$FOLDER/burner >/dev/null & done; "
#define BEHIND_A_SCRIPT(start)                                                                     \
    JUDGE "movhex --only one-hexagon --timeout 0.4 -- " start "sh -c '$FOLDER/burner | cat'"

static void a_busy_core_changes_no_verdict(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"export THREADS=1; " LOAD BEHIND_A_SCRIPT(ONE_CORE) "; s=$?; wait; exit $s", 0, "1 right",
         ""},
        {"export THREADS=5; " BEHIND_A_SCRIPT("") " | grep -q 'still running after 0.4 s'", 0, "",
         ""},
    };
    ShellResult result = shell(text_of(burner), "cat >$FOLDER/burner.c");
    shell_result_free(&result);
    skip_unless(ONE_CORE "cc -pthread $FOLDER/burner.c -o $FOLDER/burner");
    assert_cases(cases, COUNT_OF(cases));
}

/* Long names make a long answer out of few moves. */
#define LONG_NAMES(ants)                                                                           \
    "n=$(printf %02000d 1); mkdir -p $FOLDER/own; "                                                \
    "printf '" ants "\\n##start\\ns 0 0\\n##end\\ne%s 2 0\\na%s 1 0\\ns-a%s\\na%s-e%s\\n' "        \
    "$n $n $n $n $n >$FOLDER/own/long; " JUDGE                                                     \
    "lem-in --cases $FOLDER/own --only cases/ -- lem-in"

static void the_limit_on_output_follows_the_right_answer(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {LONG_NAMES("17000"), 0, "1 right", ""},
        {LONG_NAMES("1000000"), 2, "not checked: the right answer is longer than 1024 MiB", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_threads_cost_the_same_on_one_core_as_on_eight),
        cmocka_unit_test(sleep_counts_and_a_wait_for_a_core_does_not),
        cmocka_unit_test(a_wait_for_the_judge_to_read_does_not_count),
        cmocka_unit_test(a_busy_core_changes_no_verdict),
        cmocka_unit_test(the_limit_on_output_follows_the_right_answer),
    };
    return cmocka_run_group_tests_name("limits_of_a_run", tests, judging_set_up, judging_tear_down);
}
