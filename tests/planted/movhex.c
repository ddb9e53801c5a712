/* A Movhex as a student might write it, with bugs that are chosen by name: movhex BUG. */
#include "planted/bug.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HEXAGONS = 1000000, MAX_ROUTES = 5, MAX_COST = 100, CACHE_SLOTS = 4096 };

typedef struct Hexagon {
    int cost;
    int route_count;
    int routes[MAX_ROUTES + 1];
    int first_cost; /* when its latest route was added */
} Hexagon;

typedef struct Entry {
    int distance;
    int hexagon;
} Entry;

typedef struct Trip {
    int age; /* it is known while this is `age` */
    int from;
    int to;
    int cost;
} Trip;

static Hexagon map[MAX_HEXAGONS];
static int columns;
static int rows;
static int distances[MAX_HEXAGONS];
static Entry heap[4 * MAX_HEXAGONS];
static int heap_size;
static Trip cache[CACHE_SLOTS];
static int age = 1;

static bool is_on_map(int x, int y)
{
    return x >= 0 && x < columns && y >= 0 && y < rows;
}

static bool may_be_named(int x, int y)
{
    return BUG("column-past-the-edge") ? is_on_map(x, y) || is_on_map(x - 1, y) : is_on_map(x, y);
}

static const char *init(int new_columns, int new_rows)
{
    const bool is_first = columns == 0;
    if (is_first || !BUG("init-keeps-size")) {
        columns = BUG("rows-then-columns") ? new_rows : new_columns;
        rows = BUG("rows-then-columns") ? new_columns : new_rows;
    }
    if (BUG("half-a-million-hexagons") && columns * rows > 500000)
        abort();
    if (BUG("at-most-512-rows") && rows > 512)
        rows = 512;
    for (int i = 0; i < columns * (BUG("columns-for-rows") && columns < rows ? columns : rows);
         i++) {
        if (is_first || !BUG("init-keeps-costs"))
            map[i].cost = 1;
        if (!BUG("init-keeps-routes"))
            map[i].route_count = 0;
    }
    age += !BUG("init-keeps-cache");
    return "OK";
}

static int count_steps(int x1, int y1, int x2, int y2)
{
    const int shift = BUG("distance-shifts-even-rows");
    const int dq = (x1 - (y1 + shift) / 2) - (x2 - (y2 + shift) / 2);
    const int dr = y1 - y2;
    return BUG("distance-on-squares") ? abs(x1 - x2) + abs(dr)
                                      : (abs(dq) + abs(dr) + abs(dq + dr)) / 2;
}

static int find_gain(int change, int radius, int steps)
{
    if (BUG("change-does-not-fade"))
        return change;
    if (BUG("one-minus-float"))
        return (int)floorf((float)change * (1 - (float)steps / (float)radius));
    if (BUG("one-minus-double"))
        return (int)floor(change * (1 - (double)steps / radius));
    const int product = change * (radius - steps);
    return product / radius - (product % radius < 0 && !BUG("rounds-toward-zero"));
}

static void add_cost(Hexagon *hexagon, int gain)
{
    if (hexagon->cost == 0 && BUG("zero-is-for-ever"))
        return;
    hexagon->cost += gain;
    if (hexagon->cost < 0 && !BUG("cost-below-0"))
        hexagon->cost = 0;
    if (hexagon->cost > MAX_COST && !BUG("cost-above-100"))
        hexagon->cost = MAX_COST;
    if (hexagon->cost == 0 && BUG("zero-drops-routes"))
        hexagon->route_count = 0;
}

static const char *change_cost(int x, int y, int change, int radius)
{
    if (!may_be_named(x, y) || radius < 0 || (radius == 0 && !BUG("radius-0-is-ok")) ||
        (abs(change) > 10 && !BUG("any-change")))
        return "KO";
    if (BUG("radius-within-the-map") && radius > columns + rows)
        radius = columns + rows;
    /* A search from the centre would keep its hexagons in a queue. */
    int queue_room = BUG("short-queue") ? 1 << 16 : INT_MAX;
    for (int row = y > radius ? y - radius : 0; row < rows && row < y + radius; row++) {
        for (int column = x > radius ? x - radius : 0; column < columns && column <= x + radius;
             column++) {
            const int steps = count_steps(x, y, column, row);
            if (steps < radius && queue_room-- > 0)
                add_cost(&map[row * columns + column], find_gain(change, radius, steps));
        }
    }
    age += !BUG("change-keeps-cache");
    return "OK";
}

static const char *toggle_air_route(int x1, int y1, int x2, int y2)
{
    if (!may_be_named(x1, y1) || !may_be_named(x2, y2))
        return columns == 0 && BUG("ok-before-init") ? "OK" : "KO";
    Hexagon *from = &map[y1 * columns + x1];
    const int to = y2 * columns + x2;
    if ((from->route_count == MAX_ROUTES && BUG("full-before-removal")) ||
        (from->cost == 0 && from->route_count > 0 && BUG("no-removal-at-zero")))
        return "KO";
    for (int i = 0; i < from->route_count; i++) {
        if (from->routes[i] == to && !BUG("never-removes")) {
            from->route_count--;
            if (!BUG("removes-the-last-route"))
                from->routes[i] = from->routes[from->route_count];
            age += !BUG("removal-keeps-cache");
            return "OK";
        }
    }
    if (from->route_count == MAX_ROUTES + BUG("six-routes"))
        return "KO";
    if (from == &map[to] && BUG("route-to-itself-costs-more"))
        from->cost++;
    from->first_cost = from->cost;
    from->routes[from->route_count++] = to;
    if (BUG("routes-go-both-ways") && map[to].route_count < MAX_ROUTES)
        map[to].routes[map[to].route_count++] = y1 * columns + x1;
    age += !BUG("route-keeps-cache");
    return "OK";
}

