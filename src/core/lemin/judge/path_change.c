/*
 * Finds the single change to a solver's paths that saves the most turns.
 *
 * If no rerouting makes the paths shorter, that is the shortest augmenting path. Otherwise the best
 * change is as hard to find as a longest path. But the difference between their paths and optimal
 * ones falls into separate augmenting paths and reroutings, and we take the best of those.
 * There may be as many differences as rooms, so each is scored in a time that depends on its own
 * size: it cuts a few of their paths, and joins the pieces, whose lengths are known, in a new way.
 *
 * An arc is one direction of a link: 2 × link from its room `a`, and one more from its room `b`.
 */
#include "core/lemin/judge/shown_moves.h"

#include <stdlib.h>

/* The search gives up after so many steps for each arc, since a rerouting would never let it end.
 */
enum { STEPS_PER_ARC = 50 };

/* The arcs by which a set of paths enters and leaves each room, or NONE. */
typedef struct RoomArcs {
    uint32_t in;
    uint32_t out;
} RoomArcs;

/* A room's exit in the search. A hop to it takes an arc, and then undoes one if it meets a path. */
typedef struct Exit {
    int32_t length; /* INT32_MAX until it is reached */
    uint32_t from;
    uint32_t takes; /* NONE if the hop only goes back along a path */
    uint32_t undoes;
    uint32_t next_in_queue;
    bool queued;
} Exit;

/* Where an arc lies on their paths: it leaves `rooms[step]` of that route. */
typedef struct Place {
    uint32_t route;
    uint32_t step;
} Place;

/* A number of paths, and the links that they have in all. */
typedef struct Total {
    int64_t paths;
    int64_t links;
} Total;

typedef struct Finder {
    const Farm *farm;
    const LeminRoute *routes; /* theirs */
    bool *in_use;             /* of each arc: by their paths that are worth using */
    RoomArcs *theirs;         /* the same paths, by room */
    RoomArcs *ours;           /* the optimal paths */
    bool *differs;            /* of each arc: one of those two sets of paths has it */
    Place *places;            /* of each arc in use */
    Total *shorter;           /* [n]: their paths of fewer than n links, up to n = room_count */
    Place *cuts;              /* of the arcs that the difference being tried drops, in order */
    uint32_t cut_count;
    Total *swapped; /* the paths that it makes, and as negative totals those that it cuts */
    uint32_t swapped_count;
    LeminRoute *paths; /* space to score a set of paths in */
    uint32_t *rooms;   /* of those paths */
    uint32_t *change;  /* the arcs that the change being tried turns on or off */
    uint32_t change_count;
    uint32_t *best;
    uint32_t best_count;
    LeminPathsScore best_score;
    Exit *exits; /* of each room */
    uint32_t last_in_queue;
} Finder;

static uint32_t arc_to(const Farm *farm, LeminNeighbour next)
{
    return 2 * next.link + (farm->links[next.link].a == next.room);
}

static uint32_t arc_between(const Farm *farm, uint32_t from, uint32_t to)
{
    return arc_to(farm, (LeminNeighbour){to, farm_find_link(farm, from, to)});
}

static LeminLink link_of(const Farm *farm, uint32_t arc)
{
    const LeminLink link = farm->links[arc / 2];
    return arc % 2 == 0 ? link : (LeminLink){link.b, link.a, link.line};
}

/* Flags the arcs of some routes. Unless `rooms` is NULL, it also lists them by room. */
static void mark_routes(const Farm *farm, const LeminRoute *routes, uint32_t count, bool *in_use,
                        RoomArcs *rooms)
{
    if (rooms)
        memset(rooms, 0xFF, farm->room_count * sizeof *rooms);
    for (const LeminRoute *route = routes; route < routes + count; route++) {
        for (uint32_t step = 0; step < route->length; step++) {
            const uint32_t arc = arc_between(farm, route->rooms[step], route->rooms[step + 1]);
            in_use[arc] = true;
            if (rooms)
                rooms[route->rooms[step]].out = rooms[route->rooms[step + 1]].in = arc;
        }
    }
}

static void toggle(const Finder *finder, const uint32_t *arcs, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        finder->in_use[arcs[i]] ^= true;
}

/* Follows the arcs in use, and scores the paths that they make. */
static LeminPathsScore trace(const Finder *finder)
{
    const Farm *farm = finder->farm;
    uint32_t *rooms = finder->rooms;
    uint32_t count = 0;
    for (uint32_t i = 0; i < farm_degree(farm, farm->start); i++) {
        const LeminNeighbour *next = farm_neighbours(farm, farm->start) + i;
        if (!finder->in_use[arc_to(farm, *next)])
            continue;
        LeminRoute route = {rooms, .length = 1};
        rooms[0] = farm->start;
        for (; (rooms[route.length] = next->room) != farm->end; route.length++)
            for (next = farm_neighbours(farm, next->room); !finder->in_use[arc_to(farm, *next)];)
                next++;
        rooms += route.length + 1;
        finder->paths[count++] = route;
    }
    lemin_routes_sort(finder->paths, count);
    return lemin_paths_score(farm, finder->paths, count);
}

