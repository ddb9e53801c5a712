#include "render/view.h"

#include <stdlib.h>

void *view_allocate(size_t size, Diagnostic *error)
{
    void *state = calloc(1, size);
    if (!state)
        *error = diagnostic_no_memory(NOWHERE);
    return state;
}

void view_draw_alone(View *view, const Frame *frame, PlaybackState playback, Rect area,
                     double magnification)
{
    const double hidden = STAGE_CONTROLS_HEIGHT - 8;
    const Canvas before = *frame->canvas;
    Frame deaf = *frame;
    playback.alone = true;
    deaf.pointer = POINTER_AWAY;
    canvas_clip(frame->canvas, area);
    frame->canvas->scale *= magnification;
    Rect stage = canvas_clip_rect(frame->canvas);
    stage.y -= hidden;
    stage.h += hidden;
    view->class->draw_stage(view, &deaf, &playback, stage);
    *frame->canvas = before;
}
