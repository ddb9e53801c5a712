#include "render/jigsaw/grid_layout.h"

Tray tray_make(const JigsawScene *scene, double phase, Rect picture, Rect window)
{
    const Jigsaw *jigsaw = scene->script->jigsaw;
    return (Tray){scene, jigsaw, phase, picture, window, picture.w / jigsaw->columns};
}

Rect tray_cell_rect(const Tray *tray, uint32_t cell)
{
    const uint32_t column = cell % tray->jigsaw->columns;
    const uint32_t row = cell / tray->jigsaw->columns;
    const double height = tray->picture.h / tray->jigsaw->rows;
    return (Rect){tray->picture.x + column * tray->pitch, tray->picture.y + row * height,
                  tray->pitch, height};
}

static uint32_t line_at(double fraction, uint32_t count, int beyond, uint32_t most)
{
    return (uint32_t)CLAMP(floor(fraction * count) + beyond, 0.0, (double)most);
}

uint32_t tray_cell_at(const Tray *tray, Point point)
{
    if (!rect_contains(tray->picture, point) || !rect_contains(tray->window, point))
        return NONE;
    const uint32_t columns = tray->jigsaw->columns;
    const uint32_t rows = tray->jigsaw->rows;
    const Point spot = screen_to_picture(tray->picture, point);
    return line_at(spot.y, rows, 0, rows - 1) * columns + line_at(spot.x, columns, 0, columns - 1);
}

TrayRange tray_range(const Tray *tray)
{
    const Rect window = tray->window;
    const uint32_t columns = tray->jigsaw->columns;
    const uint32_t rows = tray->jigsaw->rows;
    const Point low = screen_to_picture(tray->picture, (Point){window.x, window.y});
    const Point high =
        screen_to_picture(tray->picture, (Point){rect_right(window), rect_bottom(window)});
    return (TrayRange){line_at(low.x, columns, -1, columns), line_at(high.x, columns, 2, columns),
                       line_at(low.y, rows, -1, rows), line_at(high.y, rows, 2, rows)};
}

Colour tray_thread_colour(const Theme *theme, uint32_t thread)
{
    const Colour colour = theme->series[thread % THEME_SERIES];
    const uint32_t shade = thread / THEME_SERIES % 3;
    if (shade == 0)
        return colour;
    return shade == 1 ? colour_mix(colour, theme->paper, 0.45)
                      : colour_mix(colour, theme->ink, 0.25);
}

void tray_draw_number(Frame *frame, Point centre, double radius, Colour disc, Colour ink,
                      uint32_t thread)
{
    const Phrase number = phrase("%u", thread);
    const TextStyle style = {FACE_BOLD, round(radius * 1.2)};
    canvas_disc(frame->canvas, centre, radius, disc);
    draw_text_at(frame, centre, style_to_fit_width(frame, style, radius * 1.7, number.text), ink,
                 number.text);
}
