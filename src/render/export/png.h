/* Saves a canvas as a picture file. */
#ifndef VIVARIUM_RENDER_EXPORT_PNG_H
#define VIVARIUM_RENDER_EXPORT_PNG_H

#include "core/base/diagnostic.h"
#include "render/draw/canvas.h"

/* A failed write leaves no half file, and no harm to one that was there. */
bool png_save(const Canvas *canvas, const char *path, Diagnostic *error);

#endif
