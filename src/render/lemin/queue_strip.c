/*
 * Draws the queue of a breadth-first search, or the priority queue of Dijkstra's algorithm.
 *
 * A search that enters a taken room b must go backward to a, so the two are one entry, "a via b". A
 * priority is a cost minus its potential.
 */
#include "render/lemin/flow_layer.h"

#define CELL_GAP 3.0
#define WORD_GAP 8.0
#define CELL_PADDING 7.0
#define WIDEST_CELL 170.0

/* The search queues a taken room and the one before it on its path as one entry: "a via b". */
static Phrase entry_text(const LeminSearch *search, uint32_t junction)
{
    const Farm *farm = search->network->farm;
    const LeminNode *node = &search->path_search.nodes[junction];
    const uint32_t taken = lemin_search_came_back_from(search, junction);
    Phrase text = farm_name(farm, search->network->rooms[junction]);
    if (taken != NONE)
        phrase_add(&text, " via %s", farm_name(farm, taken).text);
    if (search->path_search.rule.kind != LEMIN_BY_COST)
        return text;
    phrase_add(&text, ": %d", node->distance);
    if (search->flow.path_count > 0)
        phrase_add(&text, " − %d", node->potential);
    return text;
}

static Phrase heading(const LeminSearch *search, bool is_short)
{
    if (is_short)
        return phrase("Queue");
    if (lemin_is_in_phase(search))
        return phrase("Phase %u: queue", search->dinic.phase);
    return phrase(search->path_search.rule.kind == LEMIN_BY_COST ? "Priority queue" : "Queue");
}

/* The word after the last entry. */
static const char *ending(const LeminSearch *search)
{
    if (search->path_search.rule.kind != LEMIN_BY_COST)
        return "back";
    return search->flow.path_count > 0 ? "cost − potential" : "cost";
}

static Phrase more(uint32_t count)
{
    return phrase("+%s", phrase_number(count).text);
}

void lemin_draw_queue(const LeminPen *pen, const LeminSearch *search)
{
    Frame *frame = pen->frame;
    const Theme *theme = frame->theme;
    const double growth = frame->for_audience ? SLIDE_QUEUE_GROWTH : 0;
    const TextStyle bold = style_legible(frame, (TextStyle){FACE_BOLD, 14 + floor(growth / 2)});
    const TextStyle small = style_legible(frame, STYLE_SMALL);
    const LeminQueue queue = lemin_path_search_queue(&search->path_search);
    const double for_more = text_counter_width(frame, small, more(queue.length).text) + WORD_GAP;
    Rect strip = rect_inset_top(lemin_title_strip(pen->projection), -growth);
    canvas_rounded(frame->canvas, strip, 6, theme->background);
    rect_cut_left(&strip, 6);
    draw_text_and_cut(frame, &strip, ALIGN_LEFT, WORD_GAP, bold, theme->text,
                      heading(search, strip.w < 24 * bold.size).text);
    if (queue.length > 0 && search->path_search.rule.kind != LEMIN_BY_COST)
        draw_text_and_cut(frame, &strip, ALIGN_LEFT, WORD_GAP, small, theme->muted, "front");
    uint32_t shown = 0;
    for (; shown < queue.listed; shown++) {
        const Phrase text = entry_text(search, queue.front[shown]);
        const double width =
            CLAMP(text_width(frame, bold, text.text) + 2 * CELL_PADDING, strip.h, WIDEST_CELL);
        if (width + (shown + 1 < queue.length ? for_more : 0) > strip.w)
            break;
        const Rect cell = rect_cut_left(&strip, width);
        canvas_box(frame->canvas, cell, 4, theme->card, 2, theme->accent);
        draw_text(frame, rect_inset(cell, CELL_PADDING - 1, 0), ALIGN_CENTRE, bold, theme->text,
                  text.text);
        rect_cut_left(&strip, CELL_GAP);
    }
    rect_cut_left(&strip, WORD_GAP - CELL_GAP);
    const Phrase last = shown < queue.length
                            ? more(queue.length - shown)
                            : phrase("%s", shown > 0 ? ending(search) : "is empty");
    if (text_width(frame, small, last.text) <= strip.w)
        draw_text(frame, strip, ALIGN_LEFT, small, theme->muted, last.text);
}
