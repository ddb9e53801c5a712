#include "core/movhex/fast/strip.h"

enum { SLICES_PER_LEAF = 16, MAX_TREE_HEIGHT = 32 };

/* For each lane of a slice, a cost that includes the hexagon there. */
typedef struct LaneCosts {
    int64_t lane[2];
} LaneCosts;

typedef struct MovhexSegment {
    LaneCosts from[2];
} Segment;

static bool is_vertical(const MovhexTerrain *terrain)
{
    return terrain->columns <= 2;
}

static int32_t slice_of(const MovhexTerrain *terrain, MovhexHex hex)
{
    return is_vertical(terrain) ? hex.y : hex.x;
}

static int32_t lane_of(const MovhexTerrain *terrain, MovhexHex hex)
{
    return is_vertical(terrain) ? hex.x : hex.y;
}

static int32_t slice_count(const MovhexTerrain *terrain)
{
    return is_vertical(terrain) ? terrain->rows : terrain->columns;
}

/* A strip one hexagon thick has its second lane among the cells of cost 0 around the map. */
static inline int64_t hex_cost(const MovhexTerrain *terrain, int32_t slice, int32_t lane)
{
    const MovhexHex hex =
        is_vertical(terrain) ? (MovhexHex){lane, slice} : (MovhexHex){slice, lane};
    const uint8_t cost = movhex_cost(terrain, hex);
    return cost > 0 ? cost : MOVHEX_INFINITY;
}

static inline int64_t least(int64_t a, int64_t b)
{
    return MIN(MIN(a, b), MOVHEX_INFINITY);
}

/* The cost of entering each lane of a slice: straight on, or by the one diagonal that leads in. */
static inline LaneCosts enter(const MovhexTerrain *terrain, LaneCosts totals, int32_t slice)
{
    const int64_t either = least(totals.lane[0], totals.lane[1]);
    if (is_vertical(terrain) && slice % 2 == 0)
        return (LaneCosts){{totals.lane[0], either}};
    return (LaneCosts){{either, totals.lane[1]}};
}

/* Crosses the slices from `first` to `end - 1`, one by one. */
static LaneCosts cross_slices(const MovhexTerrain *terrain, LaneCosts totals, int32_t first,
                              int32_t end)
{
    for (int32_t slice = first; slice < end; slice++) {
        const LaneCosts entered = enter(terrain, totals, slice);
        const int64_t weights[] = {hex_cost(terrain, slice, 0), hex_cost(terrain, slice, 1)};
        const int64_t straight[] = {entered.lane[0] + weights[0], entered.lane[1] + weights[1]};
        totals = (LaneCosts){{least(straight[0], straight[1] + weights[0]),
                              least(straight[1], straight[0] + weights[1])}};
    }
    return totals;
}

static inline LaneCosts cross_segment(LaneCosts totals, const Segment *segment)
{
    const LaneCosts *from = segment->from;
    return (LaneCosts){{least(totals.lane[0] + from[0].lane[0], totals.lane[1] + from[1].lane[0]),
                        least(totals.lane[0] + from[0].lane[1], totals.lane[1] + from[1].lane[1])}};
}

/* Node n joins nodes 2n and 2n + 1, and the leaves come last. */
static void rebuild(MovhexStrip *strip, const MovhexTerrain *terrain, size_t first, size_t last)
{
    Segment *tree = strip->tree;
    for (size_t leaf = first; leaf <= last; leaf++) {
        const int32_t slice = (int32_t)leaf * SLICES_PER_LEAF;
        const int32_t end = MIN(slice + SLICES_PER_LEAF, slice_count(terrain));
        tree[strip->leaf_count + leaf] = (Segment){{
            cross_slices(terrain, (LaneCosts){{0, MOVHEX_INFINITY}}, slice, end),
            cross_slices(terrain, (LaneCosts){{MOVHEX_INFINITY, 0}}, slice, end),
        }};
    }
    first = (first + strip->leaf_count) / 2;
    last = (last + strip->leaf_count) / 2;
    for (; last > 0; first /= 2, last /= 2)
        for (size_t node = last; node >= MAX(first, 1); node--)
            for (size_t lane = 0; lane < 2; lane++)
                tree[node].from[lane] =
                    cross_segment(tree[2 * node].from[lane], &tree[2 * node + 1]);
}

