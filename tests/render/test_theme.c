#include "render/draw/theme.h"
#include "support/contrast.h"
#include "support/testing.h"

#include <math.h>

#define MIN_CONTRAST 4.5

static void assert_legible(const Theme *theme, Colour ink, Colour background)
{
    if (colour_contrast(ink, background) < MIN_CONTRAST)
        fail_msg("%s: %06X on %06X has a contrast of %.2f", theme->name, ink & 0xFFFFFF,
                 background & 0xFFFFFF, colour_contrast(ink, background));
}

static void check_theme(const Theme *theme)
{
    const Colour inks[] = {theme->text, theme->muted,   theme->accent,
                           theme->good, theme->warning, theme->bad};
    const Colour backgrounds[] = {theme->background, theme->panel, theme->card, theme->highlight};
    const Colour fills[] = {theme->solid,   theme->accent, theme->origin, theme->good,
                            theme->warning, theme->bad,    theme->muted};
    for (size_t i = 0; i < COUNT_OF(inks); i++) {
        for (size_t j = 0; j < COUNT_OF(backgrounds); j++)
            assert_legible(theme, inks[i], backgrounds[j]);
        assert_legible(theme, inks[i], theme_tint(theme, inks[i]));
    }
    assert_legible(theme, theme->text, theme->selected);
    for (size_t i = 0; i < COUNT_OF(fills); i++)
        assert_legible(theme, theme->on_colour, fills[i]);
    for (size_t i = 0; i < COUNT_OF(theme->series); i++)
        assert_legible(theme, theme->ink, theme->series[i]);
    for (size_t i = 0; i < COUNT_OF(theme_swatches); i++)
        assert_legible(theme, theme->ink, theme_swatches[i]);
}

static void the_measure_is_the_standard_one(void **state)
{
    (void)state;
    assert_float_equal(colour_contrast(0xFF000000, 0xFFFFFFFF), 21, 0.001);
    assert_float_equal(colour_contrast(0xFF777777, 0xFFFFFFFF), 4.48, 0.01);
}

static void all_text_stands_out_in_both_themes(void **state)
{
    (void)state;
    check_theme(&theme_dark);
    check_theme(&theme_light);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_is_the_standard_one),
        cmocka_unit_test(all_text_stands_out_in_both_themes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
