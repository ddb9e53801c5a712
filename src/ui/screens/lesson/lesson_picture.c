/* The middle of a lesson's page: a run, two runs side by side, or a task; and the column beside. */
#include "ui/screens/lesson/lesson_parts.h"

#define STYLE_COUNTER ((TextStyle){FACE_BOLD, 25})
#define STYLE_SIDE_NAME ((TextStyle){FACE_BOLD, 23})

/* The column and the code under a side leave the larger part to the picture. */
#define LARGEST_SHARE 0.45

enum { TEXT_INSET = 22, COLUMN_GAP = 14, COLUMN_TEXT_SIZE = 24, COLUMN_TEXT_WIDTH = 400 };
enum { COUNTER_GAP = 22, LABEL_GAP = 6 };
enum { CAPTION_HEIGHT = 54, COUNTERS_HEIGHT = 36, REPLY_HEIGHT = 62 };

static double counter_width(const Frame *frame, const Stat *item)
{
    return text_counter_width(frame, STYLE_COUNTER, item->value.text) + COUNTER_GAP;
}

double lesson_picture_counters_width(const Frame *frame, const Stats *counters)
{
    double width = 0;
    for (size_t i = 0; i < stats_used(counters); i++)
        width += counter_width(frame, &counters->items[i]) + LABEL_GAP +
                 text_width(frame, STYLE_SLIDE_SMALL, counters->items[i].label);
    return width;
}

void lesson_picture_draw_counters(Frame *frame, Rect *row, const Stats *counters)
{
    const Theme *theme = frame->theme;
    for (size_t i = stats_used(counters); i-- > 0;) {
        const Stat *item = &counters->items[i];
        draw_text_and_cut(frame, row, ALIGN_RIGHT, LABEL_GAP, STYLE_SLIDE_SMALL, theme->text,
                          item->label);
        draw_text(frame, *row, ALIGN_RIGHT, STYLE_COUNTER, theme->accent, item->value.text);
        rect_cut_right(row, counter_width(frame, item));
    }
}

Phrase lesson_picture_sentence(const LessonPlayer *player, const Session *side)
{
    const Playback playback = session_playback(side);
    const bool legible = !lesson_player_is_playing(player) || lesson_player_is_slow(player);
    const bool is_known = !playback.inner || playback.in_inner_run || playback.phase >= 1;
    return legible && is_known && !player->paused ? session_sentence(side) : (Phrase){""};
}

/* It is paler than the lesson's own text. */
static void draw_sentence(Frame *frame, Rect row, const LessonPlayer *player, const Session *side)
{
    lesson_text_draw_whole(frame, row, STYLE_SLIDE_SMALL, frame->theme->muted,
                           lesson_picture_sentence(player, side).text);
}

/* Cuts the place of any pseudocode and text off the right of `area`, or the bottom of a tall one.
 */
static void draw_column(Frame *frame, Rect *area, const LessonPlayer *player, Pseudocode code,
                        PictureParts parts)
{
    const Page *page = lesson_player_page(player);
    const bool has_code = page->has_pseudocode && code.lines && code.lines[0];
    const bool has_text = parts.text && page->text.count > 0;
    LessonColumn column = {player, has_code ? code : (Pseudocode){0}, has_text ? &page->text : NULL,
                           COLUMN_TEXT_SIZE};
    if (!has_code && !has_text)
        return;
    if (area->h > area->w) {
        const double width = area->w - 2 * TEXT_INSET;
        const double height = lesson_column_height(frame, column, width) + 2 * COLUMN_GAP;
        const Rect under = rect_cut_bottom(area, fmin(height, area->h * LARGEST_SHARE));
        lesson_column_draw(frame, rect_inset(under, TEXT_INSET, COLUMN_GAP / 2.0), column);
        return;
    }
    const double widest = floor(area->w * LARGEST_SHARE) - COLUMN_GAP;
    double width = fmax(lesson_column_code_width(frame, column), has_text ? COLUMN_TEXT_WIDTH : 0);
    if (width > widest || lesson_column_height(frame, column, width) > area->h - COLUMN_GAP)
        width = widest;
    column.paragraphs = player->paused ? NULL : column.paragraphs;
    lesson_column_draw(frame, rect_inset(rect_cut_right(area, width), 0, COLUMN_GAP / 2.0), column);
    rect_cut_right(area, COLUMN_GAP);
}

Pseudocode lesson_picture_code(const Frame *frame, const Session *side)
{
    const Playback playback = session_playback(side);
    View *view = side->view;
    if (view->class->pseudocode)
        return view->class->pseudocode(view, frame->theme, &playback);
    return pseudocode_of(inner_player_has_steps(&side->inner) ? playback.inner : playback.run);
}

