/* A lem-in for any of the schools, by a flow of least cost, with the bugs that students have. */
#include "planted/bug.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { MAX_ROOMS = 1 << 13, MAX_EDGES = 1 << 16, MAX_PATHS = 64, MAX_LINE = 128, SLOTS = 1 << 15 };

typedef struct Room {
    char name[MAX_LINE];
    int x, y;
    int link_count;
} Room;

/* Room r is entered at node 2r and left from node 2r + 1. Edge e ^ 1 is the reverse of edge e. */
typedef struct Edge {
    int to, next, cost, space;
    bool is_walked; /* by a path that has been listed */
} Edge;

typedef struct Path {
    int first; /* in Plan.steps */
    int length;
    int ants;
} Path;

typedef struct Plan {
    Path paths[MAX_PATHS];
    int steps[MAX_ROOMS];
    int path_count;
    int turns;
} Plan;

static bool at_01edu, at_epitech;
static Room rooms[MAX_ROOMS];
static int slots[SLOTS]; /* a room's index plus one, by the hash of its name */
static int links[MAX_EDGES][2];
static Edge edges[MAX_EDGES];
static int first_edge[2 * MAX_ROOMS];
static int room_count, link_count, edge_count, command_count;
static int ants = -1, start = -1, end = -1;
static int *marked; /* start or end, while it waits for its room */
static FILE *echo;

static _Noreturn void refuse(void)
{
    if (BUG("own-error-words"))
        puts("that map is no good");
    else if (at_epitech && !BUG("silent-refusal"))
        fputs("This map cannot be solved.\n", BUG("error-on-stdout") ? stdout : stderr);
    else if (!at_epitech)
        puts(at_01edu ? "ERROR: invalid data format" : "ERROR");
    exit(at_epitech && !BUG("exit-code-one") ? 84 : 1);
}

/* Stands for a write past an array, or a NULL pointer, which need not crash by themselves. */
static void crash_if(bool condition)
{
    if (condition)
        abort();
}

static int *slot_of(const char *name)
{
    unsigned hash = 0;
    for (const char *c = name; *c; c++)
        hash = hash * 131 + (unsigned char)*c;
    while (slots[hash % SLOTS] && strcmp(rooms[slots[hash % SLOTS] - 1].name, name) != 0)
        hash++;
    return &slots[hash % SLOTS];
}

static int find_room(const char *name)
{
    if (BUG("number-is-index") && isdigit((unsigned char)name[0]) && *slot_of(name))
        return name[0] - '0' < room_count ? name[0] - '0' : -1;
    if (!BUG("prefix-of-room") && !BUG("room-is-prefix") && !BUG("any-case") && !BUG("short-name"))
        return *slot_of(name) - 1;
    for (int room = 0; room < room_count; room++) {
        const char *known = rooms[room].name;
        const size_t length = BUG("prefix-of-room")   ? strlen(name)
                              : BUG("room-is-prefix") ? strlen(known)
                                                      : 15;
        if (BUG("any-case") ? strcasecmp(known, name) == 0 : strncmp(known, name, length) == 0)
            return room;
    }
    return -1;
}

static bool read_number(const char *word, int *number)
{
    char *rest = NULL;
    errno = 0;
    const long value = strtol(word, &rest, 10);
    *number = (int)value;
    return errno == 0 && rest != word && !*rest && value >= INT_MIN && value <= INT_MAX;
}

static void read_ants(const char *line)
{
    bool is_number = read_number(line, &ants);
    if (BUG("one-digit-of-ants") && ants > 0)
        ants = line[0] - '0';
    if (BUG("sign-is-skipped"))
        ants = abs(ants);
    if (BUG("ants-by-atoi") && ants > 0)
        is_number = true;
    if (BUG("ants-overflow") && strspn(line, "0123456789") == strlen(line)) {
        unsigned sum = 0;
        for (const char *digit = line; *digit; digit++)
            sum = 10 * sum + (unsigned)(*digit - '0');
        ants = (int)(sum & INT_MAX);
        is_number = true;
    }
    if (!is_number || ants < (BUG("zero-ants") ? 0 : 1))
        refuse();
    fprintf(echo, at_epitech ? "%d\n#rooms\n" : "%d\n", ants);
}

