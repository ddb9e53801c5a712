/* The Log tab: a student's searches and sets of paths, on the stage of the Search tab. */
#include "render/log_view.h"

#include "core/lemin/log/search_log.h"
#include "render/lemin/flow_layer.h"

enum {
    TRAIL_LINES = 6,       /* so many lines leave a ring that fades */
    MAX_NAMED = 2000,      /* words of one plain line */
    MAX_NAME_TAGS = 4,     /* with more rooms in a line, their tags would hide the map */
    MAX_DRAWN_PATHS = 4000 /* the latest of a set */
};

typedef struct LeminLogView {
    LogView base;
    LeminLayout layouts[LAYOUT_KINDS];
    LeminSpacingCache cache;
    LeminMapLayer layer;
    uint32_t *path_rooms; /* scratch */
    bool *is_on_path;     /* of each room, in the latest frame */
    bool *is_in_set;      /* likewise, of each link */
    uint32_t symbols;     /* those that the log needs anywhere, so that the legend stands still */
    Arena arena;
} LeminLogView;

/* One drawing of a log. */
typedef struct Picture {
    LeminPen pen;
    const LeminLogView *view;
    const LeminLog *log;
    const Farm *farm;
    const LeminLogState *state;
    LogLine line;
    LeminDrawState drawing;
} Picture;

static uint32_t symbols_of(const Log *log)
{
    uint32_t symbols = 0;
    for (uint32_t i = 0; i < log->count; i++)
        symbols |= (log->words[i] == LEMIN_VISIT ? 1U << SYMBOL_VISITED : 0) |
                   (log->words[i] == LOG_PLAIN ? 1U << SYMBOL_NAMED : 0) |
                   (log->words[i] == LEMIN_PATH ? 1U << SYMBOL_PATH : 0);
    return symbols;
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    LeminLogView *self = (LeminLogView *)view;
    if (!log_view_open(view, input, error))
        return false;
    const LeminShownMoves *shown = &lemin_log_of(self->base.log)->shown;
    self->path_rooms =
        ARENA_ARRAY(&self->arena, uint32_t, lemin_printed_path_capacity(shown->farm));
    self->is_on_path = ARENA_ARRAY(&self->arena, bool, shown->farm->room_count);
    self->is_in_set = ARENA_ARRAY(&self->arena, bool, shown->farm->link_count);
    if (!lemin_layouts_make(self->layouts, shown, &self->arena) ||
        !lemin_layer_open(&self->layer, shown, &self->arena))
        return FAIL_NO_MEMORY(error);
    self->symbols = symbols_of(self->base.log);
    view->layouts[0] = self->layouts[LAYOUT_MAP].cluttered ? LAYOUT_AUTO : LAYOUT_MAP;
    return true;
}

static void close_view(View *view)
{
    LeminLogView *self = (LeminLogView *)view;
    lemin_layer_close(&self->layer);
    arena_free(&self->arena);
    log_view_close(view);
}

static TabFeatures features(const View *view)
{
    TabFeatures features = log_view_features(view);
    features.layouts = features.length > 0 ? 1U << LAYOUT_MAP | 1U << LAYOUT_AUTO : 0;
    return features;
}

static Stats stats(View *view, const Playback *playback)
{
    const LeminLog *log = lemin_log_of(((LogView *)view)->log);
    const LeminLogState *state = log_replay_state(playback->run);
    return (Stats){{
        stat_count(state->visits, "visit", "visits"),
        stat_count(state->paths, "path", "paths"),
        lemin_turns_stat(lemin_log_turns(log, state)),
        stat_count(log->shown.best.turns, "optimum", "optimum"),
    }};
}

static void draw_ring(const Picture *picture, uint32_t room, double width, Colour colour)
{
    const LeminProjection *projection = picture->pen.projection;
    const double gap = farm_is_terminal(picture->farm, room)
                           ? projection->terminal_radius * (TERMINAL_HALO - 1)
                           : 6;
    canvas_ring(picture->pen.frame->canvas, lemin_room_point(projection, room),
                lemin_room_radius(projection, room) + gap, width, colour);
}

/* From 1 for the latest line down to 0 for one that is too old to leave a ring. */
static double freshness(const Picture *picture, uint32_t line)
{
    const uint32_t age = picture->line.number - line;
    return age == 0 ? 1 : 0.6 * fmax(1 - (age - 1 + picture->drawing.phase) / TRAIL_LINES, 0);
}

