#include "render/draw/frame.h"

bool frame_hotspot(Frame *frame, Hotspot hotspot)
{
    if (!rect_overlaps(hotspot.rect, canvas_clip_rect(frame->canvas)))
        return false;
    if (frame->hotspot_count < MAX_HOTSPOTS)
        frame->hotspots[frame->hotspot_count++] = hotspot;
    return rect_contains(hotspot.rect, frame->pointer);
}

const Hotspot *frame_hotspot_at(const Frame *frame, Point point, bool for_wheel)
{
    for (size_t i = frame->hotspot_count; i-- > 0;) {
        const Hotspot *hotspot = &frame->hotspots[i];
        const bool reacts = for_wheel ? hotspot->wheel.kind != ACTION_NONE
                                      : hotspot->click.kind != ACTION_NONE || hotspot->tip;
        if (reacts && rect_contains(hotspot->rect, point))
            return hotspot;
    }
    return NULL;
}
