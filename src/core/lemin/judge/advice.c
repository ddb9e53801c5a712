/*
 * Why legal moves take more turns than they need, and what would help most.
 *
 * The lost turns have two causes. The ants may be shared badly among the solver's own paths, or
 * wait on them. And other paths may be better, however well the ants are shared.
 */
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"

/* On a larger map, Edmonds-Karp would take much longer than the rest of a verdict. */
enum { MAX_LINKS_TO_COMPARE = 20000 };

/* Every route of legal moves reaches the end. `taken` has a flag for each room. */
static bool are_separate(const LeminShownMoves *shown, bool *taken)
{
    for (uint32_t i = 0; i < shown->route_count; i++) {
        const LeminRoute *route = &shown->routes[i];
        for (uint32_t step = 1; step < route->length; step++) {
            const uint32_t room = route->rooms[step];
            if (taken[room] || farm_is_terminal(shown->farm, room))
                return false;
            taken[room] = true;
        }
    }
    return true;
}

static bool is_taken_at_once(const Farm *farm, const LeminRoute *route)
{
    return route->length == 1 && farm_is_crossed_at_once(farm);
}

/* The most ants that route `i` can deliver in time. */
static uint32_t capacity(const LeminShownMoves *shown, LeminPathsScore score, uint32_t i)
{
    const Farm *farm = shown->farm;
    if (i >= score.used)
        return 0;
    return is_taken_at_once(farm, &shown->routes[i]) ? farm->ants
                                                     : score.turns - shown->routes[i].length + 1;
}

/* Moves as few ants as it can: only those that would be late, to the shortest routes with space. */
static void share_again(LeminAdvice *advice, const LeminShownMoves *shown, LeminPathsScore score)
{
    uint32_t last_arrival = 0;
    for (uint32_t i = 0; i < shown->route_count; i++) {
        const LeminRoute *route = &shown->routes[i];
        const bool at_once = is_taken_at_once(shown->farm, route);
        advice->ants[i] = MIN(route->ants, capacity(shown, score, i));
        advice->ants_moved += route->ants - advice->ants[i];
        last_arrival = MAX(last_arrival, at_once ? 1 : route->length + route->ants - 1);
    }
    advice->ants_wait = last_arrival < shown->turns;
    for (uint32_t i = 0, left = advice->ants_moved; left > 0; i++) {
        const uint32_t more = MIN(left, capacity(shown, score, i) - advice->ants[i]);
        advice->ants[i] += more;
        left -= more;
    }
}

/*
 * Edmonds-Karp finds enough paths, but not the shortest. It may also keep too few, if its larger
 * sets are too long: that is likely if our own does no better. Its first path is the shortest, so
 * it cannot lose where one path is best. False when out of memory.
 */
static bool compare_with_edmonds_karp(LeminShownMoves *shown, LeminPathsScore own)
{
    LeminAdvice *advice = &shown->advice;
    if (shown->best.route_count == 1)
        return true;
    advice->like_edmonds_karp = own.used >= shown->best.route_count;
    if (advice->like_edmonds_karp || shown->farm->link_count > MAX_LINKS_TO_COMPARE)
        return true;
    Run *run = strategy_solve(&lemin_edmonds_karp, shown->farm);
    if (!run)
        return false;
    advice->like_edmonds_karp = lemin_search_of(run)->turns >= own.turns;
    run_destroy(run);
    return true;
}

bool lemin_advice_make(LeminShownMoves *shown, uint32_t excess)
{
    LeminAdvice *advice = &shown->advice;
    const Farm *farm = shown->farm;
    bool *taken = ARENA_ARRAY(&shown->arena, bool, farm->room_count);
    if (!taken)
        return false;
    advice->known = are_separate(shown, taken);
    if (!advice->known || excess == 0)
        return true;
    const LeminPathsScore score = lemin_paths_score(farm, shown->routes, shown->route_count);
    advice->lost_to_sharing = shown->turns - score.turns;
    advice->lost_to_paths = excess - advice->lost_to_sharing;
    if (advice->lost_to_sharing > 0) {
        advice->ants = ARENA_ARRAY(&shown->arena, uint32_t, shown->route_count);
        if (!advice->ants)
            return false;
        share_again(advice, shown, score);
    }
    return advice->lost_to_paths == 0 ||
           (compare_with_edmonds_karp(shown, score) && lemin_advice_find_change(shown));
}

static Phrase turns_are(uint32_t turns)
{
    return phrase("%s %s", phrase_count(turns, "turn").text, turns == 1 ? "is" : "are");
}

