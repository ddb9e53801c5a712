#include "core/movhex/exercise.h"

#include "core/movhex/command_list.h"
#include "core/movhex/label.h"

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
        if (command->verb == MOVHEX_INIT && (command->numbers[0] > MOVHEX_EXERCISE_COLUMNS ||
                                             command->numbers[1] > MOVHEX_EXERCISE_ROWS))
            return FAIL(error, ((LineColumn){list->lines[i].number, 0}),
                        "a map to solve by hand has at most %d columns and %d rows",
                        MOVHEX_EXERCISE_COLUMNS, MOVHEX_EXERCISE_ROWS);
        if (command->verb != MOVHEX_TRAVEL_COST &&
            !movhex_terrain_apply(terrain, command, &answer.reason))
            return FAIL_NO_MEMORY(error);
        if (command->verb == MOVHEX_TRAVEL_COST &&
            movhex_terrain_trip(terrain, command, &ends, &answer))
            return true;
    }
    return FAIL(error, NOWHERE, "there is no travel_cost that needs a search");
}

bool movhex_exercise_open(MovhexExercise *exercise, const Strategy *strategy, Text input,
                          Diagnostic *error)
{
    MovhexCommandList list;
    MovhexTrip trip;
    exercise->terrain.vector = movhex_vector_best();
    const bool found = movhex_list_parse(&list, input, error) &&
                       find_trip(&exercise->terrain, &list, &trip, error);
    movhex_list_free(&list);
    if (!found)
        return false;
    Run *run = strategy->start(&trip);
    exercise->search = (MovhexSearch *)run;
    if (run)
        strategy->advance(run, AT_STEP(1));
    return (run && run->progress == PROGRESS_PAUSED) || FAIL_NO_MEMORY(error);
}

void movhex_exercise_close(MovhexExercise *exercise)
{
    if (exercise->search)
        run_destroy(&exercise->search->run);
    movhex_terrain_free(&exercise->terrain);
}

const char *movhex_exercise_distance_word(const MovhexExercise *exercise)
{
    return movhex_is_astar(exercise->search) ? "g" : "distance";
}

static const char *key_word(const MovhexExercise *exercise)
{
    return movhex_is_astar(exercise->search) ? "f" : "distance";
}

/* What the frontier is ordered by: the distance, or A*'s f. */
static uint64_t key_of(const MovhexExercise *exercise, MovhexHex hex)
{
    return movhex_inspect_hex(exercise->search, hex).distance +
           movhex_inspect_bound(exercise->search, hex);
}

/* A hexagon that may be settled next: of a tie, the one with the least h. False if there is none.
 */
static bool find_next(const MovhexExercise *exercise, MovhexHex *next)
{
    const MovhexSearch *search = exercise->search;
    bool found = false;
    for (MovhexHex hex = {0, 0}; hex.y < exercise->terrain.rows; hex.y++) {
        for (hex.x = 0; hex.x < exercise->terrain.columns; hex.x++) {
            if (movhex_inspect_hex(search, hex).state != MOVHEX_FRONTIER)
                continue;
            if (!found || key_of(exercise, hex) < key_of(exercise, *next) ||
                (key_of(exercise, hex) == key_of(exercise, *next) &&
                 movhex_inspect_bound(search, hex) < movhex_inspect_bound(search, *next)))
                *next = hex;
            found = true;
        }
    }
    return found;
}

uint32_t movhex_exercise_find_waiting(const MovhexExercise *exercise, MovhexHex hex)
{
    for (uint32_t i = 0; i < exercise->waiting_count; i++)
        if (movhex_hex_equal(exercise->waiting[i], hex))
            return i;
    return NONE;
}

static void add_waiting(MovhexExercise *exercise, MovhexHex hex)
{
    if (movhex_terrain_has(&exercise->terrain, hex.x, hex.y) &&
        movhex_inspect_hex(exercise->search, hex).state != MOVHEX_SETTLED &&
        movhex_exercise_find_waiting(exercise, hex) == NONE)
        exercise->waiting[exercise->waiting_count++] = hex;
}

