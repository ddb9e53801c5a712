/*
 * Turns fingers into the mouse's events. A control acts as the button goes down, so nothing is sent
 * until it is clear what a finger means: a tap, a drag, a scroll, or with a second finger a pinch.
 */
#include "ui/web/web.h"

#define TAP_DISTANCE 10.0   /* in points: a finger that moves less than this is tapping */
#define NOTCH_DISTANCE 60.0 /* in layout units: a finger that scrolls this far turns one notch */

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_UNDECIDED,
    GESTURE_DRAG,   /* the left button is down */
    GESTURE_SCROLL, /* the wheel turns */
    GESTURE_PINCH,  /* the wheel zooms, and on the stage another button is down, which pans */
    GESTURE_ENDED,  /* one finger of a pinch is still down */
} Gesture;

static struct {
    Gesture gesture;
    Point last; /* the finger, or the middle of two; while undecided, where it came down */
    double spread;
} touch;

static const Hotspot *hotspot_at(Point pixel, bool for_wheel)
{
    const App *app = web_app();
    const double scale = app->canvas.scale;
    return frame_hotspot_at(&app->frame, (Point){pixel.x / scale, pixel.y / scale}, for_wheel);
}

static bool takes_drag(Point pixel)
{
    const Hotspot *hotspot = hotspot_at(pixel, false);
    const int kind = hotspot ? hotspot->click.kind : ACTION_NONE;
    return kind == ACTION_PICK || kind == ACTION_DRAG || kind == ACTION_SCRUB ||
           kind == ACTION_SCRUB_INNER;
}

static void release_buttons(void)
{
    if (touch.gesture == GESTURE_DRAG || touch.gesture == GESTURE_PINCH)
        web_button(touch.last.x, touch.last.y, touch.gesture == GESTURE_DRAG, false);
}

static void begin_moving(void)
{
    touch.gesture = takes_drag(touch.last) ? GESTURE_DRAG : GESTURE_SCROLL;
    if (touch.gesture == GESTURE_DRAG)
        web_button(touch.last.x, touch.last.y, true, true);
    else
        web_pointer_move(touch.last.x, touch.last.y);
}

static void move_one(Point finger)
{
    const App *app = web_app();
    if (touch.gesture == GESTURE_UNDECIDED) {
        if (point_distance(touch.last, finger) < TAP_DISTANCE * app->density)
            return;
        begin_moving();
    }
    if (touch.gesture == GESTURE_NONE) {
        touch.gesture = GESTURE_UNDECIDED;
    } else if (touch.gesture == GESTURE_DRAG) {
        web_pointer_move(finger.x, finger.y);
    } else if (touch.gesture == GESTURE_SCROLL) {
        web_wheel((finger.y - touch.last.y) / app->canvas.scale / NOTCH_DISTANCE);
    } else {
        release_buttons();
        touch.gesture = GESTURE_ENDED;
    }
    touch.last = finger;
}

static void move_two(Point first, Point second)
{
    const Point middle = {(first.x + second.x) / 2, (first.y + second.y) / 2};
    const double spread = MAX(point_distance(first, second), 1.0);
    const Hotspot *hotspot = hotspot_at(middle, true);
    if (touch.gesture != GESTURE_PINCH) {
        release_buttons();
        web_button(middle.x, middle.y, false, true);
    } else {
        web_pointer_move(middle.x, middle.y);
        if (hotspot && hotspot->wheel.kind == ACTION_ZOOM)
            web_wheel(log(spread / touch.spread) / log(ZOOM_PER_NOTCH));
    }
    touch.gesture = GESTURE_PINCH;
    touch.last = middle;
    touch.spread = spread;
}

void web_touch_cancel(void)
{
    release_buttons();
    web_pointer_leave();
    touch.gesture = GESTURE_NONE;
}

/* After a tap on the stage the pointer stays, as that is how to read about what is there. */
static void tap(void)
{
    web_button(touch.last.x, touch.last.y, true, true);
    web_button(touch.last.x, touch.last.y, true, false);
    const Hotspot *hotspot = hotspot_at(touch.last, false);
    if (!hotspot || hotspot->click.kind != ACTION_PICK)
        web_pointer_leave();
    touch.gesture = GESTURE_NONE;
}

void web_touch(int count, double x, double y, double other_x, double other_y)
{
    if (count > 1)
        move_two((Point){x, y}, (Point){other_x, other_y});
    else if (count == 1)
        move_one((Point){x, y});
    else if (touch.gesture == GESTURE_UNDECIDED)
        tap();
    else
        web_touch_cancel();
}
