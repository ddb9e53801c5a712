#include "render/jigsaw/overlay.h"

#include "render/widgets/callout.h"

#define SMALLEST_MARK 12.0

enum { SEATS = 4, MAX_CALLOUTS = 3, MAX_HOLES_MARKED = 64 };

/* Around a cell, and large enough to see however small that is. */
static Rect mark_rect(const Tray *tray, uint32_t cell)
{
    const double side = MAX(tray->pitch - 2, SMALLEST_MARK);
    return rect_around(rect_centre(tray_cell_rect(tray, cell)), side, side);
}

/* Marks a cell at its corners, which leaves its knobs in view. */
static void frame_cell(Frame *frame, const Tray *tray, uint32_t cell, Colour colour)
{
    const Rect rect = mark_rect(tray, cell);
    const double width = CLAMP(tray->pitch / 20, 2.0, 4.0);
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

static double badge_radius(const Tray *tray)
{
    return CLAMP(tray->pitch * (tray->pitch < TRAY_NAMING_PITCH ? 0.28 : 0.115), 11.0, 14.0);
}

static bool is_on_stage(const JigsawThread *thread)
{
    return thread->state != JIGSAW_DONE;
}

Point marks_cursor_place(const Tray *tray, uint32_t thread)
{
    const JigsawThread *mover = &tray->scene->threads[thread];
    const Point place = rect_centre(tray_cell_rect(tray, mover->cell));
    const JigsawEvent event = tray->scene->event;
    if (event.thread != thread || event.kind == JIGSAW_NOTHING)
        return place;
    return point_lerp(rect_centre(tray_cell_rect(tray, mover->previous_cell)), place, tray->phase);
}

/*
 * Cursors that would cover each other, or a piece's name, move to the four corners of their place.
 * False if all four are taken.
 */
static bool find_seat(const Tray *tray, const Point *taken, size_t count, Point *place)
{
    const double radius = badge_radius(tray);
    const bool named = tray->pitch >= TRAY_NAMING_PITCH;
    const double spread = tray->pitch * 0.44 - radius;
    for (int seat = 0; seat < SEATS; seat++) {
        const int across = seat % 2;
        const int down = seat / 2;
        const Point candidate =
            named
                ? point_offset(*place, (2 * across - 1) * spread, (2 * down - 1) * spread)
                : point_offset(*place,
                               across * (place->x < rect_centre(tray->picture).x ? 2 : -2) * radius,
                               down * (place->y < rect_centre(tray->picture).y ? 2 : -2) * radius);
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

static void draw_cursor(Frame *frame, const Tray *tray, uint32_t number, Point place)
{
    const Theme *theme = frame->theme;
    const JigsawThread *thread = &tray->scene->threads[number];
    const double radius = badge_radius(tray);
    const bool blocked = !jigsaw_scene_can_move(tray->scene, number);
    canvas_disc(frame->canvas, place, radius + 1, theme->solid);
    tray_draw_number(frame, place, radius - 1, blocked ? theme->bad : theme->background,
                     blocked ? theme->on_colour : theme->text, number);
    if (tray->scene->cells[thread->cell].holder == number)
        draw_padlock(frame, point_offset(place, radius * 0.95, -radius * 0.95));
}

/* A cell that a thread is filling, or has locked, is framed in that thread's colour. */
static bool is_at_work(const JigsawScene *scene, uint32_t number)
{
    const JigsawThread *thread = &scene->threads[number];
    return scene->cells[thread->cell].holder == number || thread->state == JIGSAW_SEARCHING ||
           thread->state == JIGSAW_PLACING;
}

static void frame_faults(Frame *frame, const Tray *tray)
{
    const JigsawScene *scene = tray->scene;
    for (uint32_t i = 0; i < MIN(scene->race_count, (uint32_t)JIGSAW_RACES_KEPT); i++)
        frame_cell(frame, tray, scene->races[i].cell, frame->theme->bad);
    const uint32_t holes = scene->working == 0 ? tray->jigsaw->count - scene->filled : 0;
    for (uint32_t i = 0, from = 0; i < MIN(holes, (uint32_t)MAX_HOLES_MARKED); i++) {
        const uint32_t hole = jigsaw_scene_hole(scene, from);
        frame_cell(frame, tray, hole, frame->theme->warning);
        from = hole + 1;
    }
}

void marks_draw_threads(Frame *frame, const Tray *tray)
{
    const JigsawScene *scene = tray->scene;
    for (uint32_t number = 0; number < scene->thread_count; number++)
        if (is_at_work(scene, number))
            frame_cell(frame, tray, scene->threads[number].cell,
                       tray_thread_colour(frame->theme, number));
    frame_faults(frame, tray);

    /* Those at work are seated first, so that a holder keeps its place when others come to wait. */
    Point taken[MAX_THREADS];
    size_t count = 0;
    for (uint32_t i = 0; i < 2 * scene->thread_count; i++) {
        const uint32_t number = i % scene->thread_count;
        if (!is_on_stage(&scene->threads[number]) || is_at_work(scene, number) != (i == number))
            continue;
        Point place = marks_cursor_place(tray, number);
        if (find_seat(tray, taken, count, &place) && rect_contains(tray->window, place)) {
            taken[count++] = place;
            draw_cursor(frame, tray, number, place);
        }
    }
}

typedef struct Callouts {
    Frame *frame;
    const Tray *tray;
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

/* Above the cell, or else below it; one that has no room is left out. */
static void call_out(Callouts *callouts, uint32_t cell, Colour colour, const char *message)
{
    const Tray *tray = callouts->tray;
    const Rect mark = mark_rect(tray, cell);
    const Point centre = rect_centre(mark);
    if (callouts->count == COUNT_OF(callouts->places) || !rect_contains(tray->window, centre) ||
        !is_clear(callouts, rect_around(centre, 1, 1)))
        return;
    const double side = MAX(mark.w, 2 * badge_radius(tray) + 8);
    const Rect subject = rect_around(centre, side, side);
    Rect place = callout_place(callouts->frame, message, subject, tray->window);
    if (!is_clear(callouts, place))
        place.y = 2 * centre.y - rect_bottom(place);
    if (!is_clear(callouts, place) || !rect_encloses(tray->window, place))
        return;
    const double way = place.y < centre.y ? 1 : -1;
    const Point tip = {centre.x, rect_centre(place).y + way * (place.h / 2 + 7)};
    canvas_arrowhead(callouts->frame->canvas, tip, (Point){0, way}, 10, colour);
    callout_draw(callouts->frame, place, colour, message);
    callouts->places[callouts->count++] = place;
    callouts->places[callouts->count++] = mark;
}

static void call_out_rivals(Callouts *callouts, uint32_t number)
{
    const JigsawScene *scene = callouts->tray->scene;
    const JigsawThread *thread = &scene->threads[number];
    const Theme *theme = callouts->frame->theme;
    const uint32_t rival = jigsaw_scene_rival(scene, number);
    const bool filled = scene->cells[thread->cell].piece != NONE;
    if (thread->state == JIGSAW_WAITING && rival != NONE)
        call_out(callouts, thread->cell, theme->bad, phrase("%u waits for %u", number, rival).text);
    else if (rival != NONE && rival > number && !filled)
        call_out(callouts, thread->cell, theme->warning,
                 phrase("%u and %u both found it empty", number, rival).text);
    else if (scene->script->guard != JIGSAW_BY_LOCK && is_at_work(scene, number) && filled)
        call_out(callouts, thread->cell, theme->warning,
                 phrase("%u still thinks it is empty", number).text);
}

void marks_draw_callouts(Frame *frame, const Tray *tray, bool slow)
{
    const JigsawScene *scene = tray->scene;
    Callouts callouts = {.frame = frame, .tray = tray};
    if (scene->working == 0 && scene->filled < tray->jigsaw->count)
        call_out(&callouts, jigsaw_scene_hole(scene, 0), frame->theme->warning,
                 "A hole: nobody filled it");
    if (scene->race_count > 0) {
        const uint32_t last = MIN(scene->race_count, (uint32_t)JIGSAW_RACES_KEPT) - 1;
        const bool is_new = scene->races[last].step == scene->run.position.step;
        const JigsawRace race = scene->races[is_new ? last : 0];
        call_out(&callouts, race.cell, frame->theme->bad,
                 phrase("A race: %d and %d both filled it", race.first, race.second).text);
    }
    for (uint32_t number = 0; slow && number < scene->thread_count; number++)
        call_out_rivals(&callouts, number);
}

void marks_draw_details(Frame *frame, const Tray *tray, uint32_t cell)
{
    const JigsawCell state = tray->scene->cells[cell];
    Card card = {.title = phrase("Cell %s", jigsaw_cell_name(tray->jigsaw, cell).text)};
    if (state.piece == NONE) {
        card_add(&card, "empty");
    } else {
        const int32_t *tabs = tray->jigsaw->pieces[state.piece].tabs;
        card_add(&card, "\"%s\", placed by thread %d",
                 phrase_name(jigsaw_piece_name(tray->jigsaw, state.piece)).text, state.placer);
        card_add(&card, "north %d, east %d, south %d, west %d", tabs[JIGSAW_NORTH],
                 tabs[JIGSAW_EAST], tabs[JIGSAW_SOUTH], tabs[JIGSAW_WEST]);
    }
    if (state.holder != JIGSAW_NOBODY)
        card_add(&card, "thread %d holds its lock", state.holder);
    frame_cell(frame, tray, cell, frame->theme->solid);
    card_draw(frame, &card, mark_rect(tray, cell), tray->window);
}
