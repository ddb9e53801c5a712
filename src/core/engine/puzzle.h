/* What the shared code knows about a puzzle, and the list of them all. */
#ifndef VIVARIUM_ENGINE_PUZZLE_H
#define VIVARIUM_ENGINE_PUZZLE_H

#include "core/engine/judge.h"
#include "core/engine/strategy.h"

enum { MAX_RULE_SETS = 7 };

typedef struct Puzzle {
    const char *name;
    const char *command;               /* NULL if it is the same as the name */
    const Strategy *const *strategies; /* ends with NULL; the first is the command's default */
    const RuleSet *rules[MAX_RULE_SETS + 1]; /* what --rules takes; ends with NULL */

    /* Whether the start of a normalised input looks like this puzzle's, valid or not. */
    bool (*resembles)(Text start);

    /* A normalised line with only the "#" of its comment. NULL if the puzzle has no comments. */
    Text (*without_comment)(Text line);

    const Generator *generator;   /* NULL leaves it out of `generate`; an editor needs one */
    const Judge *judge;           /* NULL leaves it out of `judge` and --answer */
    const struct TaskRules *task; /* NULL leaves out the You solve tab */
    const struct LogRules *log;   /* NULL leaves out the Log tab and --log */
} Puzzle;

/* Ends with NULL. */
extern const Puzzle *const puzzles[];

/* The names of all puzzles, as "a, b or c". */
Phrase puzzle_names(void);

/* The puzzle that a raw input looks like, or NULL. */
const Puzzle *puzzle_identify(Text raw);

/* The puzzle that a raw text looks like an answer to, if that answer lacks its input; or NULL. */
const Puzzle *puzzle_identify_answer(Text raw);

/* Adds a raw input, with every comment emptied. Each line keeps its number and its meaning. */
void puzzle_add_without_comments(const Puzzle *puzzle, Text raw, Buffer *out);

/* Adds a small random input that is good to look at. False when out of memory. */
bool puzzle_random(const Puzzle *puzzle, uint64_t seed, Buffer *out);

/* NULL if the puzzle has no strategy of that name. */
const Strategy *puzzle_strategy(const Puzzle *puzzle, const char *name);

/* "optimal, dinic or greedy" */
Phrase puzzle_strategy_names(const Puzzle *puzzle);

/* NULL if the puzzle has no rules of that name. */
const RuleSet *puzzle_rules(const Puzzle *puzzle, const char *name);

/* "42, 01edu or epitech" */
Phrase puzzle_rule_names(const Puzzle *puzzle);

#endif
