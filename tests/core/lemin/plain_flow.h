/* Small random farms, and flows on them worked out in the plainest way, for tests to check against.
 */
#ifndef VIVARIUM_TESTS_PLAIN_FLOW_H
#define VIVARIUM_TESTS_PLAIN_FLOW_H

#include "core/base/random.h"
#include "core/lemin/judge/transcript.h"
#include "core/lemin/lemin.h"
#include "support/testing.h"

enum { PLAIN_ROOMS = 24, PLAIN_NODES = 2 * PLAIN_ROOMS };

#define IN(room) (2 * (room))
#define OUT(room) (2 * (room) + 1)

/* A residual graph of split rooms: whether there is an arc from one node to another. */
typedef struct PlainGraph {
    bool arc[PLAIN_NODES][PLAIN_NODES];
} PlainGraph;

/* A few long paths, with shortcuts between them. One in eight may have a direct link. */
static inline Buffer plain_random_map(uint64_t seed)
{
    Random random = {seed};
    Buffer map = {0};
    const uint32_t rooms = 4 + random_below(&random, 11);
    buffer_add_format(&map, "%u\n##start\nr0 0 0\n##end\n", 1 + random_below(&random, 30));
    for (uint32_t room = 1; room < rooms; room++)
        buffer_add_format(&map, "r%u %u %u\n", room, room, room * room % 7);
    for (uint32_t room = 2, last = 0; room < rooms; room++) {
        buffer_add_format(&map, "r%u-r%u\n", last, room);
        last = room == rooms - 1 || random_below(&random, 4) == 0 ? 0 : room;
        if (last == 0)
            buffer_add_format(&map, "r%u-r1\n", room);
    }
    for (uint32_t extra = random_below(&random, 8); extra > 0; extra--) {
        const uint32_t a = random_below(&random, rooms);
        const uint32_t b = random_below(&random, rooms);
        if (a + b > 1 || seed % 8 == 0)
            buffer_add_format(&map, "r%u-r%u\n", a, b);
    }
    return map;
}

static inline void plain_read(Transcript *transcript, const Buffer *map, const LeminRules *rules)
{
    Diagnostic error;
    REQUIRE(transcript_read(transcript, buffer_text(map), rules, &error));
}

/* With no flow yet. `closed` has a bit for each room that no path may use. */
static inline PlainGraph plain_graph(const Farm *farm, uint32_t closed)
{
    PlainGraph graph = {0};
    REQUIRE(farm->room_count <= PLAIN_ROOMS);
    for (size_t room = 0; room < farm->room_count; room++)
        graph.arc[IN(room)][OUT(room)] =
            room != farm->start && room != farm->end && !(closed >> room & 1);
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const size_t a = farm->links[i].a;
        const size_t b = farm->links[i].b;
        graph.arc[OUT(a)][IN(b)] = graph.arc[OUT(b)][IN(a)] = true;
    }
    return graph;
}

/* Sets each node's distance in arcs from `source`, or NONE, and the node before it. */
static inline void plain_search(const PlainGraph *graph, uint32_t source, uint32_t *distance,
                                uint32_t *parent)
{
    uint32_t queue[PLAIN_NODES] = {source};
    memset(distance, 0xFF, PLAIN_NODES * sizeof *distance);
    distance[source] = 0;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t next = 0; next < PLAIN_NODES; next++) {
            if (distance[next] == NONE && graph->arc[queue[head]][next]) {
                distance[next] = distance[queue[head]] + 1;
                parent[next] = queue[head];
                queue[tail++] = next;
            }
        }
    }
}

static inline void plain_reverse(PlainGraph *graph, uint32_t from, uint32_t to)
{
    graph->arc[from][to] = false;
    graph->arc[to][from] = true;
}

static inline uint32_t plain_maximum_flow(const Farm *farm, uint32_t closed)
{
    PlainGraph graph = plain_graph(farm, closed);
    uint32_t distance[PLAIN_NODES];
    uint32_t parent[PLAIN_NODES] = {0};
    for (uint32_t flow = 0;; flow++) {
        plain_search(&graph, OUT(farm->start), distance, parent);
        uint32_t node = IN(farm->end);
        if (distance[node] == NONE)
            return flow;
        for (; node != OUT(farm->start); node = parent[node])
            plain_reverse(&graph, parent[node], node);
    }
}

#endif
