/* fillit's input, a list of pieces: how to parse, print and generate one. */
#ifndef VIVARIUM_FILLIT_PROBLEM_H
#define VIVARIUM_FILLIT_PROBLEM_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "core/fillit/shape.h"

enum { FILLIT_MAX_PIECES = 26 };

/* Owns no memory. */
typedef struct FillitProblem {
    uint32_t piece_count;              /* at least 1 */
    uint8_t shapes[FILLIT_MAX_PIECES]; /* of each piece, as an index into fillit_shapes */
    bool small_memo; /* set it to copy a run, or to show its steps: fast then has no partner either
                      */
} FillitProblem;

/* Whether a format issue, such as CRLF or a spare empty line, gets a note or is an error. */
typedef enum FillitStrictness { FILLIT_LENIENT, FILLIT_STRICT } FillitStrictness;

bool fillit_parse(Text raw, FillitStrictness strictness, FillitProblem *problem, Notes *notes,
                  Diagnostic *error);

/* An InputStartCheck. */
bool fillit_check_start(Text lines);

/* Writes the pieces as an input file. */
void fillit_print_problem(const FillitProblem *problem, Buffer *out);

/* Picks `shape_count` (1 to 19) distinct shapes at random, then 1 to 26 pieces from them. */
FillitProblem fillit_generate(uint32_t piece_count, uint32_t shape_count, uint64_t seed);

static inline char fillit_letter(uint32_t piece)
{
    return (char)('A' + piece);
}

#endif
