/* Finds the focus in each new frame, and draws it. */
#include "render/widgets/metrics.h"
#include "ui/app/access/focus.h"

#define RING_WIDTH 2.5
#define POINTER_RADIUS 9.0

/* An overlay takes the focus, and gives it back to the control that opened it. */
static void follow_overlay(Focus *focus, const ReadingOrder *order, Overlay overlay)
{
    if (focus->overlay == OVERLAY_NONE)
        focus->opener = focus->id;
    const size_t first = reading_order_next(order, SIZE_MAX, true);
    /* The other overlays have a choice of their own, which Enter takes. */
    const bool has_no_choice = overlay == OVERLAY_MENU || overlay == OVERLAY_HELP;
    if (overlay == OVERLAY_NONE)
        focus->id = focus->opener;
    else if (has_no_choice && focus->opener != NO_CONTROL && first != SIZE_MAX)
        focus->id = order->items[first].id;
    else
        focus->id = NO_CONTROL;
}

/* When a control goes and its screen stays, the focus goes to the one that is in its place. */
static size_t follow_frame(App *app, const ReadingOrder *order)
{
    Focus *focus = &app->focus;
    const bool is_same_screen =
        focus->mode == app->drawn_mode && focus->overlay == app->drawn_overlay;
    if (focus->overlay != app->drawn_overlay)
        follow_overlay(focus, order, app->drawn_overlay);
    size_t index = reading_order_find(order, focus->id);
    if (index == SIZE_MAX && focus->id != NO_CONTROL && is_same_screen && !focus->has_pointer) {
        index = reading_order_next(order, focus->index - 1, true);
        index = index != SIZE_MAX ? index : reading_order_next(order, SIZE_MAX, false);
    }
    focus->id = index != SIZE_MAX ? order->items[index].id : NO_CONTROL;
    focus->index = index;
    focus->has_pointer = index != SIZE_MAX && focus_moves_pointer(app, order->items[index].control);
    return index;
}

/* Two colours, so that one of them stands out on any background. */
static void draw_ring(Frame *frame, const Hotspot *control, Rect window)
{
    const double gap = control->role == ROLE_STAGE ? -1 : RING_WIDTH;
    const Rect wanted = rect_inset(control->rect, -gap, -gap);
    const Rect bounds = rect_inset(window, 1, 1);
    const Point corners[] = {{fmax(wanted.x, bounds.x), fmax(wanted.y, bounds.y)},
                             {fmin(rect_right(wanted), rect_right(bounds)),
                              fmin(rect_bottom(wanted), rect_bottom(bounds))}};
    const Rect ring = rect_bounding(corners, COUNT_OF(corners));
    canvas_outline(frame->canvas, rect_inset(ring, -1, -1), CORNER_RADIUS + 3, RING_WIDTH + 2,
                   frame->theme->background);
    canvas_outline(frame->canvas, ring, CORNER_RADIUS + 2, RING_WIDTH, frame->theme->text);
}

static void draw_pointer(Frame *frame, Point point, bool is_down)
{
    const Colour colours[] = {frame->theme->background, frame->theme->text};
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        const double edge = i == 0 ? 2 : 0;
        canvas_ring(frame->canvas, point, POINTER_RADIUS, RING_WIDTH + edge, colours[i]);
        canvas_disc(frame->canvas, point, (is_down ? POINTER_RADIUS / 2 : 1.5) + edge / 2,
                    colours[i]);
    }
}

/* A picture's tip lies inside it, along the bottom. */
static Hotspot draw_on_control(App *app, const ScreenItem *item)
{
    enum { TIP_HEIGHT = 44 };
    const Rect rect = item->rect;
    const Rect window =
        item->scroll ? app->frame.scrolls[item->scroll].window : canvas_bounds(&app->canvas);
    if (!rect_overlaps(rect, window))
        return (Hotspot){0};
    draw_ring(&app->frame, item->control, window);
    if (!app->focus.has_pointer)
        return *item->control;
    if (app->pointer.x >= 0)
        draw_pointer(&app->frame, app->pointer, app->press.down);
    return (Hotspot){item->control->role == ROLE_STAGE
                         ? (Rect){rect.x, rect_bottom(rect) - TIP_HEIGHT, rect.w, 0}
                         : rect,
                     .tip = app->press.down ? "Arrows drag, and Space lets go"
                                            : "Arrows point, Enter clicks, Space holds"};
}

Hotspot focus_draw(App *app)
{
    Focus *focus = &app->focus;
    Hotspot tipped = {0};
    if (focus->id != NO_CONTROL || focus->opener != NO_CONTROL) {
        ReadingOrder order = reading_order_make(&app->frame);
        const size_t index = follow_frame(app, &order);
        if (index != SIZE_MAX)
            tipped = draw_on_control(app, &order.items[index]);
        reading_order_free(&order);
    }
    focus->mode = app->drawn_mode;
    focus->overlay = app->drawn_overlay;
    if (focus->overlay == OVERLAY_NONE)
        focus->opener = NO_CONTROL;
    return tipped;
}
