#include "core/engine/puzzle.h"

#include "core/base/source.h"

enum { IDENTIFY_BYTES = 256 * 1024 };

const Puzzle *puzzle_identify(Text raw)
{
    Source start;
    Diagnostic ignored;
    if (!source_open(&start, text_before(raw, MIN(raw.length, IDENTIFY_BYTES)), MEND_OUTPUT,
                     &ignored))
        return NULL;
    const Puzzle *const *puzzle = puzzles;
    while (*puzzle && !(*puzzle)->resembles(start.text))
        puzzle++;
    source_close(&start);
    return *puzzle;
}

const Strategy *puzzle_strategy(const Puzzle *puzzle, const char *name)
{
    const Strategy *const *strategy = puzzle->strategies;
    while (*strategy && strcmp((*strategy)->name, name) != 0)
        strategy++;
    return *strategy;
}

Phrase puzzle_strategy_names(const Puzzle *puzzle)
{
    Phrase names = phrase("%s", puzzle->strategies[0]->name);
    for (const Strategy *const *strategy = puzzle->strategies + 1; *strategy; strategy++)
        phrase_add(&names, "%s%s", strategy[1] ? ", " : " or ", (*strategy)->name);
    return names;
}
