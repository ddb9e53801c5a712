/* Makes a GIF of part of a run, a frame at a time, so that the window can show progress. */
#ifndef VIVARIUM_UI_MODEL_SESSION_RECORDING_H
#define VIVARIUM_UI_MODEL_SESSION_RECORDING_H

#include "render/export/gif.h"
#include "ui/model/session/session.h"

/* Draws the screen as it is to be exported. */
typedef void Draw(void *context, Canvas *canvas);

/* Starts as {0}, which is not under way. */
typedef struct Recording {
    Gif *gif;
    Canvas canvas;
    Path path;
    Session *session;
    RunRange range;
    RunLocation resume;
    uint32_t frames;
    uint32_t done; /* frames so far, with the first few that only choose the colours */
} Recording;

/* Takes over the canvas, which gives the size. */
bool recording_start(Recording *recording, Session *session, RunRange range, Canvas canvas,
                     const char *path, Diagnostic *error);

/* Adds a frame. After the last one it saves the GIF, and stops. False if that cannot be saved. */
bool recording_advance(Recording *recording, Draw *draw, void *context, Diagnostic *error);

/* From 0 to 1. */
double recording_progress(const Recording *recording);

/* Ends the recording, and puts the session back at the step where it was. */
void recording_stop(Recording *recording);

#endif
