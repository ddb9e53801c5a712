#include "render/theme.h"

#include <string.h>

const Theme theme_dark = {
    .name = "dark",
    .background = 0xFF0E1117,
    .panel = 0xFF161B24,
    .card = 0xFF1E2531,
    .border = 0xFF2A3342,
    .selected = 0xFF39445A,
    .highlight = 0xFF263950,
    .line = 0xFF39445A,
    .text = 0xFFE8ECF2,
    .muted = 0xFF93A0B4,
    .accent = 0xFF62ADFF,
    .good = 0xFF3DDC97,
    .warning = 0xFFFFD166,
    .bad = 0xFFFF6262,
    .origin = 0xFF4C9AFF,
    .secondary = 0xFFFFD166,
    .solid = 0xFFFFFFFF,
    .on_colour = 0xFF0E1117,
    .paper = 0xFFFFFFFF,
    .ink = 0xFF0E1117,
};

const Theme theme_light = {
    .name = "light",
    .background = 0xFFFFFFFF,
    .panel = 0xFFF1F4F8,
    .card = 0xFFE4E9F0,
    .border = 0xFFC5CEDB,
    .selected = 0xFFFFFFFF,
    .highlight = 0xFFCFE0F6,
    .line = 0xFFAAB4C4,
    .text = 0xFF10151D,
    .muted = 0xFF4C596C,
    .accent = 0xFF0B63CE,
    .good = 0xFF0A8656,
    .warning = 0xFF855A00,
    .bad = 0xFFD92D2D,
    .origin = 0xFF1769E0,
    .secondary = 0xFFDB9E00,
    .solid = 0xFF10151D,
    .on_colour = 0xFFFFFFFF,
    .paper = 0xFFFFFFFF,
    .ink = 0xFF10151D,
};

const Theme *theme_find(const char *name)
{
    if (strcmp(name, theme_dark.name) == 0)
        return &theme_dark;
    return strcmp(name, theme_light.name) == 0 ? &theme_light : NULL;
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
