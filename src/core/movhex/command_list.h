/*
 * A whole list of commands with their answers, as the window shows it. The list can grow anywhere.
 *
 * Answers come from the fast strategy, in slices. After an insertion, only the commands on the same
 * map are answered again.
 */
#ifndef VIVARIUM_MOVHEX_COMMAND_LIST_H
#define VIVARIUM_MOVHEX_COMMAND_LIST_H

#include "core/movhex/solver.h"

typedef struct MovhexLine {
    uint32_t offset; /* in the script's text */
    uint32_t length;
    uint32_t number; /* within the file or typed text that it came from */
} MovhexLine;

/* Starts as {0}. The three arrays run in parallel; empty lines are left out. */
typedef struct MovhexScript {
    uint32_t count;
    MovhexCommand *commands;
    MovhexAnswer *answers;
    MovhexLine *lines;
    Buffer text;
    uint32_t answered;  /* the commands before this one have their answers */
    uint32_t stale_end; /* so do this one and those after it */
    MovhexSolver *solver;
} MovhexScript;

/*
 * Inserts the commands of a raw file, or of a typed line, before command `index`. One that cannot
 * be read is kept, and answers KO. Every run over the script must then be started anew. On failure
 * the script is as it was.
 */
bool movhex_script_insert(MovhexScript *script, uint32_t index, Text raw, Diagnostic *error);

/* Answers up to `most` more commands. On failure, a later call tries again. */
bool movhex_script_answer(MovhexScript *script, uint32_t most, Diagnostic *error);

static inline bool movhex_script_is_answered(const MovhexScript *script)
{
    return script->answered == script->count;
}

/* A command as it was written. Show it by way of phrase_escaped. */
Text movhex_script_line(const MovhexScript *script, uint32_t index);

/* What an answered command did, or why it could not. */
Phrase movhex_script_explain(const MovhexScript *script, uint32_t index);

void movhex_script_free(MovhexScript *script);

#endif
