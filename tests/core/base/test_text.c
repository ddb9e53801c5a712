#include "core/base/hash_index.h"
#include "core/base/json.h"
#include "support/testing.h"

#include <time.h>

static void integers_are_read_exactly_up_to_their_bounds(void **state)
{
    (void)state;
    int64_t value = 0;
    assert_true(text_to_integer(TEXT("-9223372036854775808"), INT64_MIN, 0, &value));
    assert_true(value == INT64_MIN);
    assert_true(text_to_integer(TEXT("+0000000000000000000000042"), 0, 42, &value));
    assert_int_equal(value, 42);
    static const char *const refused[] = {
        "", "-", "+", "43", "-1", "4 2", "4x", "0x4", "1.0", "18446744073709551617",
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_integer(text_of(refused[i]), 0, 42, &value));
}

static void every_character_survives_encoding_and_decoding(void **state)
{
    (void)state;
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX_BYTES];
        Text text = {bytes, text_encode_character(character, bytes)};
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(text_next_character(&text), surrogate ? REPLACEMENT_CHARACTER : character);
        assert_true(surrogate || text.length == 0);
    }
}

static void users_text_cannot_reach_a_terminal_or_break_json(void **state)
{
    (void)state;
    const Text hostile = TEXT("é\x1B[2J\"\\\0\xFF");
    assert_string_equal(phrase_escaped(hostile).text, "é\\x1b[2J\"\\\\x00\\xff");
    Buffer json = {0};
    json_text(&(Json){.out = &json}, NULL, hostile);
    assert_text_equal(buffer_text(&json), "\"é\\u001b[2J\\\"\\\\\\u0000\uFFFD\"");
    buffer_free(&json);
}

static void json_has_its_commas_and_brackets_in_both_styles(void **state)
{
    (void)state;
    static const char *const expected[] = {
        "{\"a\": [1, {}, null], \"b\": {\"c\": null, \"d\": 0.5}, \"e\": []}",
        "{\"a\":[\n1,\n{},\nnull\n],\"b\":{\"c\":null,\"d\":0.5},\"e\":[\n]}",
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        Buffer out = {0};
        Json json = {&out, .compact = i == 1};
        json_begin_object(&json, NULL);
        json_begin_array(&json, "a");
        json_count(&json, NULL, 1);
        json_begin_object(&json, NULL);
        json_end(&json);
        json_count(&json, NULL, NONE);
        json_end(&json);
        json_begin_object(&json, "b");
        json_string(&json, "c", "");
        json_literal(&json, "d", "%g", 0.5);
        json_end(&json);
        json_begin_array(&json, "e");
        json_end(&json);
        json_end(&json);
        assert_text_equal(buffer_text(&out), expected[i]);
        buffer_free(&out);
    }
}

static void a_phrase_that_overflows_is_cut_between_characters(void **state)
{
    (void)state;
    for (int offset = 0; offset < 3; offset++) {
        Phrase text = phrase("%*s", offset, "");
        for (int i = 0; i < PHRASE_CAPACITY; i++)
            phrase_add(&text, "蟻");
        assert_string_equal(text.text + strlen(text.text) - strlen("蟻..."), "蟻...");
    }
    assert_string_equal(phrase_count(1, "ant").text, "1 ant");
    assert_string_equal(phrase_number(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

static bool take_two_writes(void *context, Text bytes)
{
    int *writes = context;
    return bytes.length > 0 && ++*writes <= 2;
}

static void a_buffer_streams_in_bounded_memory_and_remembers_a_failure(void **state)
{
    (void)state;
    int writes = 0;
    Buffer buffer = {.sink = take_two_writes, .context = &writes};
    for (int i = 0; i < 1000000; i++)
        buffer_add(&buffer, TEXT("0123456789"));
    assert_true(buffer.capacity < 1 << 20);
    assert_false(buffer_flush(&buffer));
    assert_int_equal(writes, 3);
    buffer_free(&buffer);
}

static void a_hash_index_grows_and_keeps_items_that_share_a_key(void **state)
{
    (void)state;
    enum { ITEMS = 3000, HASHES = 1000 };
    HashIndex index;
    REQUIRE(hash_index_create(&index, 0));
    for (uint32_t added = 0; added < ITEMS; added++) {
        HashProbe probe = hash_index_probe(&index, (uint64_t)(added % HASHES) * 7919);
        uint32_t twins = 0;
        for (uint32_t item = 0; hash_index_next(&index, &probe, &item);)
            twins += item % HASHES == added % HASHES;
        assert_int_equal(twins, added / HASHES);
        REQUIRE(hash_index_add(&index, &probe, added));
    }
    hash_index_free(&index);
}

/* The texts have many lengths, to end both on a whole word and inside one. */
static HashProbe probe_number(const HashIndex *index, uint32_t number, bool as_text)
{
    return as_text ? hash_index_probe_text(index,
                                           text_of(phrase("%0*u", (int)(number % 20), number).text))
                   : hash_index_probe(index, (uint64_t)number << 32);
}

/* With random hashes, a key passes about 0.2 taken slots here. With one seed it would pass 240. */
static void keys_that_collide_in_one_hash_index_do_not_in_the_next(void **state)
{
    (void)state;
    enum { ITEMS = 500, CROWDED_SLOTS = 32 };
    for (int as_text = 0; as_text < 2; as_text++) {
        HashIndex known;
        HashIndex index;
        REQUIRE(hash_index_create(&known, 2 * ITEMS));
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL); /* a clock may be that coarse */
        REQUIRE(hash_index_create(&index, 2 * ITEMS));
        uint32_t passed = 0;
        for (uint32_t key = 0; index.count < ITEMS; key++) {
            if (probe_number(&known, key, as_text).slot >= CROWDED_SLOTS)
                continue;
            HashProbe probe = probe_number(&index, key, as_text);
            const uint32_t home = probe.slot;
            for (uint32_t item = 0; hash_index_next(&index, &probe, &item);)
                assert_int_not_equal(item, key);
            passed += (probe.slot - home) & index.mask;
            REQUIRE(hash_index_add(&index, &probe, key));
        }
        assert_in_range(passed, 0, 2 * ITEMS);
        hash_index_free(&known);
        hash_index_free(&index);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_are_read_exactly_up_to_their_bounds),
        cmocka_unit_test(every_character_survives_encoding_and_decoding),
        cmocka_unit_test(users_text_cannot_reach_a_terminal_or_break_json),
        cmocka_unit_test(json_has_its_commas_and_brackets_in_both_styles),
        cmocka_unit_test(a_phrase_that_overflows_is_cut_between_characters),
        cmocka_unit_test(a_buffer_streams_in_bounded_memory_and_remembers_a_failure),
        cmocka_unit_test(a_hash_index_grows_and_keeps_items_that_share_a_key),
        cmocka_unit_test(keys_that_collide_in_one_hash_index_do_not_in_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
