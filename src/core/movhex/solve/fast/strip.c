#include "core/movhex/solve/fast/strip.h"

#include "core/movhex/solve/work.h"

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

bool movhex_is_strip(const MovhexTerrain *terrain)
{
    return MIN(terrain->columns, terrain->rows) <= 2;
}

MovhexStripHex movhex_strip_hex(const MovhexTerrain *terrain, uint32_t cell)
{
    const MovhexHex hex = movhex_cell_hex(terrain, cell);
    return is_vertical(terrain) ? (MovhexStripHex){hex.y, hex.x} : (MovhexStripHex){hex.x, hex.y};
}

static int32_t slice_count(const MovhexTerrain *terrain)
{
    return is_vertical(terrain) ? terrain->rows : terrain->columns;
}

static uint32_t leaf_count(const MovhexTerrain *terrain)
{
    return (uint32_t)(slice_count(terrain) - 1) / SLICES_PER_LEAF + 1;
}

/* A strip one hexagon thick has its second lane among the cells of cost 0 around the map. */
static inline int64_t hex_cost(const MovhexTerrain *terrain, int32_t slice, int32_t lane)
{
    const MovhexHex hex =
        is_vertical(terrain) ? (MovhexHex){lane, slice} : (MovhexHex){slice, lane};
    const uint8_t cost = movhex_cost(terrain, hex);
    return cost > 0 ? cost : MOVHEX_INFINITY;
}

