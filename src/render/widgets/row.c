#include "render/widgets/row.h"

static Rect cut(ControlRow *row, double width)
{
    return (row->from == FROM_LEFT ? rect_cut_left : rect_cut_right)(&row->rest, width);
}

Rect row_take(ControlRow *row, double width)
{
    if (row->below && width > row->rest.w) {
        rect_cut_top(row->below, row->gap);
        row->rest = rect_cut_top(row->below, control_height(row->frame));
    }
    const Rect place = cut(row, width);
    cut(row, width > 0 ? row->gap : 0);
    const double height = fmax(row->height, least_target(row->frame));
    return row->height > 0 ? rect_inset(place, 0, (place.h - height) / 2) : place;
}

static double width_of(const ControlRow *row, Button button)
{
    return button.width > 0 ? fmax(button.width, least_target(row->frame))
                            : button_width(row->frame, button.label);
}

void row_button(ControlRow *row, Button button)
{
    button_draw(row->frame, row_take(row, width_of(row, button)), button);
}

void row_segments(ControlRow *row, const Segments *segments)
{
    const double room = row->below ? row->below->w : row->rest.w;
    segments_draw(row->frame, row_take(row, segments_width_within(row->frame, segments, room)),
                  segments);
}

double row_buttons_width(const ControlRow *row, const Button *buttons, size_t count)
{
    double width = -row->gap;
    for (size_t i = 0; i < count; i++)
        width += width_of(row, buttons[i]) + row->gap;
    return width;
}

void row_buttons_that_fit(ControlRow *row, const Button *buttons, size_t count)
{
    for (size_t i = 0; i < count && width_of(row, buttons[i]) <= row->rest.w; i++)
        row_button(row, buttons[i]);
}

void row_note(ControlRow *row, const char *note, const char *short_note)
{
    Frame *frame = row->frame;
    const char *shown = text_width(frame, STYLE_LABEL, note) <= row->rest.w ? note : short_note;
    if (text_width(frame, STYLE_LABEL, shown) <= row->rest.w)
        draw_text(frame, row->rest, row->from == FROM_LEFT ? ALIGN_LEFT : ALIGN_RIGHT, STYLE_LABEL,
                  frame->theme->muted, shown);
}
