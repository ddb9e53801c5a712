/* An ant farm: its rooms, the links between them, and the ants that must cross it. */
#ifndef VIVARIUM_LEMIN_FARM_H
#define VIVARIUM_LEMIN_FARM_H

#include "core/base/arena.h"
#include "core/base/buffer.h"
#include "core/base/hash_index.h"
#include "core/base/phrase.h"

enum { FARM_MAX_ANTS = INT32_MAX, FARM_MAX_ROOMS = 5000000, FARM_MAX_LINKS = 20000000 };

typedef struct LeminRoom {
    Text name; /* borrowed from the input */
    int32_t x;
    int32_t y;
    uint32_t line;
} LeminRoom;

typedef struct LeminLink {
    uint32_t a;
    uint32_t b;
    uint32_t line;
} LeminLink;

typedef struct LeminNeighbour {
    uint32_t room;
    uint32_t link;
} LeminNeighbour;

/* Once parsed, a farm has a start, an end, a path between them, and no self or repeated link. */
typedef struct Farm {
    uint32_t ants;
    uint32_t start;
    uint32_t end;
    uint32_t room_count;
    uint32_t link_count;
    LeminRoom *rooms;
    LeminLink *links;
    uint32_t *first_neighbour; /* room r's neighbours are from [r] up to [r + 1] */
    LeminNeighbour *neighbours;
    bool direct;       /* a link joins the start to the end */
    bool one_per_link; /* if false, a direct link carries all the ants at once */
    HashIndex names;
    Buffer normalised; /* the input, if farm_read had to change it; the names are then in here */
    Arena arena;
} Farm;

void farm_free(Farm *farm);

/* The room with this name, or NONE. With NONE, the probe says where to add the name. */
uint32_t farm_probe_room(const Farm *farm, Text name, HashProbe *probe);
uint32_t farm_find_room(const Farm *farm, Text name);

/* The link between two rooms, or NONE. */
uint32_t farm_find_link(const Farm *farm, uint32_t a, uint32_t b);

/* Fills first_neighbour and neighbours, which must be large enough, from the links. */
void farm_index_links(Farm *farm);

/*
 * Sets each room's distance in links from `origin`, or NONE, and lists the rooms reached in
 * `order`, nearest first. Returns how many there are.
 */
uint32_t farm_distances(const Farm *farm, uint32_t origin, uint32_t *distance, uint32_t *order);

static inline uint32_t farm_degree(const Farm *farm, uint32_t room)
{
    return farm->first_neighbour[room + 1] - farm->first_neighbour[room];
}

static inline const LeminNeighbour *farm_neighbours(const Farm *farm, uint32_t room)
{
    return farm->neighbours + farm->first_neighbour[room];
}

/* The start and the end, which hold any number of ants. */
static inline bool farm_is_terminal(const Farm *farm, uint32_t room)
{
    return room == farm->start || room == farm->end;
}

static inline bool farm_is_crossed_at_once(const Farm *farm)
{
    return farm->direct && !farm->one_per_link;
}

static inline Phrase farm_name(const Farm *farm, uint32_t room)
{
    return phrase_name(farm->rooms[room].name);
}

#endif