/* A log does not say by which link a room was reached, so all free links among them are marked. */
static void draw_visited_links(Picture *picture)
{
    LeminPen *pen = &picture->pen;
    const LeminLogState *state = picture->state;
    const LeminArrow style = lemin_search_arrow(pen, false);
    pen->budget = PART_BUDGET;
    for (uint32_t i = 0; i < picture->farm->link_count && pen->budget > 0; i++) {
        const LeminLink link = picture->farm->links[i];
        if (!lemin_log_has_visited(state, link.a) || !lemin_log_has_visited(state, link.b) ||
            picture->view->is_in_set[i] || !lemin_pen_spend(pen, link.a, link.b))
            continue;
        const uint32_t later =
            state->rooms[link.a].order > state->rooms[link.b].order ? link.a : link.b;
        const LeminVisits *visits = &state->rooms[later];
        const bool is_new = visits->line == picture->line.number && visits->count == 1;
        lemin_draw_link(pen->frame, pen->projection, later == link.a ? link.b : link.a, later,
                        is_new ? picture->drawing.phase : 1, style.width, style.colour);
    }
}

static void draw_visited_rooms(Picture *picture)
{
    LeminPen *pen = &picture->pen;
    const Theme *theme = pen->frame->theme;
    const bool detailed = lemin_is_detailed(pen->projection);
    for (uint32_t room = 0; room < picture->farm->room_count; room++) {
        const LeminVisits *visits = &picture->state->rooms[room];
        if (!lemin_log_has_visited(picture->state, room))
            continue;
        const double fresh = freshness(picture, visits->line);
        if (fresh > 0)
            draw_ring(picture, room, 2, colour_fade(theme->accent, fresh));
        if (!lemin_is_inner_room_in_view(pen->projection, room))
            continue;
        const Point point = lemin_room_point(pen->projection, room);
        lemin_draw_search_mark(pen, point, LEMIN_NODE_SETTLED, picture->view->is_on_path[room],
                               !detailed && visits->line == picture->line.number);
        if (detailed)
            lemin_draw_room_number(pen, point, theme->on_colour, phrase("%u", visits->order).text);
    }
}

static void draw_missing_link(Picture *picture, uint32_t from, uint32_t to)
{
    LeminPen *pen = &picture->pen;
    const Colour colour = log_view_finding_colour(&picture->log->log, pen->frame->theme);
    if (!lemin_pen_spend(pen, from, to))
        return;
    lemin_draw_link(pen->frame, pen->projection, from, to, 1, 2.5, colour);
    canvas_cross(pen->frame->canvas, lemin_link_point(pen->projection, from, to, 0.5).position, 7,
                 colour);
}

/* The path of the latest line is a band, which grows from the start. */
static void draw_path(Picture *picture, const LeminPrintedPath *path, Colour colour, bool is_new)
{
    LeminPen *pen = &picture->pen;
    const double links = (path->count - 1) * (is_new ? picture->drawing.phase : 1);
    for (uint32_t i = 0; i < links; i++) {
        const uint32_t from = path->rooms[i];
        const uint32_t to = path->rooms[i + 1];
        if (from == NONE || to == NONE)
            continue;
        const uint32_t link = farm_find_link(picture->farm, from, to);
        if (link == NONE) {
            draw_missing_link(picture, from, to);
            continue;
        }
        picture->view->is_on_path[to] = picture->view->is_in_set[link] = true;
        if (i + 1 <= links)
            lemin_pen_path_link(pen, from, to, colour);
        if (is_new && lemin_pen_spend(pen, from, to))
            lemin_draw_link(pen->frame, pen->projection, from, to, MIN(links - i, 1.0),
                            lemin_is_detailed(pen->projection) ? 6 : 3, colour);
    }
}

