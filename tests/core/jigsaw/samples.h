/* Puzzles for the jigsaw's tests, and a simple, independent check of their grids. */
#ifndef VIVARIUM_TESTS_JIGSAW_SAMPLES_H
#define VIVARIUM_TESTS_JIGSAW_SAMPLES_H

#include "support/testing.h"

#include "core/jigsaw/jigsaw.h"
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/solve/worker.h"

#define THREADS(number) ((Threads){.count = (number)})

typedef struct Sample {
    Buffer text;
    Jigsaw jigsaw;
} Sample;

static inline Buffer sample_text(uint32_t columns, uint32_t rows, uint64_t seed, bool shuffled)
{
    Buffer text = {0};
    Diagnostic error;
    REQUIRE(jigsaw_generate((JigsawRecipe){columns, rows, seed, shuffled}, &text, NULL, &error));
    return text;
}

/* Takes over the text. */
static inline Sample sample_of(Buffer text)
{
    Sample sample = {.text = text};
    Diagnostic error;
    if (!jigsaw_parse(&sample.jigsaw, buffer_text(&text), THREADS(3), &error))
        stop_test(error.message.text, "the sample", (int)error.place.line);
    return sample;
}

static inline Sample sample_written(const char *string)
{
    Buffer text = {0};
    buffer_add(&text, text_of(string));
    return sample_of(text);
}

static inline Sample sample_shuffled(uint32_t columns, uint32_t rows, uint64_t seed)
{
    return sample_of(sample_text(columns, rows, seed, true));
}

static inline void sample_free(Sample *sample)
{
    jigsaw_free(&sample->jigsaw);
    buffer_free(&sample->text);
}

static inline bool sample_cell_fits(const Jigsaw *jigsaw, const JigsawCell *grid, uint32_t cell)
{
    const uint32_t columns = jigsaw->columns;
    const uint32_t x = cell % columns;
    const uint32_t y = cell / columns;
    const bool outer[] = {y == 0, x == columns - 1, y == jigsaw->rows - 1, x == 0};
    const uint32_t next[] = {cell - columns, cell + 1, cell + columns, cell - 1};
    for (size_t side = 0; side < JIGSAW_SIDES; side++) {
        const int32_t facing = outer[side]
                                   ? jigsaw->borders[side][side % 2 ? y : x]
                                   : jigsaw->pieces[grid[next[side]] - 1].tabs[(side + 2) % 4];
        if (jigsaw->pieces[grid[cell] - 1].tabs[side] != facing)
            return false;
    }
    return true;
}

static inline bool sample_is_solved(const Jigsaw *jigsaw, const JigsawCell *grid)
{
    bool *used = calloc(jigsaw->count + 1, sizeof *used);
    REQUIRE(used);
    bool solved = true;
    for (uint32_t cell = 0; solved && cell < jigsaw->count; cell++) {
        solved = grid[cell] != 0 && !used[grid[cell]];
        used[grid[cell]] = true;
    }
    free(used);
    for (uint32_t cell = 0; solved && cell < jigsaw->count; cell++)
        solved = sample_cell_fits(jigsaw, grid, cell);
    return solved;
}

#endif
