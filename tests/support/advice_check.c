#include "support/advice_check.h"

#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"
#include "support/testing.h"

enum { MAX_PATHS = 256 };

/* Paths as the room after each room, with the ants that take each path. */
typedef struct Paths {
    const Farm *farm;
    uint32_t *next;
    uint32_t first[MAX_PATHS];
    uint32_t ants[MAX_PATHS];
    uint32_t count;
} Paths;

static Paths paths_of(const Farm *farm, const LeminRoute *routes, uint32_t count)
{
    Paths paths = {farm, calloc(farm->room_count, sizeof(uint32_t)), .count = count};
    REQUIRE(paths.next && count <= MAX_PATHS);
    memset(paths.next, 0xFF, farm->room_count * sizeof *paths.next);
    for (uint32_t i = 0; i < count; i++) {
        paths.first[i] = routes[i].rooms[1];
        paths.ants[i] = routes[i].ants;
        for (uint32_t step = 1; step < routes[i].length; step++)
            paths.next[routes[i].rooms[step]] = routes[i].rooms[step + 1];
    }
    return paths;
}

static uint32_t length_of(const Paths *paths, uint32_t path)
{
    uint32_t length = 1;
    for (uint32_t room = paths->first[path]; room != paths->farm->end; room = paths->next[room])
        REQUIRE(length++ <= paths->farm->room_count);
    return length;
}

/* Each ant takes the path on which it arrives first. */
static void share_well(Paths *paths)
{
    uint32_t arrivals[MAX_PATHS] = {0};
    for (uint32_t i = 0; i < paths->count; i++) {
        arrivals[i] = length_of(paths, i);
        paths->ants[i] = 0;
    }
    for (uint32_t ant = 0; ant < paths->farm->ants; ant++) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < paths->count; i++)
            best = arrivals[i] < arrivals[best] ? i : best;
        arrivals[best]++;
        paths->ants[best]++;
    }
}

/* Writes the moves, and opens them as a solver's. `answer` must outlive `shown`. */
static void play(const Paths *paths, Text map, Buffer *answer, LeminShownMoves *shown)
{
    const Farm *farm = paths->farm;
    for (uint32_t turn = 1, arrived = 0; arrived < farm->ants; turn++) {
        for (uint32_t i = 0, first_ant = 1; i < paths->count; first_ant += paths->ants[i++]) {
            uint32_t room = paths->first[i];
            for (uint32_t step = 1; step <= turn && room != NONE; step++) {
                if (turn - step < paths->ants[i]) {
                    buffer_add_format(answer, "L%u-%s ", first_ant + turn - step,
                                      farm_name(farm, room).text);
                    arrived += room == farm->end;
                }
                room = room == farm->end ? NONE : paths->next[room];
            }
        }
        buffer_add_char(answer, '\n');
    }
    Diagnostic error;
    *shown = (LeminShownMoves){0};
    REQUIRE(transcript_read_answer(&shown->transcript, map, buffer_text(answer),
                                   &lemin_rules_default, &error) &&
            lemin_shown_prepare(shown, &lemin_optimal, &error));
    assert_int_equal(shown->transcript.mistake.kind, LEMIN_MISTAKE_NONE);
}

static uint32_t turns_of(const Paths *paths, Text map)
{
    Buffer answer = {0};
    LeminShownMoves shown;
    play(paths, map, &answer, &shown);
    const uint32_t turns = shown.turns;
    lemin_shown_close(&shown);
    buffer_free(&answer);
    return turns;
}

static void apply_change(Paths *paths, const LeminPathChange *change)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < paths->count; i++) {
        bool dropped = paths->ants[i] == 0;
        for (const LeminLink *link = change->dropped;
             link < change->dropped + change->dropped_count; link++)
            dropped |= link->a == paths->farm->start && link->b == paths->first[i];
        if (!dropped)
            paths->first[kept++] = paths->first[i];
    }
    paths->count = kept;
    for (const LeminLink *link = change->dropped; link < change->dropped + change->dropped_count;
         link++)
        paths->next[link->a] = link->a;
    for (const LeminLink *link = change->added; link < change->added + change->added_count; link++)
        *(link->a == paths->farm->start ? &paths->first[paths->count++] : &paths->next[link->a]) =
            link->b;
}

/* The turns, and then the turns before they are rounded up, as one number to compare. */
static double score_of(const Paths *paths)
{
    LeminRoute routes[MAX_PATHS] = {0};
    for (uint32_t i = 0; i < paths->count; i++)
        routes[i].length = length_of(paths, i);
    lemin_routes_sort(routes, paths->count);
    const LeminPathsScore score = lemin_paths_score(paths->farm, routes, paths->count);
    return score.turns + score.exact;
}

static uint32_t root_of(uint32_t *parents, uint32_t half)
{
    while (parents[half] != half)
        half = parents[half] = parents[parents[half]];
    return half;
}

/*
 * The plain way to try each difference from the optimal paths. Room r has an entrance, 2r, and an
 * exit, 2r + 1. A difference is a connected part of what only one of the two sets of paths uses.
 */
static uint32_t *find_differences(const Paths sets[2])
{
    const Farm *farm = sets[0].farm;
    uint32_t *parents = calloc(farm->room_count, 2 * sizeof *parents);
    REQUIRE(parents);
    for (uint32_t half = 0; half < 2 * farm->room_count; half++)
        parents[half] = half;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        for (size_t set = 0; set < 2; set++) {
            const uint32_t next = sets[set].next[room];
            if (next == NONE || next == sets[1 - set].next[room])
                continue;
            if (next != farm->end)
                parents[root_of(parents, 2 * next)] = root_of(parents, 2 * room + 1);
            if (sets[1 - set].next[room] == NONE)
                parents[root_of(parents, 2 * room)] = root_of(parents, 2 * room + 1);
        }
    }
    return parents;
}

