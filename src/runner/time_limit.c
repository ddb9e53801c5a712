/* Decides how long the judge waits for a program, and what it can say when that time is over. */
#include "runner/setup.h"

#include <math.h>
#include <stdlib.h>

enum {
    USUAL_SECONDS = 10,
    MOST_SECONDS_UNASKED = 20, /* of a school's limit that is waited for by default */
    LONG_SECONDS = 60,         /* a limit above this is used up only once */
    SHORT_DIVISOR = 10,
    LARGE_INPUT_BYTES = 4096,
    TIMEOUTS_TO_GIVE_UP = 8,
};

/* Tests make every limit shorter, but for --timeout. */
static double scaled(double seconds)
{
    const char *text = getenv("VIVARIUM_TIME_SCALE");
    const double scale = text ? strtod(text, NULL) : 0;
    return scale > 0 ? seconds * scale : seconds;
}

static double asked_seconds(const JudgeSetup *setup, const Case *item, double allowed)
{
    if (setup->timeout > 0)
        return setup->timeout;
    if (allowed > 0 &&
        (allowed <= MOST_SECONDS_UNASKED || (setup->waits_long && isfinite(allowed))))
        return scaled(allowed);
    double seconds = USUAL_SECONDS;
    for (const GradeLimit *limit = item->test->limits; item->for_grade && limit && limit->grade;
         limit++)
        seconds = MAX(seconds, limit->seconds);
    return scaled(seconds);
}

bool setup_shortens_wait(const JudgeSetup *setup, const Case *item, size_t input_bytes)
{
    const bool is_asked = setup->timeout > 0 || setup->waits_long;
    return !item->for_grade && (setup->timeouts.in_a_row >= FULL_TIMEOUTS ||
                                (!is_asked && input_bytes > LARGE_INPUT_BYTES &&
                                 setup->timeouts.on_large_inputs >= FULL_TIMEOUTS));
}

double setup_seconds(const JudgeSetup *setup, const Case *item, size_t input_bytes, double allowed)
{
    double seconds = asked_seconds(setup, item, allowed);
    if (setup->timeouts.has_waited_long && seconds > scaled(LONG_SECONDS))
        seconds = scaled(USUAL_SECONDS);
    if (setup_shortens_wait(setup, item, input_bytes))
        seconds = MIN(seconds, MAX(seconds, scaled(USUAL_SECONDS)) / SHORT_DIVISOR);
    return seconds;
}

double setup_timeout(const JudgeSetup *setup, const Case *item)
{
    return setup_seconds(setup, item, 0, 0);
}

bool setup_leaves_undecided(const JudgeSetup *setup, double waited, double allowed)
{
    const double limit = scaled(allowed > 0 ? allowed : USUAL_SECONDS);
    return waited < (setup->timeout > 0 ? MIN(setup->timeout, limit) : limit);
}

void timeouts_record(Timeouts *timeouts, const ProcessResult *result, double waited,
                     size_t input_bytes)
{
    const bool used_up = result->exit_kind == EXIT_KIND_TIMEOUT && !result->ended_early;
    timeouts->in_a_row = used_up ? timeouts->in_a_row + 1 : 0;
    timeouts->on_large_inputs += used_up && input_bytes > LARGE_INPUT_BYTES;
    timeouts->has_ended |= !used_up;
    timeouts->has_waited_long |= used_up && waited > scaled(LONG_SECONDS);
}

bool timeouts_give_up(Timeouts timeouts)
{
    return !timeouts.has_ended && timeouts.in_a_row >= TIMEOUTS_TO_GIVE_UP;
}
