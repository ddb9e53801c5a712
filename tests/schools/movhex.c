/*
 * A Movhex as a student would hand it in, with no code of ours. It trusts the subject's promises,
 * so it aborts on any command that the subject rules out. An argument names a bug for it to have.
 */

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COST = 100, MAX_ROUTES = 5, NEIGHBOURS = 6, CACHE_SLOTS = 4093 };

typedef struct Hex {
    int cost;
    int route_count;
    int routes[MAX_ROUTES];
    int distance; /* -1 until it is reached */
} Hex;

typedef struct Entry {
    int distance;
    int hex;
} Entry;

typedef struct Cached {
    int from;
    int to;
    int version;
    int cost;
} Cached;

typedef enum Bug {
    NO_BUG,
    FLYING,
    SWAPPED,
    TRUNCATING,
    UNCAPPED,
    STALE,
    SIFTING,
    POPPING,
    FLOATING,
    SKIPPING,
    BUGS
} Bug;

static Bug bug;
static Entry *heap;
static int heap_size;
static Cached cache[CACHE_SLOTS];
static int version; /* of the map */
static Hex *hexes;
static int columns;
static int rows;

static void promised(bool condition)
{
    if (!condition)
        abort();
}

static int hex_at(int x, int y)
{
    promised(hexes != NULL);
    return x >= 0 && y >= 0 && x < columns && y < rows ? y * columns + x : -1;
}

static bool init(int new_columns, int new_rows)
{
    promised(new_columns > 0 && new_rows > 0);
    columns = new_columns;
    rows = new_rows;
    free(hexes);
    hexes = calloc((size_t)columns * (size_t)rows, sizeof *hexes);
    free(heap);
    heap = calloc((size_t)columns * (size_t)rows * (NEIGHBOURS + MAX_ROUTES), sizeof *heap);
    promised(hexes && heap);
    version++;
    for (int i = 0; i < columns * rows; i++)
        hexes[i].cost = 1;
    return true;
}

static bool change_cost(int x, int y, int change, int radius)
{
    promised(abs(change) <= 10 && radius >= 0);
    if (hex_at(x, y) < 0 || radius == 0)
        return false;
    version++;
    for (int i = 0; i < columns * rows; i++) {
        const int down = i / columns - y;
        const int across = i % columns - i / columns / 2 - (x - y / 2);
        const int steps = (abs(down) + abs(across) + abs(down + across)) / 2;
        if (steps >= radius)
            continue;
        const float share = bug == FLOATING ? 1 - (float)steps / (float)radius
                                            : (float)(radius - steps) / (float)radius;
        const float gain = (float)change * share;
        const int cost = hexes[i].cost + (int)(bug == TRUNCATING ? gain : floorf(gain));
        hexes[i].cost = cost > MAX_COST && bug != UNCAPPED ? MAX_COST : cost * (cost > 0);
    }
    return true;
}

static bool toggle_air_route(int from, int to)
{
    if (from < 0 || to < 0)
        return false;
    Hex *hex = &hexes[from];
    for (int i = 0; i < hex->route_count; i++) {
        if (hex->routes[i] == to) {
            hex->route_count--;
            hex->routes[i] = hex->routes[bug == POPPING ? i : hex->route_count];
            version += bug != STALE;
            return true;
        }
    }
    if (hex->route_count == MAX_ROUTES)
        return false;
    hex->routes[hex->route_count++] = to;
    version++;
    return true;
}

/* The hexagon that way number `way` leads to, or -1: first by land, then by air. */
static int destination(int from, int way)
{
    const int x = from % columns;
    const int y = from / columns;
    if (way >= NEIGHBOURS)
        return hexes[from].routes[way - NEIGHBOURS];
    if (way < 2)
        return hex_at(x + 2 * way - 1, y);
    return hex_at(x + (y + (bug == SWAPPED)) % 2 - way % 2, way < 4 ? y - 1 : y + 1);
}

static void reach(int hex, int distance)
{
    if (hex < 0 || (hexes[hex].distance >= 0 && hexes[hex].distance <= distance))
        return;
    hexes[hex].distance = distance;
    int i = heap_size++;
    for (; i > 0 && heap[(i - 1) / 2].distance > distance; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = (Entry){distance, hex};
}

static Entry pop(void)
{
    const Entry top = heap[0];
    const Entry last = heap[--heap_size];
    int i = 0;
    for (int child; (child = 2 * i + 1) < heap_size; i = child) {
        if (bug != SIFTING && child + 1 < heap_size &&
            heap[child + 1].distance < heap[child].distance)
            child++;
        if (heap[child].distance >= last.distance)
            break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

static int search(int from, int to)
{
    for (int i = 0; i < columns * rows; i++)
        hexes[i].distance = -1;
    heap_size = 0;
    for (reach(from, 0); heap_size > 0;) {
        const Entry top = pop();
        const Hex *hex = &hexes[top.hex];
        if (getenv("VIVARIUM_LOG"))
            fprintf(stderr, "movhex.c:%d: @settle %d %d %d\n", __LINE__, top.hex % columns,
                    top.hex / columns, top.distance);
        if (top.hex == to && (hex->cost > 0 || to == from || bug != SKIPPING))
            return hex->distance;
        if (top.distance > hex->distance || (hex->cost == 0 && bug != FLYING))
            continue;
        for (int way = hex->cost > 0 ? 0 : NEIGHBOURS; way < NEIGHBOURS + hex->route_count; way++)
            reach(destination(top.hex, way), top.distance + hex->cost);
    }
    return -1;
}

static int travel_cost(int from, int to)
{
    if (from < 0 || to < 0)
        return -1;
    Cached *slot = &cache[(from * 61 + to) % CACHE_SLOTS];
    if (slot->version != version || slot->from != from || slot->to != to)
        *slot = (Cached){from, to, version, search(from, to)};
    return slot->cost;
}

int main(int argc, char **argv)
{
    static const char *const names[BUGS] = {"",         "flying",  "swapped", "truncating",
                                            "uncapped", "stale",   "sifting", "popping",
                                            "floating", "skipping"};
    for (Bug named = NO_BUG; argc > 1 && named < BUGS; named++)
        bug = strcmp(argv[1], names[named]) == 0 ? named : bug;
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        char *rest = line + strcspn(line, " ");
        int n[4];
        for (int i = 0; i < 4; i++)
            n[i] = (int)strtol(rest, &rest, 10);
        if (strncmp(line, "travel", 6) == 0)
            printf("%d\n", travel_cost(hex_at(n[0], n[1]), hex_at(n[2], n[3])));
        else if (line[0] == 't')
            puts(toggle_air_route(hex_at(n[0], n[1]), hex_at(n[2], n[3])) ? "OK" : "KO");
        else
            puts((line[0] == 'i' ? init(n[0], n[1]) : change_cost(n[0], n[1], n[2], n[3])) ? "OK"
                                                                                           : "KO");
    }
    free(heap);
    free(hexes);
    return 0;
}
