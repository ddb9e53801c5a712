#include "core/lemin/judge/replay.h"

#include "core/base/block_layout.h"

#include <stdlib.h>

/* Points the arrays into the block that starts with the replay itself, and returns its size. */
static size_t lay_out(LeminReplay *replay, void *block)
{
    const LeminShownMoves *shown = replay->shown;
    BlockLayout layout = {block, sizeof *replay};
    replay->active = BLOCK_ARRAY(&layout, LeminActiveAnt, shown->max_active);
    replay->scratch = BLOCK_ARRAY(&layout, LeminMove, shown->plan ? shown->max_active : 0);
    return layout.used;
}

static Run *start(const void *problem)
{
    const LeminShownMoves *shown = problem;
    const size_t size = lay_out(&(LeminReplay){.shown = shown}, NULL);
    LeminReplay *replay = calloc(1, size);
    if (!replay)
        return NULL;
    *replay =
        (LeminReplay){{&lemin_replay, .block_size = size}, shown, .at_start = shown->farm->ants};
    lay_out(replay, replay);
    return &replay->run;
}

static Run *copy(const Run *run)
{
    Run *clone = run_block_copy(run);
    if (clone)
        lay_out((LeminReplay *)clone, clone);
    return clone;
}

/* Drops the ants that have come to rest at either end; the others wait unless they are moved. */
static void drop_resting_ants(LeminReplay *replay)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < replay->active_count; i++)
        if (!farm_is_terminal(replay->shown->farm, replay->active[i].move.to))
            replay->active[kept++] = (LeminActiveAnt){replay->active[i].move, true};
    replay->active_count = kept;
}

/* Merges a turn's moves into the active ants, from the back so that it can be done in place. */
static void take_turn(LeminReplay *replay, const LeminMove *moves, uint32_t count)
{
    const Farm *farm = replay->shown->farm;
    LeminActiveAnt *active = replay->active;
    uint32_t old = replay->active_count;
    const uint32_t end = old + count;
    assert(end <= replay->shown->max_active);
    uint32_t first = end;
    replay->departures = replay->arrivals = 0;
    while (count-- > 0) {
        const LeminMove move = moves[count];
        while (old > 0 && active[old - 1].move.ant > move.ant)
            active[--first] = active[--old];
        old -= old > 0 && active[old - 1].move.ant == move.ant ? 1 : 0;
        active[--first] = (LeminActiveAnt){move, false};
        replay->departures += move.from == farm->start ? move.ant_count : 0;
        replay->arrivals += move.to == farm->end ? move.ant_count : 0;
        replay->at_start += move.to == farm->start ? move.ant_count : 0;
        replay->at_end -= move.from == farm->end ? move.ant_count : 0;
    }
    memmove(active + old, active + first, (end - first) * sizeof *active);
    replay->active_count = old + end - first;
    replay->at_start -= replay->departures;
    replay->at_end += replay->arrivals;
}

/* No ant of a plan ever waits, so any turn can be reached directly. */
static void jump_to_turn(LeminReplay *replay, uint32_t turn)
{
    const LeminPlan *plan = replay->shown->plan;
    replay->active_count = 0;
    replay->at_start = plan->farm->ants - lemin_plan_departed(plan, turn - 1);
    replay->at_end = lemin_plan_arrived(plan, turn - 1);
    take_turn(replay, replay->scratch, lemin_plan_moves(plan, turn, replay->scratch));
}

static void advance(Run *run, Position goal)
{
    LeminReplay *replay = (LeminReplay *)run;
    const LeminShownMoves *shown = replay->shown;
    while (run_wants_step(run, goal)) {
        uint64_t turn = run->position.step + 1;
        if (shown->plan) {
            turn = MIN(MIN(goal.step, goal.row), shown->turns);
            jump_to_turn(replay, (uint32_t)turn);
        } else {
            const LeminTurn *written = &shown->transcript.turns[turn - 1];
            drop_resting_ants(replay);
            take_turn(replay, shown->transcript.moves + written->first_move, written->move_count);
        }
        run->position = (Position){turn, turn};
        run->row_step = turn;
        if (turn == shown->turns)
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

static Phrase summarise_turn(const LeminReplay *replay)
{
    const Farm *farm = replay->shown->farm;
    uint32_t waiting = 0;
    uint32_t passing = 0;
    for (uint32_t i = 0; i < replay->active_count; i++) {
        const LeminActiveAnt *ant = &replay->active[i];
        const bool between = ant->move.from != farm->start && ant->move.to != farm->end;
        waiting += ant->waiting ? 1 : 0;
        passing += !ant->waiting && between ? 1 : 0;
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

static const char *event(const Run *run)
{
    const LeminReplay *replay = lemin_replay_of(run);
    if (run->position.step == 0)
        return NULL;
    if (run->position.step == replay->shown->transcript.mistake.turn)
        return "mistake";
    return replay->arrivals > 0 ? "arrive" : "move";
}

static StepText describe(const Run *run)
{
    const LeminReplay *replay = lemin_replay_of(run);
    const Farm *farm = replay->shown->farm;
    const LeminMistake *mistake = &replay->shown->transcript.mistake;
    const Phrase turn = phrase_number(run->position.step);
    if (run->position.step == 0)
        return (StepText){
            NO_LINE, phrase("%s in %s, bound for %s.", phrase_count(farm->ants, "ant").text,
                            farm_name(farm, farm->start).text, farm_name(farm, farm->end).text)};
    if (run->position.step == mistake->turn)
        return (StepText){NO_LINE, phrase("Turn %s: %s (line %s).", turn.text,
                                          lemin_mistake_explain(mistake, farm).text,
                                          phrase_number(mistake->place.line).text)};
    return (StepText){NO_LINE, phrase("Turn %s: %s.", turn.text, summarise_turn(replay).text)};
}

const Strategy lemin_replay = {
    .name = "replay",
    .pseudocode = (const char *const[]){NULL},
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = run_block_size,
    .describe = describe,
    .event = event,
};

static int compare_with_active(const void *ant, const void *found)
{
    const LeminMove *move = &((const LeminActiveAnt *)found)->move;
    const uint32_t wanted = *(const uint32_t *)ant;
    return wanted < move->ant ? -1 : wanted - move->ant >= move->ant_count;
}

const LeminActiveAnt *lemin_replay_find_ant(const LeminReplay *replay, uint32_t ant)
{
    return bsearch(&ant, replay->active, replay->active_count, sizeof(LeminActiveAnt),
                   compare_with_active);
}

uint32_t lemin_replay_room_of(const LeminReplay *replay, uint32_t ant)
{
    const LeminActiveAnt *found = lemin_replay_find_ant(replay, ant);
    if (found)
        return found->move.to;
    const LeminJourney journey = lemin_shown_journey(replay->shown, ant);
    return replay->run.position.step >= journey.last_turn ? journey.room
                                                          : replay->shown->farm->start;
}
