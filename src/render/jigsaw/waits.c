/*
 * Who waits for whom, among a student's threads. Their cards stand in one or two columns beside a
 * gap. A card has a padlock on the edge that faces the gap, and the arrows cross the gap.
 */
#include "render/jigsaw/draw.h"

#include "core/base/files/path.h"
#include "render/log_view.h"
#include "render/widgets/callout.h"

/* Sizes in layout units, before they are multiplied by Diagram.scale. */
enum {
    HEADING_HEIGHT = 34,
    FOOTER_HEIGHT = 20,
    WIDEST_CARD = 270,
    NARROWEST_COLUMN = 232, /* with its gap */
    NARROWEST_PAIR = 440,
    TALLEST_ROW = 92,
    SHORTEST_TITLED_ROW = 72,
    SHORTEST_ROW = 42,
    LINE_HEIGHT = 21,
    PORT_RADIUS = 11,
};

enum { MAX_CARDS = 18 };

typedef struct ThreadCard {
    uint32_t thread;
    uint32_t lock; /* one that it holds, or NONE */
    Rect rect;
    Point outward; /* from the card into the gap */
    Point padlock;
    Point port; /* where its own arrow begins */
} ThreadCard;

typedef struct Diagram {
    Frame *frame;
    const JigsawWaits *waits;
    ThreadCard cards[MAX_CARDS];
    uint32_t count;
    double scale;
    double gap;
    double reach; /* how far a control point of an arrow may lie from its card */
    bool has_titles;
} Diagram;

static LoggedThread thread_of(const Diagram *diagram, uint32_t thread)
{
    return thread_state_thread(diagram->waits->threads, thread);
}

static const ThreadCard *card_of(const Diagram *diagram, uint32_t thread)
{
    for (uint32_t i = 0; i < diagram->count; i++)
        if (diagram->cards[i].thread == thread)
            return &diagram->cards[i];
    return NULL;
}

/* Threads, each at most once, in the order in which they were added. */
typedef struct ThreadList {
    uint32_t threads[THREAD_LOG_MAX_THREADS];
    bool has[THREAD_LOG_MAX_THREADS];
    uint32_t count;
} ThreadList;

static void add_thread(ThreadList *list, uint32_t thread)
{
    if (!list->has[thread])
        list->threads[list->count++] = thread;
    list->has[thread] = true;
}

/* Adds a thread, and those that it waits for in turn. */
static void add_chain(ThreadList *list, const ThreadState *state, uint32_t thread)
{
    for (; thread != NONE && !list->has[thread]; thread = thread_state_blocker(state, thread))
        add_thread(list, thread);
}

/*
 * The order of the cards, which is the same at every step. Threads that end in a deadlock come
 * first, so that they face each other. The main thread comes last, to leave the others in pairs.
 */
static void order_threads(const JigsawStudentLog *log, ThreadList *order)
{
    const ThreadState *last = log->last_threads;
    const ThreadFindingKind kind = log->thread_finding.kind;
    if (kind == THREAD_FINDING_CIRCLE || kind == THREAD_FINDING_LOCK_KEPT)
        add_chain(order, last, log->thread_finding.thread);
    for (uint32_t i = 0; kind == THREAD_FINDING_CIRCLE && i < log->counts.threads; i++)
        if (thread_state_blocker(last, thread_state_blocker(last, i)) == i)
            add_chain(order, last, i);
    for (uint32_t i = 1; i <= log->counts.threads; i++)
        add_thread(order, i % log->counts.threads);
}

/* If not all threads have room, those that wait for a lock or hold one are preferred. */
static void choose_threads(Diagram *diagram, uint32_t room)
{
    enum { WAITERS, HOLDERS, ALIVE, ALL };
    const JigsawWaits *waits = diagram->waits;
    ThreadList order = {0};
    ThreadList ranked = {0};
    order_threads(waits->log, &order);
    add_chain(&ranked, waits->threads, waits->focus);
    for (int group = WAITERS; group <= ALL; group++) {
        for (uint32_t i = 0; i < order.count; i++) {
            const LoggedThread thread = thread_of(diagram, order.threads[i]);
            const bool is_in[] = {thread.status == THREAD_WAITS_FOR_LOCK, thread.held > 0,
                                  thread.status != THREAD_ENDED, true};
            add_chain(&ranked, waits->threads, is_in[group] ? order.threads[i] : NONE);
        }
    }
    for (uint32_t i = room; i < ranked.count; i++)
        ranked.has[ranked.threads[i]] = false;
    for (uint32_t i = 0; i < order.count; i++)
        if (ranked.has[order.threads[i]])
            diagram->cards[diagram->count++] = (ThreadCard){order.threads[i], .lock = NONE};
}

