#include "core/jigsaw/solve/movable.h"

#include "core/jigsaw/problem.h"

enum { WORD_BITS = 64, DIGITS = 4, DIGIT_BITS = 7, BASE = 1 << DIGIT_BITS };
_Static_assert(JIGSAW_MAX_PIECES >> DIGITS * DIGIT_BITS == 0, "any cell's number has few digits");

void jigsaw_movable_lay_out(JigsawMovable *movable, uint32_t thread_count, BlockLayout *layout)
{
    movable->thread_count = thread_count;
    movable->words = (thread_count + WORD_BITS - 1) / WORD_BITS;
    movable->unable = BLOCK_ARRAY(layout, uint64_t, movable->words);
    movable->waiting = BLOCK_ARRAY(layout, uint64_t, (size_t)DIGITS * BASE * movable->words);
}

static uint64_t *set_for(const JigsawMovable *movable, uint32_t cell, size_t place)
{
    return &movable->waiting[(place * BASE + (cell >> place * DIGIT_BITS) % BASE) * movable->words];
}

void jigsaw_movable_flip_wait(JigsawMovable *movable, uint32_t thread, uint32_t cell)
{
    for (size_t place = 0; place < DIGITS; place++)
        set_for(movable, cell, place)[thread / WORD_BITS] ^= UINT64_C(1) << thread % WORD_BITS;
}

void jigsaw_movable_set_locked(JigsawMovable *movable, uint32_t cell, bool is_locked)
{
    const uint64_t *const sets[DIGITS] = {set_for(movable, cell, 0), set_for(movable, cell, 1),
                                          set_for(movable, cell, 2), set_for(movable, cell, 3)};
    for (uint32_t i = 0; i < movable->words; i++) {
        const uint64_t waiting = sets[0][i] & sets[1][i] & sets[2][i] & sets[3][i];
        movable->unable[i] = (movable->unable[i] & ~waiting) | (is_locked ? waiting : 0);
    }
}

void jigsaw_movable_stop(JigsawMovable *movable, uint32_t thread)
{
    movable->unable[thread / WORD_BITS] |= UINT64_C(1) << thread % WORD_BITS;
}

static uint32_t first_from(const JigsawMovable *movable, uint32_t from)
{
    for (; from < movable->thread_count; from += WORD_BITS - from % WORD_BITS) {
        const uint64_t able = ~movable->unable[from / WORD_BITS] >> from % WORD_BITS;
        if (able != 0) {
            const uint32_t thread = from + (uint32_t)__builtin_ctzll(able);
            return thread < movable->thread_count ? thread : NONE;
        }
    }
    return NONE;
}

uint32_t jigsaw_movable_next(const JigsawMovable *movable, uint32_t from)
{
    const uint32_t thread = first_from(movable, from);
    return thread != NONE ? thread : first_from(movable, 0);
}
