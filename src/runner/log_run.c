/* Gets a program's log, by running it again. */
#include "runner/case_run.h"

#include "core/engine/log.h"

/* For a program that did not end: what it prints in this time is enough to show why. */
enum { SECONDS_AFTER_TIMEOUT = 1 };

typedef struct Logging {
    const JudgeSetup *setup;
    const CaseRun *run;
    Diagnostic *error;
} Logging;

static bool ask(const void *context, Text input, Buffer *log)
{
    const Logging *logging = context;
    const bool timed_out = logging->run->outcome == OUTCOME_TIMEOUT;
    const Launch launch = {.input = input,
                           .timeout = timed_out ? SECONDS_AFTER_TIMEOUT : 0,
                           .variables = TEXT("VIVARIUM_LOG=1\0"),
                           .keeps_log = true};
    ProcessOutput output = {0};
    const bool ran = case_run_launch(logging->setup, logging->run, launch, &output, logging->error);
    buffer_add(log, buffer_text(&output.err));
    process_output_free(&output);
    return ran;
}

bool case_run_find_log(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const LogRules *rules = setup->puzzle->log;
    const Logging logging = {setup, run, error};
    const Text input = buffer_text(&run->input);
    buffer_free(&run->log);
    *error = diagnostic_no_memory(NOWHERE);
    const bool asked =
        rules && rules->collect && !run->verdict.bad_input
            ? rules->collect(input, &run->verdict, (LogAsker){ask, &logging}, &run->log)
            : ask(&logging, input, &run->log);
    return asked && !run->log.failed;
}