Phrase lemin_advice_causes(const LeminShownMoves *shown)
{
    const LeminAdvice *advice = &shown->advice;
    if (!advice->known)
        return phrase(
            "The ants do not keep to separate paths, so the lost turns have no simple cause.");
    if (advice->lost_to_paths == 0)
        return phrase("These paths are good enough: %s lost by how the ants are sent along them.",
                      turns_are(advice->lost_to_sharing).text);
    /* The moves do not show a path that has no ants, so the sharing may be what left it out. */
    const bool has_free_path = advice->change.adds_path && advice->change.dropped_count == 0;
    Phrase text;
    if (advice->lost_to_sharing > 0)
        text = phrase("%s lost by how the ants are shared among these paths, and %s by the choice "
                      "of paths.",
                      turns_are(advice->lost_to_sharing).text,
                      phrase_number(advice->lost_to_paths).text);
    else if (has_free_path)
        text = phrase("%s lost by which paths get ants.", turns_are(advice->lost_to_paths).text);
    else
        text = phrase("The ants are shared well: %s lost by the choice of paths.",
                      turns_are(advice->lost_to_paths).text);
    if (has_free_path)
        phrase_add(&text, " The program missed a free path, or found it and gave it no ants.");
    if (advice->like_edmonds_karp)
        phrase_add(&text, " Even a correct Edmonds-Karp can lose here: it counts a cancelled link "
                          "as a step, but that link must cost −1.");
    return text;
}

/* The routes that gain ants, or those that lose some: "the path through a (3 steps)", or "4 paths".
 */
static Phrase name_routes(const LeminShownMoves *shown, bool gaining)
{
    const LeminRoute *route = shown->routes;
    uint32_t count = 0;
    for (uint32_t i = 0; i < shown->route_count; i++) {
        if (COMPARE(shown->advice.ants[i], shown->routes[i].ants) == (gaining ? 1 : -1)) {
            route = &shown->routes[i];
            count++;
        }
    }
    if (count > 1)
        return phrase("%s %s paths", phrase_number(count).text, gaining ? "emptier" : "crowded");
    if (route->length == 1)
        return phrase("the link to the end");
    return phrase("the path through %s (%s)", farm_name(shown->farm, route->rooms[1]).text,
                  phrase_count(route->length, "step").text);
}

Phrase lemin_advice_sharing(const LeminShownMoves *shown)
{
    const LeminAdvice *advice = &shown->advice;
    if (!advice->ants)
        return (Phrase){""};
    if (advice->ants_moved == 0)
        return phrase("Each path has the right ants, but some wait. Let none wait.");
    return phrase("Move %s from %s to %s%s.", phrase_count(advice->ants_moved, "ant").text,
                  name_routes(shown, false).text, name_routes(shown, true).text,
                  advice->ants_wait ? ", and let no ant wait" : "");
}

/* "the link a-b", "the links a-b and b-c", "7 links from a-b on" */
static Phrase name_links(const Farm *farm, const LeminLink *links, uint32_t count)
{
    const Phrase first =
        phrase("%s-%s", farm_name(farm, links[0].a).text, farm_name(farm, links[0].b).text);
    if (count == 1)
        return phrase("the link %s", first.text);
    if (count == 2)
        return phrase("the links %s and %s-%s", first.text, farm_name(farm, links[1].a).text,
                      farm_name(farm, links[1].b).text);
    return phrase("%s and %s more links", first.text, phrase_number(count - 1).text);
}

/* Adds a room to a list of `listed` rooms, unless it is there or is NONE. Returns the new count. */
static uint32_t list_room(uint32_t room, uint32_t *rooms, uint32_t listed)
{
    for (uint32_t i = 0; i < listed; i++)
        if (rooms[i] == room)
            return listed;
    rooms[listed] = room;
    return listed + (room != NONE);
}

/* The same for the rooms that name_links names. */
static uint32_t list_link_rooms(const LeminLink *links, uint32_t count, uint32_t *rooms,
                                uint32_t listed)
{
    for (uint32_t i = 0; i < (count <= 2 ? count : 1); i++)
        listed = list_room(links[i].b, rooms, list_room(links[i].a, rooms, listed));
    return listed;
}

uint32_t lemin_advice_named_rooms(const LeminShownMoves *shown, uint32_t *rooms)
{
    const LeminPathChange *change = &shown->advice.change;
    const LeminMistake *mistake = &shown->transcript.mistake;
    uint32_t count = list_link_rooms(change->added, change->added_count, rooms, 0);
    count = list_link_rooms(change->dropped, change->dropped_count, rooms, count);
    if (mistake->kind != LEMIN_MISTAKE_NONE) {
        count = list_room(mistake->from, rooms, count);
        count = list_room(mistake->to, rooms, count);
    }
    return count;
}

Phrase lemin_advice_change(const LeminShownMoves *shown)
{
    const LeminPathChange *change = &shown->advice.change;
    if (change->added_count == 0)
        return (Phrase){""};
    Phrase text = change->adds_path ? phrase("One more path") : phrase("A rerouting");
    if (change->saves > 0)
        phrase_add(&text, " saves %s", phrase_count(change->saves, "turn").text);
    else
        phrase_add(&text, " is the best first step, but saves no whole turn alone");
    phrase_add(&text, ": use %s", name_links(shown->farm, change->added, change->added_count).text);
    if (change->dropped_count > 0)
        phrase_add(&text, ", and drop %s",
                   name_links(shown->farm, change->dropped, change->dropped_count).text);
    phrase_add(&text, ".");
    return text;
}
