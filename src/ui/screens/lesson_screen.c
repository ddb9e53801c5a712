/* A page of a lesson: its title, the view's stage, and the text under it. */
#include "ui/screens/screens.h"

#include "render/widgets/row.h"
#include "ui/model/keys.h"

#define STYLE_SLIDE_TITLE ((TextStyle){FACE_BOLD, 26})
#define STYLE_QUESTION ((TextStyle){FACE_BOLD, 21})
#define STYLE_LESSON_TEXT ((TextStyle){FACE_REGULAR, 20})
#define STYLE_OPTION ((TextStyle){FACE_MEDIUM, 17})
#define STYLE_PARAGRAPH ((TextStyle){FACE_REGULAR, 24})

enum {
    SLIDE_MARGIN = 44,
    TITLE_HEIGHT = 62,
    TASK_QUESTION_HEIGHT = 52,
    BAND_HEIGHT = SLIDE_HEIGHT - TITLE_HEIGHT - SLIDE_PICTURE_HEIGHT,
    HINTS_HEIGHT = 28,
    OPTION_HEIGHT = 58,
    VERDICT_HEIGHT = 48,
    SLIDE_GAP = 14,
};

const KeyBinding lesson_keys[] = {
    {"R", {ACTION_RERUN, 0}, "play the page again"},
    {"T", {ACTION_TRY, 0}, "try it in the player"},
    {"N", {ACTION_NOTES, 0}, "the speaker's notes"},
    {"B", {ACTION_BLANK, 0}, "blank the screen"},
    {0},
};

static void draw_title(Frame *frame, const LessonPlayer *player, Rect strip)
{
    const Page *page = lesson_player_page(player);
    const Phrase title = lesson_text_fill(player, player->page, &page->title);
    const Phrase place = phrase("%s  ·  %zu of %zu", player->session->view->class->puzzle->name,
                                player->page + 1, player->lesson.page_count);
    Rect row = rect_inset_top(rect_inset(strip, SLIDE_MARGIN, 0), SLIDE_GAP);
    draw_text_and_cut(frame, &row, ALIGN_RIGHT, SLIDE_GAP, STYLE_SLIDE_SMALL, frame->theme->muted,
                      place.text);
    if (player->task.task) {
        const Stats counters = task_player_stats(&player->task);
        rect_cut_right(&row, SLIDE_GAP);
        lesson_picture_draw_counters(frame, &row, &counters);
    }
    draw_paragraph_to_fit(frame, row, ALIGN_LEFT, STYLE_SLIDE_TITLE, frame->theme->text,
                          title.text);
}

/* Each of a question's choices is a card. Once it is answered, the right one has a tick. */
static void draw_option(Frame *frame, Rect card, size_t number, size_t answer, size_t guess,
                        const char *text)
{
    const Theme *theme = frame->theme;
    const Phrase label = phrase("%zu: %s", number, text);
    const Action choose = {ACTION_DIGIT, (int64_t)number};
    const bool hovered = answer == 0 && frame_button(frame, card, label.text, choose, NULL);
    Colour colour = answer == 0 ? theme->accent : theme->muted;
    colour = number == guess ? theme->bad : colour;
    colour = number == answer ? theme->good : colour;
    const bool marked = hovered || number == answer || number == guess;
    canvas_box(frame->canvas, card, 10, theme->background, marked ? 2.5 : 1.3,
               marked ? colour : theme->border);
    Rect row = rect_inset(card, 10, 3);
    const Point badge = rect_centre(rect_cut_left(&row, 32));
    canvas_disc(frame->canvas, badge, 14, colour);
    if (number == answer)
        canvas_tick(frame->canvas, badge, 6, theme->on_colour);
    else if (number == guess)
        canvas_cross(frame->canvas, badge, 5, theme->on_colour);
    else
        draw_text_at(frame, badge, (TextStyle){FACE_BOLD, 16}, theme->on_colour,
                     phrase("%zu", number).text);
    rect_cut_left(&row, 8);
    draw_paragraph_to_fit(frame, row, ALIGN_LEFT, STYLE_OPTION,
                          answer == 0 || marked ? theme->text : theme->muted, text);
}

static void draw_options(Frame *frame, const LessonPlayer *player, size_t asked, Rect line)
{
    const Page *page = &player->lesson.pages[asked];
    const size_t answer = asked < player->page ? page[1].answer : 0;
    const double count = (double)page->option_count;
    const double width = (line.w - SLIDE_GAP * (count - 1)) / count;
    ControlRow row = {frame, line, .gap = SLIDE_GAP};
    for (size_t i = 0; i < page->option_count; i++)
        draw_option(frame, row_take(&row, width), i + 1, answer, player->guess,
                    lesson_text_fill(player, asked, &page->options[i]).text);
}

static void draw_hints(Frame *frame, const LessonPlayer *player, Rect line)
{
    const Page *page = lesson_player_page(player);
    const bool plays = range_steps(player->results[player->page].range) > 0;
    const bool last = player->page + 1 == player->lesson.page_count;
    const bool has_task = player->task.task != NULL;
    const char *onward = page->question.line > 0 ? "reveal" : "next";
    onward = has_task && !task_player_status(&player->task).done ? "skip" : onward;
    const char *again = has_task ? "start again" : "play again";
    const struct {
        Action action;
        const char *meaning;
    } hints[] = {
        {{ACTION_ROW, 1}, last && !player->has_next_lesson ? NULL : onward},
        {{ACTION_ROW, -1}, player->page > 0 ? "back" : NULL},
        {{ACTION_RERUN, 0}, (has_task ? player->task.task->steps > 0 : plays) ? again : NULL},
        {{ACTION_TRY, 0}, page->text.count == 0 ? "try it in the player" : NULL},
        {{ACTION_NOTES, 0}, page->notes.count > 0 ? "notes" : NULL},
        {{ACTION_BLANK, 0}, "blank"},
        {{ACTION_ESCAPE, 0}, "leave"},
    };
    ControlRow row = {frame, .rest = line};
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        if (!hints[i].meaning)
            continue;
        const Phrase text =
            phrase("%s  %s", keys_name(lesson_keys, hints[i].action), hints[i].meaning);
        const Rect rect = row_take(&row, text_width(frame, STYLE_LABEL, text.text) + 30);
        const bool hovered = frame_button(frame, rect, hints[i].meaning, hints[i].action, NULL);
        draw_text(frame, rect, ALIGN_LEFT, STYLE_LABEL,
                  hovered ? frame->theme->text : frame->theme->muted, text.text);
    }
}

