/* Tests a puzzle's cases: the judge must find each bug of tests/planted/PUZZLE.c, by the right
 * case. */
#ifndef VIVARIUM_TESTS_PLANTED_HARNESS_H
#define VIVARIUM_TESTS_PLANTED_HARNESS_H

#include "core/engine/puzzle.h"
#include "support/testing.h"

/* Cases are named as in the suite, so a generated kind has no seed after its name. */
typedef struct PlantedBug {
    const char *name;   /* as in the solver's BUG("...") */
    const char *blamed; /* the first case that it fails */
    const char *rules;  /* as typed after --rules, or NULL */
    const char *also;   /* later cases that it fails too, with spaces between them; or NULL */
    bool is_excused;    /* `blamed` shows the bug, but is beyond the course */
} PlantedBug;

typedef struct Planted {
    const Puzzle *puzzle;
    const char *solver; /* the name of its file, without ".c" */
    const PlantedBug *bugs;
    size_t count;
} Planted;

/*
 * Runs these tests, for main: with no bug every case passes; each bug is caught first by its own
 * case; the table has every bug of the solver, and every case of the suite.
 *
 * The solver is started as "SOLVER BUG", and then its school's arguments. It finds the name of the
 * rules in the variable PLANTED_RULES, which is empty if there are none.
 */
int planted_run_tests(const Planted *planted);

#endif
