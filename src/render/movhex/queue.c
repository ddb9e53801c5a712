/* The priority queue of a search: a card for each hexagon, which looks as the hexagon does. */
#include "render/movhex/draw.h"

#include <inttypes.h>

enum { MAX_CARDS = 12, CARD_GAP = 5, CARD_PADDING = 6 };

static TextStyle name_style(const Frame *frame)
{
    return style_small(frame, STYLE_SMALL);
}

static TextStyle key_style(const Frame *frame)
{
    return style_small(frame, STYLE_HEADING);
}

double movhex_queue_row_height(const Frame *frame)
{
    return 2 * text_line_height(name_style(frame)) + CARD_GAP + 4;
}

void movhex_queue_show(MovhexDrawState *state)
{
    MovhexHexInfo first;
    const bool has_first = state->search->stage != MOVHEX_STAGE_ANSWERED &&
                           movhex_inspect_queue(state->search, &first, 1) > 0;
    state->shows_queue = true;
    state->first_queued = has_first ? movhex_cell(state->terrain, first.hex) : NONE;
}

Phrase movhex_queue_key_name(const MovhexSearch *search)
{
    if (search->run.strategy == &movhex_dijkstra)
        return phrase("distance");
    if (!movhex_is_astar(search))
        return phrase("dist + h");
    if (search->trip.weight == MOVHEX_WEIGHT_GREEDY)
        return phrase("h");
    return phrase("%s = f", movhex_f_sum(search->trip.weight, "g", "h", " ").text);
}

static Phrase key_text(const MovhexSearch *search, MovhexHexInfo info)
{
    const MovhexWeight weight = search->trip.weight;
    const uint32_t h = movhex_inspect_bound(search, info.hex);
    const Phrase g = phrase("%" PRIu64, info.distance);
    if (search->run.strategy == &movhex_dijkstra)
        return g;
    Phrase key = movhex_f_sum(weight, g.text, phrase("%" PRIu32, h).text, "");
    if (weight != MOVHEX_WEIGHT_GREEDY)
        phrase_add(&key, " = %s", movhex_f_text(weight, info.distance, h).text);
    return key;
}

static void draw_card(Frame *frame, const MovhexHexColours *palette, MovhexHexInfo info, Rect card)
{
    const Theme *theme = frame->theme;
    const MovhexDrawState *state = palette->state;
    Colour fill = 0;
    movhex_hex_colours_row(palette, info.hex, 1, 1, &fill);
    const Colour ink = theme_ink_on(theme, fill);
    canvas_box(frame->canvas, card, 6, fill, name_style(frame).size / 7,
               movhex_is_marked(state, info.hex) ? theme->mark : theme->accent);
    Rect lines = rect_inset(card, 0, 2);
    draw_text(frame, rect_cut_top(&lines, lines.h / 2), ALIGN_CENTRE, name_style(frame), ink,
              movhex_hex_name(info.hex).text);
    draw_text(frame, lines, ALIGN_CENTRE, key_style(frame), ink,
              key_text(state->search, info).text);
}

/* An ellipsis after the last card says that the queue is longer. */
void movhex_queue_draw(Frame *frame, const MovhexDrawState *state, Rect area)
{
    const double height = movhex_queue_row_height(frame);
    const double ellipsis = text_width(frame, key_style(frame), "…") + 2;
    MovhexHexInfo first[MAX_CARDS + 1];
    const size_t count = movhex_inspect_queue(state->search, first, COUNT_OF(first));
    double width = 0;
    for (size_t i = 0; i < count; i++)
        width = fmax(width, fmax(text_counter_width(frame, name_style(frame),
                                                    movhex_hex_name(first[i].hex).text),
                                 text_counter_width(frame, key_style(frame),
                                                    key_text(state->search, first[i]).text)));
    width += 2 * CARD_PADDING + CARD_GAP;
    MovhexHexColours palette;
    movhex_hex_colours_init(&palette, frame->theme, state, true);
    Rect row = rect_cut_top(&area, height);
    size_t drawn = 0;
    for (; drawn < MIN(count, MAX_CARDS); drawn++) {
        if (row.w < width + ellipsis && area.h >= height)
            row = rect_cut_top(&area, height);
        if (row.w < width + ellipsis)
            break;
        const Rect place = rect_cut_left(&row, width);
        draw_card(frame, &palette, first[drawn],
                  (Rect){place.x, place.y + CARD_GAP / 2.0, width - CARD_GAP, height - CARD_GAP});
    }
    if (count == 0 || drawn < count)
        draw_text(frame, row, ALIGN_LEFT, key_style(frame), frame->theme->muted,
                  count == 0 ? "empty" : "…");
}

void movhex_queue_strip_draw(Frame *frame, const MovhexDrawState *state, Rect strip)
{
    const char *title = strip.w < 32 * key_style(frame).size ? "Queue" : "Priority queue";
    const Phrase order = phrase("by %s", movhex_queue_key_name(state->search).text);
    const double width = fmax(text_width(frame, key_style(frame), title),
                              text_width(frame, name_style(frame), order.text));
    Rect words = rect_inset(rect_cut_left(&strip, width + 2 * CARD_PADDING), 0, CARD_GAP);
    draw_text(frame, rect_cut_top(&words, words.h / 2), ALIGN_LEFT, key_style(frame),
              frame->theme->text, title);
    draw_text(frame, words, ALIGN_LEFT, name_style(frame), frame->theme->text, order.text);
    movhex_queue_draw(frame, state, strip);
}
