/* Finding out, or asking, which puzzle a picked program solves. Its suite follows. */
#include "ui/app/modes.h"
#include "ui/screens/screens.h"

static void move_selection(TrialList *list, int64_t by)
{
    const int64_t index = list->selected != NONE ? list->selected + by : 0;
    list->selected = (uint32_t)CLAMP(index, 0, (int64_t)list->count - 1);
}

static bool handle(App *app, Action action)
{
    TrialList *list = &app->program.trials;
    if (list->problem.text[0])
        return false;
    if (action.kind == ACTION_CHOOSE_PUZZLE)
        program_choose_trial(&app->program, (uint32_t)action.value);
    else if (action.kind == ACTION_ENTER && list->selected != NONE)
        program_choose_trial(&app->program, list->selected);
    else if (action.kind == ACTION_MOVE_DOWN)
        move_selection(list, action.value);
    return action.kind != ACTION_ESCAPE;
}

static void draw(App *app, Frame *frame, Rect area)
{
    trial_screen_draw(frame, area, &app->program);
}

static Phrase title(const App *app)
{
    const TrialList *list = &app->program.trials;
    const char *state = trial_list_next(list) ? "trying" : "pick its puzzle";
    return phrase("%s - %s", program_name(&app->program).text,
                  list->problem.text[0] ? "cannot be started" : state);
}

static void list_keys(const App *app, HelpList *list)
{
    if (app->program.trials.problem.text[0])
        return;
    help_add_both_ways(list, ACTION_MOVE_DOWN, "pick a puzzle");
    help_add(list, ACTION_ENTER, 0, "open its suite");
}

const Mode trial_mode = {
    .handle = handle,
    .draw = draw,
    .title = title,
    .list_keys = list_keys,
};
