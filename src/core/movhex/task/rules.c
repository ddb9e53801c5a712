#include "core/movhex/task/rules.h"

#include "core/movhex/command_list.h"
#include "core/movhex/solve/label.h"

#include <inttypes.h>

/* A map that is too large is refused before it is made, so that no input is slow to open. */
static bool find_trip(MovhexTerrain *terrain, const MovhexCommandList *list, MovhexTrip *trip,
                      Diagnostic *error)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const MovhexCommand *command = &list->commands[i];
        MovhexRoute ends;
        MovhexAnswer answer;
        *trip = (MovhexTrip){terrain, *command, MOVHEX_WEIGHT_1};
        if (command->verb == MOVHEX_INIT &&
            (command->numbers[0] > MOVHEX_TASK_COLUMNS || command->numbers[1] > MOVHEX_TASK_ROWS))
            return FAIL(error, ((LineColumn){list->lines[i].number, 0}),
                        "a map to solve by hand has at most %d columns and %d rows",
                        MOVHEX_TASK_COLUMNS, MOVHEX_TASK_ROWS);
        if (command->verb != MOVHEX_TRAVEL_COST &&
            !movhex_terrain_apply(terrain, command, &answer.reason))
            return FAIL_NO_MEMORY(error);
        if (command->verb == MOVHEX_TRAVEL_COST &&
            movhex_terrain_trip(terrain, command, &ends, &answer))
            return true;
    }
    return FAIL(error, NOWHERE, "there is no travel_cost that needs a search");
}

static bool open_task(Task *base, Text input, Diagnostic *error)
{
    MovhexTask *task = (MovhexTask *)base;
    const Strategy *strategy = base->kind == MOVHEX_TASK_ASTAR ? &movhex_astar : &movhex_dijkstra;
    MovhexCommandList list;
    MovhexTrip trip;
    task->terrain.vector = movhex_vector_best();
    const bool found =
        movhex_list_parse(&list, input, error) && find_trip(&task->terrain, &list, &trip, error);
    movhex_list_free(&list);
    if (!found)
        return false;
    Run *run = strategy->start(&trip);
    task->search = (MovhexSearch *)run;
    if (run)
        strategy->advance(run, AT_STEP(1));
    return (run && run->progress == PROGRESS_PAUSED) || FAIL_NO_MEMORY(error);
}

static void close_task(Task *base)
{
    MovhexTask *task = (MovhexTask *)base;
    if (task->search)
        run_destroy(&task->search->run);
    movhex_terrain_free(&task->terrain);
}

static const char *distance_word(const MovhexTask *task)
{
    return movhex_is_astar(task->search) ? "g" : "distance";
}

static const char *key_word(const MovhexTask *task)
{
    return movhex_is_astar(task->search) ? "f" : "distance";
}

/* Empty if the hexagon may be settled. */
static Phrase why_not_settle(const MovhexTask *task, MovhexHex hex)
{
    const MovhexHexInfo info = movhex_inspect_hex(task->search, hex);
    const Phrase name = movhex_hex_name(hex);
    MovhexHex next = hex;
    movhex_task_find_next(task, &next);
    if (task->waiting_count > 0)
        return phrase("The neighbours of %s come first.",
                      movhex_hex_name(movhex_task_current(task)).text);
    if (info.state == MOVHEX_SETTLED)
        return phrase("%s is settled already. A hexagon is settled only once.", name.text);
    if (info.state == MOVHEX_UNSEEN)
        return phrase(
            "%s is not in the priority queue. Only a hexagon of the frontier, with a blue "
            "ring, can be settled.",
            name.text);
    if (movhex_task_key(task, hex) == movhex_task_key(task, next))
        return (Phrase){""};
    if (movhex_is_astar(task->search))
        return phrase(
            "%s has f = %" PRIu64
            ", but the frontier has a lower f. A* goes by g + h, not by one of them alone.",
            name.text, movhex_task_key(task, hex));
    return phrase("%s has distance %" PRIu64
                  ", but the frontier has a lower one, and the lowest is always settled first.",
                  name.text, info.distance);
}

