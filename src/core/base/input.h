/* Reads a whole file or pipe into memory, up to INPUT_MAX_BYTES. */
#ifndef VIVARIUM_BASE_INPUT_H
#define VIVARIUM_BASE_INPUT_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

/* A descriptor for the caller to close, or -1. */
int input_open(const char *path, Diagnostic *error);

/* Both fill an empty buffer, and leave it empty on failure. */
bool input_read(int descriptor, Buffer *into, Diagnostic *error);
bool input_read_path(const char *path, Buffer *into, Diagnostic *error);

#endif
