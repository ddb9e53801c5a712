/* Times a slow Movhex on work that should be quick, beside the same amount of work that is not. */
#include "core/movhex/judge/judge.h"

/*
 * The commands are multiplied until the heavy ones take so much CPU time that noise is small beside
 * it. The light ones should then take a few percent of that, and are slow only at half of it.
 */
enum { SIDE = 160, CORNER = 64, FIRST_COUNT = 4, GROWTH = 4, MAX_COUNT = CORNER * CORNER };

#define ENOUGH_SECONDS 0.2
#define SLOW_SHARE 0.5

/* Writes command number `i` of a kind. */
typedef void AddCommand(Buffer *input, uint32_t i);

/* No two trips share a start or a goal, so no cache helps. */
static void add_long_trip(Buffer *input, uint32_t i)
{
    const uint32_t x = i % CORNER;
    const uint32_t y = i / CORNER;
    buffer_add_format(input, "travel_cost %u %u %u %u\n", x, y, SIDE - 1 - x, SIDE - 1 - y);
}

static void add_same_trip(Buffer *input, uint32_t i)
{
    (void)i;
    add_long_trip(input, 0);
}

static void add_short_trip(Buffer *input, uint32_t i)
{
    const uint32_t x = i % CORNER;
    const uint32_t y = i / CORNER;
    buffer_add_format(input, "travel_cost %u %u %u %u\n", x, y, x + 2, y);
}

static void add_change(Buffer *input, uint32_t i, uint32_t radius)
{
    buffer_add_format(input, "change_cost %u %u %d %u\n", SIDE / 2 + i / 2 % 8, SIDE / 2,
                      i % 2 ? -5 : 5, radius);
}

static void add_wide_change(Buffer *input, uint32_t i)
{
    add_change(input, i, SIDE);
}

static void add_small_change(Buffer *input, uint32_t i)
{
    add_change(input, i, 2);
}

typedef struct Comparison {
    const char *name;
    AddCommand *light;
    AddCommand *heavy;
    const char *light_noun;
    const char *heavy_noun;
    const char *guess;
} Comparison;

static const Comparison comparisons[MAX_TIMINGS] = {
    {"repeated trips", add_same_trip, add_long_trip, "A repeated trip", "a new one",
     "there is no cache, or it never finds the answers that it keeps"},
    {"short trips", add_short_trip, add_long_trip, "A short trip", "a long one",
     "the search does not stop at the goal, or each trip goes over the whole map"},
    {"small changes", add_small_change, add_wide_change, "A small change", "a wide one",
     "change_cost goes over the whole map, whatever its radius"},
};

static bool time_commands(Stopwatch stopwatch, AddCommand *add, uint32_t count, double *seconds)
{
    Buffer input = {0};
    buffer_add_format(&input, "init %d %d\nchange_cost 50 90 9 70\nchange_cost 110 60 7 50\n", SIDE,
                      SIDE);
    for (uint32_t i = 0; i < count; i++)
        add(&input, i);
    const bool timed =
        !input.failed && stopwatch.time(stopwatch.context, buffer_text(&input), seconds);
    buffer_free(&input);
    return timed;
}

/* What `count` heavy commands take after the first one. */
typedef struct HeavyWork {
    AddCommand *add;
    uint32_t count;
    double seconds;
    bool failed;
} HeavyWork;

/* The first command is left out with the start-up, since even a cache has to answer it once. */
static bool time_after_first(Stopwatch stopwatch, AddCommand *add, uint32_t count, double *seconds)
{
    double first = 0;
    if (!time_commands(stopwatch, add, 1, &first) || !time_commands(stopwatch, add, count, seconds))
        return false;
    /* A slow start-up varies by more than the rest may take. */
    *seconds = *seconds > 2 * first ? *seconds - first : 0;
    return true;
}

static HeavyWork time_heavy_work(Stopwatch stopwatch, AddCommand *add)
{
    HeavyWork work = {add, .count = FIRST_COUNT / GROWTH};
    while (!work.failed && work.seconds < ENOUGH_SECONDS && work.count < MAX_COUNT) {
        work.count *= GROWTH;
        work.failed = !time_after_first(stopwatch, add, work.count, &work.seconds);
    }
    return work;
}

/* Noise only adds time, so light work that seems slow is timed again, and the less counts. */
static void compare(Stopwatch stopwatch, const Comparison *comparison, HeavyWork heavy,
                    Timings *timings)
{
    double share = 1;
    for (int tries = 0; tries < 2 && share >= SLOW_SHARE; tries++) {
        double seconds = 0;
        if (!time_after_first(stopwatch, comparison->light, heavy.count, &seconds))
            return;
        share = MIN(share, seconds / heavy.seconds);
    }
    TimingAnswer *answer = &timings->answers[timings->count++];
    *answer = (TimingAnswer){comparison->name, .is_slow = share >= SLOW_SHARE};
    answer->sentence =
        answer->is_slow ? phrase("%s costs about as much as %s. A guess: %s.",
                                 comparison->light_noun, comparison->heavy_noun, comparison->guess)
                        : phrase("%s costs less than half as much as %s.", comparison->light_noun,
                                 comparison->heavy_noun);
}

void movhex_ask_timings(Stopwatch stopwatch, Timings *timings)
{
    HeavyWork heavy = {0};
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        if (heavy.add != comparisons[i].heavy)
            heavy = time_heavy_work(stopwatch, comparisons[i].heavy);
        if (!heavy.failed && heavy.seconds >= ENOUGH_SECONDS)
            compare(stopwatch, &comparisons[i], heavy, timings);
    }
}
