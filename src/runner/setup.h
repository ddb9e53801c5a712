/* What all the runs of one program share: how it is started, and how long it may take. */
#ifndef VIVARIUM_RUNNER_SETUP_H
#define VIVARIUM_RUNNER_SETUP_H

#include "runner/case_list.h"
#include "runner/runner.h"

/* How a program's input differs from the plain one that its school gives. Starts as {0}. */
typedef struct InputWay {
    bool is_other; /* a path where the school uses stdin, or the reverse */
    bool crlf;
    bool no_final_newline;
    Path folder; /* if not empty, the program starts there, and gets the input's bare name */
} InputWay;

/* Whether a program's refusals mean anything. It is found out when it is first needed. */
typedef enum Credit { CREDIT_UNKNOWN, CREDIT_GIVEN, CREDIT_DENIED } Credit;

enum { USUAL_OUTPUT_BYTES = 2048 };

/* What the simplest inputs show about one build of a program. Starts as {0}. See traits.c. */
typedef struct Traits {
    bool known;
    bool answers; /* one of those inputs, rightly or not */
    bool hangs;   /* on all of them */
    InputWay way;
    Phrase plain_result; /* what it does if it does not get its `way`, or if it never answers */
    Phrase advice;       /* the --rules that fit it better; or empty */
    Credit credit;
    char usual_output[USUAL_OUTPUT_BYTES]; /* for Answer.usual_output */
} Traits;

/* What the cases so far have shown about a program's time. Starts as {0}. */
typedef struct Timeouts {
    uint32_t in_a_row;
    uint32_t on_large_inputs;
    bool has_ended;       /* some case has ended in time */
    bool has_waited_long; /* some case has used up a limit of minutes */
} Timeouts;

typedef struct JudgeSetup {
    const Puzzle *puzzle;
    const RuleSet *rules;
    char *const *command; /* ends with NULL */
    double timeout;       /* 0 if the user gave none */
    bool waits_long;      /* a school's limit is waited for, even if it is minutes */
    bool memcheck;
    bool slips_apart;   /* as in Answer */
    bool is_own_folder; /* `runner.folder` has the user's own program, and not a submission */
    Traits traits;
    Timeouts timeouts;
    Runner runner;
} JudgeSetup;

/* Whether the command says itself where its input comes from, by {} or /dev/stdin. */
bool setup_command_names_input(const JudgeSetup *setup);

/* Whether the input's path is added to the command. */
bool setup_adds_path(const JudgeSetup *setup);

/* Starts the program once. The words of `once` come before the command, and `argument` after it. */
bool setup_launch(const JudgeSetup *setup, Launch once, const char *argument, ProcessOutput *output,
                  Diagnostic *error);

/* The rule that the program's way of getting its input breaks. It has no cause if there is none. */
Slip setup_way_slip(const JudgeSetup *setup);

/* The rest is in time_limit.c. */

/* The seconds that the judge waits on an input for which its school allows `allowed`. */
double setup_seconds(const JudgeSetup *setup, const Case *item, size_t input_bytes, double allowed);

/* The seconds for a run that only looks into a failure. */
double setup_timeout(const JudgeSetup *setup, const Case *item);

/* Whether the program may still be within its time, after `waited` seconds of `allowed`. */
bool setup_leaves_undecided(const JudgeSetup *setup, double waited, double allowed);

/* After so many timeouts in a row, or on large inputs, the judge waits only a moment for others. */
enum { FULL_TIMEOUTS = 3 };

void timeouts_record(Timeouts *timeouts, const ProcessResult *result, double waited,
                     size_t input_bytes);

/* Whether earlier timeouts leave this input only a moment. */
bool setup_shortens_wait(const JudgeSetup *setup, const Case *item, size_t input_bytes);

/* Whether the program has never ended, so that the other cases are not run. */
bool timeouts_give_up(Timeouts timeouts);

#endif
