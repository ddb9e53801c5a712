/* Where a program crashed, hung or spent its time. All of its text is safe to show. */
#ifndef VIVARIUM_RUNNER_STACK_STACK_H
#define VIVARIUM_RUNNER_STACK_STACK_H

#include "runner/case_run.h"

enum {
    STACK_MAX_FRAMES = 16,
    STACK_MAX_THREADS = 4,
    STACK_MAX_FUNCTIONS = 6,
    STACK_LINES_AROUND = 12,
};

/* A call in the program's own code. */
typedef struct StackFrame {
    Phrase function; /* may be empty */
    Phrase file;     /* without its folder; empty if the line is not known */
    uint32_t line;   /* or 0 */
    uint32_t times;  /* that the stack has it, as far as that was read: a recursion is folded */
    Phrase code;     /* that line of the source; or empty */
} StackFrame;

/* The threads that have one and the same stack. */
typedef struct StackThread {
    uint32_t count;
    bool is_main;
    bool is_cut;         /* the stack goes on below these frames */
    Phrase library_call; /* what the top frame has called, such as "free"; or empty */
    uint32_t frame_count;
    StackFrame frames[STACK_MAX_FRAMES]; /* the innermost first */
} StackThread;

typedef struct SlowFunction {
    Phrase name;
    uint32_t samples; /* that have it anywhere on the stack */
    uint32_t on_top;  /* of those, how many have none of the program's functions above it */
} SlowFunction;

/* The lines around stack_top. */
typedef struct StackSource {
    uint32_t first; /* the number of the first one */
    uint32_t count; /* 0 if the file was not found */
    Phrase lines[2 * STACK_LINES_AROUND + 1];
    bool is_newer; /* the file has changed since the program was built */
} StackSource;

typedef struct Stack {
    Phrase summary;  /* what kind of crash or hang it is; or empty */
    Phrase progress; /* how far the program got in its input; or empty */
    Phrase advice;   /* the one thing to do next; or empty */
    bool too_slow;   /* it was still making progress */

    uint32_t thread_count;
    StackThread threads[STACK_MAX_THREADS]; /* the first is the one to look at */
    StackSource source;

    uint32_t samples;
    uint32_t function_count;
    SlowFunction functions[STACK_MAX_FUNCTIONS]; /* the most often seen first */
    Timings timings;
} Stack;

/*
 * For a crash, a hang, endless output or a memory report: sets `run->stack`. It runs the program
 * again with its stdout line-buffered, and keeps that output if it is longer. It fails only if the
 * runner does, or when out of memory.
 */
bool case_run_find_stack(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/* Says in the stack's summary if a deadlock's stacks differ from the run's recorded waits. */
void case_run_compare_waits(CaseRun *run);

/* Sets `run->stack` to where the time goes, for a run that takes about so many seconds. */
bool case_run_find_slowness(const JudgeSetup *setup, CaseRun *run, double seconds,
                            Diagnostic *error);

/* Why a run timed out. It needs no second run. */
Hang case_run_hang(const CaseRun *run);

/* The rest is in stack.c. */

/* The innermost frame of the first thread whose line is known, or NULL. `stack` may be NULL. */
const StackFrame *stack_top(const Stack *stack);

/* "solve.c:12 in main", or as much of that as is known. */
Phrase stack_frame_place(const StackFrame *frame);

/* "The main thread", "3 threads"; empty if the program shows only one. */
Phrase stack_thread_name(const Stack *stack, const StackThread *thread);

/* The share of the samples, from 0 to 100. */
static inline uint32_t stack_percent(const Stack *stack, uint32_t samples)
{
    return (100 * samples + stack->samples / 2) / stack->samples;
}

#endif
