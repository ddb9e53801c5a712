/*
 * Each test below leaves out, or asks about, one part of the program. The order matters: a later
 * test relies on those before it having found nothing.
 */
#include "core/movhex/judge/diagnosis.h"

#include "core/movhex/judge/questions.h"

#include <inttypes.h>

/* A student's program may take time in step with the map's size for every trip. */
enum {
    MAX_SAMPLES = 2500,
    MIN_SAMPLES = 24,
    SAMPLES_TIMES_HEXAGONS = 2500 * 2500,
    MAX_FLIGHTS = 200
};

typedef struct Inquiry {
    MovhexScene scene;
    MovhexDiagnosis *result;
    Diagnosis *words;      /* the same as `result` */
    int64_t their_cost;    /* of the wrong trip */
    bool route_sampled;    /* every hexagon of our route is among the samples */
    MovhexQuestion *steps; /* from each sample to each of its neighbours */
    uint32_t step_count;
    bool silent; /* the program did not answer some question */
} Inquiry;

static int compare_samples(const void *a, const void *b)
{
    const MovhexHex first = ((const MovhexSample *)a)->hex;
    const MovhexHex second = ((const MovhexSample *)b)->hex;
    return first.y != second.y ? COMPARE(first.y, second.y) : COMPARE(first.x, second.x);
}

const MovhexSample *movhex_diagnosis_sample(const MovhexDiagnosis *diagnosis, MovhexHex hex)
{
    return bsearch(&(MovhexSample){.hex = hex}, diagnosis->samples, diagnosis->sample_count,
                   sizeof(MovhexSample), compare_samples);
}

/* All of a small map. Of a large one: the trip's ends, our route, and a coarse grid. */
static bool choose_samples(Inquiry *inquiry)
{
    const MovhexScene *scene = &inquiry->scene;
    const int32_t columns = scene->terrain.columns;
    const int32_t rows = scene->terrain.rows;
    const int64_t hexagons = (int64_t)columns * rows;
    const int64_t wanted = CLAMP(SAMPLES_TIMES_HEXAGONS / hexagons, MIN_SAMPLES, MAX_SAMPLES);
    int32_t gap = 1;
    while ((int64_t)((columns + gap - 1) / gap) * ((rows + gap - 1) / gap) > wanted)
        gap++;
    const uint32_t route_gap = (uint32_t)(scene->route.count / wanted) + 1;
    const size_t bytes = sizeof(MovhexDiagnosis) + (2 * (size_t)wanted + 3) * sizeof(MovhexSample);
    MovhexDiagnosis *result = inquiry->result = calloc(1, bytes);
    if (!result)
        return false;
    *result =
        (MovhexDiagnosis){.diagnosis.bytes = bytes, .command = scene->trip, .whole_map = gap == 1};
    uint32_t count = 0;
    for (int32_t y = 0; y < rows; y += gap)
        for (int32_t x = 0; x < columns; x += gap)
            result->samples[count++].hex = (MovhexHex){x, y};
    for (uint32_t i = 0; i < scene->route.count; i += route_gap)
        result->samples[count++].hex = scene->route.stops[i].hex;
    result->samples[count++].hex = movhex_scene_end(scene, 0);
    result->samples[count++].hex = movhex_scene_end(scene, 1);
    qsort(result->samples, count, sizeof(MovhexSample), compare_samples);
    for (uint32_t i = 0; i < count; i++)
        if (i == 0 || compare_samples(&result->samples[i - 1], &result->samples[i]) != 0)
            result->samples[result->sample_count++] = result->samples[i];
    inquiry->words = &result->diagnosis;
    inquiry->route_sampled = result->whole_map || route_gap == 1;
    return true;
}

static bool ask(Inquiry *inquiry, MovhexReplayed replayed, MovhexQuestion *questions,
                uint32_t count)
{
    inquiry->silent |= !questions || !movhex_scene_ask(&inquiry->scene, replayed, questions, count);
    return !inquiry->silent;
}

