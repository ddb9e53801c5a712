/*
 * The layout of a big farm, in time linear in its size.
 *
 * Such a farm is a tangle however it is drawn, so the part that matters is fixed first: each route
 * is pinned as a row across a square, the shortest in the middle. The other rooms are then by turns
 * drawn toward their neighbours and spread out evenly again, as chip placers do. Last, the square
 * is rounded off so that the rows become arcs, rooms that touch are pushed apart, and all are moved
 * off the arcs.
 */
#include "render/lemin/layout/layout.h"

#include "core/base/random.h"

#define END_CLEARANCE 0.07      /* of the width */
#define FREE_END_CLEARANCE 0.12 /* for the rooms that are on no route */

enum {
    STRIPS = 12,
    BINS = 48,
    MAX_ROUNDS = 60,
    SMOOTHINGS = 3,
    MAX_SEPARATIONS = 10,
    ROOM_ROUNDS_IN_ALL = 3000000,
    MAX_COMPARED = 8, /* with the rooms of one cell */
};

typedef struct Placer {
    const Farm *farm;
    Point *points;
    bool *pinned;
    uint32_t *order; /* the pinned rooms, then the others by their distance from a pinned room */
    uint32_t pinned_count;
    uint32_t row_count;
    Random random;
} Placer;

static void pin(Placer *placer, uint32_t room, Point point)
{
    if (placer->pinned[room])
        return;
    placer->pinned[room] = true;
    placer->points[room] = point;
    placer->order[placer->pinned_count++] = room;
}

static void pin_routes(Placer *placer, const LeminShownMoves *shown)
{
    pin(placer, placer->farm->start, (Point){0, 0.5});
    pin(placer, placer->farm->end, (Point){1, 0.5});
    const LeminRoute *routes[MAX_PINNED_ROUTES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < shown->route_count && count < MAX_PINNED_ROUTES; i++)
        if (lemin_route_arrives(shown, &shown->routes[i]))
            routes[count++] = &shown->routes[i];
    placer->row_count = count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t middle = (count - 1) / 2;
        const uint32_t row = i % 2 ? middle + (i + 1) / 2 : middle - i / 2;
        for (uint32_t step = 1; step < routes[i]->length; step++)
            pin(placer, routes[i]->rooms[step],
                (Point){(step - 0.5) / (routes[i]->length - 1), (row + 0.5) / count});
    }
}

static Point jittered(Placer *placer, Point point, double reach)
{
    const double x = point.x + (random_fraction(&placer->random) - 0.5) * reach;
    const double y = point.y + (random_fraction(&placer->random) - 0.5) * reach;
    return (Point){CLAMP(x, 0.0, 1.0), CLAMP(y, 0.0, 1.0)};
}

/* Each room starts beside the one from which it is reached; a part that is cut off, anywhere. */
static void scatter(Placer *placer, bool *seen, double gap)
{
    const Farm *farm = placer->farm;
    memcpy(seen, placer->pinned, farm->room_count * sizeof *seen);
    uint32_t count = placer->pinned_count;
    for (uint32_t next = 0, unseen = 0; next < farm->room_count; next++) {
        if (next == count) {
            while (seen[unseen])
                unseen++;
            seen[unseen] = true;
            placer->points[unseen] = jittered(placer, (Point){0.5, 0.5}, 1);
            placer->order[count++] = unseen;
        }
        const uint32_t room = placer->order[next];
        for (uint32_t i = 0; i < farm_degree(farm, room); i++) {
            const uint32_t other = farm_neighbours(farm, room)[i].room;
            if (!seen[other]) {
                seen[other] = true;
                placer->points[other] = jittered(placer, placer->points[room], 2 * gap);
                placer->order[count++] = other;
            }
        }
    }
}

