/* The home screen: picking a sample, a lesson, a recent file, a new input or a program. */
#include "render/widgets/scroll.h"
#include "ui/app/modes.h"
#include "ui/app/run_flow.h"

static Destination new_input(const ViewClass *class)
{
    return (Destination){.text = text_of(class->editor->blank),
                         .name = "untitled",
                         .edited_as = class,
                         .choices.tab = edit_mode.tab,
                         .start.at = LOCATION_AT(0)};
}

static bool handle(App *app, Action action)
{
    const HomeItem *item = home_handle(&app->home, action);
    const History *history = app->platform->history;
    if (item && item->row)
        history->choose_row((size_t)(item->row - history->rows));
    else if (item && item->is_program)
        run_flow_repeat(app);
    else if (item && item->blank)
        app_go(app, new_input(item->blank));
    else if (item && item->is_asset)
        app_go(app, destination_of_file(asset_path(app->platform, item->file).text));
    else if (item)
        app_go(app, destination_of_file(item->file));
    else if (action.kind == ACTION_PICK_PROGRAM)
        run_flow_start(app);
    else if (action.kind == ACTION_RESUME)
        app_go(app, app->resume.to);
    else if (action.kind == ACTION_ROW)
        scroll_move(&app->frame, SCROLL_PAGE,
                    (double)action.value *
                        (app->frame.scrolls[SCROLL_PAGE].window.h - SCROLL_LINE));
    else if (action.kind == ACTION_ESCAPE)
        app->fullscreen = false;
    return true;
}

static void leave(App *app)
{
    app->home.left_at = app->frame.scrolls[SCROLL_PAGE].offset;
}

static void draw(App *app, Frame *frame, Rect area)
{
    home_screen_draw(&app->home, frame, &app->settings, area);
}

static const KeyBinding *keys(const App *app)
{
    static const KeyBinding all[] = {{"R", {ACTION_RESUME, 0}, "go on with the lesson"},
                                     {"P", {ACTION_PICK_PROGRAM, 0}, "run your program"},
                                     {0}};
    static const KeyBinding in_browser[] = {{"R", {ACTION_RESUME, 0}, "go on with the lesson"},
                                            {0}};
    const KeyBinding *table = app->platform->in_browser ? in_browser : all;
    return app->home.resume.text[0] ? table : table + 1;
}

static void list_keys(const App *app, HelpList *list)
{
    help_add_table(list, keys(app), NULL);
    help_add_both_ways(list, ACTION_MOVE_DOWN, "pick a sample or a lesson");
    help_add(list, ACTION_ENTER, 0, "open it");
}

static void describe(const App *app, Buffer *out)
{
    const HomeItem *item = app->home.selected;
    if (!item)
        describe_line(
            out, app->touch ? "Samples and lessons."
                            : "Samples and lessons. The arrow keys pick one, and Enter opens it.");
    else if (item->row)
        describe_line(out, phrase("%s: %s", item->row->name.text, item->row->note.text).text);
    else if (item->blank)
        describe_line(out, phrase("New %s input", item->blank->puzzle->name).text);
    else
        describe_line(out, phrase_name(text_of(path_name(item->file))).text);
}

const Mode home_mode = {
    .lacks = {ACTION_HOME},
    .describe = describe,
    .leave = leave,
    .handle = handle,
    .draw = draw,
    .keys = keys,
    .list_keys = list_keys,
};
