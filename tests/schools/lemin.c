/*
 * A lem-in as a student of one school would hand it in. It shares no code with ours, so that the
 * judge meets a program that it did not shape. Build it with -DSCHOOL=NAME.
 */
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum School { FORTY_TWO, ZERO_ONE_EDU, EPITECH, AMAZED };

#ifndef SCHOOL
#define SCHOOL FORTY_TWO
#endif

static const enum School school = SCHOOL;
static const bool at_epitech = SCHOOL >= EPITECH;

enum { MAX_ROOMS = 1 << 14, MAX_EDGES = 1 << 17, MAX_LINE = 256, SLOTS = 1 << 16 };

typedef struct Room {
    char name[MAX_LINE];
    int x;
    int y;
} Room;

/* Room r is entered at node 2r and left from node 2r + 1. Edge e ^ 1 is the reverse of edge e. */
typedef struct Edge {
    int to;
    int next;
    int cost;
    int space;
} Edge;

static Room rooms[MAX_ROOMS];
static int slots[SLOTS]; /* a room's index plus one, by the hash of its name */
static Edge edges[MAX_EDGES];
static int first_edge[2 * MAX_ROOMS];
static int room_count;
static int edge_count = 2;
static int ants;
static int start = -1;
static int end = -1;
static int *marked; /* start or end, while it waits for its room */
static bool has_links;
static FILE *echo;

static _Noreturn void refuse(const char *why)
{
    if (at_epitech)
        fprintf(stderr, "There is a problem: %s.\n", why);
    else if (school == ZERO_ONE_EDU)
        printf("ERROR: invalid data format, %s\n", why);
    else
        fputs("ERROR\n", stderr);
    exit(at_epitech ? 84 : 0);
}

