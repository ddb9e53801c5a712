/* The Edit tab. */
#include "ui/app/editing.h"

#include "core/base/clock.h"
#include "core/engine/task.h"
#include "ui/app/answers/answers.h"
#include "ui/screens/screens.h"

#include <inttypes.h>

static bool has_tab(const App *app)
{
    return edit_view_class(app) != NULL;
}

static void choose_tool(EditSession *editing, int64_t number)
{
    if (number >= 1 && number <= MAX_TOOLS && edit_session_class(editing)->tools[number - 1].name)
        editing->editor->tool = (size_t)number - 1;
}

static void read_line(EditSession *editing, Text line)
{
    const EditorClass *class = edit_session_class(editing);
    int64_t tool = 0;
    if (line_is(line, "tool", &tool, 1))
        choose_tool(editing, tool);
    for (size_t i = 0; class->fields[i].label; i++) {
        const NumberField *field = &class->fields[i];
        const Text label = text_of(field->label);
        int64_t value = 0;
        if (field->is_setting && text_starts_with(line, label) &&
            text_to_integer(text_trim(text_from(line, label.length)), field->low, field->high,
                            &value))
            class->set_number(editing->editor, i, value, NULL);
    }
}

static bool enter(App *app, const Destination *to)
{
    if (!edit_open(app))
        return false;
    edit_session_enter_tab(&app->editing, to->names_step);
    if (to->camera.zoom > 0)
        *edit_session_camera(&app->editing) = to->camera;
    for (Scanner scanner = {.rest = to->lines}; scanner_next(&scanner);)
        read_line(&app->editing, scanner.line);
    return true;
}

static void add_to_place(const App *app, Place *place)
{
    const EditorClass *class = edit_session_class(&app->editing);
    const Editor *editor = app->editing.editor;
    if (class->stage == EDITOR_STAGE_OWN)
        place->to.camera = editor->camera;
    if (editor->tool > 0)
        buffer_add_format(&place->lines, "tool %zu\n", editor->tool + 1);
    for (size_t i = 0; class->fields[i].label; i++)
        if (class->fields[i].is_setting)
            buffer_add_format(&place->lines, "%s %" PRId64 "\n", class->fields[i].label,
                              class->status(editor).fields[i]);
}

/* Drops a drag, or whatever else is half done. False if there was nothing to drop. */
static bool cancel_input(App *app)
{
    EditSession *editing = &app->editing;
    const EditorClass *class = edit_session_class(editing);
    const bool was_dragging = editing->editor->drag.dragging;
    TextEdit edit = edit_session_begin(editing);
    app->press = (Press){0};
    editing->editor->drag = (Drag){0};
    session_set_reply(&app->session, "");
    return (class->act && class->act(editing->editor, (Action){ACTION_DESELECT, 0}, &edit)) ||
           was_dragging;
}

static void leave(App *app)
{
    if (!edit_session_is_open(&app->editing))
        return;
    cancel_input(app);
    edit_session_leave_tab(&app->editing);
    answers_check_view(app);
}

/* A drag that the editor does not take pans the editor's camera. */
static void on_drag(App *app, Point last)
{
    const EditorClass *class = edit_session_class(&app->editing);
    Editor *editor = edit_session_editor(&app->editing);
    if (!app->press.panning) {
        editor->drag = (Drag){true, !editor->drag.dragging, app->press.origin, last, app->pointer};
        editor->drag.dragging = class->on_drag && class->on_drag(editor);
        app->press.panning = !editor->drag.dragging;
    }
    if (app->press.panning)
        camera_pan(edit_session_camera(&app->editing),
                   (Point){app->pointer.x - last.x, app->pointer.y - last.y});
}

static void on_release(App *app)
{
    EditSession *editing = &app->editing;
    const Point from = app->press.origin;
    TextEdit edit = edit_session_begin(editing);
    if (!app->press.dragged)
        editing->editor->drag = (Drag){false, true, from, from, from};
    if (!app->press.panning && edit_session_class(editing)->on_release)
        edit_session_class(editing)->on_release(editing->editor, &edit);
    editing->editor->drag = (Drag){0};
    edit_session_commit(&app->editing, &edit);
}

static void set_number(App *app, size_t index, int64_t value)
{
    const EditorClass *class = edit_session_class(&app->editing);
    const NumberField *field = &class->fields[index];
    TextEdit edit = edit_session_begin(&app->editing);
    class->set_number(app->editing.editor, index, CLAMP(value, field->low, field->high), &edit);
    edit_session_commit(&app->editing, &edit);
}

static void adjust_number(App *app, size_t index, int64_t by)
{
    const EditorStatus status =
        edit_session_class(&app->editing)->status(edit_session_editor(&app->editing));
    set_number(app, index, status.fields[index] + by);
}

bool edit_is_typing_number(const App *app)
{
    return app->mode == &edit_mode && app->prompt.active;
}