static bool read_coordinate(const char *word, int *coordinate)
{
    if ((BUG("one-digit-coordinates") && strlen(word) > 1) || (BUG("no-minus") && word[0] == '-'))
        return false;
    return read_number(word, coordinate) || BUG("coordinate-by-atoi");
}

static bool add_room(const char *name, const char *x, const char *y)
{
    crash_if(BUG("20-rooms") && room_count == 20);
    crash_if(BUG("100-rooms") && room_count == 100);
    crash_if(BUG("1000-rooms") && room_count == 1000);
    crash_if(BUG("3000-rooms") && room_count == 3000);
    crash_if(BUG("4096-rooms") && room_count == 4096);
    if (BUG("plain-names-only") && strpbrk(name, ".+*/:"))
        return false;
    Room *room = &rooms[room_count];
    if (!read_coordinate(x, &room->x) || !read_coordinate(y, &room->y) ||
        (*slot_of(name) && !BUG("same-name")) || (name[0] == 'L' && !BUG("name-with-L")))
        return false;
    snprintf(room->name, sizeof room->name, "%s", name);
    if (marked)
        *marked = room_count;
    marked = NULL;
    *slot_of(name) = ++room_count;
    return true;
}

static void reverse(char *name)
{
    for (size_t i = 0, length = strlen(name); i < length / 2; i++) {
        const char first = name[i];
        name[i] = name[length - 1 - i];
        name[length - 1 - i] = first;
    }
}

static bool is_listed(int a, int b)
{
    for (int i = 0; rooms[a].link_count > 0 && i < link_count; i++)
        if (links[i][0] == a && links[i][1] == b)
            return true;
    return false;
}

static bool add_link(char *word)
{
    char *second = strchr(word, '-');
    crash_if(BUG("dash-unchecked") && !second);
    crash_if(BUG("number-is-a-link") && !second && isdigit((unsigned char)*word));
    if (!second)
        return false;
    *second++ = '\0';
    crash_if(BUG("room-after-command-unchecked") && marked);
    crash_if(BUG("first-room-unchecked") && room_count == 0);
    crash_if(BUG("second-name-unchecked") && !*second);
    crash_if(BUG("first-name-unchecked") && !*word);
    if (BUG("third-name-is-dropped"))
        second[strcspn(second, "-")] = '\0';
    if (BUG("second-name-reversed"))
        reverse(second);
    if (BUG("link-makes-room") && find_room(second) < 0)
        add_room(second, "0", "0");
    int a = find_room(word);
    for (int room = 0; a < 0 && room < room_count && BUG("falls-back-to-prefix"); room++)
        a = *word && strncmp(rooms[room].name, word, strlen(word)) == 0 ? room : -1;
    const int b = find_room(second);
    if (a < 0 || b < 0)
        return false;
    if (a == b)
        return !at_01edu || BUG("self-link");
    if (BUG("repeat-is-refused") && is_listed(a, b))
        refuse();
    if (at_01edu && (is_listed(a, b) || (is_listed(b, a) && !BUG("repeat-one-way"))))
        return false;
    if (BUG("links-in-order") && a != start && rooms[a].link_count + rooms[b].link_count == 0)
        return true;
    if (at_epitech && link_count == 0)
        fputs("#tunnels\n", echo);
    rooms[a].link_count++;
    rooms[b].link_count++;
    links[link_count][0] = a;
    links[link_count++][1] = b;
    return true;
}

static bool read_comment(const char *line)
{
    const bool is_start = strcmp(line, "##start") == 0;
    const bool is_end = strncmp(line, "##end", BUG("command-by-prefix") ? 5 : MAX_LINE) == 0;
    if (is_start || is_end) {
        crash_if(BUG("command-is-a-room") && marked);
        marked = (BUG("commands-in-order") ? command_count++ == 0 : is_start) ? &start : &end;
        return ants >= 0 && fprintf(echo, "%s\n", line) > 0;
    }
    if (BUG("comment-is-a-name") && strchr(line, ':'))
        refuse();
    if (BUG("comment-is-split") && strchr(line, ' '))
        refuse();
    if (BUG("command-is-split") && line[1] == '#' && strchr(line, ' '))
        refuse();
    if (BUG("comment-clears-command"))
        marked = NULL;
    if ((BUG("unknown-command") && line[1] == '#') || (BUG("ants-on-line-one") && ants < 0) ||
        (BUG("comment-ends-links") && link_count > 0) ||
        (BUG("command-on-line-two") && ants >= 0 && room_count == 0))
        return false;
    return at_epitech || fprintf(echo, "%s\n", line) > 0;
}

