/* Reads the state of a search for the view: each hexagon, the front of the queue, and paths. */
#ifndef VIVARIUM_MOVHEX_SOLVE_INSPECT_H
#define VIVARIUM_MOVHEX_SOLVE_INSPECT_H

#include "core/movhex/solve/search.h"

/* Hexagons. A search that is shown takes 8 bytes for each, per checkpoint. */
enum { MOVHEX_MAX_SEARCHED = 4000000 };

static inline bool movhex_is_too_large_to_search(const MovhexTerrain *terrain)
{
    return (int64_t)terrain->columns * terrain->rows > MOVHEX_MAX_SEARCHED;
}

typedef enum MovhexHexState { MOVHEX_UNSEEN, MOVHEX_FRONTIER, MOVHEX_SETTLED } MovhexHexState;

typedef struct MovhexHexInfo {
    MovhexHex hex;
    MovhexHexState state;
    bool flooded;      /* `fast` has found that the goal can be reached from here */
    uint64_t distance; /* from the start: 0 if unseen, and final once settled */
} MovhexHexInfo;

/* For a hexagon on the map. */
MovhexHexInfo movhex_inspect_hex(const MovhexSearch *search, MovhexHex hex);

/* A*'s h: a lower bound on the cost from a hexagon to the goal. 0 for `dijkstra`. */
uint32_t movhex_inspect_bound(const MovhexSearch *search, MovhexHex hex);

/* Stores the first hexagons of the frontier in the order of the queue, and counts them. */
size_t movhex_inspect_queue(const MovhexSearch *search, MovhexHexInfo *first, size_t capacity);

typedef struct MovhexStop {
    MovhexHex hex;
    bool by_air; /* how it was reached */
} MovhexStop;

/* The caller frees `stops`. */
typedef struct MovhexPath {
    MovhexStop *stops; /* the start comes first */
    uint32_t count;
    uint32_t flights;
} MovhexPath;

/* The best way so far to a hexagon on the map: no stops if unseen. False when out of memory. */
bool movhex_inspect_path(const MovhexSearch *search, MovhexHex to, MovhexPath *path);

/* The path that an answered search found: no stops for MOVHEX_NO_PATH. False when out of memory. */
bool movhex_inspect_goal_path(const MovhexSearch *search, MovhexPath *path);

#endif
