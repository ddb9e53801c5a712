/* Giving a lesson, page by page. */
#include "ui/app/modes.h"

#include "render/widgets/scroll.h"
#include "ui/app/homework/work.h"
#include "ui/screens/screens.h"

void lesson_show_page(App *app, size_t page, bool played)
{
    edit_session_close(&app->editing);
    app_set_mode(app, &lesson_mode);
    app->arriving = (Destination){0};
    app->presenter.page_has_turned = true;
    if (lesson_player_turn_to(&app->lesson_player, page, played))
        work_flow_enter_page(app);
    else
        app_report_error(app);
}

/* Turns by some pages, into the next lesson or the one before if there is one. */
static void turn_page(App *app, int64_t by)
{
    const LessonPlayer *player = &app->lesson_player;
    const int64_t page = (int64_t)player->page + by;
    LessonSequence sequence = player->sequence;
    if (page >= (int64_t)player->lesson.page_count)
        work_finish(app);
    if (page >= 0 && page < (int64_t)player->lesson.page_count)
        lesson_show_page(app, (size_t)page, by < 0);
    else if (sequence.end == 0 && sequence.loops && by > 0)
        lesson_show_page(app, 0, false);
    else if (sequence_turn(&sequence, by > 0))
        app_go(app, (Destination){.lessons = sequence});
    else if (by > 0)
        work_flow_end(app);
}

/* A presenter's remote control may send any of these keys. */
static int64_t pages_turned_by(Action action)
{
    if (action.kind == ACTION_ROW || action.kind == ACTION_STEP ||
        action.kind == ACTION_MOVE_DOWN || action.kind == ACTION_SWIPE)
        return action.value;
    return action.kind == ACTION_PLAY || action.kind == ACTION_ENTER ? 1 : 0;
}

/* The up and down arrows turn a page only once they have scrolled to its end. */
static bool scroll_page(App *app, Action action)
{
    Frame *frame = &app->frame;
    const ScrollId id = scroll_on_top(frame);
    const double before = frame->scrolls[id].offset;
    if (action.kind == ACTION_MOVE_DOWN)
        scroll_move(frame, id, (double)action.value * SCROLL_LINE);
    return frame->scrolls[id].offset != before;
}

static bool handle(App *app, Action action)
{
    LessonPlayer *player = &app->lesson_player;
    const int64_t options = (int64_t)player->lesson.pages[player->page].option_count;
    if (action.kind == ACTION_BLANK || player->blank) {
        player->blank = !player->blank;
    } else if (action.kind == ACTION_NOTES ||
               (action.kind == ACTION_ESCAPE && player->shows_notes)) {
        player->shows_notes = !player->shows_notes;
    } else if (work_flow_handle(app, action)) {
        return true;
    } else if (player->task.task ? task_player_handle(&player->task, action, app->pointer)
                                 : action.kind == ACTION_RERUN) {
        player->clock = 0; /* the page plays again, and --loop waits for someone who is at work */
        player->paused = false;
    } else if (action.kind == ACTION_PAUSE_PAGE) {
        lesson_player_toggle_pause(player);
    } else if (action.kind == ACTION_SPEED) {
        lesson_player_step(player, action.value > 0);
    } else if (pages_turned_by(action) != 0 && !scroll_page(app, action)) {
        turn_page(app, pages_turned_by(action));
    } else if (action.kind == ACTION_DIGIT && action.value >= 1 && action.value <= options) {
        work_answer(app, (size_t)action.value);
        turn_page(app, 1);
        player->guess = (size_t)action.value;
    } else if (action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END) {
        lesson_show_page(app, action.kind == ACTION_GO_TO_END ? player->lesson.page_count - 1 : 0,
                         true);
    } else if (action.kind == ACTION_TRY && lesson_player_can_try(player)) {
        app_set_mode(app, &play_mode);
    } else if (action.kind == ACTION_ESCAPE) {
        app_go(app, (Destination){0});
    }
    return true;
}

static void leave(App *app)
{
    app->page_list = (PageList){0};
    lesson_player_leave_page(&app->lesson_player);
}

static void update(App *app, double elapsed)
{
    lesson_player_update(&app->lesson_player, elapsed);
    if (app->lesson_player.sequence.loops && lesson_player_time_left(&app->lesson_player) <= 0) {
        turn_page(app, 1);
        app->needs_redraw = true;
    }
}