static MovhexQuestion question_now(const Inquiry *inquiry, MovhexHex from, MovhexHex to)
{
    return (MovhexQuestion){from, to, .after = inquiry->scene.trip - 1};
}

static bool is_right_with(Inquiry *inquiry, MovhexReplayed replayed)
{
    const MovhexScene *scene = &inquiry->scene;
    MovhexQuestion trip =
        question_now(inquiry, movhex_scene_end(scene, 0), movhex_scene_end(scene, 1));
    return ask(inquiry, replayed, &trip, 1) && trip.theirs == trip.ours;
}

/* "cost 0, an odd row and the border" */
static Phrase what_is_special(const MovhexTerrain *terrain, MovhexHex hex)
{
    const uint32_t cell = movhex_cell(terrain, hex);
    Phrase text = phrase("Its true cost to leave is %u. It is in an %s row",
                         movhex_cost(terrain, hex), hex.y % 2 ? "odd" : "even");
    if (hex.x == 0 || hex.y == 0 || hex.x == terrain->columns - 1 || hex.y == terrain->rows - 1)
        phrase_add(&text, " at the border");
    for (const MovhexRoute *route = terrain->routes.list;
         route < terrain->routes.list + terrain->routes.count; route++) {
        if (route->to == cell)
            return phrase("%s, and an air route from %s, of cost %u, lands there.", text.text,
                          movhex_hex_name(movhex_cell_hex(terrain, route->from)).text,
                          terrain->costs[route->from]);
    }
    return phrase("%s%s.", text.text,
                  movhex_routes_any_from(&terrain->routes, cell) ? ", and an air route leaves it"
                                                                 : "");
}

static void mark_first_wrong(const Inquiry *inquiry, const MovhexSample *sample, const char *what)
{
    inquiry->result->first_wrong = sample->hex;
    inquiry->words->first_wrong = phrase(
        "The first wrong %s, going out from the start, is at %s: %" PRId64 ", not %" PRId64 ".",
        what, movhex_hex_name(sample->hex).text, sample->theirs, sample->ours);
}

/* How far from the start a wrong answer is: by the lower of the two costs, unless that is -1. */
static uint64_t nearness(const MovhexSample *sample)
{
    return MIN((uint64_t)sample->theirs, (uint64_t)sample->ours);
}

static void ask_for_all_trips(Inquiry *inquiry)
{
    MovhexDiagnosis *result = inquiry->result;
    MovhexQuestion *trips =
        ARENA_ARRAY(&inquiry->scene.arena, MovhexQuestion, result->sample_count);
    for (uint32_t i = 0; trips && i < result->sample_count; i++)
        trips[i] =
            question_now(inquiry, movhex_scene_end(&inquiry->scene, 0), result->samples[i].hex);
    if (!ask(inquiry, MOVHEX_ALL_COMMANDS, trips, result->sample_count))
        return;
    const MovhexSample *nearest = NULL;
    for (uint32_t i = 0; i < result->sample_count; i++) {
        MovhexSample *sample = &result->samples[i];
        sample->ours = trips[i].ours;
        sample->theirs = movhex_hex_equal(sample->hex, movhex_scene_end(&inquiry->scene, 1))
                             ? inquiry->their_cost
                             : trips[i].theirs;
        if (sample->theirs != sample->ours && (!nearest || nearness(sample) < nearness(nearest)))
            nearest = sample;
    }
    if (nearest)
        mark_first_wrong(inquiry, nearest,
                         result->whole_map ? "answer" : "answer of those asked for");
}

