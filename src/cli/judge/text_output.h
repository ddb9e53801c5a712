/* Adds a user's text to an output so that it stays text, in a terminal or a shell. */
#ifndef VIVARIUM_CLI_JUDGE_TEXT_OUTPUT_H
#define VIVARIUM_CLI_JUDGE_TEXT_OUTPUT_H

#include "core/base/buffer.h"

enum { MAX_LINES_SHOWN = 30 };

/* The first lines of a text, indented and escaped. */
void output_add_lines(Buffer *output, Text text);

/* Whether a character needs no quotes in a shell. */
bool output_is_shell_safe(char c);

/* A word, quoted for the shell if it needs to be. */
void output_add_shell_word(Buffer *output, const char *word);

#endif
