#include "cli/suite/trial.h"

#include "core/base/clock.h"

#include <signal.h>

enum { LEAST_SHRINKING_SECONDS = 20, FLOOD_BYTES_KEPT = 1 << 16, SHELL_SIGNAL_BASE = 128 };

/* A script that wraps a program passes its crash on as a status. 0 if there was none. */
static int fatal_signal(const Conduct *conduct)
{
    const int passed_on = conduct->code - SHELL_SIGNAL_BASE;
    if (conduct->ending == ENDING_SIGNAL)
        return conduct->code;
    const bool fault =
        passed_on == SIGSEGV || passed_on == SIGABRT || passed_on == SIGBUS || passed_on == SIGFPE;
    return fault ? passed_on : 0;
}

bool trial_hold(const Court *court, Trial *trial, Diagnostic *error)
{
    const Conduct *conduct = &trial->conduct;
    Finding *finding = &trial->finding;
    if (!runner_run(&court->runner, buffer_text(&trial->input), trial->argument, &trial->conduct,
                    &trial->output, error))
        return false;
    *finding = FINDING_RIGHT;
    if (conduct->ending == ENDING_TIMEOUT) {
        trial->ruling = RULING_TIMEOUT;
        finding_set_wrong(finding, NO_ANSWER, 0, "still running after %g s", court->runner.timeout);
    } else if (conduct->ending == ENDING_FLOOD) {
        trial->ruling = RULING_FLOOD;
        finding_set_wrong(finding, NO_ANSWER, 0, "stopped after %zu MiB of output",
                          (trial->output.length + (1 << 19)) >> 20);
        trial->output.length = MIN(trial->output.length, FLOOD_BYTES_KEPT);
    } else if (fatal_signal(conduct)) {
        trial->ruling = RULING_CRASH;
        finding_set_wrong(finding, NO_ANSWER, 0, "%s", strsignal(fatal_signal(conduct)));
    } else {
        const Paper paper = {
            .input = buffer_text(&trial->input),
            .answer = buffer_text(&trial->output),
            .rules = court->rules,
            .from_program = true,
            .status = conduct->code,
            .complaint = text_of(conduct->complaint),
        };
        if (!examiner_mark(court->puzzle->examiner, &paper, finding, error))
            return false;
        trial->ruling = (Ruling)finding->grade;
    }
    return true;
}

void trial_free(Trial *trial)
{
    buffer_free(&trial->input);
    buffer_free(&trial->output);
}

static uint32_t count_parts(const Court *court, const Trial *trial, uint32_t sort)
{
    Buffer unused = {0};
    const uint32_t parts =
        court->puzzle->examiner->cut(buffer_text(&trial->input), (Cut){sort, 0, 0}, &unused);
    buffer_free(&unused);
    return parts;
}

Phrase trial_size(const Court *court, const Trial *trial)
{
    const CutSort *sorts = court->puzzle->examiner->sorts;
    Phrase size = {""};
    for (uint32_t sort = 0; sorts[sort].noun; sort++) {
        const uint32_t parts = count_parts(court, trial, sort);
        if (parts > 0 && sorts[sort].noun[0])
            phrase_add(&size, "%s%s", size.text[0] ? ", " : "",
                       phrase_count(parts, sorts[sort].noun).text);
    }
    return size;
}

typedef struct Shrinker {
    const Court *court;
    Trial *best;
    Shrinking *shrinking;
    Diagnostic *error;
    double deadline;
    bool failed;
    bool gained; /* since the cuts were last at their widest */
} Shrinker;

static bool may_go_on(Shrinker *shrinker)
{
    shrinker->shrinking->out_of_time = clock_seconds() > shrinker->deadline;
    return !shrinker->failed && !shrinker->shrinking->out_of_time;
}

/* Keeps the cut if the program still fails in the same way, and then updates `parts`. */
static bool try_cut(Shrinker *shrinker, Cut cut, uint32_t *parts)
{
    const Court *court = shrinker->court;
    Trial *best = shrinker->best;
    Trial trial = {.name = best->name, .argument = best->argument};
    court->puzzle->examiner->cut(buffer_text(&best->input), cut, &trial.input);
    const uint32_t left =
        trial.input.length > 0 && !trial.input.failed ? count_parts(court, &trial, cut.sort) : NONE;
    bool kept = false;
    if (left < *parts) {

        shrinker->failed = !trial_hold(court, &trial, shrinker->error);
        kept = !shrinker->failed && trial.ruling == best->ruling &&
               trial.finding.bad_input == best->finding.bad_input &&
               strcmp(trial.finding.kind, best->finding.kind) == 0;
    }
    trial_free(kept ? best : &trial);
    if (kept) {
        *best = trial;
        *parts = left;
        shrinker->gained = true;
        shrinker->shrinking->progress(phrase("shrinking: %s", trial_size(court, best).text).text);
    }
    return kept;
}

/* Tries to leave out each of so many stretches. Says whether they could be any shorter. */
static bool sweep(Shrinker *shrinker, uint32_t sort, uint64_t stretches)
{
    const bool alike = shrinker->court->puzzle->examiner->sorts[sort].alike;
    uint32_t parts = count_parts(shrinker->court, shrinker->best, sort);
    const uint32_t width = (uint32_t)((parts + stretches - 1) / stretches);
    for (uint32_t first = 0; first < parts && may_go_on(shrinker);)
        if (!try_cut(shrinker, (Cut){sort, first, MIN(width, parts - first)}, &parts))
            first = alike ? parts : first + width;
    return width > 1;
}

/* Delta debugging: halves, then quarters, and so on down to single parts; again until none can go.
 */
bool trial_shrink(const Court *court, Trial *trial, Shrinking *shrinking, Diagnostic *error)
{
    const double patience = MAX(2 * court->runner.timeout, LEAST_SHRINKING_SECONDS);
    Shrinker shrinker = {court,         trial, shrinking, error, clock_seconds() + patience,
                         .gained = true};
    while (shrinker.gained && may_go_on(&shrinker)) {
        shrinker.gained = false;
        uint32_t open = NONE; /* a bit for each sort that has yet to be tried part by part */
        for (uint64_t stretches = 2; open != 0 && may_go_on(&shrinker); stretches *= 2) {
            const uint32_t tried = open;
            open = 0;
            for (uint32_t sort = 0; court->puzzle->examiner->sorts[sort].noun; sort++)
                if (tried >> sort & 1 && sweep(&shrinker, sort, stretches))
                    open |= 1U << sort;
        }
    }
    return !shrinker.failed;
}