static TaskReply settle(MovhexTask *task, MovhexHex hex)
{
    TaskReply reply = {TASK_WRONG, why_not_settle(task, hex)};
    if (reply.sentence.text[0])
        return reply;
    reply = (TaskReply){
        TASK_RIGHT, phrase("%s is settled: no %s on the frontier is lower than its %" PRIu64 ".",
                           movhex_hex_name(hex).text, key_word(task), movhex_task_key(task, hex))};
    if (!movhex_task_settle(task, hex))
        return reply;
    if (movhex_cost(&task->terrain, hex) == 0)
        phrase_add(&reply.sentence, " Its cost is 0, so it cannot be left.");
    else if (task->waiting_count == 0)
        phrase_add(&reply.sentence, " Its neighbours are all settled.");
    return reply;
}

/* Relaxing the edge from the hexagon that was settled last to one of its neighbours. */
typedef struct Relaxation {
    Phrase from;
    Phrase to;
    uint64_t so_far;
    uint64_t cost;
    uint64_t old;  /* the neighbour's distance, or UINT64_MAX */
    uint64_t best; /* the right answer */
} Relaxation;

static Relaxation relaxation_of(const MovhexTask *task, MovhexHex hex)
{
    const MovhexHex current = movhex_task_current(task);
    const MovhexHexInfo info = movhex_inspect_hex(task->search, hex);
    return (Relaxation){.from = movhex_hex_name(current),
                        .to = movhex_hex_name(hex),
                        .so_far = movhex_inspect_hex(task->search, current).distance,
                        .cost = movhex_cost(&task->terrain, current),
                        .old = info.state == MOVHEX_UNSEEN ? UINT64_MAX : info.distance,
                        .best = movhex_task_best_distance(task, hex)};
}

static Phrase why_not_distance(const MovhexTask *task, MovhexHex hex, const Relaxation *edge,
                               uint64_t given)
{
    const char *word = distance_word(task);
    if (given == edge->so_far + edge->cost)
        return phrase("The path through %s does cost %" PRIu64
                      ", but %s has a cheaper one already, and keeps it.",
                      edge->from.text, given, edge->to.text);
    if (given == edge->old)
        return phrase("%" PRIu64 " is the old %s of %s. The path through %s is cheaper.", given,
                      word, edge->to.text, edge->from.text);
    if (given == edge->so_far + movhex_cost(&task->terrain, hex))
        return phrase("Not %" PRIu64
                      ": a cost is paid on leaving. Add the cost of %s, not that of %s.",
                      given, edge->from.text, edge->to.text);
    if (given == edge->best + movhex_inspect_bound(task->search, hex))
        return phrase(
            "%" PRIu64 " is g + h, which is f. Give g alone: the cost of the path from S.", given);
    if (given == edge->cost)
        return phrase("%" PRIu64
                      " is only the last step. Add the %s of %s, since the path begins at S.",
                      given, word, edge->from.text);
    return phrase("Not %" PRIu64 ". Add the cost of %s to its %s%s.", given, edge->from.text, word,
                  edge->old == UINT64_MAX
                      ? ""
                      : ", and take that or the neighbour's old number, whichever is lower");
}

static TaskReply reach(MovhexTask *task, MovhexHex hex, uint64_t distance)
{
    const uint32_t place = movhex_task_find_waiting(task, hex);
    const char *word = distance_word(task);
    if (place == NONE)
        return (TaskReply){TASK_WRONG,
                           phrase("%s needs no new %s now.", movhex_hex_name(hex).text, word)};
    const Relaxation edge = relaxation_of(task, hex);
    if (distance != edge.best)
        return (TaskReply){TASK_WRONG, why_not_distance(task, hex, &edge, distance)};
    TaskReply reply = {.outcome = TASK_RIGHT};
    reply.sentence =
        phrase("Through %s, the path to %s costs %" PRIu64 " + %" PRIu64 " = %" PRIu64,
               edge.from.text, edge.to.text, edge.so_far, edge.cost, edge.so_far + edge.cost);
    if (edge.old == UINT64_MAX)
        phrase_add(&reply.sentence, ". It joins the frontier.");
    else
        phrase_add(&reply.sentence,
                   edge.best < edge.old ? ", which is better than its old %s of %" PRIu64 "."
                                        : ", which is no better: its %s stays %" PRIu64 ".",
                   word, edge.old);
    movhex_task_reach(task, place, distance);
    return reply;
}

Phrase movhex_task_question(const MovhexTask *task, MovhexHex neighbour)
{
    return phrase("Relax the edge from %s to its neighbour %s. What is that neighbour's %s now?",
                  movhex_hex_name(movhex_task_current(task)).text, movhex_hex_name(neighbour).text,
                  distance_word(task));
}