/* A card shows the lock that the focus waits for, or that any thread does, or else its latest. */
static void choose_locks(Diagram *diagram)
{
    const ThreadState *threads = diagram->waits->threads;
    for (ThreadCard *card = diagram->cards; card < diagram->cards + diagram->count; card++) {
        uint32_t latest = 0;
        const bool holds = thread_of(diagram, card->thread).held > 0;
        for (uint32_t i = 0; holds && i < threads->counts.locks; i++) {
            const LoggedLock lock = thread_state_lock(threads, i);
            if (lock.since > latest && lock.holder == card->thread) {
                latest = lock.since;
                card->lock = i;
            }
        }
        for (uint32_t i = 0; holds && i <= diagram->count; i++) {
            const uint32_t other =
                i < diagram->count ? diagram->cards[i].thread : diagram->waits->focus;
            const LoggedThread waiter = thread_of(diagram, other);
            if (waiter.status == THREAD_WAITS_FOR_LOCK &&
                thread_state_blocker(threads, other) == card->thread)
                card->lock = waiter.object;
        }
    }
}

static Rect line_of(const Diagram *diagram, const ThreadCard *card, int line)
{
    const int lines = diagram->has_titles ? 3 : 2;
    const double height = fmin(LINE_HEIGHT * diagram->scale, (card->rect.h - 4) / lines);
    const double top = rect_centre(card->rect).y + (lines / 2.0 - 2 + line) * height;
    return (Rect){card->rect.x, top, card->rect.w, height};
}

/* The last of an odd number of cards lies under the gap, and faces up. */
static void place_cards(Diagram *diagram, Rect block, uint32_t columns, double row_height)
{
    const double width = floor((block.w - diagram->gap) / columns);
    const double space = round(row_height / 8);
    for (uint32_t i = 0; i < diagram->count; i++) {
        ThreadCard *card = &diagram->cards[i];
        const uint32_t row = i / columns;
        const bool is_right = i % columns == 1;
        const bool is_alone = columns == 2 && !is_right && i + 1 == diagram->count;
        card->rect = (Rect){is_right ? rect_right(block) - width : block.x,
                            block.y + row * row_height + space / 2, width, row_height - space};
        card->outward = (Point){is_right ? -1 : 1, 0};
        const double edge = is_right ? card->rect.x : rect_right(card->rect);
        card->padlock = (Point){edge, rect_centre(line_of(diagram, card, 0)).y};
        card->port = (Point){edge, rect_centre(line_of(diagram, card, 1)).y};
        if (is_alone) {
            card->rect.x = rect_centre(block).x - width / 2;
            card->outward = (Point){0, -1};
            card->padlock = (Point){rect_centre(block).x + diagram->gap / 4, card->rect.y};
            card->port = (Point){rect_centre(block).x, card->rect.y};
        }
    }
}

/* Draws the longest of three forms that fits: all, no `object`, and no file's name. */
static void draw_action(const Diagram *diagram, Rect row, Colour colour, const char *const forms[2],
                        CallPlace place)
{
    const TextStyle style = {FACE_REGULAR, round((diagram->has_titles ? 13 : 12) * diagram->scale)};
    const Text name = path_name_of_text(place.text);
    const size_t colon = place.is_function ? name.length : text_find(name, ':', 0);
    const Phrase at = name.length == 0 ? (Phrase){""}
                                       : phrase(" %s %s", place.is_function ? "in" : "at",
                                                phrase_name(name).text);
    Phrase text = phrase("%s%s", forms[0], at.text);
    if (text_width(diagram->frame, style, text.text) > row.w)
        text = phrase("%s%s", forms[1], at.text);
    if (text_width(diagram->frame, style, text.text) > row.w && colon < name.length)
        text = phrase("%s at line %s", forms[1], phrase_name(text_from(name, colon + 1)).text);
    draw_text(diagram->frame, row, ALIGN_LEFT, style, colour, text.text);
}

