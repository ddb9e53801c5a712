#include "render/draw/fonts.h"

#include "core/base/random.h"

#include <limits.h>
#include <stdlib.h>

enum { CACHE_SETS = 1024, CACHE_WAYS = 4 };

typedef struct Entry {
    uint64_t key; /* a hash of the FontSpec and the string; 0 while the entry is free */
    uint64_t last_used;
    bool drawn;
    TextBitmap bitmap;
} Entry;

struct Fonts {
    FontBackend *backend;
    uint64_t uses;
    Entry cache[CACHE_SETS][CACHE_WAYS];
};

Fonts *fonts_open(const char *path, Diagnostic *error)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        *error = diagnostic_no_memory(NOWHERE);
        return NULL;
    }
    fonts->backend = font_backend_open(path, error);
    if (fonts->backend)
        return fonts;
    free(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts)
        return;
    for (size_t set = 0; set < CACHE_SETS; set++)
        for (size_t way = 0; way < CACHE_WAYS; way++)
            free(fonts->cache[set][way].bitmap.mask);
    font_backend_close(fonts->backend);
    free(fonts);
}

static Entry *look_up(Fonts *fonts, FontSpec spec, const char *string)
{
    const uint64_t variant = (uint64_t)spec.max_width << 32 | (uint64_t)spec.size << 8 | spec.face;
    const uint64_t key = (text_hash(text_of(string)) ^ random_mix(variant)) | 1ULL << 63;
    Entry *set = fonts->cache[key % CACHE_SETS];
    Entry *entry = &set[0];
    for (size_t way = 1; way < CACHE_WAYS && entry->key != key; way++)
        if (set[way].key == key || set[way].last_used < entry->last_used)
            entry = &set[way];
    if (entry->key != key) {
        free(entry->bitmap.mask);
        *entry = (Entry){key, .bitmap = font_backend_measure(fonts->backend, spec, string)};
    }
    entry->last_used = ++fonts->uses;
    return entry;
}

const TextBitmap *fonts_render(Fonts *fonts, FontSpec spec, const char *string, bool with_mask)
{
    Entry *entry = look_up(fonts, (FontSpec){spec.face, spec.size, INT_MAX}, string);
    if (entry->bitmap.width > spec.max_width)
        entry = look_up(fonts, spec, string);
    if (with_mask && !entry->drawn)
        font_backend_mask(fonts->backend, spec, string, &entry->bitmap);
    entry->drawn |= with_mask;
    return &entry->bitmap;
}
