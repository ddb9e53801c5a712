/*
 * Turns strings into pixels, and caches them. Whole strings are cached rather than single letters,
 * so that kerning and joined scripts come out right.
 */
#ifndef VIVARIUM_RENDER_DRAW_FONTS_H
#define VIVARIUM_RENDER_DRAW_FONTS_H

#include "render/draw/font_backend.h"

typedef struct Fonts Fonts;

/* With a path, that one file serves for every face. */
Fonts *fonts_open(const char *path, Diagnostic *error);
void fonts_close(Fonts *fonts);

/* The result is valid until the next call. The string is UTF-8. */
const TextBitmap *fonts_render(Fonts *fonts, FontSpec spec, const char *string, bool with_mask);

#endif