static void draw_set(Picture *picture)
{
    LeminPen *pen = &picture->pen;
    const LeminLog *log = picture->log;
    const uint32_t count = picture->state->paths;
    const LeminLogSet *set = &log->sets[picture->state->sets - 1];
    pen->budget = PART_BUDGET;
    for (uint32_t i = count - MIN(count, MAX_DRAWN_PATHS); i < count; i++) {
        const uint32_t number = log->path_lines[set->first_path + i];
        const bool is_new = number == picture->line.number;
        if (is_new)
            pen->budget = PART_BUDGET;
        if (pen->budget <= 0)
            continue;
        const LeminPrintedPath path = lemin_read_path(
            picture->farm, log_line(&log->log, number).arguments, picture->view->path_rooms);
        const bool is_shortest = path.count - 1 == log->least_lengths[set->first_path + count - 1];
        draw_path(picture, &path, lemin_path_colour(pen->frame->theme, is_shortest), is_new);
    }
}

/* Rings the rooms of a plain line. For the latest line, it joins those that follow a link. */
static void draw_plain_line(Picture *picture, const LogLine *line)
{
    LeminPen *pen = &picture->pen;
    const bool is_latest = line->number == picture->line.number;
    const Colour colour = colour_fade(pen->frame->theme->solid, freshness(picture, line->number));
    LeminNameReader reader = {picture->farm, .rest = line->text};
    uint32_t last = NONE;
    uint32_t room = NONE;
    pen->budget = PART_BUDGET;
    for (uint32_t i = 0; i < MAX_NAMED && lemin_next_name(&reader, &room); i++) {
        if (room != NONE)
            draw_ring(picture, room, is_latest ? 3 : 2, colour);
        if (is_latest && room != NONE && last != NONE &&
            farm_find_link(picture->farm, last, room) != NONE && lemin_pen_spend(pen, last, room))
            lemin_draw_link(pen->frame, pen->projection, last, room, picture->drawing.phase, 3,
                            colour);
        last = room;
    }
}

static void draw_plain_lines(Picture *picture)
{
    const Log *log = &picture->log->log;
    const uint32_t latest = picture->line.number;
    for (uint32_t number = latest - MIN(latest, TRAIL_LINES) + 1; number <= latest; number++) {
        const LogLine line = log_line(log, number);
        if (line.word == LOG_PLAIN)
            draw_plain_line(picture, &line);
    }
}

/* Small rooms have no names on the map, so those of the latest line get tags. */
static void draw_name_tags(const Picture *picture)
{
    const LogLine *line = &picture->line;
    const Text names = line->word == LOG_PLAIN ? line->text : line->arguments;
    const uint32_t most = line->word == LOG_PLAIN ? MAX_NAMED : line->word == LEMIN_VISIT;
    LeminNameReader reader = {picture->farm, .rest = names};
    uint32_t rooms[MAX_NAME_TAGS + 1];
    uint32_t count = 0;
    for (uint32_t i = 0;
         i < most && count <= MAX_NAME_TAGS && lemin_next_name(&reader, &rooms[count]); i++)
        count += rooms[count] != NONE && !farm_is_terminal(picture->farm, rooms[count]);
    for (uint32_t i = 0; count <= MAX_NAME_TAGS && i < count; i++)
        lemin_draw_selection(picture->pen.frame, &picture->drawing,
                             (LeminSelection){SELECTED_ROOM, rooms[i]});
}

static bool shows_path_left(const Picture *picture)
{
    return picture->log->path_left && picture->line.number == picture->log->log.count;
}

static void draw_path_left(Picture *picture)
{
    LeminPen *pen = &picture->pen;
    pen->network = picture->log->path_left->network;
    lemin_draw_augmenting_path(pen, &picture->log->path_left->new_path,
                               (LeminPathStyle){.opacity = 1, .drawn = picture->drawing.phase});
    pen->symbols &= ~(1U << SYMBOL_NEW_PATH | 1U << SYMBOL_VISITED);
    lemin_pen_note(pen, SYMBOL_PATH_LEFT);
}

/* A set that has a @paths of its own takes the place of the search, as in the Search tab. */
static bool shows_search(const Picture *picture)
{
    const LeminLogState *state = picture->state;
    const int16_t *words = picture->log->log.words;
    if (state->event_line == 0 || shows_path_left(picture))
        return false;
    const int word = words[state->event_line - 1];
    return word == LEMIN_SEARCH || word == LEMIN_VISIT || state->sets == 0 ||
           words[picture->log->sets[state->sets - 1].line - 1] != LEMIN_PATHS;
}

