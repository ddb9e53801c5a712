/* A page of a lesson as a slide: its title, the view's stage, and the text under it. */
#include "ui/screens/lesson/lesson_parts.h"

#include "render/widgets/row.h"

#define STYLE_SLIDE_TITLE ((TextStyle){FACE_BOLD, 29})
#define STYLE_QUESTION ((TextStyle){FACE_BOLD, 24})
#define STYLE_LESSON_TEXT ((TextStyle){FACE_REGULAR, 24})
#define STYLE_OPTION ((TextStyle){FACE_MEDIUM, 21})

enum {
    SLIDE_MARGIN = 44,
    SLIDE_GAP = 14,
    TITLE_HEIGHT = 58,
    WIDE_SLIDE = 1080,
    HINTS_HEIGHT = 28,
    BAND_PADDING = 8,
    TALLEST_TEXT = 104, /* in the band: a longer text gets smaller type */
    TALLEST_OPTION = 90,
    PARAGRAPH_SIZE = 28,
};

/* Returns whether there was room for the page's counters. */
static bool draw_title(Frame *frame, const LessonPlayer *player, Rect strip)
{
    const Page *page = lesson_player_page(player);
    const LongPhrase title = lesson_text_fill(player, player->page, &page->title);
    const Phrase number = phrase("%zu of %zu", player->page + 1, player->lesson.page_count);
    const Phrase place =
        phrase("%s  ·  %s", player->session->view->class->puzzle->name, number.text);
    const bool names_puzzle = player->task.task ? strip.w >= WIDE_SLIDE : page->has_picture;
    const Stats last = lesson_text_last_counters(player, player->session);
    Rect row = rect_inset_top(rect_inset(strip, SLIDE_MARGIN, 0), BAND_PADDING);
    Rect link = row;
    draw_text_and_cut(frame, &row, ALIGN_RIGHT, 2 * SLIDE_GAP, STYLE_SLIDE_SMALL,
                      frame->theme->muted, names_puzzle ? place.text : number.text);
    rect_cut_left(&link, row.w + SLIDE_GAP);
    frame_button(frame, link, "Pages", (Action){ACTION_PAGE_LIST, 0}, "Go to any page");
    const bool has_room = page->has_picture && !player->comparison.leader &&
                          text_width(frame, STYLE_SLIDE_TITLE, title.text) +
                                  lesson_picture_counters_width(frame, &last) <
                              row.w;
    if (player->task.task || has_room) {
        const Stats counters = player->task.task ? task_player_stats(&player->task)
                                                 : lesson_text_counters(player, player->session);
        lesson_picture_draw_counters(frame, &row, &counters);
    }
    lesson_text_draw_whole(frame, row, STYLE_SLIDE_TITLE, frame->theme->text, title.text);
    return has_room;
}

static double option_width(const Page *page, double line_width)
{
    const double count = (double)page->option_count;
    return (line_width - SLIDE_GAP * (count - 1)) / count;
}

static double options_height(const Frame *frame, const LessonPlayer *player, size_t asked,
                             double width)
{
    const Page *page = &player->lesson.pages[asked];
    double height = 0;
    for (size_t i = 0; i < page->option_count; i++)
        height =
            fmax(height, lesson_option_height(frame, option_width(page, width), player, asked, i));
    return height > 0 ? fmin(height, TALLEST_OPTION) + BAND_PADDING : 0;
}

static void draw_options(Frame *frame, const LessonPlayer *player, size_t asked, Rect line)
{
    const Page *page = &player->lesson.pages[asked];
    ControlRow row = {frame, rect_inset(line, 0, BAND_PADDING / 2.0), .gap = SLIDE_GAP};
    for (size_t i = 0; i < page->option_count; i++)
        lesson_option_draw(frame, row_take(&row, option_width(page, line.w)), player, asked, i);
}

/* The page's own text tells how the page ends, so a paused page has these in its place. */
static void draw_sentences(Frame *frame, const LessonPlayer *player, Rect rows)
{
    const Session *const sides[] = {player->session, &player->comparison.second};
    const size_t count = player->comparison.leader ? 2 : 1;
    const double width = (rows.w - SLIDE_MARGIN * (double)(count - 1)) / (double)count;
    for (size_t i = 0; i < count; i++) {
        lesson_text_draw_whole(frame, rect_cut_left(&rows, width), STYLE_LESSON_TEXT,
                               frame->theme->text, session_sentence(sides[i]).text);
        rect_cut_left(&rows, SLIDE_MARGIN);
    }
}

