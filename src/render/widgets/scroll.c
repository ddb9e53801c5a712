#include "render/widgets/scroll.h"

enum { BOTTOM_MARGIN = 12, BAR_WIDTH = 3, BAR_MARGIN = 3, SHORTEST_BAR = 24 };

Rect scroll_begin(Frame *frame, ScrollId id, Rect window, double height, uint64_t subject)
{
    assert(frame->scrolling == SCROLL_NONE);
    Scroll *scroll = &frame->scrolls[id];
    if (scroll->subject != subject)
        scroll->offset = 0;
    scroll->subject = subject;
    scroll->window = window;
    scroll->outer_clip = canvas_clip(frame->canvas, window);
    frame->scrolling = id;
    frame_hotspot(frame, (Hotspot){.rect = window});
    frame->lowest = -INFINITY;
    return (Rect){window.x, window.y - round(scroll->offset), window.w, height};
}

static void draw_bar(Frame *frame, const Scroll *scroll)
{
    const Rect track = rect_inset(scroll->window, BAR_MARGIN, BAR_MARGIN);
    const double height = fmax(track.h * track.h / (track.h + scroll->most), SHORTEST_BAR);
    const double top = track.y + (track.h - height) * scroll->offset / scroll->most;
    canvas_rounded(frame->canvas, (Rect){rect_right(track) - BAR_WIDTH, top, BAR_WIDTH, height},
                   BAR_WIDTH / 2.0, frame->theme->muted);
}

void scroll_end(Frame *frame)
{
    Scroll *scroll = &frame->scrolls[frame->scrolling];
    const double hidden = frame->lowest + round(scroll->offset) - rect_bottom(scroll->window);
    scroll->most = hidden > 0.5 ? ceil(hidden) + BOTTOM_MARGIN : 0;
    frame->is_outdated |= scroll->offset > scroll->most;
    scroll->offset = fmin(scroll->offset, scroll->most);
    if (scroll->most > 0)
        draw_bar(frame, scroll);
    frame->canvas->clip = scroll->outer_clip;
    frame->scrolling = SCROLL_NONE;
}

ScrollId scroll_at(const Frame *frame, Point point)
{
    for (size_t i = frame->hotspot_count; i-- > 0;) {
        const Hotspot *hotspot = &frame->hotspots[i];
        if (frame_hotspot_contains(frame, hotspot, point))
            return frame->scrolls[hotspot->scroll].most > 0 ? hotspot->scroll : SCROLL_NONE;
    }
    return SCROLL_NONE;
}

ScrollId scroll_on_top(const Frame *frame)
{
    for (size_t i = frame->hotspot_count; i-- > 0;)
        if (frame->scrolls[frame->hotspots[i].scroll].most > 0)
            return frame->hotspots[i].scroll;
    return SCROLL_NONE;
}

void scroll_move(Frame *frame, ScrollId id, double by)
{
    Scroll *scroll = &frame->scrolls[id];
    scroll->offset = CLAMP(scroll->offset + by, 0.0, scroll->most);
}

void scroll_show(Frame *frame, const Hotspot *hotspot)
{
    const Rect window = frame->scrolls[hotspot->scroll].window;
    const double below = fmax(rect_bottom(hotspot->rect) - rect_bottom(window), 0);
    scroll_move(frame, hotspot->scroll, fmin(below, hotspot->rect.y - window.y));
}

void scroll_reveal(Frame *frame, ScrollId id, Rect place)
{
    const double before = frame->scrolls[id].offset;
    scroll_show(frame, &(Hotspot){place, .scroll = id});
    frame->is_outdated |= frame->scrolls[id].offset != before;
}
