/* Builds a looping GIF in memory, a frame at a time, and then saves it. */
#ifndef VIVARIUM_RENDER_EXPORT_GIF_H
#define VIVARIUM_RENDER_EXPORT_GIF_H

#include "core/base/diagnostic.h"
#include "render/draw/canvas.h"

typedef struct Gif Gif;

/* False in a build without the cgif library. */
extern const bool gif_is_available;

/* All frames have the size of this canvas. NULL on failure. */
Gif *gif_create(const Canvas *canvas, Diagnostic *error);
void gif_destroy(Gif *gif);

/* Before the first frame is added: gives a sample picture from which the palette is chosen. */
void gif_add_sample(Gif *gif, const Canvas *canvas);

/* Adds a frame that lasts `hundredths` of a second. A failure is reported by gif_save. */
void gif_add(Gif *gif, const Canvas *canvas, uint16_t hundredths);

/* Call after adding at least one frame. No more can be added afterwards. */
bool gif_save(Gif *gif, const char *path, Diagnostic *error);

/* The rest is in gif_palette.c. */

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
