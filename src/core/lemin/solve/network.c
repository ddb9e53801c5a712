#include "core/lemin/solve/network.h"

#include <stdlib.h>

typedef struct Builder {
    LeminNetwork *network;
    const Farm *farm;
    uint32_t *degree;   /* of each room, not counting dead ends; 0 for a room in one */
    uint32_t *junction; /* of each room, or NONE */
    uint32_t *next_arc; /* of each junction: its first arc that is not filled in */
    bool *walked;       /* of each link */
    uint32_t inner_count;
} Builder;

static bool is_live(const Builder *builder, uint32_t room)
{
    return builder->degree[room] > 0;
}

/* The first live neighbour of a room that is not across the given link. */
static LeminNeighbour onward(const Builder *builder, uint32_t room, uint32_t link)
{
    const LeminNeighbour *next = farm_neighbours(builder->farm, room);
    while (next->link == link || !is_live(builder, next->room))
        next++;
    return *next;
}

static void drop_dead_ends(Builder *builder)
{
    for (uint32_t tip = 0; tip < builder->farm->room_count; tip++) {
        uint32_t room = tip;
        while (builder->degree[room] == 1 && !farm_is_terminal(builder->farm, room)) {
            builder->degree[room] = 0;
            room = onward(builder, room, NONE).room;
            builder->degree[room]--;
        }
    }
}

static void number_junctions(Builder *builder, bool contracted)
{
    LeminNetwork *network = builder->network;
    const Farm *farm = builder->farm;
    network->rooms[START_JUNCTION] = farm->start;
    network->rooms[END_JUNCTION] = farm->end;
    network->junction_count = 2;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        builder->junction[room] = NONE;
        if (builder->degree[room] > (contracted ? 2 : 0) && !farm_is_terminal(farm, room))
            network->rooms[network->junction_count++] = room;
    }
    for (uint32_t junction = 0; junction < network->junction_count; junction++) {
        builder->junction[network->rooms[junction]] = junction;
        builder->next_arc[junction] = network->arc_count;
        network->arc_count += builder->degree[network->rooms[junction]];
        network->first_arc[junction + 1] = network->arc_count;
    }
}

/* Follows a corridor from a junction's neighbour to the next junction, and adds both its arcs. */
static void walk_corridor(Builder *builder, uint32_t from, LeminNeighbour next)
{
    LeminNetwork *network = builder->network;
    const uint32_t inner = builder->inner_count;
    while (builder->junction[next.room] == NONE) {
        network->inner[builder->inner_count++] = next.room;
        next = onward(builder, next.room, next.link);
    }
    builder->walked[next.link] = true;
    const uint32_t rooms = builder->inner_count - inner;
    for (uint32_t i = rooms; i-- > 0;)
        network->inner[builder->inner_count++] = network->inner[inner + i];

    const uint32_t to = builder->junction[next.room];
    const uint32_t out = builder->next_arc[from]++;
    const uint32_t back = builder->next_arc[to]++;
    network->arcs[out] = (LeminArc){to, back, rooms + 1, inner};
    network->arcs[back] = (LeminArc){from, out, rooms + 1, inner + rooms};
}

static void walk_corridors(Builder *builder)
{
    for (uint32_t junction = 0; junction < builder->network->junction_count; junction++) {
        const uint32_t room = builder->network->rooms[junction];
        const LeminNeighbour *neighbours = farm_neighbours(builder->farm, room);
        for (uint32_t i = 0; i < farm_degree(builder->farm, room); i++)
            if (is_live(builder, neighbours[i].room) && !builder->walked[neighbours[i].link])
                walk_corridor(builder, junction, neighbours[i]);
    }
}

static bool build(LeminNetwork *network, bool contracted, Arena *scratch)
{
    const Farm *farm = network->farm;
    const size_t rooms = farm->room_count;
    Builder builder = {
        .network = network,
        .farm = farm,
        .degree = ARENA_ARRAY(scratch, uint32_t, rooms),
        .junction = ARENA_ARRAY(scratch, uint32_t, rooms),
        .next_arc = ARENA_ARRAY(scratch, uint32_t, rooms),
        .walked = ARENA_ARRAY(scratch, bool, farm->link_count),
    };
    network->rooms = ARENA_ARRAY(&network->arena, uint32_t, rooms);
    network->first_arc = ARENA_ARRAY(&network->arena, uint32_t, rooms + 1);
    if (scratch->failed || network->arena.failed)
        return false;
    for (uint32_t room = 0; room < rooms; room++)
        builder.degree[room] = farm_degree(farm, room);
    if (contracted)
        drop_dead_ends(&builder);
    number_junctions(&builder, contracted);

    network->arcs = ARENA_ARRAY(&network->arena, LeminArc, network->arc_count);
    network->inner = ARENA_ARRAY(&network->arena, uint32_t, 2 * (rooms - network->junction_count));
    if (network->arena.failed)
        return false;
    walk_corridors(&builder);
    return true;
}

LeminNetwork *lemin_network_create(const Farm *farm, bool contracted)
{
    LeminNetwork *network = calloc(1, sizeof *network);
    if (!network)
        return NULL;
    network->farm = farm;
    network->references = 1;
    Arena scratch = {0};
    const bool built = build(network, contracted, &scratch);
    arena_free(&scratch);
    if (built)
        return network;
    lemin_network_release(network);
    return NULL;
}

void lemin_network_release(LeminNetwork *network)
{
    if (--network->references > 0)
        return;
    arena_free(&network->arena);
    free(network);
}

uint32_t lemin_network_room_along(const LeminNetwork *network, uint32_t arc, uint32_t links)
{
    const LeminArc *corridor = &network->arcs[arc];
    if (links == 0)
        return network->rooms[lemin_network_origin(network, arc)];
    if (links == corridor->length)
        return network->rooms[corridor->to];
    return network->inner[corridor->inner + links - 1];
}
