/* The list of the judge's cases, for --suite or a program that was picked in the window. */
#include "ui/app/modes.h"
#include "ui/screens/screens.h"

/* A case has no input to open until it has been run once. */
static void open_case(App *app, uint32_t index)
{
    SuiteList *suite = &app->program.suite;
    suite->selected = index;
    suite->follows_selection = true; /* for when the list comes back */
    if (index == NONE || suite->rows[index].outcome == OUTCOME_NOT_RUN)
        return;
    app_go(app, (Destination){.text = buffer_text(&suite->rows[index].input),
                              .name = suite->cases.cases[index].name,
                              .edited_as = view_class_of(app->program.setup.puzzle),
                              .item = &suite->cases.cases[index],
                              .start = START_PLAYING});
}

static bool handle(App *app, Action action)
{
    SuiteList *suite = &app->program.suite;
    if (action.kind == ACTION_OPEN_CASE)
        open_case(app, (uint32_t)action.value);
    else if (action.kind == ACTION_ENTER)
        open_case(app, suite->selected != NONE ? suite->selected : suite->order[0]);
    else if (action.kind == ACTION_MOVE_DOWN)
        suite_list_move(suite, action.value);
    else if (action.kind == ACTION_ESCAPE && program_is_picked(&app->program))
        app_go(app, (Destination){0});
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
    return true;
}

static void draw(App *app, Frame *frame, Rect area)
{
    suite_screen_draw(frame, area, &app->program);
}

static Phrase title(const App *app)
{
    const SuiteList *suite = &app->program.suite;
    const SuiteCounts counts = suite_list_counts(suite);
    return phrase("suite - %s - case %u/%u - %u failed", app->program.setup.puzzle->name,
                  counts.done, suite->cases.count, counts.failed);
}

static void list_keys(const App *app, HelpList *list)
{
    (void)app;
    help_add_both_ways(list, ACTION_MOVE_DOWN, "pick a case");
    help_add(list, ACTION_ENTER, 0, "open it");
}

static void add_to_place(const App *app, Place *place)
{
    (void)app;
    place->to.kind = GO_TO_SUITE;
}

const Mode suite_mode = {
    .lacks = {ACTION_SUITE},
    .add_to_place = add_to_place,
    .handle = handle,
    .draw = draw,
    .title = title,
    .list_keys = list_keys,
};
