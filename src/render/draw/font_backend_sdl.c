/* The font back end of the desktop: SDL_ttf, on font files. */
#include "render/draw/font_files.h"

#include <SDL_ttf.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    MAX_FILES = FACE_COUNT + 12, /* the faces, then fallbacks for other scripts */
    MAX_OPEN = 48,
    PROBE_SIZE = 12,
    LARGEST_HELD_FILE = 4 << 20,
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

struct FontBackend {
    FontFile files[MAX_FILES];
    Content contents[MAX_FILES];
    size_t file_count;
    OpenFont open[MAX_OPEN];
    size_t opened;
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

/* A string is drawn in one font: its face's, or else one with the first character that it lacks. */
static size_t choose_file(FontBackend *fonts, Face face, Text text)
{
    uint32_t character = 0;
    do {
        if (text.length == 0)
            return face;
        character = text_next_character(&text);
    } while (character < 0x80 || has_character(fonts, face, character));
    for (size_t file = 0; file < fonts->file_count; file++)
        if (has_character(fonts, file, character))
            return file;
    if (fonts->file_count == MAX_FILES ||
        !font_file_for_character(&fonts->files[fonts->file_count], character))
        return face;
    const size_t file = fonts->file_count++;
    return has_character(fonts, file, character) ? file : face;
}

static Phrase shown_part(const TextBitmap *bitmap, const char *string)
{
    return phrase("%.*s%s", (int)bitmap->shown_bytes, string,
                  string[bitmap->shown_bytes] ? "…" : "");
}

static size_t bytes_that_fit(TTF_Font *font, Text text, int width)
{
    int ellipsis = 0;
    int characters = 0;
    TTF_SizeUTF8(font, "…", &ellipsis, NULL);
    if (width > ellipsis + 1)
        TTF_MeasureUTF8(font, text.data, width - ellipsis - 1, NULL, &characters);
    Text rest = text;
    for (; characters > 0 && rest.length > 0; characters--)
        text_next_character(&rest);
    return text.length - rest.length;
}

TextBitmap font_backend_measure(FontBackend *fonts, FontSpec spec, const char *string)
{
    const Text text = text_of(string);
    TextBitmap bitmap = {.shown_bytes = text.length};
    TTF_Font *font = font_for(fonts, choose_file(fonts, spec.face, text), spec.size);
    if (!font)
        return bitmap;
    if (spec.max_width < INT_MAX)
        bitmap.shown_bytes = bytes_that_fit(font, text, spec.max_width);
    TTF_SizeUTF8(font, shown_part(&bitmap, string).text, &bitmap.width, &bitmap.height);
    bitmap.ascent = TTF_FontAscent(font);
    return bitmap;
}

void font_backend_mask(FontBackend *fonts, FontSpec spec, const char *string, TextBitmap *bitmap)
{
    const SDL_Color white = {0xFF, 0xFF, 0xFF, 0xFF};
    const SDL_Color black = {0, 0, 0, 0xFF};
    TTF_Font *font = font_for(fonts, choose_file(fonts, spec.face, text_of(string)), spec.size);
    /* A "shaded" surface has a byte per pixel, which is its coverage. */
    SDL_Surface *surface =
        font ? TTF_RenderUTF8_Shaded(font, shown_part(bitmap, string).text, white, black) : NULL;
    if (!surface)
        return;
    const size_t width = (size_t)surface->w;
    bitmap->width = surface->w;
    bitmap->height = surface->h;
    bitmap->mask = malloc(width * (size_t)surface->h);
    const uint8_t *pixels = surface->pixels;
    for (size_t y = 0; bitmap->mask && y < (size_t)surface->h; y++)
        memcpy(bitmap->mask + y * width, pixels + y * (size_t)surface->pitch, width);
    SDL_FreeSurface(surface);
}
