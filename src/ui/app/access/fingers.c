/*
 * Turns fingers into the mouse's events. A control acts as the button goes down, so nothing is sent
 * until it is clear what a finger means: a tap, a long press, a drag, a scroll, a swipe, or with a
 * second finger a pinch.
 */
#include "ui/app/access/fingers.h"

#include "render/widgets/scroll.h"
#include "ui/app/dispatch.h"

/* These are in layout units. */
#define TAP_DISTANCE 10.0   /* a finger that moves less than this is tapping */
#define NOTCH_DISTANCE 60.0 /* a finger that scrolls a list this far turns the wheel one notch */
#define SWIPE_DISTANCE 50.0

#define LONG_PRESS_SECONDS 0.45

/* A scroll goes on after the finger has left, and loses most of its speed in this time. */
#define GLIDE_SECONDS 0.3
#define SLOWEST_GLIDE 40.0 /* layout units a second */
#define SPEED_SECONDS 0.05 /* the finger's speed is its average over about this time */

static void send_mouse(App *app, Event event, Point point)
{
    event.pixel = (Point){point.x * app->canvas.scale, point.y * app->canvas.scale};
    mouse_handle_event(app, &event);
    app_drop_stale_hotspots(app);
}

static void send_move(App *app, Point point)
{
    send_mouse(app, (Event){.kind = EVENT_POINTER_MOVE}, point);
}

static void send_button(App *app, Point point, bool is_left, bool down)
{
    send_mouse(app, (Event){down ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP, .is_left = is_left}, point);
}

static Role role_at(const App *app, Point point)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, point, false);
    return hotspot ? hotspot->role : ROLE_NONE;
}

static void release_buttons(App *app)
{
    const Fingers *fingers = &app->fingers;
    if (fingers->gesture == GESTURE_DRAG || fingers->gesture == GESTURE_PINCH)
        send_button(app, fingers->last, fingers->gesture == GESTURE_DRAG, false);
}

/* A task's picture has nothing to drag, so on a page that scrolls it goes with the page. */
static Gesture gesture_toward(const App *app, Point finger)
{
    const Point from = app->fingers.origin;
    const Role role = role_at(app, from);
    const bool is_upright = fabs(finger.y - from.y) > fabs(finger.x - from.x);
    if (role == ROLE_STAGE && app_task(app) && is_upright && scroll_at(&app->frame, from))
        return GESTURE_SCROLL;
    if (role == ROLE_STAGE || role == ROLE_HANDLE || role == ROLE_SLIDER)
        return GESTURE_DRAG;
    return is_upright ? GESTURE_SCROLL : GESTURE_SWIPE;
}

static void scroll_to(App *app, Point finger)
{
    Fingers *fingers = &app->fingers;
    const double by = fingers->last.y - finger.y;
    const Hotspot *list = frame_hotspot_at(&app->frame, fingers->origin, true);
    const int64_t notches = (int64_t)((fingers->origin.y - finger.y) / NOTCH_DISTANCE) -
                            (int64_t)((fingers->origin.y - fingers->last.y) / NOTCH_DISTANCE);
    if (fingers->scroll) {
        scroll_move(&app->frame, fingers->scroll, by);
        fingers->speed += by / SPEED_SECONDS;
    } else if (list && notches != 0) {
        app_handle(app, (Action){list->wheel.kind, list->wheel.value * notches});
    }
}

static void move_one(App *app, Point finger)
{
    Fingers *fingers = &app->fingers;
    if (fingers->gesture == GESTURE_UNDECIDED) {
        if (point_distance(fingers->origin, finger) < TAP_DISTANCE)
            return;
        fingers->gesture = gesture_toward(app, finger);
        fingers->scroll = scroll_at(&app->frame, fingers->origin);
        if (fingers->gesture == GESTURE_DRAG)
            send_button(app, fingers->origin, true, true);
    }
    if (fingers->gesture == GESTURE_DRAG || fingers->gesture == GESTURE_HOVER)
        send_move(app, finger);
    else if (fingers->gesture == GESTURE_SCROLL)
        scroll_to(app, finger);
    fingers->last = finger;
}

/* The wheel zooms, and another button than the left one is down, which pans. */
static void move_two(App *app)
{
    Fingers *fingers = &app->fingers;
    const Point middle = point_lerp(fingers->places[0], fingers->places[1], 0.5);
    const double spread = fmax(point_distance(fingers->places[0], fingers->places[1]), 1);
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, middle, true);
    const bool zooms = hotspot && hotspot->wheel.kind == ACTION_ZOOM;
    if (fingers->gesture != GESTURE_PINCH) {
        release_buttons(app);
        send_button(app, middle, false, true);
    } else {
        const double notches = log(spread / fingers->spread) / log(ZOOM_PER_NOTCH);
        send_move(app, middle);
        if (zooms)
            send_mouse(app, (Event){EVENT_WHEEL, .exact_notches = notches}, middle);
    }
    fingers->gesture = GESTURE_PINCH;
    fingers->last = middle;
    fingers->spread = spread;
}

