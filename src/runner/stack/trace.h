/* Stacks as gdb or the program has printed them, and the steps from those to a Stack. */
#ifndef VIVARIUM_RUNNER_STACK_TRACE_H
#define VIVARIUM_RUNNER_STACK_TRACE_H

#include "runner/stack/stack.h"

/* Its texts are slices of what was printed. */
typedef struct Call {
    Text function;
    Text path;
    uint32_t line; /* or 0 */
    uint32_t times;
} Call;

/* One thread's stack at one moment. It has only the program's own calls, the innermost first. */
typedef struct Trace {
    Call calls[2 * STACK_MAX_FRAMES];
    uint32_t count;
    Text library_call;
    uint32_t sample; /* which of the moments it is from */
    bool is_main;
    bool is_running;
    bool is_cut;
} Trace;

/* Starts as {0}. Free `list`. */
typedef struct Traces {
    Trace *list;
    uint32_t count;
    uint32_t capacity;
} Traces;

/* Adds the next call outward. A call into a known library is not the program's, whatever `own`. */
void trace_add(Trace *trace, Call call, bool own);

/* Keeps a trace, unless it has no calls, or there is no room. */
void traces_add(Traces *traces, const Trace *trace);

/* In printed.c: the stacks that a language's runtime, a sanitizer or valgrind has put on stderr. */
void traces_read_printed(Traces *traces, Text errors);

/* In stack.c. These two take their threads from the traces of the last moment, ... */
void stack_show_threads(Stack *stack, const JudgeSetup *setup, const Traces *traces);

/* ... or from the running threads of all moments, which also give the slow functions. */
void stack_show_samples(Stack *stack, const JudgeSetup *setup, const Traces *traces);

/* In files.c: the file that the command's first word names, if that word is a path. */
Path setup_program_path(const JudgeSetup *setup);

/* In files.c: whether the command starts with the student's own compiled program. */
bool setup_has_executable(const JudgeSetup *setup);

/* In files.c: fills in a frame's `code`, and `around` unless that is NULL. */
void source_lines_read(const JudgeSetup *setup, Text path, StackFrame *frame, StackSource *around);

#endif
