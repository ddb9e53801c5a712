/* What the judge prints about the threads of a failure. For a puzzle with none, that is nothing. */
#ifndef VIVARIUM_CLI_JUDGE_REPORT_THREADS_H
#define VIVARIUM_CLI_JUDGE_REPORT_THREADS_H

#include "runner/case_run.h"

/* Whole lines, to follow the verdict. */
void report_threads_text(Buffer *output, const CaseRun *run);

/* Adds members to the failure's object. */
void report_threads_json(Json *json, const CaseRun *run);

#endif