static void draw_holding(const Diagram *diagram, const ThreadCard *card, Rect row)
{
    const Theme *theme = diagram->frame->theme;
    const uint32_t held = thread_of(diagram, card->thread).held;
    const Phrase lock = held > 1 ? phrase("has %u locks; took lock %u", held, card->lock)
                                 : phrase("took lock %u", card->lock);
    const char *const forms[][2] = {{"holds no lock", "no lock"}, {lock.text, "locked"}};
    draw_action(diagram, row, held > 0 ? theme->text : theme->muted, forms[held > 0],
                thread_state_lock(diagram->waits->threads, card->lock).place);
}

static bool is_in_finding(const JigsawWaits *waits, uint32_t thread)
{
    return waits->shows_finding && (thread == waits->focus ||
                                    thread == thread_state_blocker(waits->threads, waits->focus) ||
                                    thread_state_in_circle(waits->threads, thread));
}

static void draw_status(const Diagram *diagram, const ThreadCard *card, Rect row)
{
    static const char *const brief[] = {
        [THREAD_NOT_STARTED] = "has not started", [THREAD_RUNNING] = "runs",
        [THREAD_WAITS_FOR_LOCK] = "waits",        [THREAD_WAITS_FOR_THREAD] = "joins",
        [THREAD_WAITS_FOR_SIGNAL] = "waits",      [THREAD_ENDED] = "has ended",
    };
    const Theme *theme = diagram->frame->theme;
    const LoggedThread thread = thread_of(diagram, card->thread);
    Phrase full = phrase("%s", brief[thread.status]);
    if (thread.status == THREAD_WAITS_FOR_LOCK)
        phrase_add(&full, " for lock %u", thread.object);
    else if (thread.status == THREAD_WAITS_FOR_THREAD)
        phrase_add(&full, " thread %u", thread.object);
    else if (thread.status == THREAD_WAITS_FOR_SIGNAL)
        phrase_add(&full, " for a signal");
    const bool is_bad = thread.status == THREAD_WAITS_FOR_LOCK ||
                        is_in_finding(diagram->waits, card->thread) ||
                        (thread.status == THREAD_ENDED && thread.held > 0);
    draw_action(diagram, row, is_bad ? theme->bad : theme->muted,
                (const char *const[]){full.text, brief[thread.status]},
                thread_is_waiting(thread.status) ? thread.place : (CallPlace){TEXT(""), false});
}

static void draw_card(const Diagram *diagram, const ThreadCard *card)
{
    Frame *frame = diagram->frame;
    const Theme *theme = frame->theme;
    const JigsawWaits *waits = diagram->waits;
    const ThreadStatus status = thread_of(diagram, card->thread).status;
    const bool is_gone = status == THREAD_NOT_STARTED || status == THREAD_ENDED;
    const Colour colour = jigsaw_thread_colour(theme, card->thread);
    const bool is_marked = is_in_finding(waits, card->thread);
    const Colour edge = card->thread == waits->focus ? theme->accent : theme->border;
    canvas_box(frame->canvas, card->rect, CORNER_RADIUS + 2,
               is_gone ? theme->background : theme->panel,
               is_marked || card->thread == waits->focus ? 2 : 1,
               is_marked ? log_view_finding_colour(&waits->log->log, theme) : edge);

    const double radius = (diagram->has_titles ? 15 : 12) * diagram->scale;
    const bool is_right = card->outward.x < 0;
    Rect text = card->rect;
    const Rect side =
        (is_right ? rect_cut_right : rect_cut_left)(&text, 2 * radius + 18 * diagram->scale);
    (is_right ? rect_cut_left
              : rect_cut_right)(&text, (PORT_RADIUS + (is_right ? 8 : 2)) * diagram->scale);
    jigsaw_draw_badge(frame, rect_centre(side), radius, colour, theme->ink, card->thread);
    Rect rows[3];
    for (int i = 0; i < 3; i++) {
        const Rect line = line_of(diagram, card, i - 1);
        rows[i] = (Rect){text.x, line.y, text.w, line.h};
    }
    if (diagram->has_titles)
        draw_text(
            frame, rows[0], ALIGN_LEFT, (TextStyle){FACE_BOLD, round(14 * diagram->scale)},
            is_gone ? theme->muted : theme->text,
            (card->thread > 0 ? phrase("Thread %u", card->thread) : phrase("Main thread")).text);
    draw_holding(diagram, card, rows[1]);
    draw_status(diagram, card, rows[2]);
}

