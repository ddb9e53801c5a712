/* The mouse in the presenter's window. On the small picture of the slides, it works the slides. */
#include "ui/app/dispatch.h"
#include "ui/app/presenter/presenter.h"

static void pass_to_slides(App *app, Event event)
{
    const Rect place = app->presenter.screen.now.place;
    const Point pointer = app->presenter.frame.pointer;
    event.pixel = (Point){(pointer.x - place.x) / place.w * app->canvas.width,
                          (pointer.y - place.y) / place.h * app->canvas.height};
    mouse_handle_event(app, &event);
}

void presenter_handle_mouse(App *app, const Event *event)
{
    Presenter *presenter = &app->presenter;
    Frame *frame = &presenter->frame;
    const bool is_wheel = event->kind == EVENT_WHEEL;
    if (!presenter->canvas.pixels)
        return;
    const Hotspot *before = frame_hotspot_at(frame, frame->pointer, false);
    if (event->kind == EVENT_POINTER_LEAVE)
        frame->pointer = POINTER_AWAY;
    else if (!is_wheel)
        frame->pointer = (Point){event->pixel.x / presenter->canvas.scale,
                                 event->pixel.y / presenter->canvas.scale};
    const Hotspot *hotspot = frame_hotspot_at(frame, frame->pointer, is_wheel);
    presenter->needs_redraw |= is_wheel || hotspot != before;
    if (app->press.down || (hotspot && hotspot->role == ROLE_STAGE)) {
        pass_to_slides(app, *event);
        return;
    }
    app->pointer = POINTER_AWAY;
    if (hotspot && is_wheel && event->notches != 0)
        app_handle(app, (Action){hotspot->wheel.kind, hotspot->wheel.value * -event->notches});
    else if (hotspot && event->kind == EVENT_BUTTON_DOWN && event->is_left)
        app_handle(app, hotspot->click);
}
