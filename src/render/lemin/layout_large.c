/*
 * The layout of a big farm, in time linear in its size.
 *
 * Such a farm is a tangle however it is drawn, so the part that matters is fixed first: each route
 * is pinned as a row across a square, the shortest in the middle. The other rooms are then by turns
 * drawn toward their neighbours and spread out evenly again, as chip placers do. Last, the square
 * is rounded off so that the rows become arcs, and rooms that touch are pushed apart.
 */
#include "render/lemin/layout.h"

#include "core/base/random.h"

#define ASPECT 1.6
#define END_CLEARANCE 0.07 /* of the width */

enum {
    MAX_PINNED_ROUTES = 48,
    STRIPS = 12,
    BINS = 48,
    MAX_ROUNDS = 60,
    SMOOTHINGS = 3,
    MAX_SEPARATIONS = 10,
    ROOM_ROUNDS_IN_ALL = 3000000,
    MAX_COMPARED = 8, /* with the rooms of one cell */
};

typedef struct Spread {
    const Farm *farm;
    Point *spots;
    bool *pinned;
    uint32_t *order; /* the pinned rooms, and then the others by their distance from those */
    uint32_t pinned_count;
    Random random;
} Spread;

static void pin(Spread *spread, uint32_t room, Point spot)
{
    if (spread->pinned[room])
        return;
    spread->pinned[room] = true;
    spread->spots[room] = spot;
    spread->order[spread->pinned_count++] = room;
}

static void pin_routes(Spread *spread, const Script *script)
{
    pin(spread, spread->farm->start, (Point){0, 0.5});
    pin(spread, spread->farm->end, (Point){1, 0.5});
    const Route *routes[MAX_PINNED_ROUTES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < script->route_count && count < MAX_PINNED_ROUTES; i++)
        if (script_route_arrives(script, &script->routes[i]))
            routes[count++] = &script->routes[i];
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t middle = (count - 1) / 2;
        const uint32_t row = i % 2 ? middle + (i + 1) / 2 : middle - i / 2;
        for (uint32_t place = 1; place < routes[i]->length; place++)
            pin(spread, routes[i]->rooms[place],
                (Point){(place - 0.5) / (routes[i]->length - 1), (row + 0.5) / count});
    }
}

static Point jittered(Spread *spread, Point spot, double reach)
{
    const double x = spot.x + (random_fraction(&spread->random) - 0.5) * reach;
    const double y = spot.y + (random_fraction(&spread->random) - 0.5) * reach;
    return (Point){CLAMP(x, 0.0, 1.0), CLAMP(y, 0.0, 1.0)};
}

/* Each room starts beside the one from which it is reached; a part that is cut off, anywhere. */
static void scatter(Spread *spread, bool *seen, double gap)
{
    const Farm *farm = spread->farm;
    memcpy(seen, spread->pinned, farm->room_count * sizeof *seen);
    uint32_t count = spread->pinned_count;
    for (uint32_t next = 0, unseen = 0; next < farm->room_count; next++) {
        if (next == count) {
            while (seen[unseen])
                unseen++;
            seen[unseen] = true;
            spread->spots[unseen] = jittered(spread, (Point){0.5, 0.5}, 1);
            spread->order[count++] = unseen;
        }
        const uint32_t room = spread->order[next];
        for (uint32_t i = 0; i < farm_degree(farm, room); i++) {
            const uint32_t other = farm_neighbours(farm, room)[i].room;
            if (!seen[other]) {
                seen[other] = true;
                spread->spots[other] = jittered(spread, spread->spots[room], 2 * gap);
                spread->order[count++] = other;
            }
        }
    }
}

static void smooth(Spread *spread)
{
    const Farm *farm = spread->farm;
    for (uint32_t at = spread->pinned_count; at < farm->room_count; at++) {
        const uint32_t room = spread->order[at];
        const uint32_t degree = farm_degree(farm, room);
        Point sum = {0, 0};
        for (uint32_t i = 0; i < degree; i++) {
            const Point other = spread->spots[farm_neighbours(farm, room)[i].room];
            sum = point_offset(sum, other.x, other.y);
        }
        if (degree > 0)
            spread->spots[room] = (Point){sum.x / degree, sum.y / degree};
    }
}

/* Where a coordinate falls among `count` equal parts: in which, and how far into it. */
typedef struct Part {
    int index;
    double within;
} Part;

static Part part_of(double coordinate, int count)
{
    const int index = (int)CLAMP(coordinate * count, 0.0, count - 1.0);
    return (Part){index, coordinate * count - index};
}