static bool read_line(char *line)
{
    if (BUG("one-ant-by-default") && ants < 0 && strcmp(line, "##start") == 0)
        read_ants("1");
    if (line[0] == '#' && !(BUG("dash-before-hash") && strchr(line, '-')))
        return read_comment(line);
    char *comment = strstr(line, " #");
    if (comment && !BUG("comment-is-a-word"))
        *comment = '\0';
    char words[4][MAX_LINE] = {"", "", "0"};
    int count = sscanf(line, "%127s %127s %127s %127s", words[0], words[1], words[2], words[3]);
    if (count < 1)
        return at_01edu || BUG("reads-past-empty-line");
    if (ants < 0) {
        read_ants(line);
        return true;
    }
    count += BUG("sscanf-unchecked") && count == 2;
    count -= BUG("fourth-word-is-dropped") && count == 4;
    const bool fine = count == 3 ? link_count == 0 && add_room(words[0], words[1], words[2])
                                 : count == 1 && add_link(words[0]);
    return fine && fprintf(echo, "%s\n", line) > 0;
}

static void read_map(void)
{
    bool fine = true;
    bool follows_comment = false;
    char line[MAX_LINE] = "";
    while (fine && fgets(line, sizeof line, stdin)) {
        crash_if(BUG("newline-unchecked") && !strchr(line, '\n') && feof(stdin));
        crash_if(BUG("spaces-have-a-word") && line[0] == ' ');
        crash_if(BUG("short-line-buffer") && strlen(line) > 100);
        if (BUG("skips-one-comment") && follows_comment && line[0] == '#' && line[1] != '#')
            refuse();
        follows_comment = line[0] == '#' && line[1] != '#';
        line[strcspn(line, "\n")] = '\0';
        fine = read_line(line);
    }
    crash_if(BUG("line-after-comment") && line[0] == '#' && fine);
    crash_if(BUG("first-line-unchecked") && fine && ants < 0);
    crash_if(BUG("line-after-ants") && fine && ants >= 0 && room_count == 0);
    crash_if(BUG("line-after-first-comment") && fine && ants < 0 && line[0] == '#');
    crash_if(BUG("line-after-start") && fine && marked == &start);
    crash_if(BUG("line-after-end") && fine && marked == &end);
    crash_if(BUG("room-of-end-unchecked") && fine && marked == &end && end < 0 && link_count > 0 &&
             line[0] == '#');
    crash_if(BUG("first-link-unchecked") && link_count == 0);
    crash_if(BUG("end-unchecked") && start >= 0 && end < 0);
    if (BUG("start-is-first") || (BUG("start-by-default") && start < 0))
        start = 0;
    if (start < 0 || end < 0 || (!fine && (at_01edu || (BUG("bad-line-is-refused") && line[0]))))
        refuse();
}

static int other_room(int link, int room)
{
    return links[link][0] == room ? links[link][1] : links[link][1] == room ? links[link][0] : -1;
}

