/* Verdicts on memory: from a sanitizer's report, or from a second run under valgrind. */
#include "runner/case_run.h"

#include "runner/stderr_report.h"

enum { MEMCHECK_MAX_INPUT_BYTES = 4096, SECONDS_FOR_VERSION = 10 };

#define VALGRIND_WORDS                                                                             \
    "valgrind\0--quiet\0--fullpath-after=\0--leak-check=full\0--show-leak-kinds=definite,"         \
    "indirect\0"

bool case_run_read_memory_report(CaseRun *run, Text errors)
{
    MemoryReport report;
    if (!stderr_find_memory_report(errors, &report))
        return false;
    run->outcome = OUTCOME_MEMORY;
    run->report_offset = report.offset;
    run->verdict = VERDICT_RIGHT;
    verdict_set_wrong(&run->verdict, report.kind, 0, "%s, says %s", report.what.text, report.tool);
    run->verdict.where = report.place;
    run->verdict.variant = (uint32_t)text_hash(text_of(report.place.text));
    if (!report.place.text[0])
        verdict_add_hint(
            &run->verdict,
            phrase("To see the place, build with -g, and give valgrind --leak-check=full."));
    return true;
}

/* The time and the memory stay those of the plain process, and so does any verdict but `memory`. */
static bool run_under_valgrind(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    ProcessOutput second = {0};
    const bool ran =
        case_run_launch(setup, run, (Launch){.words = TEXT(VALGRIND_WORDS)}, &second, error);
    if (ran && case_run_read_memory_report(run, buffer_text(&second.err))) {
        const Buffer plain = run->output.err;
        run->output.err = second.err;
        second.err = plain;
    } else if (ran && second.result.exit_kind == EXIT_KIND_TIMEOUT) {
        run->note = phrase("not checked: it is too slow under valgrind");
    } else if (ran && second.result.code != run->output.result.code) {
        run->note = phrase("not checked: it does not run under valgrind");
    }
    process_output_free(&second);
    return ran;
}

bool case_run_check_memory(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const bool worth_checking =
        run->outcome <= OUTCOME_CRASH && run->input.length <= MEMCHECK_MAX_INPUT_BYTES;
    return !setup->memcheck || !worth_checking || run_under_valgrind(setup, run, error);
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
