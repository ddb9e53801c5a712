/* The cause and the place of a crash, from texts in the forms that runtimes and tools print. */
#include "support/testing.h"

#include "runner/crash_report.h"
#include "runner/stack/trace.h"
#include "runner/stderr_report.h"

#include <signal.h>

typedef struct Ending {
    const char *errors;
    int signal;
    int exit_code;
    const char *cause; /* NULL if it is no crash */
    const char *place; /* of the first call in the program's own code, or NULL */
} Ending;

static void assert_place(const char *errors, const char *expected)
{
    Traces traces = {0};
    traces_read_printed(&traces, text_of(errors));
    REQUIRE(traces.count == 1);
    const Call *call = &traces.list[0].calls[0];
    assert_string_equal(phrase("%s:%u %s", phrase_name(call->path).text, call->line,
                               phrase_name(call->function).text)
                            .text,
                        expected);
    free(traces.list);
}

static void assert_endings(const Ending *endings, size_t count)
{
    for (const Ending *each = endings; each < endings + count; each++) {
        CrashReport report;
        const bool crashed =
            crash_report_find(text_of(each->errors), each->signal, each->exit_code, &report);
        assert_int_equal(crashed, each->cause != NULL);
        if (each->cause)
            assert_contains(report.cause.text, each->cause);
        if (each->place)
            assert_place(each->errors, each->place);
    }
}

#define NODE_ERROR                                                                                 \
    "TypeError: no room\n    at Object.open (node:fs:5:1)\n    at find (file:///a/m.js:4:9)\n"     \
    "    at /a/m.js:8:3\n"
#define JAVA_ERROR                                                                                 \
    "java.lang.IndexOutOfBoundsException: 3\n"                                                     \
    "\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n\tat Farm.room(Farm.java:4)\n"
#define PYTHON_ERROR                                                                               \
    PYTHON_TRACEBACK "\n  File \"p.py\", line 3, in parse\n    int(t)\n    ^^^^^^\nValueError: "   \
                     "x\n"
#define PYTHON_UNCAUGHT                                                                            \
    PYTHON_TRACEBACK "\n  File \"p.py\", line 8, in <module>\n"                                    \
                     "  File \"p.py\", line 5, in parse\nKeyError: 'x'\n"
#define GO_STACK "\ngoroutine 1 [running]:\nmain.walk()\n\t/a/g.go:5 +0x1f\n"

static void a_crash_is_named_for_its_cause(void **state)
{
    (void)state;
    static const Ending endings[] = {
        {"/a/m.js:4\n  f(x)\n  ^\n\n" NODE_ERROR, 0, 1, "uncaught TypeError: no room",
         "/a/m.js:4 find"},
        {"/a/m.js:4\nthrow 7\n^\n7\n\nNode.js v20.1.0\n", 0, 1, "uncaught 7", NULL},
        {"FATAL ERROR: Allocation failed - JavaScript heap out of memory\n", SIGABRT, 0,
         "heap out of memory", NULL},
        {"reading" JAVA_EXCEPTION "main\" " JAVA_ERROR, 0, 1, "IndexOutOfBoundsException: 3",
         "Farm.java:4 Farm.room"},
        {JAVA_EXCEPTION
         "main\" java.lang.RuntimeException\n\tat A.main(A.java:9)\n" JAVA_CAUSE JAVA_ERROR,
         0, 1, "IndexOutOfBoundsException: 3", "Farm.java:4 Farm.room"},
        {JAVA_EXCEPTION "Thread-0\" java.lang.StackOverflowError\n\tat A.deep(A.java:3)\n", 0, 0,
         "StackOverflowError", "A.java:3 A.deep"},
        {JAVA_EXCEPTION "main\" java.lang.OutOfMemoryError: Java heap space\n", 0, 1,
         "OutOfMemoryError", NULL},
        {"\nthread 'main' (7) panicked at r.rs:3:31:\nno room\n", 0, 101, "panic: no room",
         "r.rs:3 "},
        {"thread 'main' panicked at 'no 'a', 'b'', r.rs:3:5\n", 0, 101, "panic: no 'a', 'b'",
         "r.rs:3 "},
        {"\nthread 'main' has overflowed its stack\n", SIGABRT, 0, "stack overflow", NULL},
        {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at 5\n",
         SIGABRT, 0, "uncaught std::out_of_range: at 5", NULL},
        {"libc++abi: terminating due to uncaught exception of type int\n", SIGABRT, 0,
         "uncaught int", NULL},
        {"a: /usr/include/v.h:1: f(): Assertion 'n < size()' failed.\n", SIGABRT, 0,
         ": Assertion 'n < size()' failed.", NULL},
        {PYTHON_ERROR "\nDuring handling of the above exception, another exception "
                      "occurred:\n\n" PYTHON_UNCAUGHT,
         0, 1, "KeyError: 'x'", "p.py:5 parse"},
        {"goroutine started\ngoroutine done\nfatal error: stack overflow\n" GO_STACK, 0, 2,
         "fatal error: stack overflow", "/a/g.go:5 main.walk"},
        {"reading...panic: no room\n" GO_STACK "exit status 2\n", 0, 1, "panic: no room",
         "/a/g.go:5 main.walk"},
    };
    assert_endings(endings, COUNT_OF(endings));
}

