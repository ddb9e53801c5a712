/* What lies over the pieces: the threads, their locks and waits, races and holes, and details. */
#include "render/jigsaw/draw.h"

#include "render/widgets/callout.h"

#define MIN_OUTLINE 12.0

enum { POSITIONS = 4, MAX_HOLES_SHOWN = 64, MAX_CURSORS_ON_TINY_CELLS = 8 };

Rect jigsaw_outline_rect(const JigsawLayout *layout, uint32_t cell)
{
    const double side = MAX(layout->cell_size - 2, MIN_OUTLINE);
    return rect_around(rect_centre(jigsaw_cell_rect(layout, cell)), side, side);
}

void jigsaw_outline_cell(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour)
{
    const Rect rect = jigsaw_outline_rect(layout, cell);
    const double width = CLAMP(layout->cell_size / 20, 2.0, 4.0);
    const double arm = rect.w * 0.3;
    for (int corner = 0; corner < 4; corner++) {
        const Rect part = {corner % 2 ? rect_right(rect) - arm : rect.x,
                           corner / 2 ? rect_bottom(rect) - arm : rect.y, arm, arm};
        const PixelRect whole = canvas_clip(frame->canvas, part);
        canvas_outline(frame->canvas, rect, width, width + 1.5, frame->theme->panel);
        canvas_outline(frame->canvas, rect, width, width, colour);
        frame->canvas->clip = whole;
    }
}

double jigsaw_cursor_radius(const Frame *frame, const JigsawLayout *layout)
{
    const double size = layout->cell_size;
    const double usual = CLAMP(size * (size < JIGSAW_MIN_NAMED_CELL ? 0.28 : 0.115), 11.0, 14.0);
    if (stage_is_small(frame))
        return fmax(CLAMP(size * 0.115, 11.0, 14.0), 0.8 * least_text_size(frame));
    return fmax(frame->for_audience ? fmax(usual, fmin(size * 0.11, 26)) : usual,
                least_text_size(frame));
}

bool jigsaw_has_cursor(const Frame *frame, const JigsawLayout *layout, uint32_t thread)
{
    const JigsawRunState *state = layout->state;
    const uint32_t latest = state->event.thread;
    return state->thread_count <= MAX_CURSORS_ON_TINY_CELLS ||
           layout->cell_size >= 2 * jigsaw_cursor_radius(frame, layout) || thread == latest ||
           thread == jigsaw_awaited_thread(state, latest) ||
           (state->deadlocked > 0 &&
            (thread == state->mistake.first || thread == state->mistake.second));
}

Point jigsaw_cursor_centre(const JigsawLayout *layout, uint32_t thread)
{
    const JigsawThread *info = &layout->state->threads[thread];
    const Point place = rect_centre(jigsaw_cell_rect(layout, info->cell));
    const JigsawEvent event = layout->state->event;
    if (event.thread != thread || event.kind == JIGSAW_NOTHING)
        return place;
    return point_lerp(rect_centre(jigsaw_cell_rect(layout, info->previous_cell)), place,
                      layout->phase);
}

/* Where the cursors and the numbered padlocks are. */
typedef struct Places {
    const Frame *frame;
    const JigsawLayout *layout;
    Point taken[2 * MAX_THREADS];
    size_t count;
} Places;

/*
 * Cursors that would cover each other, or a piece's name, move to the four corners of their place.
 * NULL if all four are taken, or if the free one is out of view.
 */