/* A depth-first search, with which a program checks that there is a path at all. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool reaches_end(int room, int previous, int depth, bool *seen)
{
    crash_if(depth > room_count);
    seen[room] = true;
    bool found = room == end;
    for (int link = 0; room != end && link < link_count; link++) {
        const int next = other_room(link, room);
        if (next < 0 || (BUG("only-last-room-is-seen") ? next == previous : seen[next]))
            continue;
        found |= reaches_end(next, room, depth + 1, seen);
        if (BUG("never-turns-back"))
            break;
    }
    return found;
}

static void check_rooms(void)
{
    static bool seen[MAX_ROOMS];
    const bool searches =
        BUG("only-last-room-is-seen") || BUG("never-turns-back") || BUG("all-must-be-reached");
    if (searches && !reaches_end(start, -1, 0, seen))
        refuse();
    for (int room = 0; room < room_count; room++) {
        crash_if(BUG("neighbours-unchecked") && rooms[room].link_count == 0);
        crash_if(BUG("10-neighbours") && rooms[room].link_count > 10);
        if (BUG("all-must-be-reached") && rooms[room].link_count > 0 && !seen[room])
            refuse();
    }
}

static void add_edge(int from, int to, int cost, int space)
{
    const int back = BUG("cancel-costs-one") ? cost : BUG("cancel-is-free") ? 0 : -cost;
    edges[edge_count] = (Edge){to, first_edge[from], cost, space, false};
    first_edge[from] = edge_count++;
    edges[edge_count] = (Edge){from, first_edge[to], back, 0, false};
    first_edge[to] = edge_count++;
}

static void build_network(int room_space)
{
    memset(first_edge, 0, sizeof first_edge);
    edge_count = 2;
    for (int room = 0; room < room_count; room++)
        add_edge(2 * room, 2 * room + 1, 0, room_space);
    for (int link = 0; link < link_count; link++) {
        const int a = links[link][0];
        const int b = links[link][1];
        if (BUG("path-needs-a-room") && a == start && b == end)
            continue;
        add_edge(2 * a + 1, 2 * b, 1, 1);
        if (!BUG("one-way-links"))
            add_edge(2 * b + 1, 2 * a, 1, 1);
    }
}

/* Adds the cheapest augmenting path, by Bellman-Ford with a queue. Returns its cost, or 0. */
static int augment(void)
{
    enum { NODES = 2 * MAX_ROOMS };
    static int cost[NODES];
    static int reached_by[NODES];
    static int queue[NODES];
    static bool queued[NODES];
    const bool cancels = !BUG("never-cancels");
    const int source = 2 * start + 1;
    const int sink = 2 * end;
    for (int node = 0; node < 2 * room_count; node++)
        cost[node] = node == source ? 0 : INT_MAX;
    queue[0] = source;
    for (int head = 0, tail = 1; head != tail; head = (head + 1) % NODES) {
        const int node = queue[head];
        queued[node] = false;
        for (int e = first_edge[node]; e && node != sink; e = edges[e].next) {
            const int to = edges[e].to;
            if (edges[e].space == 0 || to / 2 == start || (e % 2 == 1 && !cancels) ||
                cost[node] + edges[e].cost >= cost[to])
                continue;
            cost[to] = cost[node] + edges[e].cost;
            reached_by[to] = e;
            queue[tail] = to;
            tail = (tail + !queued[to]) % NODES;
            queued[to] = true;
        }
    }
    if (cost[sink] == INT_MAX)
        return 0;
    for (int node = sink; node != source; node = edges[reached_by[node] ^ 1].to) {
        edges[reached_by[node]].space--;
        edges[reached_by[node] ^ 1].space++;
    }
    return cost[sink];
}

/* Follows a link of the flow that no path has taken yet. Returns its far room, or -1. */
static int walk_on(int room)
{
    for (int e = first_edge[2 * room + 1]; e; e = edges[e].next) {
        if (e % 2 == 0 && edges[e].space == 0 && !edges[e].is_walked) {
            edges[e].is_walked = true;
            return edges[e].to / 2;
        }
    }
    return -1;
}

static void list_paths(Plan *plan)
{
    for (int e = 0; e < edge_count; e++)
        edges[e].is_walked = false;
    plan->path_count = 0;
    for (int used = 0, room; (room = walk_on(start)) >= 0;) {
        Path *path = &plan->paths[plan->path_count++];
        *path = (Path){.first = used};
        for (; room >= 0; room = room == end ? -1 : walk_on(room))
            plan->steps[used++] = room;
        path->length = used - path->first;
        crash_if(BUG("20-steps") && path->length > 20);
    }
}

/* Each ant takes the path by which it arrives first. */
static void share_ants(Plan *plan)
{
    const bool in_turn = BUG("every-path-in-turn") || BUG("even-shares");
    plan->turns = 0;
    for (int ant = 0; ant < ants; ant++) {
        Path *best = &plan->paths[in_turn ? ant % plan->path_count : 0];
        for (Path *path = plan->paths; !in_turn && path < plan->paths + plan->path_count; path++)
            if (path->length + path->ants < best->length + best->ants)
                best = path;
        if (best->length + best->ants > plan->turns)
            plan->turns = best->length + best->ants;
        best->ants++;
    }
}

