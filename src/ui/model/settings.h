/* What the window remembers between runs. Nothing that goes wrong here is worth stopping for. */
#ifndef VIVARIUM_UI_MODEL_SETTINGS_H
#define VIVARIUM_UI_MODEL_SETTINGS_H

#include "core/base/files/path.h"
#include "render/draw/theme.h"

enum { MAX_RECENT = 8 };

/* The program that was last picked in a window. Its path is empty if there is none. */
typedef struct SavedProgram {
    Path path;
    Phrase puzzle;
    Phrase rules; /* may be empty */
} SavedProgram;

/* Starts as {0}, which is never saved. */
typedef struct Settings {
    Path file;          /* empty if it must not be written */
    const Theme *theme; /* NULL unless the user has chosen one */
    int width;          /* 0 unless the user has resized the window */
    int height;
    Path recent[MAX_RECENT]; /* the latest first */
    size_t recent_count;
    SavedProgram program;
} Settings;

/* Takes what it can from a damaged file, and leaves one from a later version alone. */
void settings_load(Settings *settings);

/* What the user has just done. A field that is NULL or 0 changes nothing. */
typedef struct SettingsChange {
    const Theme *theme;
    int width;
    int height;
    const char *recent; /* the path of a file that was opened or saved */
    const SavedProgram *program;
} SettingsChange;

/* Makes the change here and in the file, where it keeps what other windows have changed. */
void settings_change(Settings *settings, SettingsChange change);

/* "1440x900", as for --size. */
#define SIZE_FORM "WIDTHxHEIGHT, each from 100 to 16384"
bool settings_read_size(Text text, int *width, int *height);

#endif
