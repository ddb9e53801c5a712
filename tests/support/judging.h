/* For tests that run the judge on whole programs. */
#ifndef VIVARIUM_TESTS_JUDGING_H
#define VIVARIUM_TESTS_JUDGING_H

#include "support/testing.h"

/* $FOLDER is for failures and the judge's own files. No program that ends meets this timeout. */
#define JUDGE "TMPDIR=$FOLDER judge --all --timeout 600 --save $FOLDER/saved "
#define FAULTY " -- \"$VIVARIUM_FAULTY\" "

/* The totals name every verdict that some case has, so here there is no other. */
#define ALL_RIGHT " right\nScores: "

/* Begins a line that uses tests/support/class.sh. */
#define CLASS ". tests/support/class.sh; "

/* A test with a $FOLDER of its own. */
#define TEST_IN_FOLDER(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, judging_set_up, judging_tear_down)

/* A group's set-up and tear-down, which make and remove $FOLDER. */
int judging_set_up(void **state);
int judging_tear_down(void **state);

/* Skips the test unless a line of sh succeeds. */
void skip_unless(const char *line);

#endif
