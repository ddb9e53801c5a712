/* The test cases for a student's lem-in, and how to shrink a map on which it fails. */
#include "core/lemin/judge.h"
#include "core/lemin/parse.h"

#define ENDS "##start\ns 0 0\n##end\ne 9 0\n"
#define PATH "a 3 0\nb 6 0\ns-a\na-b\nb-e\n"

/* The shortest path, s-a-d-e, blocks both of the others. */
#define TRAP                                                                                       \
    ENDS "a 2 2\nb 4 3\nc 7 3\nd 7 -2\nf 2 -3\ng 4 "                                               \
         "-3\ns-a\na-d\nd-e\na-b\nb-c\nc-e\ns-f\nf-g\ng-d\n"

#define FORK ENDS "a 4 0\nb 2 3\nc 4 4\nd 6 4\nf 8 3\ns-a\na-e\ns-b\nb-c\nc-d\nd-f\nf-e\n"

/* clang-format off */
static const TestCase suite[] = {
    {"one-ant", .text = "1\n" ENDS PATH},
    {"one-path", .text = "4\n" ENDS PATH},
    {"start-touches-end", .text = "5\n" ENDS "s-e\n"},
    {"start-touches-end-and-more", .text = "9\n" ENDS PATH "e-s\n"},
    {"end-comes-first", .text = "3\na 3 0\n##end\ne 9 0\nb 6 0\n##start\ns 0 0\ne-b\nb-a\na-s\n"},
    {"comments", .text = "#a\n2\n#b\n##unknown\n" ENDS "#c 1 1\na 3 0\ns-a\n#s-e\na-e\n#d\n"},
    {"numbers-as-names", .text = "3\n##start\n1 0 0\n##end\n0 9 0\n10 3 0\n11 6 0\n1-10\n10-11\n11-0\n"},
    {"dead-ends-and-islands", .text = "3\n" ENDS "x 1 4\ny 5 4\nz 7 4\nlone 9 4\n" PATH "s-x\ny-z\n"},
    {"loop", .text = "3\n" ENDS "x 3 3\ny 6 3\n" PATH "a-x\nx-y\ny-a\n"},
    {"bottleneck", .text = "6\n" ENDS "a 2 2\nb 2 -2\nm 4 0\nc 7 2\nd 7 -2\n"
                           "s-a\ns-b\na-m\nb-m\nm-c\nm-d\nc-e\nd-e\n"},
    {"long-way-unused", .text = "2\n" FORK},
    {"long-way-used", .text = "12\n" FORK},
    {"shortest-path-is-best", .text = "1\n" TRAP},
    {"shortest-path-blocks", .text = "10\n" TRAP},
    {"repeated-link", .text = "3\n" ENDS PATH "a-s\n"},
    {"self-link", .text = "3\n" ENDS PATH "a-a\n"},
    {"shared-coordinates", .text = "3\n" ENDS "twin 3 0\n" PATH},
    {"bad-line-after-a-path", .text = "3\n" ENDS PATH "a-nowhere\n"},
    {"bad-empty", .text = ""},
    {"bad-no-ants", .text = ENDS PATH},
    {"bad-zero-ants", .text = "0\n" ENDS PATH},
    {"bad-negative-ants", .text = "-3\n" ENDS PATH},
    {"bad-too-many-ants", .text = "18446744073709551619\n" ENDS PATH},
    {"bad-no-start", .text = "3\ns 0 0\n##end\ne 9 0\n" PATH},
    {"bad-no-end", .text = "3\n##start\ns 0 0\ne 9 0\n" PATH},
    {"bad-two-starts", .text = "3\n" ENDS "##start\n" PATH},
    {"bad-same-name", .text = "3\n" ENDS "a 1 1\n" PATH},
    {"bad-name-with-L", .text = "3\n" ENDS "Lx 1 1\n" PATH},
    {"bad-coordinate", .text = "3\n" ENDS "x 1 y\n" PATH},
    {"bad-unknown-room", .text = "3\n" ENDS "a 3 0\ns-a\na-z\nz-e\n"},
    {"bad-no-links", .text = "3\n" ENDS},
    {"bad-no-path", .text = "3\n" ENDS "a 3 0\nb 6 0\ns-a\nb-e\n"},
    {"tiny", .recipe = {LEMIN_LATTICE, {8, 5}, 0}, .seeds = 3},
    {"small", .recipe = {LEMIN_LATTICE, {22, 20}, 0}, .seeds = 3},
    {"medium", .recipe = {LEMIN_LATTICE, {150, 90}, 0}, .seeds = 2},
    {"many-ants", .recipe = {LEMIN_LATTICE, {14, 10000}, 0}, .seeds = 1},
    {"flow-one", .recipe = {.style = LEMIN_FLOW_ONE}, .seeds = 2},
    {"flow-ten", .recipe = {.style = LEMIN_FLOW_TEN}, .seeds = 2},
    {"flow-thousand", .recipe = {.style = LEMIN_FLOW_THOUSAND}, .seeds = 2},
    {"big", .recipe = {.style = LEMIN_BIG}, .seeds = 2},
    {"big-superposition", .recipe = {.style = LEMIN_SUPERPOSITION}, .seeds = 3},
    {0},
};
/* clang-format on */

