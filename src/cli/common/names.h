/*
 * What the programs are called. The sources say ./judge and maps/diamond, as in the checkout.
 * `make install` compiles names.c again with INSTALLED_DATA, and then they read vivarium-judge
 * and INSTALLED_DATA/maps/diamond.
 */
#ifndef VIVARIUM_CLI_NAMES_H
#define VIVARIUM_CLI_NAMES_H

#include "core/base/buffer.h"
#include "core/base/phrase.h"

/* "judge", or "vivarium-judge" */
Phrase name_of_program(const char *program);

/* "./judge", or "vivarium-judge" */
Phrase name_as_typed(const char *program);

/* Adds lines that each begin with the program's name. */
void names_add_usage(Buffer *to, const char *usage, const char *program);

/* Adds a text whose words may be ./PROGRAM, maps/SAMPLE and {rules}. */
void names_add_help(Buffer *to, const char *help, const char *rules);

#endif
