/* The anthill's editor: rooms on the grid of their coordinates, with the best paths through them.
 */
#include "render/lemin/view.h"

#include "core/lemin/map_edit.h"
#include "render/lemin/map_layer.h"

#define MIN_DOT_PITCH 18.0
#define MIN_REACH 8.0 /* from a room or a link, within which a click hits it */

enum { TOOL_ROOM, TOOL_LINK, TOOL_START, TOOL_END, TOOL_ERASE };

/* Far enough from 0 for the margins to have no negative coordinates. */
static const Rect blank_sheet = {4, 4, 20, 12};

typedef struct LeminEditor {
    Editor editor;
    Sketch sketch;
    Rect sheet;   /* the coordinates that the picture covers */
    Rect in_view; /* those that can be seen with the picture fitted */
    Layout layout;
    Script script; /* as much of one as a backdrop needs */
    Backdrop backdrop;
    Projection projection; /* of the latest frame */
    Arena arena;
} LeminEditor;

static void close_editor(Editor *editor)
{
    LeminEditor *self = (LeminEditor *)editor;
    backdrop_close(&self->backdrop);
    arena_free(&self->arena);
    sketch_free(&self->sketch);
}

/* The sheet is kept while it suits the rooms, so that they do not shift under the pointer. */
static void choose_sheet(LeminEditor *self, const Point *places, uint32_t count)
{
    const Rect rooms = count > 0 ? rect_bounding(places, count) : blank_sheet;
    const Rect old = self->sheet;
    const double w = fmax(rooms.w, blank_sheet.w);
    const double h = fmax(rooms.h, blank_sheet.h);
    const bool suits = rect_encloses(self->in_view, rooms) && old.w <= 2 * w && old.h <= 2 * h;
    if (count == 0 || old.w == 0 || !suits)
        self->in_view = self->sheet =
            (Rect){rooms.x - floor((w - rooms.w) / 2), rooms.y - floor((h - rooms.h) / 2), w, h};
}

static bool lay_out(LeminEditor *self)
{
    const Sketch *sketch = &self->sketch;
    const Farm *farm = &sketch->farm;
    Layout *layout = &self->layout;
    *layout = (Layout){farm, LAYOUT_MAP, ARENA_ARRAY(&self->arena, Point, farm->room_count),
                       ARENA_ARRAY(&self->arena, uint32_t, farm->room_count),
                       .shown_count = farm->room_count};
    self->script = (Script){
        .farm = farm, .routes = sketch->plan.routes, .route_count = sketch->plan.route_count};
    if (!backdrop_open(&self->backdrop, &self->script, &self->arena))
        return false;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        layout->shown[room] = room;
        layout->spots[room] = (Point){farm->rooms[room].x, farm->rooms[room].y};
    }
    choose_sheet(self, layout->spots, farm->room_count);
    for (uint32_t room = 0; room < farm->room_count; room++)
        layout->spots[room] = screen_to_picture(self->sheet, layout->spots[room]);
    return true;
}

static bool read_text(Editor *editor)
{
    LeminEditor *self = (LeminEditor *)editor;
    const Rules *rules = rules_of(editor->rules);
    close_editor(editor);
    const bool read = sketch_read(&self->sketch, editor->text, rules);
    if (lay_out(self))
        return read;
    self->sketch.farm.room_count = self->sketch.farm.link_count = 0;
    self->sketch.farm.start = self->sketch.farm.end = NONE;
    self->layout.shown_count = 0;
    return false;
}

static EditorStatus status(const Editor *editor)
{
    const Sketch *sketch = &((const LeminEditor *)editor)->sketch;
    const Farm *farm = &sketch->farm;
    const Plan *plan = &sketch->plan;
    const Stat turns = plan->route_count > 0 ? stat_count(plan->turns, "turn", "turns")
                                             : (Stat){phrase("–"), "turns"};
    return (EditorStatus){
        {{stat_count(farm->room_count, "room", "rooms"),
          stat_count(farm->link_count, "link", "links"),
          stat_count(plan->route_count, "path", "paths"), turns}},
        sketch->missing,
        phrase("Solved: %s in %s", phrase_count(farm->ants, "ant").text,
               phrase_count(plan->turns, "turn").text),
        {farm->ants},
    };
}

static Coordinates coordinates_at(const LeminEditor *self, Point point)
{
    const Point place =
        picture_to_screen(self->sheet, screen_to_picture(self->projection.picture, point));
    return (Coordinates){(int32_t)CLAMP(round(place.x), INT32_MIN, INT32_MAX),
                         (int32_t)CLAMP(round(place.y), INT32_MIN, INT32_MAX)};
}

