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
    const size_t index = list->count;
    if (index == MAX_SEGMENTS)
        return;
    if (is_current)
        list->current = index;
    list->names[index] = name;
    list->modes[index] = mode;
    list->values[index] = mode == &task_mode ? TAB_YOU_SOLVE : (int64_t)index;
    if (strcmp(name, LOG_TAB_NAME) == 0)
        list->values[index] = TAB_LOG;
    list->count++;
}

/* `shown` is the view that is on show, or NULL. */
static void add_tabs_of(TabList *list, const ViewClass *class, const View *shown)
{
    for (size_t tab = 0; class && class->tabs[tab].name; tab++)
        add_tab(list, class->tabs[tab].name, NULL,
                shown && shown->class == class && shown->tab == tab);
}

/* An answer that has a view of its own waits while the editor is open. */
static bool answer_waits(const App *app)
{
    const View *view = app->session.view;
    return view && view->class->for_answer != view->class && app->mode == &edit_mode &&
           answers_status(app).present;
}

static bool has_log_tab(const App *app)
{
    const View *view = app->session.view;
    return view && (view_is_log(view) || view->options.log.data || answers_status(app).present);
}

TabList tabs_list(const App *app, const Mode *mode)
{
    const View *view = app->session.view;
    const View *shown = mode->tab ? NULL : view;
    TabList list = {.current = SIZE_MAX};
    if (!tabs_view_class(app) || mode->is_slide)
        return list;
    const ViewClass *own = view_class_of(tabs_view_class(app)->puzzle);
    if (view && (view->options.answer.data || answer_waits(app)) && own->for_answer != own)
        add_tabs_of(&list, own->for_answer, shown);
    if (view || mode->tab)
        add_tabs_of(&list, own, shown);
    if (has_log_tab(app))
        add_tabs_of(&list, own->for_log, shown);
    for (const Mode *const *other = modes; *other; other++)
        if ((*other)->tab && ((*other)->has_tab ? (*other)->has_tab(app) : view != NULL))
            add_tab(&list, (*other)->tab, *other, *other == mode);
    return list.count == 1 && list.current == 0 ? (TabList){0} : list;
}

size_t tabs_find(const TabList *list, int64_t value)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->values[i] == value)
            return i;
    return SIZE_MAX;
}

/* The Tab key goes to and fro between editing and playing, so it leaves out the tabs with a key. */
static size_t next_index(const TabList *list)
{
    for (size_t i = list->current + 1; i < list->count; i++)
        if (list->values[i] == (int64_t)i)
            return i;
    return 0;
}

static void choose_view_tab(App *app, const char *name, bool is_first)
{
    Session *session = &app->session;
    const size_t tab = view_choices_find(tabs_view_class(app), CHOICE_TAB, text_of(name));
    const Action action = {ACTION_TAB, (int64_t)tab};
    if (!session->view && !session->load) {
        session_set_reply(session, "There is nothing to play until the input can be solved");
    } else if (tab == SIZE_MAX || answer_waits(app)) {
        app_set_mode(app, &play_mode);
        if (session->view)
            session_open_tab(session, is_first ? NULL : name);
    } else if (app->mode->tab) {
        play_mode.handle(app, action);
        app_set_mode(app, &play_mode);
    } else {
        app->mode->handle(app, action);
    }
}

void tabs_choose(App *app, int64_t choice)
{
    const TabList list = tabs_list(app, app->mode);
    const size_t index = choice == CHOOSE_NEXT ? next_index(&list) : tabs_find(&list, choice);
    if (index < list.count && list.modes[index])
        app_set_mode(app, list.modes[index]);
    else if (index < list.count)
        choose_view_tab(app, list.names[index], index == 0);
}
