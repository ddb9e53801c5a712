#include "ui/app/overlays.h"

#include "render/widgets/controls.h"
#include "render/widgets/modal.h"
#include "ui/app/dispatch.h"
#include "ui/app/export/export.h"
#include "ui/app/modes.h"
#include "ui/app/save_flow.h"
#include "ui/app/top_bar.h"

static bool is_open(const App *app, Overlay overlay)
{
    switch (overlay) {
    case OVERLAY_MENU:
        return app->menu;
    case OVERLAY_HELP:
        return app->help;
    case OVERLAY_FILE_DIALOG:
        return app->file_dialog.mode != FILE_DIALOG_CLOSED;
    case OVERLAY_RECORDING:
        return app->recording.gif != NULL;
    case OVERLAY_DIALOG:
        return app->dialog.title != NULL;
    default:
        return true;
    }
}

Overlay app_top_overlay(const App *app)
{
    Overlay overlay = OVERLAY_DIALOG;
    while (!is_open(app, overlay))
        overlay--;
    return overlay;
}

void overlays_close(App *app)
{
    app->menu = app->help = false;
    file_dialog_close(&app->file_dialog);
    recording_stop(&app->recording);
    app->dialog = (Dialog){0};
}

/* A dialog's reply closes the dialog, and may be an action for the file dialog under it. */
Action overlays_handle(App *app, Action action)
{
    if (app_top_overlay(app) == OVERLAY_DIALOG)
        action = dialog_handle(&app->dialog, action);
    if (action.kind == ACTION_NONE || save_flow_reply(app, action))
        return NO_ACTION;
    switch (app_top_overlay(app)) {
    case OVERLAY_RECORDING:
        if (action.kind == ACTION_ESCAPE)
            recording_stop(&app->recording);
        return NO_ACTION;
    case OVERLAY_FILE_DIALOG:
        if (action.kind == ACTION_PASTE)
            return action;
        if (action.kind == ACTION_REPLACE || file_dialog_handle(&app->file_dialog, action))
            file_actions_finish(app, action.kind == ACTION_REPLACE);
        return NO_ACTION;
    case OVERLAY_HELP:
        app->help = false;
        return action.kind == ACTION_ESCAPE || action.kind == ACTION_HELP ? NO_ACTION : action;
    case OVERLAY_MENU:
        app->menu = false;
        if (action.kind == ACTION_MENU)
            return (Action){(int)action.value, 0};
        return action.kind == ACTION_ESCAPE ? NO_ACTION : action;
    default:
        app->menu = action.kind == ACTION_MENU;
        return app->menu ? NO_ACTION : action;
    }
}

static void draw_help(const App *app, Frame *frame)
{
    const struct {
        int kind;
        const char *meaning;
    } common[] = {
        {ACTION_SAVE, "save the input"},
        {ACTION_OPEN, "open a file"},
        {ACTION_PASTE, "open what is on the clipboard"},
        {ACTION_RELOAD,
         program_is_open(&app->program) ? "run the program again" : "read the file again"},
        {ACTION_SHRINK, "shrink to a small input that still fails"},
        {ACTION_EXPORT, app->platform->in_browser ? "download a picture"
                                                  : "export a picture, a GIF or a web page"},
        {ACTION_HOME, "samples and lessons"},
        {ACTION_THEME, "dark or light"},
        {ACTION_FULLSCREEN, "full screen"},
        {ACTION_ESCAPE, session_is_piped(&app->session) ? "back, and then quit" : "back"},
        {ACTION_QUIT, "quit"},
    };
    HelpList list = {0};
    if (app->mode->list_keys)
        app->mode->list_keys(app, &list);
    help_add(&list, ACTION_TAB, CHOOSE_NEXT,
             tabs_list(app, app->mode).count > 0 ? "next view, or the editor" : NULL);
    help_add(&list, ACTION_TAB, TAB_YOU_SOLVE,
             !app->mode->is_slide && app->mode != &task_mode && task_mode.has_tab(app)
                 ? "You solve: make the steps yourself"
                 : NULL);
    for (size_t i = 0; i < COUNT_OF(common); i++)
        help_add(&list, common[i].kind, 0, app_can(app, common[i].kind) ? common[i].meaning : NULL);
    help_draw(frame, &list);
}

static void draw_recording(Frame *frame, const Recording *recording)
{
    Rect rows = modal_draw(frame, 440, MODAL_EXTRA_HEIGHT + 34 + CONTROL_HEIGHT, "Recording", "");
    Rect buttons = rect_cut_bottom(&rows, CONTROL_HEIGHT);
    progress_draw(frame, rect_cut_top(&rows, 16), 0, recording_progress(recording));
    modal_button(frame, &buttons, "Cancel", (Action){ACTION_ESCAPE, 0}, false);
}

void overlays_draw(App *app, Frame *frame)
{
    const Overlay top = app_top_overlay(app);
    for (Overlay overlay = OVERLAY_MENU; overlay <= top; overlay++) {
        frame->pointer = overlay == top ? app->pointer : POINTER_AWAY;
        if (!is_open(app, overlay))
            continue;
        if (overlay == OVERLAY_MENU)
            top_bar_draw_menu(app, frame);
        else if (overlay == OVERLAY_HELP)
            draw_help(app, frame);
        else if (overlay == OVERLAY_FILE_DIALOG)
            file_dialog_draw(&app->file_dialog, frame);
        else if (overlay == OVERLAY_RECORDING)
            draw_recording(frame, &app->recording);
        else
            dialog_draw(frame, &app->dialog);
    }
}
