/* Answered command lists for the tests, from a text or from a recipe. */
#ifndef VIVARIUM_TESTS_CORE_MOVHEX_COMMAND_LISTS_H
#define VIVARIUM_TESTS_CORE_MOVHEX_COMMAND_LISTS_H

#include "core/movhex/judge/judge.h"
#include "core/movhex/solve/replay.h"
#include "core/movhex/solve/solver.h"
#include "support/testing.h"
#include "trip_recipe.h"

static inline MovhexCommandList list_of(Text text)
{
    MovhexCommandList list;
    Diagnostic error;
    REQUIRE(movhex_list_parse(&list, text, &error) && movhex_list_answer(&list, &error));
    REQUIRE(list.count > 0);
    return list;
}

static inline MovhexCommandList list_taking(Buffer text)
{
    const MovhexCommandList list = list_of(buffer_text(&text));
    buffer_free(&text);
    return list;
}

static inline MovhexCommandList list_from(MovhexRecipe recipe)
{
    Buffer text = {0};
    movhex_generate(&recipe, &text);
    return list_taking(text);
}

static inline MovhexCommandList list_of_trips(TripRecipe recipe)
{
    return list_taking(trip_recipe_commands(recipe));
}

/* Answers the list again. The caller frees the answers. */
static inline MovhexAnswer *solve(const MovhexCommandList *list, MovhexOptions options,
                                  MovhexStatistics *sum)
{
    MovhexSolver *solver = movhex_solver_create(options);
    MovhexAnswer *answers = calloc(list->count, sizeof *answers);
    REQUIRE(solver && answers);
    assert_int_equal(movhex_solver_run(solver, list->commands, answers, list->count), list->count);
    const MovhexStatistics statistics = movhex_solver_statistics(solver);
    for (size_t reason = 0; reason < MOVHEX_REASON_COUNT; reason++)
        sum->answers[reason] += statistics.answers[reason];
    sum->settled_count += statistics.settled_count;
    sum->meeting_count += statistics.meeting_count;
    sum->work += statistics.work;
    sum->max_threads = MAX(sum->max_threads, statistics.max_threads);
    movhex_solver_destroy(solver);
    return answers;
}

/* A tiny map with full airports, removed routes, both ends of the cost scale, and bad numbers. */
static inline MovhexRecipe tricky_recipe(uint32_t seed)
{
    return (MovhexRecipe){.columns = seed % 14 + 1,
                          .rows = seed / 14 % 14 + 1,
                          .rounds = 60,
                          .changes = 1,
                          .routes = 2,
                          .trips = 4,
                          .min_change = seed % 3 == 0 ? -11 : -1,
                          .max_change = 11,
                          .max_radius = 9,
                          .hubs = 7,
                          .bad_arguments = true,
                          .seed = seed};
}

#endif
