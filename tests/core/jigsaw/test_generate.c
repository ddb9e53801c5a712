#include "samples.h"

/* In row order, piece i belongs in cell i. */
static void assert_pairs_unique(const Jigsaw *jigsaw, uint32_t range, bool check_fit)
{
    bool *seen = calloc((size_t)range * range, sizeof *seen);
    JigsawCell *grid = calloc(jigsaw->count, sizeof *grid);
    REQUIRE(seen && grid);
    for (uint32_t piece = 0; piece < jigsaw->count; piece++) {
        jigsaw_cell_fill(&grid[piece], piece);
        for (size_t side = 0; side < JIGSAW_SIDES; side++) {
            const uint32_t tab = (uint32_t)jigsaw->pieces[piece].tabs[side];
            const uint32_t next = (uint32_t)jigsaw->pieces[piece].tabs[(side + 1) % JIGSAW_SIDES];
            REQUIRE(tab < range && next < range && !seen[tab * range + next]);
            seen[tab * range + next] = true;
        }
    }
    assert_true(!check_fit || sample_is_solved(jigsaw, grid));
    free(grid);
    free(seen);
}

static void every_seed_ends_with_unique_pairs(void **state)
{
    (void)state;
    static const struct {
        uint32_t columns, rows, range;
    } sizes[] = {{1, 1, 12}, {2, 2, 18}, {3, 5, 15}, {1, 40, 28}, {10, 10, 34}, {100, 100, 319}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (uint64_t seed = 1; seed <= 500; seed++) {
            Sample sample = sample_of(sample_text(sizes[i].columns, sizes[i].rows, seed, false));
            assert_pairs_unique(&sample.jigsaw, sizes[i].range,
                                sample.jigsaw.count <= 100 || seed <= 10);
            sample_free(&sample);
        }
    }
}

static void shuffling_only_reorders_the_pieces(void **state)
{
    (void)state;
    Sample plain = sample_of(sample_text(12, 9, 3, false));
    Sample shuffled = sample_shuffled(12, 9, 3);
    uint32_t matches = 0;
    uint32_t unmoved = 0;
    for (uint32_t a = 0; a < plain.jigsaw.count; a++) {
        const Text name = jigsaw_piece_name(&plain.jigsaw, a);
        assert_text_equal(name, phrase("%02ux%02u", a % 12, a / 12).text);
        for (uint32_t b = 0; b < shuffled.jigsaw.count; b++) {
            if (!text_equal(name, jigsaw_piece_name(&shuffled.jigsaw, b)))
                continue;
            assert_memory_equal(&plain.jigsaw.pieces[a], &shuffled.jigsaw.pieces[b],
                                sizeof(JigsawPiece));
            matches++;
            unmoved += a == b;
        }
    }
    assert_int_equal(matches, 12 * 9);
    assert_in_range(unmoved, 0, 5);
    sample_free(&plain);
    sample_free(&shuffled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_ends_with_unique_pairs),
        cmocka_unit_test(shuffling_only_reorders_the_pieces),
    };
    return cmocka_run_group_tests_name("jigsaw generate", tests, NULL, NULL);
}
