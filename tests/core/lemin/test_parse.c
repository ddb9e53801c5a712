#include "core/lemin/parse.h"
#include "support/testing.h"

#define ROOMS "3\n##start\ns 0 0\nm 1 0\n##end\ne 2 0\n"
#define MAP ROOMS "s-m\nm-e\n"

typedef struct Parsed {
    bool accepted;
    LeminParseState parsing;
    Buffer echo;
} Parsed;

static Parsed parse(const char *map, const LeminRules *rules)
{
    Parsed parsed = {0};
    Source source;
    Farm farm;
    parsed.parsing = (LeminParseState){.rules = rules, .echo = &parsed.echo};
    REQUIRE(source_open(&source, text_of(map), lemin_normalise_mode(rules), &parsed.parsing.error));
    parsed.accepted = farm_parse(&farm, &source, &parsed.parsing);
    parsed.parsing.echo = NULL;
    if (parsed.accepted)
        farm_free(&farm);
    source_close(&source);
    return parsed;
}

static void assert_refused(const char *map, const LeminRules *rules, uint32_t line,
                           const char *cause)
{
    Parsed parsed = parse(map, rules);
    assert_false(parsed.accepted);
    assert_contains(parsed.parsing.error.message.text, cause);
    assert_int_equal(parsed.parsing.error.place.line, line);
    buffer_free(&parsed.echo);
}

static void assert_echo(const char *map, const LeminRules *rules, const char *expected)
{
    Parsed parsed = parse(map, rules);
    assert_true(parsed.accepted);
    assert_text_equal(buffer_text(&parsed.echo), expected);
    buffer_free(&parsed.echo);
}

static void each_fault_has_its_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"# nothing\n", 0, "the map is empty"},
        {"ten\n", 1, "expected the number of ants, found \"ten\""},
        {"0\n", 1, "at least one ant"},
        {"2147483648\n", 1, "over the limit of 2,147,483,647 ants"},
        {"##start\n1\n", 1, "##start comes before the number of ants"},
        {"1\n", 0, "no rooms"},
        {"1\na 0 0\n", 0, "no ##start"},
        {"1\n##start\na 0 0\n", 0, "no ##end"},
        {"1\n##start\n##end\n", 3, "##start must be followed by a room"},
        {"1\n##end\n", 2, "##end is not followed by a room"},
        {ROOMS "##start\n", 7, "a second ##start"},
        {ROOMS "m 5 5\n", 7, "\"m\" is defined twice, first on line 4"},
        {ROOMS "x 1 0\n", 7, "the same coordinates as \"m\""},
        {ROOMS "x 1 2147483648\n", 7, "not a 32-bit integer"},
        {ROOMS "Lx 5 5\n", 7, "starts with L"},
        {ROOMS "x\x01 5 5\n", 7, "\"x\\x01\" holds a control character"},
        {ROOMS "x 5\n", 7, "expected a room (name x y) or a link"},
        {ROOMS "s-Z\n", 7, "link to unknown room \"Z\""},
        {ROOMS "s-m 5 5\nm-e 6 6\ns-m-e\n", 9, "in more than one way"},
        {MAP "x 5 5\n", 9, "comes after the links"},
        {ROOMS "s-m\n", 0, "no path leads from \"s\" to \"e\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i].map, &lemin_rules_default, cases[i].line, cases[i].cause);
}

static void the_echo_keeps_comments_and_fixes_format_issues(void **state)
{
    (void)state;
    assert_echo("3 # ants\n\n##START\n#x\ns  0\t0\n##colour\na-b 1 0\n##end\ne 2 0\ns - a-b\na-b-e",
                &lemin_rules_default,
                "3 # ants\n##start\n#x\ns 0 0\n##colour\na-b 1 0\n##end\ne 2 0\ns-a-b\na-b-e\n\n");
}

static void redundant_links_get_a_note_or_an_error(void **state)
{
    (void)state;
    Parsed parsed = parse(MAP "m-m\nm-s\n", &lemin_rules_default);
    assert_true(parsed.accepted);
    assert_int_equal(parsed.parsing.notes.count, 2);
    assert_int_equal(parsed.parsing.notes.kept[1].place.line, 10);
    buffer_free(&parsed.echo);
    assert_refused(MAP "m-m\n", &lemin_rules_01edu, 9, "joins a room to itself");
    assert_refused(MAP "m-s\n", &lemin_rules_01edu, 9, "repeats an earlier one");
}

static void under_42_the_first_bad_line_ends_the_map(void **state)
{
    (void)state;
    assert_echo(MAP "\ns-e\n", &lemin_rules_42, MAP "\n");
    assert_echo(MAP "s-Z\ns-e\n", &lemin_rules_42, MAP "\n");
    assert_echo(ROOMS "x 0 0\ns-e\n", &lemin_rules_42, ROOMS "x 0 0\ns-e\n\n");
    assert_refused(ROOMS "s-m \nm-e\n", &lemin_rules_42, 7, "reading stops there");
}

static void under_epitech_a_bad_line_ends_the_map_but_spaces_do_not(void **state)
{
    (void)state;
    static const char echo[] = "#number_of_ants\n3\n#rooms\n##start\ns 0 0\nm 1 0\n##end\ne 2 0\n"
                               "#tunnels\ns-m\nm-e\n#moves\n";
    assert_echo(MAP "\ns-e\n", &lemin_rules_epitech, echo);
    assert_echo(MAP "junk\ns-e\n", &lemin_rules_epitech, echo);
    assert_echo(MAP "s -e\n", &lemin_rules_epitech, echo);
    assert_echo(ROOMS " s-m \nm-e # the last\n", &lemin_rules_epitech, echo);
}

static void epitech_has_sections_and_no_comments(void **state)
{
    (void)state;
    assert_echo("#a\n" MAP "#b\n", &lemin_rules_epitech,
                "#number_of_ants\n3\n#rooms\n##start\ns 0 0\nm 1 0\n##end\ne 2 0\n"
                "#tunnels\ns-m\nm-e\n#moves\n");
}

static void a_name_may_be_as_long_as_the_limit(void **state)
{
    (void)state;
    for (int length = NAME_MAX_BYTES; length <= NAME_MAX_BYTES + 1; length++) {
        Buffer map = {0};
        buffer_add_format(&map, ROOMS "%0*d 9 9\ns-%0*d\ns-e\n%c", length, 0, length, 0, '\0');
        Parsed parsed = parse(map.data, &lemin_rules_default);
        assert_int_equal(parsed.accepted, length == NAME_MAX_BYTES);
        buffer_free(&parsed.echo);
        buffer_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_line_and_cause),
        cmocka_unit_test(the_echo_keeps_comments_and_fixes_format_issues),
        cmocka_unit_test(redundant_links_get_a_note_or_an_error),
        cmocka_unit_test(under_42_the_first_bad_line_ends_the_map),
        cmocka_unit_test(under_epitech_a_bad_line_ends_the_map_but_spaces_do_not),
        cmocka_unit_test(epitech_has_sections_and_no_comments),
        cmocka_unit_test(a_name_may_be_as_long_as_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
