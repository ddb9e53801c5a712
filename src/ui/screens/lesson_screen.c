/* A page of a lesson: its title, the view's stage, and the text under it. */
#include "ui/screens/screens.h"

#include "render/widgets/row.h"
#include "ui/model/keys.h"

#define STYLE_SLIDE_TITLE ((TextStyle){FACE_BOLD, 29})
#define STYLE_QUESTION ((TextStyle){FACE_BOLD, 24})
#define STYLE_LESSON_TEXT ((TextStyle){FACE_REGULAR, 24})
#define STYLE_OPTION ((TextStyle){FACE_MEDIUM, 21})
#define HINT_GAP "     "

enum {
    SLIDE_MARGIN = 44,
    SLIDE_GAP = 14,
    TITLE_HEIGHT = 58,
    WIDE_SLIDE = 1080,
    HINTS_HEIGHT = 28,
    BAND_PADDING = 8,
    TALLEST_TEXT = 104, /* in the band: a longer text gets smaller type */
    TALLEST_OPTION = 90,
    OPTION_INDENT = 50, /* for the number */
    OPTION_PADDING = 8,
    PARAGRAPH_SIZE = 28,
};

const KeyBinding lesson_keys[] = {
    {"R", {ACTION_RERUN, 0}, "play the page again"},
    {"P", {ACTION_PAUSE_PAGE, 0}, "pause the page, or play on"},
    {"J", {ACTION_PAGE_LIST, 0}, "go to any page"},
    {"T", {ACTION_TRY, 0}, "try it in the player"},
    {"N", {ACTION_NOTES, 0}, "the speaker's notes"},
    {"W", {ACTION_PRESENTER, 0}, "the presenter's window"},
    {"Z", {ACTION_RESET_CLOCK, 0}, "reset the presenter's clock"},
    {"K", {ACTION_WORK, 0}, "your work: hand it in, or start again"},
    {"B", {ACTION_BLANK, 0}, "blank the screen"},
    {0},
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
    draw_paragraph_to_fit(frame, row, ALIGN_LEFT, STYLE_SLIDE_TITLE, frame->theme->text,
                          title.text);
    return has_room;
}

/* Each of a question's choices is a card. Once it is answered, the right one has a tick. */
static void draw_option(Frame *frame, Rect card, size_t number, size_t answer, size_t guess,
                        const char *plain, const char *text)
{
    const Theme *theme = frame->theme;
    const Phrase label = phrase("%zu: %s", number, plain);
    const Action choose = {ACTION_DIGIT, (int64_t)number};
    const bool hovered = answer == 0 && frame_button(frame, card, label.text, choose, NULL);
    Colour colour = answer == 0 ? theme->accent : theme->muted;
    colour = number == guess ? theme->bad : colour;
    colour = number == answer ? theme->good : colour;
    const bool marked = hovered || number == answer || number == guess;
    canvas_box(frame->canvas, card, 10, theme->background, marked ? 2.5 : 1.3,
               marked ? colour : theme->border);
    Rect row = rect_inset(card, 0, 3);
    const Point badge = rect_centre(rect_cut_left(&row, OPTION_INDENT));
    canvas_disc(frame->canvas, badge, 15, colour);
    if (number == answer)
        canvas_tick(frame->canvas, badge, 6, theme->on_colour);
    else if (number == guess)
        canvas_cross(frame->canvas, badge, 5, theme->on_colour);
    else
        draw_text_at(frame, badge, (TextStyle){FACE_BOLD, AUDIENCE_TEXT_SIZE}, theme->on_colour,
                     phrase("%zu", number).text);
    rect_cut_right(&row, OPTION_PADDING);
    draw_paragraph_to_fit(frame, row, ALIGN_LEFT, STYLE_OPTION,
                          answer == 0 || marked ? theme->text : theme->muted, text);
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
    int lines = 0;
    for (size_t i = 0; i < page->option_count; i++) {
        const LongPhrase text = lesson_text_styled(player, asked, &page->options[i]);
        const int own =
            text_line_count(frame, STYLE_OPTION,
                            option_width(page, width) - OPTION_INDENT - OPTION_PADDING, text.text);
        lines = MAX(lines, MAX(own, 1));
    }
    return lines > 0 ? fmin(lines * text_line_height(STYLE_OPTION) + 2 * OPTION_PADDING - 2,
                            TALLEST_OPTION) +
                           BAND_PADDING
                     : 0;
}

static void draw_options(Frame *frame, const LessonPlayer *player, size_t asked, Rect line)
{
    const Page *page = &player->lesson.pages[asked];
    const size_t answer = asked < player->page ? page[1].answer : 0;
    ControlRow row = {frame, rect_inset(line, 0, BAND_PADDING / 2.0), .gap = SLIDE_GAP};
    for (size_t i = 0; i < page->option_count; i++)
        draw_option(frame, row_take(&row, option_width(page, line.w)), i + 1, answer, player->guess,
                    lesson_text_fill(player, asked, &page->options[i]).text,
                    lesson_text_styled(player, asked, &page->options[i]).text);
}

