#include "core/lemin/replay.h"

#include "core/base/block_layout.h"

#include <stdlib.h>

/* Points the arrays into the block that starts with the replay itself, and returns its size. */
static size_t lay_out(Replay *replay, void *block)
{
    const Script *script = replay->script;
    BlockLayout layout = {block, sizeof *replay};
    replay->walkers = BLOCK_ARRAY(&layout, Walker, script->max_walkers);
    replay->scratch = BLOCK_ARRAY(&layout, Move, script->plan ? script->max_walkers : 0);
    return layout.used;
}

static size_t size(const Run *run)
{
    return lay_out(&(Replay){.script = replay_of(run)->script}, NULL);
}

static Run *start(const void *problem)
{
    const Script *script = problem;
    const Replay blank = {
        .run = {.strategy = &replay_strategy},
        .script = script,
        .at_start = script->farm->ants,
    };
    Replay *replay = calloc(1, size(&blank.run));
    if (!replay)
        return NULL;
    *replay = blank;
    lay_out(replay, replay);
    return &replay->run;
}

static Run *copy(const Run *run)
{
    Replay *replay = malloc(size(run));
    if (!replay)
        return NULL;
    memcpy(replay, replay_of(run), size(run));
    lay_out(replay, replay);
    return &replay->run;
}

static void destroy(Run *run)
{
    free(run);
}

/* Drops the ants that have come to rest at either end; the others wait unless they are moved. */
static void settle(Replay *replay)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < replay->walker_count; i++)
        if (!farm_is_terminal(replay->script->farm, replay->walkers[i].move.to))
            replay->walkers[kept++] = (Walker){replay->walkers[i].move, true};
    replay->walker_count = kept;
}

/* Merges a turn's moves into the walkers, from the back so that it can be done in place. */
static void take_turn(Replay *replay, const Move *moves, uint32_t count)
{
    const Farm *farm = replay->script->farm;
    Walker *walkers = replay->walkers;
    uint32_t old = replay->walker_count;
    const uint32_t end = old + count;
    uint32_t first = end;
    replay->departures = replay->arrivals = 0;
    while (count-- > 0) {
        const Move move = moves[count];
        while (old > 0 && walkers[old - 1].move.ant > move.ant)
            walkers[--first] = walkers[--old];
        old -= old > 0 && walkers[old - 1].move.ant == move.ant ? 1 : 0;
        walkers[--first] = (Walker){move, false};
        replay->departures += move.from == farm->start ? move.herd : 0;
        replay->arrivals += move.to == farm->end ? move.herd : 0;
        replay->at_start += move.to == farm->start ? move.herd : 0;
        replay->at_end -= move.from == farm->end ? move.herd : 0;
    }
    memmove(walkers + old, walkers + first, (end - first) * sizeof *walkers);
    replay->walker_count = old + end - first;
    replay->at_start -= replay->departures;
    replay->at_end += replay->arrivals;
}

/* No ant of a plan ever waits, so any turn can be reached directly. */
static void jump_to_turn(Replay *replay, uint32_t turn)
{
    const Plan *plan = replay->script->plan;
    replay->walker_count = 0;
    replay->at_start = plan->farm->ants - plan_departed(plan, turn - 1);
    replay->at_end = plan_arrived(plan, turn - 1);
    take_turn(replay, replay->scratch, plan_moves(plan, turn, replay->scratch));
}

static void advance(Run *run, Position goal)
{
    Replay *replay = (Replay *)run;
    const Script *script = replay->script;
    while (run_wants_step(run, goal)) {
        uint64_t turn = run->position.step + 1;
        if (script->plan) {
            turn = MIN(MIN(goal.step, goal.row), script->turns);
            jump_to_turn(replay, (uint32_t)turn);
        } else {
            const Turn *written = &script->transcript.turns[turn - 1];
            settle(replay);
            take_turn(replay, script->transcript.moves + written->first_move, written->move_count);
        }
        run->position = (Position){turn, turn};
        run->row_step = turn;
        if (turn == script->turns)
            run->progress = PROGRESS_FINISHED;
    }
}

static void add_clause(Phrase *list, uint32_t count, const char *one, const char *many,
                       const char *place)
{
    if (count == 0)
        return;
    const bool first = list->text[0] == '\0';
    phrase_add(list, "%s%s %s%s", first ? "" : ", ",
               first ? phrase_count(count, "ant").text : phrase_number(count).text,
               count == 1 ? one : many, place);
}

static Phrase summarise_turn(const Replay *replay)
{
    const Farm *farm = replay->script->farm;
    uint32_t waiting = 0;
    uint32_t passing = 0;
    for (uint32_t i = 0; i < replay->walker_count; i++) {
        const Walker *walker = &replay->walkers[i];
        const bool between = walker->move.from != farm->start && walker->move.to != farm->end;
        waiting += walker->waiting ? 1 : 0;
        passing += !walker->waiting && between ? 1 : 0;
    }
    Phrase list = {""};
    add_clause(&list, replay->departures, "leaves ", "leave ", farm_name(farm, farm->start).text);
    add_clause(&list, passing, "moves on", "move on", "");
    add_clause(&list, waiting, "waits", "wait", "");
    add_clause(&list, replay->arrivals, "reaches ", "reach ", farm_name(farm, farm->end).text);
    if (replay->at_end == farm->ants)
        phrase_add(&list, "%sEvery ant has arrived", list.text[0] ? ". " : "");
    return list.text[0] ? list : phrase("no ant moves");
}

static StepText describe(const Run *run)
{
    const Replay *replay = replay_of(run);
    const Farm *farm = replay->script->farm;
    const Mistake *mistake = &replay->script->transcript.mistake;
    const Phrase turn = phrase_number(run->position.step);
    if (run->position.step == 0)
        return (StepText){
            NO_LINE, phrase("%s in %s, bound for %s.", phrase_count(farm->ants, "ant").text,
                            farm_name(farm, farm->start).text, farm_name(farm, farm->end).text)};
    if (mistake->kind != MISTAKE_NONE && mistake->turn == run->position.step)
        return (StepText){NO_LINE, phrase("Turn %s: %s (line %s).", turn.text,
                                          mistake_explain(mistake, farm).text,
                                          phrase_number(mistake->place.line).text)};
    return (StepText){NO_LINE, phrase("Turn %s: %s.", turn.text, summarise_turn(replay).text)};
}

const Strategy replay_strategy = {
    "replay", (const char *const[]){NULL}, start, advance, copy, size, describe, destroy,
};

static int compare_ant_with_walker(const void *ant, const void *walker)
{
    const Move *move = &((const Walker *)walker)->move;
    const uint32_t wanted = *(const uint32_t *)ant;
    return wanted < move->ant ? -1 : wanted - move->ant >= move->herd;
}

const Walker *replay_find_walker(const Replay *replay, uint32_t ant)
{
    return bsearch(&ant, replay->walkers, replay->walker_count, sizeof(Walker),
                   compare_ant_with_walker);
}

uint32_t replay_room_of(const Replay *replay, uint32_t ant)
{
    const Walker *walker = replay_find_walker(replay, ant);
    if (walker)
        return walker->move.to;
    const Journey journey = script_journey(replay->script, ant);
    return replay->run.position.step >= journey.last_turn ? journey.room
                                                          : replay->script->farm->start;
}
