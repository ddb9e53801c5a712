/* Marks someone else's answer to an input, and says how to put their program to the test. */
#ifndef VIVARIUM_ENGINE_JUDGE_H
#define VIVARIUM_ENGINE_JUDGE_H

#include "core/engine/generator.h"

struct Puzzle;

/* One school's rules. A puzzle that needs more than the name puts this first in its own struct. */
typedef struct RuleSet {
    const char *name; /* as typed after --rules */
} RuleSet;

/* An answer to be checked. Both texts are raw. */
typedef struct Submission {
    Text input; /* has no data if the answer carries its own */
    Text answer;
    const RuleSet *rules; /* one of the puzzle's, or NULL to let any of them pass */
    bool from_program;    /* the answer is all that a program printed, not a part picked out */
    int status;           /* with which that program exited */
    Text stderr_start;    /* the start of its stderr */
    Buffer *details;      /* if set, receives JSON members in the puzzle's own terms */
} Submission;

/* From best to worst. */
typedef enum Grade { GRADE_RIGHT, GRADE_LONGER, GRADE_WRONG } Grade;

/* The kind of mistake when the output is empty, a refusal, or cut off before it says anything. */
#define NO_ANSWER "no answer"

/* The verdict on a paper: right, or the first thing wrong. Owns no memory. */
typedef struct Verdict {
    Grade grade;
    const char *kind; /* a fixed name, such as "two ants in a room"; NULL if right */
    Phrase sentence;
    uint32_t line;      /* of the answer, or 0 */
    uint32_t at;        /* the turn (from 1), or the piece, command or cell (from 0); or NONE */
    Phrase where;       /* that in words, such as "turn 3"; or empty */
    Phrase given;       /* what the answer has there, if it is a word or a number; or empty */
    Phrase expected;    /* likewise for ours */
    Phrase hint;        /* more that helps, such as our route; or empty */
    uint32_t excess;    /* how far a legal answer is from the optimum; NONE if nothing is counted */
    bool bad_input;     /* the right answer is to refuse it */
    bool out_of_memory; /* memory ran out, so that judge_check fails instead */
    Notes notes;        /* on the answer's lines */
} Verdict;

#define VERDICT_RIGHT ((Verdict){.grade = GRADE_RIGHT, .at = NONE, .excess = NONE})

/* One input of a suite, or several from one recipe. */
typedef struct TestCase {
    const char *name;
    const char *text; /* or NULL, for these two: */
    Recipe recipe;
    uint32_t seeds;
    const char *argument; /* in place of the examiner's, or NULL */
} TestCase;

/* Leave out `count` parts of one sort, from number `first` on. */
typedef struct Removal {
    uint32_t kind;
    uint32_t first;
    uint32_t count;
} Removal;

typedef struct PartKind {
    const char *noun; /* "" if it is not worth a mention */
    bool identical;   /* it makes no difference which of them go */
} PartKind;

typedef struct Judge {

    const char *excess_unit; /* "turns"; NULL if an answer is only right or wrong */
    bool carries_input;      /* an answer repeats its input, so it can be marked alone */

    /* Starts from a finding that says "right", and takes no rules to mean our own. */
    bool (*check)(const Submission *submission, Verdict *verdict, Diagnostic *error);

    /* The course gives a program its input as standard input, unless it `takes_file`. */
    bool takes_file;
    const char *argument;  /* that follows the command, or NULL */
    const TestCase *suite; /* small ones first; ends with one that has no name */

    /*
     * Returns how many parts of the cut's sort an input has, and writes what the cut leaves: or
     * nothing, if it cannot be made.
     */
    uint32_t (*remove_parts)(Text input, Removal removal, Buffer *out);
    const PartKind *part_kinds; /* ends with one that has no noun */
} Judge;

/* Fails only for want of memory. A bad input is no failure: the answer must then refuse it. */
bool judge_check(const struct Puzzle *puzzle, const Submission *submission, Verdict *verdict,
                 Diagnostic *error);

/* "turn 3, line 18: two ants in a room: L3 enters B together with L2" */
Phrase verdict_message(const Verdict *verdict);

/* The rest is for `mark`. */

void verdict_set_wrong(Verdict *verdict, const char *kind, uint32_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Marks an answer that could not be read for `cause`. */
void verdict_set_unreadable(Verdict *verdict, const char *kind, const Diagnostic *cause);

/* Marks the answer to an input that is bad for `cause`. */
void verdict_set_bad_input(Verdict *verdict, const Diagnostic *cause, bool refused);

/* Whether the first line has "error" in it, in any letter case. */
bool judge_reads_as_error(Text text);

/* These add to the details, if they are wanted. NONE and an empty text become null. */
void submission_add_number(const Submission *submission, const char *key, uint32_t value);
void submission_add_text(const Submission *submission, const char *key, Text value);

#endif
