/* What the top bar offers: its tabs, with the way from one to another, and the shared actions. */
#include "ui/app/answers/answers.h"
#include "ui/app/editing.h"

bool app_can(const App *app, int kind)
{
    if (mode_lacks(app->mode, kind))
        return false;
    switch (kind) {
    case ACTION_QUIT:
        return !app->platform->in_browser;
    case ACTION_EXPORT:
        return app->session.view != NULL;
    case ACTION_SAVE:
        return edit_view_class(app) != NULL;
    case ACTION_RELOAD:
        return !app->platform->in_browser &&
               (app_can_reload(app) || program_is_open(&app->program));
    case ACTION_SHRINK:
        return answers_can_shrink(app);
    case ACTION_SUITE:
        return suite_list_is_open(&app->program.suite);
    default:
        return true;
    }
}

const ViewClass *tabs_view_class(const App *app)
{
    return app->session.view ? app->session.view->class : edit_view_class(app);
}

static void add_tab(TabList *list, const char *name, const Mode *mode, bool is_current)
{
    if (list->count == MAX_SEGMENTS)
        return;
    if (is_current)
        list->current = list->count;
    list->names[list->count] = name;
    list->modes[list->count++] = mode;
}

TabList tabs_list(const App *app, const Mode *mode)
{
    const ViewClass *class = tabs_view_class(app);
    const View *view = app->session.view;
    TabList list = {.current = SIZE_MAX};
    if (!class || mode->is_slide)
        return list;
    for (size_t tab = 0; (view || mode->tab) && class->tabs[tab].name; tab++)
        add_tab(&list, class->tabs[tab].name, NULL, !mode->tab && tab == view->tab);
    for (const Mode *const *other = modes; *other; other++)
        if ((*other)->tab && ((*other)->has_tab ? (*other)->has_tab(app) : view != NULL))
            add_tab(&list, (*other)->tab, *other, *other == mode);
    return list.count == 1 && list.current == 0 ? (TabList){0} : list;
}

/* The Tab key goes to and fro between editing and playing, so it leaves out You solve. */
static size_t chosen_index(const TabList *list, int64_t choice)
{
    size_t index = choice == CHOOSE_NEXT ? (list->current + 1) % list->count : (size_t)choice;
    for (size_t i = 0; i < list->count; i++) {
        if (list->modes[i] == &task_mode && choice == TAB_YOU_SOLVE)
            index = i;
        else if (list->modes[i] == &task_mode && choice == CHOOSE_NEXT && index == i)
            index = (i + 1) % list->count;
    }
    return index;
}

void tabs_choose(App *app, int64_t choice)
{
    const TabList list = tabs_list(app, app->mode);
    const size_t index = list.count > 0 ? chosen_index(&list, choice) : 0;
    if (index >= list.count)
        return;
    const Action action = {ACTION_TAB, (int64_t)index};
    if (list.modes[index]) {
        app_set_mode(app, list.modes[index]);
    } else if (!app->mode->tab) {
        app->mode->handle(app, action);
    } else if (app->session.view || app->session.load) {
        play_mode.handle(app, action);
        app_set_mode(app, &play_mode);
    } else {
        session_set_reply(&app->session, "There is nothing to play until the input can be solved");
    }
}
