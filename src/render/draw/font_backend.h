/* What a platform supplies for text: it measures a string, and draws its mask. */
#ifndef VIVARIUM_RENDER_DRAW_FONT_BACKEND_H
#define VIVARIUM_RENDER_DRAW_FONT_BACKEND_H

#include "core/base/diagnostic.h"

typedef struct FontBackend FontBackend;

typedef enum Face { FACE_REGULAR, FACE_MEDIUM, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;

typedef struct FontSpec {
    Face face;
    int size;      /* in pixels */
    int max_width; /* unless it is INT_MAX, the string is cut to fit, and ends in an ellipsis */
} FontSpec;

/* A string in pixels. */
typedef struct TextBitmap {
    int width;
    int height;
    int ascent;
    size_t shown_bytes; /* of the string, before any ellipsis */
    uint8_t *mask;      /* each pixel's coverage, from malloc; NULL if not drawn, or if blank */
} TextBitmap;

/* As for fonts_open. */
FontBackend *font_backend_open(const char *path, Diagnostic *error);
void font_backend_close(FontBackend *fonts);

/* The first fills in all but the mask. The second adds the mask to what the first returned. */
TextBitmap font_backend_measure(FontBackend *fonts, FontSpec spec, const char *string);
void font_backend_mask(FontBackend *fonts, FontSpec spec, const char *string, TextBitmap *bitmap);

/*
 * The last place, up to `limit` and before the end, at which Unicode's rules let a new line start;
 * or 0. The string fits a Phrase.
 */
size_t font_backend_last_break(const char *string, size_t limit);

/*
 * In bidi.c, for a back end that only draws from left to right: the characters in that order, with
 * Arabic letters joined. Without FriBidi, unchanged.
 */
Phrase bidi_display_order(Phrase line);

#endif