/* The kinds of part to remove. A room goes with its links. Merging joins a link's two rooms. */
enum { REMOVE_ROOMS, REMOVE_LINKS, MERGE_ROOMS, REMOVE_ANTS };

static bool is_removed(Removal removal, uint32_t kind, uint32_t part)
{
    return removal.kind == kind && part >= removal.first && part - removal.first < removal.count;
}

static uint32_t find_root(uint32_t *parents, uint32_t room)
{
    while (parents[room] != room)
        room = parents[room] = parents[parents[room]];
    return room;
}

static void merge_rooms(const Farm *farm, Removal removal, uint32_t *parents)
{
    for (uint32_t room = 0; room < farm->room_count; room++)
        parents[room] = room;
    for (uint32_t link = 0; link < farm->link_count; link++) {
        if (!is_removed(removal, MERGE_ROOMS, link))
            continue;
        const uint32_t a = find_root(parents, farm->links[link].a);
        const uint32_t b = find_root(parents, farm->links[link].b);
        if (!farm_is_terminal(farm, b))
            parents[b] = a;
        else if (!farm_is_terminal(farm, a))
            parents[a] = b;
    }
}

static bool is_kept(const Farm *farm, Removal removal, uint32_t room)
{
    return farm_is_terminal(farm, room) || !is_removed(removal, REMOVE_ROOMS, room);
}

static void write_rest(const Farm *farm, Removal removal, uint32_t *parents, Buffer *out)
{
    buffer_add_format(out, "%u\n", farm->ants - (removal.kind == REMOVE_ANTS ? removal.count : 0));
    for (uint32_t i = 0; i < farm->room_count; i++) {
        if (parents[i] != i || !is_kept(farm, removal, i))
            continue;
        if (farm_is_terminal(farm, i))
            buffer_add(out, i == farm->start ? TEXT("##start\n") : TEXT("##end\n"));
        buffer_add(out, farm->rooms[i].name);
        buffer_add_format(out, " %d %d\n", farm->rooms[i].x, farm->rooms[i].y);
    }
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const uint32_t a = find_root(parents, farm->links[i].a);
        const uint32_t b = find_root(parents, farm->links[i].b);
        if (a == b || is_removed(removal, REMOVE_LINKS, i) || !is_kept(farm, removal, a) ||
            !is_kept(farm, removal, b))
            continue;
        buffer_add(out, farm->rooms[a].name);
        buffer_add_char(out, '-');
        buffer_add(out, farm->rooms[b].name);
        buffer_add_char(out, '\n');
    }
}

/* Writes the map without the removed parts. Returns the number of parts, or 0 for a bad map. */
static uint32_t rewrite(Text input, Removal removal, Buffer *out)
{
    Source source;
    Farm farm;
    LeminParseState parsing = {.rules = &lemin_rules_default, .allow_same_xy = true};
    if (!source_open(&source, input, NORMALISE_FILE, &parsing.error))
        return 0;
    uint32_t parts = 0;
    if (farm_parse(&farm, &source, &parsing)) {
        const uint32_t counts[] = {farm.room_count, farm.link_count, farm.link_count, farm.ants};
        uint32_t *parents = ARENA_ARRAY(&farm.arena, uint32_t, farm.room_count);
        parts = counts[removal.kind];
        if (parents) {
            merge_rooms(&farm, removal, parents);
            write_rest(&farm, removal, parents, out);
        }
        farm_free(&farm);
    }
    source_close(&source);
    return parts;
}

/* Reading the result again drops the links that have become repeats, and any map with no path. */
static uint32_t remove_parts(Text input, Removal removal, Buffer *out)
{
    Buffer first_pass = {0};
    const uint32_t parts = rewrite(input, removal, &first_pass);
    if (!first_pass.failed)
        rewrite(buffer_text(&first_pass), (Removal){0}, out);
    buffer_free(&first_pass);
    return parts;
}

const Judge lemin_judge = {
    .excess_unit = "turns",
    .answer_has_input = true,
    .check = lemin_check_answer,
    .cases = suite,
    .remove_parts = remove_parts,
    .part_kinds =
        (const PartKind[]){{"room", false}, {"link", false}, {"", false}, {"ant", true}, {0}},
};