static bool finds_old_answer(Inquiry *inquiry)
{
    const MovhexCommandList *list = &inquiry->scene.list;
    const MovhexCommand *trip = &list->commands[inquiry->scene.trip];
    uint32_t earlier = NONE; /* the latest time that their cost was the true one */
    uint32_t change = NONE;  /* the first change after that */
    bool has_trips = false;
    for (uint32_t i = 0; i < inquiry->scene.trip; i++) {
        has_trips |= list->commands[i].verb == MOVHEX_TRAVEL_COST;
        if (list->commands[i].verb == MOVHEX_TRAVEL_COST &&
            list->answers[i].cost == inquiry->their_cost &&
            memcmp(list->commands[i].numbers, trip->numbers, sizeof trip->numbers) == 0) {
            earlier = i;
            change = NONE;
        } else if (change == NONE && movhex_is_ok(list->answers[i].reason)) {
            change = i;
        }
    }
    if (!has_trips || !is_right_with(inquiry, MOVHEX_NO_TRIPS))
        return false;
    Diagnosis *words = inquiry->words;
    words->finding = "an old answer is kept";
    words->observed = phrase("The same trip is right when the earlier trips are left out.");
    words->guess = phrase("something from an earlier search is not reset, such as a cache, a queue "
                          "or the distances.");
    if (earlier != NONE && change != NONE) {
        phrase_add(&words->observed, " Its answer, %" PRId64 ", was right at command %u.",
                   inquiry->their_cost, earlier + 1);
        words->guess =
            phrase("an old answer is kept in a cache, which is not emptied by every change "
                   "of the map. The first change after that was command %u, \"%s\".",
                   change + 1, phrase_name(movhex_list_line(list, change)).text);
    }
    return true;
}

/* With no air routes, a single step shows a hexagon's own cost. */
static bool ask_for_steps(Inquiry *inquiry)
{
    const MovhexDiagnosis *result = inquiry->result;
    inquiry->steps = ARENA_ARRAY(&inquiry->scene.arena, MovhexQuestion,
                                 (size_t)result->sample_count * MOVHEX_SIDES);
    for (uint32_t i = 0; inquiry->steps && i < result->sample_count * MOVHEX_SIDES; i++) {
        const MovhexHex from = result->samples[i / MOVHEX_SIDES].hex;
        const MovhexHex to = movhex_neighbour(from, (int)(i % MOVHEX_SIDES));
        if (movhex_terrain_has(&inquiry->scene.terrain, to.x, to.y))
            inquiry->steps[inquiry->step_count++] = question_now(inquiry, from, to);
    }
    return ask(inquiry, MOVHEX_NO_TRIPS_OR_ROUTES, inquiry->steps, inquiry->step_count);
}

static int32_t steps_from_start(const Inquiry *inquiry, MovhexHex hex)
{
    return movhex_steps(movhex_axial(hex), movhex_axial(movhex_scene_end(&inquiry->scene, 0)));
}

/* No step ends on a hexagon of cost 0, though the same hexagon is left for other neighbours. */
static bool finds_goal_of_zero(Inquiry *inquiry)
{
    const MovhexQuestion *refused = NULL;
    for (uint32_t i = 0; i < inquiry->step_count; i++) {
        const MovhexQuestion *step = &inquiry->steps[i];
        if (step->ours == MOVHEX_NO_PATH || movhex_cost(&inquiry->scene.terrain, step->to) > 0)
            continue;
        if (step->theirs != MOVHEX_NO_PATH)
            return false;
        for (const MovhexQuestion *other = inquiry->steps;
             !refused && other < inquiry->steps + inquiry->step_count; other++)
            if (movhex_hex_equal(other->from, step->from) && other->theirs == other->ours)
                refused = step;
    }
    if (!refused)
        return false;
    Diagnosis *words = inquiry->words;
    words->finding = "a goal of cost 0 is not reached";
    words->observed =
        phrase("Every single step onto a hexagon of cost 0 answers -1, such as from %s to %s.",
               movhex_hex_name(refused->from).text, movhex_hex_name(refused->to).text);
    words->guess = phrase("a hexagon of cost 0 is never entered, or is skipped before the test for "
                          "the goal. It cannot be left, but a trip may end there.");
    return true;
}

