#include "support/workout.h"

#include "core/engine/log.h"
#include "core/engine/timeline.h"
#include "core/fillit/fillit.h"
#include "core/jigsaw/solve/schedule.h"
#include "core/lemin/judge/replay.h"
#include "core/lemin/lemin.h"
#include "core/lemin/solve/search.h"
#include "core/movhex/movhex.h"
#include "core/movhex/solve/inspect.h"
#include "core/movhex/solve/replay.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_STEPS = 300, MAX_ANTS_PRINTED = 500, MAX_HEXAGONS = 12000, MAX_COMMANDS = 100 };

/* Goes forward, and back by way of a checkpoint. Takes over the run, which may be NULL. */
static bool wander(Run *run, Buffer *out, Diagnostic *error)
{
    static const uint64_t steps[] = {0, 1, MAX_STEPS, MAX_STEPS / 3, 7};
    Timeline *timeline = timeline_create(run, SIZE_MAX);
    bool fine = timeline != NULL;
    for (size_t i = 0; fine && i < COUNT_OF(steps); i++) {
        fine = timeline_seek(timeline, AT_STEP(steps[i]), ENDLESS) == SEEK_ARRIVED;
        const Run *now = timeline_run(timeline);
        if (fine)
            buffer_add_format(out, "%s\n", now->strategy->describe(now).sentence.text);
    }
    timeline_destroy(timeline);
    return fine || FAIL_NO_MEMORY(error);
}

static bool cross_farm(const Farm *farm, Buffer *out, Diagnostic *error)
{
    uint32_t optimum = 0;
    for (const Strategy *const *strategy = lemin_puzzle.strategies; *strategy; strategy++) {
        LeminPlan plan;
        if (!wander((*strategy)->start(farm), out, error) ||
            !lemin_plan_solve(&plan, farm, *strategy))
            return FAIL_NO_MEMORY(error);
        optimum = optimum > 0 ? optimum : plan.turns;
        assert(plan.turns >= optimum && lemin_plan_arrived(&plan, plan.turns) == farm->ants);
        if (farm->ants <= MAX_ANTS_PRINTED)
            lemin_plan_print(&plan, 'L', out);
        lemin_plan_print_routes(&plan, out);
        lemin_plan_free(&plan);
    }
    return true;
}

/* The input's length picks the rules, so that a fuzzer reaches them all. */
static const LeminRules *rules_for(Text raw)
{
    size_t count = 0;
    while (lemin_puzzle.rules[count])
        count++;
    return lemin_rules_of(lemin_puzzle.rules[raw.length % (count + 1)]);
}

bool workout_lemin(Text raw, Buffer *out, Diagnostic *error)
{
    LeminParseState reading = {.rules = rules_for(raw), .echo = out};
    Source source;
    Farm farm;
    if (!source_open(&source, raw, lemin_normalise_mode(reading.rules), error))
        return false;
    bool fine = farm_parse(&farm, &source, &reading);
    *error = reading.error;
    if (fine) {
        fine = cross_farm(&farm, out, error);
        farm_free(&farm);
    }
    source_close(&source);
    return fine;
}

bool workout_moves(Text raw, Buffer *out, Diagnostic *error)
{
    LeminShownMoves shown;
    if (!lemin_shown_open(&shown, raw, rules_for(raw), &lemin_optimal, error))
        return false;
    const LeminMistake *mistake = &shown.transcript.mistake;
    if (mistake->kind != LEMIN_MISTAKE_NONE)
        buffer_add_format(out, "%s\n", lemin_mistake_explain(mistake, shown.farm).text);
    else if (!shown.farm->direct)
        assert(shown.turns >= shown.best.turns);
    buffer_add_format(out, "%s, %u\n", lemin_shown_comparison(&shown).text,
                      lemin_shown_journey(&shown, shown.farm->ants).last_turn);
    const bool fine = wander(lemin_replay.start(&shown), out, error) &&
                      (lemin_shown_drop_moves(&shown, &lemin_greedy) || FAIL_NO_MEMORY(error));
    lemin_shown_close(&shown);
    return fine;
}

