/* Turns the mouse's events into actions, by the hotspots that the last frame left. */
#include "render/widgets/scroll.h"
#include "ui/app/dispatch.h"
#include "ui/app/editing.h"

#define DRAG_THRESHOLD 4.0
#define FINGER_DRAG_THRESHOLD 10.0

void app_drop_stale_hotspots(App *app)
{
    if (app->mode == app->drawn_mode && app_top_overlay(app) == app->drawn_overlay)
        return;
    app->frame.hotspot_count = 0;
    app->needs_redraw = true;
    app->press = (Press){0};
    if (edit_session_is_open(&app->editing))
        app->editing.editor->drag = (Drag){0};
}

static void act_on_press(App *app)
{
    const Hotspot *hotspot = &app->press.hotspot;
    Action action = hotspot->click;
    if (action.kind == ACTION_SCRUB || action.kind == ACTION_SCRUB_INNER)
        action.value = lround(
            CLAMP((app->pointer.x - hotspot->rect.x) / hotspot->rect.w, 0.0, 1.0) * SLIDER_END);
    app_handle(app, action);
}

static void drag_on_stage(App *app, Point last)
{
    if (app->mode->on_drag)
        app->mode->on_drag(app, last);
    else if (app->session.view)
        camera_pan(&app->session.view->camera,
                   (Point){app->pointer.x - last.x, app->pointer.y - last.y});
}

static void move_pointer(App *app, Point pointer)
{
    Press *press = &app->press;
    const Point last = press->dragged ? app->pointer : press->origin;
    const int kind = press->hotspot.click.kind;
    app->pointer = pointer;
    if (!press->down)
        return;
    press->dragged |= point_distance(press->origin, pointer) >
                      (app->touch ? FINGER_DRAG_THRESHOLD : DRAG_THRESHOLD);
    if (press->scroll)
        scroll_move(&app->frame, press->scroll, press->dragged ? last.y - pointer.y : 0);
    else if (kind == ACTION_SCRUB || kind == ACTION_SCRUB_INNER ||
             (kind == ACTION_DRAG && press->dragged))
        act_on_press(app);
    else if (kind == ACTION_PICK && press->dragged)
        drag_on_stage(app, last);
}

static bool takes_drags(const Hotspot *hotspot)
{
    const int kind = hotspot->click.kind;
    return hotspot->role == ROLE_SLIDER || kind == ACTION_PICK || kind == ACTION_DRAG;
}

/* Controls act as the button goes down. On the stage or in a scroll, a press may still become a
 * drag. */
static void handle_left_button(App *app, bool down)
{
    Press *press = &app->press;
    if (!down) {
        const bool on_stage = press->down && press->hotspot.click.kind == ACTION_PICK;
        if (on_stage && app->mode->on_release)
            app->mode->on_release(app);
        else if ((on_stage || press->scroll) && !press->dragged)
            app_handle(app, press->hotspot.click);
        *press = (Press){0};
        return;
    }
    if (app_top_overlay(app) == OVERLAY_NONE && !edit_take_number(app))
        return;
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, false);
    *press = (Press){.down = true, .origin = app->pointer};
    if (hotspot)
        press->hotspot = *hotspot;
    if (!takes_drags(&press->hotspot))
        press->scroll = scroll_at(&app->frame, app->pointer);
    if (app_top_overlay(app) != OVERLAY_WORK)
        app->prompt = (Prompt){0};
    session_set_reply(&app->session, "");
    if (press->hotspot.click.kind != ACTION_PICK && !press->scroll)
        act_on_press(app);
}

/* The other buttons only pan. In the Edit tab, the left one may be busy with a tool. */
static void handle_other_button(App *app, bool down)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, false);
    const int kind = hotspot ? hotspot->click.kind : ACTION_NONE;
    if (down && !app->press.down && (kind == ACTION_PICK || kind == ACTION_DRAG))
        app->press = (Press){true, true, true, app->pointer, .hotspot.click = {ACTION_PICK, 0}};
    else if (!down && app->press.panning)
        app->press = (Press){0};
}

static void handle_wheel(App *app, const Event *event)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, true);
    const bool zooms = hotspot && hotspot->wheel.kind == ACTION_ZOOM;
    const int64_t turn = zooms ? llround(event->exact_notches * ZOOM_NOTCH) : event->notches;
    const ScrollId scroll = scroll_at(&app->frame, app->pointer);
    if (scroll && !zooms)
        scroll_move(&app->frame, scroll, -event->exact_notches * SCROLL_LINE);
    else if (hotspot && turn != 0)
        app_handle(app, (Action){hotspot->wheel.kind, hotspot->wheel.value * -turn});
}

void mouse_handle_event(App *app, const Event *event)
{
    if (event->kind == EVENT_WHEEL) {
        handle_wheel(app, event);
        return;
    }
    if (event->kind == EVENT_POINTER_LEAVE) {
        app->pointer = app->press.down ? app->pointer : POINTER_AWAY;
        return;
    }
    move_pointer(app,
                 (Point){event->pixel.x / app->canvas.scale, event->pixel.y / app->canvas.scale});
    /* A double click on a file must not answer the question that its first click has opened. */
    if (event->is_second_click && app_top_overlay(app) == OVERLAY_DIALOG)
        return;
    if (event->kind != EVENT_POINTER_MOVE)
        (event->is_left ? handle_left_button
                        : handle_other_button)(app, event->kind == EVENT_BUTTON_DOWN);
}
