/* Answered scripts for the tests, from a text or from a recipe. */
#ifndef VIVARIUM_TESTS_MOVHEX_SCRIPTS_H
#define VIVARIUM_TESTS_MOVHEX_SCRIPTS_H

#include "core/movhex/generate.h"
#include "core/movhex/replay.h"
#include "support/testing.h"

static inline MovhexScript script_of(Text text)
{
    MovhexScript script;
    Diagnostic error;
    REQUIRE(movhex_script_parse(&script, text, &error) && movhex_script_answer(&script, &error));
    REQUIRE(script.count > 0);
    return script;
}

static inline MovhexScript script_taking(Buffer text)
{
    const MovhexScript script = script_of(buffer_text(&text));
    buffer_free(&text);
    return script;
}

static inline MovhexScript script_from(MovhexRecipe recipe)
{
    Buffer text = {0};
    movhex_generate(&recipe, &text);
    return script_taking(text);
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
                          .least_change = seed % 3 == 0 ? -11 : -1,
                          .max_change = 11,
                          .max_radius = 9,
                          .hubs = 7,
                          .careless = true,
                          .seed = seed};
}

#endif
