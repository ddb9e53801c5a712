/* What the judge needs from a puzzle: a check of an answer, test cases, and shrinking. */
#ifndef VIVARIUM_ENGINE_JUDGE_H
#define VIVARIUM_ENGINE_JUDGE_H

#include "core/engine/generator.h"

struct Puzzle;

/* One school's rules. A puzzle that needs more than the name puts this first in its own struct. */
typedef struct RuleSet {
    const char *name; /* as typed after --rules */
} RuleSet;

/* An answer to be checked. The input and the answer have not been normalised. */
typedef struct Submission {
    Text input; /* has no data if the answer includes its input */
    Text answer;
    const RuleSet *rules; /* one of the puzzle's rule sets, or NULL to accept any of them */
    bool from_program;    /* the answer is a program's whole output, not a part of it */
    int status;           /* the program's exit code */
    Text stderr_start;    /* the start of the program's stderr */
    Buffer *details;      /* if not NULL, receives the puzzle's own JSON members */
} Submission;

/* From best to worst. */
typedef enum Grade { GRADE_RIGHT, GRADE_LONGER, GRADE_WRONG } Grade;

/* The kind of mistake when the output is empty, gives up, or stops early. */
#define NO_ANSWER "no answer"

/* The result of checking a submission: right, or its first mistake. Owns no memory. */
typedef struct Verdict {
    Grade grade;
    const char *kind; /* a fixed name, such as "two ants in a room"; NULL if right */
    Phrase sentence;
    uint32_t line;      /* of the answer, or 0 */
    uint32_t at;        /* the turn (from 1), or the piece, command or cell (from 0); or NONE */
    Phrase where;       /* `at` in words, such as "turn 3"; or empty */
    Phrase given;       /* what the answer has there, if it is a word or a number; or empty */
    Phrase expected;    /* what our own answer has there; or empty */
    Phrase hint;        /* extra help, such as our route; or empty */
    uint32_t excess;    /* how far a legal answer is from the optimum; NONE if nothing is counted */
    bool bad_input;     /* the input is invalid, so the right answer is to refuse it */
    bool out_of_memory; /* memory ran out, so judge_check fails and gives no verdict */
    Notes notes;        /* warnings about lines of the answer */
} Verdict;

#define VERDICT_RIGHT ((Verdict){.grade = GRADE_RIGHT, .at = NONE, .excess = NONE})

/* A test case: one fixed input, or several that are generated from one recipe. */
typedef struct TestCase {
    const char *name;
    const char *text; /* the input; or NULL to generate one for each of `seeds` seeds */
    Recipe recipe;
    uint32_t seeds;
    const char *argument; /* replaces Judge.argument, or NULL */
} TestCase;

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

typedef struct Judge {
    const char *excess_unit; /* "turns"; NULL if an answer is only right or wrong */
    bool answer_has_input;   /* an answer repeats its input, so it can be checked alone */

    /* `verdict` starts as VERDICT_RIGHT. If the submission has no rules, our own rules apply. */
    bool (*check)(const Submission *submission, Verdict *verdict, Diagnostic *error);

    /* A program gets its input on stdin or, with `takes_file`, as a path in its last argument. */
    bool takes_file;
    const char *argument;  /* added after the program's command, or NULL */
    const TestCase *cases; /* small ones first; ends with one that has no name */

    /*
     * Returns how many parts of the removal's kind the input has. Writes the input without the
     * removed parts to `out`, or nothing if they cannot be removed.
     */
    uint32_t (*remove_parts)(Text input, Removal removal, Buffer *out);
    const PartKind *part_kinds; /* ends with one that has no noun */
} Judge;

/* Fails only when out of memory. A bad input is no failure: the answer must then refuse it. */
bool judge_check(const struct Puzzle *puzzle, const Submission *submission, Verdict *verdict,
                 Diagnostic *error);

/* "turn 3, line 18: two ants in a room: L3 enters B together with L2" */
Phrase verdict_message(const Verdict *verdict);

/* The rest are helpers for a puzzle's `check` function. */

void verdict_set_wrong(Verdict *verdict, const char *kind, uint32_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Sets the verdict on an answer that could not be parsed; `cause` says why. */
void verdict_set_unreadable(Verdict *verdict, const char *kind, const Diagnostic *cause);

/* Sets the verdict when the input is invalid: the answer is right only if it `refused` it. */
void verdict_set_bad_input(Verdict *verdict, const Diagnostic *cause, bool refused);

/* Whether the first line has "error" in it, in any letter case. */
bool judge_reads_as_error(Text text);

/* These add a member to `details`, if that is set. NONE and an empty text become null. */
void submission_add_number(const Submission *submission, const char *key, uint32_t value);
void submission_add_text(const Submission *submission, const char *key, Text value);

#endif
