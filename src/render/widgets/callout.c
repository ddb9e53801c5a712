#include "render/widgets/callout.h"

#include "render/widgets/metrics.h"

enum { PADDING = 10, PADDING_Y = 8, SUBJECT_GAP = 8 };
enum { LINE_HEIGHT = 19, CALLOUT_HEIGHT = 26, WIDEST_CARD = 340 };

void card_add(Card *card, const char *format, ...)
{
    if (card->line_count == CARD_MAX_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&card->lines[card->line_count++], format, arguments);
    va_end(arguments);
}

void card_draw(Frame *frame, const Card *card, Rect subject, Rect bounds)
{
    const Theme *theme = frame->theme;
    double width = text_width(frame, STYLE_STRONG, card->title.text);
    for (size_t i = 0; i < card->line_count; i++)
        width = fmax(width, text_width(frame, STYLE_SMALL, card->lines[i].text));
    Rect rect = {rect_right(subject) + SUBJECT_GAP, subject.y,
                 MIN(MIN(width, WIDEST_CARD) + 2 * PADDING, bounds.w),
                 (double)(card->line_count + 1) * LINE_HEIGHT + 2 * PADDING_Y};
    if (rect_right(rect) > rect_right(bounds))
        rect.x = subject.x - SUBJECT_GAP - rect.w;
    rect = rect_keep_within(rect, bounds);
    canvas_box(frame->canvas, rect, CORNER_RADIUS, theme->card, 1, theme->line);
    Rect lines = rect_inset(rect, PADDING, PADDING_Y);
    draw_text(frame, rect_cut_top(&lines, LINE_HEIGHT), ALIGN_LEFT, STYLE_STRONG, theme->text,
              card->title.text);
    for (size_t i = 0; i < card->line_count; i++)
        draw_text(frame, rect_cut_top(&lines, LINE_HEIGHT), ALIGN_LEFT, STYLE_SMALL, theme->muted,
                  card->lines[i].text);
}

Rect callout_place(const Frame *frame, const char *message, Rect subject, Rect bounds)
{
    const TextStyle style = style_small(frame, STYLE_STRONG);
    const double width = fmin(ceil(text_width(frame, style, message)) + 2 * PADDING, bounds.w);
    const int more_lines =
        CLAMP(text_line_count(frame, style, width - 2 * PADDING, message) - 1, 0, 2);
    const double height =
        more_lines > 0 ? (more_lines + 1) * text_line_height(style) + PADDING_Y : CALLOUT_HEIGHT;
    Rect rect = {rect_centre(subject).x - width / 2, subject.y - SUBJECT_GAP - height, width,
                 height};
    if (rect.y < bounds.y)
        rect.y = rect_bottom(subject) + SUBJECT_GAP;
    return rect_keep_within(rect, bounds);
}

void callout_draw(Frame *frame, Rect place, Colour colour, const char *message)
{
    canvas_rounded(frame->canvas, place, CORNER_RADIUS - 1, colour);
    draw_paragraph(frame, rect_inset(place, PADDING - 0.5, 0), ALIGN_CENTRE,
                   style_small(frame, STYLE_STRONG), frame->theme->on_colour, message);
}