/* All the steps out of one hexagon cost the same, whatever the program takes that cost to be. */
static bool finds_wrong_neighbours(Inquiry *inquiry)
{
    const MovhexQuestion *dear = NULL;
    const MovhexQuestion *cheap = NULL;
    bool only_diagonals = true;
    bool in_rows[2] = {false, false};
    for (uint32_t i = 1; i < inquiry->step_count; i++) {
        const MovhexQuestion *a = &inquiry->steps[i - 1];
        const MovhexQuestion *b = &inquiry->steps[i];
        if (!movhex_hex_equal(a->from, b->from) || a->theirs == b->theirs)
            continue;
        const MovhexQuestion *worse = (uint64_t)a->theirs > (uint64_t)b->theirs ? a : b;
        only_diagonals &= worse->to.x != worse->from.x && worse->to.y != worse->from.y;
        in_rows[worse->from.y % 2] = true;
        if (!dear ||
            steps_from_start(inquiry, worse->from) < steps_from_start(inquiry, dear->from)) {
            dear = worse;
            cheap = worse == a ? b : a;
        }
    }
    if (!dear)
        return false;
    Diagnosis *words = inquiry->words;
    words->finding = "the neighbours are wrong";
    words->observed =
        phrase("Single steps are wrong in some directions. From %s it answers %" PRId64
               " to %s but %" PRId64 " to %s, and both are neighbours.",
               movhex_hex_name(dear->from).text, cheap->theirs, movhex_hex_name(cheap->to).text,
               dear->theirs, movhex_hex_name(dear->to).text);
    if (!only_diagonals)
        words->guess = phrase("a neighbour is missing, or the test for the border is wrong.");
    else if (in_rows[0] && in_rows[1])
        words->guess = phrase("the diagonal neighbours of odd and even rows are swapped. Odd rows "
                              "sit half a hexagon to the right.");
    else
        words->guess = phrase("the diagonal neighbours of %s rows are wrong. Odd rows sit half a "
                              "hexagon to the right.",
                              in_rows[1] ? "odd" : "even");
    return true;
}

/* A step's answer as a hexagon's cost. */
static int64_t cost_from(int64_t answer)
{
    return answer == MOVHEX_NO_PATH ? 0 : answer;
}

/* Whether a change is a whole number, but some usual way to compute it with fractions gives less.
 */
static bool floats_fall_short(int64_t change, int64_t radius, int64_t steps)
{
    if (steps >= radius || change * (radius - steps) % radius != 0)
        return false;
    const int64_t exact = change * (radius - steps) / radius;
    const float single[] = {1 - (float)steps / (float)radius,
                            (float)(radius - steps) / (float)radius};
    const double twice[] = {1 - (double)steps / (double)radius,
                            (double)(radius - steps) / (double)radius};
    for (size_t i = 0; i < COUNT_OF(single); i++)
        if ((float)change * single[i] < (float)exact ||
            (double)change * (double)single[i] < (double)exact ||
            (double)change * twice[i] < (double)exact)
            return true;
    return false;
}

/* `before` is the hexagon's cost before the change, on which the program agreed. */
static Phrase guess_at_change(const MovhexCommand *command, const MovhexQuestion *step,
                              int64_t before)
{
    const int64_t change = command->numbers[2];
    const int64_t radius = command->numbers[3];
    const int64_t theirs = cost_from(step->theirs);
    const int64_t steps =
        movhex_steps(movhex_axial(step->from), movhex_axial(movhex_named_hex(command, 0)));
    if (step->ours == MOVHEX_MAX_COST && theirs > MOVHEX_MAX_COST)
        return phrase("a cost is not capped at 100.");
    if (change < 0 && theirs == cost_from(step->ours) + 1 &&
        theirs == before + change * MAX(radius - steps, 0) / radius)
        return phrase("a negative change is rounded toward zero, as a cast to int does. It must be "
                      "rounded down, with floorf.");
    if (theirs == cost_from(step->ours) - 1 && floats_fall_short(change, radius, steps))
        return phrase("the change is computed in floating point. Here it is exactly %" PRId64
                      ", but a tiny error takes it below that, and floor then loses 1. Multiply "
                      "first, and divide in integers.",
                      change * (radius - steps) / radius);
    if (before == 0 && theirs < step->ours)
        return phrase("a cost is not stopped at 0, so it had gone below 0.");
    return phrase("the distance from the centre, or the formula of change_cost, is wrong.");
}

