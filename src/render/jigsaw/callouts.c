/* Short messages that point at a cell: races, holes, waits and what a thread wrongly believes. */
#include "render/jigsaw/draw.h"

#include "render/widgets/callout.h"

enum { SUBJECT_GAP = 8, AXIS_SPACE = 20, MIN_CELL_WITH_ROOM = 100 };

typedef struct Callouts {
    Frame *frame;
    const JigsawLayout *layout;
    Rect places[2 * JIGSAW_MAX_CALLOUTS]; /* of each callout, and of what it points at */
    size_t count;
    bool only_places; /* nothing is drawn */
} Callouts;

static bool is_clear(const Callouts *callouts, Rect place)
{
    for (size_t i = 0; i < callouts->count; i++)
        if (rect_overlaps(callouts->places[i], place))
            return false;
    return true;
}

/* Under the cell it would hide the threads of the next row, so a large cell has it at its foot. */
static Rect place_below(const JigsawLayout *layout, uint32_t cell, Rect subject, Rect place)
{
    place.y = rect_bottom(subject) + SUBJECT_GAP;
    if (layout->cell_size >= MIN_CELL_WITH_ROOM &&
        (jigsaw_neighbour(layout->jigsaw, cell, JIGSAW_SOUTH) != NONE ||
         !rect_encloses(layout->window, place)))
        place.y = rect_bottom(subject) - place.h;
    return place;
}

/* Its arrow ends at `tip`. What it points at is kept clear of later callouts. */
static void put_callout(Callouts *callouts, Rect place, Rect subject, Point tip, Point direction,
                        Colour colour, const char *message)
{
    Canvas *canvas = callouts->frame->canvas;
    callouts->places[callouts->count++] = place;
    callouts->places[callouts->count++] = subject;
    if (callouts->only_places)
        return;
    const Rect inside = rect_inset(place, SUBJECT_GAP, 0);
    if (tip.y > rect_bottom(place) + SUBJECT_GAP)
        canvas_line(canvas, (Point){CLAMP(tip.x, inside.x, rect_right(inside)), rect_bottom(place)},
                    point_offset(tip, 0, -6), 2.5, colour);
    canvas_arrowhead(canvas, tip, direction, 10, colour);
    callout_draw(callouts->frame, place, colour, message);
}

static bool fits(const Callouts *callouts, Rect place)
{
    return is_clear(callouts, place) && rect_encloses(callouts->layout->window, place);
}

/* Above the grid if `sign` is 1, and else below. It moves aside if another callout is there. */
static Rect place_outside(const Callouts *callouts, Rect subject, Rect place, int sign)
{
    const JigsawLayout *layout = callouts->layout;
    const double gap = SUBJECT_GAP + layout->tab_space;
    place.y = sign > 0 ? subject.y - gap - place.h : rect_bottom(subject) + gap;
    place.y = fmin(place.y, fmax(rect_bottom(layout->window) - place.h, rect_bottom(subject)));
    const double most = place.w / 2 - 2 * SUBJECT_GAP;
    for (size_t i = 0; i < callouts->count; i += 2) {
        const Rect other = callouts->places[i];
        const double shift = rect_centre(other).x < rect_centre(place).x
                                 ? rect_right(other) + SUBJECT_GAP - place.x
                                 : other.x - SUBJECT_GAP - rect_right(place);
        if (rect_overlaps(other, place) && fabs(shift) <= most)
            place.x += shift;
    }
    return place;
}

/*
 * A callout hides no piece outside the grid, so it goes there if its cell is at an edge. Else it
 * goes above the cell, or below. `direction` is set to where it points.
 */
static Rect choose_place(const Callouts *callouts, uint32_t cell, Rect subject, const char *message,
                         Point *direction)
{
    const JigsawLayout *layout = callouts->layout;
    const Rect above = callout_place(callouts->frame, message, subject, layout->window);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const Rect outside = place_outside(callouts, subject, above, sign);
        *direction = (Point){0, sign};
        if (jigsaw_neighbour(layout->jigsaw, cell, sign > 0 ? JIGSAW_NORTH : JIGSAW_SOUTH) ==
                NONE &&
            fits(callouts, outside))
            return outside;
    }
    for (int sign = 1; sign >= -1 && layout->jigsaw->rows > 1; sign -= 2) {
        const double distance = (subject.w + above.w) / 2 + SUBJECT_GAP;
        const Rect beside =
            rect_around(point_offset(rect_centre(subject), -sign * distance, 0), above.w, above.h);
        *direction = (Point){sign, 0};
        if (jigsaw_neighbour(layout->jigsaw, cell, sign > 0 ? JIGSAW_WEST : JIGSAW_EAST) == NONE &&
            fits(callouts, beside))
            return beside;
    }
    const bool is_above = above.y < subject.y && is_clear(callouts, above);
    *direction = (Point){0, is_above ? 1 : -1};
    return is_above ? above : place_below(layout, cell, subject, above);
}

/* On a small stage a callout would hide several cells, so it stays off the grid, with a line to its
 * own. */
static void add_above_grid(Callouts *callouts, Rect outline, Colour colour, const char *message)
{
    const JigsawLayout *layout = callouts->layout;
    const Rect window = rect_inset(layout->window, SUBJECT_GAP, 0);
    const Point tip = {outline.x + outline.w * 0.75, outline.y};
    Rect place = callout_place(callouts->frame, message, rect_around(tip, 0, 0), window);
    place.y = layout->picture.y - AXIS_SPACE - place.h;
    if (fits(callouts, place))
        put_callout(callouts, place, outline, tip, (Point){0, 1}, colour, message);
}