static const Point *take_place(Places *places, Point place)
{
    const JigsawLayout *layout = places->layout;
    const double radius = jigsaw_cursor_radius(places->frame, layout);
    const bool named =
        layout->cell_size >= (stage_is_small(places->frame) ? 4.2 * radius : JIGSAW_MIN_NAMED_CELL);
    const double spread = layout->cell_size * 0.44 - radius;
    const double pitch = 2 * radius + 3;
    const double nearest = (named ? 1.7 : 1.95) * radius;
    const Point middle = rect_centre(layout->picture);
    for (int position = 0; position < POSITIONS; position++) {
        const int across = position % 2;
        const int down = position / 2;
        const Point candidate =
            named ? point_offset(place, (2 * across - 1) * spread, (2 * down - 1) * spread)
                  : point_offset(place, across * (place.x < middle.x ? pitch : -pitch),
                                 down * (place.y < middle.y ? pitch : -pitch));
        size_t i = 0;
        while (i < places->count && point_distance(places->taken[i], candidate) > nearest)
            i++;
        if (i < places->count)
            continue;
        if (!rect_contains(layout->window, candidate))
            return NULL;
        places->taken[places->count] = candidate;
        return &places->taken[places->count++];
    }
    return NULL;
}

void jigsaw_draw_padlock(Frame *frame, Point centre, double size, Colour colour)
{
    canvas_ring(frame->canvas, point_offset(centre, 0, -size * 0.44), size * 0.4, size * 0.16,
                colour);
    canvas_rounded(frame->canvas, rect_around(centre, size, size * 0.75), size * 0.15, colour);
}

/* The lock of a cell that its holder is not at. */
static void draw_numbered_padlock(Frame *frame, Point place, double radius, uint32_t holder)
{
    const Point centre = point_offset(place, 0, radius * 0.3);
    jigsaw_draw_padlock(frame, centre, radius * 1.8, frame->theme->solid);
    jigsaw_draw_number(frame, centre, radius - 1, frame->theme->on_colour, holder);
}

static void draw_direction(Frame *frame, Point place, double radius, uint32_t number)
{
    static const Point away_from[JIGSAW_SIDES] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    const Point direction = away_from[jigsaw_direction(number).behind];
    const double reach = radius * 1.75;
    canvas_arrowhead(frame->canvas, point_offset(place, direction.x * reach, direction.y * reach),
                     direction, radius * 1.05, frame->theme->solid);
}

static void draw_cursor(Frame *frame, const JigsawLayout *layout, uint32_t number, Point place)
{
    const Theme *theme = frame->theme;
    const JigsawRunState *state = layout->state;
    const double radius = jigsaw_cursor_radius(frame, layout);
    const bool blocked = !jigsaw_can_move(state, number);
    const bool is_large = layout->cell_size >= JIGSAW_MIN_NAMED_CELL;
    if (is_large && !blocked)
        draw_direction(frame, place, radius, number);
    canvas_disc(frame->canvas, place, radius + 1, theme->solid);
    jigsaw_draw_badge(frame, place, radius - 1, blocked ? theme->bad : theme->background,
                      blocked ? theme->on_colour : theme->text, number);
    if (is_large && !blocked)
        canvas_ring(frame->canvas, place, radius - 0.5, 3, jigsaw_thread_colour(theme, number));
    if (state->cells[state->threads[number].cell].holder == number) {
        const Point centre = point_offset(place, radius * 0.95, -radius * 0.95);
        const double size = fmax(radius * 0.7, 8);
        canvas_disc(frame->canvas, centre, size * 0.94, theme->solid);
        jigsaw_draw_padlock(frame, point_offset(centre, 0, size * 0.19), size, theme->on_colour);
    }
}

static void draw_dot(Frame *frame, const JigsawLayout *layout, uint32_t number)
{
    const Theme *theme = frame->theme;
    const Point place = jigsaw_cursor_centre(layout, number);
    const double radius = fmax(layout->cell_size * 0.3, 3.5);
    canvas_disc(frame->canvas, place, radius + 1, theme->solid);
    canvas_disc(frame->canvas, place, radius - 0.5,
                jigsaw_can_move(layout->state, number) ? theme->background : theme->bad);
}