bool edit_take_number(App *app)
{
    if (!edit_is_typing_number(app))
        return true;
    const NumberField *field = &edit_session_class(&app->editing)->fields[app->prompt.field];
    const Text typed = text_trim(text_of(app->prompt.typed.text));
    int64_t value = 0;
    if (text_to_integer(typed, field->low, field->high, &value)) {
        set_number(app, app->prompt.field, value);
    } else if (typed.length > 0) {
        const Phrase reply =
            phrase("%s takes a number from %" PRId64 " to %s. Esc cancels", field->label,
                   field->low, phrase_number((uint64_t)field->high).text);
        session_set_reply(&app->session, reply.text);
        return false;
    }
    app->prompt = (Prompt){0};
    return true;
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
    edit_session_commit(&app->editing, &edit);
}

static void pass_to_editor(App *app, Action action)
{
    TextEdit edit = edit_session_begin(&app->editing);
    if (edit_session_class(&app->editing)->act)
        edit_session_class(&app->editing)->act(app->editing.editor, action, &edit);
    edit_session_commit(&app->editing, &edit);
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

bool edit_handle_typing(App *app, Action action)
{
    if (!edit_is_typing_number(app) || action.kind == ACTION_NONE || action.kind == ACTION_PASTE)
        return false;
    if (action.kind == ACTION_ERASE) {
        text_field_erase(app->prompt.typed.text, action.value != 0);
    } else if (action.kind == ACTION_ESCAPE) {
        app->prompt = (Prompt){0};
        session_set_reply(&app->session, "");
    } else {
        return !edit_take_number(app) || action.kind == ACTION_ENTER;
    }
    return true;
}

static bool handle(App *app, Action action)
{
    EditSession *editing = &app->editing;
    if (action.kind == ACTION_ZOOM || action.kind == ACTION_FIT) {
        if (!editing->editor->drag.dragging)
            camera_handle(edit_session_camera(editing), action, app->pointer);
        return true;
    }
    const bool cancelled = cancel_input(app);
    if (action.kind == ACTION_ESCAPE)
        return cancelled || play_mode.handle(app, action);
    if (action.kind == ACTION_UNDO)
        edit_undo(app, action);
    else if (action.kind == ACTION_START_OVER)
        start_over(app, action.value != 0);
    else if (action.kind == ACTION_DIGIT)
        choose_tool(editing, action.value);
    else if (action.kind == ACTION_TYPE_NUMBER)
        app->prompt = (Prompt){.active = true, .field = (size_t)action.value};
    else if (action.kind >= ACTION_ADJUST_NUMBER && action.kind <= ACTION_ADJUST_LAST_NUMBER)
        adjust_number(app, (size_t)(action.kind - ACTION_ADJUST_NUMBER), action.value);
    else if (action_is_for_editor(action))
        pass_to_editor(app, action);
    else
        pass_to_view(app, action);
    return true;
}

static void update(App *app, double elapsed)
{
    play_mode.update(app, elapsed);
    edit_session_work(&app->editing);
}

static bool is_busy(const App *app)
{
    return app->editing.is_solving || play_mode.is_busy(app);
}

static bool finish(App *app)
{
    while (app->editing.is_solving)
        edit_session_work(&app->editing);
    return play_mode.finish(app);
}

static void draw(App *app, Frame *frame, Rect area)
{
    const ProgramStatus program = answers_status(app);
    const StageLabel label = stage_owner_of_editor(app);
    edit_screen_draw(frame, area, &app->editing, &app->prompt, &program, &label);
}

static Phrase title(const App *app)
{
    return phrase("%s - %s - edit", app_input_name(app).text, app->editing.class->puzzle->name);
}

static void list_keys(const App *app, HelpList *list)
{
    const EditorClass *class = edit_session_class(&app->editing);
    for (int64_t i = 0; class->tools[i].name; i++)
        help_add(list, ACTION_DIGIT, i + 1, phrase("the %s tool", class->tools[i].name).text);
    help_add(list, ACTION_UNDO, -1, "undo");
    help_add(list, ACTION_UNDO, 1, "redo");
    help_add(list, ACTION_SAVE, 1, app->platform->in_browser ? NULL : "save under another name");
    help_add_both_ways(list, ACTION_ROW,
                       class->stage == EDITOR_STAGE_VIEW_AT_STEP ? "where changes go in" : NULL);
    help_add_gesture(list, "two fingers", "zoom and pan");
    help_add_names(list, "wheel", NULL, "zoom");
    help_add_names(list, "right button", NULL, "drag to pan");
    help_add(list, ACTION_FIT, 0, "fit everything in");
}

const Mode edit_mode = {
    .tab = "edit",
    .has_tab = has_tab,
    .enter = enter,
    .leave = leave,
    .add_to_place = add_to_place,
    .describe = play_describe,
    .handle = handle,
    .on_drag = on_drag,
    .on_release = on_release,
    .update = update,
    .is_busy = is_busy,
    .finish = finish,
    .draw = draw,
    .title = title,
    .keys = play_keys,
    .list_keys = list_keys,
};
