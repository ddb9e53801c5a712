/*
 * The layout of a small farm. Every pair of rooms wants to be as far apart as it is in links, and
 * pairs are nudged toward that in random order, by ever smaller amounts (stochastic gradient
 * descent on the stress: Zheng, Pawar and Goodman, 2018). The start and the end are pinned at
 * either side.
 */
#include "render/lemin/layout/layout.h"

#include "core/base/random.h"

#define END_CLEARANCE 0.75 /* in links, as are all lengths here */
#define END_SHARE 0.08     /* of the width: the least clearance, however long the farm is */
#define LINK_CLEARANCE 0.34
#define FINAL_RATE 0.05

enum { ROUNDS = 30, MAX_ATTEMPTS = 16, PAIRS_IN_ALL = 30000, CLEARING_WORK = 2000000 };

typedef struct Pair {
    uint32_t a;
    uint32_t b;
    double distance;
} Pair;

typedef struct Stress {
    const Farm *farm;
    Point *points;
    Pair *pairs;
    uint32_t pair_count;
    double width;
    double diameter;
    Random random;
} Stress;

static void list_pairs(Stress *stress, uint32_t *distance, uint32_t *order)
{
    const Farm *farm = stress->farm;
    const double roomy = 1.25 * sqrt(farm->room_count);
    for (uint32_t a = 0; a < farm->room_count; a++) {
        farm_distances(farm, a, distance, order);
        for (uint32_t b = 0; b < a; b++) {
            const double apart = distance[b] == NONE ? roomy / 2 : distance[b];
            stress->pairs[stress->pair_count++] = (Pair){a, b, apart};
            stress->diameter = MAX(stress->diameter, apart);
        }
        if (a == farm->start)
            stress->width = distance[farm->end];
    }
    stress->width = MAX(stress->width, MAX(roomy, 0.8 * stress->diameter));
}

static void shift(Stress *stress, uint32_t room, Point direction, double amount)
{
    if (farm_is_terminal(stress->farm, room))
        return;
    const Point to = point_offset(stress->points[room], direction.x * amount, direction.y * amount);
    stress->points[room] = (Point){CLAMP(to.x, END_CLEARANCE, stress->width - END_CLEARANCE), to.y};
}

static void nudge_pairs(Stress *stress, double rate)
{
    for (uint32_t left = stress->pair_count; left > 0; left--) {
        Pair *drawn = &stress->pairs[random_below(&stress->random, left)];
        const Pair pair = *drawn;
        *drawn = stress->pairs[left - 1];
        stress->pairs[left - 1] = pair;
        const Point a = stress->points[pair.a];
        const Point b = stress->points[pair.b];
        const double pull = MIN(rate / (pair.distance * pair.distance), 1.0);
        const double amount = pull * (point_distance(a, b) - pair.distance) / 2;
        const Point direction = point_direction(a, b);
        shift(stress, pair.a, direction, amount);
        shift(stress, pair.b, direction, -amount);
    }
}

static double total_stress(const Stress *stress)
{
    double total = 0;
    for (uint32_t i = 0; i < stress->pair_count; i++) {
        const Pair *pair = &stress->pairs[i];
        const double error =
            point_distance(stress->points[pair->a], stress->points[pair->b]) / pair->distance - 1;
        total += error * error;
    }
    return total;
}

static void attempt(Stress *stress)
{
    const Farm *farm = stress->farm;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        const double x = random_fraction(&stress->random) * stress->width;
        stress->points[room] = (Point){x, (random_fraction(&stress->random) - 0.5) * stress->width};
    }
    stress->points[farm->start] = (Point){0, 0};
    stress->points[farm->end] = (Point){stress->width, 0};
    const double first_rate = stress->diameter * stress->diameter;
    for (int round = 0; round < ROUNDS; round++)
        nudge_pairs(stress, first_rate * pow(FINAL_RATE / first_rate, round / (ROUNDS - 1.0)));
}

/* Stress knows nothing of links, and will happily leave a room on one. */
static void clear_link(Stress *stress, const LeminLink *link)
{
    for (uint32_t room = 0; room < stress->farm->room_count; room++) {
        const Point point = stress->points[room];
        const Point nearest =
            segment_nearest(stress->points[link->a], stress->points[link->b], point);
        const double lack = LINK_CLEARANCE - point_distance(nearest, point);
        if (lack > 0 && room != link->a && room != link->b) {
            const Point away = point_direction(nearest, point);
            shift(stress, room, away, lack / 4);
            shift(stress, link->a, away, -lack / 8);
            shift(stress, link->b, away, -lack / 8);
        }
    }
}

/* Scaled to the height of the stage, the slight bend of a single corridor would look huge. */
static void straighten_if_flat(const Farm *farm, Point *points)
{
    if (rect_bounding(points, farm->room_count).h < LINK_CLEARANCE / 2)
        for (uint32_t room = 0; room < farm->room_count; room++)
            points[room].y = 0;
}

static void arrange(Stress *stress, Point *best)
{
    const Farm *farm = stress->farm;
    const size_t size = farm->room_count * sizeof *best;
    double least = INFINITY;
    const uint32_t attempts = CLAMP(PAIRS_IN_ALL / MAX(stress->pair_count, 1), 1, MAX_ATTEMPTS);
    for (uint32_t i = 0; i < attempts; i++) {
        attempt(stress);
        if (total_stress(stress) < least) {
            least = total_stress(stress);
            memcpy(best, stress->points, size);
        }
    }
    stress->points = best;
    const double further = MAX(END_SHARE * stress->width - END_CLEARANCE, 0.0);
    best[farm->start].x -= further;
    best[farm->end].x += further;
    /* Among very many links there is no clear place to be had. */
    const uint32_t rounds =
        farm->link_count > 3 * farm->room_count
            ? 0
            : MIN(CLEARING_WORK / (farm->link_count * farm->room_count), ROUNDS);
    for (uint32_t round = 0; round < rounds; round++)
        for (uint32_t link = 0; link < farm->link_count; link++)
            clear_link(stress, &farm->links[link]);
    straighten_if_flat(farm, best);
}

bool lemin_layout_stress(LeminLayout *layout, Arena *scratch)
{
    const size_t rooms = layout->farm->room_count;
    Stress stress = {
        .farm = layout->farm,
        .points = ARENA_ARRAY(scratch, Point, rooms),
        .pairs = ARENA_ARRAY(scratch, Pair, rooms * (rooms - 1) / 2),
    };
    uint32_t *distance = ARENA_ARRAY(scratch, uint32_t, rooms);
    uint32_t *order = ARENA_ARRAY(scratch, uint32_t, rooms);
    if (scratch->failed)
        return false;
    list_pairs(&stress, distance, order);
    arrange(&stress, layout->points);
    return true;
}
