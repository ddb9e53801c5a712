/* The You solve tab, in which the student makes the steps. */
#include "ui/app/modes.h"

#include "core/base/clock.h"
#include "core/base/random.h"
#include "ui/screens/screens.h"

enum { RANDOM_SEEDS = 9999 }; /* few enough digits to pass on by voice */

static size_t first_kind(const App *app, const Puzzle *puzzle)
{
    const ViewChoices choices = view_choices_of(app->session.view);
    const size_t named =
        app->task_tab.kind ? task_kind_find(puzzle, text_of(app->task_tab.kind)) : SIZE_MAX;
    if (named != SIZE_MAX)
        return named;
    const size_t same_name =
        choices.strategy ? task_kind_find(puzzle, text_of(choices.strategy)) : SIZE_MAX;
    if (same_name != SIZE_MAX)
        return same_name;
    for (size_t kind = 0; task_kinds(puzzle)[kind].name; kind++) {
        const char *name = task_kinds(puzzle)[kind].chosen_by;
        if (name && ((choices.strategy && strcmp(name, choices.strategy) == 0) ||
                     (choices.rules && strcmp(name, choices.rules) == 0)))
            return kind;
    }
    return 0;
}

/* An open input that does not suit the task gives way to a generated one. */
static bool open_task(App *app, TaskChoice choice)
{
    Diagnostic refusal;
    Diagnostic error;
    app->task_tab.stands_in = false;
    if (task_player_open(&app->task, choice, buffer_text(&app->session.loaded.input), &refusal))
        return true;
    choice.seed = MAX(choice.seed, 1);
    if (!task_player_open(&app->task, choice, TEXT(""), &error)) {
        app_announce(app, "Cannot start the task: %s", error.message.text);
        return false;
    }
    app->task_tab.stands_in = true;
    app->task.reply.sentence =
        phrase("This is a generated input. The open one does not suit: %s.", refusal.message.text);
    return true;
}

/* Opens the task on the open input, unless it is on that already. False if there can be none. */
static bool follow_input(App *app)
{
    const View *view = app->session.view;
    const Puzzle *puzzle = view && task_kinds(view->class->puzzle) ? view->class->puzzle : NULL;
    const uint64_t hash = app->session.loaded.input_hash;
    if (!puzzle || (app->task.task && hash == app->task_tab.input_hash))
        return puzzle != NULL;
    app->task_tab.input_hash = hash;
    return open_task(app, (TaskChoice){puzzle, first_kind(app, puzzle),
                                       app->session.view->options.rules, app->task_tab.seed});
}

static bool has_tab(const App *app)
{
    const ViewClass *class = tabs_view_class(app);
    return class && task_kinds(class->puzzle);
}

static bool enter(App *app, const Destination *to)
{
    if (mode_with_tab(to->choices.tab) && !app->task.task)
        app->task_tab = (TaskTab){.kind = to->task, .seed = to->choices.seed};
    if (!follow_input(app)) {
        if (app->session.edited_as && !app->session.load)
            session_set_reply(&app->session, "There is no task until the input can be solved");
        return false;
    }
    task_player_replay(&app->task, to->steps);
    session_stop(&app->session);
    return true;
}

static void add_to_place(const App *app, Place *place)
{
    const TaskChoice choice = app->task.choice;
    place->to.task = task_kinds(choice.puzzle)[choice.kind].name;
    place->to.choices.seed = app->task_tab.stands_in ? 0 : choice.seed;
    task_player_write(&app->task, &place->steps);
}

void task_describe(const TaskPlayer *player, Buffer *out)
{
    const TaskReply *reply = &player->reply;
    const TaskStatus status = task_player_status(player);
    const char *verdict = reply->outcome == TASK_WRONG ? "Wrong. " : "";
    verdict = reply->outcome == TASK_RIGHT ? "Right. " : verdict;
    describe_line(out, phrase("%s%s", verdict, reply->sentence.text).text);
    describe_line(out, status.question.text);
    describe_line(out, status.done ? "" : status.cursor.text);
}

static void describe(const App *app, Buffer *out)
{
    task_describe(&app->task, out);
}

/* After --seed, a whole class gets the same inputs in the same order. */
static uint64_t next_seed(const App *app)
{
    const uint64_t seed = app->task.choice.seed;
    if (app->task_tab.seed > 0)
        return seed % MAX_SHOWN_SEED + 1;
    const uint64_t jump = random_mix((uint64_t)(clock_seconds() * 1e6)) % (RANDOM_SEEDS - 1);
    return (seed + jump) % RANDOM_SEEDS + 1;
}

static bool handle(App *app, Action action)
{
    TaskChoice choice = app->task.choice;
    if (action.kind == ACTION_NEW_TASK) {
        choice.seed = next_seed(app);
    } else if (action.kind == ACTION_TASK_KIND && task_kinds(choice.puzzle)[1].name) {
        choice.kind = action.value == CHOOSE_NEXT ? choice.kind + 1 : (size_t)action.value;
        choice.kind = task_kinds(choice.puzzle)[choice.kind].name ? choice.kind : 0;
    } else {
        app->task_tab.stands_in &= action.kind != ACTION_RERUN;
        return task_player_handle(&app->task, action, app->pointer);
    }
    open_task(app, choice);
    return true;
}

void task_on_drag(App *app, Point last)
{
    (void)last;
    app->press.dragged = app->press.panning;
}

static void draw(App *app, Frame *frame, Rect area)
{
    task_screen_draw(frame, area, &app->task);
}

Phrase task_title(const TaskPlayer *player)
{
    return task_player_status(player).done ? phrase("you solve - done")
                                           : phrase("you solve - step %u", player->task->steps);
}

static Phrase title(const App *app)
{
    return phrase("%s - %s - %s", app_input_name(app).text, app->session.view->class->puzzle->name,
                  task_title(&app->task).text);
}

const KeyBinding *task_keys_after(const KeyBinding *first, const TaskPlayer *player)
{
    static const KeyBinding help_keys[] = {
        {"I", {ACTION_HINT, 0}, "a hint"},
        {"A", {ACTION_SHOW_STEP, 0}, "show me the step"},
        {0},
    };
    static KeyBinding joined[MAX_HELP_ROWS + 1];
    const KeyBinding *const tables[] = {player->class->keys, help_keys, first};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const KeyBinding *key = tables[i]; key && key->name && count < MAX_HELP_ROWS; key++)
            joined[count++] = *key;
    joined[count] = (KeyBinding){0};
    return joined;
}

static const KeyBinding *keys(const App *app)
{
    static const KeyBinding own[] = {
        {"K", {ACTION_TASK_KIND, CHOOSE_NEXT}, "the next task"},
        {"R", {ACTION_RERUN, 0}, "start again"},
        {"N", {ACTION_NEW_TASK, 0}, "a new small input"},
        {0},
    };
    return task_keys_after(task_kinds(app->task.choice.puzzle)[1].name ? own : own + 1, &app->task);
}

static void list_keys(const App *app, HelpList *list)
{
    help_add_gesture(list, "tap", "make a step there");
    help_add_gesture(list, "drag", "see the step first; it is made where you let go");
    help_add_table(list, keys(app), NULL);
}

const Mode task_mode = {
    .tab = "you solve",
    .has_tab = has_tab,
    .lacks = {ACTION_SHRINK},
    .enter = enter,
    .on_loaded = follow_input,
    .add_to_place = add_to_place,
    .describe = describe,
    .handle = handle,
    .on_drag = task_on_drag,
    .draw = draw,
    .title = title,
    .keys = keys,
    .list_keys = list_keys,
};
