#include "core/lemin/task/rules.h"

static const LeminNetwork *network_of(const LeminTask *task)
{
    return task->search->network;
}

static Phrase name_of(const LeminTask *task, uint32_t room)
{
    return farm_name(network_of(task)->farm, room);
}

static LeminSearchRule rule_of(const LeminTask *task)
{
    return (LeminSearchRule){
        .kind = task->kind == LEMIN_TASK_TURNS ? LEMIN_BY_COST : LEMIN_BY_LEVELS, .only_arc = NONE};
}

/* Leaves the search at a shortest augmenting path, or else at the cut. */
static void look_ahead(LeminTask *task)
{
    LeminSearch *search = task->search;
    search->event = LEMIN_EVENT_NONE;
    while (search->event != LEMIN_EVENT_FOUND && search->event != LEMIN_EVENT_NO_PATH)
        lemin_search_step(search, rule_of(task));
}

static bool has_path(const LeminTask *task)
{
    return task->search->event == LEMIN_EVENT_FOUND;
}

static bool should_stop(const LeminTask *task)
{
    const LeminSearch *search = task->search;
    return !has_path(task) ||
           (task->kind == LEMIN_TASK_TURNS && (uint32_t)search->new_path.length >= search->turns);
}

/* An augmenting path that is not the shortest can leave flow in a loop, apart from the paths. */
static void drop_loops(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    LeminFlow *flow = &search->flow;
    bool is_on_path[LEMIN_TASK_MAX_ROOMS] = {false};
    for (uint32_t first = 0; first < lemin_network_degree(network, START_JUNCTION); first++)
        for (uint32_t at = network->arcs[first].to; flow->carries[first] && at != END_JUNCTION;
             at = network->arcs[lemin_flow_next_arc(flow, network, at)].to)
            is_on_path[at] = true;
    LeminAugmentingPath loops = {.arcs = search->new_path.arcs};
    for (uint32_t junction = 0; junction < network->junction_count; junction++)
        if (flow->into[junction] != NONE && !is_on_path[junction])
            loops.arcs[loops.count++] = (LeminPathArc){flow->into[junction], true};
    lemin_flow_cancel(flow, network, &loops);
    flow->total_length -= loops.count;
    lemin_path_search_note_path(&search->path_search, flow, network, &loops);
}

/* Adds the search's `new_path` to the paths. */
static void add_new_path(LeminTask *task)
{
    while (task->search->event != LEMIN_EVENT_ADDED)
        lemin_search_step(task->search, rule_of(task));
    drop_loops(task->search);
    task->path = (LeminAugmentingPath){.arcs = task->path_arcs};
    look_ahead(task);
}

bool lemin_task_open(LeminTask *task, LeminTaskKind kind, const Farm *farm, Diagnostic *error)
{
    *task = (LeminTask){.kind = kind, .path.arcs = task->path_arcs, .cut.rooms = task->cut_rooms};
    if (farm->room_count > LEMIN_TASK_MAX_ROOMS)
        return FAIL(error, NOWHERE, "over the limit of %d rooms for a task", LEMIN_TASK_MAX_ROOMS);
    if (kind == LEMIN_TASK_CUT && farm->direct)
        return FAIL(error, NOWHERE, "a link joins the start to the end, so no rooms make a cut");
    task->search =
        (LeminSearch *)lemin_search_start(&lemin_optimal, lemin_network_create(farm, false), false);
    if (!task->search)
        return FAIL_NO_MEMORY(error);
    look_ahead(task);
    if (kind == LEMIN_TASK_CUT)
        add_new_path(task);
    return true;
}

void lemin_task_close(LeminTask *task)
{
    if (task->search)
        run_destroy(&task->search->run);
}

/* The junction that an augmenting path has come to after `count` of its links. */
static uint32_t junction_after(const LeminTask *task, const LeminAugmentingPath *path,
                               uint32_t count)
{
    if (count == 0)
        return START_JUNCTION;
    const LeminPathArc last = path->arcs[count - 1];
    return last.cancels ? lemin_network_origin(network_of(task), last.arc)
                        : network_of(task)->arcs[last.arc].to;
}

static uint32_t room_after(const LeminTask *task, const LeminAugmentingPath *path, uint32_t count)
{
    return network_of(task)->rooms[junction_after(task, path, count)];
}

uint32_t lemin_task_tip(const LeminTask *task)
{
    return room_after(task, &task->path, task->path.count);
}

/* The arc by which a path comes into the student's last room, or NONE. */
static uint32_t arc_into_tip(const LeminTask *task)
{
    return task->search->flow.into[junction_after(task, &task->path, task->path.count)];
}

