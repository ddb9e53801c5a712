/* Judges one program on a list of cases. */
#ifndef VIVARIUM_CLI_JUDGE_SUITE_H
#define VIVARIUM_CLI_JUDGE_SUITE_H

#include "runner/stack/stack.h"

typedef struct Suite {
    JudgeSetup setup;
    CaseChoice choice;
    CaseList list;
    bool only_optimal; /* OUTCOME_LONGER fails too */
    const char *save;  /* the folder for failures; with NULL they are neither shrunk nor saved */

    /* argv[0], beside the visualizer; NULL if `save` is sent to a student. */
    const char *judge_path;
} Suite;

static inline bool suite_accepts(const Suite *suite, Outcome outcome)
{
    return outcome == OUTCOME_RIGHT || (outcome == OUTCOME_LONGER && !suite->only_optimal);
}

/* What is remembered of every case. */
typedef struct CaseResult {
    Outcome outcome; /* as if the output were in the right format */
    bool undecided;
    bool beyond;     /* the course */
    bool has_format; /* there is an output, and it has no slip */
    bool slip_fails;
    uint32_t excess; /* as in Verdict */
    double cpu_seconds;
    uint64_t peak_bytes;
} CaseResult;

#define CASE_NOT_RUN ((CaseResult){OUTCOME_NOT_RUN, .excess = NONE})

/* The next group is in scores.c. */

/* The outcome with its format: a slip that fails makes it wrong. */
Outcome case_result_outcome(CaseResult result);

/* The word for that, or UNDECIDED. */
const char *case_result_word(CaseResult result);

/* A case that was not run, checked or decided has neither passed nor failed. */
bool suite_passed(const Suite *suite, CaseResult result);
bool suite_failed(const Suite *suite, CaseResult result);

typedef struct Score {
    uint32_t passed;
    uint32_t of;
} Score;

typedef struct Scores {
    Score topics[TOPICS];
    uint64_t excess; /* of all the legal answers together */
} Scores;

/* "algorithm", "bad_input" */
const char *topic_word(Topic topic);

/* With no results, nothing has passed. */
Scores suite_scores(const Suite *suite, const CaseResult *results);

/* From 0 to 100. A topic that has no cases is left out. NONE if no weight is left. */
uint32_t scores_mark(const Scores *scores, const uint32_t weights[TOPICS]);

/* From worst to least bad. */
typedef enum Severity {
    SEVERITY_CRASH,
    SEVERITY_WRONG,
    SEVERITY_HANG,
    SEVERITY_LEAK,
    SEVERITY_UNDECIDED,
    SEVERITY_BAD_INPUT,
    SEVERITY_FORMAT,
    SEVERITY_NOT_CHECKED,
    SEVERITY_LONGER,
    SEVERITY_REMARK, /* a slip that fails nobody */
} Severity;

/* The cases that are likely to have one cause, with the smallest input that shows it. */
typedef struct Cause {
    Severity severity;
    Phrase title;    /* "it refuses a valid input" */
    uint32_t *cases; /* their places in the list, in order */
    uint32_t count, capacity;

    CaseRun run; /* of the first case */
    bool is_shrunk;
    Phrase size_before;
    Phrase size;
    bool out_of_time;
    Diagnosis *diagnosis; /* or NULL */
    bool has_log;         /* a file of that is saved too */
    Path saved; /* its files' path without the extension; empty if they have not been saved */
} Cause;

/* Starts as {0}. */
typedef struct Causes {
    Cause *items;
    uint32_t count, capacity;
} Causes;

/* Something that fails nobody, said once for all the cases that have it. */
typedef struct Remark {
    Phrase text;
    const Case *first;
    uint32_t count;
} Remark;

enum { MAX_REMARKS = 3 };

typedef struct SuiteResult {
    CaseResult *cases; /* one for each of the list */
    uint32_t totals[OUTCOME_COUNT];
    uint32_t undecided;
    uint32_t not_counted; /* the cases beyond the course that are not right */
    Causes causes;        /* the worst first */
    Remark remarks[MAX_REMARKS];
    Phrase refusal;  /* how the program refuses a bad input; empty if it never did */
    CaseRun slowest; /* for --grade: its stack says where the time goes. It may have no case */
} SuiteResult;

struct Report;

/*
 * Runs and reports the suite, whose setup keeps what is learned about the program. False if it
 * could not. Free the result either way.
 */
bool suite_run(Suite *suite, struct Report *report, SuiteResult *result, Diagnostic *error);
void suite_result_free(SuiteResult *result);

/* The next group is in causes.c. */

/* Takes ownership of the run, which is of the case at `index`. False when out of memory. */
bool causes_add(Causes *causes, const Suite *suite, CaseRun *run, uint32_t index);
void causes_sort(Causes *causes);

/* Whether a cause had the same diagnosis or place in the code as an earlier one, and is now part of
 * it. */
bool causes_merge_into_earlier(Causes *causes, uint32_t index);
void causes_free(Causes *causes);

/* Where the rule stands that its first case breaks; or NULL. */
const char *cause_source(const Cause *cause);

/* Whether it keeps the run from passing. */
bool cause_fails(const Suite *suite, const Cause *cause);

/* The rest is in failures.c. */

/* Shrinks and saves the inputs of the worst causes. */
bool causes_shrink_and_save(const Suite *suite, Causes *causes, ShowProgress *progress,
                            Diagnostic *error);

/* The path of a saved failure's "input", "answer", "stderr" or "log". */
Path failure_file(const Cause *failure, const char *extension);

/* The same, as it is shown. A student has the files, but none of the teacher's folders. */
Path failure_shown_file(const Suite *suite, const Cause *failure, const char *extension);

/* Adds the command that opens a saved failure in the window. */
void failure_add_command(const Suite *suite, const Cause *failure, Buffer *output);

#endif
