/* The font back end of a web page: the browser measures and draws, in the fonts that it has. */
#include "render/draw/font_backend.h"

#include "ui/web/browser.h"

#include <math.h>
#include <stdlib.h>

/* As fractions of the size: room for the tallest and the deepest letters of any likely font. */
#define ASCENT 1.1
#define DESCENT 0.35

struct FontBackend {
    char unused; /* the browser keeps all of the state */
};

FontBackend *font_backend_open(const char *path, Diagnostic *error)
{
    static FontBackend fonts;
    (void)path, (void)error;
    return &fonts;
}

void font_backend_close(FontBackend *fonts)
{
    (void)fonts;
}

static Phrase shown_part(const char *string, size_t bytes)
{
    return phrase("%.*s%s", (int)bytes, string, string[bytes] ? "…" : "");
}

static int width_of(FontSpec spec, const char *string, size_t bytes)
{
    return (int)ceil(browser_measure_text(spec.face, spec.size, shown_part(string, bytes).text));
}

static size_t start_of_character(const char *string, size_t offset)
{
    while (offset > 0 && char_is_continuation(string[offset]))
        offset--;
    return offset;
}

/* A binary search, for a string that does not fit whole. */
static size_t bytes_that_fit(FontSpec spec, const char *string)
{
    size_t fits = 0;
    for (size_t too_long = strlen(string); too_long - fits > 1;) {
        const size_t middle = (fits + too_long) / 2;
        if (width_of(spec, string, start_of_character(string, middle)) <= spec.max_width)
            fits = middle;
        else
            too_long = middle;
    }
    return start_of_character(string, fits);
}

TextBitmap font_backend_measure(FontBackend *fonts, FontSpec spec, const char *string)
{
    (void)fonts;
    const int ascent = (int)ceil(spec.size * ASCENT);
    TextBitmap bitmap = {width_of(spec, string, strlen(string)),
                         ascent + (int)ceil(spec.size * DESCENT), ascent, strlen(string), NULL};
    if (bitmap.width > spec.max_width) {
        bitmap.shown_bytes = bytes_that_fit(spec, string);
        bitmap.width = width_of(spec, string, bitmap.shown_bytes);
    }
    return bitmap;
}

void font_backend_mask(FontBackend *fonts, FontSpec spec, const char *string, TextBitmap *bitmap)
{
    (void)fonts;
    bitmap->mask = bitmap->width > 0 ? calloc((size_t)bitmap->width, (size_t)bitmap->height) : NULL;
    if (bitmap->mask)
        browser_draw_text(spec.face, spec.size, shown_part(string, bitmap->shown_bytes).text,
                          bitmap->mask, bitmap->width, bitmap->height, bitmap->ascent);
}

size_t font_backend_last_break(const char *string, size_t limit)
{
    return browser_last_break(string, limit);
}
