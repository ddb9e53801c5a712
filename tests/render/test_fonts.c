/* Names in other scripts: their order, and their fonts. */
#include "render/draw/fonts.h"
#include "support/testing.h"

#include <limits.h>

/* As escapes, so that an editor shows them in the order in which they are stored. */
#define ALEF "\u05D0"
#define BET "\u05D1"
#define GIMEL "\u05D2"
#define CHINESE "\u623F"

static void right_to_left_names_are_turned_and_joined(void **state)
{
    (void)state;
#ifndef HAVE_FRIBIDI
    skip();
#endif
    static const char *const cases[][2] = {
        {"plain (é) → 3", "plain (é) → 3"},
        {"L1-" ALEF BET " L2-" GIMEL, "L1-" BET ALEF " L2-" GIMEL},
        {ALEF BET " " GIMEL ".", "." GIMEL " " BET ALEF},
        {ALEF "(" BET ")12", "12(" BET ")" ALEF},
        {ALEF BET " → " GIMEL, BET ALEF " → " GIMEL},
        {"\u0633\u0644\u0627\u0645", "\uFEE1\uFEFC\uFEB3"}, /* its middle letters become one */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(bidi_display_order(phrase("%s", cases[i][0])).text, cases[i][1]);
}

/* The sum of a string's coverage, which tells one letter from another, or from an empty box. */
static uint64_t ink_of(Fonts *fonts, const char *string)
{
    const TextBitmap *bitmap =
        fonts_render(fonts, (FontSpec){FACE_REGULAR, 30, INT_MAX}, string, true);
    uint64_t ink = 0;
    REQUIRE(bitmap->mask);
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        ink += bitmap->mask[i];
    return ink;
}

static void each_script_on_a_line_has_its_own_font(void **state)
{
    (void)state;
    Diagnostic error;
    Fonts *fonts = fonts_open(NULL, &error);
    REQUIRE(fonts);
    assert_int_equal(ink_of(fonts, CHINESE ALEF), ink_of(fonts, CHINESE) + ink_of(fonts, ALEF));
    assert_int_equal(ink_of(fonts, ALEF CHINESE), ink_of(fonts, CHINESE) + ink_of(fonts, ALEF));
    fonts_close(fonts);
}

static void a_cut_line_of_several_scripts_fits_and_keeps_whole_characters(void **state)
{
    (void)state;
    static const char line[] =
        "to " ALEF BET CHINESE CHINESE " \u0633\u0644\u0627\u0645 and back again";
    Diagnostic error;
    Fonts *fonts = fonts_open(NULL, &error);
    REQUIRE(fonts);
    for (int width = 30; width < 200; width += 3) {
        const TextBitmap *bitmap =
            fonts_render(fonts, (FontSpec){FACE_REGULAR, 20, width}, line, true);
        assert_in_range(bitmap->width, width - 30, width);
        assert_false(char_is_continuation(line[bitmap->shown_bytes]));
    }
    fonts_close(fonts);
}

static void a_name_is_drawn_as_it_was_typed(void **state)
{
    (void)state;
    static const char *const names[][3] = {{"3x5", "3", "x5"}, {"a->b", "a-", ">b"}};
    Diagnostic error;
    Fonts *fonts = fonts_open(NULL, &error);
    REQUIRE(fonts);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(ink_of(fonts, names[i][0]),
                         ink_of(fonts, names[i][1]) + ink_of(fonts, names[i][2]));
    fonts_close(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_to_left_names_are_turned_and_joined),
        cmocka_unit_test(each_script_on_a_line_has_its_own_font),
        cmocka_unit_test(a_cut_line_of_several_scripts_fits_and_keeps_whole_characters),
        cmocka_unit_test(a_name_is_drawn_as_it_was_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
