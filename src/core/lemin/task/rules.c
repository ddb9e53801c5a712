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
    return (LeminSearchRule){.kind = task->base.kind == LEMIN_TASK_TURNS ? LEMIN_BY_COST
                                                                         : LEMIN_BY_LEVELS,
                             .only_arc = NONE};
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
    return !has_path(task) || (task->base.kind == LEMIN_TASK_TURNS &&
                               (uint32_t)search->new_path.length >= search->turns);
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

static bool open_task(Task *base, Text input, Diagnostic *error)
{
    LeminTask *task = (LeminTask *)base;
    const Farm *farm = &task->shown.transcript.farm;
    task->path.arcs = task->path_arcs;
    task->cut.rooms = task->cut_rooms;
    if (!transcript_read(&task->shown.transcript, input, lemin_rules_of(base->rule_set), error))
        return false;
    if (farm->room_count > LEMIN_TASK_MAX_ROOMS)
        return FAIL(error, NOWHERE, "over the limit of %d rooms for a task", LEMIN_TASK_MAX_ROOMS);
    if (base->kind == LEMIN_TASK_CUT && farm->direct)
        return FAIL(error, NOWHERE, "a link joins the start to the end, so no rooms make a cut");
    task->search =
        (LeminSearch *)lemin_search_start(&lemin_optimal, lemin_network_create(farm, false), false);
    if (!task->search)
        return FAIL_NO_MEMORY(error);
    look_ahead(task);
    if (base->kind == LEMIN_TASK_CUT)
        add_new_path(task);
    return true;
}

static void close_task(Task *base)
{
    LeminTask *task = (LeminTask *)base;
    if (task->search)
        run_destroy(&task->search->run);
    lemin_shown_close(&task->shown);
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

/* Whether the student's path has just entered a room of another, and so can only go backward. */
static bool must_go_back(const LeminTask *task)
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
    if (task->base.kind == LEMIN_TASK_TURNS)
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
    const uint32_t count = task->path.count - (next.cancels && must_go_back(task) ? 1 : 0);
    for (uint32_t i = 0; i < count; i++)
        if (arcs[task->path.arcs[i].arc].to == arcs[next.arc].to ||
            task->path.arcs[i].arc == arcs[next.arc].twin)
            return true;
    return false;
}

static TaskReply describe_tip(const LeminTask *task)
{
    const LeminAugmentingPath *path = &task->path;
    const Phrase tip = name_of(task, lemin_task_tip(task));
    TaskReply reply = {TASK_NO_STEP, {""}};
    if (must_go_back(task))
        reply.sentence = phrase("A path already has %s, and a room takes only one.", tip.text);
    else if (path->count > 0 && path->arcs[path->count - 1].cancels)
        reply.sentence = phrase("Backward to %s. That link will be cancelled.", tip.text);
    return reply;
}

static TaskReply add_path(LeminTask *task, const LeminAugmentingPath *path)
{
    LeminAugmentingPath *added = &task->search->new_path;
    Phrase rooms = name_of(task, network_of(task)->farm->start);
    for (uint32_t i = 1; i <= path->count; i++)
        phrase_add(&rooms, ", %s%s", path->arcs[i - 1].cancels ? "back to " : "",
                   name_of(task, room_after(task, path, i)).text);
    TaskReply reply = {TASK_RIGHT, phrase("The augmenting path %s", rooms.text)};
    if (task->base.kind == LEMIN_TASK_TURNS)
        phrase_add(&reply.sentence, " costs %s.", lemin_path_cost(path).text);
    else
        phrase_add(&reply.sentence, " is added.");
    memcpy(added->arcs, path->arcs, path->count * sizeof *path->arcs);
    set_link_count(added, path->count);
    add_new_path(task);
    phrase_add(&reply.sentence, " That makes %s.", paths_and_turns(task).text);
    return reply;
}

static TaskReply judge_whole_path(LeminTask *task, const LeminAugmentingPath *path)
{
    const LeminSearch *search = task->search;
    if (should_stop(task))
        return (TaskReply){TASK_WRONG,
                           phrase("This path costs %s, and the ants need only %s. An ant on it "
                                  "would not arrive sooner.",
                                  lemin_path_cost(path).text,
                                  phrase_count(search->turns, "turn").text)};
    if (task->base.kind == LEMIN_TASK_TURNS && path->length > search->new_path.length)
        return (TaskReply){TASK_WRONG,
                           phrase("This path costs %s, but another costs only %d. Take some links "
                                  "back, and find that one.",
                                  lemin_path_cost(path).text, search->new_path.length)};
    return add_path(task, path);
}