int64_t movhex_strip_leave(const MovhexTerrain *terrain, MovhexStripHex hex)
{
    return hex_cost(terrain, hex.slice, hex.lane);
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
static void rebuild(MovhexStrip *strip, const MovhexTerrain *terrain, MovhexLeafRange range)
{
    Segment *tree = strip->tree;
    const size_t leaves = leaf_count(terrain);
    for (size_t leaf = range.first; leaf <= range.last; leaf++) {
        const int32_t slice = (int32_t)leaf * SLICES_PER_LEAF;
        const int32_t end = MIN(slice + SLICES_PER_LEAF, slice_count(terrain));
        tree[leaves + leaf] = (Segment){{
            cross_slices(terrain, (LaneCosts){{0, MOVHEX_INFINITY}}, slice, end),
            cross_slices(terrain, (LaneCosts){{MOVHEX_INFINITY, 0}}, slice, end),
        }};
    }
    size_t first = (range.first + leaves) / 2;
    size_t last = (range.last + leaves) / 2;
    for (; last > 0; first /= 2, last /= 2)
        for (size_t node = last; node >= MAX(first, 1); node--)
            for (size_t lane = 0; lane < 2; lane++)
                tree[node].from[lane] =
                    cross_segment(tree[2 * node].from[lane], &tree[2 * node + 1]);
}

/* From each lane: the slices of the leaves, as many nodes above them, and the way to the root. */
static uint64_t rebuild_work(const MovhexTerrain *terrain, MovhexLeafRange range)
{
    const uint64_t leaves = range.last - range.first + 1;
    return 2 * (leaves * (SLICES_PER_LEAF + 1) + movhex_work_to_descend(leaf_count(terrain)));
}

static MovhexLeafRange all_leaves(const MovhexTerrain *terrain)
{
    return (MovhexLeafRange){0, leaf_count(terrain) - 1};
}

uint64_t movhex_strip_build_work(const MovhexStrip *strip, const MovhexTerrain *terrain)
{
    return strip->tree ? strip->change_work : rebuild_work(terrain, all_leaves(terrain));
}

bool movhex_strip_build(MovhexStrip *strip, const MovhexTerrain *terrain, uint64_t *work)
{
    *work += movhex_strip_build_work(strip, terrain);
    if (!strip->tree) {
        strip->tree = calloc(leaf_count(terrain), 2 * sizeof(Segment));
        if (!strip->tree)
            return false;
        rebuild(strip, terrain, all_leaves(terrain));
    }
    for (uint32_t i = 0; i < strip->change_count; i++)
        rebuild(strip, terrain, strip->changes[i]);
    strip->change_count = 0;
    strip->change_work = 0;
    return true;
}

/* Once the changes are more work than a new tree, or cannot be listed, the tree is dropped. */
void movhex_strip_note_change(MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex centre,
                              int64_t radius)
{
    if (!strip->tree)
        return;
    const int32_t slice = movhex_strip_hex(terrain, movhex_cell(terrain, centre)).slice;
    const MovhexLeafRange range = {(uint32_t)MAX(slice - radius, 0) / SLICES_PER_LEAF,
                                   (uint32_t)MIN(slice + radius, slice_count(terrain) - 1) /
                                       SLICES_PER_LEAF};
    strip->change_work += rebuild_work(terrain, range);
    MovhexLeafRange *changes = array_grow(strip->changes, &strip->change_capacity,
                                          strip->change_count + 1, sizeof *changes);
    if (changes) {
        strip->changes = changes;
        changes[strip->change_count++] = range;
    }
    if (!changes || strip->change_work > rebuild_work(terrain, all_leaves(terrain)))
        movhex_strip_free(strip);
}

/* Like cross_slices, but the segment tree crosses whole leaves. */
static LaneCosts cross_by_tree(const MovhexStrip *strip, const MovhexTerrain *terrain,
                               LaneCosts totals, int32_t first, int32_t end, uint64_t *work)
{
    const int32_t first_leaf = (first + SLICES_PER_LEAF - 1) / SLICES_PER_LEAF;
    const int32_t end_leaf = end / SLICES_PER_LEAF;
    *work += (uint64_t)(end - first - MAX(end_leaf - first_leaf, 0) * SLICES_PER_LEAF);
    if (first_leaf >= end_leaf)
        return cross_slices(terrain, totals, first, end);
    totals = cross_slices(terrain, totals, first, first_leaf * SLICES_PER_LEAF);
    uint32_t later[MAX_TREE_HEIGHT];
    size_t later_count = 0;
    uint32_t low = leaf_count(terrain) + (uint32_t)first_leaf;
    for (uint32_t high = leaf_count(terrain) + (uint32_t)end_leaf; low < high;
         low /= 2, high /= 2) {
        *work += low % 2 + high % 2;
        if (low % 2 == 1)
            totals = cross_segment(totals, &strip->tree[low++]);
        if (high % 2 == 1)
            later[later_count++] = --high;
    }
    while (later_count > 0)
        totals = cross_segment(totals, &strip->tree[later[--later_count]]);
    return cross_slices(terrain, totals, end_leaf * SLICES_PER_LEAF, end);
}

/* At either end: the slices of a part of a leaf, and a node on each level. */
uint64_t movhex_strip_between_work(const MovhexTerrain *terrain)
{
    const uint64_t most = 2 * (SLICES_PER_LEAF + movhex_work_to_descend(leaf_count(terrain)));
    return MIN(most, (uint64_t)slice_count(terrain));
}

int64_t movhex_strip_between(const MovhexStrip *strip, const MovhexTerrain *terrain,
                             MovhexStripHex a, MovhexStripHex b, uint64_t *work)
{
    if (a.slice == b.slice)
        return 0;
    const MovhexStripHex low = a.slice < b.slice ? a : b;
    const MovhexStripHex high = a.slice < b.slice ? b : a;
    LaneCosts totals = {{hex_cost(terrain, low.slice, 0), hex_cost(terrain, low.slice, 1)}};
    totals.lane[low.lane] = 0;
    totals = cross_by_tree(strip, terrain, totals, low.slice + 1, high.slice, work);
    *work += 2;
    const LaneCosts entered = enter(terrain, totals, high.slice);
    const int32_t other = 1 - high.lane;
    return least(entered.lane[high.lane],
                 entered.lane[other] + hex_cost(terrain, high.slice, other));
}

void movhex_strip_free(MovhexStrip *strip)
{
    free(strip->tree);
    free(strip->changes);
    *strip = (MovhexStrip){0};
}