/* On the stage the pointer stays, so that what is there can be read with no finger over it. */
static void end_gesture(App *app, bool is_cancelled)
{
    Fingers *fingers = &app->fingers;
    const Gesture gesture = fingers->gesture;
    const double across = fingers->origin.x - fingers->last.x;
    const bool points = gesture == GESTURE_UNDECIDED || gesture == GESTURE_HOVER;
    const bool stays = points && !is_cancelled && role_at(app, fingers->last) == ROLE_STAGE;
    release_buttons(app);
    if (gesture == GESTURE_UNDECIDED && !is_cancelled) {
        send_button(app, fingers->origin, true, true);
        send_button(app, fingers->origin, true, false);
    } else if (gesture == GESTURE_SWIPE && !is_cancelled && fabs(across) >= SWIPE_DISTANCE &&
               app_top_overlay(app) == OVERLAY_NONE) {
        app_handle(app, (Action){ACTION_SWIPE, across > 0 ? 1 : -1});
    }
    if (!stays)
        app->pointer = POINTER_AWAY;
    const bool glides = gesture == GESTURE_SCROLL && !is_cancelled && !app->platform->less_motion;
    fingers->gesture = glides ? GESTURE_GLIDE : GESTURE_NONE;
    app->needs_redraw = true;
}

static void add_finger(App *app, int64_t id, Point place)
{
    Fingers *fingers = &app->fingers;
    if (fingers->count == COUNT_OF(fingers->ids))
        return;
    /* A finger that stops a scroll does not also press what has come under it. */
    if (fingers->count == 0)
        *fingers = (Fingers){fingers->gesture == GESTURE_GLIDE ? GESTURE_SCROLL : GESTURE_UNDECIDED,
                             .scroll = fingers->scroll, .origin = place, .last = place};
    fingers->ids[fingers->count] = id;
    fingers->places[fingers->count++] = place;
    if (fingers->count == 2)
        move_two(app);
}

void fingers_handle_event(App *app, const Event *event)
{
    Fingers *fingers = &app->fingers;
    const Rect screen = canvas_bounds(&app->canvas);
    const Point place = {event->share.x * screen.w, event->share.y * screen.h};
    size_t index = 0;
    while (index < fingers->count && fingers->ids[index] != event->finger)
        index++;
    if (index == fingers->count) {
        if (event->kind == EVENT_FINGER_DOWN)
            add_finger(app, event->finger, place);
    } else if (event->kind == EVENT_FINGER_UP || event->kind == EVENT_FINGER_CANCEL) {
        end_gesture(app, event->kind == EVENT_FINGER_CANCEL);
        fingers->count--;
        fingers->ids[index] = fingers->ids[fingers->count];
        fingers->places[index] = fingers->places[fingers->count];
        /* Only now, since the controls grow and move, and the finger must hit what it saw. */
        app->touch = true;
    } else {
        fingers->places[index] = place;
        if (fingers->count == 2)
            move_two(app);
        else
            move_one(app, place);
    }
}

bool fingers_need_time(const Fingers *fingers)
{
    return fingers->gesture == GESTURE_UNDECIDED || fingers->gesture == GESTURE_GLIDE;
}

bool fingers_update(App *app, double elapsed)
{
    Fingers *fingers = &app->fingers;
    if (fingers->gesture == GESTURE_SCROLL)
        fingers->speed *= exp(-elapsed / SPEED_SECONDS);
    if (fingers->gesture == GESTURE_GLIDE) {
        scroll_move(&app->frame, fingers->scroll, fingers->speed * elapsed);
        fingers->speed *= exp(-elapsed / GLIDE_SECONDS);
        const Scroll *scroll = &app->frame.scrolls[fingers->scroll];
        if (fabs(fingers->speed) < SLOWEST_GLIDE || scroll->offset <= 0 ||
            scroll->offset >= scroll->most)
            fingers->gesture = GESTURE_NONE;
        return true;
    }
    fingers->seconds += elapsed;
    if (fingers->gesture != GESTURE_UNDECIDED || fingers->seconds < LONG_PRESS_SECONDS)
        return false;
    const Role role = role_at(app, fingers->origin);
    fingers->gesture = role == ROLE_SLIDER || role == ROLE_HANDLE ? GESTURE_DRAG : GESTURE_HOVER;
    if (fingers->gesture == GESTURE_DRAG)
        send_button(app, fingers->origin, true, true);
    else
        send_move(app, fingers->origin);
    return true;
}