static void list_waiting(MovhexExercise *exercise)
{
    const MovhexTerrain *terrain = &exercise->terrain;
    for (int side = 0; side < MOVHEX_SIDES; side++)
        add_waiting(exercise, movhex_neighbour(movhex_exercise_current(exercise), side));
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count =
        movhex_routes_from(&terrain->routes, exercise->search->current, landings);
    for (uint32_t i = 0; i < count; i++)
        add_waiting(exercise, movhex_cell_hex(terrain, landings[i]));
}

/* Once no neighbour waits, an empty frontier ends the search. */
static void end_step(MovhexExercise *exercise)
{
    MovhexHex next;
    if (exercise->waiting_count > 0 || movhex_exercise_is_done(exercise))
        return;
    exercise->search->stage = MOVHEX_STAGE_RELAXED;
    if (!find_next(exercise, &next))
        movhex_label_settle(exercise->search, NONE);
}

/* Empty if the hexagon may be settled. */
static Phrase why_not_settle(const MovhexExercise *exercise, MovhexHex hex)
{
    const MovhexHexInfo info = movhex_inspect_hex(exercise->search, hex);
    const Phrase name = movhex_hex_name(hex);
    MovhexHex next = hex;
    find_next(exercise, &next);
    if (exercise->waiting_count > 0)
        return phrase("The neighbours of %s come first.",
                      movhex_hex_name(movhex_exercise_current(exercise)).text);
    if (info.state == MOVHEX_SETTLED)
        return phrase("%s is settled already. A hexagon is settled only once.", name.text);
    if (info.state == MOVHEX_UNSEEN)
        return phrase("%s has not been reached yet. Only a hexagon of the frontier, with a blue "
                      "ring, can be settled.",
                      name.text);
    if (key_of(exercise, hex) == key_of(exercise, next))
        return (Phrase){""};
    if (movhex_is_astar(exercise->search))
        return phrase(
            "%s has f = %" PRIu64
            ", but the frontier has a lower f. A* goes by g + h, not by one of them alone.",
            name.text, key_of(exercise, hex));
    return phrase("%s has distance %" PRIu64
                  ", but the frontier has a lower one, and the lowest is always settled first.",
                  name.text, info.distance);
}

bool movhex_exercise_settle(MovhexExercise *exercise, MovhexHex hex, Phrase *sentence)
{
    *sentence = why_not_settle(exercise, hex);
    if (sentence->text[0])
        return false;
    *sentence = phrase("%s is settled: no %s on the frontier is lower than its %" PRIu64 ".",
                       movhex_hex_name(hex).text, key_word(exercise), key_of(exercise, hex));
    movhex_label_settle(exercise->search, movhex_cell(&exercise->terrain, hex));
    if (movhex_exercise_is_done(exercise))
        return true;
    if (movhex_cost(&exercise->terrain, hex) == 0) {
        phrase_add(sentence, " Its cost is 0, so it cannot be left.");
    } else {
        list_waiting(exercise);
        if (exercise->waiting_count == 0)
            phrase_add(sentence, " Its neighbours are all settled.");
    }
    end_step(exercise);
    return true;
}

/* The way to a neighbour through the hexagon that was settled last. */
typedef struct Way {
    Phrase from;
    Phrase to;
    uint64_t so_far;
    uint64_t cost;
    uint64_t old;  /* the neighbour's distance, or UINT64_MAX */
    uint64_t best; /* the right answer */
} Way;

static Way way_to(const MovhexExercise *exercise, MovhexHex hex)
{
    const MovhexHex current = movhex_exercise_current(exercise);
    const MovhexHexInfo info = movhex_inspect_hex(exercise->search, hex);
    Way way = {.from = movhex_hex_name(current),
               .to = movhex_hex_name(hex),
               .so_far = movhex_inspect_hex(exercise->search, current).distance,
               .cost = movhex_cost(&exercise->terrain, current),
               .old = info.state == MOVHEX_UNSEEN ? UINT64_MAX : info.distance};
    way.best = MIN(way.old, way.so_far + way.cost);
    return way;
}