static Phrase why_not(const LeminTask *task, uint32_t arc, uint32_t room)
{
    const Phrase from = name_of(task, lemin_task_tip(task));
    const Phrase to = name_of(task, room);
    if (arc == NONE)
        return phrase("You are at %s, and no link joins %s to %s.", from.text, from.text, to.text);
    if (must_go_back(task))
        return phrase("Two paths cannot share %s. From there, you can only go backward, to %s.",
                      from.text, name_of(task, room_behind_tip(task)).text);
    return phrase("A path already goes from %s to %s. A link of a path can only be taken backward.",
                  from.text, to.text);
}

/* Goes on to a room, or back to one that the student's path has passed. */
static TaskReply go_to(LeminTask *task, uint32_t room)
{
    const LeminNetwork *network = network_of(task);
    const bool *carries = task->search->flow.carries;
    const uint32_t arc = arc_from_tip(task, room);
    if (arc != NONE && !carries[arc] && room != network->farm->start) {
        const bool backward = carries[network->arcs[arc].twin];
        const LeminPathArc next = {backward ? network->arcs[arc].twin : arc, backward};
        if ((backward || !must_go_back(task)) && !repeats(task, next)) {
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
    return (TaskReply){TASK_WRONG, why_not(task, arc, room)};
}

static TaskReply stop(LeminTask *task)
{
    const LeminSearch *search = task->search;
    const Phrase turns = phrase_count(search->turns, "turn");
    task->marked = task->marked_from = NONE;
    if (!should_stop(task)) {
        task->marked = room_after(task, &search->new_path, 1);
        TaskReply reply = {TASK_WRONG,
                           phrase("Not yet: an augmenting path is left, which goes first to %s.",
                                  name_of(task, task->marked).text)};
        if (task->base.kind == LEMIN_TASK_TURNS && search->turns != NONE)
            phrase_add(&reply.sentence, " It costs %d, which is less than the %s.",
                       search->new_path.length, turns.text);
        return reply;
    }
    set_link_count(&task->path, 0);
    task->has_stopped = true;
    task->base.done = task->base.kind == LEMIN_TASK_TURNS;
    return (TaskReply){
        TASK_RIGHT,
        has_path(task)
            ? phrase("Stop: the cheapest augmenting path costs %d, not less than the %s.",
                     search->new_path.length, turns.text)
            : phrase("Stop: nothing leads to the end, not even with backward links.")};
}

/* Builds the student's path again from the start, as far as it is right. */
static TaskReply play_path(LeminTask *task, Text names)
{
    TaskReply reply = {TASK_NO_STEP, {""}};
    set_link_count(&task->path, 0);
    for (Text name; reply.outcome == TASK_NO_STEP && text_next_word(&names, &name);) {
        task->marked_from = lemin_task_tip(task);
        task->marked = farm_find_room(network_of(task)->farm, name);
        reply = go_to(task, task->marked);
    }
    return reply;
}

/* Why the words of a line are not rooms that could make a path; or empty. */
static Phrase check_names(const Farm *farm, Text names)
{
    uint32_t room = NONE;
    for (Text name; text_next_word(&names, &name);) {
        if (room == farm->end)
            return phrase("No room comes after the end.");
        room = farm_find_room(farm, name);
        if (room == NONE)
            return phrase("There is no room %s.", phrase_name(name).text);
    }
    return (Phrase){""};
}

static TaskReply play(Task *base, const TaskLine *line)
{
    LeminTask *task = (LeminTask *)base;
    const Farm *farm = network_of(task)->farm;
    const bool is_path = text_equal(line->verb, TEXT("path")) && line->count > 0;
    if (task->has_stopped && !task_line_is(line, "cut", 1))
        return (TaskReply){TASK_BAD_LINE, phrase("A step is now \"cut ROOM\".")};
    if (!task->has_stopped && task_line_is(line, "stop", 0))
        return stop(task);
    if (!task->has_stopped && !is_path)
        return (TaskReply){TASK_BAD_LINE, phrase("A step is now \"path ROOM...\" or \"stop\".")};
    TaskReply reply = {TASK_BAD_LINE, check_names(farm, line->rest)};
    if (reply.sentence.text[0])
        return reply;
    task->marked = task->marked_from = farm_find_room(farm, line->words[0]);
    reply = is_path ? play_path(task, line->rest) : lemin_task_cut_room(task, task->marked);
    if (reply.outcome != TASK_WRONG)
        task->marked = NONE;
    return reply;
}

static Phrase hint(Task *base, const TaskLine *request)
{
    (void)request;
    LeminTask *task = (LeminTask *)base;
    const LeminAugmentingPath *best = &task->search->new_path;
    task->marked = task->marked_from = NONE;
    if (task->has_stopped)
        return lemin_task_cut_hint(task);
    if (!has_path(task)) {
        task->marked = network_of(task)->farm->start;
        return phrase("Follow each unused link from the start, if it has any. Can you get "
                      "through to the end?");
    }
    Phrase sentence = {""};
    if (base->kind == LEMIN_TASK_TURNS)
        sentence = phrase("The cheapest augmenting path costs %d. ", best->length);
    if (should_stop(task))
        return phrase("%sCompare that with the turns.", sentence.text);
    uint32_t forward = 0;
    while (forward < best->count && !best->arcs[forward].cancels)
        forward++;
    task->marked = room_after(task, best, best->cancelled > 0 ? forward : (best->count + 1) / 2);
    return phrase("%sTry to get to %s%s.", sentence.text, name_of(task, task->marked).text,
                  best->cancelled > 0 ? ", and go backward from there" : " through unused rooms");
}

static Phrase status(const Task *base)
{
    const LeminTask *task = (const LeminTask *)base;
    const LeminSearch *search = task->search;
    const Farm *farm = search->network->farm;
    const Phrase paths = phrase_count(search->flow.path_count, "path");
    const Phrase tip = farm_name(farm, lemin_task_tip(task));
    if (task->has_stopped && !base->done)
        return phrase("Pick the rooms of a minimum cut, one by one.");
    if (base->done && base->kind == LEMIN_TASK_CUT)
        return phrase("%s and a cut of %s: no more paths fit, and no cut is smaller.", paths.text,
                      phrase_count(task->cut.room_count, "room").text);
    if (base->done)
        return phrase("%s on %s: %s, the fewest possible.", phrase_count(farm->ants, "ant").text,
                      paths.text, phrase_count(search->turns, "turn").text);
    if (task->path.count == 0 && base->kind == LEMIN_TASK_TURNS && search->turns != NONE)
        return phrase("%s so far. Pick a cheapest augmenting path, or stop.",
                      phrase_count(search->turns, "turn").text);
    if (task->path.count == 0)
        return phrase("Pick %s augmenting path from %s, room by room. Or stop.",
                      base->kind == LEMIN_TASK_TURNS ? "a cheapest" : "an", tip.text);
    if (base->kind == LEMIN_TASK_CUT)
        return phrase("You are at %s. Which room is next?", tip.text);
    return phrase("You are at %s, at a cost of %d so far. Which room is next?", tip.text,
                  task->path.length);
}

void lemin_task_write_room(const LeminTask *task, uint32_t room, Buffer *out)
{
    buffer_add_char(out, ' ');
    buffer_add(out, network_of(task)->farm->rooms[room].name);
}

void lemin_task_write_path(const LeminTask *task, const LeminAugmentingPath *path, uint32_t count,
                           Buffer *out)
{
    buffer_add(out, TEXT("path"));
    for (uint32_t i = 0; i <= count; i++)
        lemin_task_write_room(task, room_after(task, path, i), out);
}

void lemin_task_write_pick(const LeminTask *task, uint32_t room, Buffer *out)
{
    if (task->has_stopped)
        buffer_add(out, TEXT("cut"));
    else
        lemin_task_write_path(task, &task->path, task->path.count, out);
    lemin_task_write_room(task, room, out);
}

static void right_line(const Task *base, const TaskLine *request, Buffer *out)
{
    (void)request;
    const LeminTask *task = (const LeminTask *)base;
    if (task->has_stopped)
        lemin_task_write_pick(task, lemin_task_next_cut_room(task), out);
    else if (should_stop(task))
        buffer_add(out, TEXT("stop"));
    else
        lemin_task_write_path(task, &task->search->new_path, task->search->new_path.count, out);
}

const TaskRules lemin_task_rules = {
    .size = sizeof(LeminTask),
    .kinds = {[LEMIN_TASK_TURNS] = {.name = "fewest turns",
                                    .goal =
                                        "Add cheapest augmenting paths while they cost less than "
                                        "the turns. One that enters a room of a path must go "
                                        "backward along that path.",
                                    .chosen_by = "optimal"},
              [LEMIN_TASK_CUT] =
                  {.name = "minimum cut",
                   .goal = "Add augmenting paths until none is left: one that enters a room of a "
                           "path must go backward along that path. Then close the fewest "
                           "rooms that cut the start off from the end.",
                   .chosen_by = "dinic"}},
    .generate = lemin_task_generate,
    .open = open_task,
    .close = close_task,
    .status = status,
    .play = play,
    .hint = hint,
    .right_line = right_line,
};
