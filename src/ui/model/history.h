/* What the app knows of a browser's history, which keeps the places that the user has been at. */
#ifndef VIVARIUM_UI_MODEL_HISTORY_H
#define VIVARIUM_UI_MODEL_HISTORY_H

#include "core/base/phrase.h"

enum { MAX_HISTORY_ROWS = 10 };

typedef struct HistoryRow {
    Phrase name; /* both are safe to show */
    Phrase note;
} HistoryRow;

typedef struct History {
    HistoryRow rows[MAX_HISTORY_ROWS]; /* the home screen lists these as its recent files */
    size_t row_count;
    void (*choose_row)(size_t index);

    /* Called just before the app leaves a place. The user has discarded any unsaved changes. */
    void (*leave)(void);
} History;

#endif