void jigsaw_draw_arrow(Frame *frame, const Point *points, double radius, Colour colour)
{
    enum { LAST = JIGSAW_ARROW_POINTS - 1 };
    const Point tip = points[LAST];
    const Point heading = point_direction(points[LAST - 3], tip);
    for (int is_halo = 1; is_halo >= 0; is_halo--) {
        const Colour ink = is_halo ? frame->theme->background : colour;
        for (int i = 0; i < LAST && point_distance(points[i + 1], tip) > radius * 0.4; i++)
            canvas_line(frame->canvas, points[i], points[i + 1], radius / 4 + 3 * is_halo, ink);
        canvas_arrowhead(frame->canvas,
                         point_offset(tip, heading.x * 3 * is_halo, heading.y * 3 * is_halo),
                         heading, radius * 0.9 + 4.5 * is_halo, ink);
    }
}

/* A bent arrow, so that those of two threads that wait for each other make a ring. */
static void draw_wait(Frame *frame, Point from, Point to, double radius)
{
    const double length = point_distance(from, to);
    if (length < 3.5 * radius)
        return;
    const Point direction = point_direction(from, to);
    const double bend = fmin(length * 0.25, 2.4 * radius);
    const Point pull =
        point_offset(point_lerp(from, to, 0.5), direction.y * bend, -direction.x * bend);
    const double margin = (radius + 3) / length;
    Point points[JIGSAW_ARROW_POINTS];
    for (int i = 0; i < JIGSAW_ARROW_POINTS; i++) {
        const double t = lerp(margin, 1 - margin, i / (JIGSAW_ARROW_POINTS - 1.0));
        points[i] = point_lerp(point_lerp(from, pull, t), point_lerp(pull, to, t), t);
    }
    jigsaw_draw_arrow(frame, points, radius, frame->theme->bad);
}

bool jigsaw_is_at_work(const JigsawRunState *state, uint32_t number)
{
    const JigsawThread *thread = &state->threads[number];
    return state->cells[thread->cell].holder == number || thread->state == JIGSAW_SEARCHING ||
           thread->state == JIGSAW_PLACING;
}

/* Red alone is hard to see on a pale piece, so the outline has a cross in it. */
void jigsaw_cross_cell(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour)
{
    const Rect rect = jigsaw_outline_rect(layout, cell);
    const double radius = CLAMP(rect.w * 0.1, 4.0, 16.0);
    const Point centre = {rect_right(rect) - 1.5 * radius, rect_bottom(rect) - rect.h * 0.3};
    jigsaw_outline_cell(frame, layout, cell, colour);
    canvas_disc(frame->canvas, centre, radius, frame->theme->ink);
    canvas_cross(frame->canvas, centre, radius * 0.4, frame->theme->white);
}

static void outline_races_and_holes(Frame *frame, const JigsawLayout *layout)
{
    const JigsawRunState *state = layout->state;
    for (uint32_t i = 0; i < MIN(state->race_count, (uint32_t)JIGSAW_RACES_KEPT); i++)
        jigsaw_cross_cell(frame, layout, state->races[i].cell, frame->theme->bad);
    const uint32_t holes = jigsaw_has_holes(state) ? layout->jigsaw->count - state->filled : 0;
    for (uint32_t i = 0, from = 0; i < MIN(holes, (uint32_t)MAX_HOLES_SHOWN); i++) {
        const uint32_t hole = jigsaw_next_hole(state, from);
        jigsaw_outline_cell(frame, layout, hole, frame->theme->warning);
        from = hole + 1;
    }
}

/* The cell that a thread has locked besides the one that it is at, or NONE. */
static uint32_t other_locked_cell(const JigsawRunState *state, uint32_t number)
{
    const JigsawLocks locks = jigsaw_thread_locks(state, number);
    const uint32_t cell = locks.first == state->threads[number].cell ? locks.second : locks.first;
    return cell != NONE && state->cells[cell].holder == number ? cell : NONE;
}

