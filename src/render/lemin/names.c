/* Draws the rooms' names, and keeps a place beside each room for the name of its ant. */
#include "render/lemin/draw.h"

#define WIDEST_NAME 150.0
#define NAME_HEIGHT 16.0
#define MARKS_WIDTH 4.0 /* round a room, for the rings and squares of a search */
#define CROWDED_RADIUS 10.0
#define INSIDE_WIDTH 1.4   /* of a name inside a room, in radii */
#define NAME_GAP 4.0       /* between two labels in a row */
#define NARROWEST_CUT 70.0 /* in lanes, a longer name is cut short; it does not hide the others */

typedef struct Names {
    LeminMapLayer *layer;
    Frame *frame;
    const LeminProjection *projection;
    bool with_routes;
    TextStyle style;
    uint32_t rooms[SMALL_FARM_ROOMS]; /* those in view, but for the start and the end */
    uint32_t count;
} Names;

/* Keeps labels off a room. It blocks a cross, so that the corners stay free for diagonal labels. */
static void block_room(const Names *names, uint32_t room)
{
    LabelSpace *labels = &names->layer->labels;
    const double radius = lemin_room_radius(names->projection, room);
    if (lemin_is_split(names->projection))
        labels_block(labels,
                     rect_around(lemin_room_point(names->projection, room), radius, radius));
    for (LeminHalf half = lemin_first_half(names->projection); half < LEMIN_HALVES; half++) {
        const Point centre = lemin_half_point(names->projection, room, half);
        labels_block(labels, rect_around(centre, 2 * radius, radius));
        labels_block(labels, rect_around(centre, radius, 2 * radius));
        labels_block(labels, rect_around(centre, 1.3 * radius, 1.3 * radius));
    }
}

/* The list stays empty if the names would be too small or too many to read. */
static void list_rooms(Names *names)
{
    const LeminProjection *projection = names->projection;
    const LeminLayout *layout = projection->layout;
    uint32_t count = 0;
    for (uint32_t i = 0; lemin_is_detailed(projection) && i < layout->shown_count; i++) {
        const uint32_t room = layout->shown[i];
        names->layer->tag_angles[room] = NO_TAG;
        if (!lemin_is_inner_room_in_view(projection, room))
            continue;
        block_room(names, room);
        if (count < SMALL_FARM_ROOMS)
            names->rooms[count] = room;
        count++;
    }
    names->count = count <= SMALL_FARM_ROOMS ? count : 0;
}

static double name_height(TextStyle style)
{
    return fmax(NAME_HEIGHT, style.size + 2);
}

static Label name_label(const Names *names, uint32_t room, TextStyle style)
{
    const Phrase name = farm_name(names->layer->shown->farm, room);
    return (Label){lemin_room_point(names->projection, room), names->projection->radius,
                   fmin(text_width(names->frame, style, name.text), WIDEST_NAME) + 4,
                   name_height(style), ANGLE_BELOW};
}

static void draw_name(const Names *names, uint32_t room, TextStyle style, Rect rect)
{
    Frame *frame = names->frame;
    canvas_rounded(frame->canvas, rect, 4, colour_fade(frame->theme->background, 0.85));
    draw_text(frame, rect, ALIGN_CENTRE, style, frame->theme->text,
              farm_name(names->layer->shown->farm, room).text);
}

/* The lanes fan out on one side of the start and the end, so the name gives way to the other. */
static Rect beside_lanes(const Names *names, uint32_t room, const Label *label)
{
    const Rect area = names->layer->labels.area;
    Rect rect = label_rect(label);
    const double space =
        lemin_space_beside_lanes(names->projection, rect.y - label->centre.y) - NAME_GAP;
    const bool is_start = room == names->layer->shown->farm->start;
    const double outer = is_start ? label->centre.x - area.x : rect_right(area) - label->centre.x;
    const double inner = MIN(space, MAX(rect.w / 2, rect.w - outer));
    rect.w = MIN(rect.w, MAX(inner + outer - 1, NARROWEST_CUT / 2));
    rect.x = is_start ? label->centre.x + inner - rect.w - 0.5 : label->centre.x - inner + 0.5;
    return rect;
}

/* A name is left out if the same word is in the room, which must be wide enough for that. */
static void name_terminal(const Names *names, uint32_t room)
{
    const TextStyle style = style_legible(names->frame, (TextStyle){FACE_BOLD, 14});
    const Farm *farm = names->layer->shown->farm;
    const char *word = room == farm->start ? "start" : "end";
    if (names->layer->under_flow && text_equal(farm->rooms[room].name, text_of(word)) &&
        text_width(names->frame, style, word) <= 1.8 * names->projection->terminal_radius)
        return;
    LabelSpace *labels = &names->layer->labels;
    Label label = name_label(names, room, style);
    label.radius = names->projection->terminal_radius * TERMINAL_HALO;
    if (names->projection->layout->kind == LAYOUT_LANES) {
        const Rect rect = beside_lanes(names, room, &label);
        if (labels_claim(labels, rect))
            draw_name(names, room, style, rect);
    } else if (labels_place(labels, &label, LABEL_CELL_PATH)) {
        draw_name(names, room, style, label_rect(&label));
    }
}

/*
 * In lanes, all names are under their rooms, and all ants' names are over them. A row that does not
 * fit is left out whole. If only one of the two fits between two lanes, it is that of the rooms.
 */
