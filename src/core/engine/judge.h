/* What the judge needs from a puzzle: a check of an answer, test cases, and shrinking. */
#ifndef VIVARIUM_ENGINE_JUDGE_H
#define VIVARIUM_ENGINE_JUDGE_H

#include "core/base/json.h"
#include "core/engine/generator.h"

struct Puzzle;

/* The most time and memory that a course allows for one grade. */
typedef struct GradeLimit {
    const char *grade;
    double seconds;
    uint32_t mebibytes; /* 0 if memory is not limited */
} GradeLimit;

/* How a valid input is damaged, one line at a time. */
typedef enum Damage { DAMAGE_NONE, DAMAGE_CUT, DAMAGE_LINES, DAMAGE_SPACES, DAMAGE_WORDS } Damage;

/* A test case: one fixed input, or several that are generated from one recipe. */
typedef struct TestCase {
    const char *name;
    const char *purpose; /* the one thing that it tests, as a sentence */
    const char *text;    /* the input; or NULL to generate one for each of `seeds` seeds */
    Recipe recipe;
    uint32_t seeds;
    Damage damage;            /* of `text`; then only a crash or a hang fails */
    const char *argument;     /* replaces Judge.argument, or NULL */
    const GradeLimit *limits; /* best first, ending with one that has no grade; or NULL */
} TestCase;

/* One school's rules. A puzzle that needs more of them puts this first in its own struct. */
typedef struct RuleSet {
    const char *name;   /* as typed after --rules */
    bool takes_path;    /* a program gets the input's path as its last argument */
    bool only_if_named; /* without --rules, an answer that only this school passes still fails */
    const TestCase *grade_cases; /* what --grade adds; ends with one that has no name */
    const char *start_source;    /* the rule on how a program gets its input; or NULL */
    const char *lines_source;    /* the rule that each line of it ends with "\n" alone; or NULL */
} RuleSet;

typedef enum DemandKind {
    DEMAND_SOLVE,
    DEMAND_REFUSE,
    DEMAND_EITHER,  /* the subject is silent: a refusal passes, and so does a right answer */
    DEMAND_NOTHING, /* the subject promises that some part of this input never comes */
} DemandKind;

/*
 * What a school asks of a program on one input. Here and below, a "source" names the place that
 * states a rule, such as "42's subject, chapter V". A rule that has none fails nobody.
 */
typedef struct Demand {
    DemandKind kind;
    const char *source; /* for the first two kinds; for the others, why nothing more is asked */
    double seconds;     /* the time that is allowed; INFINITY for any; 0 for the judge's usual */
    const char *time_source; /* if `seconds` is not 0; for INFINITY, why there is no limit */
} Demand;

/* An answer to be checked. The input and the answer have not been normalised. */
typedef struct Answer {
    Text input; /* has no data if the answer includes its input */
    Text text;
    const RuleSet *rules; /* one of the puzzle's rule sets, or NULL to accept any of them */
    bool from_program;    /* the answer is a program's whole output, not a part of it */
    bool slip_apart;      /* a slip stays in Verdict.slip, and does not make the verdict wrong */
    int status;           /* the program's exit code */
    Text stderr_text;
    Text usual_output; /* its stdout and stderr on the simplest input, if it answered that */
    Buffer *details;   /* if not NULL, receives the puzzle's own JSON: see json_more_members */
} Answer;

/* From best to worst. */
typedef enum Grade { GRADE_RIGHT, GRADE_LONGER, GRADE_WRONG } Grade;

/* The kind of mistake when the output is empty, gives up, or stops early. */
#define NO_ANSWER "no answer"

/* The kind of mistake when an answer or a refusal is right, but not written as the school asks. */
#define WRONG_FORMAT "a wrong format"

/* Extra help, such as our route, in up to three lines; or empty. */
typedef struct Hint {
    char text[3 * PHRASE_CAPACITY + 1];
} Hint;

