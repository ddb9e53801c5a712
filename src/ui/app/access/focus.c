#include "ui/app/access/focus.h"

#include "render/widgets/scroll.h"
#include "ui/app/dispatch.h"
#include "ui/app/editing.h"

#define POINTER_STEP 12.0
#define FINE_POINTER_STEP 2.0 /* with Shift */

static void send_mouse(App *app, EventKind kind, Point point)
{
    const double scale = app->canvas.scale;
    mouse_handle_event(
        app, &(Event){kind, .pixel = {point.x * scale, point.y * scale}, .is_left = true});
}

/* What is held is put down where it is. */
static void let_go(App *app)
{
    if (!app->focus.has_pointer)
        return;
    if (app->press.down)
        send_mouse(app, EVENT_BUTTON_UP, app->pointer);
    app->pointer = POINTER_AWAY;
    app->focus.has_pointer = false;
}

void focus_clear(App *app)
{
    let_go(app);
    app->focus.id = app->focus.opener = NO_CONTROL;
}

static void move_to(App *app, const ReadingOrder *order, size_t index)
{
    if (index == SIZE_MAX)
        return;
    const ScreenItem *item = &order->items[index];
    const Hotspot control = *item->control;
    let_go(app);
    scroll_show(&app->frame, &control);
    app->focus.id = item->id;
    app->focus.index = index;
    app->focus.has_pointer = focus_moves_pointer(app, &control);
    app->pointer = app->focus.has_pointer ? rect_centre(control.rect) : POINTER_AWAY;
}

/* As a click would, even if the control is out of view. */
static void press_control(App *app, Action click)
{
    if (click.kind == ACTION_NONE ||
        (app_top_overlay(app) == OVERLAY_NONE && !edit_take_number(app)))
        return;
    if (app_top_overlay(app) != OVERLAY_WORK)
        app->prompt = (Prompt){0};
    session_set_reply(&app->session, "");
    app_handle(app, click);
}

static bool tab_is_shortcut(const App *app)
{
    const Overlay top = app_top_overlay(app);
    return top == OVERLAY_FILE_DIALOG ||
           (top <= OVERLAY_HELP && tabs_list(app, app->mode).count > 0);
}

static bool is_arrow(int key)
{
    return key == KEY_UP || key == KEY_DOWN || key == KEY_LEFT || key == KEY_RIGHT;
}

/* Enter clicks. Space holds the button down until the next Space, so the arrows then drag. */
static bool handle_pointer_key(App *app, const Hotspot *control, KeyPress press)
{
    const double step = press.shift ? FINE_POINTER_STEP : POINTER_STEP;
    const Rect bounds = control->role == ROLE_STAGE ? control->rect : canvas_bounds(&app->canvas);
    const bool was_down = app->press.down;
    if (is_arrow(press.key)) {
        const Point to =
            point_offset(app->pointer, step * ((press.key == KEY_RIGHT) - (press.key == KEY_LEFT)),
                         step * ((press.key == KEY_DOWN) - (press.key == KEY_UP)));
        send_mouse(app, EVENT_POINTER_MOVE,
                   rect_centre(rect_keep_within(rect_around(to, 2, 2), bounds)));
    } else if (press.key != KEY_ENTER && press.key != ' ') {
        return false;
    } else if (!press.repeated) {
        if (!was_down)
            send_mouse(app, EVENT_BUTTON_DOWN, app->pointer);
        if (was_down || press.key == KEY_ENTER)
            send_mouse(app, EVENT_BUTTON_UP, app->pointer);
    }
    return true;
}

/* PgUp and PgDn do what the wheel does: they zoom a picture, and move a list that is not all drawn.
 */
static bool turn_wheel(App *app, const Hotspot *control, int64_t down)
{
    const Point point = app->focus.has_pointer ? app->pointer : rect_centre(control->rect);
    const Hotspot *under = frame_hotspot_at(&app->frame, point, true);
    if (!under || control->role == ROLE_SLIDER)
        return false;
    const Action wheel = under->wheel;
    if (wheel.kind == ACTION_ZOOM && !app->focus.has_pointer)
        return false;
    const int64_t notch = wheel.kind == ACTION_ZOOM ? ZOOM_NOTCH : 1;
    app_handle(app, (Action){wheel.kind, wheel.value * down * notch});
    return true;
}

