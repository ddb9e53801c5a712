/* The font back end of the desktop: SDL_ttf, on font files. */
#include "render/draw/font_files.h"

#include <SDL_ttf.h>
#include <ctype.h>
#include <limits.h>
#include <linebreak.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    MAX_FILES = FACE_COUNT + 12, /* the faces, then fallbacks for other scripts */
    MAX_OPEN = 48,
    PROBE_SIZE = 12,
    LARGEST_HELD_FILE = 4 << 20,
    CHARACTERS = 0x110000,
    BLOCK_CHARACTERS = 64,
};

typedef struct OpenFont {
    TTF_Font *font;
    size_t file;
    int size;
} OpenFont;

/* A file is read once: FreeType goes back to it for every glyph of every new string. */
typedef struct Content {
    void *bytes;
    size_t size;
} Content;

/* A part of a string that is drawn in one font, which is valid until the next font is opened. */
typedef struct FontRun {
    TTF_Font *font; /* NULL if it cannot be opened */
    Phrase string;
} FontRun;

struct FontBackend {
    FontFile files[MAX_FILES];
    Content contents[MAX_FILES];
    size_t file_count;
    OpenFont open[MAX_OPEN];
    size_t opened;
    /* A search for a font is slow. One that fails is not repeated for characters nearby. */
    bool block_has_no_font[CHARACTERS / BLOCK_CHARACTERS];
};

static TTF_Font *open_font(FontBackend *fonts, size_t file, int size)
{
    Content *content = &fonts->contents[file];
    struct stat status;
    const char *path = fonts->files[file].path;
    /* A huge font, or a file that may never end, is read as it is needed. */
    if (!content->bytes && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size <= LARGEST_HELD_FILE)
        content->bytes = SDL_LoadFile(path, &content->size);
    SDL_RWops *stream = content->bytes ? SDL_RWFromConstMem(content->bytes, (int)content->size)
                                       : SDL_RWFromFile(path, "rb");
    return stream ? TTF_OpenFontIndexRW(stream, 1, size, fonts->files[file].index) : NULL;
}

/* NULL if the file is no font. When too many are open, the oldest is closed. */
static TTF_Font *font_for(FontBackend *fonts, size_t file, int size)
{
    for (size_t i = 0; i < MIN(fonts->opened, MAX_OPEN); i++)
        if (fonts->open[i].file == file && fonts->open[i].size == size)
            return fonts->open[i].font;
    OpenFont *slot = &fonts->open[fonts->opened++ % MAX_OPEN];
    if (slot->font)
        TTF_CloseFont(slot->font);
    *slot = (OpenFont){open_font(fonts, file, size), file, size};
    if (slot->font)
        TTF_SetFontHinting(slot->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return slot->font;
}

static bool find_files(FontBackend *fonts, const char *path, Diagnostic *error)
{
    for (Face face = FACE_REGULAR; face < FACE_COUNT; face++) {
        FontFile *file = &fonts->files[fonts->file_count++];
        if (path)
            snprintf(file->path, sizeof file->path, "%s", path);
        else if (!font_file_for_face(file, face))
            return FAIL(
                error, NOWHERE,
                "no font was found: install one (Inter or DejaVu), or name one with --font FILE");
        if (!font_for(fonts, face, PROBE_SIZE))
            return FAIL(error, NOWHERE, "cannot use %s as a font: %s",
                        phrase_escaped(text_of(file->path)).text,
                        phrase_escaped(text_of(TTF_GetError())).text);
    }
    return true;
}

FontBackend *font_backend_open(const char *path, Diagnostic *error)
{
    FontBackend *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        diagnostic_set(error, NOWHERE, "cannot start SDL_ttf: %s", TTF_GetError());
        free(fonts);
        return NULL;
    }
    if (find_files(fonts, path, error))
        return fonts;
    font_backend_close(fonts);
    return NULL;
}

void font_backend_close(FontBackend *fonts)
{
    for (size_t i = 0; i < MAX_OPEN; i++)
        if (fonts->open[i].font)
            TTF_CloseFont(fonts->open[i].font);
    for (size_t i = 0; i < MAX_FILES; i++)
        SDL_free(fonts->contents[i].bytes);
    free(fonts);
    font_files_free();
    TTF_Quit();
}

static bool has_character(FontBackend *fonts, size_t file, uint32_t character)
{
    TTF_Font *font = font_for(fonts, file, PROBE_SIZE);
    return font && TTF_GlyphIsProvided32(font, character);
}

static bool is_known(const FontBackend *fonts, const FontFile *file)
{
    for (size_t i = 0; i < fonts->file_count; i++)
        if (fonts->files[i].index == file->index && strcmp(fonts->files[i].path, file->path) == 0)
            return true;
    return false;
}

/* The file to draw a character with: the face's own if it can, or if no other can. */
static size_t choose_file(FontBackend *fonts, Face face, uint32_t character)
{
    if (character < 0x80 || has_character(fonts, face, character))
        return face;
    for (size_t file = 0; file < fonts->file_count; file++)
        if (has_character(fonts, file, character))
            return file;
    const size_t file = fonts->file_count;
    bool *has_no_font = &fonts->block_has_no_font[character / BLOCK_CHARACTERS];
    if (*has_no_font || file == MAX_FILES)
        return face;
    if (font_file_for_character(&fonts->files[file], character) &&
        !is_known(fonts, &fonts->files[file]))
        fonts->file_count++;
    *has_no_font = file == fonts->file_count || !has_character(fonts, file, character);
    return *has_no_font ? face : file;
}

