#include "render/view.h"

#include <stdlib.h>

View *view_open(const ViewClass *class, Text input, ViewOptions options, Diagnostic *error)
{
    View *view = calloc(1, class->size);
    if (!view) {
        *error = diagnostic_no_memory(NOWHERE);
        return NULL;
    }
    view->class = class;
    view->options = options;
    if (!options.strategy)
        view->options.strategy = class->default_strategy;
    view->shows_answer = options.answer.data != NULL;
    view->has_verdict = view->shows_answer && class->for_answer == class;
    camera_fit(&view->camera);
    const Answer answer = {.input = input, .text = options.answer, .rules = options.rules};
    if ((!view->shows_answer || judge_check(class->puzzle, &answer, &view->verdict, error)) &&
        class->open(view, input, error))
        return view;
    view_close(view);
    return NULL;
}

void view_close(View *view)
{
    if (view && view->class->close)
        view->class->close(view);
    free(view);
}

void view_draw_alone(View *view, const Frame *frame, Playback playback, Rect area,
                     double magnification)
{
    const Canvas before = *frame->canvas;
    Frame no_pointer = *frame;
    playback.alone = true;
    no_pointer.pointer = POINTER_AWAY;
    no_pointer.keeps_hotspots = false;
    no_pointer.screen_text = NULL;
    canvas_clip(frame->canvas, area);
    frame->canvas->scale *= magnification;
    StageLayout stage = stage_without_controls(canvas_clip_rect(frame->canvas));
    if (stage_is_small(frame))
        stage.corner = (Rect){rect_right(stage.area), stage.corner.y, 0, 0};
    StageTexts texts;
    marks_record_texts(&no_pointer, playback.marks, &texts);
    view->class->draw_stage(view, &no_pointer, &playback, stage);
    if (playback.marks && view->class->locate) {
        Outline outlines[MAX_MARKS] = {0};
        for (size_t i = 0; i < playback.marks->count; i++)
            view->class->locate(view, &playback, playback.marks->items[i].name, &outlines[i]);
        marks_draw(&no_pointer, playback.marks, outlines, &texts);
    }
    *frame->canvas = before;
}

bool view_copy_lines(View *view, const View *from)
{
    if (view->class != from->class || !view->class->read_lines)
        return true;
    Buffer lines = {0};
    from->class->write_lines(from, &lines);
    const bool copied = !lines.failed && view->class->read_lines(view, buffer_text(&lines));
    buffer_free(&lines);
    return copied;
}