static void outline_cells_in_use(Frame *frame, const JigsawLayout *layout)
{
    const JigsawRunState *state = layout->state;
    for (uint32_t number = 0; number < state->thread_count; number++) {
        const Colour colour = jigsaw_thread_colour(frame->theme, number);
        if (jigsaw_is_at_work(state, number))
            jigsaw_outline_cell(frame, layout, state->threads[number].cell, colour);
        if (other_locked_cell(state, number) != NONE)
            jigsaw_outline_cell(frame, layout, other_locked_cell(state, number), colour);
    }
}

/* Whether the number on a cursor or a padlock would not be whole. */
static bool is_covered(const JigsawLayout *layout, Point centre, double radius)
{
    return !jigsaw_is_in_view(layout, rect_around(centre, radius * 1.4, radius));
}

void jigsaw_draw_threads(Frame *frame, const JigsawLayout *layout)
{
    const JigsawRunState *state = layout->state;
    const double radius = jigsaw_cursor_radius(frame, layout);
    outline_cells_in_use(frame, layout);
    outline_races_and_holes(frame, layout);

    /* Threads at work go first, so that a lock's holder stays put when others come to wait. */
    Places places = {.frame = frame, .layout = layout};
    const Point *cursors[MAX_THREADS] = {NULL};
    for (uint32_t i = 0; i < 2 * state->thread_count; i++) {
        const uint32_t number = i % state->thread_count;
        if (state->threads[number].state == JIGSAW_DONE ||
            jigsaw_is_at_work(state, number) != (i == number))
            continue;
        if (jigsaw_has_cursor(frame, layout, number))
            cursors[number] = take_place(&places, jigsaw_cursor_centre(layout, number));
        if (!cursors[number] && layout->cell_size < 2 * radius)
            draw_dot(frame, layout, number);
    }
    for (uint32_t number = 0; number < state->thread_count; number++) {
        const uint32_t holder = jigsaw_awaited_thread(state, number);
        if (holder != NONE && cursors[number] && cursors[holder])
            draw_wait(frame, *cursors[number], *cursors[holder], radius);
    }
    for (uint32_t number = 0; number < state->thread_count; number++) {
        if (!jigsaw_has_cursor(frame, layout, number))
            continue;
        const uint32_t cell = other_locked_cell(state, number);
        const Point *padlock =
            cell != NONE ? take_place(&places, rect_centre(jigsaw_cell_rect(layout, cell))) : NULL;
        if (padlock && !is_covered(layout, *padlock, radius))
            draw_numbered_padlock(frame, *padlock, radius, number);
        if (cursors[number] && !is_covered(layout, *cursors[number], radius))
            draw_cursor(frame, layout, number, *cursors[number]);
    }
}

void jigsaw_draw_details(Frame *frame, const JigsawLayout *layout, uint32_t cell)
{
    const JigsawCellState info = layout->cells[cell];
    Card card = {.title = phrase("Cell %s", jigsaw_cell_name(layout->jigsaw, cell).text)};
    if (info.piece == NONE) {
        card_add(&card, "empty");
    } else {
        const int32_t *tabs = layout->jigsaw->pieces[info.piece].tabs;
        Phrase name =
            phrase("\"%s\"", phrase_name(jigsaw_piece_name(layout->jigsaw, info.piece)).text);
        if (layout->has_placers && info.placer != JIGSAW_UNKNOWN_THREAD)
            phrase_add(&name, ", placed by thread %d", info.placer);
        card_add(&card, "%s", name.text);
        card_add(&card, "north %d, east %d, south %d, west %d", tabs[JIGSAW_NORTH],
                 tabs[JIGSAW_EAST], tabs[JIGSAW_SOUTH], tabs[JIGSAW_WEST]);
    }
    if (info.holder != JIGSAW_NOBODY)
        card_add(&card, "thread %d holds its lock", info.holder);
    jigsaw_outline_cell(frame, layout, cell, frame->theme->solid);
    card_draw(frame, &card, jigsaw_outline_rect(layout, cell), layout->window);
}
