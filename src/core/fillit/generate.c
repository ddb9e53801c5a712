/* Generates a random list of pieces from a seed. */
#include "core/base/random.h"
#include "core/fillit/judge/judge.h"

FillitProblem fillit_generate(uint32_t piece_count, uint32_t shape_count, uint64_t seed)
{
    /* The sizes are mixed in, so that one seed gives unrelated inputs at different sizes. */
    Random random = {random_mix(seed) ^ random_mix(piece_count * FILLIT_SHAPES + shape_count)};
    uint8_t shuffled[FILLIT_SHAPES] = {0};
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        const uint32_t index = random_below(&random, shape + 1);
        shuffled[shape] = shuffled[index];
        shuffled[index] = (uint8_t)shape;
    }
    FillitProblem problem = {.piece_count = piece_count};
    for (uint32_t piece = 0; piece < piece_count; piece++)
        problem.shapes[piece] = shuffled[random_below(&random, shape_count)];
    return problem;
}

enum { PIECES, SHAPES };

static bool make(const Recipe *recipe, Buffer *out, Diagnostic *error)
{
    (void)error;
    const FillitProblem problem =
        fillit_generate(recipe->sizes[PIECES], recipe->sizes[SHAPES], recipe->seed);
    fillit_print_problem(&problem, out);
    return true;
}

const Generator fillit_generator = {
    .sizes = {[PIECES] = {"pieces", 1, 7, FILLIT_MAX_PIECES},
              [SHAPES] = {"shapes", 1, FILLIT_SHAPES, FILLIT_SHAPES}},
    .styles = {{NULL, "pieces drawn evenly from some of the shapes", false}},
    .make = make,
};
