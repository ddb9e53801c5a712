/* Tells a student's program, and the files that one is built from, from an input. */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_FILE_H
#define VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_FILE_H

#include "core/base/diagnostic.h"

/* Whether a file is an executable or a script. It may still lack its execute bit. */
bool program_file_is_program(const char *path);

/* Fails unless the file can be run here. The message has the one thing to do about it. */
bool program_file_check(const char *path, Diagnostic *error);

/*
 * For a file that was refused as an input: if it is a program, a part of one, or not text at all,
 * says so, with the one thing to do. Else it is empty. `path` may be only a name.
 */
Phrase program_file_explain(const char *path, Text content, bool in_browser);

#endif
