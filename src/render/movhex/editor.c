/* Movhex's editor: each click or drag on the view's map becomes a command after the one on show. */
#include "render/movhex/draw.h"

#include "core/base/source.h"
#include "render/widgets/row.h"

#include <inttypes.h>

enum { TOOL_PAINT, TOOL_AIR_ROUTE, TOOL_TRIP };
enum { FIELD_COLUMNS, FIELD_ROWS, FIELD_CHANGE, FIELD_RADIUS };
enum { ACTION_REMOVE_COMMAND = ACTION_EDITOR_BASE };

enum {
    DEFAULT_COLUMNS = 12,
    DEFAULT_ROWS = 8,
    DEFAULT_CHANGE = 5,
    DEFAULT_RADIUS = 2,
    MAX_PAINTED = 256
};

typedef struct MovhexEditor {
    Editor editor;
    uint64_t command_count;
    int64_t change;
    int64_t radius;                 /* 0 until the first text is read */
    MovhexLayout layout;            /* as last drawn; with no columns if there was no map */
    MovhexHex painted[MAX_PAINTED]; /* by the current drag */
    size_t painted_count;
    bool has_start; /* a click has chosen where a route or a trip begins */
    MovhexHex start;
} MovhexEditor;

/* The first `count` commands of the text: the last of them, and their last init. */
typedef struct Prefix {
    uint64_t count;
    Text last; /* the line with its newline; if there is none, empty and at the top of the text */
    Text init; /* the line without its newline; empty if there is none */
    MovhexCommand size;
} Prefix;

static MovhexVerb verb_of(Text line)
{
    return movhex_parse_verb(text_before(line, text_find(line, ' ', 0)));
}

static Prefix read_prefix(Text text, uint64_t max_count)
{
    Prefix prefix = {.last = text_before(text, 0)};
    Scanner scanner = {.rest = text};
    while (prefix.count < max_count && scanner_next_nonempty(&scanner)) {
        MovhexCommand command;
        prefix.count++;
        prefix.last = (Text){scanner.line.data, scanner.line.length + 1};
        if (verb_of(scanner.line) == MOVHEX_INIT &&
            movhex_parse(scanner.line, scanner.number, &command, IGNORED_ERROR)) {
            prefix.init = scanner.line;
            prefix.size = command;
        }
    }
    return prefix;
}

static bool read_text(Editor *editor)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    self->command_count = read_prefix(editor->text, ENDLESS).count;
    if (self->radius == 0) {
        self->change = DEFAULT_CHANGE;
        self->radius = DEFAULT_RADIUS;
    }
    return true;
}

static const MovhexTerrain *terrain_on_show(const Editor *editor)
{
    static const MovhexTerrain none;
    return editor->view ? &movhex_replay_of(editor->playback.run)->terrain : &none;
}

static EditorStatus status(const Editor *editor)
{
    const MovhexEditor *self = (const MovhexEditor *)editor;
    const MovhexTerrain *terrain = terrain_on_show(editor);
    EditorStatus status = {.fields = {terrain->columns, terrain->rows, self->change, self->radius}};
    if (editor->view_is_stale) {
        const MovhexCommand size = read_prefix(editor->text, editor->undo_value).size;
        status.fields[FIELD_COLUMNS] = size.numbers[0];
        status.fields[FIELD_ROWS] = size.numbers[1];
    }
    if (editor->view)
        status.stats = editor->view->class->stats(editor->view, &editor->playback);
    if (status.fields[FIELD_COLUMNS] < 1)
        status.missing = phrase("There is no map yet: set its size.");
    else
        status.result = phrase("New commands go after no. %s",
                               phrase_number(MIN(editor->undo_value, self->command_count)).text);
    return status;
}

static void draw_panel(Editor *editor, Frame *frame, Rect area)
{
    if (editor->view)
        editor->view->class->draw_panel(editor->view, frame, &editor->playback, area);
}

static bool hex_at(const MovhexEditor *self, Point point, MovhexHex *hex)
{
    return self->layout.columns > 0 && movhex_layout_hex(&self->layout, point, hex);
}

