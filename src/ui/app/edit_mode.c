#include "ui/app/edit_mode.h"

#include "core/base/clock.h"
#include "render/widgets/text_field.h"
#include "ui/app/navigation.h"

#include <inttypes.h>

const ViewClass *editing_class(const App *app)
{
    if (app->screen != SCREEN_PLAYER)
        return NULL;
    return edit_session_is_open(&app->editing) ? app->editing.class
                                               : edit_session_class_for(&app->session);
}

/* A file that is being read again is about to change, and has no draft until it has. */
static bool open_draft(App *app)
{
    if (edit_session_is_open(&app->editing))
        return true;
    if (!editing_class(app) || app->session.load)
        return false;
    if (!edit_session_open(&app->editing, &app->session))
        app_announce(app, "There is not enough memory to edit this");
    return edit_session_is_open(&app->editing);
}

void editing_start(App *app)
{
    if (app->editing.shown)
        return;
    app->prompt = (Prompt){0};
    app->wants_editor = app->session.load && !edit_session_is_open(&app->editing);
    if (!open_draft(app))
        return;
    comparison_stop(&app->comparison);
    app->compare_when_loaded = false;
    edit_session_show(&app->editing);
}

void editing_start_blank(App *app, const ViewClass *class)
{
    nav_go_home(app);
    if (edit_session_open_blank(&app->editing, &app->session, class))
        app->screen = SCREEN_PLAYER;
}

static void commit(App *app, TextEdit *edit)
{
    app->session.reply = edit_session_commit(&app->editing, edit);
}

/* Lets go of whatever is half done, and says whether anything was. */
static bool let_go(App *app)
{
    EditSession *editing = &app->editing;
    const bool was_dragging = editing->editor->drag.dragging;
    TextEdit edit = edit_session_begin(editing);
    app->press = (Press){0};
    app->session.reply = (Phrase){""};
    editing->editor->drag = (Drag){0};
    return (edit_session_class(editing)->act &&
            edit_session_class(editing)->act(editing->editor, (Action){ACTION_DESELECT, 0},
                                             &edit)) ||
           was_dragging;
}

bool editing_drag(App *app, Point last)
{
    EditSession *editing = &app->editing;
    if (!editing->shown || app->press.panning)
        return false;
    Editor *editor = edit_session_editor(editing);
    editor->drag = (Drag){true, !editor->drag.dragging, app->press.origin, last, app->pointer};
    app->press.panning =
        !edit_session_class(editing)->on_drag || !edit_session_class(editing)->on_drag(editor);
    editor->drag.dragging = !app->press.panning;
    return editor->drag.dragging;
}

void editing_release(App *app)
{
    EditSession *editing = &app->editing;
    const Point from = app->press.origin;
    TextEdit edit = edit_session_begin(editing);
    if (!app->press.dragged)
        editing->editor->drag = (Drag){false, true, from, from, from};
    if (!app->press.panning && edit_session_class(editing)->on_release)
        edit_session_class(editing)->on_release(editing->editor, &edit);
    editing->editor->drag = (Drag){0};
    commit(app, &edit);
}

static void set_number(App *app, size_t index, int64_t value)
{
    const EditorClass *class = edit_session_class(&app->editing);
    const NumberField *field = &class->fields[index];
    TextEdit edit = edit_session_begin(&app->editing);
    class->set_number(app->editing.editor, index, CLAMP(value, field->low, field->high), &edit);
    commit(app, &edit);
}

static void adjust_number(App *app, size_t index, int64_t by)
{
    const EditorStatus status =
        edit_session_class(&app->editing)->status(edit_session_editor(&app->editing));
    set_number(app, index, status.fields[index] + by);
}

static void submit_number(App *app)
{
    const NumberField *field = &edit_session_class(&app->editing)->fields[app->prompt.field];
    const Text typed = text_trim(text_of(app->prompt.typed.text));
    int64_t value = 0;
    if (text_to_integer(typed, field->low, field->high, &value)) {
        set_number(app, app->prompt.field, value);
    } else if (typed.length > 0) {
        app->session.reply = phrase("%s takes a number from %" PRId64 " to %s", field->label,
                                    field->low, phrase_number((uint64_t)field->high).text);
        return;
    }
    app->prompt = (Prompt){0};
}

