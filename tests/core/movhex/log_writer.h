/* A Movhex program that prints a log, in one of the styles that students use, or with one bug. */
#ifndef VIVARIUM_TESTS_CORE_MOVHEX_LOG_WRITER_H
#define VIVARIUM_TESTS_CORE_MOVHEX_LOG_WRITER_H

#include "command_lists.h"
#include "core/movhex/log/log.h"

typedef enum Style {
    STYLE_LAZY,        /* prints stale entries too */
    STYLE_WHOLE_QUEUE, /* starts with every hexagon in the queue, and has no early stop */
    STYLE_WITH_FRONTIER,
    STYLE_ASTAR,
    STYLE_PRINTS_F,
    STYLE_BELLMAN_FORD,
    STYLE_BACKWARD,
    STYLE_BACKWARD_AS_SETTLE,
    STYLE_BOTH_ENDS,
    STYLE_CACHED,
    STYLE_RESUMED,
    STYLE_COUNT,
} Style;

typedef enum Bug {
    BUG_NONE,
    BUG_HEAP,
    BUG_PAYS_ON_ENTERING,
    BUG_LEAVES_COST_0,
    BUG_ODD_ROWS,
    BUG_NO_FLIGHTS,
    BUG_OLD_CACHE,
    BUG_ROUNDS_TO_ZERO,
    BUG_SHORT_RADIUS,
    BUG_NO_LOWER_LIMIT,
} Bug;

enum { MAX_HEXAGONS = 200, MAX_ENTRIES = 12 * MAX_HEXAGONS, FAR = INT32_MAX };

typedef struct Entry {
    int at;
    int distance;
    int key;
} Entry;

typedef struct Side {
    bool back;
    int distances[MAX_HEXAGONS];
    bool settled[MAX_HEXAGONS];
    Entry queue[MAX_ENTRIES];
    int count;
} Side;

typedef struct Writer {
    Style style;
    Bug bug;
    bool by_index;
    bool prints_costs;
    Buffer log;
    Buffer answers;
    MovhexTerrain terrain; /* for its size and its routes */
    int costs[MAX_HEXAGONS];
    Side sides[2];
    int start; /* of the latest search, or -1 if it is out of date */
    int goal;
    int answer;
} Writer;

static inline MovhexHex hex_at(const Writer *writer, int at)
{
    return (MovhexHex){at % writer->terrain.columns, at / writer->terrain.columns};
}

static inline int index_of(const Writer *writer, MovhexHex hex)
{
    return hex.y * writer->terrain.columns + hex.x;
}

static inline int hexagon_count(const Writer *writer)
{
    return writer->terrain.columns * writer->terrain.rows;
}

static inline int steps_between(const Writer *writer, int a, int b)
{
    return movhex_steps(movhex_axial(hex_at(writer, a)), movhex_axial(hex_at(writer, b)));
}

static inline void print_event(Writer *writer, const char *word, int at, int value)
{
    const MovhexHex hex = hex_at(writer, at);
    if (writer->by_index)
        buffer_add_format(&writer->log, "main.c:7: @%s %d %d\n", word, at, value);
    else
        buffer_add_format(&writer->log, "@%s %d %d %d\n", word, hex.x, hex.y, value);
}

static inline int list_moves(const Writer *writer, int at, bool back, int *others)
{
    const MovhexTerrain *terrain = &writer->terrain;
    const MovhexHex hex = hex_at(writer, at);
    int count = 0;
    for (int side = 0; side < MOVHEX_SIDES; side++) {
        MovhexHex next = movhex_neighbour(hex, side);
        next.x -= writer->bug == BUG_ODD_ROWS && next.y != hex.y ? hex.y % 2 : 0;
        if (movhex_terrain_has(terrain, next.x, next.y))
            others[count++] = index_of(writer, next);
    }
    for (uint32_t i = 0; writer->bug != BUG_NO_FLIGHTS && i < terrain->routes.count; i++) {
        const MovhexRoute route = terrain->routes.list[i];
        if ((back ? route.to : route.from) == movhex_cell(terrain, hex))
            others[count++] =
                index_of(writer, movhex_cell_hex(terrain, back ? route.from : route.to));
    }
    return count;
}

static inline void push(Writer *writer, Side *side, int at, int distance)
{
    const bool guesses = writer->style == STYLE_ASTAR || writer->style == STYLE_PRINTS_F;
    const int steps = steps_between(writer, at, writer->goal);
    const int guess = writer->terrain.routes.count > 0 ? MIN(steps, 1) : steps;
    REQUIRE(side->count < MAX_ENTRIES);
    side->distances[at] = distance;
    side->queue[side->count++] = (Entry){at, distance, distance + (guesses ? guess : 0)};
    if (writer->style == STYLE_WITH_FRONTIER)
        print_event(writer, "reach", at, distance);
}

static inline bool relax(Writer *writer, Side *side, int at)
{
    int others[MOVHEX_SIDES + MAX_HEXAGONS];
    const int count = list_moves(writer, at, side->back, others);
    bool lowered = false;
    for (int i = 0; i < count; i++) {
        const int left = writer->costs[side->back ? others[i] : at];
        const int paid = writer->bug == BUG_PAYS_ON_ENTERING ? writer->costs[others[i]] : left;
        if ((left > 0 || writer->bug == BUG_LEAVES_COST_0) &&
            side->distances[at] + paid < side->distances[others[i]]) {
            push(writer, side, others[i], side->distances[at] + paid);
            lowered = true;
        }
    }
    return lowered;
}

