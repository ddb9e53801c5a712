/* Going through a student's attempt, step by step. */
#include "ui/app/modes.h"

#include "ui/screens/screens.h"

static bool enter(App *app, const Destination *to)
{
    Diagnostic error;
    if (!review_open(&app->review, buffer_text(&app->session.loaded.input), &error)) {
        review_close(&app->review);
        session_show_error(&app->session, error);
        return false;
    }
    review_go_to(&app->review, (int64_t)MIN(to->start.at.outer.step, INT32_MAX) - 1);
    return true;
}

static void leave(App *app)
{
    review_close(&app->review);
}

static void add_to_place(const App *app, Place *place)
{
    place->to.start.at = LOCATION_AT(app->review.row + 1);
    place->to.names_step = true;
}

static bool handle(App *app, Action action)
{
    Review *review = &app->review;
    if (action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN ||
        action.kind == ACTION_ROW || action.kind == ACTION_SWIPE)
        review_go_to(review, review->row + action.value);
    else if (action.kind == ACTION_PLAY)
        review_go_to(review, review->row + 1);
    else if (action.kind == ACTION_GO_TO_ROW)
        review_go_to(review, action.value - 1);
    else if (action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END)
        review_go_to(review, action.kind == ACTION_GO_TO_END ? review->count : 0);
    else if (action.kind == ACTION_MISTAKE && review_next_mistake(review) != NONE)
        review_go_to(review, review_next_mistake(review));
    else
        return false;
    return true;
}

static void draw(App *app, Frame *frame, Rect area)
{
    review_screen_draw(frame, area, &app->review);
}

static Phrase title(const App *app)
{
    const Review *review = &app->review;
    return phrase("%s - attempt - step %u/%u", app->session.file.name.text,
                  MIN(review->row + 1, review->count), review->count);
}

static void describe(const App *app, Buffer *out)
{
    const Review *review = &app->review;
    if (review->count > 0)
        describe_line(out, review_row_text(review, review->row).text);
    if (review->task.task)
        task_describe(&review->task, out);
}

static void list_keys(const App *app, HelpList *list)
{
    help_add_gesture(list, "swipe", "the next step, or the one before");
    help_add_both_ways(list, ACTION_STEP, "the step before, and the next");
    help_add_two(list, (Action){ACTION_GO_TO_START, 0}, (Action){ACTION_GO_TO_END, 0},
                 "the first and last step");
    help_add(list, ACTION_MISTAKE, 0,
             review_next_mistake(&app->review) != NONE ? "the next mistake" : NULL);
}

const Mode review_mode = {
    .lacks = {ACTION_SAVE, ACTION_SHRINK},
    .enter = enter,
    .leave = leave,
    .add_to_place = add_to_place,
    .describe = describe,
    .handle = handle,
    .draw = draw,
    .title = title,
    .list_keys = list_keys,
};
