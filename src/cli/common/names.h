/*
 * The names of the programs. Messages say ./judge and maps/diamond, as in the source tree. `make
 * install` compiles names.c again with INSTALLED_DATA, and then they say vivarium-judge and
 * INSTALLED_DATA/maps/diamond.
 */
#ifndef VIVARIUM_CLI_NAMES_H
#define VIVARIUM_CLI_NAMES_H

#include "core/base/buffer.h"
#include "core/base/phrase.h"

/* "judge", or "vivarium-judge" */
Phrase name_of_program(const char *program);

/* "./judge", or "vivarium-judge" */
Phrase name_as_typed(const char *program);

/* Adds a usage text, with the program's name as name_of_program gives it. */
void names_add_usage(Buffer *to, const char *usage, const char *program);

/* Adds a help text. The words ./PROGRAM, maps/SAMPLE and {rules} in it are replaced. */
void names_add_help(Buffer *to, const char *help, const char *rules);

#endif
