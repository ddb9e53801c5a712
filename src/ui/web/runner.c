/* Stands in for runner/runner.c. A web page has no Runner, so it never gets as far as a run. */
#include "runner/runner.h"

bool runner_run(const Runner *runner, Launch launch, ProcessOutput *output, Diagnostic *error)
{
    (void)runner, (void)launch, (void)output;
    return FAIL(error, NOWHERE, "a web page cannot run a program");
}
