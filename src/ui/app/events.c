/* Turns a platform's events into actions: keys, text and dropped files here, and the rest in
 * mouse.c and access/. */
#include "ui/app/access/fingers.h"
#include "ui/app/access/focus.h"
#include "ui/app/dispatch.h"
#include "ui/app/editing.h"
#include "ui/app/loop.h"
#include "ui/app/navigation.h"
#include "ui/app/presenter/presenter.h"

/* While a line is being typed, a key with a character on it comes as EVENT_TEXT instead. */
static void handle_key(App *app, KeyPress press)
{
    if (focus_handle_key(app, press))
        return;
    if (!app_is_typing(app) || press.command || press.key >= KEY_UP)
        app_handle(app, keys_action_for_key(app_keys(app), press));
}

/* Opens the files of a drop, or says why they do not belong together. */
static void open_drop(App *app, Drop *drop)
{
    Destination to;
    Diagnostic error;
    if (!edit_take_number(app)) {
        app_announce(app, "Nothing was opened: correct the number first");
    } else if (drop_plan(drop, app->platform, &to, &error)) {
        to.message = drop->message.text[0] ? drop->message.text : NULL;
        app_go(app, to);
        nav_follow(app);
    } else {
        app->dialog =
            (Dialog){"Nothing was opened", error.message, .replies = {{"Close", NO_ACTION}}};
    }
}

/* A file that comes with no EVENT_DROP_BEGIN is a whole drop. */
static void handle_drop(App *app, const Event *event)
{
    Drop *drop = &app->drop;
    if (event->kind == EVENT_DROP_FILE)
        drop_add(drop, event->text.text);
    else
        drop->is_under_way = event->kind == EVENT_DROP_BEGIN;
    if (drop->is_under_way || (drop->count == 0 && !drop->out_of_memory))
        return;
    open_drop(app, drop);
    drop_free(drop);
    app->needs_redraw = true;
}

/* A phone's own keyboard is there only while a line is typed, and its Paste comes as Ctrl+V.
 * Neither is a sign of real keys. */
static void follow_device(App *app, const Event *event)
{
    const EventKind kind = event->kind;
    const bool is_key =
        kind == EVENT_KEY ? event->key.key != 0 && !event->key.command : kind == EVENT_TEXT;
    if (is_key && !app_is_typing(app))
        app->touch = false;
    if (kind == EVENT_BUTTON_DOWN || kind == EVENT_FINGER_DOWN)
        focus_clear(app);
    else if (kind == EVENT_TEXT && app_is_typing(app))
        focus_follow_typing(app);
}

void app_handle_event(App *app, const Event *event)
{
    const EventKind kind = event->kind;
    const bool is_typed = kind == EVENT_TEXT && app_is_typing(app);
    /* These may change the screen, and the next click must land on what they have drawn. */
    app->needs_redraw |= kind == EVENT_KEY || kind == EVENT_BUTTON_DOWN || kind == EVENT_FOCUS ||
                         kind == EVENT_PRESS || (kind == EVENT_TEXT && !is_typed);
    app->presenter.needs_redraw |= event->in_presenter && kind == EVENT_REDRAW;
    follow_device(app, event);
    if (kind == EVENT_QUIT)
        app_handle(app, (Action){ACTION_QUIT, 0});
    else if (kind == EVENT_KEY)
        handle_key(app, event->key);
    else if (is_typed)
        app_type(app, event->text.text);
    else if (kind == EVENT_TEXT)
        app_handle(app, keys_action_for_text(app_keys(app), event->text.text));
    else if (kind == EVENT_DROP_BEGIN || kind == EVENT_DROP_FILE || kind == EVENT_DROP_END)
        handle_drop(app, event);
    else if (kind == EVENT_FOCUS || kind == EVENT_PRESS)
        focus_handle_event(app, event);
    else if (kind >= EVENT_FINGER_DOWN && kind <= EVENT_FINGER_CANCEL)
        fingers_handle_event(app, event);
    else if (kind != EVENT_REDRAW)
        (event->in_presenter ? presenter_handle_mouse : mouse_handle_event)(app, event);
    app_drop_stale_hotspots(app);
}
