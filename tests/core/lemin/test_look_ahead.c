#include "core/lemin/solve/look_ahead.h"
#include "support/testing.h"

static uint32_t lines_read_ahead(uint32_t expected_rooms, uint32_t line)
{
    HashIndex table;
    REQUIRE(hash_index_create(&table, expected_rooms));
    Scanner ahead = {
        .rest = TEXT("3\n\n-\n \na 1 2\nb 1\nc 1 \nd 99999999999 0\ne -1 -2\na-\n-b\na-b")};
    lemin_look_ahead(&ahead, line, &table, &table);
    hash_index_free(&table);
    return ahead.number;
}

static void it_reads_any_lines_but_only_for_a_large_table(void **state)
{
    (void)state;
    assert_int_equal(lines_read_ahead(4000, 1), 0);
    assert_int_equal(lines_read_ahead(400000, 1), 9);
    assert_int_equal(lines_read_ahead(400000, 11), 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_any_lines_but_only_for_a_large_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