static Phrase why_not_distance(const MovhexExercise *exercise, MovhexHex hex, const Way *way,
                               uint64_t given)
{
    const char *word = movhex_exercise_distance_word(exercise);
    if (given == way->so_far + way->cost)
        return phrase("The way through %s does cost %" PRIu64
                      ", but %s has a cheaper one already, and keeps it.",
                      way->from.text, given, way->to.text);
    if (given == way->old)
        return phrase("%" PRIu64 " is the old %s of %s. The way through %s is cheaper.", given,
                      word, way->to.text, way->from.text);
    if (given == way->so_far + movhex_cost(&exercise->terrain, hex))
        return phrase("Not %" PRIu64
                      ": a cost is paid on leaving. Add the cost of %s, not that of %s.",
                      given, way->from.text, way->to.text);
    if (given == way->best + movhex_inspect_bound(exercise->search, hex))
        return phrase("%" PRIu64 " is g + h, which is f. Give g alone: the cost of the way from S.",
                      given);
    if (given == way->cost)
        return phrase("%" PRIu64
                      " is only the last step. Add the %s of %s, since the way begins at S.",
                      given, word, way->from.text);
    return phrase("Not %" PRIu64 ". Add the cost of %s to its %s%s.", given, way->from.text, word,
                  way->old == UINT64_MAX
                      ? ""
                      : ", and take that or the neighbour's old number, whichever is lower");
}

bool movhex_exercise_give(MovhexExercise *exercise, MovhexHex hex, uint64_t distance,
                          Phrase *sentence)
{
    const uint32_t place = movhex_exercise_find_waiting(exercise, hex);
    const char *word = movhex_exercise_distance_word(exercise);
    if (place == NONE) {
        *sentence = phrase("%s needs no new %s now.", movhex_hex_name(hex).text, word);
        return false;
    }
    const Way way = way_to(exercise, hex);
    if (distance != way.best) {
        *sentence = why_not_distance(exercise, hex, &way, distance);
        return false;
    }
    *sentence = phrase("Through %s, the way to %s costs %" PRIu64 " + %" PRIu64 " = %" PRIu64,
                       way.from.text, way.to.text, way.so_far, way.cost, way.so_far + way.cost);
    if (way.old == UINT64_MAX)
        phrase_add(sentence, ". It joins the frontier.");
    else
        phrase_add(sentence,
                   way.best < way.old ? ", which is better than its old %s of %" PRIu64 "."
                                      : ", which is no better: its %s stays %" PRIu64 ".",
                   word, way.old);
    exercise->search->labels[movhex_cell(&exercise->terrain, hex)] =
        movhex_label(exercise->search, distance);
    exercise->waiting_count--;
    memmove(&exercise->waiting[place], &exercise->waiting[place + 1],
            (exercise->waiting_count - place) * sizeof *exercise->waiting);
    end_step(exercise);
    return true;
}

Phrase movhex_exercise_hint(const MovhexExercise *exercise, uint32_t neighbour)
{
    MovhexHex next = {0, 0};
    if (exercise->waiting_count == 0 && find_next(exercise, &next))
        return phrase("Compare the bold numbers in the blue rings. The lowest %s there is %" PRIu64
                      ".",
                      key_word(exercise), key_of(exercise, next));
    const Way way = way_to(exercise, exercise->waiting[neighbour]);
    Phrase hint = phrase("Getting to %s costs %" PRIu64 ", and leaving it costs %" PRIu64 " more.",
                         way.from.text, way.so_far, way.cost);
    if (way.old != UINT64_MAX)
        phrase_add(&hint, " Is that less than the %" PRIu64 " that %s has?", way.old, way.to.text);
    return hint;
}

Phrase movhex_exercise_make_step(MovhexExercise *exercise, uint32_t neighbour)
{
    Phrase sentence;
    MovhexHex hex = {0, 0};
    if (exercise->waiting_count > 0) {
        hex = exercise->waiting[neighbour];
        movhex_exercise_give(exercise, hex, way_to(exercise, hex).best, &sentence);
    } else {
        find_next(exercise, &hex);
        movhex_exercise_settle(exercise, hex, &sentence);
    }
    return sentence;
}
