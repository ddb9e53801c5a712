/* What a lesson's `mark` can name: a hexagon, a kind of number, or the priority queue. */
#include "render/movhex/draw.h"

#define QUEUE_NAME "queue"

/* MOVHEX_NUMBER_KEY if the name is not that of a kind. */
static MovhexNumberKind number_kind_of(Text name)
{
    static const char *const names[] = {
        [MOVHEX_NUMBER_COST] = "costs", [MOVHEX_NUMBER_G] = "g", [MOVHEX_NUMBER_H] = "h"};
    for (MovhexNumberKind kind = MOVHEX_NUMBER_COST; kind <= MOVHEX_NUMBER_H; kind++)
        if (text_equal(name, text_of(names[kind])))
            return kind;
    return MOVHEX_NUMBER_KEY;
}

static bool read_hex(const MovhexTerrain *terrain, Text name, MovhexHex *hex)
{
    Text words[3];
    int64_t x = 0;
    int64_t y = 0;
    if (text_split(name, words, COUNT_OF(words)) != 2 ||
        !text_to_integer(words[0], 0, terrain->columns - 1, &x) ||
        !text_to_integer(words[1], 0, terrain->rows - 1, &y))
        return false;
    *hex = (MovhexHex){(int32_t)x, (int32_t)y};
    return true;
}

void movhex_marks_apply(MovhexDrawState *state, const Marks *marks)
{
    state->marks = marks;
    for (size_t i = 0; state->search && i < marks->count; i++) {
        const Text name = marks->items[i].name;
        if (number_kind_of(name) != MOVHEX_NUMBER_KEY)
            state->number_kind = number_kind_of(name);
        state->shows_queue |= text_equal(name, TEXT(QUEUE_NAME));
    }
    /* Before a search has moved and once it has ended, the frontier is only a detail. */
    if (state->search &&
        (state->search->current == NONE || state->search->stage == MOVHEX_STAGE_ANSWERED))
        state->shows_frontier = state->shows_queue;
}

bool movhex_marked_hex(const MovhexDrawState *state, size_t mark, MovhexHex *hex)
{
    return read_hex(state->terrain, state->marks->items[mark].name, hex);
}

bool movhex_is_marked(const MovhexDrawState *state, MovhexHex hex)
{
    MovhexHex marked;
    for (size_t i = 0; state->marks && i < state->marks->count; i++)
        if (movhex_marked_hex(state, i, &marked) && movhex_hex_equal(marked, hex))
            return true;
    return false;
}

bool movhex_locate(View *view, const Playback *playback, Text name, Outline *outline)
{
    const MovhexLayout *layout = &((const MovhexView *)view)->layout;
    MovhexHex hex;
    if (!read_hex(&movhex_replay_of(playback->run)->terrain, name, &hex))
        return number_kind_of(name) != MOVHEX_NUMBER_KEY || text_equal(name, TEXT(QUEUE_NAME));
    if (!outline || hex.x >= layout->columns || hex.y >= layout->rows)
        return true;
    /* The outline lies outside the hexagon's own border, which tells its state. */
    const double reach = layout->size * MOVHEX_HEX_RADIUS + 3;
    for (int corner = 0; corner < MOVHEX_SIDES; corner++)
        outline->points[outline->count++] =
            movhex_corner(movhex_layout_point(layout, hex), reach, corner);
    return true;
}
