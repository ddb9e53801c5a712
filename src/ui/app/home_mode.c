/* The home screen: picking a sample, a lesson, a recent file or a new input. */
#include "ui/app/edit_mode.h"
#include "ui/app/navigation.h"

static bool handle(App *app, Action action)
{
    const HomeItem *item = home_handle(&app->home, action);
    if (item && item->blank)
        edit_start_blank(app, item->blank);
    else if (item)
        nav_open_file(app, home_item_path(&app->home, item).text);
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
    return true;
}

static void draw(App *app, Frame *frame, Rect area)
{
    home_screen_draw(&app->home, frame, &app->settings, area);
}

static void list_keys(const App *app, HelpList *list)
{
    (void)app;
    help_add_both_ways(list, ACTION_MOVE_DOWN, "pick a sample or a lesson");
    help_add(list, ACTION_ENTER, 0, "open it");
}

const Mode home_mode = {.handle = handle, .draw = draw, .list_keys = list_keys};