static int *slot_of(const char *name)
{
    unsigned hash = 0;
    for (const char *c = name; *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    while (slots[hash % SLOTS] && strcmp(rooms[slots[hash % SLOTS] - 1].name, name) != 0)
        hash++;
    return &slots[hash % SLOTS];
}

static void add_edge(int from, int to, int cost)
{
    edges[edge_count] = (Edge){to, first_edge[from], cost, 1};
    first_edge[from] = edge_count++;
    edges[edge_count] = (Edge){from, first_edge[to], -cost, 0};
    first_edge[to] = edge_count++;
}

static bool are_linked(int a, int b)
{
    for (int e = first_edge[2 * a + 1]; e; e = edges[e].next)
        if (e % 2 == 0 && edges[e].to == 2 * b)
            return true;
    return false;
}

static bool read_number(const char *word, int *number)
{
    char *rest = NULL;
    errno = 0;
    const long value = strtol(word, &rest, 10);
    *number = (int)value;
    return errno == 0 && rest != word && !*rest && value >= INT_MIN && value <= INT_MAX;
}

static bool read_room(const char *name, const char *x, const char *y)
{
    Room *room = &rooms[room_count];
    if (has_links || !read_number(x, &room->x) || !read_number(y, &room->y) || *slot_of(name) ||
        (name[0] == 'L' && !at_epitech))
        return false;
    for (int i = 0; school != FORTY_TWO && i < room_count; i++)
        if (rooms[i].x == room->x && rooms[i].y == room->y)
            return false;
    snprintf(room->name, sizeof room->name, "%s", name);
    if (marked)
        *marked = room_count;
    marked = NULL;
    add_edge(2 * room_count, 2 * room_count + 1, 0);
    *slot_of(name) = ++room_count;
    return true;
}

static bool read_link(char *word)
{
    char *dash = strchr(word, '-');
    if (!dash)
        return false;
    *dash = '\0';
    const int a = *slot_of(word) - 1;
    const int b = *slot_of(dash + 1) - 1;
    if (a < 0 || b < 0)
        return false;
    if (at_epitech && !has_links)
        fputs("#tunnels\n", echo);
    has_links = true;
    if (a == b || are_linked(a, b))
        return school != ZERO_ONE_EDU;
    add_edge(2 * a + 1, 2 * b, 1);
    add_edge(2 * b + 1, 2 * a, 1);
    return true;
}

static bool read_line(const char *line)
{
    const bool is_command = strcmp(line, "##start") == 0 || strcmp(line, "##end") == 0;
    if (line[0] == '#' && !is_command)
        return at_epitech || fprintf(echo, "%s\n", line) > 0;
    char words[4][MAX_LINE];
    const int count =
        sscanf(line, "%255s %255s %255s %255s", words[0], words[1], words[2], words[3]);
    if (count < 1)
        return school == ZERO_ONE_EDU;
    if (ants == 0) {
        if (!read_number(line, &ants) || ants < 1)
            refuse("invalid number of ants");
        return fprintf(echo, at_epitech ? "%d\n#rooms\n" : "%d\n", ants) > 0;
    }
    if (is_command)
        marked = line[2] == 's' ? &start : &end;
    const bool fine = is_command   ? *marked < 0
                      : count == 3 ? read_room(words[0], words[1], words[2])
                                   : count == 1 && read_link(words[0]);
    return fine && fprintf(echo, "%s\n", line) > 0;
}

/* Adds the cheapest augmenting path, if it costs less than `limit`. Returns its cost, or 0. */
static int augment(int limit)
{
    static int cost[2 * MAX_ROOMS];
    static int reached_by[2 * MAX_ROOMS];
    static int queue[2 * MAX_ROOMS];
    static bool queued[2 * MAX_ROOMS];
    const int source = 2 * start + 1;
    const int sink = 2 * end;
    for (int node = 0; node < 2 * room_count; node++)
        cost[node] = node == source ? 0 : INT_MAX;
    queue[0] = source;
    for (int head = 0, tail = 1; head != tail; head = (head + 1) % (2 * MAX_ROOMS)) {
        const int node = queue[head];
        queued[node] = false;
        for (int e = first_edge[node]; e && node != sink; e = edges[e].next) {
            const int to = edges[e].to;
            if (edges[e].space == 0 || to == source || cost[node] + edges[e].cost >= cost[to])
                continue;
            cost[to] = cost[node] + edges[e].cost;
            reached_by[to] = e;
            queue[tail] = to;
            tail = (tail + !queued[to]) % (2 * MAX_ROOMS);
            queued[to] = true;
        }
    }
    if (cost[sink] >= limit)
        return 0;
    for (int node = sink; node != source; node = edges[reached_by[node] ^ 1].to) {
        edges[reached_by[node]].space--;
        edges[reached_by[node] ^ 1].space++;
    }
    return cost[sink];
}

/* Adds paths for as long as they help. Returns the number of turns, or 0 if there is no path. */
static int find_paths(void)
{
    int turns = INT_MAX - 1;
    int links = 0;
    int paths = 0;
    for (int length; (length = augment(turns + 1)) > 0;) {
        links += length;
        paths++;
        turns = (ants + links + paths - 1) / paths - 1;
    }
    return paths > 0 ? turns : 0;
}

/* Of the links out of a room, from edge `e` on, the first that a path takes; or 0. */
static int used_link(int e)
{
    while (e && (e % 2 == 1 || edges[e].space > 0))
        e = edges[e].next;
    return e;
}

static int next_room(int room)
{
    return edges[used_link(first_edge[2 * room + 1])].to / 2;
}

/* Each path takes the ants that can cross it in time. Ant `first + i` leaves in turn i + 1. */
static void print_turn(int turn, int turns)
{
    const char *space = "";
    int first = 1;
    for (int e = used_link(first_edge[2 * start + 1]); e; e = used_link(edges[e].next)) {
        int length = 1;
        for (int room = edges[e].to / 2; room != end; room = next_room(room))
            length++;
        int room = edges[e].to / 2;
        for (int step = 1; step <= length && step <= turn; step++) {
            const int i = turn - step;
            if (i <= turns - length && first + i <= ants) {
                printf("%s%c%d-%s", space, at_epitech ? 'P' : 'L', first + i, rooms[room].name);
                space = " ";
            }
            room = step < length ? next_room(room) : end;
        }
        first += turns - length + 1;
    }
    putchar('\n');
}

static void cut_comment(char *line)
{
    char *comment = strstr(line, " #");
    if (comment && at_epitech)
        *comment = '\0';
}

int main(int argc, char **argv)
{
    if (argc != (school == ZERO_ONE_EDU ? 2 : 1))
        refuse("wrong arguments");
    FILE *input = school == ZERO_ONE_EDU ? fopen(argv[1], "r") : stdin;
    char *map = NULL;
    size_t size = 0;
    echo = open_memstream(&map, &size);
    if (!input || !echo)
        refuse("no file");
    bool fine = true;
    for (char line[MAX_LINE]; fine && fgets(line, sizeof line, input);) {
        line[strcspn(line, "\n")] = '\0';
        cut_comment(line);
        fine = read_line(line);
    }
    if (start < 0 || end < 0 || (!fine && school == ZERO_ONE_EDU))
        refuse("bad rooms or links");
    const int turns = find_paths();
    if (turns == 0 || fclose(echo) != 0)
        refuse("no path");
    if (at_epitech)
        printf("#number_of_%s\n%s#moves\n", school == AMAZED ? "robots" : "ants", map);
    else
        printf("%s\n", map);
    const bool at_once = school == FORTY_TWO && are_linked(start, end);
    for (int ant = 1; at_once && ant <= ants; ant++)
        printf("L%d-%s%c", ant, rooms[end].name, ant < ants ? ' ' : '\n');
    for (int turn = 1; !at_once && turn <= turns; turn++)
        print_turn(turn, turns);
    free(map);
    return 0;
}
