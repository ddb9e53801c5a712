/* Writes a file whole or not at all. */
#ifndef VIVARIUM_BASE_SAVE_H
#define VIVARIUM_BASE_SAVE_H

#include "core/base/diagnostic.h"

/* A failure leaves no partial file, and the old file unchanged. Links and modes are kept. */
bool save_file(const char *path, Text content, Diagnostic *error);

#endif