/* A place where an answer or a refusal is not written as the school asks. It may still be right. */
typedef struct Slip {
    const char
        *cause;       /* fixed, such as "other lines beside the answer"; NULL if there is no slip */
    const char *kind; /* what Verdict.kind becomes if it fails the answer; NULL for WRONG_FORMAT */
    const char *source;
    bool fails;
    uint32_t line; /* of the answer, or 0 */
    Phrase sentence;
} Slip;

/* The result of checking an answer: right, or its first mistake. Owns no memory. */
typedef struct Verdict {
    const char *kind; /* a fixed name, such as "two ants in a room"; NULL if right */
    Grade grade;
    uint32_t variant; /* tells apart mistakes of one kind that are likely to be different bugs */
    Phrase sentence;
    uint32_t line;   /* of the answer, or 0 */
    uint32_t at;     /* the turn (from 1), or the piece, command or cell (from 0); or NONE */
    Phrase where;    /* `at` in words, such as "turn 3"; or empty */
    Phrase given;    /* what the answer has there, if it is a word or a number; or empty */
    Phrase expected; /* what our own answer has there; or empty */
    uint32_t excess; /* how far a legal answer is from the optimum; NONE if nothing is counted */
    uint32_t own;    /* a number that only the puzzle reads, in Judge.add_verdict_json; or NONE */
    Hint hint;
    bool bad_input;     /* the input is invalid, so the right answer is to refuse it */
    bool refuses;       /* the answer says that the input is invalid, rightly or not */
    bool out_of_memory; /* memory ran out, so judge_check fails and gives no verdict */
    const char *source; /* of the rule that a wrong answer breaks; or NULL for that of the Demand */
    const char *excuse; /* why this very mistake fails nobody; or NULL */
    Slip slip;   /* the first one. The rest of the verdict is given as if it were not there */
    Notes notes; /* warnings about lines of the answer */
} Verdict;

#define VERDICT_RIGHT ((Verdict){.grade = GRADE_RIGHT, .at = NONE, .excess = NONE, .own = NONE})

/* A step of shrinking: remove `count` parts of one kind, from number `first` on. */
typedef struct Removal {
    uint32_t kind; /* an index into Judge.part_kinds */
    uint32_t first;
    uint32_t count;
} Removal;

typedef struct PartKind {
    const char *noun; /* such as "room"; "" leaves it out of the size that is reported */
    bool identical;   /* it makes no difference which of these parts are removed */
} PartKind;

/* Runs the program on another input. False if it gave no answer. */
typedef struct Asker {
    bool (*ask)(const void *context, Text input, Buffer *output);
    const void *context;
} Asker;

/*
 * What asking a program more questions has shown about its wrong answer. It begins a block of the
 * puzzle's own, which holds no pointers to other memory, and which free() releases.
 */
typedef struct Diagnosis {
    size_t bytes;        /* of the whole block */
    const char *finding; /* a fixed name, such as "an old answer is kept" */
    Phrase observed;     /* facts only */
    Phrase guess;        /* at the bug; or empty */
    Phrase first_wrong;  /* a sentence on the nearest place where its answers are wrong; or empty */
} Diagnosis;

/* How far an output that stops early has come, in the first of Judge.part_kinds. */
typedef struct OutputProgress {
    uint32_t answered;
    uint32_t total;
    Phrase next; /* the first part that has no answer, as the input has it; or empty */
} OutputProgress;

/* Runs the program on another input. False if it crashed, or took too long. */
typedef struct Stopwatch {
    bool (*time)(const void *context, Text input, double *cpu_seconds);
    const void *context;
} Stopwatch;

/* Whether some work that should be quick takes the program about as long as other work. */
typedef struct TimingAnswer {
    const char *name; /* a fixed one, such as "repeated trips" */
    bool is_slow;
    Phrase sentence;
} TimingAnswer;

enum { MAX_TIMINGS = 3 };

/* Starts as {0}. A question that could not be measured is left out. */
typedef struct Timings {
    uint32_t count;
    TimingAnswer answers[MAX_TIMINGS];
} Timings;

