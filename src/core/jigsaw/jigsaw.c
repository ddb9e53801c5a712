/* The jigsaw's entry in the list of puzzles. */
#include "core/jigsaw/jigsaw.h"

#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/log/log.h"
#include "core/jigsaw/solve/schedule.h"
#include "core/jigsaw/task/rules.h"

/* True if the first five lines have a size and a border, or most of the borders. */
static bool resembles(Text start)
{
    Scanner scanner = {.rest = start};
    uint32_t entries = 0;
    uint32_t borders = 0;
    bool sized = false;
    while (entries <= JIGSAW_SIDES && scanner_next_nonempty(&scanner)) {
        Text words[2];
        const size_t count = text_split(scanner.line, words, COUNT_OF(words));
        if (entries++ == 0) {
            /* A lem-in map begins like this, and its rooms may be named like borders. */
            if (words[0].data[0] == '#' || (count == 1 && text_is_integer(words[0])))
                return false;
            sized = count == 2 && text_is_integer(words[0]) && text_is_integer(words[1]);
        }
        JigsawSide side = JIGSAW_NORTH;
        borders += jigsaw_border_named(words[0], &side);
    }
    return sized ? borders > 0 || entries == 1 : borders >= JIGSAW_SIDES - 1;
}

const Puzzle jigsaw_puzzle = {
    .name = "jigsaw",
    .command = "puzzle",
    .strategies = jigsaw_strategies,
    .resembles = resembles,
    .generator = &jigsaw_generator,
    .judge = &jigsaw_judge,
    .log = &jigsaw_log_rules,
    .task = &jigsaw_task_rules,
};
