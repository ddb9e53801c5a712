#include "ui/app/access/reading_order.h"

#include "core/base/random.h"
#include "render/draw/screen_text.h"

#include <stdlib.h>

static bool is_on_line_of(const ScreenItem *item, const ScreenItem *other)
{
    const double offset = fabs(rect_centre(item->rect).y - rect_centre(other->rect).y);
    const double shorter = fmin(item->rect.h, other->rect.h);
    const double taller = fmax(item->rect.h, other->rect.h);
    return item->scroll == other->scroll && offset < shorter / 2 && taller < 4 * shorter;
}

/* Things are drawn from the top down. But a row may be drawn from the right, and a bar before the
 * scroll that is above it. */
static bool belongs_before(const Frame *frame, const ScreenItem *item, const ScreenItem *other)
{
    if (item->scroll && !other->scroll)
        return rect_bottom(frame->scrolls[item->scroll].window) <= other->rect.y + 1;
    return is_on_line_of(item, other) && rect_right(item->rect) <= other->rect.x + 1;
}

static void insert(ReadingOrder *order, const Frame *frame, ScreenItem item)
{
    size_t place = order->count++;
    for (; place > 0 && belongs_before(frame, &item, &order->items[place - 1]); place--)
        order->items[place] = order->items[place - 1];
    order->items[place] = item;
}

/* A control is known by its action, since Play is called Pause once it has been pressed. A field
 * loses its action while a line is typed in it. */
static void add_control(ReadingOrder *order, const Frame *frame, const Hotspot *control)
{
    const Action click = control->click;
    const uint64_t hash = click.kind == ACTION_NONE || control->role == ROLE_TEXT_FIELD
                              ? text_hash(text_of(control->label.text))
                              : random_mix((uint64_t)click.kind << 40 ^ (uint64_t)click.value);
    ControlId id = (ControlId)(hash + control->role);
    while (id == NO_CONTROL || reading_order_find(order, id) != SIZE_MAX)
        id++;
    insert(order, frame,
           (ScreenItem){control->rect, control->scroll, control->label.text, control, .id = id});
}

static void add_passage(ReadingOrder *order, const Frame *frame, const Passage *passage)
{
    insert(order, frame,
           (ScreenItem){passage->rect, passage->scroll,
                        .text = frame->screen_text->strings.data + passage->start});
}

/* The parts of a line are read together, and so are a number and the caption under it. */
static bool continues(const ScreenItem *item, const ScreenItem *before)
{
    const bool is_caption = char_is_digit(before->text[0]) && item->rect.x == before->rect.x &&
                            fabs(item->rect.y - rect_bottom(before->rect)) < 1 &&
                            item->rect.h < before->rect.h;
    return !item->control && !before->control && item->scroll == before->scroll &&
           (is_caption || is_on_line_of(item, before));
}

/* The button that closes a dialog lies under it. Here it comes last, and is the part above it. */
static void move_cover_to_end(ReadingOrder *order)
{
    ScreenItem cover = order->items[0];
    cover.rect.h = fmax(order->dialog->rect.y, 1);
    memmove(order->items, order->items + 1, (order->count - 1) * sizeof cover);
    order->items[order->count - 1] = cover;
}

ReadingOrder reading_order_make(const Frame *frame)
{
    const ScreenText *screen_text = frame->screen_text;
    if (frame->hotspot_count == 0)
        return (ReadingOrder){0};
    ReadingOrder order = {
        .items = calloc(frame->hotspot_count + screen_text->count, sizeof(ScreenItem))};
    if (!order.items)
        return order;
    uint32_t next = 0;
    for (size_t i = 0; i <= frame->hotspot_count; i++) {
        while (next < screen_text->count && screen_text->passages[next].hotspot_count <= i)
            add_passage(&order, frame, &screen_text->passages[next++]);
        const Role role = i < frame->hotspot_count ? frame->hotspots[i].role : ROLE_NONE;
        if (role == ROLE_DIALOG)
            order.dialog = &frame->hotspots[i];
        else if (role != ROLE_NONE)
            add_control(&order, frame, &frame->hotspots[i]);
    }
    if (order.dialog && order.count > 0)
        move_cover_to_end(&order);
    for (size_t i = 1; i < order.count; i++)
        order.items[i].continues = continues(&order.items[i], &order.items[i - 1]);
    return order;
}

void reading_order_free(ReadingOrder *order)
{
    free(order->items);
}

size_t reading_order_find(const ReadingOrder *order, ControlId id)
{
    for (size_t i = 0; id != NO_CONTROL && i < order->count; i++)
        if (order->items[i].id == id)
            return i;
    return SIZE_MAX;
}

static bool is_tab_stop(const ScreenItem *item)
{
    return item->control && !item->control->in_picture;
}

size_t reading_order_next(const ReadingOrder *order, size_t from, bool forward)
{
    size_t index = forward ? from + 1 : MIN(from, order->count) - 1;
    while (index < order->count && !is_tab_stop(&order->items[index]))
        index = forward ? index + 1 : index - 1;
    return index < order->count ? index : SIZE_MAX;
}
