/* Makes up inputs. A recipe gives the same input on every platform. */
#ifndef VIVARIUM_ENGINE_MAKER_H
#define VIVARIUM_ENGINE_MAKER_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

enum { MAKER_MOST_SIZES = 3, MAKER_MOST_STYLES = 6 };

/* Starts as {.seed = ...}, which asks for a small input that is good to look at. */
typedef struct Recipe {
    uint32_t style;
    uint32_t sizes[MAKER_MOST_SIZES]; /* 0 for the usual */
    uint64_t seed;
} Recipe;

typedef struct MakerSize {
    const char *name; /* of its option */
    uint32_t least;
    uint32_t usual;
    uint32_t most;
} MakerSize;

typedef struct MakerStyle {
    const char *name; /* of its option; NULL for the first, which needs none */
    const char *help;
    bool preset; /* it chooses its own sizes */
} MakerStyle;

/* Both lists end with an empty entry. */
typedef struct Maker {
    MakerSize sizes[MAKER_MOST_SIZES + 1];
    MakerStyle styles[MAKER_MOST_STYLES + 1];

    /* Every size is given, and within its bounds. */
    bool (*make)(const Recipe *recipe, Buffer *out, Diagnostic *error);
} Maker;

/* Adds an input to `out`. Fails if the sizes together pass a limit, or for want of memory. */
bool maker_make(const Maker *maker, Recipe recipe, Buffer *out, Diagnostic *error);

#endif