bool lemin_task_must_go_back(const LeminTask *task)
{
    return arc_into_tip(task) != NONE && !task->path.arcs[task->path.count - 1].cancels;
}

static uint32_t room_behind_tip(const LeminTask *task)
{
    return lemin_network_room_along(network_of(task), arc_into_tip(task), 0);
}

static void set_link_count(LeminAugmentingPath *path, uint32_t count)
{
    path->count = count;
    path->cancelled = 0;
    for (uint32_t i = 0; i < count; i++)
        path->cancelled += path->arcs[i].cancels ? 1 : 0;
    path->length = (int32_t)count - 2 * (int32_t)path->cancelled;
}

static Phrase paths_and_turns(const LeminTask *task)
{
    const LeminSearch *search = task->search;
    Phrase result = phrase_count(search->flow.path_count, "path");
    if (task->kind == LEMIN_TASK_TURNS)
        phrase_add(&result, " and %s", phrase_count(search->turns, "turn").text);
    return result;
}

/* The arc from the student's last room to another, or NONE. */
static uint32_t arc_from_tip(const LeminTask *task, uint32_t room)
{
    const LeminNetwork *network = network_of(task);
    const uint32_t tip = junction_after(task, &task->path, task->path.count);
    for (uint32_t arc = network->first_arc[tip]; arc < network->first_arc[tip + 1]; arc++)
        if (network->rooms[network->arcs[arc].to] == room)
            return arc;
    return NONE;
}

/*
 * Whether a link would make the student's path repeat itself. It uses no link twice, and no room's
 * entrance twice. Every link touches one entrance, forward or backward: that of the room that its
 * arc leads to. The one link that may touch it again is the backward one that must follow at once.
 */
static bool repeats(const LeminTask *task, LeminPathArc next)
{
    const LeminArc *arcs = network_of(task)->arcs;
    const uint32_t count =
        task->path.count - (next.cancels && lemin_task_must_go_back(task) ? 1 : 0);
    for (uint32_t i = 0; i < count; i++)
        if (arcs[task->path.arcs[i].arc].to == arcs[next.arc].to ||
            task->path.arcs[i].arc == arcs[next.arc].twin)
            return true;
    return false;
}

static LeminReply describe_tip(const LeminTask *task)
{
    const LeminAugmentingPath *path = &task->path;
    const Phrase tip = name_of(task, lemin_task_tip(task));
    LeminReply reply = {LEMIN_NO_STEP, NONE, {""}};
    if (lemin_task_must_go_back(task))
        reply.sentence = phrase("A path already has %s, and a room takes only one.", tip.text);
    else if (path->count > 0 && path->arcs[path->count - 1].cancels)
        reply.sentence = phrase("Backward to %s. That link will be cancelled.", tip.text);
    return reply;
}

static LeminReply add_path(LeminTask *task, const LeminAugmentingPath *path)
{
    LeminAugmentingPath *added = &task->search->new_path;
    Phrase rooms = name_of(task, network_of(task)->farm->start);
    for (uint32_t i = 1; i <= path->count; i++)
        phrase_add(&rooms, ", %s%s", path->arcs[i - 1].cancels ? "back to " : "",
                   name_of(task, room_after(task, path, i)).text);
    LeminReply reply = {LEMIN_RIGHT, NONE, phrase("The way %s", rooms.text)};
    if (task->kind == LEMIN_TASK_TURNS)
        phrase_add(&reply.sentence, " costs %s.", lemin_path_cost(path).text);
    else
        phrase_add(&reply.sentence, " is added.");
    memmove(added->arcs, path->arcs, path->count * sizeof *path->arcs);
    set_link_count(added, path->count);
    add_new_path(task);
    phrase_add(&reply.sentence, " That makes %s.", paths_and_turns(task).text);
    return reply;
}

static LeminReply judge_whole_path(LeminTask *task, const LeminAugmentingPath *path)
{
    const LeminSearch *search = task->search;
    const uint32_t end = network_of(task)->farm->end;
    if (should_stop(task))
        return (LeminReply){LEMIN_WRONG, end,
                            phrase("This way costs %s, and the ants need only %s. An ant on it "
                                   "would not arrive sooner.",
                                   lemin_path_cost(path).text,
                                   phrase_count(search->turns, "turn").text)};
    if (task->kind == LEMIN_TASK_TURNS && path->length > search->new_path.length)
        return (LeminReply){LEMIN_WRONG, end,
                            phrase("This way costs %s, but another costs only %d. Take some links "
                                   "back, and find that one.",
                                   lemin_path_cost(path).text, search->new_path.length)};
    return add_path(task, path);
}