static void draw_band(Frame *frame, const LessonPlayer *player, Rect band)
{
    const bool with_hints = !frame->is_export;
    const Page *page = lesson_player_page(player);
    const bool asks = page->question.line > 0;
    canvas_fill(frame->canvas, band, frame->theme->panel);
    Rect rows = rect_inset(band, SLIDE_MARGIN, 8);
    const Rect hints = rect_cut_bottom(&rows, with_hints ? HINTS_HEIGHT : 8);
    if (with_hints)
        draw_hints(frame, player, hints);
    if (player->task.task)
        task_screen_draw_question(frame, rect_cut_bottom(&rows, TASK_QUESTION_HEIGHT),
                                  &player->task);
    if (page->option_count > 0)
        draw_options(frame, player, player->page,
                     rect_inset(rect_cut_bottom(&rows, OPTION_HEIGHT + 8), 0, 4));
    if (page->answer > 0)
        draw_options(frame, player, player->page - 1,
                     rect_inset(rect_cut_top(&rows, VERDICT_HEIGHT + 8), 0, 4));
    draw_paragraph_to_fit(
        frame, rows, ALIGN_LEFT, asks ? STYLE_QUESTION : STYLE_LESSON_TEXT, frame->theme->text,
        lesson_text_fill(player, player->page, asks ? &page->question : &page->say).text);
}

static double paragraphs_height(const Frame *frame, const Phrase *texts, size_t count,
                                TextStyle style, double width)
{
    double height = -style.size;
    for (size_t i = 0; i < count; i++)
        height += text_line_count(frame, style, width, texts[i].text) * text_line_height(style) +
                  style.size;
    return height;
}

/* All in one size, the largest that fits, and in the middle of the area's height. */
static void draw_paragraphs(Frame *frame, Rect area, const LessonPlayer *player,
                            const Paragraphs *paragraphs, TextStyle style)
{
    Phrase texts[MAX_PARAGRAPHS];
    const size_t count = paragraphs->count;
    for (size_t i = 0; i < count; i++)
        texts[i] = lesson_text_fill(player, player->page, &paragraphs->items[i]);
    while (style.size > STYLE_SMALL.size &&
           paragraphs_height(frame, texts, count, style, area.w) > area.h)
        style.size--;
    rect_cut_top(&area,
                 fmax(area.h - paragraphs_height(frame, texts, count, style, area.w), 0) / 2);
    for (size_t i = 0; i < count; i++) {
        const double height = paragraphs_height(frame, &texts[i], 1, style, area.w);
        draw_paragraph(frame, rect_cut_top(&area, height + 0.5), ALIGN_LEFT, style,
                       frame->theme->text, texts[i].text);
        rect_cut_top(&area, style.size - 0.5);
    }
}

static void draw_notes(Frame *frame, Rect area, const LessonPlayer *player)
{
    const Paragraphs *notes = &lesson_player_page(player)->notes;
    const Rect card = rect_inset(area, SLIDE_MARGIN, SLIDE_GAP);
    frame_button(frame, area, "Hide the notes", (Action){ACTION_NOTES, 0}, NULL);
    canvas_rounded(frame->canvas, card, 10, frame->theme->panel);
    Rect rows = rect_inset(card, 2 * SLIDE_GAP, SLIDE_GAP);
    draw_text(frame, rect_cut_top(&rows, 2 * SLIDE_GAP), ALIGN_LEFT, STYLE_SLIDE_SMALL,
              frame->theme->muted,
              notes->count > 0 ? "The speaker's notes" : "This page has no notes for the speaker");
    draw_paragraphs(frame, rows, player, notes, STYLE_LESSON_TEXT);
}

void lesson_screen_draw(Frame *frame, Rect area, const LessonPlayer *player)
{
    canvas_fill(frame->canvas, area, player->blank ? frame->theme->ink : frame->theme->background);
    if (player->blank) {
        frame_button(frame, area, "Show the page", (Action){ACTION_BLANK, 0}, NULL);
        return;
    }
    draw_title(frame, player, rect_cut_top(&area, TITLE_HEIGHT));
    const Page *page = lesson_player_page(player);
    if (page->text.count == 0 || page->say.line > 0 || page->question.line > 0 || page->answer > 0)
        draw_band(frame, player, rect_cut_bottom(&area, BAND_HEIGHT));
    else if (!frame->is_export)
        draw_hints(frame, player,
                   rect_inset(rect_cut_bottom(&area, HINTS_HEIGHT + 16), SLIDE_MARGIN, 8));
    if (player->shows_notes && !frame->is_export)
        draw_notes(frame, area, player);
    else if (page->text.count > 0)
        draw_paragraphs(frame, rect_inset(area, SLIDE_MARGIN, SLIDE_GAP), player, &page->text,
                        STYLE_PARAGRAPH);
    else
        lesson_picture_draw(frame, rect_inset(area, SLIDE_MARGIN / 2.0, 0), player);
}
