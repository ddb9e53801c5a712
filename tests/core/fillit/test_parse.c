#include "core/fillit/problem.h"
#include "support/testing.h"

#define BAR "#...\n#...\n#...\n#...\n"
#define BLOCK "....\n.##.\n.##.\n....\n"

static void assert_refused(Text input, FillitStrictness strictness, uint32_t line,
                           const char *cause)
{
    FillitProblem problem;
    Notes notes = {0};
    Diagnostic error;
    assert_false(fillit_parse(input, strictness, &problem, &notes, &error));
    assert_contains(error.message.text, cause);
    assert_int_equal(error.place.line, line);
}

static void each_error_has_its_line_and_its_cause(void **state)
{
    (void)state;
    static const struct {
        const char *input;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {BAR "\n###.\n....\n....\n....\n", 6, "piece B is not a tetromino: it has 3 cells"},
        {"####\n#...\n....\n....\n", 1, "it has 5 cells"},
        {"....\n....\n....\n....\n", 1, "it has 0 cells"},
        {"##..\n..##\n....\n....\n", 1, "not all joined by their sides"},
        {"..##\n##..\n....\n....\n", 1, "not all joined by their sides"},
        {"##..\n....\n##..\n....\n", 1, "not all joined by their sides"},
        {"##..\n##.x\n....\n....\n", 2, "\"x\" in column 4 is neither"},
        {"##..\n##é.\n....\n....\n", 2, "\"é\" in column 3 is neither"},
        {"##..\n##\x1B.\n....\n....\n", 2, "\"\\x1b\" in column 3"},
        {"##..\n##...\n....\n....\n", 2, "too long: 5 characters"},
        {"##..\n##..\n...\n....\n", 3, "too short: 3 characters"},
        {BAR "\n##..\n##..\n....\n", 6, "piece B has 3 lines"},
        {"##..\n##..\n\n....\n....\n", 1, "piece A has 2 lines"},
        {BAR BLOCK, 5, "piece A has more than 4 lines"},
        {"", 0, "the file is empty"},
        {"\n\n", 0, "the file is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(text_of(cases[i].input), FILLIT_LENIENT, cases[i].line, cases[i].cause);
        assert_refused(text_of(cases[i].input), FILLIT_STRICT, cases[i].line, cases[i].cause);
    }
}

static void assert_format_issue(Text input, uint32_t line)
{
    FillitProblem problem;
    Notes notes = {0};
    Diagnostic error;
    assert_true(fillit_parse(input, FILLIT_LENIENT, &problem, &notes, &error));
    assert_int_equal(problem.piece_count, 2);
    assert_int_equal(fillit_shapes[problem.shapes[0]].height, 4);
    assert_int_equal(fillit_shapes[problem.shapes[1]].height, 2);
    assert_int_equal(notes.count, 1);
    assert_int_equal(notes.kept[0].place.line, line);
    assert_contains(notes.kept[0].message.text, "graders would reject");
    assert_refused(input, FILLIT_STRICT, line, "the strict format does not allow");
}

static void a_format_issue_is_noted_or_strictly_refused(void **state)
{
    (void)state;
    assert_format_issue(TEXT(BAR "\n....\n.##.\n.##.\n...."), 9);
    assert_format_issue(TEXT(BAR "\n" BLOCK "\n"), 10);
    assert_format_issue(TEXT("\n" BAR "\n" BLOCK), 1);
    assert_format_issue(TEXT(BAR "\n\n" BLOCK), 6);
    assert_format_issue(TEXT(BAR "\r\n" BLOCK), 5);
    assert_format_issue(TEXT(BAR " \t\n" BLOCK), 5);
    assert_format_issue(TEXT(BAR "\n....\n .##. \n.##.\n....\n"), 7);
    assert_format_issue(TEXT("\uFEFF" BAR "\n" BLOCK), 1);
}

static void a_printed_problem_reads_back_and_26_pieces_are_the_most(void **state)
{
    (void)state;
    const FillitProblem written = fillit_generate(FILLIT_MAX_PIECES, FILLIT_SHAPES, 1);
    Buffer text = {0};
    fillit_print_problem(&written, &text);
    FillitProblem read;
    Notes notes = {0};
    Diagnostic error;
    assert_true(fillit_parse(buffer_text(&text), FILLIT_STRICT, &read, &notes, &error));
    assert_int_equal(read.piece_count, FILLIT_MAX_PIECES);
    assert_memory_equal(read.shapes, written.shapes, sizeof read.shapes);
    buffer_add(&text, TEXT("\n" BAR));
    assert_refused(buffer_text(&text), FILLIT_LENIENT, 131, "more than 26 pieces");
    buffer_free(&text);
}

/* Of the 65,536 blocks, 113 hold a tetromino: each shape, wherever its box fits. */
static void exactly_the_tetromino_blocks_are_accepted(void **state)
{
    (void)state;
    uint32_t found[FILLIT_SHAPES] = {0};
    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
        char block[] = "....\n....\n....\n....\n";
        for (uint32_t i = 0; i < 16; i++)
            block[i + i / 4] = bits >> i & 1 ? '#' : '.';
        FillitProblem problem;
        Diagnostic error;
        if (fillit_parse(text_of(block), FILLIT_STRICT, &problem, &(Notes){0}, &error))
            found[problem.shapes[0]]++;
    }
    uint32_t total = 0;
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        const FillitShape *box = &fillit_shapes[shape];
        assert_int_equal(found[shape], (5 - box->width) * (5 - box->height));
        total += found[shape];
    }
    assert_int_equal(total, 113);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_has_its_line_and_its_cause),
        cmocka_unit_test(a_format_issue_is_noted_or_strictly_refused),
        cmocka_unit_test(a_printed_problem_reads_back_and_26_pieces_are_the_most),
        cmocka_unit_test(exactly_the_tetromino_blocks_are_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