/* False once the queue is empty. */
static inline bool pop(Writer *writer, Side *side)
{
    if (side->count == 0)
        return false;
    int least = 0;
    for (int i = 1; i < side->count - (writer->bug == BUG_HEAP); i++)
        least = side->queue[i].key < side->queue[least].key ? i : least;
    const Entry entry = side->queue[least];
    side->queue[least] = side->queue[--side->count];
    const bool says_back = side->back && writer->style != STYLE_BACKWARD_AS_SETTLE;
    if (!side->settled[entry.at] || writer->style == STYLE_LAZY)
        print_event(writer,
                    says_back                      ? "back"
                    : writer->style == STYLE_ASTAR ? "reach"
                                                   : "settle",
                    entry.at, writer->style == STYLE_PRINTS_F ? entry.key : entry.distance);
    side->settled[entry.at] = true;
    relax(writer, side, entry.at);
    return true;
}

static inline void begin_side(Writer *writer, Side *side, bool back)
{
    side->back = back;
    side->count = 0;
    for (int at = 0; at < MAX_HEXAGONS; at++) {
        side->distances[at] = FAR;
        side->settled[at] = false;
    }
    push(writer, side, back ? writer->goal : writer->start, 0);
}

/* Each pass prints every hexagon that has a distance, the start among them. */
static inline void sweep(Writer *writer, Side *side)
{
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (int at = 0; at < hexagon_count(writer); at++) {
            side->count = 0;
            if (side->distances[at] != FAR) {
                print_event(writer, "reach", at, side->distances[at]);
                lowered |= relax(writer, side, at);
            }
        }
    }
}

static inline int search(Writer *writer, int start, int goal)
{
    const Style style = writer->style;
    const bool back = style == STYLE_BACKWARD || style == STYLE_BACKWARD_AS_SETTLE;
    const bool is_same_start = start == writer->start;
    const int end = back ? start : goal;
    Side *side = &writer->sides[0];
    if (style == STYLE_CACHED && is_same_start && goal == writer->goal)
        return writer->answer;
    writer->start = start;
    writer->goal = goal;
    if (style != STYLE_RESUMED || !is_same_start)
        begin_side(writer, side, back);
    if (style == STYLE_BOTH_ENDS)
        begin_side(writer, &writer->sides[1], true);
    if (style == STYLE_BELLMAN_FORD)
        sweep(writer, side);
    while (style != STYLE_BELLMAN_FORD && (!side->settled[end] || style == STYLE_WHOLE_QUEUE) &&
           pop(writer, side))
        if (style == STYLE_BOTH_ENDS)
            pop(writer, &writer->sides[1]);
    for (int at = 0; style == STYLE_WHOLE_QUEUE && at < hexagon_count(writer); at++)
        if (!side->settled[at])
            print_event(writer, "settle", at, FAR);
    return writer->answer = side->distances[end] == FAR ? -1 : side->distances[end];
}

static inline void change_costs(Writer *writer, const MovhexCommand *command)
{
    const int centre = index_of(writer, movhex_named_hex(command, 0));
    const int change = (int)command->numbers[2];
    const int radius = (int)command->numbers[3];
    for (int at = 0; at < hexagon_count(writer); at++) {
        const int steps = steps_between(writer, centre, at);
        if (steps >= radius - (writer->bug == BUG_SHORT_RADIUS))
            continue;
        const int cost = writer->costs[at] + (writer->bug == BUG_ROUNDS_TO_ZERO
                                                  ? change * (radius - steps) / radius
                                                  : movhex_change_gain(change, radius, steps));
        writer->costs[at] = writer->bug == BUG_NO_LOWER_LIMIT ? cost : CLAMP(cost, 0, 100);
        if (writer->prints_costs)
            print_event(writer, "cost", at, writer->costs[at]);
    }
}

static inline void run_command(Writer *writer, const MovhexCommand *command)
{
    MovhexTerrain *terrain = &writer->terrain;
    MovhexAnswer answer = {.cost = MOVHEX_NO_PATH};
    if (command->verb != MOVHEX_TRAVEL_COST) {
        REQUIRE(movhex_terrain_apply(terrain, command, &answer.reason));
        REQUIRE(hexagon_count(writer) <= MAX_HEXAGONS);
        if (movhex_is_ok(answer.reason) &&
            (writer->bug != BUG_OLD_CACHE || command->verb == MOVHEX_INIT))
            writer->start = -1;
        for (int at = 0; answer.reason == MOVHEX_MAP_MADE && at < MAX_HEXAGONS; at++)
            writer->costs[at] = 1;
        if (answer.reason == MOVHEX_COSTS_CHANGED)
            change_costs(writer, command);
    } else if (movhex_terrain_has_named(terrain, command, 0) &&
               movhex_terrain_has_named(terrain, command, 1)) {
        const int start = index_of(writer, movhex_named_hex(command, 0));
        const int goal = index_of(writer, movhex_named_hex(command, 1));
        answer.cost = start == goal && writer->by_index ? 0 : search(writer, start, goal);
    }
    movhex_answer_print(&writer->answers, command->verb, answer);
}

/* The writer has only its first four members filled in. The caller frees both of its buffers. */
static inline void writer_run(Writer *writer, Text input)
{
    MovhexCommandList list;
    REQUIRE(movhex_list_parse(&list, input, &(Diagnostic){0}));
    writer->terrain = (MovhexTerrain){.vector = movhex_vector_best()};
    for (uint32_t i = 0; i < list.count; i++)
        run_command(writer, &list.commands[i]);
    movhex_terrain_free(&writer->terrain);
    movhex_list_free(&list);
}

#endif
