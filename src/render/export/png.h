/* Saves a canvas as a PNG file. */
#ifndef VIVARIUM_RENDER_EXPORT_PNG_H
#define VIVARIUM_RENDER_EXPORT_PNG_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "render/draw/canvas.h"

/* Adds the bytes of a PNG file. When out of memory, the buffer fails. */
void png_add(Buffer *out, const Canvas *canvas);

/* A failure leaves no partial file, and the old file unchanged. */
bool png_save(const Canvas *canvas, const char *path, Diagnostic *error);

#endif