/* Keeps the change if it is the best so far, and empties it. */
static void offer_change(Finder *finder, LeminPathsScore score)
{
    const LeminPathsScore best = finder->best_score;
    if (score.turns < best.turns || (score.turns == best.turns && score.exact < best.exact)) {
        memcpy(finder->best, finder->change, finder->change_count * sizeof *finder->best);
        finder->best_count = finder->change_count;
        finder->best_score = score;
    }
    finder->change_count = 0;
}

static void index_routes(Finder *finder, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const LeminRoute *route = &finder->routes[i];
        for (uint32_t step = 0; step < route->length; step++)
            finder->places[arc_between(finder->farm, route->rooms[step], route->rooms[step + 1])] =
                (Place){i, step};
    }
    Total total = {0};
    for (uint32_t length = 0; length <= finder->farm->room_count; length++) {
        finder->shorter[length] = total;
        while (total.paths < count && finder->routes[total.paths].length == length)
            total = (Total){total.paths + 1, total.links + length};
    }
}

static int compare_places(const void *a, const void *b)
{
    const Place *first = a;
    const Place *second = b;
    return first->route != second->route ? COMPARE(first->route, second->route)
                                         : COMPARE(first->step, second->step);
}

/* The links to the end from an arc that the difference adds. A piece of a path takes one jump. */
static uint32_t links_from(const Finder *finder, uint32_t arc)
{
    for (uint32_t links = 1;; links++) {
        uint32_t room = link_of(finder->farm, arc).b;
        if (room == finder->farm->end)
            return links;
        if (finder->theirs[room].in != NONE) {
            const Place *cut = bsearch(&finder->places[finder->theirs[room].in], finder->cuts,
                                       finder->cut_count, sizeof *cut, compare_places);
            const LeminRoute *route = &finder->routes[cut->route];
            if (cut + 1 == finder->cuts + finder->cut_count || cut[1].route != cut->route)
                return links + route->length - cut->step - 1;
            links += cut[1].step - cut->step - 1;
            room = route->rooms[cut[1].step];
        }
        arc = finder->ours[room].out;
    }
}

static void list_swapped_paths(Finder *finder)
{
    const uint32_t *const end = finder->change + finder->change_count;
    Total *swapped = finder->swapped;
    finder->cut_count = 0;
    for (const uint32_t *arc = finder->change; arc < end; arc++)
        if (finder->in_use[*arc])
            finder->cuts[finder->cut_count++] = finder->places[*arc];
    qsort(finder->cuts, finder->cut_count, sizeof *finder->cuts, compare_places);
    for (const uint32_t *arc = finder->change; arc < end; arc++)
        if (!finder->in_use[*arc] && link_of(finder->farm, *arc).a == finder->farm->start)
            *swapped++ = (Total){1, links_from(finder, *arc)};
    for (uint32_t i = 0; i < finder->cut_count; i++) {
        const Place cut = finder->cuts[i];
        const LeminRoute *route = &finder->routes[cut.route];
        if (i > 0 && finder->cuts[i - 1].route == cut.route)
            continue;
        *swapped++ = (Total){-1, -(int64_t)route->length};
        if (cut.step > 0)
            *swapped++ =
                (Total){1, cut.step + links_from(finder, finder->ours[route->rooms[cut.step]].out)};
    }
    finder->swapped_count = (uint32_t)(swapped - finder->swapped);
}

/* The paths of fewer than `length` links, once the difference is made. */
static Total shorter_than(const Finder *finder, int64_t length)
{
    Total total = finder->shorter[MIN(length, finder->farm->room_count)];
    for (const Total *path = finder->swapped; path < finder->swapped + finder->swapped_count;
         path++)
        if (llabs(path->links) < length)
            total = (Total){total.paths + path->paths, total.links + path->links};
    return total;
}

static int64_t ants_delivered(Total paths, int64_t turns)
{
    return paths.paths * (turns + 1) - paths.links;
}

/* The turns that `trace` would give with the difference made, if those are no worse than the best.
 */