/* A callout that has no room is left out. */
static void add_callout(Callouts *callouts, uint32_t cell, Colour colour, const char *message)
{
    const JigsawLayout *layout = callouts->layout;
    const Rect outline = jigsaw_outline_rect(layout, cell);
    const Point centre = rect_centre(outline);
    if (callouts->count == COUNT_OF(callouts->places) || !rect_contains(layout->window, centre) ||
        !is_clear(callouts, rect_around(centre, 1, 1)))
        return;
    const double side = MAX(outline.w, 2 * jigsaw_cursor_radius(callouts->frame, layout) + 8);
    const Rect subject = rect_around(centre, side, side);
    Point direction;
    if (stage_is_small(callouts->frame) && layout->jigsaw->count <= JIGSAW_MAX_PILE &&
        layout->picture.y >= layout->window.y) {
        add_above_grid(callouts, outline, colour, message);
        return;
    }
    const Rect place = choose_place(callouts, cell, subject, message, &direction);
    if (!fits(callouts, place))
        return;
    const Point tip =
        direction.x == 0
            ? (Point){centre.x, rect_centre(place).y + direction.y * (place.h / 2 + 7)}
            : (Point){rect_centre(place).x + direction.x * (place.w / 2 + 7), centre.y};
    put_callout(callouts, place,
                rect_inset(outline, 0, layout->cell_size >= MIN_CELL_WITH_ROOM ? place.h : 0), tip,
                direction, colour, message);
}

void jigsaw_draw_callout(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour,
                         const char *message)
{
    add_callout(&(Callouts){.frame = frame, .layout = layout}, cell, colour, message);
}

static void add_conflict(Callouts *callouts, uint32_t number)
{
    const JigsawRunState *state = callouts->layout->state;
    const JigsawThread *thread = &state->threads[number];
    const Theme *theme = callouts->frame->theme;
    const uint32_t holder = jigsaw_awaited_thread(state, number);
    const uint32_t other = jigsaw_competitor(state, number);
    const bool filled = state->cells[thread->cell].piece != NONE;
    if (holder != NONE && !thread->is_deadlocked)
        add_callout(callouts, thread->cell, theme->bad,
                    phrase("%u waits for %u", number, holder).text);
    else if (thread->state == JIGSAW_WRITING_COUNT)
        add_callout(callouts, thread->cell, theme->warning,
                    phrase("Thread %u has n = %u", number, thread->count_read).text);
    else if (other != NONE && other > number && !filled)
        add_callout(callouts, thread->cell, theme->warning,
                    phrase("%u and %u both found it empty", number, other).text);
    else if (state->schedule->guard != JIGSAW_BY_LOCK && jigsaw_is_at_work(state, number) && filled)
        add_callout(callouts, thread->cell, theme->warning,
                    phrase("%u still thinks it is empty", number).text);
}

/* Points at the first mistake, or at a race that has just happened. */
static void add_mistake(Callouts *callouts)
{
    const JigsawRunState *state = callouts->layout->state;
    const JigsawRace last =
        state->races[CLAMP(state->race_count, 1U, (uint32_t)JIGSAW_RACES_KEPT) - 1];
    const JigsawRace race = last.step == state->run.position.step ? last : state->mistake;
    Phrase message = phrase("A race: %d and %d both filled it", race.first, race.second);
    if (state->deadlocked > 0)
        message = phrase("A deadlock: %s", jigsaw_describe_cycle(state, race.first).text);
    else if (state->race_count == 0)
        message = phrase("Thread %d overwrote thread %d's count", race.second, race.first);
    add_callout(callouts, race.cell, callouts->frame->theme->bad, message.text);
}

static void add_all(Callouts *callouts, const JigsawCallout *own, bool slow)
{
    const Theme *theme = callouts->frame->theme;
    const JigsawRunState *state = callouts->layout->state;
    if (own->message) {
        const Colour colour = own->is_bad ? theme->bad : theme->accent;
        if (!callouts->only_places)
            jigsaw_outline_cell(callouts->frame, callouts->layout, own->cell, colour);
        add_callout(callouts, own->cell, colour, own->message);
    }
    if (jigsaw_has_holes(state))
        add_callout(callouts, jigsaw_next_hole(state, 0), theme->warning,
                    "A hole: nobody filled it");
    if (state->mistake.step > 0)
        add_mistake(callouts);
    for (uint32_t number = 0; slow && number < state->thread_count; number++)
        if (jigsaw_has_cursor(callouts->frame, callouts->layout, number))
            add_conflict(callouts, number);
}

void jigsaw_draw_callouts(Frame *frame, const JigsawLayout *layout, const JigsawCallout *own,
                          bool slow)
{
    add_all(&(Callouts){.frame = frame, .layout = layout}, own, slow);
}

void jigsaw_place_callouts(Frame *frame, JigsawLayout *layout, const JigsawCallout *own, bool slow)
{
    Callouts callouts = {.frame = frame, .layout = layout, .only_places = true};
    add_all(&callouts, own, slow);
    for (size_t i = 0; i < JIGSAW_MAX_CALLOUTS; i++)
        layout->covered[i] = callouts.places[2 * i];
}