static void draw_preview(const MovhexEditor *self, Frame *frame)
{
    const Editor *editor = &self->editor;
    const Drag *drag = &editor->drag;
    MovhexHex from = self->start;
    if (drag->dragging && editor->tool == TOOL_PAINT) {
        for (size_t i = 0; i < self->painted_count; i++)
            movhex_outline_draw(frame, &self->layout, self->painted[i], frame->theme->solid);
    } else if (drag->dragging ? hex_at(self, drag->from, &from) : self->has_start) {
        const Point to = drag->dragging ? drag->to : frame->pointer;
        MovhexHex hex;
        movhex_outline_draw(frame, &self->layout, from, frame->theme->accent);
        if (hex_at(self, to, &hex))
            movhex_preview_draw(frame, &self->layout, from,
                                movhex_layout_point(&self->layout, hex));
    }
}

static void draw_stage(Editor *editor, Frame *frame, StageLayout stage)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    View *view = editor->view;
    if (!view) {
        self->layout = (MovhexLayout){0};
        canvas_fill(frame->canvas, stage.area, frame->theme->background);
        return;
    }
    Playback playback = editor->playback;
    playback.alone = true; /* which leaves out the view's own controls */
    view->class->draw_stage(view, frame, &playback, stage);
    if (!editor->playback.seeking)
        self->layout = terrain_on_show(editor)->columns > 0 ? ((const MovhexView *)view)->layout
                                                            : (MovhexLayout){0};
    if (self->layout.columns > 0)
        draw_preview(self, frame);
    ControlRow row = {frame, stage.controls, .from = FROM_RIGHT};
    if (editor->undo_value > 0 && self->command_count > 0)
        row_button(
            &row, (Button){"Remove command", {ACTION_REMOVE_COMMAND, 0}, .tip = "The one on show"});
}

/* Starts an edit that adds `count` commands after the one on show, and then shows the last. */
static Buffer *insert(const Editor *editor, uint64_t count, TextEdit *edit)
{
    const Prefix prefix = read_prefix(editor->text, editor->undo_value);
    edit->undo_value = prefix.count + count;
    return text_edit_replace(edit, text_from(prefix.last, prefix.last.length));
}

/* After a change to the map, a trip that was on show is asked again, for its new answer. */
static void repeat_trip(const Editor *editor, TextEdit *edit)
{
    const Text last = read_prefix(editor->text, editor->undo_value).last;
    if (edit->changed && verb_of(last) == MOVHEX_TRAVEL_COST) {
        buffer_add(&edit->out, last);
        edit->undo_value++;
    }
}

/* A drag paints each hexagon once. */
static void add_painted(MovhexEditor *self, MovhexHex hex)
{
    for (size_t i = 0; i < self->painted_count; i++)
        if (movhex_hex_equal(self->painted[i], hex))
            return;
    if (self->painted_count < MAX_PAINTED)
        self->painted[self->painted_count++] = hex;
}

static bool on_drag(Editor *editor)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    const Drag *drag = &editor->drag;
    const int samples = (int)point_distance(drag->last, drag->to) + 1;
    MovhexHex hex;
    if (drag->is_first)
        self->painted_count = 0;
    for (int i = 0; i <= samples; i++)
        if (hex_at(self, point_lerp(drag->last, drag->to, (double)i / samples), &hex))
            add_painted(self, hex);
    return hex_at(self, drag->from, &hex);
}

static void paint(const MovhexEditor *self, TextEdit *edit)
{
    Buffer *out = insert(&self->editor, self->painted_count, edit);
    for (size_t i = 0; i < self->painted_count; i++)
        buffer_add_format(out, "change_cost %d %d %" PRId64 " %" PRId64 "\n", self->painted[i].x,
                          self->painted[i].y, self->change, self->radius);
}

/* The two ends come from one drag, or from two clicks. */
static void add_route_or_trip(MovhexEditor *self, MovhexHex to, TextEdit *edit)
{
    const Editor *editor = &self->editor;
    const MovhexHex first = self->painted[0];
    const bool is_click = movhex_hex_equal(first, to);
    const MovhexHex from = is_click && self->has_start ? self->start : first;
    self->has_start = is_click && !self->has_start;
    self->start = to;
    if (!movhex_hex_equal(from, to))
        buffer_add_format(insert(editor, 1, edit), "%s %d %d %d %d\n",
                          editor->tool == TOOL_TRIP ? "travel_cost" : "toggle_air_route", from.x,
                          from.y, to.x, to.y);
}

