/* Finds font files on this machine: Inter and JetBrains Mono if they are there, else any. */
#ifndef VIVARIUM_RENDER_DRAW_FONT_FILES_H
#define VIVARIUM_RENDER_DRAW_FONT_FILES_H

#include "render/draw/font_backend.h"

enum { FONT_PATH_CAPACITY = 4096 };

typedef struct FontFile {
    char path[FONT_PATH_CAPACITY];
    long index; /* of the face within the file */
} FontFile;

bool font_file_for_face(FontFile *file, Face face);

/* A font for a character that the usual ones lack. */
bool font_file_for_character(FontFile *file, uint32_t character);

/* Frees what the searches have kept. A later search starts again. */
void font_files_free(void);

#endif