static void draw_padlock(const Diagram *diagram, const ThreadCard *card)
{
    Frame *frame = diagram->frame;
    const double radius = PORT_RADIUS * diagram->scale;
    canvas_disc(frame->canvas, card->padlock, radius + 1.5, frame->theme->background);
    canvas_disc(frame->canvas, card->padlock, radius, frame->theme->solid);
    jigsaw_draw_padlock(frame, point_offset(card->padlock, 0, radius * 0.2), radius * 1.05,
                        frame->theme->on_colour);
}

static Point step_out(const ThreadCard *card, Point point, double distance)
{
    return point_offset(point, card->outward.x * distance, card->outward.y * distance);
}

/* A cubic curve, square to both cards. It ends at the padlock, or for a join at the card. */
static void draw_arrow(const Diagram *diagram, const ThreadCard *from, const ThreadCard *to)
{
    const LoggedThread waiter = thread_of(diagram, from->thread);
    const bool joins = waiter.status == THREAD_WAITS_FOR_THREAD;
    const double grown = waiter.since == diagram->waits->line ? diagram->waits->phase : 1;
    const double radius = PORT_RADIUS * diagram->scale;
    const Point a = from->port;
    const Point d = joins ? step_out(to, to->port, 5) : step_out(to, to->padlock, radius + 3);
    /* Within a column, a short arrow lies inside a long one. */
    const double reach = from->outward.x == to->outward.x
                             ? fmin(diagram->reach, radius + 0.75 * fabs(a.y - d.y))
                             : diagram->reach;
    const Point b = step_out(from, a, from->outward.y != 0 ? a.y - d.y : reach);
    const Point c = step_out(to, d, to->outward.y != 0 ? d.y - a.y : reach * 0.75);
    Point points[JIGSAW_ARROW_POINTS];
    for (int i = 0; i < JIGSAW_ARROW_POINTS; i++) {
        const double t = fmax(grown, 0.1) * i / (JIGSAW_ARROW_POINTS - 1);
        const Point middle = point_lerp(b, c, t);
        points[i] = point_lerp(point_lerp(point_lerp(a, b, t), middle, t),
                               point_lerp(middle, point_lerp(c, d, t), t), t);
    }
    const Theme *theme = diagram->frame->theme;
    const bool is_aside =
        diagram->waits->shows_finding && !is_in_finding(diagram->waits, from->thread);
    const double size = radius * (joins || is_aside ? 0.65 : 1.1);
    const Colour colour =
        colour_mix(joins ? theme->muted : theme->bad, theme->background, is_aside ? 0.45 : 0);
    jigsaw_draw_arrow(diagram->frame, points, size, colour);
    canvas_disc(diagram->frame->canvas, a, size / 3, colour);
}

/*
 * Those that matter more are drawn later: joins, then waits for locks, then the finding's. A join
 * that would end where another arrow begins is left out, unless it is part of the finding.
 */
static void draw_arrows(const Diagram *diagram)
{
    enum { JOINS, LOCKS, FINDING };
    const ThreadState *threads = diagram->waits->threads;
    for (int layer = JOINS; layer <= FINDING; layer++) {
        for (const ThreadCard *from = diagram->cards; from < diagram->cards + diagram->count;
             from++) {
            const ThreadCard *to = card_of(diagram, thread_state_blocker(threads, from->thread));
            int own =
                thread_of(diagram, from->thread).status == THREAD_WAITS_FOR_LOCK ? LOCKS : JOINS;
            if (is_in_finding(diagram->waits, from->thread))
                own = FINDING;
            if (to && own == layer &&
                (own != JOINS || thread_state_blocker(threads, to->thread) == NONE))
                draw_arrow(diagram, from, to);
        }
    }
}

static Phrase finding_in_short(const JigsawWaits *waits)
{
    const ThreadFinding *finding = &waits->log->thread_finding;
    const uint32_t thread = finding->thread;
    const uint32_t other = thread_state_blocker(waits->threads, thread);
    if (finding->kind == THREAD_FINDING_NOT_JOINED)
        return phrase("Thread %u is not joined", thread);
    if (finding->kind == THREAD_FINDING_NO_SIGNAL || other == NONE)
        return phrase("A deadlock: no thread can go on");
    if (finding->kind == THREAD_FINDING_LOCK_KEPT)
        return phrase("A deadlock: %u keeps its lock", other);
    if (other == thread)
        return phrase("A deadlock: %u waits for itself", thread);
    return thread_state_blocker(waits->threads, other) == thread
               ? phrase("A deadlock: %u waits for %u, and %u for %u", thread, other, other, thread)
               : phrase("A deadlock: they wait in a circle");
}

