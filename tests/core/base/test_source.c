#include "core/base/source.h"
#include "support/testing.h"

static void assert_normalised(Text raw, Normalise normalise, const char *expected,
                              uint32_t format_issue_line)
{
    Source source;
    Diagnostic error;
    REQUIRE(source_open(&source, raw, normalise, &error));
    assert_text_equal(source.text, expected);
    assert_int_equal(source.format_issue_line, format_issue_line);
    Scanner scanner = {.rest = source.text};
    while (scanner_next(&scanner))
        assert_true(scanner.number <= source.max_lines);
    source_close(&source);
}

static void files_as_people_save_them_are_normalised(void **state)
{
    (void)state;
    assert_normalised(TEXT("a b\r\n\r\nc\r\n"), NORMALISE_FILE, "a b\n\nc\n", 1);
    assert_normalised(TEXT("a b\r\rc"), NORMALISE_FILE, "a b\n\nc", 1);
    assert_normalised(TEXT("\uFEFFa b\n"), NORMALISE_FILE, "a b\n", 1);
    assert_normalised(TEXT("a\n \tb\u00A0c \n"), NORMALISE_FILE, "a\nb c\n", 2);
    assert_normalised(TEXT("\xFF\xFE"
                           "a\0\r\0\n\0\x3D\xD8\x1C\xDC"),
                      NORMALISE_FILE, "a\n🐜", 1);
    assert_normalised(TEXT("\xFE\xFF\0a\0\n\0\xE9"), NORMALISE_FILE, "a\né", 1);
    assert_normalised(TEXT("\xFE\xFF\xDC\x1C\0x\xD8\x3D\0y\xD8\x3D\0"), NORMALISE_FILE,
                      "\uFFFDx\uFFFDy\uFFFD", 1);
    assert_normalised(TEXT(" a\r\n"), NORMALISE_NOTHING, " a\r\n", 0);
}

static void colour_codes_go_from_outputs_only(void **state)
{
    (void)state;
    const char *const coloured = "\x1B[1;32mL1-a\x1B(B\x1B[m\n";
    assert_normalised(text_of(coloured), NORMALISE_OUTPUT, "L1-a\n", 0);
    assert_normalised(text_of(coloured), NORMALISE_FILE, coloured, 0);
}

static void a_clean_file_is_not_copied(void **state)
{
    (void)state;
    const Text raw = TEXT("10\n##start\nmêlée 1 2\n");
    Source source;
    Diagnostic error;
    REQUIRE(source_open(&source, raw, NORMALISE_FILE, &error));
    assert_ptr_equal(source.text.data, raw.data);
    source_close(&source);
}

/* The scan that skips clean files works in blocks, so each issue is tried across their edges. */
static void a_format_issue_is_found_wherever_it_lies(void **state)
{
    (void)state;
    static const char *const issues[][2] = {{" \n", "\n"}, {"\n ", "\n"}, {"\u00A0", " "}};
    static const char filler[] = "%0*d%s%0*d";
    for (size_t i = 0; i < COUNT_OF(issues); i++) {
        for (int place = 1; place < 290; place++) {
            const Phrase raw = phrase(filler, place, 0, issues[i][0], 290 - place, 0);
            const Phrase clean = phrase(filler, place, 0, issues[i][1], 290 - place, 0);
            assert_normalised(text_of(raw.text), NORMALISE_FILE, clean.text,
                              issues[i][0][0] == '\n' ? 2 : 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_are_normalised),
        cmocka_unit_test(colour_codes_go_from_outputs_only),
        cmocka_unit_test(a_clean_file_is_not_copied),
        cmocka_unit_test(a_format_issue_is_found_wherever_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