static Phrase title_of(const Picture *picture)
{
    const LeminLogState *state = picture->state;
    const Log *log = &picture->log->log;
    const uint32_t turns = lemin_log_turns(picture->log, state);
    const int word = state->event_line > 0 ? log->words[state->event_line - 1] : LOG_PLAIN;
    if (shows_path_left(picture))
        return phrase("An augmenting path was left: it gives %s",
                      phrase_count(picture->log->path_left->turns, "turn").text);
    if (word == LEMIN_SEARCH || word == LEMIN_VISIT)
        return phrase("Search %s: %s visited", phrase_number(state->searches).text,
                      phrase_count(state->rooms_visited, "room").text);
    if (state->sets == 0)
        return (Phrase){""};
    Phrase title = phrase("Set %s: %s", phrase_number(state->sets).text,
                          phrase_count(state->paths, "path").text);
    if (turns != NONE)
        phrase_add(&title, ", %s; the optimum is %s", phrase_count(turns, "turn").text,
                   phrase_number(picture->log->shown.best.turns).text);
    return title;
}

static void draw_finding(const Picture *picture)
{
    Frame *frame = picture->pen.frame;
    const LeminLogFault *fault = &picture->log->fault;
    lemin_draw_fault(frame, &picture->drawing, fault->room,
                     log_view_finding_colour(&picture->log->log, frame->theme), fault->brief.text);
}

static void draw_details(const Picture *picture)
{
    Frame *frame = picture->pen.frame;
    const LeminSelection item = lemin_selection_at(&picture->drawing, frame->pointer);
    if (item.kind != SELECTED_ROOM)
        return;
    const LeminVisits *visits = &picture->state->rooms[item.number];
    Card card = {0};
    lemin_describe_room(&card, picture->farm, item.number);
    if (lemin_log_has_visited(picture->state, item.number))
        card_add(&card, "%s in this search, last at line %s",
                 phrase_count(visits->count, "visit").text, phrase_number(visits->line).text);
    lemin_draw_card(frame, &picture->drawing, item, &card);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    LeminLogView *self = (LeminLogView *)view;
    if (log_view_draw_if_empty(view, frame, stage))
        return;
    const LeminLog *log = lemin_log_of(self->base.log);
    const LeminProjection projection =
        lemin_projection_make(frame, &self->layouts[view_layout(view)], &view->camera, &self->cache,
                              lemin_leave_room_for_legend(frame, stage), false);
    Picture picture = {{.frame = frame, .projection = &projection, .symbols = self->symbols},
                       self,
                       log,
                       log->shown.farm,
                       log_replay_state(playback->shown),
                       log_replay_line(playback->shown),
                       {&projection, &self->layer, NULL, playback->phase}};
    lemin_layer_draw(&self->layer, frame, &projection, false);
    lemin_draw_title(&picture.pen, title_of(&picture).text);
    memset(self->is_on_path, false, picture.farm->room_count * sizeof *self->is_on_path);
    memset(self->is_in_set, false, picture.farm->link_count * sizeof *self->is_in_set);
    if (picture.state->paths > 0)
        draw_set(&picture);
    if (shows_search(&picture)) {
        draw_visited_links(&picture);
        draw_visited_rooms(&picture);
    }
    if (shows_path_left(&picture))
        draw_path_left(&picture);
    draw_plain_lines(&picture);
    lemin_finish_flow_picture(&picture.pen);
    rect_cut_bottom(&stage.area, FOOTNOTE_HEIGHT);
    lemin_layer_draw_note(&self->layer, frame, stage.area);
    if (!lemin_is_detailed(&projection))
        draw_name_tags(&picture);
    if (picture.line.number > 0 && picture.line.number == log->log.finding_line)
        draw_finding(&picture);
    draw_details(&picture);
}

/* The whole picture shows the finding, wherever it is. */
static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    (void)playback;
    (void)pointer;
    if (action.kind == ACTION_MISTAKE)
        camera_fit(&view->camera);
    return (ActionResult){.handled = action.kind == ACTION_MISTAKE};
}

const ViewClass lemin_log_view = {
    .puzzle = &lemin_puzzle,
    .size = sizeof(LeminLogView),
    .default_strategy = &lemin_optimal,
    .tabs = {LOG_TAB},
    .layouts = {"map", "auto"},
    .open = open_view,
    .close = close_view,
    .start = log_view_start,
    .features = features,
    .stats = stats,
    .draw_panel = log_view_draw_panel,
    .draw_stage = draw_stage,
    .act = act,
};