static void smooth(Placer *placer)
{
    const Farm *farm = placer->farm;
    for (uint32_t at = placer->pinned_count; at < farm->room_count; at++) {
        const uint32_t room = placer->order[at];
        const uint32_t degree = farm_degree(farm, room);
        Point sum = {0, 0};
        for (uint32_t i = 0; i < degree; i++) {
            const Point other = placer->points[farm_neighbours(farm, room)[i].room];
            sum = point_offset(sum, other.x, other.y);
        }
        if (degree > 0)
            placer->points[room] = (Point){sum.x / degree, sum.y / degree};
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
static void equalise_and_turn(Placer *placer)
{
    double below[STRIPS + 1][BINS + 1] = {{0}};
    for (uint32_t at = placer->pinned_count; at < placer->farm->room_count; at++) {
        const Point point = placer->points[placer->order[at]];
        const Part strip = part_of(point.x, STRIPS);
        const int bin = part_of(point.y, BINS).index;
        below[strip.index][bin + 1] += 1 - strip.within;
        below[strip.index + 1][bin + 1] += strip.within;
    }
    for (int strip = 0; strip <= STRIPS; strip++)
        for (int bin = 0; bin < BINS; bin++)
            below[strip][bin + 1] += below[strip][bin] + 1.0 / BINS;
    for (uint32_t at = placer->pinned_count; at < placer->farm->room_count; at++) {
        Point *point = &placer->points[placer->order[at]];
        const Part strip = part_of(point->x, STRIPS);
        const Part bin = part_of(point->y, BINS);
        double rank[2];
        for (int side = 0; side < 2; side++) {
            const double *counts = below[strip.index + side];
            rank[side] = lerp(counts[bin.index], counts[bin.index + 1], bin.within) / counts[BINS];
        }
        *point = (Point){lerp(rank[0], rank[1], strip.within), point->x};
    }
}

/* The height of the rounded shape, at a share of its width. */
static double height_at(double x)
{
    const double out = fabs(2 * x - 1);
    return 1 - out * out * out * out;
}

/* From the unit square to a rounded shape that is AUTO_ASPECT wide, with the ends outside it. */
static void round_off(Placer *placer)
{
    for (uint32_t room = 0; room < placer->farm->room_count; room++) {
        Point *point = &placer->points[room];
        const double clearance = placer->pinned[room] ? END_CLEARANCE : FREE_END_CLEARANCE;
        if (!farm_is_terminal(placer->farm, room))
            point->x = lerp(clearance, 1 - clearance, point->x);
        *point = (Point){point->x * AUTO_ASPECT, 0.5 + (point->y - 0.5) * height_at(point->x)};
    }
}

/* Squeezes the rooms between each two arcs together, so that the routes stand clear. */
static void clear_rows(Placer *placer, double gap)
{
    const double rows = placer->row_count;
    for (uint32_t at = placer->pinned_count; rows > 0 && at < placer->farm->room_count; at++) {
        Point *point = &placer->points[placer->order[at]];
        const double height = MAX(height_at(point->x / AUTO_ASPECT), gap);
        const double margin = MIN(0.4 * gap * rows / height, 0.3);
        const double row = ((point->y - 0.5) / height + 0.5) * rows - 0.5;
        const double moved = floor(row) + lerp(margin, 1 - margin, row - floor(row));
        point->y += (moved - row) * height / rows;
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
    return part_of(coordinate / AUTO_ASPECT, grid->side).index;
}

static void push_from_cell(Placer *placer, const Grid *grid, uint32_t room, int cell)
{
    const double gap = AUTO_ASPECT / grid->side;
    Point *point = &placer->points[room];
    uint32_t other = grid->first[cell];
    for (int i = 0; i < MAX_COMPARED && other != NONE; i++, other = grid->next[other]) {
        const double lack = gap - point_distance(placer->points[other], *point);
        if (lack > 0 && other != room) {
            const Point away = point_direction(placer->points[other], *point);
            *point = point_offset(*point, away.x * lack / 2, away.y * lack / 2);
        }
    }
}

static void separate(Placer *placer, Grid *grid)
{
    const uint32_t rooms = placer->farm->room_count;
    for (int cell = 0; cell < grid->side * grid->side; cell++)
        grid->first[cell] = NONE;
    for (uint32_t room = 0; room < rooms; room++) {
        const Point point = placer->points[room];
        uint32_t *first =
            &grid->first[cell_along(grid, point.y) * grid->side + cell_along(grid, point.x)];
        grid->next[room] = *first;
        *first = room;
    }
    for (uint32_t at = placer->pinned_count; at < rooms; at++) {
        const uint32_t room = placer->order[at];
        const int column = cell_along(grid, placer->points[room].x);
        const int row = cell_along(grid, placer->points[room].y);
        for (int y = MAX(row - 1, 0); y <= MIN(row + 1, grid->side - 1); y++)
            for (int x = MAX(column - 1, 0); x <= MIN(column + 1, grid->side - 1); x++)
                push_from_cell(placer, grid, room, y * grid->side + x);
    }
}

static void arrange(Placer *placer, bool *seen, Grid *grid)
{
    const uint32_t rooms = placer->farm->room_count;
    const uint32_t rounds = CLAMP(ROOM_ROUNDS_IN_ALL / rooms, 1, MAX_ROUNDS);
    const double gap = 1 / sqrt(rooms);
    scatter(placer, seen, gap);
    for (uint32_t round = 0; round < rounds; round++) {
        for (int i = 0; i < SMOOTHINGS; i++)
            smooth(placer);
        for (uint32_t at = placer->pinned_count; at < rooms; at++) {
            Point *point = &placer->points[placer->order[at]];
            *point = jittered(placer, *point, gap / 2);
        }
        equalise_and_turn(placer);
        equalise_and_turn(placer);
    }
    round_off(placer);
    for (uint32_t round = 0; round < MIN(rounds / 2, MAX_SEPARATIONS); round++)
        separate(placer, grid);
    clear_rows(placer, gap);
}

bool lemin_layout_large(LeminLayout *layout, Arena *scratch)
{
    const size_t rooms = layout->farm->room_count;
    const size_t side = (size_t)(2 * sqrt((double)rooms));
    Placer placer = {
        .farm = layout->farm,
        .points = layout->points,
        .pinned = ARENA_ARRAY(scratch, bool, rooms),
        .order = ARENA_ARRAY(scratch, uint32_t, rooms),
    };
    Grid grid = {(int)side, ARENA_ARRAY(scratch, uint32_t, side * side),
                 ARENA_ARRAY(scratch, uint32_t, rooms)};
    bool *seen = ARENA_ARRAY(scratch, bool, rooms);
    if (scratch->failed)
        return false;
    pin_routes(&placer, layout->moves);
    arrange(&placer, seen, &grid);
    return true;
}
