/* The last stage of parsing: turns the list of links into a graph, and checks that graph. */
#include "core/lemin/parse.h"

/* Flags each link that joins a room to itself or repeats an earlier link. True if there are any. */
static bool find_redundant_links(const Farm *farm, uint32_t *last_seen_from, bool *redundant)
{
    bool found = false;
    memset(last_seen_from, 0xFF, farm->room_count * sizeof *last_seen_from);
    for (uint32_t room = 0; room < farm->room_count; room++) {
        for (uint32_t i = farm->first_neighbour[room]; i < farm->first_neighbour[room + 1]; i++) {
            const LeminNeighbour next = farm->neighbours[i];
            if (last_seen_from[next.room] == room)
                found = redundant[next.link] = true; /* a self link is listed twice, too */
            last_seen_from[next.room] = room;
        }
    }
    return found;
}

static Phrase describe_redundant_link(const Farm *farm, const LeminLink *link)
{
    return phrase("the link %s-%s %s", farm_name(farm, link->a).text, farm_name(farm, link->b).text,
                  link->a == link->b ? "joins a room to itself" : "repeats an earlier one");
}

static bool drop_redundant_links(Farm *farm, const bool *redundant, LeminParseState *parsing)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const LeminLink link = farm->links[i];
        const LineColumn place = {link.line, 0};
        const LeminIssue issue = link.a == link.b ? ISSUE_SELF_LINK : ISSUE_REPEATED_LINK;
        if (redundant[i] && lemin_issue_is_new(parsing, issue))
            diagnostic_set(&parsing->issues[issue], place, "%s",
                           describe_redundant_link(farm, &link).text);
        if (!redundant[i])
            farm->links[kept++] = link;
        else if (parsing->rules->unique_links)
            return FAIL(&parsing->error, place, "%s", describe_redundant_link(farm, &link).text);
        else if (parsing->notes.count < NOTES_KEPT)
            notes_add(&parsing->notes, place, "%s, and is ignored",
                      describe_redundant_link(farm, &link).text);
        else
            parsing->notes.count++;
    }
    farm->link_count = kept;
    farm_index_links(farm);
    return true;
}

static bool connect_with(Farm *farm, LeminParseState *parsing, Arena *scratch)
{
    farm->first_neighbour = ARENA_ARRAY(&farm->arena, uint32_t, farm->room_count + 1);
    farm->neighbours = ARENA_ARRAY(&farm->arena, LeminNeighbour, 2 * (size_t)farm->link_count);
    uint32_t *per_room = ARENA_ARRAY(scratch, uint32_t, farm->room_count);
    uint32_t *order = ARENA_ARRAY(scratch, uint32_t, farm->room_count);
    bool *redundant = ARENA_ARRAY(scratch, bool, farm->link_count);
    if (farm->arena.failed || scratch->failed)
        return FAIL_NO_MEMORY(&parsing->error);
    farm_index_links(farm);
    if (find_redundant_links(farm, per_room, redundant) &&
        !drop_redundant_links(farm, redundant, parsing))
        return false;
    farm_distances(farm, farm->start, per_room, order);
    farm->direct = per_room[farm->end] == 1;
    if (per_room[farm->end] != NONE)
        return true;
    return FAIL(&parsing->error, NOWHERE, "no path leads from \"%s\" to \"%s\"%s",
                farm_name(farm, farm->start).text, farm_name(farm, farm->end).text,
                farm->link_count == 0 ? ": the map has no links" : "");
}

bool farm_connect(Farm *farm, LeminParseState *parsing)
{
    Arena scratch = {0};
    const bool connected = connect_with(farm, parsing, &scratch);
    arena_free(&scratch);
    return connected;
}
