/*
 * lem-in and judge on the files in DATA/lem-in. EXPECTED.tsv has each map's fewest turns, or ERROR,
 * under each set of rules. VERDICTS.tsv has the verdict on each solver's output.
 */
#include "support/advice_check.h"
#include "support/testing.h"

#include "core/base/source.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"
#include "core/lemin/solve/search.h"

#include <glob.h>

enum { MAX_COLUMNS = 6, EPITECH_COLUMN = 4, MAX_ANTS_PRINTED = 1000000 };

typedef struct Row {
    Phrase path;
    Phrase cells[MAX_COLUMNS];
} Row;

static Phrase data_path(const char *name)
{
    const char *data = getenv("VIVARIUM_DATA");
    REQUIRE(data);
    return phrase("%s/lem-in/%s", data, name);
}

static void for_each_row(const char *table, void (*check)(const Row *row))
{
    Buffer file = read_file(table);
    Scanner scanner = {.rest = buffer_text(&file)};
    scanner_next(&scanner); /* the headings */
    while (scanner_next(&scanner)) {
        Row row = {0};
        for (size_t column = 0, at = 0; column < MAX_COLUMNS && at < scanner.line.length;
             column++) {
            const size_t tab = text_find(scanner.line, '\t', at);
            row.cells[column] = phrase("%.*s", (int)(tab - at), scanner.line.data + at);
            at = tab + 1;
        }
        row.path = data_path(row.cells[0].text);
        check(&row);
    }
    assert_true(scanner.number > 1);
    print_message("%s: %u rows\n", table, scanner.number - 1);
    buffer_free(&file);
}

/* The fewest turns or "ERROR", without printing the moves. */
static Phrase solve(const char *path, const LeminRules *rules, uint32_t *ants)
{
    Buffer file = read_file(path);
    Source source;
    Farm farm;
    LeminPlan plan;
    LeminParseState parsing = {.rules = rules};
    Phrase result = phrase("ERROR");
    REQUIRE(source_open(&source, buffer_text(&file), lemin_normalise_mode(rules), &parsing.error));
    *ants = 0;
    if (farm_parse(&farm, &source, &parsing)) {
        REQUIRE(lemin_plan_solve(&plan, &farm, &lemin_optimal));
        result = phrase("%u", plan.turns);
        *ants = farm.ants;
        lemin_plan_free(&plan);
        farm_free(&farm);
    }
    source_close(&source);
    buffer_free(&file);
    return result;
}

static void check_command(const Row *row, const LeminRules *rules, const char *turns)
{
    const Phrase flag = rules->set.name ? phrase("--rules %s", rules->set.name) : phrase("%s", "");
    const bool refused = strcmp(turns, "ERROR") == 0;
    const Phrase line =
        refused ? phrase("lem-in %s <\"$1\"", flag.text)
                : phrase("lem-in %s <\"$1\" | judge lem-in --json %s", flag.text, flag.text);
    const Phrase error = rules->error_text ? phrase("%s\n", rules->error_text) : (Phrase){""};
    const Phrase expected = refused ? error : phrase("\"turns\": %s,", turns);
    ShellResult result = shell_with(line.text, row->path.text);
    if (result.status != (refused ? rules->error_status : 0) ||
        (refused ? strcmp(result.out.data, expected.text) != 0
                 : !strstr(result.out.data, expected.text)))
        fail_msg("%s %s: exit %d, %s", row->path.text, flag.text, result.status, result.out.data);
    shell_result_free(&result);
}

static void check_map(const Row *row)
{
    const LeminRules *const columns[] = {&lemin_rules_default, &lemin_rules_42, &lemin_rules_01edu,
                                         &lemin_rules_epitech, &lemin_rules_amazed};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const char *expected = row->cells[MIN(i + 1, EPITECH_COLUMN)].text;
        uint32_t ants = 0;
        const Phrase turns = solve(row->path.text, columns[i], &ants);
        if (strcmp(turns.text, expected) != 0)
            fail_msg("%s, rules number %zu: %s, expected %s", row->path.text, i, turns.text,
                     expected);
        if (ants <= MAX_ANTS_PRINTED)
            check_command(row, columns[i], turns.text);
    }
}

/* The table words its details in its own way, so each part is looked for as our JSON puts it. */
static void assert_detail(const char *json, const char *detail)
{
    static const char *const map_faults[][2] = {
        {"bad link: 0-whatever", "unknown room \\\"whatever\\\""},
        {"not a 32-bit integer", "ants"},
        {"room 3 is defined twice", "room \\\"3\\\" is defined twice"},
    };
    for (size_t i = 0; i < COUNT_OF(map_faults); i++) {
        if (text_starts_with(text_of(detail), text_of(map_faults[i][0]))) {
            assert_contains(json, map_faults[i][1]);
            return;
        }
    }
    char *rest = NULL;
    if (char_is_digit(detail[0])) {
        const long turns = strtol(detail, &rest, 10);
        assert_contains(json,
                        phrase("\"turns\": %ld, \"optimum\":%s,", turns, strrchr(rest, ' ')).text);
        return;
    }
    if (text_starts_with(text_of(detail), TEXT("turn "))) {
        assert_contains(json, phrase("\"turn\": %ld,", strtol(detail + 5, &rest, 10)).text);
        detail = rest + 2;
    }
    const char *colon = strchr(detail, ':');
    if (colon)
        assert_contains(json, phrase("\"move\": \"%.*s\"", (int)(colon - detail), detail).text);
    assert_contains(json, phrase("\"mistake\": \"%s\"", colon ? colon + 2 : detail).text);
}

static void check_output(const Row *row)
{
    ShellResult result = shell_with("judge lem-in --json <\"$1\"", row->path.text);
    if (result.status != (strcmp(row->cells[1].text, "legal") == 0 ? 0 : 1))
        fail_msg("%s: %s", row->path.text, result.out.data);
    assert_detail(result.out.data, row->cells[2].text);
    shell_result_free(&result);
}

static void every_map_gives_its_turns_under_all_rules(void **state)
{
    (void)state;
    glob_t tables;
    REQUIRE(glob(data_path("EXPECTED*.tsv").text, 0, NULL, &tables) == 0);
    for (size_t i = 0; i < tables.gl_pathc; i++)
        for_each_row(tables.gl_pathv[i], check_map);
    globfree(&tables);
}

static void advice_holds_on_every_map_of_the_schools_generator(void **state)
{
    (void)state;
    glob_t maps;
    AdviceCounts counts = {0};
    REQUIRE(glob(data_path("gen-*/*.map").text, 0, NULL, &maps) == 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        Buffer map = read_file(maps.gl_pathv[i]);
        assert_advice_holds(buffer_text(&map), &counts);
        buffer_free(&map);
    }
    print_message(
        "%zu maps: %u sharings, %u new paths and %u reroutings, of which %u save no turn\n",
        maps.gl_pathc, counts.sharings, counts.new_paths, counts.reroutings, counts.first_steps);
    globfree(&maps);
}

static void every_output_gets_its_verdict(void **state)
{
    (void)state;
    for_each_row(data_path("VERDICTS.tsv").text, check_output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_gives_its_turns_under_all_rules),
        cmocka_unit_test(advice_holds_on_every_map_of_the_schools_generator),
        cmocka_unit_test(every_output_gets_its_verdict),
    };
    return cmocka_run_group_tests_name("lem-in conformance", tests, NULL, NULL);
}
