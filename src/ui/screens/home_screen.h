/* The first screen: each puzzle with its picture, lesson and samples, and then the recent files. */
#ifndef VIVARIUM_UI_SCREENS_HOME_SCREEN_H
#define VIVARIUM_UI_SCREENS_HOME_SCREEN_H

#include "ui/model/history.h"
#include "ui/model/lesson/catalogue.h"
#include "ui/model/session/session.h"
#include "ui/model/settings.h"

enum {
    MAX_HOME_ITEMS =
        MAX_SECTIONS * (MAX_SAMPLES_LISTED + 1) + MAX_LESSONS + MAX_RECENT + MAX_HISTORY_ROWS + 1
};

/* Something that can be opened, and where it was last drawn. */
typedef struct HomeItem {
    Rect rect;
    const char *file;
    bool is_asset;
    const ViewClass *blank; /* in place of a file: a new input for this kind of view */
    bool is_program;        /* the file is the program that was run last */
    const HistoryRow *row;  /* in place of a file: a row of the browser's */
} HomeItem;

typedef struct Thumbnail {
    Session session;
    Canvas canvas;
    const Theme *theme; /* the one that `canvas` was drawn in; NULL before that */
} Thumbnail;

typedef struct Home {
    const Platform *platform;
    Catalogue catalogue;
    Diagnostic error; /* why the catalogue is empty */
    Thumbnail thumbnails[MAX_SECTIONS];
    HomeItem items[MAX_HOME_ITEMS];
    size_t item_count;
    const HomeItem *selected; /* with the arrow keys; or NULL */
    Phrase resume;            /* the label of the button that goes back to a lesson, or empty */
    bool is_finished[MAX_LESSONS]; /* for each of the catalogue's */
    bool follows_selection;        /* the next drawing scrolls to it */
    double left_at;                /* how far the screen was scrolled when another took its place */
} Home;

void home_open(Home *home, const Platform *platform);
void home_close(Home *home);

/* Labels the Resume button. `page` counts from 0. */
void home_offer_resume(Home *home, const char *lesson, size_t page);
void home_screen_draw(Home *home, Frame *frame, const Settings *settings, Rect area);

/* Returns what the action chose, or NULL. */
const HomeItem *home_handle(Home *home, Action action);

#endif
