/* Reads an input as base/input.h does, but a large file with several threads at once. */
#ifndef VIVARIUM_JIGSAW_LOAD_H
#define VIVARIUM_JIGSAW_LOAD_H

#include "core/base/input.h"
#include "core/jigsaw/crew.h"

bool jigsaw_load(int descriptor, JigsawCrew crew, Buffer *into, Diagnostic *error);

#endif
