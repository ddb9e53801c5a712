/*
 * Choosing a file, since SDL has no dialog for it. The typed path is all the state there is: the
 * list shows the folder before its last slash, narrowed to the names that begin with the rest.
 */
#ifndef VIVARIUM_UI_FILES_BROWSER_H
#define VIVARIUM_UI_FILES_BROWSER_H

#include "render/draw/frame.h"
#include "ui/files/folder.h"

typedef enum Errand { ERRAND_NONE, ERRAND_OPEN, ERRAND_EXPORT, ERRAND_SAVE } Errand;

/* Starts as {0}, which is not up. */
typedef struct Browser {
    Errand errand;
    Path typed;
    bool narrowing; /* not by a name that was only suggested */
    Folder folder;
    int64_t selected; /* among those listed, or -1 */
    int64_t first;    /* in view */
    int64_t rows;     /* that fit */
    size_t size;      /* the choice among EXPORT sizes */
    Phrase problem;   /* with the latest choice; may be empty */
} Browser;

/* `path` is a folder with its slash, and perhaps a name to suggest. */
void browser_open(Browser *browser, Errand errand, const char *path);
void browser_close(Browser *browser);

void browser_type(Browser *browser, const char *text);

/* True if the action has chosen a file, which is then browser_path. */
bool browser_do(Browser *browser, Action action);

static inline Path browser_path(const Browser *browser)
{
    return path_expand(browser->typed.text);
}

/* Leaves them as they are if the window's own size is wanted. */
void browser_export_size(const Browser *browser, int *width, int *height);

void browser_draw(Browser *browser, Frame *frame);

#endif
