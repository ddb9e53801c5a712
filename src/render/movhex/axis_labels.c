/* What is written around the map: its axes or where its bands start, and what the picture leaves
 * out. */
#include "render/movhex/draw.h"

#define LARGEST_FITTED 84.0 /* a hexagon's width, in layout units */
#define LARGEST_ON_SLIDE 160.0
#define LARGEST_ZOOMED 120.0
#define SMALLEST_END_DISC 21.0 /* the width of S and G, with the rim */

enum { SIDE_SPACE = 28, NOTE_HEIGHT = 22, RULER_WIDTH = 44, RULER_HEIGHT = 24 };

static TextStyle axis_style(const Frame *frame)
{
    return style_small(frame, STYLE_SMALL);
}

Rect movhex_area_inside_axes(const Frame *frame, Rect area)
{
    const double size = axis_style(frame).size;
    Rect inside = rect_inset_top(rect_inset(area, fmax(SIDE_SPACE, 1.8 * size), 0), 6);
    if (stage_is_small(frame))
        inside.w = rect_right(area) - 14 - inside.x;
    rect_cut_bottom(&inside, fmax(NOTE_HEIGHT, 1.4 * size));
    return inside;
}

void movhex_camera_place(const Frame *frame, Camera *camera, MovhexLayout *layout, Rect area)
{
    const bool on_slide = frame->for_audience;
    Rect map_area = movhex_area_inside_axes(frame, area);
    rect_cut_bottom(&map_area, layout->band_count > 1 && layout->vertical ? RULER_HEIGHT : 0);
    rect_cut_left(&map_area, layout->band_count > 1 && !layout->vertical ? RULER_WIDTH : 0);
    camera->fit = movhex_layout_fit(layout, map_area, on_slide ? LARGEST_ON_SLIDE : LARGEST_FITTED);
    camera_limit_zoom(camera, LARGEST_ZOOMED * layout->extent.x / camera->fit.w);
    movhex_layout_place(layout, camera_picture(camera));
}

/* The least of 1, 2, 5, 10, 20 and so on that is `least` or more. */
static int32_t round_step(double least)
{
    int32_t unit = 1;
    while (5.0 * unit < least)
        unit *= 10;
    return unit * (unit >= least ? 1 : 2.0 * unit >= least ? 2 : 5);
}

typedef struct Axes {
    Frame *frame;
    const MovhexDrawState *state;
    const MovhexLayout *layout;
    Rect area;
} Axes;

/* On small hexagons, the discs of S and G reach past the edge of the map. */
static bool covers_an_end(const Axes *axes, Rect box)
{
    const MovhexDrawState *state = axes->state;
    if (!state->command || state->command->verb != MOVHEX_TRAVEL_COST || state->hides_ends)
        return false;
    const Rect near = rect_inset(box, -SMALLEST_END_DISC / 2, -SMALLEST_END_DISC / 2);
    for (size_t end = 0; end < 2; end++)
        if (movhex_terrain_has_named(state->terrain, state->command, end) &&
            rect_contains(near,
                          movhex_layout_point(axes->layout, movhex_named_hex(state->command, end))))
            return true;
    return false;
}

/* Its own background keeps a label legible over a zoomed map. */
static void draw_axis_label(const Axes *axes, Point centre, Face face, const char *text)
{
    Frame *frame = axes->frame;
    const TextStyle style = {face, axis_style(frame).size};
    const Rect box = rect_around(centre, text_width(frame, style, text) + 4, style.size * 1.15);
    if (!rect_encloses(axes->area, box) || covers_an_end(axes, box))
        return;
    canvas_rounded(frame->canvas, box, 3, frame->theme->background);
    draw_text_at(frame, centre, style, frame->theme->muted, text);
}

/* Columns are numbered under row 0, and rows at the left. Both stay in view on a zoomed map. */
static void draw_axes(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                      Rect area)
{
    const Axes axes = {frame, state, layout, area};
    MovhexBand band = movhex_layout_band(layout, 0);
    const Rect map = band.rect;
    if (!movhex_layout_crop(layout, area, &band))
        return;
    const TextStyle style = axis_style(frame);
    const double x_width = text_counter_width(frame, style, phrase("%d", band.last.x).text);
    const double y_width = text_counter_width(frame, style, phrase("%d", band.last.y).text);
    const double bottom = fmin(rect_bottom(map), rect_bottom(area) - 1.4 * style.size);
    const Point origin = {fmax(map.x - 7 - y_width / 2, area.x + 3 + y_width / 2),
                          bottom + 0.75 * style.size};
    const int32_t across = round_step(2.2 * x_width / layout->size);
    const int32_t up = round_step(1.8 * style.size / (layout->size * MOVHEX_ROW_PITCH));
    Point last = origin;
    for (int32_t x = band.first.x / across * across; x <= band.last.x; x += across) {
        last.x = movhex_layout_point(layout, (MovhexHex){x, 0}).x;
        draw_axis_label(&axes, last, FACE_REGULAR, phrase("%d", x).text);
    }
    last.x = fmax(last.x + x_width / 2 + style.size, rect_right(map) - layout->size / 4);
    draw_axis_label(&axes, last, FACE_BOLD, "x");
    last = origin;
    for (int32_t y = band.first.y / up * up; y <= band.last.y; y += up) {
        const double level = movhex_layout_point(layout, (MovhexHex){0, y}).y;
        if (level >= bottom || (up > 1 && level < area.y + 2 * style.size))
            continue;
        last.y = level;
        draw_axis_label(&axes, last, FACE_REGULAR, phrase("%d", y).text);
    }
    last.y = fmin(last.y - 1.3 * style.size, map.y + 0.6 * style.size);
    draw_axis_label(&axes, last, FACE_BOLD, "y");
}

/* Labels the first row or column of each band of a folded map, or of as many as fit. */
static void draw_ruler(Frame *frame, const MovhexLayout *layout, Rect bounds)
{
    const double apart = layout->vertical ? RULER_WIDTH + 24 : RULER_HEIGHT * 1.5;
    const double least = ceil(apart / (layout->band_pitch * layout->size));
    const int32_t every = (int32_t)(least > 2 ? ceil(least / 5) * 5 : least);
    for (int32_t i = 0; i < layout->band_count; i += every) {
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
    const Point size = text_box_size(frame, style, area.w, (Point){8, 1}, note.text + 1);
    const Rect strip = rect_cut_bottom(&area, fmax(size.y + 2, NOTE_HEIGHT));
    const Rect place = rect_around(rect_centre(strip), size.x, strip.h - 2);
    canvas_rounded(frame->canvas, place, 6, frame->theme->background);
    draw_paragraph(frame, rect_inset(place, 8, 0), ALIGN_CENTRE, style, frame->theme->muted,
                   note.text + 1);
}

void movhex_axis_labels_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area)
{
    Rect above_note = rect_inset_top(area, -RULER_HEIGHT / 2.0);
    rect_cut_bottom(&above_note, NOTE_HEIGHT);
    if (layout->band_count == 1)
        draw_axes(frame, state, layout, area);
    else if (!frame->for_audience)
        draw_ruler(frame, layout, above_note);
    draw_note(frame, state, layout, area);
}