/* Asks for one step after every change of cost, to find the first that goes wrong. */
static void find_wrong_change(Inquiry *inquiry, MovhexQuestion step)
{
    const MovhexScene *scene = &inquiry->scene;
    MovhexQuestion *steps = ARENA_ARRAY(&inquiry->scene.arena, MovhexQuestion, scene->trip);
    uint32_t count = 0;
    for (step.after = scene->init; steps && step.after < scene->trip; step.after++)
        if (step.after == scene->init ||
            scene->list.answers[step.after].reason == MOVHEX_COSTS_CHANGED)
            steps[count++] = step;
    if (!ask(inquiry, MOVHEX_NO_TRIPS_OR_ROUTES, steps, count))
        return;
    uint32_t first = 0;
    while (first < count && steps[first].theirs == steps[first].ours)
        first++;
    if (first == count)
        return;
    const MovhexQuestion *wrong = &steps[first];
    phrase_add(&inquiry->words->observed,
               " The cost of %s first differs after command %u, \"%s\": %" PRId64 ", not %" PRId64
               ".",
               movhex_hex_name(step.from).text, wrong->after + 1,
               phrase_name(movhex_list_line(&scene->list, wrong->after)).text,
               cost_from(wrong->theirs), cost_from(wrong->ours));
    if (wrong->ours == MOVHEX_NO_PATH && wrong->theirs == 0)
        inquiry->words->guess = phrase("a hexagon of cost 0 can be left, for free.");
    else if (first == 0)
        inquiry->words->guess = phrase("init does not set every cost to 1.");
    else
        inquiry->words->guess = guess_at_change(&scene->list.commands[wrong->after], wrong,
                                                cost_from(steps[first - 1].ours));
}

static bool finds_wrong_costs(Inquiry *inquiry)
{
    MovhexDiagnosis *result = inquiry->result;
    const MovhexQuestion *nearest = NULL;
    for (const MovhexQuestion *step = inquiry->steps; step < inquiry->steps + inquiry->step_count;
         step++)
        if (step->theirs != step->ours &&
            (!nearest ||
             steps_from_start(inquiry, step->from) < steps_from_start(inquiry, nearest->from)))
            nearest = step;
    if (!nearest)
        return false;
    uint32_t wrong = 0;
    result->kind = MOVHEX_SAMPLE_COSTS;
    for (uint32_t i = 0, step = 0; i < result->sample_count; i++) {
        MovhexSample *sample = &result->samples[i];
        while (!movhex_hex_equal(inquiry->steps[step].from, sample->hex))
            step++;
        sample->theirs = cost_from(inquiry->steps[step].theirs);
        sample->ours = cost_from(inquiry->steps[step].ours);
        wrong += inquiry->steps[step].theirs != inquiry->steps[step].ours;
    }
    mark_first_wrong(inquiry, movhex_diagnosis_sample(result, nearest->from), "cost");
    inquiry->words->finding = "the map is wrong";
    inquiry->words->observed =
        phrase("Single steps show a wrong cost for %s of %s.", phrase_number(wrong).text,
               phrase_count(result->sample_count, "hexagon").text);
    find_wrong_change(inquiry, *nearest);
    return true;
}

