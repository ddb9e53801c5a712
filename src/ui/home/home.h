/* The first screen: each puzzle with its picture, lesson and samples, and then the recent files. */
#ifndef VIVARIUM_UI_HOME_HOME_H
#define VIVARIUM_UI_HOME_HOME_H

#include "ui/files/settings.h"
#include "ui/home/catalogue.h"
#include "ui/play/session.h"

enum { MAX_DOORS = MAX_SHELVES * (MAX_SAMPLES_LISTED + 2) + MAX_RECENT };

/* Something that can be opened, and where it was last drawn. */
typedef struct Door {
    Rect rect;
    const char *file;
    bool is_asset;
    const ViewClass *blank; /* in place of a file: a new input for this kind of view */
} Door;

static inline Path door_path(const Door *door)
{
    return door->is_asset ? path_of_asset(door->file) : path_format("%s", door->file);
}

typedef struct Thumbnail {
    Session session;
    Canvas canvas;
    const Theme *theme; /* that it was drawn in; NULL until it has been */
} Thumbnail;

/* Starts as {0}, and is then given a catalogue. */
typedef struct Home {
    Catalogue catalogue;
    Diagnostic error; /* why that is empty */
    Thumbnail thumbnails[MAX_SHELVES];
    Door doors[MAX_DOORS];
    size_t door_count;
    const Door *selected; /* by the keys; or NULL */
    Rect area;
    double scroll;
} Home;

void home_close(Home *home);
void home_draw(Home *home, Frame *frame, const Settings *settings, Rect area);

/* Returns what the action chose, or NULL. */
const Door *home_do(Home *home, Action action);

#endif
