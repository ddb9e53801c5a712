/*
 * What is open, how it is shown, and at which step: as "key: value" lines. A web page keeps one in
 * its address, and a shared page carries the one that it opens at. See docs/web.md.
 */
#ifndef VIVARIUM_UI_APP_PLACE_H
#define VIVARIUM_UI_APP_PLACE_H

#include "ui/app/app.h"

/* In a shared page's asset folder: the file that it opens, and the files that go with that one. */
#define SHARED_FOLDER "shared"
#define ATTACHED_FOLDER "attached"
#define SHARED_BOOKMARK ATTACHED_FOLDER "/bookmark"

typedef enum BookmarkKey {
    BOOKMARK_OPEN,
    BOOKMARK_ANSWER,
    BOOKMARK_STRATEGY,
    BOOKMARK_RULES,
    BOOKMARK_THREADS,
    BOOKMARK_VIEW,
    BOOKMARK_LAYOUT,
    BOOKMARK_COMPARE,
    BOOKMARK_TASK,
    BOOKMARK_SEED,
    BOOKMARK_AT,
    BOOKMARK_PAGE,
    BOOKMARK_KEYS
} BookmarkKey;

/* A value that is not given is empty. */
typedef struct Bookmark {
    Phrase values[BOOKMARK_KEYS];
} Bookmark;

/* `path` is where a web page has the file. Any answers are named by their places in a shared one.
 */
Bookmark bookmark_of_input(const App *app, const char *path);
Bookmark bookmark_of_lesson(const App *app, const char *path);

void bookmark_write(const Bookmark *bookmark, Buffer *out);

/* Anyone can type an address, so this passes over the lines that it does not know. */
Bookmark bookmark_read(Text text);

/* What the options of a bookmark point into. Starts as {0}. */
typedef struct OpenedBookmark {
    Bookmark bookmark;
    Path path;
    Buffer answers[2];
} OpenedBookmark;

/* Reads any answers, and returns the options with which the app opens at the bookmark. */
Options bookmark_open(OpenedBookmark *opened, const Bookmark *bookmark, const Platform *platform);

#endif
