/* Builds a looping GIF in memory, a frame at a time, and then saves it. */
#ifndef VIVARIUM_RENDER_EXPORT_GIF_H
#define VIVARIUM_RENDER_EXPORT_GIF_H

#include "core/base/diagnostic.h"
#include "render/draw/canvas.h"

typedef struct Gif Gif;

/* False in a build without the library. */
extern const bool gif_is_available;

/* All frames have the size of this canvas. NULL on failure. */
Gif *gif_create(const Canvas *canvas, Diagnostic *error);
void gif_destroy(Gif *gif);

/* Before the first frame, shows it pictures to choose its colours from. */
void gif_learn(Gif *gif, const Canvas *canvas);

/* A failure is remembered until the GIF is saved. */
void gif_add(Gif *gif, const Canvas *canvas, uint16_t hundredths);

/* After one frame or more. No more can be added. */
bool gif_save(Gif *gif, const char *path, Diagnostic *error);

#endif
