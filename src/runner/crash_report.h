/* Finds a crash in what a language's runtime or the C library has printed on stderr. */
#ifndef VIVARIUM_RUNNER_CRASH_REPORT_H
#define VIVARIUM_RUNNER_CRASH_REPORT_H

#include "core/base/phrase.h"

typedef struct CrashReport {
    Phrase cause; /* mostly in the runtime's words, such as "KeyError: 'x'" */
    int signal;   /* the first that the program got, which a runtime may catch; or 0 */
} CrashReport;

/*
 * `signal` is the one that ended the program, or 0 if it gave `exit_code`. False if it has not
 * crashed: an error that it has caught and printed is no crash.
 */
bool crash_report_find(Text errors, int signal, int exit_code, CrashReport *report);

#define PYTHON_TRACEBACK "Traceback (most recent call last):"
#define JAVA_EXCEPTION "Exception in thread \""
#define JAVA_CAUSE "Caused by: "

/* The "r.rs:3:31" of a line that begins a panic of Rust; or no data. */
Text crash_report_rust_place(Text line);

#endif