static void a_refusal_is_no_crash(void **state)
{
    (void)state;
    static const Ending endings[] = {
        {"ERROR\n", .exit_code = 1},
        {"2030/01/01 10:00:00 fatal error: no start\nexit status 1\n", .exit_code = 1},
        {"Error: \"no start\"\n", .exit_code = 1},
        {"map.txt:3\na-b-c\n   ^\nERROR\n", .exit_code = 1},
        {"Assertion failed: no start\n", .exit_code = 84},
        {NODE_ERROR, .exit_code = 1},
        {JAVA_ERROR, .exit_code = 1},
        {PYTHON_ERROR "ERROR\n", .exit_code = 1},
        {PYTHON_UNCAUGHT, .exit_code = 84},
    };
    assert_endings(endings, COUNT_OF(endings));
}

static void assert_memory_report(const char *errors, const char *expected)
{
    MemoryReport report;
    REQUIRE(stderr_find_memory_report(text_of(errors), &report));
    assert_string_equal(phrase("%s, %s, %s", report.kind, report.what.text, report.place.text).text,
                        expected);
}

#define IN_MAIN "    #0 0x5555 in main /a/n.c:2:9\n"

static void a_memory_report_has_its_kind_and_the_own_place(void **state)
{
    (void)state;
    assert_memory_report("==7==ERROR: MemorySanitizer: SEGV on unknown address 0x0\n" IN_MAIN,
                         "a memory error, SEGV, n.c:2 in main");
    assert_memory_report("==7==ERROR: LeakSanitizer: SEGV on unknown address 0x0\n" IN_MAIN,
                         "a memory error, SEGV, n.c:2 in main");
    assert_memory_report("==7==ERROR: LeakSanitizer: detected memory leaks\n" IN_MAIN,
                         "a memory leak, detected memory leaks, n.c:2 in main");
    assert_memory_report(
        "/usr/include/c++/12/bits/stl_vector.h:11:3: runtime error: null pointer\n"
        "    #0 0x5555 in std::vector<int, A>::at(int) /usr/bin/../include/c++/12/v.h:11\n"
        "    #1 0x5556 in int Farm<int, 2>::get(int, char) const /a/c.cpp:5\n",
        "undefined behaviour, null pointer, c.cpp:5 in Farm<int, 2>::get");
    assert_memory_report("ERROR ====7== Invalid read of size 8\n"
                         "==7==    at 0x10AF05: int& std::vector<int, A>::back() (vector.tcc:114)\n"
                         "==7==    by 0x10A48B: main (c.cpp:10)\n",
                         "a memory error, Invalid read of size 8, c.cpp:10 in main");
}

#define SANITIZER_START                                                                            \
    "==1==ERROR: AddressSanitizer: bad on address 0x6020\n    #0 0x55d0 in use /a/m.c:4\n\n"
#define SANITIZER_STACK                                                                            \
    " by thread T0 here:\n    #0 0x7f0000000010 in malloc (/lib/libasan.so.8+0x1)\n"               \
    "    #1 0x55e0 in make /a/m.c:9\n\n"
#define VALGRIND_START "==1== Invalid read of size 4\n==1==    at 0x109160: use (m.c:4)\n"
#define VALGRIND_STACK                                                                             \
    "\n==1==    at 0x48417B4: malloc (vg_replace_malloc.c:381)\n==1==    by 0x109150: make "       \
    "(m.c:9)\n"

static void a_bad_address_is_placed_beside_its_block(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {SANITIZER_START
         "0x6020 is located 0 bytes to the right of 16-byte region [0x6010,0x6020)\n"
         "allocated" SANITIZER_STACK,
         "The bad address is past the end of a block of 16 bytes, which was allocated at m.c:9 in "
         "make."},
        {SANITIZER_START
         "0x6020 is located 4 bytes before 1-byte region\nallocated by thread T0 here:\n\n"
         "    #1 0x55e0 in other /a/m.c:2\n",
         "The bad address is before the start of a block of 1 byte."},
        {SANITIZER_START
         "0x6020 is located 8 bytes inside of 24-byte region\nfreed" SANITIZER_STACK,
         "The bad address is inside a block of 24 bytes, which was freed at m.c:9 in make."},
        {VALGRIND_START
         "==1==  Address 0x4a is 0 bytes after a block of size 4,000 alloc'd" VALGRIND_STACK,
         "The bad address is past the end of a block of 4,000 bytes, which was allocated at m.c:9 "
         "in make."},
        {VALGRIND_START
         "==1==  Address 0x4a is 0 bytes inside a block of size 8 free'd" VALGRIND_STACK,
         "The bad address is inside a block of 8 bytes, which was freed at m.c:9 in make."},
        {SANITIZER_START "0x6020 is located 0 bytes after global variable 'grid' of size 8\n", ""},
        {VALGRIND_START "==1==  Address 0x4a is 8 bytes inside an unallocated block of size 99\n",
         ""},
        {VALGRIND_START VALGRIND_START "==1==  Address 0x4a is 0 bytes after a block of size 8\n",
         ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(stderr_describe_address(text_of(cases[i][0])).text, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_named_for_its_cause),
        cmocka_unit_test(a_bad_address_is_placed_beside_its_block),
        cmocka_unit_test(a_refusal_is_no_crash),
        cmocka_unit_test(a_memory_report_has_its_kind_and_the_own_place),
    };
    return cmocka_run_group_tests_name("crash_report", tests, NULL, NULL);
}