static void name_in_rows(const Names *names, double tag_width)
{
    const LeminProjection *projection = names->projection;
    const Point pitch = lemin_lane_pitch(projection);
    const double width = pitch.x - NAME_GAP;
    double height = pitch.y - 2 * projection->radius - 2 * NAME_GAP;
    bool with_names = height >= name_height(names->style) + NAME_GAP;
    for (uint32_t i = 0; with_names && width < NARROWEST_CUT && i < names->count; i++)
        with_names = name_label(names, names->rooms[i], names->style).width <= width;
    height -= with_names ? name_height(names->style) + 2 * NAME_GAP : 0;
    const bool with_tags = height >= TAG_HEIGHT + NAME_GAP && tag_width <= width;
    for (uint32_t i = 0; i < names->count; i++) {
        const uint32_t room = names->rooms[i];
        names->layer->tag_angles[room] = with_tags ? (float)ANGLE_ABOVE : NO_TAG;
        if (!with_names)
            continue;
        Label label = name_label(names, room, names->style);
        label.width = MIN(label.width, width);
        if (labels_claim(&names->layer->labels, label_rect(&label)))
            draw_name(names, room, names->style, label_rect(&label));
    }
}

/* If links pass on both sides of a split room, its name goes beside its exit. */
static void name_room(const Names *names, uint32_t room)
{
    LabelSpace *labels = &names->layer->labels;
    Label label = name_label(names, room, names->style);
    label.radius += names->with_routes ? 0 : MARKS_WIDTH;
    Label at_exit = label;
    at_exit.centre = lemin_half_point(names->projection, room, LEMIN_EXIT);
    if (lemin_is_split(names->projection) && labels_place(labels, &label, LABEL_CELL_FREE))
        draw_name(names, room, names->style, label_rect(&label));
    else if (labels_place(labels, &at_exit, LABEL_CELL_LINK))
        draw_name(names, room, names->style, label_rect(&at_exit));
}

static bool is_on_path(const Names *names, uint32_t room)
{
    return names->with_routes && names->layer->room_routes[room] != NONE;
}

/*
 * Each label goes wherever there is space round its room, and the paths' rooms choose first. Among
 * small rooms in no order, nobody could tell whose a name is, so only the paths have them.
 */
static void name_freely(const Names *names, double tag_width)
{
    LeminMapLayer *layer = names->layer;
    const LeminProjection *projection = names->projection;
    const bool crowded = projection->radius < CROWDED_RADIUS &&
                         (projection->layout->kind == LAYOUT_AUTO || projection->layout->cluttered);
    for (uint32_t i = 0; i < names->count; i++)
        if (is_on_path(names, names->rooms[i]))
            name_room(names, names->rooms[i]);
    for (uint32_t i = 0; !crowded && i < names->count; i++)
        if (!is_on_path(names, names->rooms[i]))
            name_room(names, names->rooms[i]);
    for (uint32_t i = 0; !crowded && i < names->count; i++) {
        const uint32_t room = names->rooms[i];
        Label label = {lemin_room_point(projection, room), projection->radius, tag_width,
                       TAG_HEIGHT, ANGLE_ABOVE};
        if (is_on_path(names, room) && labels_place(&layer->labels, &label, LABEL_CELL_LINK))
            layer->tag_angles[room] = (float)label.angle;
    }
}

TextStyle lemin_inside_style(const Frame *frame, const LeminProjection *projection)
{
    return style_legible(frame, (TextStyle){FACE_BOLD, round(projection->radius * 0.95)});
}

bool lemin_names_fit_inside(const Frame *frame, const LeminProjection *projection)
{
    const Farm *farm = projection->layout->farm;
    const TextStyle style = lemin_inside_style(frame, projection);
    bool fit = lemin_can_watch(farm) && lemin_is_detailed(projection) &&
               !lemin_is_split(projection) && style.size <= projection->radius * INSIDE_WIDTH;
    for (uint32_t room = 0; fit && room < farm->room_count; room++)
        fit =
            farm_is_terminal(farm, room) || text_width(frame, style, farm_name(farm, room).text) <=
                                                projection->radius * INSIDE_WIDTH;
    return fit;
}

Label lemin_number_label(const Frame *frame, const LeminProjection *projection, uint32_t room,
                         double angle)
{
    const double size = style_legible(frame, STYLE_TITLE).size;
    return (Label){lemin_room_point(projection, room), projection->radius + MARKS_WIDTH, size * 1.4,
                   size, angle};
}

static void place_numbers(const Names *names)
{
    for (uint32_t i = 0; i < names->count; i++) {
        const uint32_t room = names->rooms[i];
        Label label = lemin_number_label(names->frame, names->projection, room, ANGLE_BELOW);
        labels_place(&names->layer->labels, &label, LABEL_CELL_PATH);
        names->layer->tag_angles[room] = (float)label.angle;
    }
}

void lemin_draw_names(LeminMapLayer *layer, Frame *frame, const LeminProjection *projection,
                      bool with_routes)
{
    const LeminShownMoves *shown = layer->shown;
    const TextStyle large = frame->for_audience ? STYLE_TITLE : STYLE_LABEL;
    Names names = {layer, frame, projection, with_routes,
                   .style = style_legible(frame, projection->radius > 14 ? large : STYLE_SMALL)};
    list_rooms(&names);
    const uint32_t terminals[] = {shown->farm->start, shown->farm->end};
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (terminals[i] != NONE)
            block_room(&names, terminals[i]);
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (terminals[i] != NONE)
            name_terminal(&names, terminals[i]);
    if (layer->names_inside) {
        if (layer->has_numbers)
            place_numbers(&names);
        return;
    }
    const double tag_width =
        text_width(frame, STYLE_TAG, lemin_ant_name(shown, shown->farm->ants).text) + 2;
    (projection->layout->kind == LAYOUT_LANES ? name_in_rows : name_freely)(&names, tag_width);
}