static LeminPathsScore score_difference(Finder *finder)
{
    const Farm *farm = finder->farm;
    list_swapped_paths(finder);
    if (farm_is_crossed_at_once(farm) && shorter_than(finder, 2).paths > 0)
        return lemin_paths_score(farm, &(LeminRoute){.length = 1}, 1);
    uint32_t turns = 1;
    for (uint32_t high = finder->best_score.turns + 1; turns < high;) {
        const uint32_t middle = turns + (high - turns) / 2;
        if (ants_delivered(shorter_than(finder, middle + 1), middle) < farm->ants)
            turns = middle + 1;
        else
            high = middle;
    }
    /* Paths as long as the turns take only the ants that are left, one each, so none is spare. */
    const Total used = shorter_than(finder, turns);
    const bool are_left = ants_delivered(used, turns) < farm->ants;
    const double exact =
        are_left ? turns : (double)(farm->ants + used.links) / (double)used.paths - 1;
    return (LeminPathsScore){.turns = turns, .exact = exact};
}

/*
 * The arc that must change together with `arc`, because of the room at its head or its tail; or
 * NONE. If both sets of paths use that room, it is the other set's arc on the same side of the
 * room. If only one does, it is that set's arc on the other side.
 */
static uint32_t partner(const Finder *finder, uint32_t arc, bool at_head)
{
    const LeminLink link = link_of(finder->farm, arc);
    const uint32_t room = at_head ? link.b : link.a;
    if (farm_is_terminal(finder->farm, room))
        return NONE;
    const RoomArcs own = finder->in_use[arc] ? finder->theirs[room] : finder->ours[room];
    const RoomArcs other = finder->in_use[arc] ? finder->ours[room] : finder->theirs[room];
    if (other.in == NONE)
        return at_head ? own.out : own.in;
    return at_head ? other.in : other.out;
}

static void try_differences(Finder *finder, const LeminPlan *best)
{
    const Farm *farm = finder->farm;
    bool *differs = finder->differs;
    mark_routes(farm, best->routes, best->route_count, differs, finder->ours);
    for (uint32_t arc = 0; arc < 2 * farm->link_count; arc++)
        differs[arc] ^= finder->in_use[arc];
    for (uint32_t first = 0; first < 2 * farm->link_count; first++) {
        if (!differs[first])
            continue;
        differs[first] = false;
        finder->change[finder->change_count++] = first;
        for (uint32_t i = 0; i < 2 * finder->change_count; i++) {
            const uint32_t arc = partner(finder, finder->change[i / 2], i % 2 == 0);
            if (arc != NONE && differs[arc]) {
                differs[arc] = false;
                finder->change[finder->change_count++] = arc;
            }
        }
        offer_change(finder, score_difference(finder));
    }
}

static void reach(Finder *finder, uint32_t room, Exit by)
{
    Exit *exit = &finder->exits[room];
    if (by.length >= exit->length)
        return;
    by.next_in_queue = exit->queued ? exit->next_in_queue : NONE;
    by.queued = true;
    const bool was_queued = exit->queued;
    *exit = by;
    if (!was_queued) {
        finder->exits[finder->last_in_queue].next_in_queue = room;
        finder->last_in_queue = room;
    }
}

static void hop_from(Finder *finder, uint32_t room)
{
    const Farm *farm = finder->farm;
    const int32_t length = finder->exits[room].length;
    const uint32_t back = room != farm->start ? finder->theirs[room].in : NONE;
    if (back != NONE && link_of(farm, back).a != farm->start)
        reach(finder, link_of(farm, back).a, (Exit){length - 1, room, NONE, .undoes = back});
    for (uint32_t i = 0; i < farm_degree(farm, room); i++) {
        const LeminNeighbour next = farm_neighbours(farm, room)[i];
        const uint32_t arc = arc_to(farm, next);
        if (finder->in_use[arc] || finder->in_use[arc ^ 1] || next.room == farm->start)
            continue;
        const uint32_t undoes = next.room != farm->end ? finder->theirs[next.room].in : NONE;
        const uint32_t to = undoes != NONE ? link_of(farm, undoes).a : next.room;
        if (to != farm->start)
            reach(finder, to, (Exit){length + (undoes == NONE), room, arc, .undoes = undoes});
    }
}

/* Bellman and Ford's search, since undoing an arc has a negative length. */
static void try_shortest_augmenting_path(Finder *finder)
{
    const Farm *farm = finder->farm;
    Exit *exits = finder->exits;
    for (uint32_t room = 0; room < farm->room_count; room++)
        exits[room] = (Exit){.length = room == farm->start ? 0 : INT32_MAX, .next_in_queue = NONE};
    int64_t steps_left = 2 * (int64_t)farm->link_count * STEPS_PER_ARC;
    uint32_t room = farm->start;
    for (; room != NONE && steps_left > 0; room = exits[room].next_in_queue) {
        steps_left -= farm_degree(farm, room);
        if (room != farm->end)
            hop_from(finder, room);
        exits[room].queued = false;
    }
    if (room != NONE || exits[farm->end].length == INT32_MAX)
        return;
    for (room = farm->end; room != farm->start; room = exits[room].from) {
        if (exits[room].takes != NONE)
            finder->change[finder->change_count++] = exits[room].takes;
        if (exits[room].undoes != NONE)
            finder->change[finder->change_count++] = exits[room].undoes;
    }
    toggle(finder, finder->change, finder->change_count);
    const LeminPathsScore score = trace(finder);
    toggle(finder, finder->change, finder->change_count);
    offer_change(finder, score);
}

