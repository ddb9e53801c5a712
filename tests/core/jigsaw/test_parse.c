#include "samples.h"

#include "core/base/random.h"

#define HEADER "2 1\ntop 1 2 \nbottom 3 4 \nleft 5 \nright 7 \n"

static void assert_refused(Text text, uint32_t line, const char *message)
{
    Jigsaw jigsaw;
    Diagnostic error;
    REQUIRE(!jigsaw_parse(&jigsaw, text, THREADS(4), &error));
    assert_contains(error.message.text, message);
    assert_int_equal(error.place.line, line);
}

static void each_mistake_has_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *message;
    } cases[] = {
        {"", 0, "the input is empty"},
        {" \n\t\n", 0, "the input is empty"},
        {"\n2\n", 2, "expected the numbers of columns and rows, not \"2\""},
        {"2 x\n", 1, "expected the numbers of columns and rows"},
        {"0 2\n", 1, "at least one column, not 0"},
        {"2 -99999999999999999999\n", 1, "at least one row"},
        {"5001 5000\n", 1, "5001 by 5000 is more than the limit of 25,000,000 pieces"},
        {"1 99999999999999999999\n", 1, "more than the limit"},
        {"5000 5000\n", 1, "ends before the \"top\" border"},
        {"2 1\ntop 1 2\nbottom 3 4\n\n", 3, "ends before the \"left\" border"},
        {"2 1\ntop 1 2\nbottom 3", 3, "\"bottom\" has 1 tab, but the puzzle has 2 columns"},
        {"2 1\nleft 1 2\n", 2, "\"left\" has 2 tabs, but the puzzle has 1 row"},
        {"2 1\ntop 1 2\ntop 1 2\n", 3, "a second \"top\" border, and no \"bottom\""},
        {"2 1\ntop 1 2\nbase\x01 1 2\n", 3, "expected the \"bottom\" border, not \"base\\x01\""},
        {"2 1\ntop 1 2.5\n", 2, "the tab \"2.5\" is not a whole number"},
        {HEADER, 5, "ends after 0 pieces, but a 2 by 1 puzzle has 2"},
        {HEADER "a 1 6 3 5\n", 6, "ends after 1 piece,"},
        {HEADER "a 1 6 3 5\nb 2 7", 7, "expected a name and four tabs"},
        {HEADER "a 1 6 3 5 9\nb 2 7 4 6\n", 6, "expected a name and four tabs"},
        {HEADER "a 1 6 3 2147483648\n", 6, "does not fit in 32 bits"},
        {HEADER "a 1 6 3 5\nb 2 7 4 6\n\nc 1 1 1 1\n", 9, "\"c 1 1 1 1\" is one too many"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(text_of(cases[i].text), cases[i].line, cases[i].message);
}

static void a_name_may_reach_its_limit(void **state)
{
    (void)state;
    for (int length = NAME_MAX_BYTES; length <= NAME_MAX_BYTES + 1; length++) {
        Buffer text = {0};
        buffer_add_format(&text, HEADER "%0*d 1 6 3 5\n%0100d 2 7 4 6\n", length, 0, 0);
        if (length > NAME_MAX_BYTES)
            assert_refused(buffer_text(&text), 6, "longer than the limit of 4,096 bytes");
        Sample sample = length > NAME_MAX_BYTES ? (Sample){.text = text} : sample_of(text);
        if (sample.jigsaw.names)
            assert_int_equal(jigsaw_piece_name(&sample.jigsaw, 0).length, length);
        sample_free(&sample);
    }
}

/* Every line end becomes `newline`, and every space `space`. */
static Buffer respell(Text text, const char *start, const char *newline, const char *space)
{
    Buffer other = {0};
    buffer_add(&other, text_of(start));
    for (size_t i = 0; i < text.length; i++) {
        const Text kept = text.data[i] == ' ' ? text_of(space) : (Text){text.data + i, 1};
        buffer_add(&other, text.data[i] == '\n' ? text_of(newline) : kept);
    }
    return other;
}

static Buffer in_utf16(Text ascii)
{
    Buffer wide = {0};
    buffer_add(&wide, TEXT("\xFF\xFE"));
    for (size_t i = 0; i < ascii.length; i++)
        buffer_add(&wide, (Text){(const char[]){ascii.data[i], 0}, 2});
    return wide;
}

static void assert_reads_as(Buffer text, const Jigsaw *clean, uint32_t last_line)
{
    Sample sample = sample_of(text);
    const Jigsaw *read = &sample.jigsaw;
    REQUIRE(read->columns == clean->columns && read->rows == clean->rows);
    assert_memory_equal(read->pieces, clean->pieces, clean->count * sizeof(JigsawPiece));
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++)
        assert_memory_equal(read->borders[side], clean->borders[side],
                            jigsaw_border_length(clean, side) * sizeof(int32_t));
    for (uint32_t piece = 0; piece < clean->count; piece++)
        REQUIRE(text_equal(jigsaw_piece_name(read, piece), jigsaw_piece_name(clean, piece)));
    assert_int_equal(jigsaw_piece_place(read, read->count - 1).line, last_line);
    sample_free(&sample);
}