typedef struct KeyHint {
    Action action;
    const char *meaning; /* NULL leaves it out */
} KeyHint;

static void draw_hint_line(Frame *frame, Rect line, const KeyHint *hints, size_t count)
{
    Phrase all = {""};
    for (size_t i = 0; i < count; i++)
        if (hints[i].meaning)
            phrase_add(&all, "%s  %s" HINT_GAP, keys_name(lesson_keys, hints[i].action),
                       hints[i].meaning);
    const TextStyle style =
        style_to_fit_width(frame, STYLE_SLIDE_SMALL, line.w - SLIDE_GAP, all.text);
    ControlRow row = {frame, .rest = line};
    for (size_t i = 0; i < count; i++) {
        if (!hints[i].meaning)
            continue;
        const Phrase text =
            phrase("%s  %s", keys_name(lesson_keys, hints[i].action), hints[i].meaning);
        const Rect rect = row_take(&row, text_width(frame, style, text.text) +
                                             text_width(frame, style, HINT_GAP));
        const bool hovered = frame_button(frame, rect, hints[i].meaning, hints[i].action, NULL);
        draw_text(frame, rect, ALIGN_LEFT, style,
                  hovered ? frame->theme->text : frame->theme->muted, text.text);
    }
}

static void draw_hints(Frame *frame, const LessonPlayer *player, Rect line, bool offers_notes)
{
    const Page *page = lesson_player_page(player);
    const bool plays = lesson_player_step_count(player) > 0;
    const bool last = player->page + 1 == player->lesson.page_count;
    const bool has_task = player->task.task != NULL;
    const char *onward = page->question.line > 0 ? "reveal" : "next";
    onward = has_task && !task_player_status(&player->task).done ? "skip" : onward;
    const char *again = has_task ? "start again" : "again";
    const char *pause = lesson_player_is_playing(player) ? "pause" : "steps";
    pause = player->paused ? "play on" : pause;
    const KeyHint hints[] = {
        {{ACTION_ROW, 1}, last && !player->has_next_lesson ? "finish" : onward},
        {{ACTION_ROW, -1}, player->page > 0 ? "back" : NULL},
        {{ACTION_PAUSE_PAGE, 0}, plays ? pause : NULL},
        {{ACTION_SPEED, -1}, player->paused ? "step back" : NULL},
        {{ACTION_SPEED, 1}, player->paused ? "step" : NULL},
        {{ACTION_RERUN, 0},
         (has_task ? player->task.task->steps > 0 : plays && !player->paused) ? again : NULL},
        {{ACTION_TRY, 0}, lesson_player_can_try(player) && !player->paused ? "try it" : NULL},
        {{ACTION_WORK, 0}, player->student.text[0] ? "your work" : NULL},
        {{ACTION_NOTES, 0}, offers_notes && page->notes.count > 0 ? "notes" : NULL},
        {{ACTION_BLANK, 0}, "blank"},
        {{ACTION_ESCAPE, 0}, "leave"},
    };
    draw_hint_line(frame, line, hints, COUNT_OF(hints));
}

/* The page's own text tells how the page ends, so a paused page has these in its place. */
static void draw_sentences(Frame *frame, const LessonPlayer *player, Rect rows)
{
    const Session *const sides[] = {player->session, &player->comparison.second};
    const size_t count = player->comparison.leader ? 2 : 1;
    const double width = (rows.w - SLIDE_MARGIN * (double)(count - 1)) / (double)count;
    for (size_t i = 0; i < count; i++) {
        draw_paragraph_to_fit(frame, rect_cut_left(&rows, width), ALIGN_LEFT, STYLE_LESSON_TEXT,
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
    const double hints = frame->is_export ? 0 : HINTS_HEIGHT;
    const Rect band = rect_cut_bottom(area, content + hints + 2 * BAND_PADDING);
    if (content > 0)
        canvas_fill(frame->canvas, band, frame->theme->panel);
    Rect rows = rect_inset(band, SLIDE_MARGIN, BAND_PADDING);
    if (hints > 0)
        draw_hints(frame, player, rect_cut_bottom(&rows, hints), offers_notes);
    if (player->paused) {
        draw_sentences(frame, player, rows);
        return;
    }
    if (task > 0)
        task_screen_draw_question(frame, rect_cut_bottom(&rows, task), &player->task);
    draw_options(frame, player, player->page, rect_cut_bottom(&rows, options));
    if (verdict > 0)
        draw_options(frame, player, player->page - 1, rect_cut_top(&rows, verdict));
    draw_paragraph_to_fit(frame, rows, ALIGN_LEFT, style, frame->theme->text, text.text);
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
