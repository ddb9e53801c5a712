/* The panel: the counts, a card for each thread, and the code that they all run. */
#include "render/jigsaw/draw.h"

#include "render/widgets/row.h"

#define TALLEST_CARD 76.0
#define SHORTEST_CARD 54.0
#define LINE_HEIGHT 26.0 /* of a thread that has no room for a card */

enum { MAX_SCROLLED_CARDS = 8 };

static Stat conflicts(const JigsawRunState *state)
{
    if (state->schedule->locking == JIGSAW_SPLIT_COUNT)
        return stat_count(state->lost_updates, "lost update", "lost updates");
    if (state->schedule->guard == JIGSAW_BY_LOCK)
        return stat_count(state->waits, "lock wait", "lock waits");
    return state->schedule->guard == JIGSAW_BY_SWAP
               ? stat_count(state->lost, "lost swap", "lost swaps")
               : stat_count(state->race_count, "race", "races");
}

Stats jigsaw_panel_stats(const JigsawRunState *state)
{
    const JigsawLocking locking = state->schedule->locking;
    const bool may_miscount = locking == JIGSAW_NO_LOCKS || locking == JIGSAW_SPLIT_COUNT;
    return (Stats){{
        {phrase("%s/%s", panel_short_number(state->placed).text,
                panel_short_number(state->schedule->jigsaw->count).text),
         may_miscount ? "counted" : "placed"},
        may_miscount ? (Stat){panel_short_number(state->filled), "filled"}
                     : stat_count(state->thread_count, "thread", "threads"),
        conflicts(state),
    }};
}

/* Of two threads that have not moved yet, the one with the lower number counts as the later. */
static bool is_marked(const JigsawRunState *state, uint32_t thread, size_t marks)
{
    const uint64_t step = state->threads[thread].latest_step;
    uint32_t later = 0;
    for (uint32_t other = 0; other < state->thread_count && later < marks; other++) {
        const uint64_t other_step = state->threads[other].latest_step;
        later += other_step > step || (other_step == step && other < thread);
    }
    return later < marks;
}

Pseudocode jigsaw_pseudocode(const Theme *theme, const JigsawRunState *state)
{
    Pseudocode code = pseudocode_of(&state->run);
    if (state->schedule->setup.scheduler == JIGSAW_REAL)
        return code;
    code.current = jigsaw_next_line(state, state->event.thread);
    code.extra_digits = strlen(phrase("%u", state->thread_count - 1).text) - 1;
    const size_t marks = MAX_CODE_MARKS - MIN(code.extra_digits, 2U); /* about as wide in all */
    for (uint32_t thread = 0; thread < state->thread_count; thread++)
        if (is_marked(state, thread, marks))
            code.marks[code.mark_count++] = (CodeMark){jigsaw_next_line(state, thread), thread,
                                                       jigsaw_thread_colour(theme, thread)};
    return code;
}

static Phrase describe_mistake(const JigsawRunState *state)
{
    const JigsawRace race = state->mistake;
    const Phrase looked = phrase_number(race.looked_step);
    const Phrase acted = phrase_number(race.step);
    if (state->deadlocked > 0)
        return phrase("Since event %s, %s.", acted.text,
                      jigsaw_describe_cycle(state, race.first).text);
    if (state->race_count == 0)
        return phrase(
            "Thread %d read the count at event %s. Then %d wrote it, and at %s so did %d.",
            race.second, looked.text, race.first, acted.text, race.second);
    return phrase(
        "Thread %d saw cell %s empty at event %s. Then %d filled it, and at %s so did %d.",
        race.second, jigsaw_cell_name(state->schedule->jigsaw, race.cell).text, looked.text,
        race.first, acted.text, race.second);
}

static void draw_heading(Frame *frame, Rect *area, uint32_t threads)
{
    const Phrase number = phrase("%u", threads);
    const double height = fmax(24, least_target(frame));
    ControlRow row = {
        frame, {area->x, area->y + 24 - height / 2, area->w + 6, height}, .from = FROM_RIGHT};
    panel_heading(frame, area, "THREADS", "");
    rect_cut_top(area, fmax(rect_bottom(row.rest) - area->y, 0));
    row_button(&row, button_plus_or_minus("One thread more", ACTION_THREADS, 1, 24));
    draw_text(frame, row_take(&row, text_width(frame, STYLE_CONTROL, number.text) + 10),
              ALIGN_CENTRE, STYLE_CONTROL, frame->theme->text, number.text);
    row_button(&row, button_plus_or_minus("One thread fewer", ACTION_THREADS, -1, 24));
}

static void draw_step_button(Frame *frame, Rect *row, bool enabled, bool hovered)
{
    const Theme *theme = frame->theme;
    const Rect rect = rect_around(rect_centre(rect_cut_right(row, 44)), 44, 22);
    const Colour colour = colour_mix(theme->accent, theme->text, hovered ? 0.25 : 0);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS - 1, enabled ? colour : theme->border);
    draw_text(frame, rect, ALIGN_CENTRE, STYLE_HEADING, enabled ? theme->on_colour : theme->muted,
              "Step");
    rect_cut_right(row, 8);
}

static const char *longest_title(const JigsawRunState *state)
{
    const char *longest = "";
    for (uint32_t i = 0; i < MIN(state->thread_count, (uint32_t)JIGSAW_DIRECTIONS); i++)
        if (strlen(jigsaw_direction(i).name) > strlen(longest))
            longest = jigsaw_direction(i).name;
    return longest;
}