static void start_over(App *app, bool at_random)
{
    EditSession *editing = &app->editing;
    TextEdit edit = edit_session_begin(editing);
    Buffer *out = text_edit_replace(&edit, edit.rest);
    if (at_random)
        out->failed |=
            !puzzle_random(editing->class->puzzle, (uint64_t)(clock_seconds() * 1e6), out);
    else
        buffer_add(out, text_of(edit_session_class(editing)->blank));
    edit.undo_value = edit_session_class(editing)->stage == EDITOR_STAGE_VIEW_AT_STEP ? ENDLESS : 0;
    camera_fit(edit_session_camera(editing));
    commit(app, &edit);
}

static void choose_tool(App *app, int64_t number)
{
    if (number >= 1 && number <= MAX_TOOLS &&
        edit_session_class(&app->editing)->tools[number - 1].name)
        app->editing.editor->tool = (size_t)number - 1;
}

static void pass_to_editor(App *app, Action action)
{
    TextEdit edit = edit_session_begin(&app->editing);
    if (edit_session_class(&app->editing)->act)
        edit_session_class(&app->editing)->act(app->editing.editor, action, &edit);
    commit(app, &edit);
}

/* Where the stage is the view's, the user can choose the step that it shows. */
static void pass_to_view(App *app, Action action)
{
    const bool suits = action.kind == ACTION_ROW || action.kind == ACTION_GO_TO_ROW ||
                       action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END ||
                       action.kind == ACTION_RERUN;
    if (suits && app->session.view && edit_session_class(&app->editing)->stage != EDITOR_STAGE_OWN)
        session_handle(&app->session, action, app->pointer);
}

static bool do_while_typing(App *app, Action action)
{
    if (action.kind == ACTION_ENTER)
        submit_number(app);
    else if (action.kind == ACTION_ERASE)
        text_field_erase(app->prompt.typed.text, action.value != 0);
    else
        app->prompt = (Prompt){0};
    return action.kind == ACTION_ENTER || action.kind == ACTION_ERASE ||
           action.kind == ACTION_ESCAPE;
}

static bool do_in_editor(App *app, Action action)
{
    EditSession *editing = &app->editing;
    if (app->prompt.active && do_while_typing(app, action))
        return true;
    if (action.kind == ACTION_ZOOM || action.kind == ACTION_FIT) {
        if (!editing->editor->drag.dragging)
            camera_handle(edit_session_camera(editing), action, app->pointer);
        return true;
    }
    const bool was_holding = let_go(app);
    if (action.kind == ACTION_ESCAPE)
        return was_holding;
    if (action.kind == ACTION_UNDO)
        edit_session_undo(editing, action.value > 0);
    else if (action.kind == ACTION_START_OVER)
        start_over(app, action.value != 0);
    else if (action.kind == ACTION_DIGIT)
        choose_tool(app, action.value);
    else if (action.kind == ACTION_TYPE_NUMBER)
        app->prompt = (Prompt){.active = true, .field = (size_t)action.value};
    else if (action.kind >= ACTION_ADJUST_NUMBER && action.kind < ACTION_EDITOR_BASE)
        adjust_number(app, (size_t)(action.kind - ACTION_ADJUST_NUMBER), action.value);
    else if (action.kind >= ACTION_EDITOR_BASE)
        pass_to_editor(app, action);
    else
        pass_to_view(app, action);
    return true;
}

static bool choose_tab(App *app, int64_t choice)
{
    const View *view = app->session.view;
    const bool shown = app->editing.shown;
    const size_t next = shown || !view ? 0 : view->tab + 1;
    const size_t tab = choice == CHOOSE_NEXT ? next : (size_t)choice;
    if (!(view ? view->class : editing_class(app))->tabs[tab].name || (!view && !shown)) {
        editing_start(app);
    } else if (shown && !view && !app->session.load) {
        app->session.reply = phrase("There is nothing to play until the input can be solved");
    } else if (shown) {
        let_go(app);
        app->prompt = (Prompt){0};
        edit_session_hide(&app->editing, tab);
    } else {
        return false;
    }
    return true;
}

bool editing_do(App *app, Action action)
{
    EditSession *editing = &app->editing;
    if (!editing_class(app))
        return false;
    if (action.kind == ACTION_TAB)
        return choose_tab(app, action.value);
    if (action.kind == ACTION_SAVE) {
        if (open_draft(app))
            save_flow_start(app, action.value != 0);
        return true;
    }
    if (action.kind == ACTION_COMPARE && editing->shown)
        choose_tab(app, 0);
    if (action.kind == ACTION_UNDO && editing->document.count > 0)
        editing_start(app);
    return editing->shown && do_in_editor(app, action);
}