/* Where the arrows choose something, the Enter after them is meant for that. */
static void follow_arrow(App *app, const ReadingOrder *order)
{
    for (size_t i = 0; app_task(app) && i < order->count; i++) {
        if (order->items[i].control && order->items[i].control->role == ROLE_STAGE) {
            move_to(app, order, i);
            return;
        }
    }
    if (order->dialog || !tab_is_shortcut(app))
        app->focus.id = NO_CONTROL;
}

static bool handle_on_control(App *app, const ReadingOrder *order, Hotspot control, KeyPress press)
{
    const bool is_typing = app_is_typing(app);
    const bool cancels_drag = app->press.down && app->mode->on_release;
    if (press.key == KEY_ESCAPE && !order->dialog && !is_typing && !cancels_drag) {
        focus_clear(app);
        return true;
    }
    if (press.key == KEY_PAGE_UP || press.key == KEY_PAGE_DOWN)
        return turn_wheel(app, &control, press.key == KEY_PAGE_UP ? -1 : 1);
    if (app->focus.has_pointer && !is_typing)
        return handle_pointer_key(app, &control, press);
    if (is_arrow(press.key) && control.role != ROLE_SLIDER)
        follow_arrow(app, order);
    const bool is_pressed = press.key == KEY_ENTER || (press.key == ' ' && !is_typing);
    if (!is_pressed || control.role == ROLE_STAGE || control.role == ROLE_SLIDER ||
        (control.role == ROLE_TEXT_FIELD && is_typing))
        return false;
    if (!press.repeated)
        press_control(app, control.click);
    return true;
}

bool focus_handle_key(App *app, KeyPress press)
{
    const bool is_tab = press.key == KEY_TAB;
    if (press.command ||
        (app->focus.id == NO_CONTROL && (!is_tab || (!press.shift && tab_is_shortcut(app)))))
        return false;
    ReadingOrder order = reading_order_make(&app->frame);
    const size_t index = reading_order_find(&order, app->focus.id);
    bool handled = is_tab;
    if (is_tab) {
        const size_t next = reading_order_next(&order, index, !press.shift);
        move_to(app, &order,
                next != SIZE_MAX ? next : reading_order_next(&order, SIZE_MAX, !press.shift));
    } else if (index != SIZE_MAX) {
        handled = handle_on_control(app, &order, *order.items[index].control, press);
    }
    reading_order_free(&order);
    return handled;
}

void focus_handle_event(App *app, const Event *event)
{
    ReadingOrder order = reading_order_make(&app->frame);
    const size_t index = reading_order_find(&order, event->control);
    if (event->control == NO_CONTROL)
        focus_clear(app);
    else if (event->control != app->focus.id)
        move_to(app, &order, index);
    if (index != SIZE_MAX && event->kind == EVENT_PRESS) {
        const Hotspot *control = order.items[index].control;
        if (control->role == ROLE_SLIDER)
            press_control(app, (Action){control->click.kind, lround(event->share.x * SLIDER_END)});
        else if (control->role != ROLE_STAGE && control->role != ROLE_HANDLE)
            press_control(app, control->click);
    }
    reading_order_free(&order);
}

void focus_follow_typing(App *app)
{
    ReadingOrder order = reading_order_make(&app->frame);
    const size_t index = reading_order_find(&order, app->focus.id);
    if (index != SIZE_MAX && order.items[index].control->role != ROLE_TEXT_FIELD)
        app->focus.id = NO_CONTROL;
    reading_order_free(&order);
}

bool focus_is_at_end(const App *app, bool forward)
{
    ReadingOrder order = reading_order_make(&app->frame);
    const size_t index = reading_order_find(&order, app->focus.id);
    const bool is_at_end =
        index != SIZE_MAX && reading_order_next(&order, index, forward) == SIZE_MAX;
    reading_order_free(&order);
    return is_at_end;
}
