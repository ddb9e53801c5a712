/* Chooses a GIF's palette: the few colours that best match some sample pictures. */
#ifndef VIVARIUM_RENDER_EXPORT_GIF_PALETTE_H
#define VIVARIUM_RENDER_EXPORT_GIF_PALETTE_H

#include "render/draw/canvas.h"

/* One fewer than a GIF allows, which leaves an index for "unchanged". */
enum { PALETTE_COLOURS = 255 };

typedef struct GifPalette GifPalette;

/* NULL when out of memory. Release it with free. */
GifPalette *gif_palette_create(void);
void gif_palette_add_sample(GifPalette *palette, const Canvas *canvas);

/* Call after the last sample. Writes each colour's red, green and blue, and returns the count. */
uint16_t gif_palette_choose(GifPalette *palette, uint8_t rgb[3 * PALETTE_COLOURS]);

/* Writes the index of the nearest colour for each pixel. */
void gif_palette_apply(GifPalette *palette, const Canvas *canvas, uint8_t *indices);

#endif
