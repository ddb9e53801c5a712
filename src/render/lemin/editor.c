/*
 * lem-in's editor: rooms on the grid of their coordinates, with the best paths through them.
 *
 * It also opens a map with bad lines: it draws those that it can read, names the first bad one, and
 * keeps them all in the text. A map with too many rooms or links is not drawn.
 */
#include "render/lemin/draw.h"

#include "core/lemin/map_edit.h"

#define MIN_DOT_PITCH 18.0
#define SMALL_STAGE_WIDTH 8.0 /* in coordinates, at least */

enum { TOOL_ROOM, TOOL_LINK, TOOL_START, TOOL_END, TOOL_ERASE };

/* Far enough from 0 for the margins to have no negative coordinates. */
static const Rect blank_bounds = {4, 4, 20, 12};

typedef struct LeminEditor {
    Editor editor;
    LeminEditableMap map;
    Rect bounds;   /* the coordinates that the picture covers */
    Rect in_view;  /* the coordinates that can be seen with the picture fitted */
    bool is_small; /* the stage: the picture then covers fewer coordinates, so that they are further
                      apart */
    LeminLayout layout;
    LeminShownMoves shown; /* only the fields that the map layer reads */
    uint64_t answer_hash;  /* of the answer whose routes are in the layer, or 0 for our own */
    LeminMapLayer layer;
    LeminProjection projection; /* of the latest frame */
    LeminDetours detours;
    Arena arena;
} LeminEditor;

static void close_editor(Editor *editor)
{
    LeminEditor *self = (LeminEditor *)editor;
    self->detours.layout = NULL;
    lemin_layer_close(&self->layer);
    arena_free(&self->arena);
    lemin_map_free(&self->map);
}

/* The bounds are kept while they suit the rooms, so that rooms do not shift under the pointer. */
static void choose_bounds(LeminEditor *self, const Point *points, uint32_t count)
{
    const Rect rooms = count > 0 ? rect_bounding(points, count) : blank_bounds;
    const Rect old = self->bounds;
    const double w =
        fmax(count > 0 ? rooms.w : 0, self->is_small ? SMALL_STAGE_WIDTH : blank_bounds.w);
    const double h = fmax(rooms.h, blank_bounds.h);
    const bool suits = rect_encloses(self->in_view, rooms) && old.w <= 2 * w && old.h <= 2 * h;
    if (count == 0 || old.w == 0 || !suits)
        self->in_view = self->bounds =
            (Rect){rooms.x - floor((w - rooms.w) / 2), rooms.y - floor((h - rooms.h) / 2), w, h};
}

static void place_rooms(LeminEditor *self)
{
    const Farm *farm = &self->map.farm;
    LeminLayout *layout = &self->layout;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        layout->shown[room] = room;
        layout->points[room] = (Point){farm->rooms[room].x, farm->rooms[room].y};
    }
    choose_bounds(self, layout->points, farm->room_count);
    for (uint32_t room = 0; room < farm->room_count; room++)
        layout->points[room] = screen_to_picture(self->bounds, layout->points[room]);
}

static bool lay_out(LeminEditor *self)
{
    const LeminEditableMap *map = &self->map;
    const Farm *farm = &map->farm;
    LeminLayout *layout = &self->layout;
    *layout = (LeminLayout){&self->shown,
                            farm,
                            LAYOUT_MAP,
                            ARENA_ARRAY(&self->arena, Point, farm->room_count),
                            ARENA_ARRAY(&self->arena, uint32_t, farm->room_count),
                            .shown_count = farm->room_count};
    self->shown = (LeminShownMoves){
        .farm = farm, .routes = map->plan.routes, .route_count = map->plan.route_count};
    if (!lemin_layer_open(&self->layer, &self->shown, &self->arena))
        return false;
    place_rooms(self);
    return true;
}

