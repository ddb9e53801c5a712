/* Draws what lies over the current mode. */
#include "render/widgets/controls.h"
#include "render/widgets/modal.h"
#include "ui/app/app_draw.h"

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
    const TabList tabs = tabs_list(app, app->mode);
    const size_t log = tabs_find(&tabs, TAB_LOG);
    help_add(&list, ACTION_TAB, CHOOSE_NEXT, tabs.count > 0 ? "next view, or the editor" : NULL);
    help_add(&list, ACTION_TAB, TAB_LOG,
             log != SIZE_MAX && log != tabs.current ? "Log: your program's debug lines" : NULL);
    help_add(&list, ACTION_TAB, TAB_YOU_SOLVE,
             !app->mode->is_slide && app->mode != &task_mode && task_mode.has_tab(app)
                 ? "You solve: make the steps yourself"
                 : NULL);
    help_add_names(&list, "Shift+Tab", NULL, frame->touch ? NULL : "to the controls; Tab goes on");
    for (size_t i = 0; i < COUNT_OF(common); i++)
        help_add(&list, common[i].kind, 0, app_can(app, common[i].kind) ? common[i].meaning : NULL);
    help_draw(frame, &list);
}

static void draw_recording(Frame *frame, const Recording *recording)
{
    Rect rows =
        modal_draw(frame, 440, MODAL_EXTRA_HEIGHT + 34 + control_height(frame), "Recording", "");
    Rect buttons = rect_cut_bottom(&rows, control_height(frame));
    progress_draw(frame, rect_cut_top(&rows, 16), 0, recording_progress(recording));
    modal_button(frame, &buttons, "Cancel", (Action){ACTION_ESCAPE, 0}, false);
}

void overlays_draw(App *app, Frame *frame)
{
    const Overlay top = app_top_overlay(app);
    frame_set_audience(frame, false); /* these are for whoever has the keyboard */
    for (Overlay overlay = OVERLAY_MENU; overlay <= top; overlay++) {
        frame->pointer = overlay == top ? app->pointer : POINTER_AWAY;
        /* A page's title may give away an answer, so the presenter's window has the list. */
        if (!app_has_overlay(app, overlay) ||
            (overlay == OVERLAY_PAGE_LIST && app->presenter.is_open))
            continue;
        if (overlay == OVERLAY_MENU)
            menu_draw(frame, &app->menu);
        else if (overlay == OVERLAY_HELP)
            draw_help(app, frame);
        else if (overlay == OVERLAY_WORK)
            work_box_draw(frame, &app->work.box, app->prompt.typed.text);
        else if (overlay == OVERLAY_PAGE_LIST)
            page_list_draw(frame, &app->page_list);
        else if (overlay == OVERLAY_FILE_DIALOG)
            file_dialog_draw(&app->file_dialog, frame);
        else if (overlay == OVERLAY_RECORDING)
            draw_recording(frame, &app->recording);
        else
            dialog_draw(frame, &app->dialog);
    }
}