/* Lists the links of `routes` whose arcs are not among `others`. */
static uint32_t list_links(const Farm *farm, const LeminRoute *routes, uint32_t count,
                           const bool *others, LeminLink *links)
{
    uint32_t listed = 0;
    for (const LeminRoute *route = routes; route < routes + count; route++) {
        for (uint32_t step = 0; step < route->length; step++) {
            const uint32_t arc = arc_between(farm, route->rooms[step], route->rooms[step + 1]);
            if (!others[arc])
                links[listed++] = link_of(farm, arc);
        }
    }
    return listed;
}

/* `before` is how many of their routes still have ants, once those are shared well. */
static bool write_change(Finder *finder, LeminShownMoves *shown, uint32_t before)
{
    const Farm *farm = finder->farm;
    LeminPathChange *change = &shown->advice.change;
    const size_t max_links = (size_t)farm->room_count + farm_degree(farm, farm->start);
    bool *old_arcs = ARENA_ARRAY(&shown->arena, bool, 2 * (size_t)farm->link_count);
    bool *new_arcs = ARENA_ARRAY(&shown->arena, bool, 2 * (size_t)farm->link_count);
    change->added = ARENA_ARRAY(&shown->arena, LeminLink, max_links);
    change->dropped = ARENA_ARRAY(&shown->arena, LeminLink, max_links);
    if (shown->arena.failed)
        return false;
    toggle(finder, finder->best, finder->best_count);
    const uint32_t after = trace(finder).used;
    mark_routes(farm, shown->routes, before, old_arcs, NULL);
    mark_routes(farm, finder->paths, after, new_arcs, NULL);
    change->added_count = list_links(farm, finder->paths, after, old_arcs, change->added);
    change->dropped_count = list_links(farm, shown->routes, before, new_arcs, change->dropped);
    change->adds_path = after > before;
    return true;
}

bool lemin_advice_find_change(LeminShownMoves *shown)
{
    const Farm *farm = shown->farm;
    const size_t arcs = 2 * (size_t)farm->link_count;
    const uint32_t max_paths = farm_degree(farm, farm->start);
    const LeminPathsScore own = lemin_paths_score(farm, shown->routes, shown->route_count);
    Arena scratch = {0};
    Finder finder = {
        .farm = farm,
        .routes = shown->routes,
        .in_use = ARENA_ARRAY(&scratch, bool, arcs),
        .theirs = ARENA_ARRAY(&scratch, RoomArcs, farm->room_count),
        .ours = ARENA_ARRAY(&scratch, RoomArcs, farm->room_count),
        .differs = ARENA_ARRAY(&scratch, bool, arcs),
        .places = ARENA_ARRAY(&scratch, Place, arcs),
        .shorter = ARENA_ARRAY(&scratch, Total, farm->room_count + 1),
        .cuts = ARENA_ARRAY(&scratch, Place, (size_t)farm->room_count + max_paths),
        .swapped = ARENA_ARRAY(&scratch, Total, 2 * (size_t)max_paths),
        .paths = ARENA_ARRAY(&scratch, LeminRoute, max_paths),
        .rooms = ARENA_ARRAY(&scratch, uint32_t, farm->room_count + 2 * (size_t)max_paths),
        .change = ARENA_ARRAY(&scratch, uint32_t, arcs),
        .best = ARENA_ARRAY(&scratch, uint32_t, arcs),
        .best_score = own,
        .exits = ARENA_ARRAY(&scratch, Exit, farm->room_count),
        .last_in_queue = farm->start,
    };
    if (!scratch.failed) {
        mark_routes(farm, shown->routes, own.used, finder.in_use, finder.theirs);
        try_shortest_augmenting_path(&finder);
        index_routes(&finder, own.used);
        try_differences(&finder, &shown->best);
    }
    const uint32_t before = shown->advice.ants ? own.used : shown->route_count;
    const bool found =
        !scratch.failed && (finder.best_count == 0 || write_change(&finder, shown, before));
    shown->advice.change.saves = own.turns - finder.best_score.turns;
    arena_free(&scratch);
    return found;
}
