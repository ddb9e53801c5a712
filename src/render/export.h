/* Saves a canvas as a picture file. */
#ifndef VIVARIUM_RENDER_EXPORT_H
#define VIVARIUM_RENDER_EXPORT_H

#include "core/base/diagnostic.h"
#include "render/canvas.h"

/* A failed write leaves no half file, and no harm to one that was there. */
bool export_png(const Canvas *canvas, const char *path, Diagnostic *error);

#endif
