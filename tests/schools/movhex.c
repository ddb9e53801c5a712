/*
 * A Movhex as a student would hand it in, with no code of ours. It trusts the subject's promises,
 * so it aborts on any command that is beyond the course.
 */

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COST = 100, MAX_ROUTES = 5, NEIGHBOURS = 6 };

typedef struct Hex {
    int cost;
    int route_count;
    int routes[MAX_ROUTES];
    int next; /* in its bucket, plus one */
    bool reached;
} Hex;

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
    promised(hexes != NULL);
    for (int i = 0; i < columns * rows; i++)
        hexes[i].cost = 1;
    return true;
}

static bool change_cost(int x, int y, int change, int radius)
{
    promised(abs(change) <= 10 && radius >= 0);
    if (hex_at(x, y) < 0 || radius == 0)
        return false;
    for (int i = 0; i < columns * rows; i++) {
        const int down = i / columns - y;
        const int across = i % columns - i / columns / 2 - (x - y / 2);
        const int steps = (abs(down) + abs(across) + abs(down + across)) / 2;
        if (steps >= radius)
            continue;
        const float share = (float)(radius - steps) / (float)radius;
        const int cost = hexes[i].cost + (int)floorf((float)change * share);
        hexes[i].cost = cost > MAX_COST ? MAX_COST : cost * (cost > 0);
    }
    return true;
}

static bool toggle_air_route(int from, int to)
{
    if (from < 0 || to < 0)
        return false;
    promised(from != to);
    Hex *hex = &hexes[from];
    for (int i = 0; i < hex->route_count; i++) {
        if (hex->routes[i] == to) {
            hex->routes[i] = hex->routes[--hex->route_count];
            return true;
        }
    }
    if (hex->route_count == MAX_ROUTES)
        return false;
    hex->routes[hex->route_count++] = to;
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
    return hex_at(x + y % 2 - way % 2, way < 4 ? y - 1 : y + 1);
}

/* A hexagon waits in the bucket of the time at which it can be left, so it is reached only once. */
static int travel_cost(int from, int to)
{
    if (from < 0 || to < 0 || from == to)
        return from >= 0 && from == to ? 0 : -1;
    for (int i = 0; i < columns * rows; i++)
        hexes[i].reached = i == from;
    int buckets[MAX_COST + 1] = {0};
    int waiting = hexes[from].cost > 0;
    buckets[hexes[from].cost] = from + 1;
    hexes[from].next = 0;
    for (int time = 0; waiting > 0;) {
        const int at = buckets[time % (MAX_COST + 1)] - 1;
        if (at < 0) {
            time++;
            continue;
        }
        buckets[time % (MAX_COST + 1)] = hexes[at].next;
        waiting--;
        for (int way = 0; way < NEIGHBOURS + hexes[at].route_count; way++) {
            const int next = destination(at, way);
            if (next == to)
                return time;
            if (next < 0 || hexes[next].reached || hexes[next].cost == 0)
                continue;
            int *bucket = &buckets[(time + hexes[next].cost) % (MAX_COST + 1)];
            hexes[next].reached = true;
            hexes[next].next = *bucket;
            *bucket = next + 1;
            waiting++;
        }
    }
    return -1;
}

int main(void)
{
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
    free(hexes);
    return 0;
}