static void format_issues_change_nothing_in_a_file_of_many_blocks(void **state)
{
    (void)state;
    Sample clean = sample_shuffled(120, 100, 1);
    const Jigsaw *jigsaw = &clean.jigsaw;
    const Text text = buffer_text(&clean.text);
    const uint32_t lines = 5 + jigsaw->count;
    assert_true(jigsaw->entries.block_count > 3);
    assert_reads_as(respell(text, "\uFEFF", "\r\n", " "), jigsaw, lines);
    assert_reads_as(respell(text, "", "\r", "\t"), jigsaw, lines);
    assert_reads_as(respell(text, " ", " \n ", "  "), jigsaw, lines);
    assert_reads_as(respell(text, "\n", "\n\n", "\u00A0"), jigsaw, 2 * lines);
    assert_reads_as(respell(text_before(text, text.length - 1), "", "\n", " "), jigsaw, lines);
    assert_reads_as(in_utf16(text), jigsaw, lines);
    sample_free(&clean);

    Sample upper_case = sample_written("1 1\nRIGHT 2\nLeft 4\nTOP 1\nbottom 3\nтоп 1 +2 03 4");
    assert_int_equal(upper_case.jigsaw.borders[JIGSAW_EAST][0], 2);
    assert_int_equal(upper_case.jigsaw.pieces[0].tabs[JIGSAW_SOUTH], 3);
    assert_text_equal(jigsaw_piece_name(&upper_case.jigsaw, 0), "топ");
    sample_free(&upper_case);
}

static Phrase random_name(Random *random)
{
    static const char *const parts[] = {"a", "7", "é", "\x01", "\xFF\xFE", "!", "\x7F", "\x80"};
    Phrase name = {""};
    for (uint32_t length = 1 + random_below(random, 20); length > 0; length--)
        phrase_add(&name, "%s", parts[random_below(random, COUNT_OF(parts))]);
    return name;
}

static int32_t random_tab(Random *random)
{
    const int32_t size = (int32_t)(random_below(random, INT32_MAX) >> random_below(random, 31));
    return random_below(random, 20) == 0 ? -size : size;
}

static void names_and_tabs_of_every_width_are_read_as_written(void **state)
{
    (void)state;
    enum { SIDE = 100, SEED = 5 };
    Buffer text = {0};
    buffer_add_format(&text, "%d %d", SIDE, SIDE);
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
        buffer_add_format(&text, "\n%s", jigsaw_border_name(side));
        for (int i = 0; i < SIDE; i++)
            buffer_add(&text, TEXT(" 0"));
    }
    Random random = {SEED};
    for (int piece = 0; piece < SIDE * SIDE; piece++) {
        buffer_add_format(&text, "\n%s", random_name(&random).text);
        for (int side = 0; side < JIGSAW_SIDES; side++)
            buffer_add_format(&text, " %d", random_tab(&random));
    }
    Sample sample = sample_of(text);
    random = (Random){SEED};
    for (uint32_t piece = 0; piece < SIDE * SIDE; piece++) {
        assert_text_equal(jigsaw_piece_name(&sample.jigsaw, piece), random_name(&random).text);
        for (int side = 0; side < JIGSAW_SIDES; side++)
            assert_int_equal(sample.jigsaw.pieces[piece].tabs[side], random_tab(&random));
    }
    sample_free(&sample);
}

static void the_first_of_several_bad_lines_is_named(void **state)
{
    (void)state;
    static const char bad_bytes[] = "/:x\x80\xB5\xFF";
    Buffer text = sample_text(120, 100, 2, true);
    Scanner scanner = {.rest = buffer_text(&text)};
    size_t ends[sizeof bad_bytes] = {0};
    while (scanner_next(&scanner))
        if (scanner.number % 2000 == 0)
            ends[scanner.number / 2000] = (size_t)(scanner.rest.data - text.data) - 2;
    for (uint32_t i = sizeof bad_bytes - 1; i > 0; i--) {
        text.data[ends[i]] = bad_bytes[i - 1];
        assert_refused(buffer_text(&text), 2000 * i, "is not a whole number");
    }
    buffer_free(&text);
}

static void only_jigsaws_resemble_one(void **state)
{
    (void)state;
    static const char *const own[] = {HEADER, "2 1\n", "2 1\ntpo 1 2\nbottom 3 4\n",
                                      "top 1\nbottom 2\nleft 3\nright 4\n"};
    static const char *const others[] = {"",
                                         "3\ntop 0 0\nbottom 1 1\nleft 2 2\nright 3 3\n",
                                         "3 4\n##start\na 0 0\n",
                                         "#...\n#...\n#...\n#...\n",
                                         "....\n.##.\n.##.\n....\n",
                                         "init 5 5\n"};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        assert_true(jigsaw_puzzle.resembles(text_of(own[i])));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(jigsaw_puzzle.resembles(text_of(others[i])));
    assert_ptr_equal(puzzle_identify(TEXT(HEADER)), &jigsaw_puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_line_and_cause),
        cmocka_unit_test(a_name_may_reach_its_limit),
        cmocka_unit_test(format_issues_change_nothing_in_a_file_of_many_blocks),
        cmocka_unit_test(names_and_tabs_of_every_width_are_read_as_written),
        cmocka_unit_test(the_first_of_several_bad_lines_is_named),
        cmocka_unit_test(only_jigsaws_resemble_one),
    };
    return cmocka_run_group_tests_name("jigsaw parse", tests, NULL, NULL);
}
