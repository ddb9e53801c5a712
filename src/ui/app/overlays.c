/* The actions of what lies over the current mode. */
#include "ui/app/dispatch.h"

#include "render/widgets/scroll.h"
#include "ui/app/editing.h"
#include "ui/app/export/export.h"
#include "ui/app/homework/work.h"
#include "ui/app/presenter/presenter.h"
#include "ui/app/run_flow.h"

static void take_chosen_file(App *app, bool may_replace)
{
    const Path path = file_dialog_path(&app->file_dialog);
    if (app->file_dialog.mode == FILE_DIALOG_OPEN)
        app_go(app, destination_of_file(path.text));
    else if (app->file_dialog.mode == FILE_DIALOG_RUN)
        run_flow_ask(app, destination_of_file(path.text));
    else if (app->file_dialog.mode == FILE_DIALOG_EXPORT)
        export_finish(app, may_replace);
    else if (!may_replace && !app_check_file_is_new(app, path.text))
        return;
    else if (app->file_dialog.mode == FILE_DIALOG_HAND_IN)
        work_flow_save(app, path.text);
    else
        save_flow_finish(app, path.text);
}

/* A dialog's reply closes the dialog, and may be an action for the file dialog under it. */
Action overlays_handle(App *app, Action action)
{
    if (app_top_overlay(app) == OVERLAY_DIALOG)
        action = dialog_handle(&app->dialog, action);
    if (action.kind == ACTION_RUN)
        app_go(app, app->offered.to);
    if (action.kind == ACTION_NONE || action.kind == ACTION_RUN || save_flow_reply(app, action))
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
            take_chosen_file(app, action.kind == ACTION_REPLACE);
        return NO_ACTION;
    case OVERLAY_PAGE_LIST:
        return page_list_flow_handle(app, action);
    case OVERLAY_WORK:
        return work_flow_handle_box(app, action);
    case OVERLAY_HELP:
        if (action.kind == ACTION_MOVE_DOWN && app->frame.scrolls[SCROLL_BOX].most > 0) {
            scroll_move(&app->frame, SCROLL_BOX, (double)action.value * SCROLL_LINE);
            return NO_ACTION;
        }
        app->help = false;
        return action.kind == ACTION_ESCAPE || action.kind == ACTION_HELP ? NO_ACTION : action;
    case OVERLAY_MENU:
        app->has_menu = false;
        if (action.kind == ACTION_MENU)
            return (Action){(int)action.value, 0};
        return action.kind == ACTION_ESCAPE ? NO_ACTION : action;
    default:
        if (action.kind != ACTION_MENU)
            return action;
        app->has_menu = true;
        app->menu = (Menu){.kind = (int)action.value};
        return NO_ACTION;
    }
}