bool movhex_terrain_has_useless_route(const MovhexTerrain *terrain)
{
    for (uint32_t i = 0; i < terrain->routes.count; i++)
        if (terrain->costs[terrain->routes.list[i].from] == 0)
            return true;
    return false;
}

static bool finds_flight_from_zero(Inquiry *inquiry)
{
    if (!movhex_terrain_has_useless_route(&inquiry->scene.terrain) ||
        !is_right_with(inquiry, MOVHEX_NO_TRIPS_OR_USELESS_ROUTES))
        return false;
    inquiry->words->finding = "it flies out of cost 0";
    inquiry->words->observed =
        phrase("Single steps by land are right. The trip is right too once the "
               "air routes out of hexagons of cost 0 are left out.");
    inquiry->words->guess = phrase("it flies out of a hexagon of cost 0. Such a hexagon cannot be "
                                   "left, not even by air.");
    return true;
}

static Phrase guess_at_flight(MovhexReason reason, const MovhexQuestion *flight)
{
    const bool is_lost = (uint64_t)flight->theirs > (uint64_t)flight->ours;
    if (reason == MOVHEX_ROUTE_REMOVED)
        return phrase("that toggle removes the wrong air route%s.", is_lost ? "" : ", or none");
    if (reason == MOVHEX_COSTS_CHANGED)
        return phrase("an air route is lost, or its cost does not follow that of the hexagon that "
                      "it leaves.");
    return phrase("%s, or gets the wrong cost.", is_lost
                                                     ? "an air route is lost at that command"
                                                     : "an air route is added that should not be");
}

/* Asks for one flight after every change of the map, to find the first that goes wrong. */
static void find_wrong_toggle(Inquiry *inquiry, MovhexQuestion flight)
{
    const MovhexScene *scene = &inquiry->scene;
    MovhexQuestion *flights = ARENA_ARRAY(&inquiry->scene.arena, MovhexQuestion, scene->trip);
    uint32_t count = 0;
    for (flight.after = scene->init; flights && flight.after < scene->trip; flight.after++)
        if (scene->list.commands[flight.after].verb != MOVHEX_TRAVEL_COST)
            flights[count++] = flight;
    if (!ask(inquiry, MOVHEX_NO_TRIPS, flights, count))
        return;
    while (count > 1 && flights[count - 2].theirs != flights[count - 2].ours)
        count--;
    const MovhexQuestion *wrong = &flights[count - 1];
    if (wrong->theirs == wrong->ours)
        return;
    phrase_add(&inquiry->words->observed, " It has been wrong since command %u, \"%s\".",
               wrong->after + 1, phrase_name(movhex_list_line(&scene->list, wrong->after)).text);
    inquiry->words->guess = guess_at_flight(scene->list.answers[wrong->after].reason, wrong);
}

/*
 * The flights of our route come first, so that they are asked for however many routes there are.
 * The last are those that have been removed, which the program may still have.
 */
static bool finds_wrong_flight(Inquiry *inquiry)
{
    const MovhexScene *scene = &inquiry->scene;
    const MovhexTerrain *terrain = &scene->terrain;
    MovhexQuestion *flights =
        ARENA_ARRAY(&inquiry->scene.arena, MovhexQuestion, scene->route.flights + 2 * MAX_FLIGHTS);
    uint32_t count = 0;
    for (uint32_t i = 1; flights && i < scene->route.count; i++)
        if (scene->route.stops[i].by_air)
            flights[count++] =
                question_now(inquiry, scene->route.stops[i - 1].hex, scene->route.stops[i].hex);
    for (uint32_t i = 0; flights && i < MIN(terrain->routes.count, MAX_FLIGHTS); i++)
        flights[count++] =
            question_now(inquiry, movhex_cell_hex(terrain, terrain->routes.list[i].from),
                         movhex_cell_hex(terrain, terrain->routes.list[i].to));
    const uint32_t most = count + MAX_FLIGHTS;
    for (uint32_t i = scene->trip; flights && i > scene->init && count < most; i--)
        if (scene->list.answers[i].reason == MOVHEX_ROUTE_REMOVED)
            flights[count++] = question_now(inquiry, movhex_named_hex(&scene->list.commands[i], 0),
                                            movhex_named_hex(&scene->list.commands[i], 1));
    if (!ask(inquiry, MOVHEX_NO_TRIPS, flights, count))
        return false;
    for (const MovhexQuestion *flight = flights; flight < flights + count; flight++) {
        if (flight->theirs == flight->ours)
            continue;
        inquiry->words->finding = "an air route is wrong";
        inquiry->words->observed = phrase(
            "Single steps by land are right, but the single flight from %s to %s answers %" PRId64
            ", not %" PRId64 ".",
            movhex_hex_name(flight->from).text, movhex_hex_name(flight->to).text, flight->theirs,
            flight->ours);
        inquiry->words->guess = guess_at_flight(MOVHEX_COSTS_CHANGED, flight);
        find_wrong_toggle(inquiry, *flight);
        return true;
    }
    return false;
}

