#include "render/movhex/hex_colour.h"

#include "core/movhex/label.h"

#define VEIL 0.55        /* over what a search has not reached */
#define CREST_SHARE 0.12 /* of the ripple's radius */

void movhex_tint_prepare(MovhexTint *tint, const Theme *theme, const MovhexMoment *moment)
{
    tint->moment = moment;
    tint->by_cost[0] = tint->unseen[0] = theme->off_scale;
    for (int cost = 1; cost <= MOVHEX_MAX_COST; cost++) {
        const double height = (cost - 1.0) / (moment->top_cost - 1);
        /* Under distances, costs are a grey relief: two scales of colour would be confused. */
        const Colour relief = colour_mix(theme->border, theme->muted, height * 0.6);
        const Colour heat = colour_ramp(&theme->heat, height);
        tint->by_cost[cost] = moment->by_distance ? relief : heat;
        tint->unseen[cost] =
            moment->by_distance ? relief : colour_mix(heat, theme->background, VEIL);
    }
    for (int shade = 0; shade < MOVHEX_DISTANCE_SHADES; shade++)
        tint->by_distance[shade] =
            colour_ramp(&theme->depth, shade / (MOVHEX_DISTANCE_SHADES - 1.0));
    tint->shades_per_distance = (MOVHEX_DISTANCE_SHADES - 1.0) / (double)moment->top_distance;
    tint->frontier = moment->by_distance ? colour_ramp(&theme->heat, 0.5) : theme->accent;
    tint->flooded =
        colour_mix(theme->background, moment->by_distance ? theme->secondary : theme->good, 0.3);
    tint->crest = theme->solid;
}

static inline Colour searched_colour(const MovhexTint *tint, const MovhexSearch *search,
                                     uint32_t cell, uint8_t cost)
{
    if (!movhex_label_is_reached(search, cell))
        return tint->moment->shows_flood && bits_has(search->flood.wet, cell) ? tint->flooded
                                                                              : tint->unseen[cost];
    if (!movhex_label_is_settled(search, cell))
        return tint->moment->shows_frontier ? tint->frontier : tint->unseen[cost];
    if (!tint->moment->by_distance || cost == 0)
        return tint->by_cost[cost];
    const double shade = (double)movhex_label_distance(search, cell) * tint->shades_per_distance;
    return tint->by_distance[(int)MIN(shade, MOVHEX_DISTANCE_SHADES - 1)];
}

/* How many steps ago the ripple passed a hexagon: negative if it has yet to. */
static double wake_at(const MovhexMoment *moment, MovhexHex hex)
{
    const MovhexAxial centre = movhex_axial(movhex_named_hex(moment->command, 0));
    return moment->front - movhex_steps(centre, movhex_axial(hex));
}

uint8_t movhex_tint_cost(const MovhexMoment *moment, MovhexHex hex)
{
    const bool waiting = moment->before && wake_at(moment, hex) <= 0;
    return movhex_cost(waiting ? moment->before : moment->terrain, hex);
}

static void ripple_row(const MovhexTint *tint, MovhexHex first, uint32_t stride, uint32_t count,
                       Colour *colours)
{
    const MovhexMoment *moment = tint->moment;
    const int64_t radius = moment->command->numbers[3];
    const MovhexHex centre = movhex_named_hex(moment->command, 0);
    const double crest = MAX(1.5, moment->front * CREST_SHARE);
    const double glow = 0.7 * (1 - moment->phase * moment->phase);
    if (abs(first.y - centre.y) >= radius)
        return;
    MovhexHex hex = first;
    for (uint32_t i = 0; i < count; i++, hex.x += (int32_t)stride) {
        if (abs(hex.x - centre.x) > radius)
            continue;
        const double wake = wake_at(moment, hex);
        if (wake <= 0)
            colours[i] = tint->by_cost[movhex_cost(moment->before, hex)];
        else if (wake < crest)
            colours[i] = colour_mix(colours[i], tint->crest, glow * (1 - wake / crest));
    }
}

void movhex_tint_row(const MovhexTint *tint, MovhexHex first, uint32_t stride, uint32_t count,
                     Colour *colours)
{
    const MovhexMoment *moment = tint->moment;
    const MovhexSearch *search = moment->search;
    const uint8_t *costs = moment->terrain->costs;
    uint32_t cell = movhex_cell(moment->terrain, first);
    if (search) {
        for (uint32_t i = 0; i < count; i++, cell += stride)
            colours[i] = searched_colour(tint, search, cell, costs[cell]);
    } else {
        for (uint32_t i = 0; i < count; i++, cell += stride)
            colours[i] = tint->by_cost[costs[cell]];
    }
    if (moment->before)
        ripple_row(tint, first, stride, count, colours);
}
