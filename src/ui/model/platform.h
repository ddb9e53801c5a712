/* What the app needs from the system that it runs on. ui/sdl/ fills this in for the desktop. */
#ifndef VIVARIUM_UI_MODEL_PLATFORM_H
#define VIVARIUM_UI_MODEL_PLATFORM_H

#include "core/base/buffer.h"
#include "core/base/path.h"

typedef struct Platform {
    Path asset_folder; /* holds assets/ and maps/, and ends in a slash; empty for the current one */
    bool has_threads;  /* without them, an input is loaded at once, and the window waits */
    bool has_disk;     /* without one, the user cannot open, save or export a file */

    const struct Runner *runner; /* for a student's program; NULL if there is none to run */

    /* Ends the platform's wait for events. Any thread may call it. */
    void (*wake)(void);

    /* Adds the clipboard's text, if it has any, to a buffer. */
    void (*read_clipboard)(Buffer *text);
} Platform;

/* The path of a file that comes with the program, such as "maps/diamond". */
static inline Path asset_path(const Platform *platform, const char *name)
{
    return path_absolute(path_format("%s%s", platform->asset_folder.text, name).text);
}

#endif