static void assert_no_difference_beats(double score, const LeminShownMoves *shown,
                                       AdviceCounts *counts)
{
    const Farm *farm = shown->farm;
    const uint32_t used = lemin_paths_score(farm, shown->routes, shown->route_count).used;
    const Paths sets[] = {paths_of(farm, shown->routes, used),
                          paths_of(farm, shown->best.routes, shown->best.route_count)};
    uint32_t *parents = find_differences(sets);
    Paths mixed = paths_of(farm, NULL, 0);
    uint32_t better = 0;
    for (uint32_t root = 0; root < 2 * farm->room_count; root++) {
        const bool is_unused = sets[0].next[root / 2] == NONE && sets[1].next[root / 2] == NONE;
        if (parents[root] != root || (is_unused && root / 2 != farm->end))
            continue;
        for (uint32_t room = 0; room < farm->room_count; room++)
            mixed.next[room] = sets[root_of(parents, 2 * room + 1) == root].next[room];
        mixed.count = 0;
        for (size_t set = 0; set < 2; set++)
            for (uint32_t i = 0; i < sets[set].count; i++)
                if ((root_of(parents, 2 * sets[set].first[i]) == root) == (set == 1))
                    mixed.first[mixed.count++] = sets[set].first[i];
        assert_true(score <= score_of(&mixed));
        better += score_of(&mixed) < score_of(&sets[0]);
    }
    counts->choices += better > 1;
    free(mixed.next);
    free(parents);
    free(sets[0].next);
    free(sets[1].next);
}

static void check(const Paths *given, Text map, AdviceCounts *counts)
{
    Buffer answer = {0};
    LeminShownMoves shown;
    play(given, map, &answer, &shown);
    const LeminAdvice *advice = &shown.advice;
    assert_true(advice->known);
    assert_int_equal(advice->lost_to_sharing + advice->lost_to_paths,
                     shown.turns - shown.best.turns);
    Paths paths = paths_of(shown.farm, shown.routes, shown.route_count);
    share_well(&paths);
    assert_int_equal(turns_of(&paths, map), shown.turns - advice->lost_to_sharing);
    for (uint32_t i = 0; i < paths.count; i++)
        paths.ants[i] = advice->ants ? advice->ants[i] : shown.routes[i].ants;
    assert_int_equal(turns_of(&paths, map), shown.turns - advice->lost_to_sharing);
    counts->sharings += advice->ants_moved > 0;
    assert_int_equal(advice->change.added_count > 0, advice->lost_to_paths > 0);
    if (advice->lost_to_paths > 0) {
        apply_change(&paths, &advice->change);
        share_well(&paths);
        assert_int_equal(turns_of(&paths, map),
                         shown.turns - advice->lost_to_sharing - advice->change.saves);
        assert_no_difference_beats(score_of(&paths), &shown, counts);
        ++*(advice->change.adds_path ? &counts->new_paths : &counts->reroutings);
        counts->first_steps += advice->change.saves == 0;
    }
    free(paths.next);
    lemin_shown_close(&shown);
    buffer_free(&answer);
}

/* Sharing badly is giving the paths an ant each in turn, however long they are. */
static void check_both_sharings(Paths *paths, Text map, AdviceCounts *counts)
{
    share_well(paths);
    check(paths, map, counts);
    for (uint32_t i = 0; i < paths->count; i++)
        paths->ants[i] = (paths->farm->ants + i) / paths->count;
    check(paths, map, counts);
    free(paths->next);
}

void assert_advice_holds(Text map, AdviceCounts *counts)
{
    LeminShownMoves shown;
    Diagnostic error;
    REQUIRE(lemin_shown_open(&shown, map, &lemin_rules_default, &lemin_greedy, &error));
    Paths greedy = paths_of(shown.farm, shown.routes, shown.route_count);
    Paths optimal = paths_of(shown.farm, shown.best.routes, shown.best.route_count);
    check_both_sharings(&greedy, map, counts);
    check_both_sharings(&optimal, map, counts);
    lemin_shown_close(&shown);
}

/* Walks on to the last free neighbour each time. False if it is stuck before the end. */
static bool wander(Paths *paths, uint32_t room, bool *taken)
{
    const Farm *farm = paths->farm;
    while (room != farm->end && room != NONE) {
        taken[room] = true;
        paths->next[room] = NONE;
        for (uint32_t i = 0; i < farm_degree(farm, room); i++)
            if (!taken[farm_neighbours(farm, room)[i].room])
                paths->next[room] = farm_neighbours(farm, room)[i].room;
        room = paths->next[room];
    }
    return room == farm->end;
}

void assert_advice_holds_on_long_paths(Text map, AdviceCounts *counts)
{
    LeminShownMoves shown;
    Diagnostic error;
    REQUIRE(lemin_shown_open(&shown, map, &lemin_rules_default, &lemin_optimal, &error));
    const Farm *farm = shown.farm;
    Paths paths = paths_of(farm, NULL, 0);
    bool *taken = calloc(farm->room_count, sizeof *taken);
    REQUIRE(taken);
    taken[farm->start] = true;
    for (uint32_t i = 0; i < farm_degree(farm, farm->start); i++) {
        const uint32_t room = farm_neighbours(farm, farm->start)[i].room;
        if (!taken[room] && wander(&paths, room, taken))
            paths.first[paths.count++] = room;
    }
    if (paths.count > 0)
        check_both_sharings(&paths, map, counts);
    else
        free(paths.next);
    free(taken);
    lemin_shown_close(&shown);
}
