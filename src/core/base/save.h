/* Writes a file whole or not at all. */
#ifndef VIVARIUM_BASE_SAVE_H
#define VIVARIUM_BASE_SAVE_H

#include "core/base/diagnostic.h"

/* A failure leaves no half file, and no harm to one that was there. Links and modes are kept. */
bool save_file(const char *path, Text content, Diagnostic *error);

#endif
