/* For a solver with planted bugs. Its first argument names the one that is on, or is "none". */
#ifndef VIVARIUM_TESTS_PLANTED_BUG_H
#define VIVARIUM_TESTS_PLANTED_BUG_H

#include <stdbool.h>
#include <string.h>

/* main sets it to argv[1]. */
static const char *planted_bug;

/* The first letters are compared apart, since a search asks this very often. */
#define BUG(name) (planted_bug[0] == (name)[0] && strcmp(planted_bug, name) == 0)

#endif
