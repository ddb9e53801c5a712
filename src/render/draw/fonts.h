/*
 * Turns strings into coverage masks with SDL_ttf, and remembers them. Whole strings are cached
 * rather than glyphs, so that kerning and joined scripts come out right.
 */
#ifndef VIVARIUM_RENDER_DRAW_FONTS_H
#define VIVARIUM_RENDER_DRAW_FONTS_H

#include "core/base/diagnostic.h"
#include "render/draw/font_files.h"

typedef struct Fonts Fonts;

/* A string as it is set, in pixels. */
typedef struct TextBitmap {
    int width;
    int height;
    int ascent;
    uint8_t *mask; /* width by height; NULL until it is asked for, or if there is no ink */
} TextBitmap;

typedef struct FontSpec {
    Face face;
    int size;      /* in pixels */
    int max_width; /* a longer string is cut, and ends in an ellipsis */
} FontSpec;

/* With a path, that one file serves for every face. */
Fonts *fonts_open(const char *path, Diagnostic *error);
void fonts_close(Fonts *fonts);

/* Valid until the next call. The string is UTF-8. */
const TextBitmap *fonts_render(Fonts *fonts, FontSpec spec, const char *string, bool with_mask);

#endif