static bool read_text(Editor *editor)
{
    LeminEditor *self = (LeminEditor *)editor;
    const LeminRules *rules = lemin_rules_of(editor->rules);
    close_editor(editor);
    self->answer_hash = 0;
    const bool read = lemin_map_read(&self->map, editor->text, rules);
    if (lay_out(self))
        return read;
    self->map.farm.room_count = self->map.farm.link_count = 0;
    self->map.farm.start = self->map.farm.end = NONE;
    self->layout.shown_count = self->shown.route_count = 0;
    return false;
}

/* The moves of the student's program for this very map, or NULL. */
static const LeminShownMoves *answer_moves(const LeminEditor *self)
{
    const View *view = self->editor.view;
    if (self->editor.view_is_stale || !view->options.answer.data || !view->shows_answer)
        return NULL;
    const LeminShownMoves *moves = lemin_view_moves(view);
    return moves->farm->room_count == self->map.farm.room_count ? moves : NULL;
}

/* The view may be closed at any time, so its routes are borrowed again for each frame. */
static bool choose_routes(LeminEditor *self)
{
    const LeminShownMoves *moves = answer_moves(self);
    const uint64_t hash = moves ? text_hash(self->editor.view->options.answer) | 1 : 0;
    self->shown.routes = moves ? moves->routes : self->map.plan.routes;
    self->shown.route_count = moves ? moves->route_count : self->map.plan.route_count;
    if (hash == self->answer_hash)
        return true;
    self->detours.layout = NULL;
    lemin_layer_close(&self->layer);
    const bool opened = lemin_layer_open(&self->layer, &self->shown, &self->arena);
    self->answer_hash = opened ? hash : UINT64_MAX - 1;
    return opened;
}

static EditorStatus status(const Editor *editor)
{
    const LeminEditableMap *map = &((const LeminEditor *)editor)->map;
    const Farm *farm = &map->farm;
    const LeminPlan *plan = &map->plan;
    const LeminShownMoves *moves = answer_moves((const LeminEditor *)editor);
    const uint32_t turns = plan->route_count > 0 ? plan->turns : NONE;
    return (EditorStatus){
        {{stat_count(farm->room_count, "room", "rooms"),
          stat_count(farm->link_count, "link", "links"),
          stat_count(moves ? moves->route_count : plan->route_count, "path", "paths"),
          lemin_turns_stat(moves ? moves->turns : turns)}},
        map->missing,
        phrase("%s in %s", phrase_count(farm->ants, "ant").text,
               phrase_count(plan->turns, "turn").text),
        {farm->ants},
        .is_solution = true,
        .shows_answer = moves != NULL,
    };
}

static LeminCoordinates coordinates_at(const LeminEditor *self, Point point)
{
    const Point at =
        picture_to_screen(self->bounds, screen_to_picture(self->projection.picture, point));
    return (LeminCoordinates){(int32_t)CLAMP(round(at.x), INT32_MIN, INT32_MAX),
                              (int32_t)CLAMP(round(at.y), INT32_MIN, INT32_MAX)};
}

/* The place in the picture of the whole coordinates that are nearest to a point. */
static Point snapped_point(const LeminEditor *self, Point point)
{
    const LeminCoordinates at = coordinates_at(self, point);
    return screen_to_picture(self->bounds, (Point){at.x, at.y});
}

static uint32_t room_at(const LeminEditor *self, Point point)
{
    const LeminProjection *projection = &self->projection;
    uint32_t nearest = NONE;
    double least = INFINITY;
    for (uint32_t room = 0; room < self->map.farm.room_count; room++) {
        const double distance = point_distance(lemin_room_point(projection, room), point);
        if (distance < least &&
            distance <= fmax(lemin_room_radius(projection, room), projection->least_reach)) {
            least = distance;
            nearest = room;
        }
    }
    return nearest;
}

