#include "core/engine/puzzle.h"

#include "core/base/source.h"

enum { IDENTIFY_BYTES = 256 * 1024 };

Phrase puzzle_names(void)
{
    Phrase names = phrase("%s", puzzles[0]->name);
    for (const Puzzle *const *puzzle = puzzles + 1; *puzzle; puzzle++)
        phrase_add(&names, "%s%s", puzzle[1] ? ", " : " or ", (*puzzle)->name);
    return names;
}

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

bool puzzle_random(const Puzzle *puzzle, uint64_t seed, Buffer *out)
{
    Diagnostic ignored;
    return maker_make(puzzle->maker, (Recipe){.seed = seed}, out, &ignored);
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
