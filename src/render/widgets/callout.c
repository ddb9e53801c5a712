#include "render/widgets/callout.h"

#include "render/draw/screen_text.h"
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

static double line_height(const Frame *frame, TextStyle style, double width, const Phrase *line)
{
    const int count = MAX(text_line_count(frame, style, width, line->text), 1);
    return (count - 1) * text_line_height(style) + fmax(LINE_HEIGHT, text_line_height(style));
}

static void draw_line(Frame *frame, Rect *lines, TextStyle style, Colour colour, const Phrase *line)
{
    const Rect rect = rect_cut_top(lines, line_height(frame, style, lines->w, line));
    draw_paragraph(frame, rect_inset(rect, 0, -0.01), ALIGN_LEFT, style, colour, line->text);
}

Phrase card_words(const Card *card)
{
    Phrase words = phrase("%s.", card->title.text);
    for (size_t i = 0; i < card->line_count; i++)
        phrase_add(&words, " %s.", card->lines[i].text);
    return words;
}

void card_draw(Frame *frame, const Card *card, Rect subject, Rect bounds)
{
    const Theme *theme = frame->theme;
    const TextStyle strong = {FACE_BOLD, fmax(STYLE_STRONG.size, readable_text_size(frame))};
    const TextStyle plain = {FACE_REGULAR, fmax(STYLE_SMALL.size, readable_text_size(frame))};
    if (frame->screen_text)
        frame->screen_text->pointed = card_words(card);
    double width = text_width(frame, strong, card->title.text);
    for (size_t i = 0; i < card->line_count; i++)
        width = fmax(width, text_width(frame, plain, card->lines[i].text));
    width = fmin(fmin(width + 0.01, WIDEST_CARD), bounds.w - 2 * PADDING);
    Rect rect = {rect_right(subject) + SUBJECT_GAP, subject.y, width + 2 * PADDING,
                 line_height(frame, strong, width, &card->title) + 2 * PADDING_Y};
    for (size_t i = 0; i < card->line_count; i++)
        rect.h += line_height(frame, plain, width, &card->lines[i]);
    if (rect_right(rect) > rect_right(bounds))
        rect.x = subject.x - SUBJECT_GAP - rect.w;
    /* With no room at either side, it lies under its subject, or over it. */
    const double under = rect_bottom(subject) + SUBJECT_GAP;
    if (rect.x < bounds.x)
        rect.y = under + rect.h <= rect_bottom(bounds) ? under : subject.y - SUBJECT_GAP - rect.h;
    rect = rect_keep_within(rect, bounds);
    canvas_box(frame->canvas, rect, CORNER_RADIUS, theme->card, 1, theme->line);
    Rect lines = rect_inset(rect, PADDING, PADDING_Y);
    draw_line(frame, &lines, strong, theme->text, &card->title);
    for (size_t i = 0; i < card->line_count; i++)
        draw_line(frame, &lines, plain, theme->muted, &card->lines[i]);
}

Rect callout_place(const Frame *frame, const char *message, Rect subject, Rect bounds)
{
    const Point size = text_box_size(frame, style_small(frame, STYLE_STRONG), bounds.w,
                                     (Point){PADDING, 0}, message);
    const double height = size.y > CALLOUT_HEIGHT ? size.y + PADDING_Y : CALLOUT_HEIGHT;
    Rect rect = {rect_centre(subject).x - size.x / 2, subject.y - SUBJECT_GAP - height, size.x,
                 height};
    if (rect.y < bounds.y)
        rect.y = rect_bottom(subject) + SUBJECT_GAP;
    return rect_keep_within(rect, bounds);
}

void callout_draw(Frame *frame, Rect place, Colour colour, const char *message)
{
    canvas_rounded(frame->canvas, place, CORNER_RADIUS - 1, colour);
    draw_paragraph(frame, rect_inset(place, PADDING, 0), ALIGN_CENTRE,
                   style_small(frame, STYLE_STRONG), frame->theme->on_colour, message);
}