static int parent_of(int at)
{
    return BUG("heap-parent-from-1") ? at / 2 : (at - 1) / 2;
}

static void push(Entry entry)
{
    int at = heap_size++;
    for (; at > 0 && heap[parent_of(at)].distance > entry.distance; at = parent_of(at))
        heap[at] = heap[parent_of(at)];
    heap[at] = entry;
}

static Entry pop(void)
{
    const Entry top = heap[0];
    const Entry last = heap[--heap_size];
    const int end = heap_size - BUG("heap-skips-last-child");
    int at = 0;
    bool is_placed = false;
    for (int child = 1; child < end && !is_placed; at = child, child = 2 * at + 1) {
        if (child + 1 < end && heap[child + 1].distance < heap[child].distance)
            child++;
        is_placed = heap[child].distance >= last.distance;
        if (is_placed && !BUG("heap-sinks-too-far"))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

static void relax(int to, int distance)
{
    if (distance >= distances[to] || (map[to].cost == 0 && BUG("zero-is-not-entered")))
        return;
    distances[to] = distance;
    push((Entry){distance, to});
}

static void walk_from(Entry entry)
{
    static const int dx[] = {-1, 1, -1, 0, -1, 0};
    static const int dy[] = {0, 0, -1, -1, 1, 1};
    const int x = entry.hexagon % columns;
    const int y = entry.hexagon / columns;
    const int shift = (y + BUG("even-rows-shifted")) % 2;
    for (int i = 0; i < 6; i++) {
        const int to_x = x + dx[i] + (dy[i] != 0 ? shift : 0);
        const int to = (y + dy[i]) * columns + to_x;
        if (is_on_map(to_x, y + dy[i]))
            relax(to, entry.distance + map[BUG("paid-on-entering") ? to : entry.hexagon].cost);
    }
}

static void fly_from(Entry entry, int start)
{
    const Hexagon *from = &map[entry.hexagon];
    const bool is_free =
        from->first_cost == 0 ? BUG("new-route-is-free") : BUG("old-route-is-free");
    if ((from->cost <= 0 && !is_free) ||
        (entry.hexagon != start && BUG("flies-only-from-the-start")))
        return;
    const int cost = BUG("route-keeps-its-cost")                      ? from->first_cost
                     : BUG("route-costs-one") && from->first_cost > 1 ? 1
                                                                      : from->cost;
    for (int i = 0; i < from->route_count && (i == 0 || !BUG("only-first-route")); i++) {
        const int more = BUG("average-counts-cost-twice") && i > 0 ? cost / 2 : 0;
        if (map[from->routes[i]].cost > 0 || !BUG("no-landing-on-zero"))
            relax(from->routes[i], entry.distance + cost + more);
    }
}

static int search(int from, int to)
{
    static bool has_searched;
    const int far = BUG("a-million-is-infinite") ? 1000000 : INT_MAX;
    for (int i = 0; i < columns * rows && !(has_searched && BUG("distances-are-kept")); i++)
        distances[i] = far;
    has_searched = true;
    heap_size = 0;
    distances[from] = 0;
    push((Entry){0, from});
    while (heap_size > 0) {
        const Entry entry = pop();
        if (entry.hexagon == to)
            return entry.distance;
        if (entry.distance > distances[entry.hexagon])
            continue;
        if (map[entry.hexagon].cost > 0 || (entry.hexagon != from && BUG("only-start-is-checked")))
            walk_from(entry);
        fly_from(entry, from);
        if (BUG("stops-at-first-sight") && distances[to] < far)
            return distances[to];
    }
    return BUG("no-way-is-int-max") ? INT_MAX : -1;
}

static int travel_cost(int x1, int y1, int x2, int y2)
{
    if (!may_be_named(x1, y1) || !may_be_named(x2, y2))
        return -1;
    const int from = y1 * columns + x1;
    const int to = y2 * columns + x2;
    if (map[from].cost == 0 && BUG("zero-before-same-place"))
        return -1;
    if (from == to)
        return BUG("same-place-is-paid") ? map[from].cost : 0;
    Trip *trip = &cache[(from + to) % CACHE_SLOTS];
    const bool is_reverse = trip->from == to && BUG("cache-ignores-direction");
    const bool is_same = trip->from == from || BUG("cache-ignores-collisions");
    if (trip->age != age || !(is_same || is_reverse) || trip->from + trip->to != from + to)
        *trip = (Trip){age, from, to, search(from, to)};
    return trip->cost;
}

static int next_number(void)
{
    const char *word = strtok(NULL, " \n");
    return word ? (int)strtol(word, NULL, 10) : 0;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 1;
    planted_bug = argv[1];
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        const char *verb = strtok(line, " \n");
        int n[4];
        for (int i = 0; i < 4; i++)
            n[i] = next_number();
        if (BUG("debug-lines"))
            printf("running %s\n", verb);
        if (strcmp(verb, "init") == 0)
            puts(init(n[0], n[1]));
        else if (strcmp(verb, "change_cost") == 0)
            puts(change_cost(n[0], n[1], n[2], n[3]));
        else if (strcmp(verb, "toggle_air_route") == 0)
            puts(toggle_air_route(n[0], n[1], n[2], n[3]));
        else
            printf("%d\n", travel_cost(n[0], n[1], n[2], n[3]));
    }
    return 0;
}