bool workout_fillit(Text raw, Buffer *out, Diagnostic *error)
{
    FillitProblem problem;
    const bool strict = fillit_parse(raw, FILLIT_STRICT, &problem, &(Notes){0}, error);
    if (!fillit_parse(raw, FILLIT_LENIENT, &problem, &(Notes){0}, error)) {
        assert(!strict);
        return false;
    }
    problem.small_memo = true;
    Run *runs[] = {fillit_fast.start(&problem), fillit_backtrack.start(&problem)};
    bool fine = true;
    for (size_t i = 0; fine && i < COUNT_OF(runs); i++) {
        if (runs[i])
            runs[i]->strategy->advance(runs[i], AT_STEP(10 * (uint64_t)MAX_STEPS));
        fine = runs[i] && runs[i]->progress != PROGRESS_OUT_OF_MEMORY &&
               wander(runs[i]->strategy->start(&problem), out, error);
        if (fine)
            fillit_print_square(fillit_run(runs[i]), out);
    }
    if (fine && runs[0]->progress == PROGRESS_FINISHED && runs[1]->progress == PROGRESS_FINISHED)
        assert(memcmp(fillit_run(runs[0])->spots, fillit_run(runs[1])->spots,
                      problem.piece_count * sizeof(uint32_t)) == 0);
    run_destroy(runs[0]);
    run_destroy(runs[1]);
    return fine || FAIL_NO_MEMORY(error);
}

/* Before the first map that is allowed but would take long. */
static uint32_t affordable_commands(const MovhexCommandList *list)
{
    uint32_t count = 0;
    for (; count < MIN(list->count, MAX_COMMANDS); count++) {
        const MovhexCommand *command = &list->commands[count];
        const double hexagons = (double)command->numbers[0] * (double)command->numbers[1];
        if (command->verb == MOVHEX_INIT && hexagons > MAX_HEXAGONS &&
            hexagons <= MOVHEX_MAX_HEXAGONS)
            break;
    }
    return count;
}

/* Plain Dijkstra must agree with whichever method gave the answer. */
static bool retrace(const MovhexTrip *trip, int64_t cost, Buffer *out, Diagnostic *error)
{
    Run *run = strategy_solve(&movhex_dijkstra, trip);
    MovhexPath path = {0};
    const bool fine = run && movhex_inspect_goal_path(movhex_search_of(run), &path);
    assert(!fine || movhex_search_of(run)->answer.cost == cost);
    free(path.stops);
    run_destroy(run);
    return fine ? wander(movhex_fast.start(trip), out, error) : FAIL_NO_MEMORY(error);
}

bool workout_movhex(Text raw, Buffer *out, Diagnostic *error)
{
    MovhexCommandList list = {0};
    bool fine = movhex_list_parse(&list, raw, error);
    list.count = affordable_commands(&list);
    fine = fine && movhex_list_answer(&list, error);
    Run *run = fine ? movhex_replay.start(&list) : NULL;
    fine = fine && (run || FAIL_NO_MEMORY(error));
    for (uint32_t i = 0; fine && i < list.count; i++) {
        MovhexTrip trip;
        movhex_replay.advance(run, AT_STEP(i + 1));
        fine = run->progress != PROGRESS_OUT_OF_MEMORY || FAIL_NO_MEMORY(error);
        if (fine && i + 3 >= list.count && movhex_replay_trip(movhex_replay_of(run), &trip))
            fine = retrace(&trip, list.answers[i].cost, out, error);
        movhex_answer_print(out, list.commands[i].verb, list.answers[i]);
        assert(movhex_list_describe(&list, i).text[0] != '\0');
    }
    run_destroy(run);
    fine = fine && wander(movhex_replay.start(&list), out, error);
    movhex_list_free(&list);
    return fine;
}

static bool assemble(const Jigsaw *jigsaw, JigsawMethod method, Buffer *out, Diagnostic *error)
{
    const JigsawOptions options = {method, {.count = 1}, JIGSAW_TIMED};
    JigsawAttempt attempt;
    if (!jigsaw_attempt(&attempt, jigsaw, options, error))
        return false;
    Buffer trace = {0};
    jigsaw_trace(jigsaw, &attempt.log, &trace);
    buffer_free(&trace);
    const bool fine =
        jigsaw_verify(jigsaw, attempt.grid, options.threads, error) &&
        (jigsaw_print(jigsaw, attempt.grid, options.threads, out) || FAIL_NO_MEMORY(error));
    assert(!fine || jigsaw_check_grid(jigsaw, attempt.grid, options.threads) != JIGSAW_INVALID);
    jigsaw_attempt_free(&attempt);
    return fine;
}

