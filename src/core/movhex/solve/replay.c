#include "core/movhex/solve/replay.h"

/* One line for each verb, in the order of MovhexVerb, after the heading. */
static const char *const pseudocode[] = {
    "for each command:",
    "  init: a new map, every cost 1",
    "  change_cost: spread the change",
    "  toggle_air_route: add or remove",
    "  travel_cost: find the least cost",
    "  anything else: answer KO",
    NULL,
};

static Run *start(const void *problem)
{
    const MovhexCommandList *list = problem;
    MovhexReplay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    *replay = (MovhexReplay){
        .run = {&movhex_replay, .progress = list->count > 0 ? PROGRESS_PAUSED : PROGRESS_FINISHED},
        .list = list,
        .terrain = {.vector = movhex_vector_best()},
    };
    return &replay->run;
}

static void advance(Run *run, Position goal)
{
    MovhexReplay *replay = (MovhexReplay *)run;
    while (run_wants_step(run, goal)) {
        const MovhexCommand *command = &replay->list->commands[run->position.step];
        MovhexReason reason;
        if (command->verb != MOVHEX_TRAVEL_COST &&
            !movhex_terrain_apply(&replay->terrain, command, &reason)) {
            run->progress = PROGRESS_OUT_OF_MEMORY;
            return;
        }
        run->position.step++;
        run_end_row(run);
        if (run->position.step == replay->list->count)
            run->progress = PROGRESS_FINISHED;
    }
}

static Run *copy(const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    MovhexReplay *result = malloc(sizeof *result);
    if (!result)
        return NULL;
    *result = *replay;
    if (movhex_terrain_copy(&result->terrain, &replay->terrain))
        return &result->run;
    free(result);
    return NULL;
}

static size_t size(const Run *run)
{
    return sizeof(MovhexReplay) + movhex_terrain_size(&movhex_replay_of(run)->terrain);
}

static StepText describe(const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    const uint32_t latest = movhex_replay_latest(replay);
    if (latest == NONE)
        return (StepText){NO_LINE, phrase("There is no map yet, and the list has %s.",
                                          phrase_count(replay->list->count, "command").text)};
    return (StepText){(int)replay->list->commands[latest].verb + 1,
                      movhex_list_describe(replay->list, latest)};
}

static const char *event(const Run *run)
{
    static const char *const events[] = {
        [MOVHEX_INIT] = "init",
        [MOVHEX_CHANGE_COST] = "change",
        [MOVHEX_TOGGLE_AIR_ROUTE] = "route",
        [MOVHEX_TRAVEL_COST] = "trip",
    };
    const MovhexReplay *replay = movhex_replay_of(run);
    const uint32_t latest = movhex_replay_latest(replay);
    if (latest == NONE)
        return NULL;
    const MovhexVerb verb = replay->list->commands[latest].verb;
    return verb == MOVHEX_TRAVEL_COST || movhex_is_ok(replay->list->answers[latest].reason)
               ? events[verb]
               : "refused";
}

static void destroy(Run *run)
{
    movhex_terrain_free(&((MovhexReplay *)run)->terrain);
    free(run);
}

bool movhex_replay_trip(const MovhexReplay *replay, MovhexTrip *trip)
{
    const uint32_t latest = movhex_replay_latest(replay);
    if (latest == NONE || replay->list->commands[latest].verb != MOVHEX_TRAVEL_COST)
        return false;
    *trip = (MovhexTrip){&replay->terrain, replay->list->commands[latest], MOVHEX_WEIGHT_1};
    return true;
}

const Strategy movhex_replay = {
    .name = "replay",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = describe,
    .event = event,
    .destroy = destroy,
};
