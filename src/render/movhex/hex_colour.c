/* The colour of each hexagon: its cost or distance, and its state in a search or an animation. */
#include "render/movhex/draw.h"

#include "core/movhex/solve/label.h"

#define UNSEEN_FADE 0.4 /* how far level ground that is not settled fades into the background */
#define HILL_FADE 0.05  /* the same above cost 1 */
#define GREY_FADE 0.55  /* the same for any cost, beside the colours of distances */
#define SLIDE_SHIFT 0.2 /* from the back of a room, a border alone is not enough */
#define SLIDE_HILL_SHIFT 0.35 /* more for the highest cost, whose colour is the strongest */
#define BACKWARD_TINT 0.3
#define FRONT_SHARE 0.12 /* the bright front's width, as a share of the animated radius */

enum { LOWEST_SCALE_END = 10 };

uint8_t movhex_scale_end(const MovhexTerrain *terrain)
{
    uint8_t top = LOWEST_SCALE_END;
    for (uint32_t cell = 0; terrain->raised && cell < terrain->cell_count; cell++)
        top = MAX(top, terrain->costs[cell]);
    return top;
}

void movhex_hex_colours_init(MovhexHexColours *palette, const Theme *theme,
                             const MovhexDrawState *state, bool bordered)
{
    palette->state = state;
    palette->theme = theme;
    palette->bordered = bordered;
    palette->by_cost[0] = palette->settled[0] = palette->unseen[0] = theme->off_scale;
    for (int cost = 1; cost <= MOVHEX_MAX_COST; cost++) {
        const double height = (cost - 1.0) / (state->max_cost - 1);
        /* Beside distances, costs are shades of grey: two colour scales would be confused. */
        const Colour grey = colour_mix(theme->border, theme->muted, height * 0.6);
        palette->by_cost[cost] =
            state->by_distance || state->errors ? grey : colour_ramp(&theme->heat, height);
        palette->settled[cost] = colour_ramp(&theme->heat, height);
        if (state->marks && bordered)
            palette->settled[cost] = colour_mix(palette->settled[cost], theme->muted,
                                                SLIDE_SHIFT + SLIDE_HILL_SHIFT * height);
        palette->unseen[cost] = colour_mix(palette->by_cost[cost], theme->background,
                                           state->by_distance ? GREY_FADE
                                           : cost > 1         ? HILL_FADE
                                                              : UNSEEN_FADE);
    }
    for (int shade = 0; state->by_distance && shade < MOVHEX_DISTANCE_SHADES; shade++)
        palette->by_distance[shade] =
            colour_ramp(&theme->depth, shade / (MOVHEX_DISTANCE_SHADES - 1.0));
    palette->shades_per_distance = (MOVHEX_DISTANCE_SHADES - 1.0) / (double)state->max_distance;
    palette->flooded =
        colour_mix(theme->background, state->by_distance ? theme->secondary : theme->good, 0.3);
}

MovhexHexState movhex_shown_state(const MovhexDrawState *state, MovhexHex hex)
{
    if (state->printed)
        return movhex_log_hex(state->log, state->printed, movhex_cell(state->terrain, hex)).state;
    if (!state->search || state->errors)
        return MOVHEX_UNSEEN;
    const MovhexHexState actual = movhex_inspect_hex(state->search, hex).state;
    return actual == MOVHEX_FRONTIER && !state->shows_frontier ? MOVHEX_UNSEEN : actual;
}

static inline Colour searched_colour(const MovhexHexColours *palette, const MovhexSearch *search,
                                     uint32_t cell, uint8_t cost)
{
    if (!movhex_label_is_reached(search, cell))
        return palette->state->shows_flood && bits_has(search->flood.visited, cell)
                   ? palette->flooded
                   : palette->unseen[cost];
    if (!movhex_label_is_settled(search, cell)) {
        const MovhexDrawState *state = palette->state;
        const bool filled = palette->bordered ? state->shows_queue && cell == state->first_queued
                                              : state->shows_frontier;
        return filled ? palette->theme->accent : palette->unseen[cost];
    }
    if (!palette->state->by_distance || cost == 0)
        return palette->settled[cost];
    const double shade = (double)movhex_label_distance(search, cell) * palette->shades_per_distance;
    return palette->by_distance[(int)MIN(shade, MOVHEX_DISTANCE_SHADES - 1)];
}