/* A question whose page names a strategy is about that strategy's plan, which so stays in view. */
void lesson_picture_draw_stage(Frame *frame, Rect area, const LessonPlayer *player,
                               const Session *side)
{
    const Page *page = lesson_player_page(player);
    Playback playback = player->comparison.leader ? comparison_playback(&player->comparison, side)
                                                  : session_playback(side);
    playback.hides_answer = page->question.line > 0 && !page->choices.strategy;
    /* A label keeps clear of what is drawn, so it would jump about while that changes. */
    Marks marks = page->marks;
    for (size_t i = 0; (lesson_player_is_playing(player) || player->paused) && i < marks.count; i++)
        marks.items[i].label = TEXT("");
    playback.marks = lesson_has_markup(&player->lesson) ? &marks : NULL;
    view_draw_alone(side->view, frame, playback, area,
                    frame_holds_slide(frame) ? page->magnification : fmin(page->magnification, 1));
}

static void draw_run(Frame *frame, Rect area, const LessonPlayer *player, PictureParts parts)
{
    const Session *session = player->session;
    const bool has_sentence = lesson_player_page(player)->has_sentence;
    const Stats counters = parts.counters ? lesson_text_counters(player, session) : (Stats){0};
    const double height = stats_used(&counters) > 0 ? COUNTERS_HEIGHT : 0;
    Rect row =
        rect_inset(rect_cut_bottom(&area, has_sentence ? CAPTION_HEIGHT : height), TEXT_INSET, 0);
    lesson_picture_draw_counters(frame, &row, &counters);
    if (has_sentence)
        draw_sentence(frame, row, player, session);
    draw_column(frame, &area, player, lesson_picture_code(frame, session), parts);
    lesson_picture_draw_stage(frame, area, player, session);
}

/* Whether a side's counters need a row of their own, as they are at the end of the page. */
static bool is_crowded(const Frame *frame, double width, const LessonPlayer *player,
                       const Session *side)
{
    const Stats counters = lesson_text_last_counters(player, side);
    return text_width(frame, STYLE_SIDE_NAME, lesson_text_side_name(player, side).text) +
               lesson_picture_counters_width(frame, &counters) >
           width - 2 * TEXT_INSET;
}

static void draw_side(Frame *frame, Rect area, const LessonPlayer *player, const Session *side)
{
    const Page *page = lesson_player_page(player);
    const Stats counters = lesson_text_counters(player, side);
    const bool two_rows = stats_used(&counters) > 0 &&
                          (is_crowded(frame, area.w, player, player->session) ||
                           is_crowded(frame, area.w, player, &player->comparison.second));
    Rect row = rect_inset(rect_cut_top(&area, COUNTERS_HEIGHT), TEXT_INSET, 0);
    Rect second_row =
        rect_inset(rect_cut_top(&area, two_rows ? COUNTERS_HEIGHT : 0), TEXT_INSET, 0);
    lesson_picture_draw_counters(frame, two_rows ? &second_row : &row, &counters);
    lesson_text_draw_whole(frame, row, STYLE_SIDE_NAME, frame->theme->text,
                           lesson_text_side_name(player, side).text);
    if (page->has_sentence)
        draw_sentence(frame,
                      rect_inset(rect_cut_bottom(&area, 1.5 * CAPTION_HEIGHT), TEXT_INSET, 0),
                      player, side);
    const LessonColumn column = {player, lesson_picture_code(frame, side),
                                 .size = AUDIENCE_TEXT_SIZE};
    if (page->has_pseudocode) {
        const double needed = lesson_column_height(frame, column, area.w - 2 * COLUMN_GAP);
        const Rect place =
            rect_cut_bottom(&area, fmin(needed + COLUMN_GAP, area.h * LARGEST_SHARE));
        lesson_column_draw(frame, rect_inset(place, COLUMN_GAP, COLUMN_GAP / 4.0), column);
    }
    lesson_picture_draw_stage(frame, area, player, side);
}

static void draw_task(Frame *frame, Rect area, const LessonPlayer *player, PictureParts parts)
{
    const TaskPlayer *task = &player->task;
    task_screen_draw_reply(frame, rect_inset(rect_cut_bottom(&area, REPLY_HEIGHT), TEXT_INSET, 4),
                           task);
    draw_column(frame, &area, player, task_player_status(task).code, parts);
    task_screen_draw_stage(frame, area, task);
}

void lesson_picture_draw(Frame *frame, Rect area, const LessonPlayer *player, PictureParts parts)
{
    if (player->task.task) {
        draw_task(frame, area, player, parts);
    } else if (player->comparison.leader) {
        draw_column(frame, &area, player, (Pseudocode){0}, parts);
        draw_side(frame, rect_cut_left(&area, area.w / 2), player, player->session);
        draw_side(frame, area, player, &player->comparison.second);
        canvas_fill(frame->canvas, (Rect){area.x, area.y + 4, 1, area.h - 12}, frame->theme->line);
    } else {
        draw_run(frame, area, player, parts);
    }
}
