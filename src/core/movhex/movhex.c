#include "core/movhex/movhex.h"

#include "core/base/source.h"
#include "core/movhex/judge/judge.h"
#include "core/movhex/log/log.h"
#include "core/movhex/solve/search.h"
#include "core/movhex/task/rules.h"

enum { LINES_TO_SAMPLE = 16 };

/*
 * True if the first line, or a third of the first few, are commands. After the first line, "init"
 * does not count, because a lem-in room can have that name.
 */
static bool resembles(Text start)
{
    Scanner scanner = {.rest = start};
    uint32_t lines = 0;
    uint32_t commands = 0;
    for (; lines < LINES_TO_SAMPLE && scanner_next_nonempty(&scanner); lines++) {
        const MovhexVerb verb =
            movhex_parse_verb(text_before(scanner.line, text_find(scanner.line, ' ', 0)));
        if (verb != MOVHEX_NO_VERB && lines == 0)
            return true;
        commands += verb != MOVHEX_NO_VERB && verb != MOVHEX_INIT;
    }
    return commands > 0 && 3 * commands >= lines;
}

/* The course has no comments, but people write them, and such a line is only a bad command. */
static Text without_comment(Text line)
{
    return text_before(line, MIN(text_find(line, '#', 0) + 1, line.length));
}

static const Strategy *const strategies[] = {&movhex_fast, &movhex_astar, &movhex_dijkstra, NULL};

const Puzzle movhex_puzzle = {
    .name = "movhex",
    .strategies = strategies,
    .resembles = resembles,
    .without_comment = without_comment,
    .generator = &movhex_generator,
    .judge = &movhex_judge,
    .task = &movhex_task_rules,
    .log = &movhex_log_rules,
};