Colour movhex_backward_colour(const MovhexHexColours *palette, uint8_t cost)
{
    return colour_mix(palette->settled[cost], palette->theme->good, BACKWARD_TINT);
}

/* A hexagon with a printed cost has the colour of that cost, and not of the true one. */
static Colour printed_colour(const MovhexHexColours *palette, uint32_t cell, uint8_t cost)
{
    const MovhexLogHex hex = movhex_log_hex(palette->state->log, palette->state->printed, cell);
    if (hex.state != MOVHEX_SETTLED)
        return hex.state == MOVHEX_FRONTIER && !palette->bordered ? palette->theme->accent
                                                                  : palette->unseen[cost];
    if (hex.word == MOVHEX_WORD_COST)
        return palette->settled[CLAMP(hex.value, 0, palette->state->max_cost)];
    return hex.word == MOVHEX_WORD_BACK ? movhex_backward_colour(palette, cost)
                                        : palette->settled[cost];
}

/* How many steps the front of an animated change is past a hexagon: negative before it arrives. */
static double steps_behind_front(const MovhexDrawState *state, MovhexHex hex)
{
    const MovhexAxial centre = movhex_axial(movhex_named_hex(state->command, 0));
    return state->front - movhex_steps(centre, movhex_axial(hex));
}

uint8_t movhex_shown_cost(const MovhexDrawState *state, MovhexHex hex)
{
    const bool waiting = state->before && steps_behind_front(state, hex) <= 0;
    return movhex_cost(waiting ? state->before : state->terrain, hex);
}

static void animate_change_row(const MovhexHexColours *palette, MovhexHex first, uint32_t stride,
                               uint32_t count, Colour *colours)
{
    const MovhexDrawState *state = palette->state;
    const int64_t radius = state->command->numbers[3];
    const MovhexHex centre = movhex_named_hex(state->command, 0);
    const double front_width = MAX(1.5, state->front * FRONT_SHARE);
    const double glow = 0.7 * (1 - state->phase * state->phase);
    if (abs(first.y - centre.y) >= radius)
        return;
    MovhexHex hex = first;
    for (uint32_t i = 0; i < count; i++, hex.x += (int32_t)stride) {
        if (abs(hex.x - centre.x) > radius)
            continue;
        const double behind = steps_behind_front(state, hex);
        if (behind <= 0)
            colours[i] = palette->by_cost[movhex_cost(state->before, hex)];
        else if (behind < front_width)
            colours[i] =
                colour_mix(colours[i], palette->theme->solid, glow * (1 - behind / front_width));
    }
}

void movhex_hex_colours_row(const MovhexHexColours *palette, MovhexHex first, uint32_t stride,
                            uint32_t count, Colour *colours)
{
    const MovhexDrawState *state = palette->state;
    const MovhexSearch *search = state->search;
    const uint8_t *costs = state->terrain->costs;
    uint32_t cell = movhex_cell(state->terrain, first);
    if (state->errors && state->errors->whole_map) {
        const uint32_t row = (uint32_t)(first.y * state->terrain->columns + first.x);
        for (uint32_t i = 0; i < count; i++)
            colours[i] = movhex_error_colour(palette->theme, state,
                                             &state->errors->samples[row + i * stride]);
    } else if (state->printed) {
        for (uint32_t i = 0; i < count; i++, cell += stride)
            colours[i] = printed_colour(palette, cell, costs[cell]);
    } else if (search && !state->errors) {
        for (uint32_t i = 0; i < count; i++, cell += stride)
            colours[i] = searched_colour(palette, search, cell, costs[cell]);
    } else {
        for (uint32_t i = 0; i < count; i++, cell += stride)
            colours[i] = palette->by_cost[costs[cell]];
    }
    if (state->before)
        animate_change_row(palette, first, stride, count, colours);
}
