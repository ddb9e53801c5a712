/*
 * The last stage of a task, in which the student picks a minimum cut. A map may have many.
 *
 * Take the entrances of the picked rooms and the start, and all that the residual graph leads to
 * from them, with no limit on what a link carries. The picked rooms are part of a minimum cut
 * exactly if that set has neither the end nor the exit of a picked room (Picard and Queyranne).
 */
#include "core/lemin/task/rules.h"

typedef struct StartSide {
    const LeminSearch *search;
    bool has[LEMIN_TASK_MAX_ROOMS][LEMIN_HALVES];
} StartSide;

static void spread(StartSide *side, LeminPlace first)
{
    const LeminNetwork *network = side->search->network;
    const LeminFlow *flow = &side->search->flow;
    LeminPlace stack[LEMIN_TASK_MAX_ROOMS * (LEMIN_TASK_MAX_ROOMS + 1)] = {first};
    for (size_t count = 1; count > 0;) {
        const LeminPlace place = stack[--count];
        const uint32_t junction = place.junction;
        if (side->has[junction][place.half])
            continue;
        side->has[junction][place.half] = true;
        if (place.half == LEMIN_ENTRANCE) {
            stack[count++] = lemin_flow_after_entrance(flow, network, junction);
            continue;
        }
        stack[count++] = (LeminPlace){junction, LEMIN_ENTRANCE};
        for (uint32_t arc = network->first_arc[junction]; arc < network->first_arc[junction + 1];
             arc++)
            stack[count++] = (LeminPlace){network->arcs[arc].to, LEMIN_ENTRANCE};
    }
}

/* NONE for a room with no links. */
static uint32_t junction_of(const LeminTask *task, uint32_t room)
{
    const LeminNetwork *network = task->search->network;
    for (uint32_t junction = 0; junction < network->junction_count; junction++)
        if (network->rooms[junction] == room)
            return junction;
    return NONE;
}

static bool fits_a_minimum_cut(const LeminTask *task, uint32_t junction)
{
    StartSide side = {.search = task->search};
    spread(&side, (LeminPlace){START_JUNCTION, LEMIN_EXIT});
    spread(&side, (LeminPlace){junction, LEMIN_ENTRANCE});
    for (uint32_t i = 0; i < task->cut.room_count; i++)
        spread(&side, (LeminPlace){junction_of(task, task->cut.rooms[i]), LEMIN_ENTRANCE});
    bool fits = !side.has[END_JUNCTION][LEMIN_ENTRANCE] && !side.has[junction][LEMIN_EXIT];
    for (uint32_t i = 0; i < task->cut.room_count; i++)
        fits = fits && !side.has[junction_of(task, task->cut.rooms[i])][LEMIN_EXIT];
    return fits;
}

static uint32_t first_arc_of_path(const LeminTask *task, uint32_t junction)
{
    const LeminSearch *search = task->search;
    uint32_t arc = search->flow.into[junction];
    while (lemin_network_origin(search->network, arc) != START_JUNCTION)
        arc = search->flow.into[lemin_network_origin(search->network, arc)];
    return arc;
}

/* The picked room that is on the same path as a junction, or NONE. */
static uint32_t picked_on_path(const LeminTask *task, uint32_t junction)
{
    for (uint32_t i = 0; i < task->cut.room_count; i++)
        if (first_arc_of_path(task, junction_of(task, task->cut.rooms[i])) ==
            first_arc_of_path(task, junction))
            return task->cut.rooms[i];
    return NONE;
}

TaskReply lemin_task_cut_room(LeminTask *task, uint32_t room)
{
    const LeminFlow *flow = &task->search->flow;
    const Farm *farm = task->search->network->farm;
    const uint32_t junction = junction_of(task, room);
    const Phrase name = farm_name(farm, room);
    if (farm_is_terminal(farm, room))
        return (TaskReply){TASK_WRONG,
                           phrase("A cut is made of rooms between the start and the end.")};
    if (junction == NONE || flow->into[junction] == NONE)
        return (TaskReply){TASK_WRONG,
                           phrase("No path uses %s, so closing it stops none of them.", name.text)};
    const uint32_t rival = picked_on_path(task, junction);
    if (rival == room)
        return (TaskReply){TASK_NO_STEP, phrase("%s is in your cut already.", name.text)};
    if (rival != NONE)
        return (TaskReply){TASK_WRONG,
                           phrase("%s is on the same path as %s. A minimum cut has just one room "
                                  "on each path.",
                                  name.text, farm_name(farm, rival).text)};
    const uint32_t left = flow->path_count - task->cut.room_count;
    if (!fits_a_minimum_cut(task, junction))
        return (TaskReply){
            TASK_WRONG,
            phrase("The ants can get round %s: with it closed%s, %s would still fit.", name.text,
                   task->cut.room_count > 0 ? " as well" : "", phrase_count(left, "path").text)};
    task->cut.rooms[task->cut.room_count++] = room;
    if (left > 1)
        return (TaskReply){TASK_RIGHT, phrase("Closing %s leaves space for only %s.", name.text,
                                              phrase_count(left - 1, "path").text)};
    task->base.done = true;
    return (TaskReply){TASK_RIGHT, phrase("Closing %s leaves no path from the start to the end.",
                                          lemin_cut_names(&task->cut, farm).text)};
}

static uint32_t next_junction(const LeminTask *task)
{
    uint32_t junction = END_JUNCTION + 1;
    while (task->search->flow.into[junction] == NONE || picked_on_path(task, junction) != NONE ||
           !fits_a_minimum_cut(task, junction))
        junction++;
    return junction;
}

uint32_t lemin_task_next_cut_room(const LeminTask *task)
{
    return task->search->network->rooms[next_junction(task)];
}

Phrase lemin_task_cut_hint(LeminTask *task)
{
    const LeminNetwork *network = task->search->network;
    task->marked =
        lemin_network_room_along(network, first_arc_of_path(task, next_junction(task)), 1);
    return phrase(
        "Follow the path that begins with %s. Which of its rooms can the ants not get round?",
        farm_name(network->farm, task->marked).text);
}