/* Evens out y within upright strips, blending from each to the next, and then swaps x and y. */
static void equalise_and_turn(Spread *spread)
{
    double below[STRIPS + 1][BINS + 1] = {{0}};
    for (uint32_t at = spread->pinned_count; at < spread->farm->room_count; at++) {
        const Point spot = spread->spots[spread->order[at]];
        const Part strip = part_of(spot.x, STRIPS);
        const int bin = part_of(spot.y, BINS).index;
        below[strip.index][bin + 1] += 1 - strip.within;
        below[strip.index + 1][bin + 1] += strip.within;
    }
    for (int strip = 0; strip <= STRIPS; strip++)
        for (int bin = 0; bin < BINS; bin++)
            below[strip][bin + 1] += below[strip][bin] + 1.0 / BINS;
    for (uint32_t at = spread->pinned_count; at < spread->farm->room_count; at++) {
        Point *spot = &spread->spots[spread->order[at]];
        const Part strip = part_of(spot->x, STRIPS);
        const Part bin = part_of(spot->y, BINS);
        double rank[2];
        for (int side = 0; side < 2; side++) {
            const double *counts = below[strip.index + side];
            rank[side] = lerp(counts[bin.index], counts[bin.index + 1], bin.within) / counts[BINS];
        }
        *spot = (Point){lerp(rank[0], rank[1], strip.within), spot->x};
    }
}

/* From the unit square to a rounded shape that is ASPECT wide, with the ends outside it. */
static void round_off(Spread *spread)
{
    for (uint32_t room = 0; room < spread->farm->room_count; room++) {
        Point *spot = &spread->spots[room];
        if (!farm_is_terminal(spread->farm, room))
            spot->x = lerp(END_CLEARANCE, 1 - END_CLEARANCE, spot->x);
        const double out = fabs(2 * spot->x - 1);
        *spot = (Point){spot->x * ASPECT, 0.5 + (spot->y - 0.5) * (1 - out * out * out * out)};
    }
}

/* Rooms by the square cell that they are in, as linked lists. */
typedef struct Grid {
    int side;
    uint32_t *first;
    uint32_t *next;
} Grid;

static int cell_along(const Grid *grid, double coordinate)
{
    return part_of(coordinate / ASPECT, grid->side).index;
}

static void push_from_cell(Spread *spread, const Grid *grid, uint32_t room, int cell)
{
    const double gap = ASPECT / grid->side;
    Point *spot = &spread->spots[room];
    uint32_t other = grid->first[cell];
    for (int i = 0; i < MAX_COMPARED && other != NONE; i++, other = grid->next[other]) {
        const double lack = gap - point_distance(spread->spots[other], *spot);
        if (lack > 0 && other != room) {
            const Point away = point_direction(spread->spots[other], *spot);
            *spot = point_offset(*spot, away.x * lack / 2, away.y * lack / 2);
        }
    }
}

static void separate(Spread *spread, Grid *grid)
{
    const uint32_t rooms = spread->farm->room_count;
    for (int cell = 0; cell < grid->side * grid->side; cell++)
        grid->first[cell] = NONE;
    for (uint32_t room = 0; room < rooms; room++) {
        const Point spot = spread->spots[room];
        uint32_t *first =
            &grid->first[cell_along(grid, spot.y) * grid->side + cell_along(grid, spot.x)];
        grid->next[room] = *first;
        *first = room;
    }
    for (uint32_t at = spread->pinned_count; at < rooms; at++) {
        const uint32_t room = spread->order[at];
        const int column = cell_along(grid, spread->spots[room].x);
        const int row = cell_along(grid, spread->spots[room].y);
        for (int y = MAX(row - 1, 0); y <= MIN(row + 1, grid->side - 1); y++)
            for (int x = MAX(column - 1, 0); x <= MIN(column + 1, grid->side - 1); x++)
                push_from_cell(spread, grid, room, y * grid->side + x);
    }
}

static void arrange(Spread *spread, bool *seen, Grid *grid)
{
    const uint32_t rooms = spread->farm->room_count;
    const uint32_t rounds = CLAMP(ROOM_ROUNDS_IN_ALL / rooms, 1, MAX_ROUNDS);
    const double gap = 1 / sqrt(rooms);
    scatter(spread, seen, gap);
    for (uint32_t round = 0; round < rounds; round++) {
        for (int i = 0; i < SMOOTHINGS; i++)
            smooth(spread);
        for (uint32_t at = spread->pinned_count; at < rooms; at++) {
            Point *spot = &spread->spots[spread->order[at]];
            *spot = jittered(spread, *spot, gap / 2);
        }
        equalise_and_turn(spread);
        equalise_and_turn(spread);
    }
    round_off(spread);
    for (uint32_t round = 0; round < MIN(rounds / 2, MAX_SEPARATIONS); round++)
        separate(spread, grid);
}

bool layout_around_routes(Layout *layout, const Script *script)
{
    const size_t rooms = layout->farm->room_count;
    const size_t side = (size_t)(2 * sqrt((double)rooms));
    Arena arena = {0};
    Spread spread = {
        .farm = layout->farm,
        .spots = layout->spots,
        .pinned = ARENA_ARRAY(&arena, bool, rooms),
        .order = ARENA_ARRAY(&arena, uint32_t, rooms),
    };
    Grid grid = {(int)side, ARENA_ARRAY(&arena, uint32_t, side * side),
                 ARENA_ARRAY(&arena, uint32_t, rooms)};
    bool *seen = ARENA_ARRAY(&arena, bool, rooms);
    const bool allocated = !arena.failed;
    if (allocated) {
        pin_routes(&spread, script);
        arrange(&spread, seen, &grid);
    }
    arena_free(&arena);
    return allocated;
}
