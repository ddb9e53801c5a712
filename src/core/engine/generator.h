/* Generates random inputs for a puzzle. A recipe gives the same input on every platform. */
#ifndef VIVARIUM_ENGINE_GENERATOR_H
#define VIVARIUM_ENGINE_GENERATOR_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

enum { GENERATOR_MAX_SIZES = 3, GENERATOR_MAX_STYLES = 7 };

/* Starts as {.seed = ...}, which asks for a small input that is good to look at. */
typedef struct Recipe {
    uint32_t style;
    uint32_t sizes[GENERATOR_MAX_SIZES]; /* 0 for the default */
    uint64_t seed;
} Recipe;

typedef struct GeneratorSize {
    const char *name; /* the name of its command-line option */
    uint32_t min;
    uint32_t by_default;
    uint32_t max;
} GeneratorSize;

typedef struct GeneratorStyle {
    const char *name; /* of its command-line option; NULL for the first style, the default */
    const char *help;
    bool preset; /* it chooses its own sizes */
} GeneratorStyle;

/* Both lists end with an empty entry. */
typedef struct Generator {
    GeneratorSize sizes[GENERATOR_MAX_SIZES + 1];
    GeneratorStyle styles[GENERATOR_MAX_STYLES + 1];

    /* Writes an input. Every size in the recipe is filled in, and within its bounds. */
    bool (*make)(const Recipe *recipe, Buffer *out, Diagnostic *error);
} Generator;

/* Adds an input to `out`. Fails if the sizes together pass a limit, or when out of memory. */
bool generator_run(const Generator *generator, Recipe recipe, Buffer *out, Diagnostic *error);

#endif
