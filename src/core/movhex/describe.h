/* The sentences that describe a command's answer, and each step of a search. */
#ifndef VIVARIUM_MOVHEX_DESCRIBE_H
#define VIVARIUM_MOVHEX_DESCRIBE_H

#include "core/movhex/search.h"

/* What the command did, or why it could not, in a sentence or two. */
Phrase movhex_answer_explain(const MovhexCommand *command, MovhexAnswer answer);

/* Where each kind of step stands in a strategy's pseudocode. */
typedef struct MovhexLines {
    int plain;
    int start;
    int pop;
    int reach;
    int flood;
    int dry;
    int goal;
    int no_way;
} MovhexLines;

StepText movhex_inspect_step(const MovhexSearch *search, const MovhexLines *lines);

#endif
