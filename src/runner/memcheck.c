/* Runs a case again under valgrind, and says so if that has checked nothing. */
#include "runner/case_run.h"

#include "core/base/files/input.h"
#include "runner/stack/trace.h"

#include <stdlib.h>

enum { MEMCHECK_MAX_INPUT_BYTES = 4096, SECONDS_FOR_VERSION = 10, TIMES_THE_TIMEOUT = 5 };

/* A program names its loader, its libraries and its symbols within so many bytes. */
enum { PROGRAM_START_BYTES = 1 << 20 };

#define VALGRIND_WORDS                                                                             \
    "valgrind\0--fullpath-after=\0--leak-check=full\0--show-leak-kinds=definite,indirect\0"

/* In these programs valgrind sees no allocations, or reports errors that are none. Or NULL. */
static const char *why_program_is_unfit(Text start)
{
    static const char *const sanitizers[] = {"__asan_init", "__tsan_init", "__msan_init",
                                             "__lsan_init", "liblsan.so"};
    for (size_t i = 0; i < COUNT_OF(sanitizers); i++)
        if (text_contains(start, sanitizers[i]))
            return "valgrind cannot run a program that has a sanitizer; build without -fsanitize, "
                   "or leave out --memcheck";
    if (text_search(start, TEXT("\4\0\0\0Go\0\0")) < start.length)
        return "valgrind cannot check a Go program; leave out --memcheck";
    return text_contains(start, "/ld-")
               ? NULL
               : "valgrind cannot check a static program; build without -static";
}

/* NULL if valgrind has followed the program to the same end: only then does it print a summary. */
static const char *why_run_is_unchecked(const ProcessOutput *checked, const ProcessResult *plain)
{
    const Text errors = buffer_text(&checked->err);
    if (checked->result.exit_kind == EXIT_KIND_TIMEOUT)
        return "it is too slow under valgrind; give a longer --timeout";
    if (text_contains(errors, "== ERROR SUMMARY: "))
        return checked->result.exit_kind == plain->exit_kind && checked->result.code == plain->code
                   ? NULL
                   : "it ends in another way under valgrind; build with -g -fsanitize=address "
                     "instead";
    if (text_contains(errors, "debuginfo reader"))
        return "valgrind cannot read the program's debug information; build with -gdwarf-4";
    return "valgrind gave up, or the program started another one in its place; build with -g "
           "-fsanitize=address instead";
}

/* A failure stays one, and a pass does not. */
static void set_unchecked(CaseRun *run, const char *reason)
{
    Diagnostic cause;
    diagnostic_set(&cause, NOWHERE, "not checked: %s", reason);
    if (run->outcome <= OUTCOME_LONGER)
        case_run_skip(run, &cause);
    else
        run->note = cause.message;
}

/* The time and the memory stay those of the plain process. */
static bool run_under_valgrind(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    ProcessOutput second = {0};
    const Launch launch = {TEXT(VALGRIND_WORDS),
                           .timeout = TIMES_THE_TIMEOUT * setup_timeout(setup, run->item),
                           .max_output = runner_usual_max_output(run->output.out.length)};
    const bool ran = case_run_launch(setup, run, launch, &second, error);
    if (ran && case_run_read_memory_report(run, buffer_text(&second.err))) {
        const Buffer plain = run->output.err;
        run->output.err = second.err;
        second.err = plain;
    } else if (ran) {
        const char *reason = why_run_is_unchecked(&second, &run->output.result);
        if (reason)
            set_unchecked(run, reason);
    }
    process_output_free(&second);
    return ran;
}

bool case_run_check_memory(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const bool worth_checking =
        run->outcome <= OUTCOME_CRASH && run->input.length <= MEMCHECK_MAX_INPUT_BYTES;
    if (!setup->memcheck || !worth_checking)
        return true;
    char *bytes = malloc(PROGRAM_START_BYTES);
    if (!bytes)
        return FAIL_NO_MEMORY(error);
    const char *reason = setup_has_executable(setup)
                             ? why_program_is_unfit(input_peek(setup_program_path(setup).text,
                                                               bytes, PROGRAM_START_BYTES))
                             : "valgrind needs the path of the compiled program itself, not a "
                               "script or a command that starts it";
    free(bytes);
    if (reason)
        set_unchecked(run, reason);
    return reason || run_under_valgrind(setup, run, error);
}

bool case_run_find_valgrind(Diagnostic *error)
{
    Runner runner = {0};
    ProcessOutput output = {0};
    if (!runner_open(&runner, error))
        return false;
    const Launch version = {TEXT("valgrind\0--version\0"), TEXT(""),
                            .timeout = SECONDS_FOR_VERSION};
    const bool found = runner_run(&runner, version, &output, error);
    if (!found)
        phrase_add(&error->message, "; --memcheck needs it");
    process_output_free(&output);
    runner_close(&runner);
    return found;
}
