/* Reads an input as base/input.h does, but a large file with several threads at once. */
#ifndef VIVARIUM_JIGSAW_LOAD_H
#define VIVARIUM_JIGSAW_LOAD_H

#include "core/base/arena.h"
#include "core/base/input.h"
#include "core/base/parallel.h"

/* `text` points into `pages` or `buffer`. */
typedef struct JigsawInput {
    Text text;
    Arena pages;
    Buffer buffer;
} JigsawInput;

bool jigsaw_load(int descriptor, Threads threads, JigsawInput *input, Diagnostic *error);
void jigsaw_unload(JigsawInput *input);

#endif