/* The place in the picture of the whole coordinates that are nearest to a point. */
static Point snapped_spot(const LeminEditor *self, Point point)
{
    const Coordinates place = coordinates_at(self, point);
    return screen_to_picture(self->sheet, (Point){place.x, place.y});
}

static uint32_t room_at(const LeminEditor *self, Point point)
{
    const Projection *projection = &self->projection;
    uint32_t nearest = NONE;
    double least = INFINITY;
    for (uint32_t room = 0; room < self->sketch.farm.room_count; room++) {
        const double distance = point_distance(projection_spot(projection, room), point);
        if (distance < least && distance <= fmax(projection_radius(projection, room), MIN_REACH)) {
            least = distance;
            nearest = room;
        }
    }
    return nearest;
}

static const Link *link_at(const LeminEditor *self, Point point)
{
    const Farm *farm = &self->sketch.farm;
    const Link *nearest = NULL;
    double least = MIN_REACH;
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const Point a = projection_spot(&self->projection, farm->links[i].a);
        const Point b = projection_spot(&self->projection, farm->links[i].b);
        const double distance = point_distance(segment_nearest(a, b, point), point);
        if (distance < least) {
            least = distance;
            nearest = &farm->links[i];
        }
    }
    return nearest;
}

/* Rooms next to each other on the grid do not touch, unless the grid is too fine to see. */
static void project(LeminEditor *self, Rect area)
{
    Camera *camera = &self->editor.camera;
    const Rect sheet = self->sheet;
    Rect room = rect_inset(area, CLAMP(area.w * 0.06, 40.0, 72.0), 44);
    rect_cut_top(&room, STAGE_CONTROLS_HEIGHT - 8);
    camera->fit = camera_fitting(room, CLAMP(sheet.w / sheet.h, 0.75, 2.5), 1);
    camera->max_zoom = CLAMP(100 * MAX(sheet.w, sheet.h) / fmax(camera->fit.w, 1), 2.0, 1e6);
    self->in_view = rect_inset(sheet, sheet.w * (1 - (area.w - 32) / camera->fit.w) / 2,
                               sheet.h * (1 - (room.h + 56) / camera->fit.h) / 2);
    const Rect picture = camera_picture(camera);
    const Point unit = {picture.w / sheet.w, picture.h / sheet.h};
    const double pitch = fmin(unit.x, unit.y);
    const double crowded = 0.2 * sqrt(picture.w * picture.h / (self->layout.shown_count + 1));
    const double radius = CLAMP(fmin(fmax(pitch * 0.44, 10), crowded), 1.6, 22.0);
    const double every = exp2(fmax(ceil(log2(MIN_DOT_PITCH / pitch)), 0));
    Projection *projection = &self->projection;
    *projection =
        (Projection){&self->layout, area, picture, radius, fmax(radius * 1.3, SMALLEST_TERMINAL)};
    if (self->sketch.farm.start != NONE && self->sketch.farm.end != NONE)
        projection_part_terminals(projection);
    self->backdrop.grid = (Rect){picture.x, picture.y, unit.x * every, unit.y * every};
}

static void draw_ring(const LeminEditor *self, Frame *frame, uint32_t room, Colour colour)
{
    const Projection *projection = &self->projection;
    if (room != NONE)
        canvas_ring(frame->canvas, projection_spot(projection, room),
                    projection_radius(projection, room) + 4, 2, colour);
}

/* What a click would act on, or make. */
static void draw_prospect(const LeminEditor *self, Frame *frame)
{
    const Projection *projection = &self->projection;
    const Theme *theme = frame->theme;
    const size_t tool = self->editor.tool;
    const uint32_t room = room_at(self, frame->pointer);
    const Link *link = tool == TOOL_ERASE ? link_at(self, frame->pointer) : NULL;
    if (room != NONE)
        draw_ring(self, frame, room, tool == TOOL_ERASE ? theme->bad : theme->accent);
    else if (link)
        link_draw_line(frame, projection, link->a, link->b, 1, 4, theme->bad);
    else if (tool == TOOL_ROOM)
        canvas_ring(frame->canvas,
                    picture_to_screen(projection->picture, snapped_spot(self, frame->pointer)),
                    fmax(projection->radius, 4), 1.5, colour_fade(theme->accent, 0.6));
}

static void draw_farm(LeminEditor *self, Frame *frame)
{
    const Farm *farm = &self->sketch.farm;
    backdrop_draw(&self->backdrop, frame, &self->projection, true);
    backdrop_draw_note(&self->backdrop, frame, self->projection.area);
    if (farm->start != NONE)
        backdrop_draw_terminal(frame, &self->projection, farm->start,
                               panel_short_number(farm->ants).text);
    if (farm->end != NONE)
        backdrop_draw_terminal(frame, &self->projection, farm->end, "0");
}