/* The band is cut off the bottom of `area`, and is only as tall as what is on it. */
static void draw_band(Frame *frame, const LessonPlayer *player, Rect *area, bool offers_notes)
{
    const Page *page = lesson_player_page(player);
    const bool asks = page->question.line > 0;
    const LongPhrase text =
        lesson_text_styled(player, player->page, asks ? &page->question : &page->say);
    const double width = area->w - 2 * SLIDE_MARGIN;
    TextStyle style = asks ? STYLE_QUESTION : STYLE_LESSON_TEXT;
    while (style.size > STYLE_OPTION.size && text_line_count(frame, style, width, text.text) > 2)
        style.size--;
    const double words = fmin(
        text_line_count(frame, style, width, text.text) * text_line_height(style), TALLEST_TEXT);
    const double verdict =
        page->answer > 0 ? options_height(frame, player, player->page - 1, width) : 0;
    const double options = options_height(frame, player, player->page, width);
    const int task_lines = area->w < WIDE_SLIDE ? 3 : 2; /* beside the buttons */
    const double task =
        player->task.task ? task_lines * text_line_height(STYLE_SLIDE_SMALL) + 2 : 0;
    const double sentence_lines = player->comparison.leader ? 3 : 2;
    const double content =
        fmax(verdict + (words > 0 ? words + BAND_PADDING : 0) + options + task,
             player->paused ? sentence_lines * text_line_height(STYLE_OPTION) : 0);
    const double hints =
        frame->is_export ? 0 : fmax(HINTS_HEIGHT, least_target(frame) + BAND_PADDING / 2.0);
    const Rect band = rect_cut_bottom(area, content + hints + 2 * BAND_PADDING);
    if (content > 0)
        canvas_fill(frame->canvas, band, frame->theme->panel);
    Rect rows = rect_inset(band, SLIDE_MARGIN, BAND_PADDING);
    if (hints > 0)
        lesson_controls_draw_line(frame, rect_cut_bottom(&rows, hints), player, offers_notes);
    if (player->paused) {
        draw_sentences(frame, player, rows);
        return;
    }
    if (task > 0)
        task_screen_draw_question(frame, rect_cut_bottom(&rows, task), &player->task);
    draw_options(frame, player, player->page, rect_cut_bottom(&rows, options));
    if (verdict > 0)
        draw_options(frame, player, player->page - 1, rect_cut_top(&rows, verdict));
    lesson_text_draw_whole(frame, rows, style, frame->theme->text, text.text);
}

static void draw_notes(Frame *frame, Rect area, const LessonPlayer *player)
{
    const Paragraphs *notes = &lesson_player_page(player)->notes;
    const Rect card = rect_inset(area, SLIDE_MARGIN, SLIDE_GAP);
    frame_button(frame, area, "Hide the notes", (Action){ACTION_NOTES, 0}, NULL);
    canvas_rounded(frame->canvas, card, 10, frame->theme->panel);
    Rect rows = rect_inset(card, 2 * SLIDE_GAP, SLIDE_GAP);
    draw_text(frame, rect_cut_top(&rows, 2 * SLIDE_GAP), ALIGN_LEFT, STYLE_SLIDE_SMALL,
              frame->theme->muted, lesson_notes_heading(notes));
    lesson_column_draw(frame, rows,
                       (LessonColumn){player, .paragraphs = notes, STYLE_LESSON_TEXT.size});
}

void lesson_screen_draw(Frame *frame, Rect area, const LessonPlayer *player, bool offers_notes)
{
    canvas_fill(frame->canvas, area, player->blank ? frame->theme->ink : frame->theme->background);
    if (player->blank) {
        frame_button(frame, area, "Show the page", (Action){ACTION_BLANK, 0}, NULL);
        return;
    }
    if (!frame_holds_slide(frame) || area.h > area.w) {
        scrolling_page_draw(frame, area, player, offers_notes);
        return;
    }
    const Page *page = lesson_player_page(player);
    const bool has_counters = draw_title(frame, player, rect_cut_top(&area, TITLE_HEIGHT));
    draw_band(frame, player, &area, offers_notes);
    if (offers_notes && player->shows_notes && !frame->is_export)
        draw_notes(frame, area, player);
    else if (page->has_picture)
        lesson_picture_draw(frame, rect_inset(area, SLIDE_MARGIN / 2.0, 0), player,
                            (PictureParts){.counters = !has_counters, .text = true});
    else
        lesson_column_draw(frame, rect_inset(area, SLIDE_MARGIN, SLIDE_GAP),
                           (LessonColumn){player, .paragraphs = &page->text, PARAGRAPH_SIZE});
}