static Phrase why_not(const LeminTask *task, uint32_t arc, uint32_t room)
{
    const Phrase from = name_of(task, lemin_task_tip(task));
    const Phrase to = name_of(task, room);
    if (arc == NONE)
        return phrase("Your way is at %s, and no link joins %s to %s.", from.text, from.text,
                      to.text);
    if (lemin_task_must_go_back(task))
        return phrase("Two paths cannot share %s. From there, a way can only go backward, to %s.",
                      from.text, name_of(task, room_behind_tip(task)).text);
    return phrase("A path already goes from %s to %s. A link of a path can only be taken backward.",
                  from.text, to.text);
}

LeminReply lemin_task_pick(LeminTask *task, uint32_t room)
{
    if (task->stage == LEMIN_TASK_CUTTING)
        return lemin_task_cut_room(task, room);
    const LeminNetwork *network = network_of(task);
    const bool *carries = task->search->flow.carries;
    const uint32_t arc = arc_from_tip(task, room);
    if (arc != NONE && !carries[arc] && room != network->farm->start) {
        const bool backward = carries[network->arcs[arc].twin];
        const LeminPathArc next = {backward ? network->arcs[arc].twin : arc, backward};
        if ((backward || !lemin_task_must_go_back(task)) && !repeats(task, next)) {
            LeminAugmentingPath longer = task->path;
            longer.arcs[longer.count] = next;
            set_link_count(&longer, longer.count + 1);
            if (room == network->farm->end)
                return judge_whole_path(task, &longer);
            task->path = longer;
            return describe_tip(task);
        }
    }
    for (uint32_t count = task->path.count + 1; count-- > 0;) {
        if (room_after(task, &task->path, count) == room) {
            set_link_count(&task->path, count);
            return describe_tip(task);
        }
    }
    return (LeminReply){LEMIN_WRONG, room, why_not(task, arc, room)};
}

LeminReply lemin_task_take_back(LeminTask *task)
{
    set_link_count(&task->path, MAX(task->path.count, 1) - 1);
    return describe_tip(task);
}

LeminReply lemin_task_stop(LeminTask *task)
{
    const LeminSearch *search = task->search;
    const Phrase turns = phrase_count(search->turns, "turn");
    if (!should_stop(task)) {
        const uint32_t first = room_after(task, &search->new_path, 1);
        LeminReply reply = {LEMIN_WRONG, first,
                            phrase("Not yet: a way to the end is left, which goes first to %s.",
                                   name_of(task, first).text)};
        if (task->kind == LEMIN_TASK_TURNS && search->turns != NONE)
            phrase_add(&reply.sentence, " It costs %d, which is less than the %s.",
                       search->new_path.length, turns.text);
        return reply;
    }
    set_link_count(&task->path, 0);
    task->stage = task->kind == LEMIN_TASK_CUT ? LEMIN_TASK_CUTTING : LEMIN_TASK_DONE;
    return (LeminReply){
        LEMIN_RIGHT, NONE,
        has_path(task) ? phrase("Stop: the cheapest way costs %d, which is not less than the %s.",
                                search->new_path.length, turns.text)
                       : phrase("Stop: no way leads to the end, not even with backward links.")};
}

LeminReply lemin_task_hint(const LeminTask *task)
{
    if (task->stage == LEMIN_TASK_CUTTING)
        return lemin_task_cut_hint(task);
    const LeminAugmentingPath *best = &task->search->new_path;
    if (!has_path(task))
        return (LeminReply){LEMIN_NO_STEP, network_of(task)->farm->start,
                            phrase("Follow each unused link from the start, if it has any. Does a "
                                   "way get through to the end?")};
    LeminReply hint = {LEMIN_NO_STEP, NONE, {""}};
    if (task->kind == LEMIN_TASK_TURNS)
        hint.sentence = phrase("The cheapest way costs %d. ", best->length);
    if (should_stop(task)) {
        phrase_add(&hint.sentence, "Compare that with the turns.");
        return hint;
    }
    uint32_t forward = 0;
    while (forward < best->count && !best->arcs[forward].cancels)
        forward++;
    hint.room = room_after(task, best, best->cancelled > 0 ? forward : (best->count + 1) / 2);
    phrase_add(&hint.sentence, "Try to get to %s%s.", name_of(task, hint.room).text,
               best->cancelled > 0 ? ", and go backward from there" : " through unused rooms");
    return hint;
}

LeminReply lemin_task_show_step(LeminTask *task)
{
    if (task->stage == LEMIN_TASK_CUTTING)
        return lemin_task_cut_room(task, lemin_task_next_cut_room(task));
    return should_stop(task) ? lemin_task_stop(task) : add_path(task, &task->search->new_path);
}