/* The room is somewhere else for this one drawing, of which no copy is kept. */
static void draw_moving(LeminEditor *self, Frame *frame, uint32_t room)
{
    const Point home = self->layout.spots[room];
    self->layout.spots[room] = snapped_spot(self, self->editor.drag.to);
    self->backdrop.cache.theme = NULL;
    draw_farm(self, frame);
    draw_ring(self, frame, room, frame->theme->accent);
    self->backdrop.cache.theme = NULL;
    self->layout.spots[room] = home;
}

static void draw_stage(Editor *editor, Frame *frame, Rect area)
{
    LeminEditor *self = (LeminEditor *)editor;
    const Drag *drag = &editor->drag;
    project(self, area);
    const uint32_t held = drag->dragging ? room_at(self, drag->from) : NONE;
    if (held != NONE && editor->tool == TOOL_ROOM) {
        draw_moving(self, frame, held);
        return;
    }
    draw_farm(self, frame);
    if (held != NONE) {
        canvas_line(frame->canvas, projection_spot(&self->projection, held), drag->to, 2.5,
                    frame->theme->accent);
        draw_ring(self, frame, held, frame->theme->accent);
        draw_ring(self, frame, room_at(self, drag->to), frame->theme->accent);
    } else if (rect_contains(projection_free_area(&self->projection), frame->pointer)) {
        draw_prospect(self, frame);
    }
}

static bool on_drag(Editor *editor)
{
    return (editor->tool == TOOL_ROOM || editor->tool == TOOL_LINK) &&
           room_at((LeminEditor *)editor, editor->drag.from) != NONE;
}

/* Making the end the start, or the other way round, swaps the two. */
static void set_terminal(const Sketch *sketch, uint32_t room, bool is_start, TextEdit *edit)
{
    const Farm *farm = &sketch->farm;
    if (is_start)
        sketch_set_terminals(sketch, room, room == farm->end ? farm->start : farm->end, edit);
    else
        sketch_set_terminals(sketch, room == farm->start ? farm->end : farm->start, room, edit);
}

static void on_release(Editor *editor, TextEdit *edit)
{
    const LeminEditor *self = (LeminEditor *)editor;
    const Sketch *sketch = &self->sketch;
    const Drag *drag = &editor->drag;
    const size_t tool = editor->tool;
    const uint32_t room = room_at(self, drag->from);
    const uint32_t other = room_at(self, drag->to);
    const Link *link = link_at(self, drag->from);
    if (!rect_contains(self->projection.area, drag->to))
        return;
    if (tool == TOOL_ROOM && room == NONE)
        sketch_add_room(sketch, coordinates_at(self, drag->to), edit);
    else if (tool == TOOL_ROOM && drag->dragging)
        sketch_move_room(sketch, room, coordinates_at(self, drag->to), edit);
    else if (tool == TOOL_LINK && room != NONE && other != NONE && room != other)
        sketch_toggle_link(sketch, room, other, edit);
    else if ((tool == TOOL_START || tool == TOOL_END) && room != NONE)
        set_terminal(sketch, room, tool == TOOL_START, edit);
    else if (tool == TOOL_ERASE && room != NONE)
        sketch_remove_room(sketch, room, edit);
    else if (tool == TOOL_ERASE && link)
        sketch_toggle_link(sketch, link->a, link->b, edit);
}

static void set_number(Editor *editor, size_t field, int64_t value, TextEdit *edit)
{
    (void)field;
    sketch_set_ants(&((LeminEditor *)editor)->sketch, value, edit);
}

const EditorClass lemin_editor = {
    .size = sizeof(LeminEditor),
    .blank = "10\n",
    .tools =
        {
            [TOOL_ROOM] = {"room", "Click the grid to add a room. Drag a room to move it."},
            [TOOL_LINK] = {"link",
                           "Drag from one room to another to link them, or to unlink them."},
            [TOOL_START] = {"start", "Click the room that the ants set out from."},
            [TOOL_END] = {"end", "Click the room that the ants must reach."},
            [TOOL_ERASE] = {"erase", "Click a room or a link to remove it."},
        },
    .fields = {{"Ants", 1, FARM_MAX_ANTS}},
    .extract = transcript_extract_map,
    .read = read_text,
    .close = close_editor,
    .status = status,
    .draw_stage = draw_stage,
    .on_drag = on_drag,
    .on_release = on_release,
    .set_number = set_number,
};