bool movhex_strip_build(MovhexStrip *strip, const MovhexTerrain *terrain)
{
    if (strip->tree)
        return true;
    strip->leaf_count = (uint32_t)(slice_count(terrain) - 1) / SLICES_PER_LEAF + 1;
    strip->tree = calloc(strip->leaf_count, 2 * sizeof(Segment));
    if (strip->tree)
        rebuild(strip, terrain, 0, strip->leaf_count - 1);
    return strip->tree != NULL;
}

void movhex_strip_update(MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex centre,
                         int64_t radius)
{
    if (!strip->tree)
        return;
    const int64_t first = MAX(slice_of(terrain, centre) - radius, 0);
    const int64_t last = MIN(slice_of(terrain, centre) + radius, slice_count(terrain) - 1);
    rebuild(strip, terrain, (size_t)first / SLICES_PER_LEAF, (size_t)last / SLICES_PER_LEAF);
}

/* Like cross_slices, but the segment tree crosses whole leaves. */
static LaneCosts cross_by_tree(const MovhexStrip *strip, const MovhexTerrain *terrain,
                               LaneCosts totals, int32_t first, int32_t end)
{
    const int32_t first_leaf = (first + SLICES_PER_LEAF - 1) / SLICES_PER_LEAF;
    const int32_t end_leaf = end / SLICES_PER_LEAF;
    if (first_leaf >= end_leaf)
        return cross_slices(terrain, totals, first, end);
    totals = cross_slices(terrain, totals, first, first_leaf * SLICES_PER_LEAF);
    uint32_t later[MAX_TREE_HEIGHT];
    size_t later_count = 0;
    uint32_t low = strip->leaf_count + (uint32_t)first_leaf;
    for (uint32_t high = strip->leaf_count + (uint32_t)end_leaf; low < high; low /= 2, high /= 2) {
        if (low % 2 == 1)
            totals = cross_segment(totals, &strip->tree[low++]);
        if (high % 2 == 1)
            later[later_count++] = --high;
    }
    while (later_count > 0)
        totals = cross_segment(totals, &strip->tree[later[--later_count]]);
    return cross_slices(terrain, totals, end_leaf * SLICES_PER_LEAF, end);
}

/* The cost of the hexagons strictly between `low` and `high`: the same in both directions. */
static int64_t cost_between(const MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex low,
                            MovhexHex high)
{
    const int32_t first = slice_of(terrain, low);
    const int32_t last = slice_of(terrain, high);
    if (first == last)
        return 0;
    LaneCosts totals = {{hex_cost(terrain, first, 0), hex_cost(terrain, first, 1)}};
    totals.lane[lane_of(terrain, low)] = 0;
    const LaneCosts entered =
        enter(terrain, cross_by_tree(strip, terrain, totals, first + 1, last), last);
    const int32_t lane = lane_of(terrain, high);
    return least(entered.lane[lane], entered.lane[1 - lane] + hex_cost(terrain, last, 1 - lane));
}

int64_t movhex_strip_cost(const MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex from,
                          MovhexHex to)
{
    if (from.x == to.x && from.y == to.y)
        return 0;
    const bool forward = slice_of(terrain, from) < slice_of(terrain, to);
    return hex_cost(terrain, slice_of(terrain, from), lane_of(terrain, from)) +
           cost_between(strip, terrain, forward ? from : to, forward ? to : from);
}

void movhex_strip_free(MovhexStrip *strip)
{
    free(strip->tree);
    *strip = (MovhexStrip){0};
}