static void find_plan(Plan *best, int room_space)
{
    static Plan plan;
    build_network(room_space);
    best->turns = INT_MAX;
    const bool takes_all = BUG("every-path-in-turn") || BUG("maximum-flow");
    for (int cost, first_cost = 0; (cost = augment()) > 0;) {
        first_cost = first_cost ? first_cost : cost;
        if (BUG("only-shortest-paths") && cost > first_cost)
            break;
        list_paths(&plan);
        share_ants(&plan);
        if (BUG("stops-when-no-better") && plan.turns >= best->turns)
            break;
        if (plan.turns < best->turns || takes_all)
            *best = plan;
        if (BUG("one-path") || (BUG("direct-link-only") && cost == 1))
            break;
    }
}

static bool has_room_at_same_step(const Plan *plan)
{
    const Path *paths = plan->paths;
    for (int i = 0; i < plan->path_count; i++)
        for (int j = 0; j < i; j++)
            for (int step = 0; step + 1 < paths[i].length && step < paths[j].length; step++)
                if (plan->steps[paths[i].first + step] == plan->steps[paths[j].first + step])
                    return true;
    return false;
}

static void print_move(int ant, int room, const char *space)
{
    for (int other = BUG("rooms-by-place") ? room : -1; other >= 0; other--)
        if (rooms[other].x == rooms[room].x && rooms[other].y == rooms[room].y)
            room = other;
    crash_if(BUG("four-digits-of-ant") && ant > 9999);
    printf("%s%c%d-%s", space, at_epitech ? 'P' : 'L', ant - BUG("ants-from-zero"),
           rooms[BUG("start-for-end") && room == end ? start : room].name);
}

/* False if no ant moves. Ant number i of a path, from 0, leaves in turn i + 1. */
static bool print_turn(const Plan *plan, int turn)
{
    const char *space = "";
    int first_ant = 1;
    for (const Path *path = plan->paths; path < plan->paths + plan->path_count; path++) {
        const bool together =
            BUG("all-leave-at-once") || (path->length == 1 && !at_01edu) ||
            (path->length == 2 &&
             (BUG("short-path-is-direct") ||
              (BUG("short-path-is-direct-among-others") && plan->path_count > 1)));
        for (int i = together || turn < path->length ? 0 : turn - path->length; i < path->ants;
             i++) {
            const int step = turn - 1 - (together ? 0 : i);
            if (step < 0 || step >= path->length)
                break;
            print_move(first_ant + i, plan->steps[path->first + step], space);
            space = " ";
        }
        first_ant += path->ants;
    }
    return space[0] && putchar('\n') != EOF;
}

int main(int argc, char **argv)
{
    static Plan plan;
    const char *rules = getenv("PLANTED_RULES");
    char *map = NULL;
    size_t size = 0;
    echo = open_memstream(&map, &size);
    if (argc < 2 || !rules || !echo)
        return 2;
    planted_bug = argv[1];
    at_01edu = strcmp(rules, "01edu") == 0;
    at_epitech = strcmp(rules, "epitech") == 0 || strcmp(rules, "amazed") == 0;
    read_map();
    fclose(echo);
    check_rooms();
    const bool shares_rooms = BUG("paths-share-rooms") || BUG("same-step-only");
    find_plan(&plan, shares_rooms ? MAX_PATHS : 1);
    if (BUG("same-step-only") && has_room_at_same_step(&plan))
        find_plan(&plan, 1);
    crash_if(BUG("no-check-for-many-ants") && plan.path_count == 0 && ants > 20);
    if (plan.path_count == 0 && !BUG("no-path-no-error"))
        refuse();
    if (!at_01edu && plan.path_count > 0 && (is_listed(start, end) || is_listed(end, start)))
        plan = (Plan){{{0, 1, ants}}, {end}, 1, 1};
    if (BUG("debug-line"))
        printf("debug: %d rooms\n", room_count);
    if (at_epitech)
        printf("#number_of_%s\n%s#moves\n", rules[0] == 'a' ? "robots" : "ants", map);
    else if (!BUG("no-map"))
        printf(BUG("no-empty-line") ? "%s" : "%s\n", map);
    for (int turn = 1; print_turn(&plan, turn);)
        turn++;
    free(map);
    return 0;
}
