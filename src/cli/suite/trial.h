/* One run of a program on one input, with its verdict; and the shrinking of one that failed. */
#ifndef VIVARIUM_CLI_TRIAL_H
#define VIVARIUM_CLI_TRIAL_H

#include "cli/suite/runner.h"
#include "core/engine/puzzle.h"

/* The first three are the grades. */
typedef enum Ruling {
    RULING_RIGHT = GRADE_RIGHT,
    RULING_LONGER = GRADE_LONGER,
    RULING_WRONG = GRADE_WRONG,
    RULING_CRASH,
    RULING_FLOOD,
    RULING_TIMEOUT,
    RULINGS,
} Ruling;

/* What stays the same from trial to trial. */
typedef struct Court {
    const Puzzle *puzzle;
    const char *rules;
    Runner runner;
} Court;

/* The caller fills in the first three. */
typedef struct Trial {
    Phrase name;
    const char *argument;
    Buffer input;

    Buffer output;
    Conduct conduct;
    Ruling ruling;
    Finding finding; /* past RULING_WRONG, only its kind and sentence say anything */
} Trial;

bool trial_hold(const Court *court, Trial *trial, Diagnostic *error);
void trial_free(Trial *trial);

/* "3 rooms, 2 links, 1 ant"; empty for an input that cannot be taken apart. */
Phrase trial_size(const Court *court, const Trial *trial);

typedef struct Shrinking {
    void (*progress)(const char *message);

    bool out_of_time;
} Shrinking;

/* Replaces a failed trial by ever smaller ones that fail in the same way. */
bool trial_shrink(const Court *court, Trial *trial, Shrinking *shrinking, Diagnostic *error);

#endif
