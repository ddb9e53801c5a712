/* Runs a program on one case, as its school would, and gives the verdict. */
#ifndef VIVARIUM_RUNNER_CASE_RUN_H
#define VIVARIUM_RUNNER_CASE_RUN_H

#include "runner/setup.h"
#include "runner/thread_history.h"

/* The result of one case. The first three values are those of Grade. */
typedef enum Outcome {
    OUTCOME_RIGHT = GRADE_RIGHT,
    OUTCOME_LONGER = GRADE_LONGER,
    OUTCOME_WRONG = GRADE_WRONG,
    OUTCOME_CRASH,
    OUTCOME_ENDLESS,
    OUTCOME_TIMEOUT,
    OUTCOME_MEMORY,
    OUTCOME_SKIPPED, /* the judge could not read or check the case, through no fault of the program
                      */
    OUTCOME_NOT_RUN,
    OUTCOME_COUNT,
} Outcome;

/* "right", "not_run" */
const char *outcome_word(Outcome outcome);

#define UNDECIDED "undecided"

/* For a puzzle that has threads. Otherwise it is all zeros. */
typedef struct CaseThreads {
    ThreadHistory history; /* of this run. Its events have places if the run has a finding */
    uint32_t seed;         /* of this run's sleeps, or 0 */
    bool refuses_library;
    uint32_t fails, runs; /* on this input, from case_run_count_failures; or 0 */
    bool needs_sleeps;    /* of those runs, none failed without sleeps */
    bool
        passes_slowly; /* one of them was right, but took a quarter of the time limit in CPU time */
} CaseThreads;

/* One run of the program on one case. The caller fills in the first two fields. */
typedef struct CaseRun {
    const Case *item;
    Buffer input;

    bool has_demand;
    Demand demand;

    ProcessOutput output;
    double waited;        /* the seconds that the program was given */
    size_t report_offset; /* where in stderr a memory report begins */
    Outcome outcome;
    Verdict verdict;    /* `where` is the place in the program's code, for OUTCOME_MEMORY */
    const char *beyond; /* why the case is beyond the course, and so fails nobody; or NULL */
    bool undecided;     /* OUTCOME_TIMEOUT came before the time that the program may take */
    Phrase note;        /* about something that is no failure; or empty */

    CaseThreads threads;

    struct Stack *stack; /* from case_run_find_stack; or NULL. It is one block, for free() */
    Buffer log;          /* from case_run_find_log */
} CaseRun;

/*
 * Starts the program once, as for the run's case. The words of `once` come before the command. If
 * `once` has no input or no timeout, it gets the run's.
 */
bool case_run_launch(const JudgeSetup *setup, const CaseRun *run, Launch once,
                     ProcessOutput *output, Diagnostic *error);

/* Makes the run OUTCOME_MEMORY. False, with no change, if `errors` has no report. */
bool case_run_read_memory_report(CaseRun *run, Text errors);

