/* What the judge prints about a saved log. */
#ifndef VIVARIUM_CLI_JUDGE_REPORT_LOG_H
#define VIVARIUM_CLI_JUDGE_REPORT_LOG_H

#include "core/engine/log.h"

/* Adds lines of text, or one more JSON member. `log` is NULL if the input is invalid. */
void report_log(const Log *log, bool as_json, Buffer *out);

#endif
