/* What lies over the pieces: the threads and their locks, races and holes, and details on hover. */
#include "render/jigsaw/draw.h"

#include "render/widgets/callout.h"

#define MIN_OUTLINE 12.0

enum { POSITIONS = 4, MAX_CALLOUTS = 3, MAX_HOLES_SHOWN = 64 };

/* A rectangle around a cell, large enough to see however small the cell is. */
static Rect outline_rect(const JigsawLayout *layout, uint32_t cell)
{
    const double side = MAX(layout->cell_size - 2, MIN_OUTLINE);
    return rect_around(rect_centre(jigsaw_cell_rect(layout, cell)), side, side);
}

/* Outlines only the corners of a cell, which leaves its knobs in view. */
static void outline_cell(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour)
{
    const Rect rect = outline_rect(layout, cell);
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

static double badge_radius(const JigsawLayout *layout)
{
    const double size = layout->cell_size;
    return CLAMP(size * (size < JIGSAW_MIN_NAMED_CELL ? 0.28 : 0.115), 11.0, 14.0);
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

/*
 * Cursors that would cover each other, or a piece's name, move to the four corners of their place.
 * False if all four are taken.
 */
static bool find_place(const JigsawLayout *layout, const Point *taken, size_t count, Point *place)
{
    const double radius = badge_radius(layout);
    const bool named = layout->cell_size >= JIGSAW_MIN_NAMED_CELL;
    const double spread = layout->cell_size * 0.44 - radius;
    const Point middle = rect_centre(layout->picture);
    for (int position = 0; position < POSITIONS; position++) {
        const int across = position % 2;
        const int down = position / 2;
        const Point candidate =
            named ? point_offset(*place, (2 * across - 1) * spread, (2 * down - 1) * spread)
                  : point_offset(*place, across * (place->x < middle.x ? 2 : -2) * radius,
                                 down * (place->y < middle.y ? 2 : -2) * radius);
        size_t i = 0;
        while (i < count && point_distance(taken[i], candidate) > radius * 1.7)
            i++;
        if (i == count) {
            *place = candidate;
            return true;
        }
    }
    return false;
}

static void draw_padlock(Frame *frame, Point centre)
{
    const Theme *theme = frame->theme;
    canvas_disc(frame->canvas, centre, 7.5, theme->solid);
    canvas_ring(frame->canvas, point_offset(centre, 0, -2), 3.2, 1.3, theme->on_colour);
    canvas_rounded(frame->canvas, rect_around(point_offset(centre, 0, 1.5), 8, 6), 1.2,
                   theme->on_colour);
}

static void draw_cursor(Frame *frame, const JigsawLayout *layout, uint32_t number, Point place)
{
    const Theme *theme = frame->theme;
    const JigsawThread *thread = &layout->state->threads[number];
    const double radius = badge_radius(layout);
    const bool blocked = !jigsaw_can_move(layout->state, number);
    canvas_disc(frame->canvas, place, radius + 1, theme->solid);
    jigsaw_draw_badge(frame, place, radius - 1, blocked ? theme->bad : theme->background,
                      blocked ? theme->on_colour : theme->text, number);
    if (layout->state->cells[thread->cell].holder == number)
        draw_padlock(frame, point_offset(place, radius * 0.95, -radius * 0.95));
}

/* Whether a thread is filling its cell or has locked it. The cell is then outlined. */
static bool is_at_work(const JigsawRunState *state, uint32_t number)
{
    const JigsawThread *thread = &state->threads[number];
    return state->cells[thread->cell].holder == number || thread->state == JIGSAW_SEARCHING ||
           thread->state == JIGSAW_PLACING;
}

static void outline_races_and_holes(Frame *frame, const JigsawLayout *layout)
{
    const JigsawRunState *state = layout->state;
    for (uint32_t i = 0; i < MIN(state->race_count, (uint32_t)JIGSAW_RACES_KEPT); i++)
        outline_cell(frame, layout, state->races[i].cell, frame->theme->bad);
    const uint32_t holes = state->working == 0 ? layout->jigsaw->count - state->filled : 0;
    for (uint32_t i = 0, from = 0; i < MIN(holes, (uint32_t)MAX_HOLES_SHOWN); i++) {
        const uint32_t hole = jigsaw_next_hole(state, from);
        outline_cell(frame, layout, hole, frame->theme->warning);
        from = hole + 1;
    }
}

void jigsaw_draw_threads(Frame *frame, const JigsawLayout *layout)
{
    const JigsawRunState *state = layout->state;
    for (uint32_t number = 0; number < state->thread_count; number++)
        if (is_at_work(state, number))
            outline_cell(frame, layout, state->threads[number].cell,
                         jigsaw_thread_colour(frame->theme, number));
    outline_races_and_holes(frame, layout);

    /* Threads at work go first, so that a lock's holder stays put when others come to wait. */
    Point taken[MAX_THREADS];
    size_t count = 0;
    for (uint32_t i = 0; i < 2 * state->thread_count; i++) {
        const uint32_t number = i % state->thread_count;
        if (state->threads[number].state == JIGSAW_DONE ||
            is_at_work(state, number) != (i == number))
            continue;
        Point place = jigsaw_cursor_centre(layout, number);
        if (find_place(layout, taken, count, &place) && rect_contains(layout->window, place)) {
            taken[count++] = place;
            draw_cursor(frame, layout, number, place);
        }
    }
}

typedef struct Callouts {
    Frame *frame;
    const JigsawLayout *layout;
    Rect places[2 * MAX_CALLOUTS]; /* of each callout, and of what it points at */
    size_t count;
} Callouts;

static bool is_clear(const Callouts *callouts, Rect place)
{
    for (size_t i = 0; i < callouts->count; i++)
        if (rect_overlaps(callouts->places[i], place))
            return false;
    return true;
}

/* A callout goes above the cell, or else below it; one that has no room is left out. */
static void add_callout(Callouts *callouts, uint32_t cell, Colour colour, const char *message)
{
    const JigsawLayout *layout = callouts->layout;
    const Rect outline = outline_rect(layout, cell);
    const Point centre = rect_centre(outline);
    if (callouts->count == COUNT_OF(callouts->places) || !rect_contains(layout->window, centre) ||
        !is_clear(callouts, rect_around(centre, 1, 1)))
        return;
    const double side = MAX(outline.w, 2 * badge_radius(layout) + 8);
    const Rect subject = rect_around(centre, side, side);
    Rect place = callout_place(callouts->frame, message, subject, layout->window);
    if (!is_clear(callouts, place))
        place.y = 2 * centre.y - rect_bottom(place);
    if (!is_clear(callouts, place) || !rect_encloses(layout->window, place))
        return;
    const double sign = place.y < centre.y ? 1 : -1;
    const Point tip = {centre.x, rect_centre(place).y + sign * (place.h / 2 + 7)};
    canvas_arrowhead(callouts->frame->canvas, tip, (Point){0, sign}, 10, colour);
    callout_draw(callouts->frame, place, colour, message);
    callouts->places[callouts->count++] = place;
    callouts->places[callouts->count++] = outline;
}

static void add_conflict(Callouts *callouts, uint32_t number)
{
    const JigsawRunState *state = callouts->layout->state;
    const JigsawThread *thread = &state->threads[number];
    const Theme *theme = callouts->frame->theme;
    const uint32_t other = jigsaw_competitor(state, number);
    const bool filled = state->cells[thread->cell].piece != NONE;
    if (thread->state == JIGSAW_WAITING && other != NONE)
        add_callout(callouts, thread->cell, theme->bad,
                    phrase("%u waits for %u", number, other).text);
    else if (other != NONE && other > number && !filled)
        add_callout(callouts, thread->cell, theme->warning,
                    phrase("%u and %u both found it empty", number, other).text);
    else if (state->schedule->guard != JIGSAW_BY_LOCK && is_at_work(state, number) && filled)
        add_callout(callouts, thread->cell, theme->warning,
                    phrase("%u still thinks it is empty", number).text);
}

void jigsaw_draw_callouts(Frame *frame, const JigsawLayout *layout, bool slow)
{
    const JigsawRunState *state = layout->state;
    Callouts callouts = {.frame = frame, .layout = layout};
    if (state->working == 0 && state->filled < layout->jigsaw->count)
        add_callout(&callouts, jigsaw_next_hole(state, 0), frame->theme->warning,
                    "A hole: nobody filled it");
    if (state->race_count > 0) {
        const uint32_t last = MIN(state->race_count, (uint32_t)JIGSAW_RACES_KEPT) - 1;
        const bool is_new = state->races[last].step == state->run.position.step;
        const JigsawRace race = state->races[is_new ? last : 0];
        add_callout(&callouts, race.cell, frame->theme->bad,
                    phrase("A race: %d and %d both filled it", race.first, race.second).text);
    }
    for (uint32_t number = 0; slow && number < state->thread_count; number++)
        add_conflict(&callouts, number);
}

void jigsaw_draw_details(Frame *frame, const JigsawLayout *layout, uint32_t cell)
{
    const JigsawCellState info = layout->state->cells[cell];
    Card card = {.title = phrase("Cell %s", jigsaw_cell_name(layout->jigsaw, cell).text)};
    if (info.piece == NONE) {
        card_add(&card, "empty");
    } else {
        const int32_t *tabs = layout->jigsaw->pieces[info.piece].tabs;
        card_add(&card, "\"%s\", placed by thread %d",
                 phrase_name(jigsaw_piece_name(layout->jigsaw, info.piece)).text, info.placer);
        card_add(&card, "north %d, east %d, south %d, west %d", tabs[JIGSAW_NORTH],
                 tabs[JIGSAW_EAST], tabs[JIGSAW_SOUTH], tabs[JIGSAW_WEST]);
    }
    if (info.holder != JIGSAW_NOBODY)
        card_add(&card, "thread %d holds its lock", info.holder);
    outline_cell(frame, layout, cell, frame->theme->solid);
    card_draw(frame, &card, outline_rect(layout, cell), layout->window);
}