/* If every step of our route is right, the program's own map has that route. */
static void conclude(Inquiry *inquiry)
{
    Diagnosis *words = inquiry->words;
    const int64_t ours = inquiry->scene.list.answers[inquiry->scene.trip].cost;
    const bool too_high = (uint64_t)inquiry->their_cost > (uint64_t)ours;
    words->finding = "cannot tell";
    if (inquiry->silent) {
        words->observed =
            phrase("It crashed, hung or gave no number when it was asked for other trips.");
    } else if (too_high && inquiry->route_sampled) {
        words->finding = "the search is wrong";
        words->observed =
            phrase("Every single step and flight of the cheapest route is right, so its "
                   "map has that route. Its search does not find it.");
        words->guess =
            phrase("hexagons leave the queue in the wrong order, as from a faulty heap, or "
                   "the search stops too soon.");
    } else {
        words->observed =
            phrase("The %s and the flights that were asked for are right, so the cause "
                   "cannot be told from outside.",
                   phrase_count(inquiry->step_count, "single step").text);
    }
}

/* What is special about a hexagon is told only here: it says nothing about an old answer. */
static void look_at_map(Inquiry *inquiry)
{
    const bool found = !inquiry->silent && ask_for_steps(inquiry) &&
                       (finds_goal_of_zero(inquiry) || finds_wrong_neighbours(inquiry) ||
                        finds_wrong_costs(inquiry) || finds_flight_from_zero(inquiry) ||
                        finds_wrong_flight(inquiry));
    if (!found)
        conclude(inquiry);
    if (inquiry->words->first_wrong.text[0])
        phrase_add(&inquiry->words->first_wrong, " %s",
                   what_is_special(&inquiry->scene.terrain, inquiry->result->first_wrong).text);
}

Diagnosis *movhex_diagnose(const Answer *answer, const Verdict *verdict, Asker asker)
{
    Inquiry inquiry = {0};
    if (text_to_integer(text_of(verdict->given.text), MOVHEX_NO_PATH, MOVHEX_HUGE_NUMBER,
                        &inquiry.their_cost) &&
        movhex_scene_open(&inquiry.scene, answer->input, verdict->at, asker) &&
        choose_samples(&inquiry)) {
        ask_for_all_trips(&inquiry);
        if (inquiry.silent)
            inquiry.result->sample_count = 0;
        if (inquiry.silent || !finds_old_answer(&inquiry))
            look_at_map(&inquiry);
    }
    movhex_scene_close(&inquiry.scene);
    return inquiry.words;
}

void movhex_add_diagnosis_json(const Diagnosis *diagnosis, Json *json)
{
    if (diagnosis && diagnosis->first_wrong.text[0])
        movhex_hex_json(json, "first_wrong", movhex_diagnosis_of(diagnosis)->first_wrong);
    else
        json_literal(json, "first_wrong", "null");
}