static void draw_heading(const Diagram *diagram, Rect row)
{
    Frame *frame = diagram->frame;
    const JigsawWaits *waits = diagram->waits;
    if (!waits->shows_finding) {
        draw_text(frame, row, ALIGN_LEFT, STYLE_HEADING, frame->theme->muted, "WHO WAITS FOR WHOM");
        return;
    }
    const Phrase message = finding_in_short(waits);
    const Rect place = callout_place(frame, message.text, row, rect_inset(row, 0, -HEADING_HEIGHT));
    callout_draw(frame, rect_around(rect_centre(row), place.w, place.h),
                 log_view_finding_colour(&waits->log->log, frame->theme), message.text);
}

static void draw_footer(const Diagram *diagram, Rect row)
{
    const uint32_t count = diagram->waits->log->counts.threads;
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < count; i++)
        waiting += thread_is_waiting(thread_of(diagram, i).status) && !card_of(diagram, i);
    Phrase text = phrase("and %s", phrase_count(count - diagram->count, "more thread").text);
    if (waiting > 0)
        phrase_add(&text, ", of which %u %s", waiting, waiting == 1 ? "waits" : "wait");
    draw_text(diagram->frame, row, ALIGN_CENTRE, STYLE_SMALL, diagram->frame->theme->muted,
              text.text);
}

double jigsaw_waits_width(const JigsawStudentLog *log, double room)
{
    const bool has_finding = log->thread_finding.kind != THREAD_FINDING_NONE;
    const double share = room * (has_finding ? 0.6 : 0.36);
    if (log->counts.threads == 0 || (!has_finding && room < 2 * NARROWEST_COLUMN + 40))
        return 0;
    return floor(share >= NARROWEST_PAIR
                     ? fmin(share, 3.4 * WIDEST_CARD)
                     : CLAMP(share, (double)NARROWEST_COLUMN, (double)WIDEST_CARD));
}

void jigsaw_waits_draw(Frame *frame, const JigsawWaits *waits, Rect area)
{
    const uint32_t all = waits->log->counts.threads;
    const uint32_t columns = area.w >= NARROWEST_PAIR && all > 1 ? 2 : 1;
    double height = area.h - HEADING_HEIGHT;
    const bool fits = all <= MIN(columns * floor(height / SHORTEST_ROW), (double)MAX_CARDS);
    height -= fits ? 0 : FOOTER_HEIGHT;
    if (height < SHORTEST_ROW)
        return;
    Diagram diagram = {frame, waits, .count = 0};
    choose_threads(&diagram, MIN(columns * (uint32_t)(height / SHORTEST_ROW), (uint32_t)MAX_CARDS));
    choose_locks(&diagram);

    const double rows = ceil((double)diagram.count / columns);
    const double natural = columns * (WIDEST_CARD + 70.0);
    diagram.scale = CLAMP(fmin(area.w / natural, height / (rows * TALLEST_ROW)), 1.0, 1.4);
    const double row_height = floor(fmin(height / rows, TALLEST_ROW * diagram.scale));
    diagram.has_titles = row_height >= SHORTEST_TITLED_ROW;
    Rect block = rect_around(rect_centre(area), fmin(area.w, natural * diagram.scale),
                             area.h - height + rows * row_height);
    diagram.gap = floor(block.w * 0.2);
    diagram.reach = diagram.gap * (columns == 1 ? 1.15 : 0.45);
    draw_heading(&diagram, rect_cut_top(&block, HEADING_HEIGHT));
    if (!fits)
        draw_footer(&diagram, rect_cut_bottom(&block, FOOTER_HEIGHT));
    place_cards(&diagram, block, columns, row_height);
    for (uint32_t i = 0; i < diagram.count; i++)
        draw_card(&diagram, &diagram.cards[i]);
    draw_arrows(&diagram);
    for (uint32_t i = 0; i < diagram.count; i++)
        if (diagram.cards[i].lock != NONE)
            draw_padlock(&diagram, &diagram.cards[i]);
}