/*
 * Fonts such as Inter draw "3x5" with a times sign, and "->" as an arrow, and SDL_ttf cannot turn
 * that off. A name must look as it was typed, so a run ends between two such characters.
 */
static bool may_be_replaced(char before, char after)
{
    const int first = (unsigned char)before;
    const int second = (unsigned char)after;
    return after == 'x' || after == 'X' ? !isalpha(first) : ispunct(first) && ispunct(second);
}

/* Takes characters that one font draws off a text. A fallback font keeps its accents and signs. */
static FontRun take_run(FontBackend *fonts, FontSpec spec, Text *rest)
{
    const Text start = *rest;
    const size_t file = choose_file(fonts, spec.face, text_next_character(rest));
    for (Text ahead = *rest; ahead.length > 0; *rest = ahead) {
        const uint32_t character = text_next_character(&ahead);
        const bool stays =
            file != spec.face && character >= 0x80 && has_character(fonts, file, character);
        if ((!stays && choose_file(fonts, spec.face, character) != file) ||
            may_be_replaced(rest->data[-1], rest->data[0]))
            break;
    }
    return (FontRun){font_for(fonts, file, spec.size),
                     phrase("%.*s", (int)(start.length - rest->length), start.data)};
}

/* The text from left to right, with any ellipsis. */
static Phrase shown_part(const TextBitmap *bitmap, const char *string)
{
    return bidi_display_order(
        phrase("%.*s%s", (int)bitmap->shown_bytes, string, string[bitmap->shown_bytes] ? "…" : ""));
}

/* The runs stand side by side, on one baseline. */
static TextBitmap measure_part(FontBackend *fonts, FontSpec spec, const char *string, size_t bytes)
{
    TextBitmap bitmap = {.shown_bytes = bytes};
    const Phrase shown = shown_part(&bitmap, string);
    int descent = 0;
    for (Text rest = text_of(shown.text); rest.length > 0;) {
        const FontRun run = take_run(fonts, spec, &rest);
        SDL_Point size;
        if (!run.font || TTF_SizeUTF8(run.font, run.string.text, &size.x, &size.y) != 0)
            continue;
        bitmap.width += size.x;
        bitmap.ascent = MAX(bitmap.ascent, TTF_FontAscent(run.font));
        descent = MAX(descent, size.y - TTF_FontAscent(run.font));
    }
    bitmap.height = bitmap.ascent + descent;
    return bitmap;
}

/* The bytes that fit before an ellipsis. Joined letters may take a little more or less room. */
static size_t bytes_that_fit(FontBackend *fonts, FontSpec spec, Text text)
{
    int room = spec.max_width - measure_part(fonts, spec, "…", 0).width - 1;
    Text rest = text;
    while (room > 0 && rest.length > 0) {
        Text after = rest;
        const FontRun run = take_run(fonts, spec, &after);
        int width = 0;
        int characters = 0;
        if (run.font)
            TTF_MeasureUTF8(run.font, run.string.text, room, &width, &characters);
        for (; characters > 0 && rest.length > after.length; characters--)
            text_next_character(&rest);
        room = rest.length == after.length ? room - width : 0;
    }
    return text.length - rest.length;
}

TextBitmap font_backend_measure(FontBackend *fonts, FontSpec spec, const char *string)
{
    const Text text = text_of(string);
    size_t bytes = spec.max_width < INT_MAX ? bytes_that_fit(fonts, spec, text) : text.length;
    TextBitmap bitmap = measure_part(fonts, spec, string, bytes);
    while (bitmap.width > spec.max_width && bytes > 0) {
        while (--bytes > 0 && char_is_continuation(string[bytes]))
            continue;
        bitmap = measure_part(fonts, spec, string, bytes);
    }
    return bitmap;
}

/* Returns the run's width. A "shaded" surface has a byte per pixel, which is its coverage. */
static int draw_run(const FontRun *run, TextBitmap *bitmap, int left)
{
    const SDL_Color white = {0xFF, 0xFF, 0xFF, 0xFF};
    const SDL_Color black = {0, 0, 0, 0xFF};
    SDL_Surface *surface =
        run->font ? TTF_RenderUTF8_Shaded(run->font, run->string.text, white, black) : NULL;
    if (!surface)
        return 0;
    const int top = bitmap->ascent - TTF_FontAscent(run->font);
    const int width = MIN(surface->w, bitmap->width - left);
    const uint8_t *pixels = surface->pixels;
    for (ptrdiff_t y = MAX(0, -top); y < MIN(surface->h, bitmap->height - top); y++)
        memcpy(bitmap->mask + (top + y) * bitmap->width + left, pixels + y * surface->pitch,
               (size_t)width);
    SDL_FreeSurface(surface);
    return width;
}

void font_backend_mask(FontBackend *fonts, FontSpec spec, const char *string, TextBitmap *bitmap)
{
    const Phrase shown = shown_part(bitmap, string);
    bitmap->mask = bitmap->width > 0 ? calloc((size_t)bitmap->width, (size_t)bitmap->height) : NULL;
    int left = 0;
    for (Text rest = text_of(shown.text); bitmap->mask && rest.length > 0;) {
        const FontRun run = take_run(fonts, spec, &rest);
        left += draw_run(&run, bitmap, left);
    }
}

size_t font_backend_last_break(const char *string, size_t limit)
{
    const size_t length = strlen(string);
    char after[PHRASE_CAPACITY];
    assert(length < sizeof after);
    set_linebreaks_utf8((const utf8_t *)string, length, NULL, after);
    while (limit > 0 && (limit >= length || after[limit - 1] != LINEBREAK_ALLOWBREAK))
        limit--;
    return limit;
}