/* In memcheck.c. With --memcheck, runs a small case again under valgrind. */
bool case_run_check_memory(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/*
 * In long_answer.c, for a run that was started with `once` and has its verdict. If it was stopped
 * for its output, and the right answer is very long too, it is run again with a higher limit.
 */
bool case_run_allow_long_answer(const JudgeSetup *setup, CaseRun *run, Launch once,
                                Diagnostic *error);

void case_run_free(CaseRun *run);

/* The next two are in case_try.c. */

/*
 * One more run on the same input, with the sleeps of `once.threads.seed`. `trial` gets its verdict,
 * and no input. If its stderr is marked, that becomes its `log`. Free it either way.
 */
bool case_run_try(const JudgeSetup *setup, CaseRun *run, Launch once, CaseRun *trial,
                  Diagnostic *error);

/* Makes a trial the run, and leaves the trial with what the run had. */
void case_run_take(CaseRun *run, CaseRun *trial);

/* The next group is in case_repeat.c. */

/* Fails if the program cannot be started. Free the run either way. */
bool case_run(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/* For Launch.threads: the sleeps of this run again, which make its failure likely but not sure. */
ThreadWatch case_run_same_sleeps(const CaseRun *run);

ThreadFinding case_run_thread_finding(const CaseRun *run);

/* Whether a wrong answer or a crash comes only in some runs, with no finding about the threads. */
bool case_run_may_race(const CaseRun *run);

#define RACE_ADVICE "The cause may be a data race. To find one, build with -g -fsanitize=thread."

/* Adds what the run's threads show to its verdict, or to its note. Call it once for a run. */
void case_run_explain_threads(const JudgeSetup *setup, CaseRun *run);

/* Sets `threads.fails` and `threads.runs` from up to so many runs. The failed run is the first. */
bool case_run_count_failures(const JudgeSetup *setup, CaseRun *run, uint32_t runs,
                             Diagnostic *error);

/* Whether there is something to shrink. */
static inline bool case_run_has_failed(const CaseRun *run)
{
    return run->outcome != OUTCOME_RIGHT && run->outcome != OUTCOME_SKIPPED && !run->beyond;
}

/* The word for its outcome, or UNDECIDED. */
const char *case_run_word(const CaseRun *run);

/* The run's output, as Judge.check takes it. */
Answer case_run_answer(const JudgeSetup *setup, const CaseRun *run);

/* Gives the verdict on the run's output. */
void case_run_check(const JudgeSetup *setup, CaseRun *run);

/* Marks the run as OUTCOME_SKIPPED. */
void case_run_skip(CaseRun *run, const Diagnostic *cause);

/* What follows the command, such as a number of threads; or NULL. */
const char *case_run_argument(const JudgeSetup *setup, const CaseRun *run);

/* "two ants in a room at turn 3: L3 enters B together with L2" */
Phrase case_run_cause(const CaseRun *run);

/* Whether two runs have failed from what is likely to be the same bug. */
bool case_run_same_failure(const CaseRun *a, const CaseRun *b);

/* Asks the program more about a wrong answer, if the puzzle knows how. NULL if there is no result.
 */
Diagnosis *case_run_diagnose(const JudgeSetup *setup, const CaseRun *run);

/*
 * In log_run.c. Runs the program again with VIVARIUM_LOG=1, and keeps its stderr as `log`. With
 * threads, the output and the verdict become those of the run that is logged, which ends the same
 * way.
 */
bool case_run_find_log(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/* Fails unless valgrind can be started. */
bool case_run_find_valgrind(Diagnostic *error);

/* In damage.c, for case_run. If the run fails, its input becomes the damaged one. */
bool case_run_damaged(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/* The next group is in traits.c. */

/* Fills in `traits`. */
bool setup_find_traits(JudgeSetup *setup, Diagnostic *error);

/* What the program needs to be started, or that it never answers. Empty for a usual program. */
Phrase setup_describe_needs(const JudgeSetup *setup);

/* The kind of mistake for a right refusal, if the program refuses good inputs too. */
#define NO_CREDIT "no credit"

bool case_run_check_credit(JudgeSetup *setup, CaseRun *run, Diagnostic *error);

/* The rest is in shrink.c. */

/* "3 rooms, 2 links, 1 ant"; empty for an input that has no parts to count. */
Phrase case_run_size(const JudgeSetup *setup, const CaseRun *run);

/* Shows a status line, in place of the last one. "" clears it. */
typedef void ShowProgress(const char *message);

static inline void progress_show(ShowProgress *show, const char *message)
{
    if (show)
        show(message);
}

typedef struct Shrinking {
    ShowProgress *progress; /* or NULL */
    bool out_of_time;
} Shrinking;

/* Replaces a failed run by runs on smaller and smaller inputs that fail in the same way. */
bool case_run_shrink(const JudgeSetup *setup, CaseRun *run, Shrinking *shrinking,
                     Diagnostic *error);

#endif
