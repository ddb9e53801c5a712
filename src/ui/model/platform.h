/* What the app needs from the system that it runs on. ui/sdl/ and ui/web/ each fill this in. */
#ifndef VIVARIUM_UI_MODEL_PLATFORM_H
#define VIVARIUM_UI_MODEL_PLATFORM_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "core/base/files/path.h"

/* The largest file that a web page opens. It has 2 GiB in all, and it waits while a file loads. */
enum { WEB_MAX_INPUT_MIB = 32, WEB_MAX_INPUT_BYTES = WEB_MAX_INPUT_MIB << 20 };

/* A file that a shared web page carries. */
typedef struct SharedFile {
    Phrase path;
    Text content;
} SharedFile;

typedef struct SharedPage {
    const SharedFile *files;
    size_t count;
    bool with_notes; /* in the lessons that every page has built in */
} SharedPage;

/* One text that a browser keeps for the page. */
typedef struct Storage {
    void (*read)(Buffer *text);
    bool (*write)(Text text);
} Storage;

struct History;
struct ProgramJob;

typedef struct Platform {
    Path asset_folder; /* holds assets/ and maps/, and ends in a slash; empty for the current one */
    bool has_threads;  /* without them, the window waits for a load, and views simulate theirs */

    /* There, a file is opened as a copy, and saved as a download. The browser does the quitting. */
    bool in_browser;

    /* The system's wish: nothing plays until the user asks, and steps are not animated. */
    bool less_motion;

    /* For a student's program. A browser has none of these, and a picture needs no runner. */
    struct Runner *runner;
    Phrase runner_problem; /* why a window has no runner; or empty */
    void (*start_job)(struct ProgramJob *job, const struct Platform *platform);

    /* Ends the platform's wait for events. Any thread may call it. */
    void (*wake)(void);

    /* Adds the clipboard's text, if it has any, to a buffer. */
    void (*read_clipboard)(Buffer *text);

    /* Only in a browser: lets the user pick a file, which then comes as if it had been dropped. */
    void (*pick_file)(void);

    /* Also only there: it has the student's progress, which is else in a file. */
    const Storage *storage;

    /* Also only there: it has the recent files, which are else among the settings. */
    const struct History *history;

    /* Only outside one: writes the web page, with these files in it. */
    bool (*write_web_page)(const struct Platform *platform, const char *path, SharedPage shared,
                           Diagnostic *error);
} Platform;

/* The path of a file that comes with the program, such as "maps/diamond". */
static inline Path asset_path(const Platform *platform, const char *name)
{
    return path_absolute(path_format("%s%s", platform->asset_folder.text, name).text);
}

#endif
