/* Each of a question's choices is a card. Once it is answered, the right one has a tick. */
#include "ui/screens/lesson/lesson_parts.h"

enum { BADGE_MARGIN = 10, PADDING = 8 };

static TextStyle option_style(const Frame *frame)
{
    return (TextStyle){FACE_MEDIUM, small_text_size(frame, 0) + (frame_holds_slide(frame) ? 2 : 1)};
}

static double badge_radius(const Frame *frame)
{
    return round(0.8 * small_text_size(frame, 0));
}

static double badge_width(const Frame *frame)
{
    return 2 * (badge_radius(frame) + BADGE_MARGIN);
}

double lesson_option_height(const Frame *frame, double width, const LessonPlayer *player,
                            size_t asked, size_t index)
{
    const TextStyle style = option_style(frame);
    const LongPhrase text =
        lesson_text_styled(player, asked, &player->lesson.pages[asked].options[index]);
    const int lines =
        text_line_count(frame, style, width - badge_width(frame) - PADDING, text.text);
    return fmax(MAX(lines, 1) * text_line_height(style) + 2 * PADDING - 2,
                fmax(least_target(frame), TOUCH_TARGET));
}

static void draw_badge(Frame *frame, Point centre, Colour colour, size_t number, size_t answer,
                       size_t guess)
{
    const Colour ink = frame->theme->on_colour;
    const double radius = badge_radius(frame);
    canvas_disc(frame->canvas, centre, radius, colour);
    if (number == answer)
        canvas_tick(frame->canvas, centre, radius * 2 / 5, ink);
    else if (number == guess)
        canvas_cross(frame->canvas, centre, radius / 3, ink);
    else
        draw_text_at(frame, centre, (TextStyle){FACE_BOLD, small_text_size(frame, 0)}, ink,
                     phrase("%zu", number).text);
}

void lesson_option_draw(Frame *frame, Rect card, const LessonPlayer *player, size_t asked,
                        size_t index)
{
    const Theme *theme = frame->theme;
    const Page *page = &player->lesson.pages[asked];
    const size_t number = index + 1;
    const size_t answer = asked < player->page ? page[1].answer : 0;
    const Phrase label =
        phrase("%zu: %s", number, lesson_text_fill(player, asked, &page->options[index]).text);
    const Action choose = {ACTION_DIGIT, (int64_t)number};
    const size_t guess = answer > 0 ? player->guess : 0;
    const bool hovered = answer == 0 && frame_button(frame, card, label.text, choose, NULL);
    Colour colour = answer == 0 ? theme->accent : theme->muted;
    colour = number == guess ? theme->bad : colour;
    colour = number == answer ? theme->good : colour;
    const bool marked = hovered || number == answer || number == guess;
    canvas_box(frame->canvas, card, 10, theme->background, marked ? 2.5 : 1.3,
               marked ? colour : theme->border);
    Rect row = rect_inset(card, 0, 3);
    draw_badge(frame, rect_centre(rect_cut_left(&row, badge_width(frame))), colour, number, answer,
               guess);
    rect_cut_right(&row, PADDING);
    lesson_text_draw_whole(frame, row, option_style(frame),
                           answer == 0 || marked ? theme->text : theme->muted,
                           lesson_text_styled(player, asked, &page->options[index]).text);
}