static void on_release(Editor *editor, TextEdit *edit)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    MovhexHex to;
    if (!on_drag(editor))
        self->has_start = false;
    else if (editor->tool == TOOL_PAINT)
        paint(self, edit);
    else if (hex_at(self, editor->drag.to, &to))
        add_route_or_trip(self, to, edit);
    if (editor->tool != TOOL_TRIP)
        repeat_trip(editor, edit);
}

/* Rewrites the init that made the map on show, or adds one if none did. */
static void resize(const Editor *editor, size_t field, int64_t value, TextEdit *edit)
{
    const Prefix prefix = read_prefix(editor->text, editor->undo_value);
    const bool has_init = prefix.init.length > 0;
    int64_t size[] = {has_init ? prefix.size.numbers[0] : DEFAULT_COLUMNS,
                      has_init ? prefix.size.numbers[1] : DEFAULT_ROWS};
    size[field] = value;
    buffer_add_format(has_init ? text_edit_replace(edit, prefix.init) : insert(editor, 1, edit),
                      "init %" PRId64 " %" PRId64 "%s", size[0], size[1], has_init ? "" : "\n");
}

static void set_number(Editor *editor, size_t field, int64_t value, TextEdit *edit)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    if (field == FIELD_CHANGE)
        self->change = value;
    else if (field == FIELD_RADIUS)
        self->radius = value;
    else
        resize(editor, field, value, edit);
}

static bool act(Editor *editor, Action action, TextEdit *edit)
{
    MovhexEditor *self = (MovhexEditor *)editor;
    const bool had_start = self->has_start;
    self->has_start = false;
    if (action.kind != ACTION_REMOVE_COMMAND)
        return had_start;
    const Prefix prefix = read_prefix(editor->text, editor->undo_value);
    text_edit_replace(edit, prefix.last);
    edit->undo_value = prefix.count - (prefix.count > 0);
    return true;
}

/* A typed command goes in after the one on show. */
/* Several lines go in as one change, or else none of them does. */
static void submit(Editor *editor, Text lines, TextEdit *edit)
{
    const bool is_one = text_find(lines, '\n', 0) == lines.length;
    uint64_t count = 0;
    bool has_init = false;
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        MovhexCommand command;
        Diagnostic error;
        if (text_trim(scanner.line).length == 0)
            continue;
        if (!movhex_parse(text_trim(scanner.line), 1, &command, &error)) {
            edit->refusal = is_one ? error.message
                                   : phrase("Nothing was added. Line %u: %s", scanner.number,
                                            error.message.text);
            return;
        }
        has_init |= command.verb == MOVHEX_INIT;
        count++;
    }
    Buffer *out = insert(editor, count, edit);
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        const Text line = text_trim(scanner.line);
        if (line.length > 0)
            buffer_add_format(out, "%.*s\n", (int)line.length, line.data);
    }
    if (has_init && editor->view)
        camera_fit(&editor->view->camera);
}

const EditorClass movhex_editor = {
    .size = sizeof(MovhexEditor),
    .blank = "init 12 8\n",
    .stage = EDITOR_STAGE_VIEW_AT_STEP,
    .tools =
        {
            [TOOL_PAINT] = {"paint",
                            "Click or drag to change costs: a change_cost for each hexagon."},
            [TOOL_AIR_ROUTE] =
                {"air route",
                 "Drag from one hexagon to another to add an air route, or to remove it."},
            [TOOL_TRIP] = {"trip", "Click where a trip starts, and then its goal."},
        },
    .fields =
        {
            [FIELD_COLUMNS] = {"Columns", 1, .high = 100000},
            [FIELD_ROWS] = {"Rows", 1, .high = 100000},
            [FIELD_CHANGE] = {"Paint by", -MOVHEX_MAX_CHANGE, MOVHEX_MAX_CHANGE, true},
            [FIELD_RADIUS] = {"Radius", 1, 100000, true},
        },
    .read = read_text,
    .status = status,
    .draw_stage = draw_stage,
    .draw_panel = draw_panel,
    .on_drag = on_drag,
    .on_release = on_release,
    .set_number = set_number,
    .act = act,
    .submit = submit,
};
