#include "ui/edit/editing.h"

#include "core/base/clock.h"
#include "render/widgets/text_field.h"
#include "ui/errands.h"

#include <inttypes.h>

const ViewClass *editing_class(const App *app)
{
    if (app->screen != SCREEN_PLAYER)
        return NULL;
    return draft_is_open(&app->draft) ? app->draft.class : draft_class_for(&app->session);
}

/* A file that is being read again is about to change, and has no draft until it has. */
static bool open_draft(App *app)
{
    if (draft_is_open(&app->draft))
        return true;
    if (!editing_class(app) || app->session.load)
        return false;
    if (!draft_open(&app->draft, &app->session))
        app_announce(app, "There is not enough memory to edit this");
    return draft_is_open(&app->draft);
}

void editing_start(App *app)
{
    if (app->draft.shown)
        return;
    app->prompt = (Prompt){0};
    app->wants_editor = app->session.load && !draft_is_open(&app->draft);
    if (!open_draft(app))
        return;
    comparison_stop(&app->comparison);
    app->wants_rival = false;
    draft_show(&app->draft);
}

void editing_start_blank(App *app, const ViewClass *class)
{
    errand_go_home(app);
    if (draft_open_blank(&app->draft, &app->session, class))
        app->screen = SCREEN_PLAYER;
}

static void commit(App *app, TextEdit *edit)
{
    app->session.reply = draft_commit(&app->draft, edit);
}

/* Lets go of whatever is half done, and says whether anything was. */
static bool let_go(App *app)
{
    Draft *draft = &app->draft;
    const bool was_dragging = draft->editor->drag.dragging;
    TextEdit edit = draft_begin(draft);
    app->press = (Press){0};
    app->session.reply = (Phrase){""};
    draft->editor->drag = (Drag){0};
    return (draft_class(draft)->act &&
            draft_class(draft)->act(draft->editor, (Action){ACTION_DESELECT, 0}, &edit)) ||
           was_dragging;
}

bool editing_drag(App *app, Point last)
{
    Draft *draft = &app->draft;
    if (!draft->shown || app->press.panning)
        return false;
    Editor *editor = draft_editor(draft);
    editor->drag = (Drag){true, !editor->drag.dragging, app->press.origin, last, app->pointer};
    app->press.panning = !draft_class(draft)->on_drag || !draft_class(draft)->on_drag(editor);
    editor->drag.dragging = !app->press.panning;
    return editor->drag.dragging;
}

void editing_release(App *app)
{
    Draft *draft = &app->draft;
    const Point from = app->press.origin;
    TextEdit edit = draft_begin(draft);
    if (!app->press.dragged)
        draft->editor->drag = (Drag){false, true, from, from, from};
    if (!app->press.panning && draft_class(draft)->on_release)
        draft_class(draft)->on_release(draft->editor, &edit);
    draft->editor->drag = (Drag){0};
    commit(app, &edit);
}

static void set_number(App *app, size_t index, int64_t value)
{
    const EditorClass *class = draft_class(&app->draft);
    const NumberField *field = &class->fields[index];
    TextEdit edit = draft_begin(&app->draft);
    class->set_number(app->draft.editor, index, CLAMP(value, field->low, field->high), &edit);
    commit(app, &edit);
}

static void adjust_number(App *app, size_t index, int64_t by)
{
    const EditorStatus status = draft_class(&app->draft)->status(draft_editor(&app->draft));
    set_number(app, index, status.fields[index] + by);
}

static void submit_number(App *app)
{
    const NumberField *field = &draft_class(&app->draft)->fields[app->prompt.field];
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
    Draft *draft = &app->draft;
    TextEdit edit = draft_begin(draft);
    Buffer *out = text_edit_replace(&edit, edit.rest);
    if (at_random)
        out->failed |= !puzzle_random(draft->class->puzzle, (uint64_t)(clock_seconds() * 1e6), out);
    else
        buffer_add(out, text_of(draft_class(draft)->blank));
    edit.undo_value = draft_class(draft)->stage == EDITOR_STAGE_VIEW_AT_STEP ? ENDLESS : 0;
    camera_fit(draft_camera(draft));
    commit(app, &edit);
}

static void choose_tool(App *app, int64_t number)
{
    if (number >= 1 && number <= MAX_TOOLS && draft_class(&app->draft)->tools[number - 1].name)
        app->draft.editor->tool = (size_t)number - 1;
}

static void pass_to_editor(App *app, Action action)
{
    TextEdit edit = draft_begin(&app->draft);
    if (draft_class(&app->draft)->act)
        draft_class(&app->draft)->act(app->draft.editor, action, &edit);
    commit(app, &edit);
}

/* Where the stage is the view's, the user can choose the step that it shows. */
static void pass_to_view(App *app, Action action)
{
    const bool suits = action.kind == ACTION_ROW || action.kind == ACTION_GO_TO_ROW ||
                       action.kind == ACTION_GO_TO_START || action.kind == ACTION_GO_TO_END ||
                       action.kind == ACTION_RERUN;
    if (suits && app->session.view && draft_class(&app->draft)->stage != EDITOR_STAGE_OWN)
        steer(&app->session, action, app->pointer);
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
    Draft *draft = &app->draft;
    if (app->prompt.active && do_while_typing(app, action))
        return true;
    if (action.kind == ACTION_ZOOM || action.kind == ACTION_FIT) {
        if (!draft->editor->drag.dragging)
            steer_camera(draft_camera(draft), action, app->pointer);
        return true;
    }
    const bool was_holding = let_go(app);
    if (action.kind == ACTION_ESCAPE)
        return was_holding;
    if (action.kind == ACTION_UNDO)
        draft_undo(draft, action.value > 0);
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
    const bool shown = app->draft.shown;
    const size_t next = shown || !view ? 0 : view->tab + 1;
    const size_t tab = choice == CHOOSE_NEXT ? next : (size_t)choice;
    if (!(view ? view->class : editing_class(app))->tabs[tab].name || (!view && !shown)) {
        editing_start(app);
    } else if (shown && !view && !app->session.load) {
        app->session.reply = phrase("There is nothing to play until the input can be solved");
    } else if (shown) {
        let_go(app);
        app->prompt = (Prompt){0};
        draft_hide(&app->draft, tab);
    } else {
        return false;
    }
    return true;
}

bool editing_do(App *app, Action action)
{
    Draft *draft = &app->draft;
    if (!editing_class(app))
        return false;
    if (action.kind == ACTION_TAB)
        return choose_tab(app, action.value);
    if (action.kind == ACTION_SAVE) {
        if (open_draft(app))
            saving_start(app, action.value != 0);
        return true;
    }
    if (action.kind == ACTION_COMPARE && draft->shown)
        choose_tab(app, 0);
    if (action.kind == ACTION_UNDO && draft->document.count > 0)
        editing_start(app);
    return draft->shown && do_in_editor(app, action);
}