static const LeminLink *link_at(const LeminEditor *self, Point point)
{
    const Farm *farm = &self->map.farm;
    const LeminLink *nearest = NULL;
    double least = self->projection.least_reach;
    for (uint32_t i = 0; i < farm->link_count; i++) {
        LeminCurve curve;
        lemin_curve_make(&curve, &self->projection, farm->links[i].a, farm->links[i].b);
        for (const Point *end = curve.points + 1; end < curve.points + curve.count; end++) {
            const double distance = point_distance(segment_nearest(end[-1], *end, point), point);
            nearest = distance < least ? &farm->links[i] : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}

/* Rooms next to each other on the grid do not touch, unless the grid is too fine to see. */
static void project(LeminEditor *self, StageLayout stage)
{
    const Rect area = stage.clear;
    Camera *camera = &self->editor.camera;
    const Rect bounds = self->bounds;
    const Rect inner = rect_inset_top(rect_inset(area, CLAMP(area.w * 0.06, 40.0, 72.0), 44), -8);
    camera->fit = rect_fit_aspect(inner, CLAMP(bounds.w / bounds.h, 0.75, 2.5), 1);
    camera_limit_zoom(camera,
                      CLAMP(100 * MAX(bounds.w, bounds.h) / fmax(camera->fit.w, 1), 2.0, 1e6));
    self->in_view = rect_inset(bounds, bounds.w * (1 - (area.w - 32) / camera->fit.w) / 2,
                               bounds.h * (1 - (inner.h + 56) / camera->fit.h) / 2);
    const Rect picture = camera_picture(camera);
    const Point unit = {picture.w / bounds.w, picture.h / bounds.h};
    const double pitch = fmin(unit.x, unit.y);
    const double crowded = 0.2 * sqrt(picture.w * picture.h / (self->layout.shown_count + 1));
    const double radius = CLAMP(fmin(fmax(pitch * 0.44, 10), crowded), 1.6, 22.0);
    const double every = exp2(fmax(ceil(log2(MIN_DOT_PITCH / pitch)), 0));
    LeminProjection *projection = &self->projection;
    const double terminal_radius = fmax(radius * 1.3, SMALLEST_TERMINAL);
    *projection = (LeminProjection){&self->layout, stage,           picture,
                                    radius,        terminal_radius, .detours = &self->detours};
    if (self->map.farm.start != NONE && self->map.farm.end != NONE)
        lemin_fit_terminals(projection);
    self->layer.grid = (Rect){picture.x, picture.y, unit.x * every, unit.y * every};
}

static void draw_ring(const LeminEditor *self, Frame *frame, uint32_t room, Colour colour)
{
    const LeminProjection *projection = &self->projection;
    if (room != NONE)
        canvas_ring(frame->canvas, lemin_room_point(projection, room),
                    lemin_room_radius(projection, room) + 4, 2, colour);
}

/* Highlights what a click would act on, or make. */
static void draw_hover(const LeminEditor *self, Frame *frame)
{
    const LeminProjection *projection = &self->projection;
    const Theme *theme = frame->theme;
    const size_t tool = self->editor.tool;
    const uint32_t room = room_at(self, frame->pointer);
    const LeminLink *link = tool == TOOL_ERASE ? link_at(self, frame->pointer) : NULL;
    if (room != NONE)
        draw_ring(self, frame, room, tool == TOOL_ERASE ? theme->bad : theme->accent);
    else if (link)
        lemin_draw_link(frame, projection, link->a, link->b, 1, 4, theme->bad);
    else if (tool == TOOL_ROOM)
        canvas_ring(frame->canvas,
                    picture_to_screen(projection->picture, snapped_point(self, frame->pointer)),
                    fmax(projection->radius, 4), 1.5, colour_fade(theme->accent, 0.6));
}

static void draw_farm(LeminEditor *self, Frame *frame)
{
    const Farm *farm = &self->map.farm;
    lemin_fit_detours(&self->detours, &self->projection);
    lemin_layer_draw(&self->layer, frame, &self->projection, true);
    lemin_layer_draw_note(&self->layer, frame, self->projection.stage.area);
    if (farm->start != NONE)
        lemin_draw_terminal(frame, &self->projection, farm->start,
                            panel_short_number(farm->ants).text);
    if (farm->end != NONE)
        lemin_draw_terminal(frame, &self->projection, farm->end, "0");
}

static void move_room(LeminEditor *self, uint32_t room, Point point)
{
    self->layout.points[room] = point;
    self->layer.cache.theme = NULL;
    self->detours.layout = NULL;
}

/* Draws the farm with a dragged room at the pointer. */
static void draw_moving(LeminEditor *self, Frame *frame, uint32_t room)
{
    const Point home = self->layout.points[room];
    move_room(self, room, snapped_point(self, self->editor.drag.to));
    draw_farm(self, frame);
    draw_ring(self, frame, room, frame->theme->accent);
    move_room(self, room, home);
}

static void draw_stage(Editor *editor, Frame *frame, StageLayout stage)
{
    LeminEditor *self = (LeminEditor *)editor;
    const Drag *drag = &editor->drag;
    if (!choose_routes(self))
        return;
    if (self->is_small != stage_is_small(frame)) {
        self->is_small = !self->is_small;
        self->bounds = (Rect){0};
        self->detours.layout = NULL;
        self->layer.cache.theme = NULL;
        place_rooms(self);
    }
    project(self, stage);
    self->projection.least_reach = lemin_least_reach(frame) - 1;
    const uint32_t held = drag->dragging ? room_at(self, drag->from) : NONE;
    if (held != NONE && editor->tool == TOOL_ROOM) {
        draw_moving(self, frame, held);
        return;
    }
    draw_farm(self, frame);
    if (held != NONE) {
        canvas_line(frame->canvas, lemin_room_point(&self->projection, held), drag->to, 2.5,
                    frame->theme->accent);
        draw_ring(self, frame, held, frame->theme->accent);
        draw_ring(self, frame, room_at(self, drag->to), frame->theme->accent);
    } else if (rect_contains(lemin_free_area(&self->projection), frame->pointer)) {
        draw_hover(self, frame);
    }
}

static bool on_drag(Editor *editor)
{
    return (editor->tool == TOOL_ROOM || editor->tool == TOOL_LINK) &&
           room_at((LeminEditor *)editor, editor->drag.from) != NONE;
}

static void on_release(Editor *editor, TextEdit *edit)
{
    const LeminEditor *self = (LeminEditor *)editor;
    const LeminEditableMap *map = &self->map;
    const Drag *drag = &editor->drag;
    const size_t tool = editor->tool;
    const uint32_t room = room_at(self, drag->from);
    const uint32_t other = room_at(self, drag->to);
    const LeminLink *link = link_at(self, drag->from);
    if (!rect_contains(self->projection.stage.area, drag->to))
        return;
    if (tool == TOOL_ROOM && room == NONE)
        lemin_map_add_room(map, coordinates_at(self, drag->to), edit);
    else if (tool == TOOL_ROOM && drag->dragging)
        lemin_map_move_room(map, room, coordinates_at(self, drag->to), edit);
    else if (tool == TOOL_LINK && room != NONE && other != NONE && room != other)
        lemin_map_toggle_link(map, room, other, edit);
    else if ((tool == TOOL_START || tool == TOOL_END) && room != NONE)
        lemin_map_set_terminal(map, room, tool == TOOL_START, edit);
    else if (tool == TOOL_ERASE && room != NONE)
        lemin_map_remove_room(map, room, edit);
    else if (tool == TOOL_ERASE && link)
        lemin_map_toggle_link(map, link->a, link->b, edit);
}

static void set_number(Editor *editor, size_t field, int64_t value, TextEdit *edit)
{
    (void)field;
    lemin_map_set_ants(&((LeminEditor *)editor)->map, value, edit);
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
    .fields = {{"Ants", 1, .high = FARM_MAX_ANTS}},
    .extract = transcript_extract_map,
    .read = read_text,
    .close = close_editor,
    .status = status,
    .draw_stage = draw_stage,
    .on_drag = on_drag,
    .on_release = on_release,
    .set_number = set_number,
};
