#include "render/draw/frame.h"

#include "core/base/array.h"

#include <stdlib.h>

void frame_free(Frame *frame)
{
    free(frame->hotspots);
}

void frame_set_audience(Frame *frame, bool for_audience)
{
    frame->for_audience = for_audience;
    if (!for_audience)
        frame->least_text_pixels = LEAST_TEXT_SIZE * frame->density;
    else if (frame->density > 0 && !frame_holds_slide(frame))
        frame->least_text_pixels = LEAST_LESSON_TEXT_SIZE * frame->density;
    else
        frame->least_text_pixels = AUDIENCE_TEXT_SIZE * frame->canvas->scale;
}

bool frame_hotspot(Frame *frame, Hotspot hotspot)
{
    assert(isfinite(rect_right(hotspot.rect)) && isfinite(rect_bottom(hotspot.rect)));
    assert(hotspot.click.kind == ACTION_NONE || (hotspot.role != ROLE_NONE && !hotspot.disabled));
    assert(hotspot.role == ROLE_NONE || hotspot.label.text[0]);
    hotspot.scroll = frame->scrolling;
    frame->lowest = fmax(frame->lowest, rect_bottom(hotspot.rect));
    if (!frame->keeps_hotspots)
        return false;
    if (!hotspot.scroll && !rect_overlaps(hotspot.rect, canvas_clip_rect(frame->canvas))) {
        if (frame->on_hidden && hotspot.role != ROLE_NONE)
            frame->on_hidden(frame->on_text_context, hotspot.rect, hotspot.label.text, true);
        return false;
    }
    Hotspot *grown = array_grow(frame->hotspots, &frame->hotspot_capacity, frame->hotspot_count + 1,
                                sizeof *grown);
    if (grown) {
        frame->hotspots = grown;
        grown[frame->hotspot_count++] = hotspot;
    }
    return frame_hotspot_contains(frame, &hotspot, frame->pointer);
}

bool frame_hotspot_contains(const Frame *frame, const Hotspot *hotspot, Point point)
{
    return rect_contains(hotspot->rect, point) &&
           (!hotspot->scroll || rect_contains(frame->scrolls[hotspot->scroll].window, point));
}

bool frame_button(Frame *frame, Rect rect, const char *label, Action click, const char *tip)
{
    return frame_hotspot(frame,
                         (Hotspot){rect, ROLE_BUTTON, phrase("%s", label), click, .tip = tip});
}

const Hotspot *frame_hotspot_at(const Frame *frame, Point point, bool for_wheel)
{
    for (size_t i = frame->hotspot_count; i-- > 0;) {
        const Hotspot *hotspot = &frame->hotspots[i];
        const bool reacts = for_wheel ? hotspot->wheel.kind != ACTION_NONE
                                      : hotspot->click.kind != ACTION_NONE || hotspot->tip;
        if (reacts && !hotspot->in_picture && frame_hotspot_contains(frame, hotspot, point))
            return hotspot;
    }
    return NULL;
}