typedef struct Judge {
    const char *excess_unit; /* "turns"; NULL if an answer is only right or wrong */
    bool answer_has_input;   /* an answer repeats its input, so it can be checked alone */

    /* Whether a normalised text looks like an answer to this puzzle, without its input. */
    bool (*resembles_answer)(Text text);

    /* `verdict` starts as VERDICT_RIGHT. If the answer has no rules, our own rules apply. */
    bool (*check)(const Answer *answer, Verdict *verdict, Diagnostic *error);

    /* `rules` is one of the puzzle's rule sets, or NULL if the user named none. */
    Demand (*find_demand)(Text input, const RuleSet *rules);

    /* The rough size of our answer, or 0. NULL if an answer is never far longer than its input. */
    uint64_t (*answer_bytes)(Text input, const RuleSet *rules);

    /* For a wrong answer; NULL if there is nothing to ask. The function itself may be NULL too. */
    Diagnosis *(*diagnose)(const Answer *answer, const Verdict *verdict, Asker asker);

    /* NULL unless a program answers each part of its input before it reads the next. */
    OutputProgress (*find_progress)(Text input, Text output);

    /* For a slow program: times it on inputs that show why. NULL if there is nothing to ask. */
    void (*ask_timings)(Stopwatch stopwatch, Timings *timings);

    /* These add the puzzle's own members, and may be NULL. So may `diagnosis`. */
    void (*add_verdict_json)(const Verdict *verdict, Json *json);
    void (*add_diagnosis_json)(const Diagnosis *diagnosis, Json *json);

    /* Copies a generated input without what is beyond the course. NULL if nothing is. */
    void (*keep_within_course)(Text input, Buffer *out);

    const RuleSet *default_rules; /* what applies if no school is named; it has no name */
    const char *argument;         /* added after the program's command, or NULL */
    bool has_threads;             /* a program's answer can change from run to run */
    const TestCase *cases;        /* the simplest first; ends with one that has no name */

    /*
     * Returns how many parts of the removal's kind the input has. Writes the input without the
     * removed parts to `out`, or nothing if they cannot be removed.
     */
    uint32_t (*remove_parts)(Text input, Removal removal, Buffer *out);
    const PartKind *part_kinds; /* ends with one that has no noun */
} Judge;

/* Fails if it can give no verdict. A bad input is no failure: the answer must then refuse it. */
bool judge_check(const struct Puzzle *puzzle, const Answer *answer, Verdict *verdict,
                 Diagnostic *error);

static inline const RuleSet *judge_rules(const Judge *judge, const RuleSet *named)
{
    return named ? named : judge->default_rules;
}

/* Makes a verdict wrong if it has a slip that fails, and no worse mistake. */
void verdict_count_slip(Verdict *verdict);

/* "turn 3, line 18: two ants in a room: L3 enters B together with L2" */
Phrase verdict_message(const Verdict *verdict);

/* The rest are helpers for a puzzle's `check` function. */

void verdict_set_wrong(Verdict *verdict, const char *kind, uint32_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Adds a line to the hint, unless it is empty. */
void verdict_add_hint(Verdict *verdict, Phrase line);

/* Sets the verdict on an answer that could not be parsed; `cause` says why. */
void verdict_set_unreadable(Verdict *verdict, const char *kind, const Diagnostic *cause);

/* Sets the verdict when the input is invalid: the answer is right only if it `refuses` it. */
void verdict_set_bad_input(Verdict *verdict, const Diagnostic *cause);

/* The first line that has "error" in it, in any letter case; or an empty text. */
Text judge_error_line(Text text);

/* A line of a program's output with no colours, safe to show, and short enough for a sentence. */
Phrase judge_quote(Text line);

/* Whether a line of an output belongs to the answer, such as a line of the repeated map. */
typedef bool IsAnswerLine(const void *context, Text line);

/*
 * What a program says in its own words: a line of its stdout or stderr that is no part of an
 * answer, and that it does not print for the simplest input too. One with "error" in it comes
 * first. Empty if there is none. `is_answer_line` may be NULL.
 */
Text judge_own_words(const Answer *answer, IsAnswerLine *is_answer_line, const void *context);

#endif
