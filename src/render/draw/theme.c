#include "render/draw/theme.h"

#include <string.h>

const Theme theme_dark = {
    .name = "dark",
    .background = 0xFF0E1117,
    .panel = 0xFF161B24,
    .card = 0xFF1E2531,
    .border = 0xFF2A3342,
    .selected = 0xFF39445A,
    .highlight = 0xFF22344A,
    .line = 0xFF39445A,
    .text = 0xFFE8ECF2,
    .muted = 0xFF93A0B4,
    .accent = 0xFF62ADFF,
    .good = 0xFF3DDC97,
    .warning = 0xFFFFD166,
    .bad = 0xFFFF7272,
    .origin = 0xFF4C9AFF,
    .secondary = 0xFFFFD166,
    .mark = 0xFFFF7AE0,
    .solid = 0xFFFFFFFF,
    .on_colour = 0xFF0E1117,
    .white = 0xFFFFFFFF,
    .ink = 0xFF0E1117,
    .off_scale = 0xFF030406,
    .heat = {{0xFF2F2A6B, 0xFF66318D, 0xFFA83886, 0xFFDA5266, 0xFFF58145, 0xFFFCB54A, 0xFFFBE584}},
    .depth = {{0xFF2C488E, 0xFF1B6A9E, 0xFF158CA2, 0xFF25ACA3, 0xFF56CB98, 0xFFA1E27B, 0xFFF2EF6F}},
    .series = {0xFF56B4E9, 0xFFF2A53A, 0xFF3ECF9A, 0xFFE58AC2, 0xFFA99BF5, 0xFFE9DF62, 0xFFC9D3E0,
               0xFFBE9272},
};

const Theme theme_light = {
    .name = "light",
    .background = 0xFFFFFFFF,
    .panel = 0xFFF1F4F8,
    .card = 0xFFE4E9F0,
    .border = 0xFFC5CEDB,
    .selected = 0xFFFFFFFF,
    .highlight = 0xFFD5E4F8,
    .line = 0xFFAAB4C4,
    .text = 0xFF10151D,
    .muted = 0xFF4C596C,
    .accent = 0xFF0A5ABD,
    .good = 0xFF066B44,
    .warning = 0xFF7D5400,
    .bad = 0xFFB81D1D,
    .origin = 0xFF1769E0,
    .secondary = 0xFFDB9E00,
    .mark = 0xFFC4009E,
    .solid = 0xFF10151D,
    .on_colour = 0xFFFFFFFF,
    .white = 0xFFFFFFFF,
    .ink = 0xFF10151D,
    .off_scale = 0xFF2B323E,
    .heat = {{0xFFF3E4B8, 0xFFF5BD75, 0xFFF58F52, 0xFFE6625B, 0xFFC24278, 0xFF90328B, 0xFF552F86}},
    .depth = {{0xFFE0E686, 0xFF9AD884, 0xFF58C295, 0xFF1BA79F, 0xFF0E899F, 0xFF19699C, 0xFF294793}},
    .series = {0xFF4AA8E0, 0xFFEE9F2E, 0xFF35C48F, 0xFFE082BB, 0xFFA192F0, 0xFFD6C93C, 0xFF9DABBE,
               0xFFB88A69},
};

const Colour theme_swatches[THEME_SWATCHES] = {
    0xFF56B4E9, 0xFFF2A53A, 0xFF3ECF9A, 0xFFE58AC2, 0xFFF0E062, 0xFF9D8CFF, 0xFFFF8A5C,
    0xFF8FD3D8, 0xFF9FAF0F, 0xFFF7C7FF, 0xFF3787E7, 0xFFFFC7A7, 0xFFB75FB7, 0xFF7FF79F,
    0xFF1797A7, 0xFFCF770F, 0xFFB7AFEF, 0xFF2F9F47, 0xFFBF9F87, 0xFF62F6F6, 0xFFCF5F67,
    0xFFBFC787, 0xFF8F87AF, 0xFF77AF9F, 0xFFF79FFF, 0xFF8F875F,
};

const Theme *theme_find(const char *name)
{
    if (strcmp(name, theme_dark.name) == 0)
        return &theme_dark;
    return strcmp(name, theme_light.name) == 0 ? &theme_light : NULL;
}

/* A DrawCache knows a theme by its address, so each has a copy of its own. */
const Theme *theme_without_success(const Theme *theme)
{
    static Theme copies[2];
    Theme *copy = &copies[strcmp(theme->name, theme_light.name) == 0];
    *copy = *theme;
    copy->good = theme->muted;
    copy->hides_success = true;
    return copy;
}

Colour theme_tint(const Theme *theme, Colour ink)
{
    return colour_mix(theme->panel, ink, 0.15);
}

Colour colour_mix(Colour from, Colour to, double amount)
{
    const uint32_t weight = (uint32_t)(CLAMP(amount, 0.0, 1.0) * 256);
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t sum =
            (from >> shift & 0xFF) * (256 - weight) + (to >> shift & 0xFF) * weight;
        mixed |= sum >> 8 << shift;
    }
    return mixed;
}

Colour colour_fade(Colour colour, double opacity)
{
    return colour_mix(colour & 0x00FFFFFF, colour, opacity);
}

Colour colour_ramp(const Ramp *ramp, double amount)
{
    const double place = CLAMP(amount, 0.0, 1.0) * (RAMP_STOPS - 1);
    const int stop = MIN((int)place, RAMP_STOPS - 2);
    return colour_mix(ramp->stops[stop], ramp->stops[stop + 1], place - stop);
}

bool colour_is_pale(Colour colour)
{
    return 3 * (colour >> 16 & 0xFF) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 1330;
}
