/* The middle of a lesson's page: a run, two runs side by side, or a task; with their pseudocode. */
#include "ui/screens/screens.h"

#define STYLE_COUNTER ((TextStyle){FACE_BOLD, 21})
#define STYLE_SIDE_NAME ((TextStyle){FACE_BOLD, 18})

enum { TEXT_INSET = 22, CODE_GAP = 10 };
enum { CAPTION_HEIGHT = 46, REPLY_HEIGHT = 56, SIDE_NAME_HEIGHT = 30 };

void lesson_picture_draw_counters(Frame *frame, Rect *row, const Stats *counters)
{
    const Theme *theme = frame->theme;
    for (size_t i = stats_used(counters); i-- > 0;) {
        const Stat *item = &counters->items[i];
        draw_text_and_cut(frame, row, ALIGN_RIGHT, 6, STYLE_SLIDE_SMALL, theme->text, item->label);
        draw_text(frame, *row, ALIGN_RIGHT, STYLE_COUNTER, theme->accent, item->value.text);
        rect_cut_right(row, text_counter_width(frame, STYLE_COUNTER, item->value.text) + 22);
    }
}

/* A sentence that changes many times a second cannot be read. */
static void draw_sentence(Frame *frame, Rect row, const LessonPlayer *player, const Session *side)
{
    const Playback playback = session_playback(side);
    const Phrase sentence = session_sentence(side);
    const bool legible = !lesson_player_is_playing(player) || lesson_player_is_slow(player);
    if (legible && (!playback.inner || playback.in_inner_run || playback.phase >= 1))
        draw_paragraph_to_fit(frame, row, ALIGN_LEFT, STYLE_SENTENCE, frame->theme->text,
                              sentence.text);
}

/* Cuts the pseudocode's place off the right of `area`, if the page asks for it and there is one. */
static void draw_pseudocode(Frame *frame, Rect *area, const Page *page, Pseudocode code)
{
    if (!page->has_pseudocode || !code.lines || !code.lines[0])
        return;
    Rect place =
        rect_cut_right(area, fmin(pseudocode_large_width(frame, code) + CODE_GAP, area->w * 0.6));
    rect_cut_left(&place, CODE_GAP);
    pseudocode_draw_large(frame, rect_inset(place, 0, 4), code);
}

static Pseudocode pseudocode_of_side(const Frame *frame, const Session *side)
{
    const Playback playback = session_playback(side);
    View *view = side->view;
    if (view->class->pseudocode)
        return view->class->pseudocode(view, frame->theme, &playback);
    return pseudocode_of(inner_player_has_steps(&side->inner) ? playback.inner : playback.run);
}

/* A question whose page names a strategy is about that strategy's plan, which so stays in view. */
static void draw_stage(Frame *frame, Rect area, const LessonPlayer *player, const Session *side)
{
    const Page *page = lesson_player_page(player);
    Playback playback = player->comparison.leader ? comparison_playback(&player->comparison, side)
                                                  : session_playback(side);
    playback.hides_answer = page->question.line > 0 && !page->choices.strategy;
    view_draw_alone(side->view, frame, playback, area, page->magnification);
}

static void draw_run(Frame *frame, Rect area, const LessonPlayer *player)
{
    const Session *session = player->session;
    const Stats counters = lesson_text_counters(player, session);
    Rect row = rect_inset(rect_cut_bottom(&area, CAPTION_HEIGHT), TEXT_INSET, 0);
    lesson_picture_draw_counters(frame, &row, &counters);
    draw_sentence(frame, row, player, session);
    draw_pseudocode(frame, &area, lesson_player_page(player), pseudocode_of_side(frame, session));
    draw_stage(frame, area, player, session);
}

/* Each side is named by what differs. */
static const char *side_name(const LessonPlayer *player, const Session *side)
{
    const ViewChoices choices = view_choices_of(side->view);
    const Puzzle *puzzle = side->view->class->puzzle;
    if (side->view->shows_answer)
        return "the given answer";
    return puzzle_strategy(puzzle, lesson_player_page(player)->compare)
               ? strategy_label(puzzle_strategy(puzzle, choices.strategy))
               : choices.rules;
}

static void draw_side(Frame *frame, Rect area, const LessonPlayer *player, const Session *side)
{
    const Page *page = lesson_player_page(player);
    const Stats counters = lesson_text_counters(player, side);
    Rect row = rect_inset(rect_cut_top(&area, SIDE_NAME_HEIGHT), TEXT_INSET, 0);
    lesson_picture_draw_counters(frame, &row, &counters);
    draw_text(frame, row, ALIGN_LEFT, STYLE_SIDE_NAME, frame->theme->text, side_name(player, side));
    draw_sentence(frame, rect_inset(rect_cut_bottom(&area, 1.4 * CAPTION_HEIGHT), TEXT_INSET, 0),
                  player, side);
    const Pseudocode code = pseudocode_of_side(frame, side);
    if (page->has_pseudocode && code.lines && code.lines[0])
        pseudocode_draw_large(frame, rect_inset(rect_cut_bottom(&area, area.h / 2), CODE_GAP, 0),
                              code);
    draw_stage(frame, area, player, side);
}

static void draw_task(Frame *frame, Rect area, const LessonPlayer *player)
{
    const TaskPlayer *task = &player->task;
    task_screen_draw_reply(frame, rect_inset(rect_cut_bottom(&area, REPLY_HEIGHT), TEXT_INSET, 4),
                           task);
    draw_pseudocode(frame, &area, lesson_player_page(player), task_player_status(task).code);
    task_screen_draw_stage(frame, area, task);
}

void lesson_picture_draw(Frame *frame, Rect area, const LessonPlayer *player)
{
    if (player->task.task) {
        draw_task(frame, area, player);
    } else if (player->comparison.leader) {
        draw_side(frame, rect_cut_left(&area, round(area.w / 2)), player, player->session);
        draw_side(frame, area, player, &player->comparison.second);
        canvas_fill(frame->canvas, (Rect){area.x, area.y + 4, 1, area.h - 12}, frame->theme->line);
    } else {
        draw_run(frame, area, player);
    }
}
