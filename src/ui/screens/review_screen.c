/* An attempt that has been opened: the list of its steps, and its task as it was after one. */
#include "ui/screens/screens.h"

#include "ui/screens/screen_layout.h"

enum { REPLY_HEIGHT = 72, QUESTION_HEIGHT = 44 };
enum { BESIDE_ROW_TEXT = 100 }; /* for its number, and for "chose 1" */

typedef struct Listing {
    const Review *review;
    const Frame *frame;
    double width;
} Listing;

static ListRow list_row(void *context, uint64_t number)
{
    static const char *const words[] = {[TASK_NO_STEP] = "",
                                        [TASK_RIGHT] = "right",
                                        [TASK_WRONG] = "wrong",
                                        [TASK_BAD_LINE] = "illegal"};
    const Listing *listing = context;
    const Review *review = listing->review;
    const ReviewRow *row = &review->rows[number - 1];
    const size_t answer = row->line.data ? 0 : review->attempt.pages[row->page].answer;
    const Phrase text = review_row_text(review, (uint32_t)number - 1);
    const bool title_fits =
        text_width(listing->frame, STYLE_CODE, text.text) <= listing->width - BESIDE_ROW_TEXT;
    return (ListRow){row->line.data || title_fits ? text : phrase("Page %u", row->page + 1),
                     answer > 0 ? phrase("chose %zu", answer) : phrase("%s", words[row->outcome]),
                     row->outcome == TASK_RIGHT ? listing->frame->theme->good : 0,
                     row->outcome == TASK_WRONG || row->outcome == TASK_BAD_LINE};
}

static void draw_panel(Frame *frame, Rect column, const Review *review)
{
    const Attempt *attempt = &review->attempt;
    TaskScore all = {0};
    for (uint32_t i = 0; i < attempt->count; i++) {
        all.steps += review->scores[i].steps;
        all.first_tries += review->scores[i].first_tries;
        all.hints += review->scores[i].hints;
        all.shown += review->scores[i].shown;
    }
    const Stats stats = {{{phrase("%u of %u", all.first_tries, all.steps), "right first time"},
                          stat_count(all.hints, "hint", "hints"),
                          {phrase_number(all.shown), "shown"}}};
    if (all.steps > 0)
        panel_stats(frame, &column, &stats);
    panel_heading(frame, &column, "STUDENT", attempt->lesson.text);
    panel_paragraph(frame, &column, STYLE_TITLE, frame->theme->text,
                    attempt->student.text[0] ? attempt->student.text : "No name");
    panel_heading(frame, &column, "WHAT WAS TRIED", "");
    Listing listing = {review, frame, column.w};
    panel_list(frame, &column, column.h,
               &(RowList){review->count, review->row + 1, list_row, .context = &listing});
}

static void draw_controls(Frame *frame, Rect line, const Review *review)
{
    const Button buttons[] = {
        {"Back", {ACTION_STEP, -1}, "One step back", .disabled = review->row == 0},
        {"Forward",
         {ACTION_STEP, 1},
         "One step forward",
         .disabled = review->row + 1 >= review->count},
        {"Next mistake",
         {ACTION_MISTAKE, 0},
         "The next wrong step",
         .disabled = review_next_mistake(review) == NONE},
    };
    ControlRow row = {frame, line, FROM_LEFT, CONTROL_GAP, .height = CONTROL_HEIGHT + 4};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        row_button(&row, buttons[i]);
    const Phrase place = phrase("%u of %u", review->row + 1, review->count);
    if (review->count > 0 && text_width(frame, STYLE_BODY, place.text) <= row.rest.w)
        draw_text(frame, row.rest, ALIGN_RIGHT, STYLE_BODY, frame->theme->text, place.text);
}

static void draw_without_task(Frame *frame, Rect area, const Review *review)
{
    Phrase text = phrase("This attempt has no answers and no steps.");
    if (review->count > 0) {
        const uint32_t index = review->rows[review->row].page;
        const AttemptPage *page = &review->attempt.pages[index];
        text = page->answer > 0 ? phrase("On page %u, \"%s\", the student chose %zu.", index + 1,
                                         phrase_name(text_of(page->title.text)).text, page->answer)
                                : phrase("There is not enough memory to show this task.");
    }
    draw_paragraph(frame, rect_inset(area, 2 * SCREEN_MARGIN, 0), ALIGN_CENTRE, STYLE_LARGE,
                   frame->theme->text, text.text);
}

static void draw_texts_under_stage(Frame *frame, Rect *area, const TaskPlayer *task)
{
    const Rect question = rect_cut_bottom(area, QUESTION_HEIGHT);
    draw_paragraph_to_fit(frame, rect_inset(question, SCREEN_MARGIN, 2), ALIGN_LEFT, STYLE_BODY,
                          frame->theme->muted, task_player_status(task).question.text);
    task_screen_draw_reply(
        frame, rect_inset(rect_cut_bottom(area, REPLY_HEIGHT), SCREEN_MARGIN, CONTROL_GAP), task);
    rect_cut_top(area, SCREEN_MARGIN);
}

void review_screen_draw(Frame *frame, Rect area, const Review *review)
{
    const Rect bar = screen_draw_bar(frame, &area, screen_bar_height(frame));
    draw_controls(frame, rect_inset(bar, screen_margin(frame), 0), review);

    const TaskPlayer *task = &review->task;
    const bool is_small = screen_is_small(frame);
    Rect column = screen_begin_panel(frame, &area);
    if (is_small && task->task)
        task_screen_draw_texts(frame, &column, task);
    draw_panel(frame, column, review);
    screen_end_panel(frame);

    canvas_fill(frame->canvas, area, frame->theme->background);
    if (!task->task) {
        draw_without_task(frame, area, review);
        return;
    }
    if (!is_small)
        draw_texts_under_stage(frame, &area, task);

    /* The task takes no steps here, so it gets no pointer, and its hotspots are dropped. */
    const Point pointer = frame->pointer;
    const size_t hotspots = frame->hotspot_count;
    frame->pointer = POINTER_AWAY;
    task_screen_draw_stage(frame, area, task);
    frame->pointer = pointer;
    frame->hotspot_count = hotspots;
}