static bool simulate(const Jigsaw *jigsaw, JigsawMethod method, Buffer *out, Diagnostic *error)
{
    JigsawSchedule schedule;
    if (!jigsaw_schedule_create(&schedule, jigsaw,
                                (JigsawSetup){JIGSAW_SIMULATED, method, {.count = 3}, 1}, error))
        return false;
    jigsaw_schedule_set_locking(&schedule, jigsaw->count % JIGSAW_LOCKINGS);
    const bool fine =
        (jigsaw_schedule_choose(&schedule, (JigsawChoice){2, 1}) || FAIL_NO_MEMORY(error)) &&
        wander(jigsaw_schedule_start(&schedule), out, error);
    jigsaw_schedule_free(&schedule);
    return fine;
}

bool workout_jigsaw(Text raw, Buffer *out, Diagnostic *error)
{
    Jigsaw jigsaw;
    if (!jigsaw_parse(&jigsaw, raw, (Threads){.count = 1}, error))
        return false;
    bool fine = true;
    for (JigsawMethod method = JIGSAW_INDEX; fine && method <= JIGSAW_SCAN; method++)
        fine = simulate(&jigsaw, method, out, error) && assemble(&jigsaw, method, out, error);
    jigsaw_free(&jigsaw);
    return fine;
}

/* Checking solves the input to its end, which is quick only if it is small. */
static bool is_quick_to_check(const Puzzle *puzzle, Text input, Diagnostic *error)
{
    enum { NINE_PIECES = 189 };
    MovhexCommandList list = {0};
    const bool read = puzzle != &movhex_puzzle || movhex_list_parse(&list, input, error);
    const bool quick = affordable_commands(&list) == list.count &&
                       (puzzle != &fillit_puzzle || input.length <= NINE_PIECES);
    movhex_list_free(&list);
    return read && ((puzzle && quick) || FAIL(error, NOWHERE, "no small puzzle"));
}

/* Checks a log, and describes each of its steps. */
static bool play_log(const Puzzle *puzzle, const LogRequest *request, Buffer *out,
                     Diagnostic *error)
{
    Log *log = log_open(puzzle, request, error);
    Run *run = log ? log_replay_start(log) : NULL;
    const bool played = run || (log && FAIL_NO_MEMORY(error));
    while (run && run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        buffer_add_format(out, "%s\n", run->strategy->describe(run).sentence.text);
    }
    run_destroy(run);
    log_close(log);
    return played;
}

bool workout_answer(Text raw, Buffer *out, Diagnostic *error)
{
    const size_t page = text_find(raw, '\f', 0);
    const Text rest = text_from(raw, MIN(page + 1, raw.length));
    const size_t log_start = text_find(rest, '\f', 0);
    const Answer answer = {text_before(raw, page), text_before(rest, log_start),
                           .from_program = raw.length % 2 == 1, .details = out};
    const Puzzle *puzzle = puzzle_identify(answer.input);
    Verdict verdict;
    if (!is_quick_to_check(puzzle, answer.input, error) ||
        !judge_check(puzzle, &answer, &verdict, error))
        return false;
    buffer_add_format(out, "%s\n%s\n", verdict_message(&verdict).text, verdict.hint.text);
    for (uint32_t kind = 0; puzzle->judge->part_kinds[kind].noun; kind++) {
        Buffer smaller = {0};
        puzzle->judge->remove_parts(answer.input, (Removal){kind, 1, 1}, &smaller);
        buffer_free(&smaller);
    }
    if (log_start == rest.length || verdict.bad_input)
        return true;
    const LogRequest request = {answer.input, text_from(rest, log_start + 1), NULL, answer.text,
                                &verdict};
    return play_log(puzzle, &request, out, error);
}