static Phrase status(const Task *base)
{
    const MovhexTask *task = (const MovhexTask *)base;
    const Run *run = &task->search->run;
    if (base->done)
        return run->strategy->describe(run).sentence;
    return task->waiting_count == 0 ? phrase("Which hexagon is settled next?")
                                    : movhex_task_question(task, task->waiting[0]);
}

bool movhex_task_read_hex(const MovhexTask *task, const TaskLine *line, MovhexHex *hex)
{
    if (!movhex_terrain_has(&task->terrain, line->numbers[0], line->numbers[1]))
        return false;
    *hex = (MovhexHex){(int32_t)line->numbers[0], (int32_t)line->numbers[1]};
    return true;
}

/* "reach X Y" with no distance is Enter before any digit, or a click on the wrong hexagon. */
static TaskReply play(Task *base, const TaskLine *line)
{
    MovhexTask *task = (MovhexTask *)base;
    MovhexHex hex;
    const bool has_hex = movhex_task_read_hex(task, line, &hex);
    if (has_hex && task_line_is(line, "settle", 2))
        return settle(task, hex);
    if (has_hex && task_line_is(line, "reach", 3) && line->numbers[2] != NONE)
        return reach(task, hex, line->numbers[2]);
    if (!has_hex || !task_line_is(line, "reach", 2) || task->waiting_count == 0)
        return (TaskReply){
            TASK_BAD_LINE,
            phrase(
                "A step is \"settle X Y\" or \"reach X Y DISTANCE\", for a hexagon of the map.")};
    if (movhex_task_can_choose(task, hex))
        return (TaskReply){TASK_NO_STEP, phrase("Give the distance first, digit by digit.")};
    return (TaskReply){
        TASK_NO_STEP,
        phrase("Each neighbour with a question mark needs its %s first.", distance_word(task))};
}

/* The hexagon of the next step. */
static MovhexHex next_hex(const MovhexTask *task, const TaskLine *request)
{
    MovhexHex hex = {0, 0};
    if (task->waiting_count == 0)
        movhex_task_find_next(task, &hex);
    else if (!movhex_task_read_hex(task, request, &hex) || !movhex_task_can_choose(task, hex))
        hex = task->waiting[0];
    return hex;
}

static Phrase hint(Task *base, const TaskLine *request)
{
    const MovhexTask *task = (const MovhexTask *)base;
    const MovhexHex next = next_hex(task, request);
    if (task->waiting_count == 0)
        return phrase("Compare the bold numbers in the blue rings. The lowest %s there is %" PRIu64
                      ".",
                      key_word(task), movhex_task_key(task, next));
    const Relaxation edge = relaxation_of(task, next);
    Phrase sentence =
        phrase("Getting to %s costs %" PRIu64 ", and leaving it costs %" PRIu64 " more.",
               edge.from.text, edge.so_far, edge.cost);
    if (edge.old != UINT64_MAX)
        phrase_add(&sentence, " Is that less than the %" PRIu64 " that %s has?", edge.old,
                   edge.to.text);
    return sentence;
}

static void right_line(const Task *base, const TaskLine *request, Buffer *out)
{
    const MovhexTask *task = (const MovhexTask *)base;
    const MovhexHex hex = next_hex(task, request);
    if (task->waiting_count == 0)
        buffer_add_format(out, "settle %d %d", hex.x, hex.y);
    else
        buffer_add_format(out, "reach %d %d %" PRIu64, hex.x, hex.y,
                          movhex_task_best_distance(task, hex));
}

const TaskRules movhex_task_rules = {
    .size = sizeof(MovhexTask),
    .kinds =
        {
            [MOVHEX_TASK_DIJKSTRA] =
                {.name = "dijkstra",
                 .goal = "Find the cheapest trip from S to G as Dijkstra's algorithm does. A "
                         "hexagon's cost is paid on leaving it.",
                 .chosen_by = "dijkstra"},
            [MOVHEX_TASK_ASTAR] =
                {.name = "astar",
                 .goal =
                     "Find the cheapest trip from S to G as A* does. g is the cost from S, "
                     "paid on leaving each hexagon; the heuristic h estimates the rest; f = g + h.",
                 .chosen_by = "astar",
                 .label = "A*"},
        },
    .generate = movhex_task_generate,
    .open = open_task,
    .close = close_task,
    .status = status,
    .play = play,
    .hint = hint,
    .right_line = right_line,
};
