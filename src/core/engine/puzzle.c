#include "core/engine/puzzle.h"

#include "core/base/source.h"

enum { IDENTIFY_BYTES = 256 * 1024 };

Phrase puzzle_names(void)
{
    Phrase names = {""};
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        phrase_add_choice(&names, (*puzzle)->name, puzzle[1] != NULL);
    return names;
}

static bool resembles(const Puzzle *puzzle, Text start, bool as_answer)
{
    if (!as_answer)
        return puzzle->resembles(start);
    return puzzle->judge && puzzle->judge->resembles_answer &&
           puzzle->judge->resembles_answer(start);
}

static const Puzzle *identify(Text raw, bool as_answer)
{
    Source start;
    if (!source_open(&start, text_before(raw, MIN(raw.length, IDENTIFY_BYTES)), NORMALISE_OUTPUT,
                     IGNORED_ERROR))
        return NULL;
    const Puzzle *const *puzzle = puzzles;
    while (*puzzle && !resembles(*puzzle, start.text, as_answer))
        puzzle++;
    source_close(&start);
    return *puzzle;
}

const Puzzle *puzzle_identify(Text raw)
{
    return identify(raw, false);
}

const Puzzle *puzzle_identify_answer(Text raw)
{
    return identify(raw, true);
}

void puzzle_add_without_comments(const Puzzle *puzzle, Text raw, Buffer *out)
{
    Source source;
    const size_t start = out->length;
    bool has_comments = false;
    out->failed |= !source_open(&source, raw, NORMALISE_FILE, IGNORED_ERROR);
    for (Scanner scanner = {.rest = source.text};
         puzzle->without_comment && scanner_next(&scanner);) {
        const Text kept = puzzle->without_comment(scanner.line);
        has_comments |= kept.length < scanner.line.length;
        buffer_add(out, kept);
        buffer_add_char(out, '\n');
    }
    source_close(&source);
    if (has_comments)
        return;
    out->length = start; /* the raw bytes may matter, as under 42's rules */
    buffer_add(out, raw);
}

bool puzzle_random(const Puzzle *puzzle, uint64_t seed, Buffer *out)
{
    return generator_run(puzzle->generator, (Recipe){.seed = seed}, out, IGNORED_ERROR);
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
    Phrase names = {""};
    for (const Strategy *const *strategy = puzzle->strategies; *strategy; strategy++)
        phrase_add_choice(&names, (*strategy)->name, strategy[1] != NULL);
    return names;
}

const RuleSet *puzzle_rules(const Puzzle *puzzle, const char *name)
{
    const RuleSet *const *rules = puzzle->rules;
    while (*rules && strcmp((*rules)->name, name) != 0)
        rules++;
    return *rules;
}

Phrase puzzle_rule_names(const Puzzle *puzzle)
{
    Phrase names = {""};
    for (const RuleSet *const *rules = puzzle->rules; *rules; rules++)
        phrase_add_choice(&names, (*rules)->name, rules[1] != NULL);
    return names;
}
