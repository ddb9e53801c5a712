/*
 * Trips on a strip with any number of air routes: Dijkstra over the slices that routes touch.
 *
 * A way by land passes through every slice between its ends. So each of those slices needs the land
 * costs only to the next one, and they are kept until the map changes.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_STRIP_GRAPH_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_STRIP_GRAPH_H

#include "core/movhex/solve/fast/strip.h"
#include "core/movhex/solve/heap.h"

/* Starts as {0}. Node 2i + lane is that lane of slices[i]. */
typedef struct MovhexStripGraph {
    MovhexStrip land;
    bool is_current; /* clear it when the map changes */
    void *block;     /* holds the three arrays */
    int32_t *slices; /* in rising order */
    struct MovhexStripNode *nodes;
    struct MovhexStripFlight *flights;
    uint32_t slice_count;
    uint64_t trip; /* counts the trips, so that no distance has to be cleared */
    MovhexHeap heap;
} MovhexStripGraph;

/* The most work that the next trip can take, beyond settling nodes that `dijkstra` would too. */
uint64_t movhex_strip_graph_set_up_work(const MovhexStripGraph *graph,
                                        const MovhexTerrain *terrain);

/* The next two add to `work`, and are false when out of memory. This one makes the graph current.
 */
bool movhex_strip_graph_build(MovhexStripGraph *graph, const MovhexTerrain *terrain,
                              uint64_t *work);

/* For a trip whose answer is not trivial. */
bool movhex_strip_graph_cost(MovhexStripGraph *graph, const MovhexTerrain *terrain,
                             MovhexRoute ends, int64_t *cost, uint64_t *work);

void movhex_strip_graph_free(MovhexStripGraph *graph);

#endif
