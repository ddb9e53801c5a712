#include "render/draw/theme.h"
#include "support/testing.h"

#include <math.h>

#define MIN_CONTRAST 4.5

/* As WCAG 2 defines it. */
static double luminance(Colour colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (size_t channel = 0; channel < COUNT_OF(weights); channel++) {
        const double value = (colour >> 8 * channel & 0xFF) / 255.0;
        sum += weights[channel] *
               (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Colour a, Colour b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static void assert_legible(const Theme *theme, Colour ink, Colour background)
{
    if (contrast(ink, background) < MIN_CONTRAST)
        fail_msg("%s: %06X on %06X has a contrast of %.2f", theme->name, ink & 0xFFFFFF,
                 background & 0xFFFFFF, contrast(ink, background));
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
    assert_float_equal(contrast(0xFF000000, 0xFFFFFFFF), 21, 0.001);
    assert_float_equal(contrast(0xFF777777, 0xFFFFFFFF), 4.48, 0.01);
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