/* If space is short, every card drops the word "pieces", and then the count too. */
static void draw_title(Frame *frame, Rect row, const JigsawRunState *state, uint32_t number)
{
    const char *longest = longest_title(state);
    const TextStyle style = style_to_fit_width(frame, STYLE_STRONG, row.w, longest);
    const double spare = row.w - text_width(frame, style, longest) - 4;
    const uint32_t most = state->schedule->jigsaw->count - 1;
    const uint32_t placed = state->threads[number].placed;
    const bool with_noun =
        text_width(frame, STYLE_SMALL, phrase_count(most, "piece").text) <= spare;
    if (text_width(frame, STYLE_SMALL, phrase_number(most).text) <= spare)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted,
                  (with_noun ? phrase_count(placed, "piece") : phrase_number(placed)).text);
    /* The name of a direction is a corner and, after a comma, a way from it. */
    const Text name = text_of(jigsaw_direction(number).name);
    draw_text(
        frame, row, ALIGN_LEFT, style, frame->theme->text,
        phrase("%.*s", (int)(spare < -4 ? text_find(name, ',', 0) : name.length), name.data).text);
}

static void draw_thread(Frame *frame, const JigsawRunState *state, uint32_t number,
                        bool is_followed, Rect rect)
{
    const Theme *theme = frame->theme;
    const JigsawThread *thread = &state->threads[number];
    const bool manual = state->schedule->setup.scheduler == JIGSAW_SIMULATED;
    const bool is_card = rect.h >= SHORTEST_CARD;
    rect_cut_bottom(&rect, is_card ? floor(rect.h / 9) : 2);
    const bool selected =
        manual ? state->run.position.step > 0 && state->event.thread == number : is_followed;
    const Phrase label = phrase("%s thread %u", manual ? "Step" : "Follow", number);
    const Action click = {ACTION_DIGIT, number};
    const char *tip = manual ? "Step this thread" : "Follow this thread";
    const bool hovered = frame_hotspot(
        frame, (Hotspot){rect, ROLE_LIST_ITEM, label, click, tip, .chosen = selected});
    const Colour fill = hovered && is_card ? theme->border : theme->card;
    if (is_card || selected || hovered)
        canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, selected ? theme->highlight : fill);

    Rect row = rect_inset(rect, is_card ? 10 : 2, is_card ? rect.h / 8 : 0);
    Rect status = is_card ? rect_cut_bottom(&row, row.h * 0.45) : row;
    jigsaw_draw_badge(frame, rect_centre(rect_cut_left(&row, 20)), 10,
                      jigsaw_thread_colour(theme, number), theme->ink, number);
    rect_cut_left(&row, 8);
    if (manual && is_card)
        draw_step_button(frame, &row, jigsaw_can_move(state, number), hovered);
    if (is_card)
        draw_title(frame, row, state, number);
    else
        status = row;
    const bool blocked = thread->state != JIGSAW_DONE && !jigsaw_can_move(state, number);
    draw_text(frame, rect_inset(status, 2, 0), ALIGN_LEFT, STYLE_SMALL,
              blocked ? theme->bad : theme->muted, jigsaw_describe_thread(state, number).text);
}

/* Cards shrink to make room for the code, and become lines only when they alone do not fit. */
static void draw_threads(Frame *frame, const JigsawRunState *state, uint32_t followed, int64_t *top,
                         Rect *area)
{
    const uint32_t count = state->thread_count;
    const double line_height = fmax(LINE_HEIGHT, least_target(frame) + 2);
    const double beside_code = floor(
        (area->h + PANEL_LEAST_CODE_HEIGHT - pseudocode_panel_height(pseudocode_of(&state->run))) /
        count);
    /* If the whole panel scrolls, the list need not. */
    if (panel_scrolls(frame))
        area->h =
            fmax(area->h, count * (count <= MAX_SCROLLED_CARDS ? SHORTEST_CARD : line_height));
    const double height = count * SHORTEST_CARD <= area->h
                              ? CLAMP(beside_code, SHORTEST_CARD,
                                      stage_is_small(frame) ? SHORTEST_CARD : TALLEST_CARD)
                              : line_height;
    const uint32_t shown = MIN(count, (uint32_t)(area->h / height + 0.01));
    *top = CLAMP(*top, 0, count - shown);
    const uint32_t first = (uint32_t)*top;
    Rect rows = rect_cut_top(area, shown * height);
    frame_hotspot(frame, (Hotspot){.rect = rows, .wheel = {ACTION_SCROLL_THREADS, 1}});
    panel_scrollbar(frame, rows, first, shown, count);
    for (uint32_t number = first; number < first + shown; number++)
        draw_thread(frame, state, number, number == followed, rect_cut_top(&rows, height));
}

/* The banner of a mistake is below the cards, so that a button never moves under the pointer. */
void jigsaw_panel_draw(Frame *frame, const JigsawRunState *state, uint32_t followed, int64_t *first,
                       Rect area)
{
    enum { BANNER_HEIGHT = 76 };
    draw_heading(frame, &area, state->thread_count);
    const bool is_safe = jigsaw_locking_is_safe(state->schedule->locking);
    /* Beside the marks, a long line of the pseudocode is broken in two. */
    const double broken =
        state->schedule->setup.scheduler == JIGSAW_SIMULATED ? text_line_height(STYLE_CODE) : 0;
    const double reserved = PANEL_LEAST_CODE_HEIGHT + broken + (is_safe ? 0 : BANNER_HEIGHT);
    area.h -= reserved;
    draw_threads(frame, state, followed, first, &area);
    area.h += reserved;
    if (panel_scrolls(frame))
        area.h =
            fmax(area.h, 2 * BANNER_HEIGHT + pseudocode_panel_height(pseudocode_of(&state->run)));
    if (state->mistake.step > 0)
        panel_mistake(frame, &area, describe_mistake(state).text, "Go to the first mistake");
    pseudocode_draw_in_panel(frame, &area, jigsaw_pseudocode(frame->theme, state));
}
