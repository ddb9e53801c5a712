/* Chooses a GIF's palette: the few colours that best match some sample pictures. */
/*
 * Our pictures are flat colours with soft edges, and dithering would only make them flicker. So the
 * palette is picked greedily: each next colour is the one that is matched worst, by how often it
 * occurs and how far it is from the colours picked so far. The flat colours come out exact.
 */
#include "render/export/gif.h"

#include <stdlib.h>

enum { BIN_COUNT = 1 << 18 }; /* six bits for each channel */

typedef struct Bin {
    uint32_t count;
    Colour colour;     /* the majority colour, if there is one (Boyer-Moore voting) */
    uint32_t lead;     /* the counter of that vote */
    uint32_t distance; /* to the nearest colour picked, squared */
    uint8_t nearest;   /* the nearest colour's index plus one; 0 until it is known */
} Bin;

struct GifPalette {
    Bin bins[BIN_COUNT];
    uint32_t used[BIN_COUNT];
    uint32_t used_count;
    Colour colours[PALETTE_COLOURS];
    uint8_t count;
};

static uint32_t bin_of(Colour colour)
{
    return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
}

static uint32_t squared_distance(Colour a, Colour b)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
        sum += (uint32_t)(difference * difference);
    }
    return sum;
}

static size_t pixel_count(const Canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height;
}

GifPalette *gif_palette_create(void)
{
    return calloc(1, sizeof(GifPalette));
}

void gif_palette_add_sample(GifPalette *palette, const Canvas *canvas)
{
    for (size_t i = 0; i < pixel_count(canvas); i++) {
        const Colour colour = canvas->pixels[i];
        Bin *bin = &palette->bins[bin_of(colour)];
        if (bin->count == 0) {
            palette->used[palette->used_count++] = bin_of(colour);
            bin->distance = UINT32_MAX;
        }
        bin->count += bin->count < UINT32_MAX ? 1 : 0;
        bin->colour = bin->lead == 0 ? colour : bin->colour;
        bin->lead = bin->colour == colour ? bin->lead + 1 : bin->lead - 1;
    }
}

/* The bin that the palette matches worst. NULL once every colour has been picked. */
static const Bin *worst_bin(const GifPalette *palette)
{
    const Bin *worst = NULL;
    double most = 0;
    for (uint32_t i = 0; i < palette->used_count; i++) {
        const Bin *bin = &palette->bins[palette->used[i]];
        const double loss = sqrt(bin->count) * bin->distance;
        worst = loss > most ? bin : worst;
        most = MAX(most, loss);
    }
    return worst;
}

uint16_t gif_palette_choose(GifPalette *palette, uint8_t rgb[3 * PALETTE_COLOURS])
{
    for (const Bin *next; palette->count < PALETTE_COLOURS && (next = worst_bin(palette));) {
        const Colour colour = palette->colours[palette->count++] = next->colour;
        for (int shift = 16; shift >= 0; shift -= 8)
            *rgb++ = (uint8_t)(colour >> shift);
        for (uint32_t i = 0; i < palette->used_count; i++) {
            Bin *bin = &palette->bins[palette->used[i]];
            bin->distance = MIN(bin->distance, squared_distance(bin->colour, colour));
        }
    }
    return palette->count;
}

static uint8_t find_nearest(const GifPalette *palette, Colour colour)
{
    uint8_t nearest = 0;
    for (uint8_t i = 1; i < palette->count; i++)
        if (squared_distance(palette->colours[i], colour) <
            squared_distance(palette->colours[nearest], colour))
            nearest = i;
    return nearest;
}

void gif_palette_apply(GifPalette *palette, const Canvas *canvas, uint8_t *indices)
{
    for (size_t i = 0; i < pixel_count(canvas); i++) {
        Bin *bin = &palette->bins[bin_of(canvas->pixels[i])];
        if (bin->nearest == 0)
            bin->nearest =
                find_nearest(palette, bin->count > 0 ? bin->colour : canvas->pixels[i]) + 1;
        indices[i] = bin->nearest - 1;
    }
}
