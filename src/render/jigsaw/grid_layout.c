#include "render/jigsaw/draw.h"

JigsawLayout jigsaw_layout(const JigsawRunState *state, double phase, Rect picture, Rect window)
{
    const JigsawLayout layout = {
        state,
        state->schedule->jigsaw,
        state->cells,
        .has_placers = true,
        .new_cell = state->event.kind == JIGSAW_PLACED ? state->event.cell : NONE,
        .phase = phase,
    };
    return jigsaw_layout_moved(layout, picture, window);
}

JigsawLayout jigsaw_layout_moved(JigsawLayout layout, Rect picture, Rect window)
{
    layout.picture = picture;
    layout.window = window;
    layout.cell_size = picture.w / layout.jigsaw->columns;
    return layout;
}

Rect jigsaw_cell_rect(const JigsawLayout *layout, uint32_t cell)
{
    const uint32_t column = cell % layout->jigsaw->columns;
    const uint32_t row = cell / layout->jigsaw->columns;
    const double height = layout->picture.h / layout->jigsaw->rows;
    return (Rect){layout->picture.x + column * layout->cell_size, layout->picture.y + row * height,
                  layout->cell_size, height};
}

static uint32_t line_at(double fraction, uint32_t count, int beyond, uint32_t most)
{
    return (uint32_t)CLAMP(floor(fraction * count) + beyond, 0.0, (double)most);
}

uint32_t jigsaw_cell_at(const JigsawLayout *layout, Point point)
{
    if (!rect_contains(layout->picture, point) || !rect_contains(layout->window, point))
        return NONE;
    const uint32_t columns = layout->jigsaw->columns;
    const uint32_t rows = layout->jigsaw->rows;
    const Point spot = screen_to_picture(layout->picture, point);
    return line_at(spot.y, rows, 0, rows - 1) * columns + line_at(spot.x, columns, 0, columns - 1);
}

JigsawRange jigsaw_visible_range(const JigsawLayout *layout)
{
    const Rect window = layout->window;
    const uint32_t columns = layout->jigsaw->columns;
    const uint32_t rows = layout->jigsaw->rows;
    const Point low = screen_to_picture(layout->picture, (Point){window.x, window.y});
    const Point high =
        screen_to_picture(layout->picture, (Point){rect_right(window), rect_bottom(window)});
    return (JigsawRange){line_at(low.x, columns, -1, columns), line_at(high.x, columns, 2, columns),
                         line_at(low.y, rows, -1, rows), line_at(high.y, rows, 2, rows)};
}

bool jigsaw_is_in_view(const JigsawLayout *layout, Rect rect)
{
    for (size_t i = 0; i < JIGSAW_MAX_CALLOUTS; i++)
        if (layout->covered[i].w > 0 && rect_overlaps(layout->covered[i], rect))
            return false;
    return rect_encloses(layout->window, rect);
}

Colour jigsaw_thread_colour(const Theme *theme, uint32_t thread)
{
    if (thread == JIGSAW_UNKNOWN_THREAD)
        return colour_mix(theme->white, theme->ink, 0.14);
    const Colour colour = theme->series[thread % THEME_SERIES];
    const uint32_t shade = thread / THEME_SERIES % 3;
    if (shade == 0)
        return colour;
    return shade == 1 ? colour_mix(colour, theme->white, 0.45)
                      : colour_mix(colour, theme->ink, 0.25);
}

void jigsaw_draw_number(Frame *frame, Point centre, double radius, Colour ink, uint32_t thread)
{
    const Phrase number = phrase("%u", thread);
    const TextStyle style = {FACE_BOLD, round(radius * 1.2)};
    draw_text_at(frame, centre,
                 style_legible(frame, style_to_fit_width(frame, style, radius * 1.7, number.text)),
                 ink, number.text);
}

void jigsaw_draw_badge(Frame *frame, Point centre, double radius, Colour disc, Colour ink,
                       uint32_t thread)
{
    canvas_disc(frame->canvas, centre, radius, disc);
    jigsaw_draw_number(frame, centre, radius, ink, thread);
}
