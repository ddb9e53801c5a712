/* The jigsaw's generator and judge: generate.c, check_answer.c, check_rows.c and cases.c. */
#ifndef VIVARIUM_JIGSAW_JUDGE_JUDGE_H
#define VIVARIUM_JIGSAW_JUDGE_JUDGE_H

#include "core/engine/judge.h"
#include "core/jigsaw/solve/threads.h"

typedef enum JigsawStyle { JIGSAW_IN_ORDER, JIGSAW_SHUFFLED } JigsawStyle;

typedef struct JigsawRecipe {
    uint32_t columns; /* both at least 1, and their product at most JIGSAW_MAX_PIECES */
    uint32_t rows;
    uint64_t seed;
    bool shuffled;
} JigsawRecipe;

/* Writes the puzzle to `puzzle`. Unless it is NULL, `key` gets a summary and the solved tabs. */
bool jigsaw_generate(JigsawRecipe recipe, Buffer *puzzle, Buffer *key, Diagnostic *error);

extern const Generator jigsaw_generator;
extern const Judge jigsaw_judge;

bool jigsaw_resembles_answer(Text text);
bool jigsaw_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error);

/*
 * Checks the rows among an answer's lines, and fills `grid` with the piece named for each cell, or
 * NONE, even past a mistake. False when out of memory.
 */
bool jigsaw_check_rows(const Jigsaw *jigsaw, Text answer, uint32_t *grid, Verdict *verdict);

/* Any character beyond ASCII counts as a letter. */
bool jigsaw_has_letter(Text text);

/* Solves a jigsaw on the calling thread, and checks the grid. Free the attempt either way. */
bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error);

#endif
