/* Checks that an answer or a refusal is written as its school asks. The moves are not looked into.
 */
#ifndef VIVARIUM_LEMIN_JUDGE_FORMAT_H
#define VIVARIUM_LEMIN_JUDGE_FORMAT_H

#include "core/lemin/judge/transcript.h"

/* The lines of an input, any of which a solver may repeat. */
typedef struct InputLines {
    Source source;
    Text *lines;
    HashIndex index;
} InputLines;

/* False when out of memory. The raw text must outlive the lines. Close them either way. */
bool input_lines_open(InputLines *input, Text raw);
void input_lines_close(InputLines *input);
bool input_lines_have(const InputLines *input, Text line);

/*
 * In format.c. For an output with moves. `input` is NULL if the map was read from the output
 * itself. False when out of memory.
 */
bool lemin_check_format(const Transcript *transcript, const InputLines *input, Slip *slip);

/* What a program says in an output that has no moves. */
typedef struct Refusal {
    bool refuses;
    bool on_stderr; /* it has words of its own there */
    Phrase words;   /* its first lines, in quotes; or empty */
    uint32_t line;  /* of those words, if they are on stdout; or 0 */
} Refusal;

/* The rest is in refusal.c. */
Refusal lemin_find_refusal(const Answer *answer, const LeminRules *rules, const InputLines *input);
void lemin_check_refusal_format(const Answer *answer, const LeminRules *rules,
                                const Refusal *refusal, Slip *slip);

#endif
