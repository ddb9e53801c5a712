/* What is written around the map: where its bands start, and what the picture leaves out. */
#include "render/movhex/draw.h"

#define LARGEST_FITTED 84.0 /* a hexagon's width, in layout units */
#define LARGEST_ON_SLIDE 110.0
#define LARGEST_ZOOMED 120.0

enum { SIDE_SPACE = 28, NOTE_HEIGHT = 22, RULER_WIDTH = 44, RULER_HEIGHT = 24 };

void movhex_camera_place(Camera *camera, MovhexLayout *layout, Rect area, bool on_slide)
{
    Rect map_area = rect_inset_top(rect_inset(area, SIDE_SPACE, 0), 6);
    rect_cut_bottom(&map_area,
                    NOTE_HEIGHT + (layout->band_count > 1 && layout->vertical ? RULER_HEIGHT : 0));
    rect_cut_left(&map_area, layout->band_count > 1 && !layout->vertical ? RULER_WIDTH : 0);
    camera->fit = movhex_layout_fit(layout, map_area, on_slide ? LARGEST_ON_SLIDE : LARGEST_FITTED);
    camera_limit_zoom(camera, LARGEST_ZOOMED * layout->extent.x / camera->fit.w);
    movhex_layout_place(layout, camera_picture(camera));
}

/* Labels the first row or column of each band of a folded map, or of as many as fit. */
static void draw_ruler(Frame *frame, const MovhexLayout *layout, Rect bounds)
{
    const double apart = layout->vertical ? RULER_WIDTH + 24 : RULER_HEIGHT * 1.5;
    const double least = ceil(apart / (layout->band_pitch * layout->size));
    const int32_t every = (int32_t)(least > 2 ? ceil(least / 5) * 5 : least);
    for (int32_t i = 0; layout->band_count > 1 && i < layout->band_count; i += every) {
        const Rect band = movhex_layout_band(layout, i).rect;
        const Phrase start = phrase("%d", i * layout->length);
        const double width = text_width(frame, STYLE_TAG, start.text);
        const Point place = layout->vertical ? (Point){rect_centre(band).x, rect_bottom(band) + 11}
                                             : (Point){band.x - 8 - width / 2, rect_centre(band).y};
        if (rect_encloses(bounds, rect_around(place, width, STYLE_TAG.size)))
            draw_text_at(frame, place, STYLE_TAG, frame->theme->muted, start.text);
    }
}

static void draw_note(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                      Rect area)
{
    const MovhexTerrain *terrain = state->terrain;
    Phrase note = {""};
    if (layout->band_count > 1)
        phrase_add(
            &note, " Folded every %s.",
            phrase_count((uint64_t)layout->length, layout->vertical ? "row" : "column").text);
    if (terrain->routes.count > MOVHEX_MAX_ARCS)
        phrase_add(&note, " %d of %s are drawn.", MOVHEX_MAX_ARCS,
                   phrase_count(terrain->routes.count, "air route").text);
    if (movhex_is_too_large_to_search(terrain) && state->command->verb == MOVHEX_TRAVEL_COST)
        phrase_add(&note, " No search is shown on over %s.",
                   phrase_count(MOVHEX_MAX_SEARCHED, "hexagon").text);
    if (!note.text[0])
        return;
    const TextStyle style = style_small(frame, STYLE_SMALL);
    const Rect strip = rect_cut_bottom(&area, NOTE_HEIGHT);
    const double width = MIN(text_width(frame, style, note.text) + 16, strip.w);
    const Rect place = rect_around(rect_centre(strip), width, strip.h - 2);
    canvas_rounded(frame->canvas, place, 6, frame->theme->background);
    draw_text(frame, place, ALIGN_CENTRE, style, frame->theme->muted, note.text + 1);
}

void movhex_axis_labels_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area)
{
    Rect above_note = rect_inset_top(area, -RULER_HEIGHT / 2.0);
    rect_cut_bottom(&above_note, NOTE_HEIGHT);
    if (!frame->for_audience)
        draw_ruler(frame, layout, above_note);
    draw_note(frame, state, layout, area);
}