static bool is_busy(const App *app)
{
    return lesson_player_is_playing(&app->lesson_player);
}

static bool finish(App *app)
{
    while (is_busy(app))
        lesson_player_update(&app->lesson_player, 60);
    return true;
}

static void draw(App *app, Frame *frame, Rect area)
{
    if (frame->is_export)
        lesson_player_follow(&app->lesson_player); /* a recording moves only the leader */
    lesson_screen_draw(frame, area, &app->lesson_player, !app->presenter.is_open);
}

static Phrase title(const App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    Phrase text =
        phrase("%s - %s - page %zu/%zu", player->file.name.text,
               app->session.view->class->puzzle->name, player->page + 1, player->lesson.page_count);
    if (player->task.task)
        phrase_add(&text, " - %s", task_title(&player->task).text);
    return text;
}

static bool is_offered(const App *app, int kind)
{
    const Presenter *presenter = &app->presenter;
    if (kind == ACTION_PAUSE_PAGE)
        return lesson_player_step_count(&app->lesson_player) > 0;
    if (kind == ACTION_PRESENTER)
        return !presenter->is_open && !app->platform->in_browser;
    if (kind == ACTION_NOTES)
        return !presenter->is_open || presenter->screen.notes_hidden > 0;
    return kind != ACTION_RESET_CLOCK || presenter->is_open;
}

static const KeyBinding *keys(const App *app)
{
    static KeyBinding offered[MAX_HELP_ROWS];
    const TaskPlayer *task = &app->lesson_player.task;
    size_t count = 0;
    for (const KeyBinding *key = lesson_keys; key->name; key++)
        if (is_offered(app, key->action.kind))
            offered[count++] = *key;
    offered[count] = (KeyBinding){0};
    return task->task ? task_keys_after(offered, task) : offered;
}

static void list_keys(const App *app, HelpList *list)
{
    help_add_gesture(list, "swipe", "the next page, or the one before");
    help_add_both_ways(list, ACTION_ROW, "previous and next page");
    help_add_two(list, (Action){ACTION_GO_TO_START, 0}, (Action){ACTION_GO_TO_END, 0},
                 "the first and last page");
    help_add_names(list, "1 to 4", NULL, app->lesson_player.task.task ? NULL : "answer a question");
    help_add_both_ways(list, ACTION_SPEED,
                       is_offered(app, ACTION_PAUSE_PAGE) ? "one step back, or forward" : NULL);
    help_add_table(list, keys(app), NULL);
}

/* The page shows this with a tick and a cross. */
static void describe_answer(const LessonPlayer *player, size_t answer, Buffer *out)
{
    const size_t asked = player->page - 1;
    const LessonText *option = &player->lesson.pages[asked].options[answer - 1];
    if (player->guess > 0)
        describe_line(out, player->guess == answer ? "Right." : "Wrong.");
    describe_line(out, "The answer is ");
    buffer_add_format(out, "%zu: %s", answer, lesson_text_fill(player, asked, option).text);
}

static void describe(const App *app, Buffer *out)
{
    const LessonPlayer *player = &app->lesson_player;
    const Page *page = lesson_player_page(player);
    if (page->answer > 0)
        describe_answer(player, page->answer, out);
    describe_line(out, lesson_text_fill(player, player->page, &page->title).text);
    if (player->paused) {
        describe_line(out, session_sentence(player->session).text);
        if (player->comparison.leader)
            describe_line(out, session_sentence(&player->comparison.second).text);
        return;
    }
    for (size_t i = 0; i < page->text.count; i++)
        describe_line(out, lesson_text_fill(player, player->page, &page->text.items[i]).text);
    describe_line(out, lesson_text_fill(player, player->page, &page->say).text);
    describe_line(out, lesson_text_fill(player, player->page, &page->question).text);
    for (size_t i = 0; i < page->option_count; i++)
        buffer_add_format(out, "\n%zu: %s", i + 1,
                          lesson_text_fill(player, player->page, &page->options[i]).text);
    if (player->task.task)
        task_describe(&player->task, out);
}

const Mode lesson_mode = {
    .is_slide = true,
    .lacks = {ACTION_THEME, ACTION_SAVE},
    .describe = describe,
    .leave = leave,
    .handle = handle,
    .on_drag = task_on_drag,
    .update = update,
    .is_busy = is_busy,
    .finish = finish,
    .draw = draw,
    .title = title,
    .keys = keys,
    .list_keys = list_keys,
};
