/* Runs a program again with its stdout line-buffered, to get its stacks: under gdb, or plainly. */
#ifndef VIVARIUM_RUNNER_STACK_RERUN_H
#define VIVARIUM_RUNNER_STACK_RERUN_H

#include "runner/stack/trace.h"

/* What gdb says of a bad memory access. */
typedef enum Fault { FAULT_OTHER, FAULT_NULL_POINTER, FAULT_STACK_OVERFLOW } Fault;

typedef enum GdbState { GDB_NOT_TRIED, GDB_MISSING, GDB_CANNOT_TRACE, GDB_RAN } GdbState;

/* The caller fills in the first six fields. */
typedef struct Rerun {
    const JudgeSetup *setup;
    const CaseRun *run;
    double seconds;   /* as for a timeout, after which it is stopped; 0 waits for a crash */
    uint32_t samples; /* how many times gdb looks in those seconds */
    bool drops_output;
    ThreadWatch threads;

    ProcessOutput output; /* the traces are slices of its stderr */
    Traces traces;
    size_t early_bytes; /* of stdout, after two thirds of the seconds */
    bool ended;         /* by itself, with no crash */
    bool ended_late;    /* after a quarter of the seconds; without gdb, after two thirds */
    GdbState gdb;
    bool is_stripped; /* some of the program's calls have no name */
    Fault fault;
    uint32_t signal; /* the last one that gdb saw stop or end the program; or 0 */
} Rerun;

/* These fail only if the runner does. The second replaces what the first has found. */
bool rerun_under_gdb(Rerun *rerun, Diagnostic *error);
bool rerun_plainly(Rerun *rerun, Diagnostic *error);

void rerun_free(Rerun *rerun);

/* In gdb_output.c: reads what the commands of rerun.c have made gdb print. It changes that text. */
void rerun_read_gdb(Rerun *rerun);

/* The lines of our own in that text start with these. */
#define GDB_STARTED "@started"
#define GDB_EXITED "@exited"
#define GDB_SAMPLE "@sample"
#define GDB_FAULT "@fault"

/* How many of a thread's innermost calls are read. */
enum { GDB_DEPTH = 200 };

#endif
