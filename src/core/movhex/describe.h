/* The sentences that describe a command's answer, and each step of a search. */
#ifndef VIVARIUM_MOVHEX_DESCRIBE_H
#define VIVARIUM_MOVHEX_DESCRIBE_H

#include "core/movhex/search.h"

/* What the command did, or why it could not, in a sentence or two. */
Phrase movhex_describe_answer(const MovhexCommand *command, MovhexAnswer answer);

/* The line of a strategy's pseudocode for each kind of step. */
typedef struct MovhexPseudocodeLines {
    int trivial;
    int start;
    int pop;
    int relax;
    int flood;
    int walled_in;
    int goal;
    int no_way;
} MovhexPseudocodeLines;

StepText movhex_describe_step(const MovhexSearch *search, const MovhexPseudocodeLines *lines);

#endif
