/* The home screen: picking a sample, a lesson, a recent file or a new input. */
#include "ui/app/modes/edit_mode.h"
#include "ui/app/navigation.h"

static bool handle(App *app, Action action)
{
    const HomeItem *item = home_handle(&app->home, action);
    if (item && item->blank)
        edit_start_blank(app, item->blank);
    else if (item)
        nav_open_file(app, home_item_path(&app->home, item).text);
    else if (action.kind == ACTION_RESUME)
        nav_resume_lesson(app);
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
    return true;
}

static void draw(App *app, Frame *frame, Rect area)
{
    home_screen_draw(&app->home, frame, &app->settings, area);
}

static const KeyBinding *keys(const App *app)
{
    static const KeyBinding resume[] = {{"R", {ACTION_RESUME, 0}, "go on with the lesson"}, {0}};
    return app->home.resume.text[0] ? resume : NULL;
}

static void list_keys(const App *app, HelpList *list)
{
    help_add_table(list, keys(app), NULL);
    help_add_both_ways(list, ACTION_MOVE_DOWN, "pick a sample or a lesson");
    help_add(list, ACTION_ENTER, 0, "open it");
}

const Mode home_mode = {.handle = handle, .draw = draw, .keys = keys, .list_keys = list_keys};
