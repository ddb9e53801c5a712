/* Shared by the views of the Log tab: all but the stage and the counters. */
#ifndef VIVARIUM_RENDER_LOG_VIEW_H
#define VIVARIUM_RENDER_LOG_VIEW_H

#include "core/engine/log.h"
#include "render/view.h"

/* The first member of such a view. */
typedef struct LogView {
    View view;
    Log *log;
    Buffer ours; /* the log's text, if it is of our own strategy, for a comparison */
} LogView;

#define LOG_TAB                                                                                    \
    {                                                                                              \
        .name = LOG_TAB_NAME, .unit = "line", .row = "line"                                        \
    }

/* ViewClass functions for a LogView. A puzzle's own may call them first, and add to them. */
bool log_view_open(View *view, Text input, Diagnostic *error);
void log_view_close(View *view);
Run *log_view_start(View *view);
TabFeatures log_view_features(const View *view);
void log_view_draw_panel(View *view, Frame *frame, const Playback *playback, Rect area);

/* If the log is empty, this paints the stage with the line to add, and is true. */
bool log_view_draw_if_empty(const View *view, Frame *frame, StageLayout stage);

/* For what a finding is about: `bad` if it is a mistake, and `warning` if it is a note. */
static inline Colour log_view_finding_colour(const Log *log, const Theme *theme)
{
    return log_has_mistake(log) ? theme->bad : theme->warning;
}

#endif
