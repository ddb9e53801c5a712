/* Picks the few colours that best stand for some pictures. */
#ifndef VIVARIUM_RENDER_PALETTE_H
#define VIVARIUM_RENDER_PALETTE_H

#include "render/canvas.h"

/* One fewer than a GIF allows, which leaves an index for "unchanged". */
enum { PALETTE_COLOURS = 255 };

typedef struct Palette Palette;

/* NULL when out of memory. Release it with free. */
Palette *palette_create(void);
void palette_learn(Palette *palette, const Canvas *canvas);

/* Ends the learning. Writes red, green and blue for each colour, and returns how many there are. */
uint16_t palette_choose(Palette *palette, uint8_t rgb[3 * PALETTE_COLOURS]);

/* Writes the index of the nearest colour for each pixel. */
void palette_apply(Palette *palette, const Canvas *canvas, uint8_t *indices);

#endif
