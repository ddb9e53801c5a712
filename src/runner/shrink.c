/*
 * Makes a failing input as small as it can, while the program still fails in the same way. It never
 * goes beyond the course, since that could lead to another bug.
 */
#include "runner/case_run.h"

#include "core/base/clock.h"

enum { MIN_SHRINKING_SECONDS = 20 };

/* A race gets so many runs on each smaller input, or as many as there is time for. */
enum { RACE_RUNS = 12, RACE_SECONDS = 1, MAX_FAILS_NEEDED = 4 };

/* The runs that show how often it fails, before and after shrinking. */
enum { RUNS_BEFORE = 8, RUNS_AFTER = 20 };

static uint32_t count_parts(const JudgeSetup *setup, const CaseRun *run, uint32_t kind)
{
    Buffer unused = {0};
    const uint32_t parts = setup->puzzle->judge->remove_parts(buffer_text(&run->input),
                                                              (Removal){kind, 0, 0}, &unused);
    buffer_free(&unused);
    return parts;
}

Phrase case_run_size(const JudgeSetup *setup, const CaseRun *run)
{
    const PartKind *part_kinds = setup->puzzle->judge->part_kinds;
    Phrase size = {""};
    for (uint32_t kind = 0; part_kinds[kind].noun; kind++) {
        const uint32_t parts = count_parts(setup, run, kind);
        if (parts > 0 && part_kinds[kind].noun[0])
            phrase_add(&size, "%s%s", size.text[0] ? ", " : "",
                       phrase_count(parts, part_kinds[kind].noun).text);
    }
    return size;
}

typedef struct Shrinker {
    const JudgeSetup *setup;
    CaseRun *best;
    Shrinking *shrinking;
    Diagnostic *error;
    double deadline;
    uint32_t fails_needed; /* of RACE_RUNS; 0 if the failure does not depend on timing */
    bool failed;
    bool shrank; /* a removal was kept in the current round */
} Shrinker;

static bool can_continue(Shrinker *shrinker)
{
    shrinker->shrinking->out_of_time = clock_seconds() > shrinker->deadline;
    return !shrinker->failed && !shrinker->shrinking->out_of_time;
}

/* An input that is bad in another way could show another bug. */
static bool is_same_demand(const Demand *a, const Demand *b)
{
    return a->kind == DEMAND_SOLVE || (a->kind == b->kind && a->source == b->source);
}

static bool fails_alike(const Shrinker *shrinker, const CaseRun *run)
{
    const CaseRun *best = shrinker->best;
    return !shrinker->failed && !run->beyond && case_run_same_failure(run, best) &&
           is_same_demand(&run->demand, &best->demand);
}

/* An input that fails once by luck is of no use to the student, so it has to fail often enough. */
static bool fails_often(Shrinker *shrinker, CaseRun *run)
{
    const double deadline = clock_seconds() + RACE_SECONDS;
    const uint32_t needed = shrinker->fails_needed;
    uint32_t fails = 0;
    for (uint32_t seed = 0; fails < needed && fails + RACE_RUNS - seed >= needed; seed++) {
        if (shrinker->failed || clock_seconds() > deadline)
            return !shrinker->failed && fails > 0;
        CaseRun trial;
        shrinker->failed = !case_run_try(shrinker->setup, run, (Launch){.threads.seed = seed},
                                         &trial, shrinker->error);
        if (fails_alike(shrinker, &trial) && fails++ == 0)
            case_run_take(run, &trial);
        case_run_free(&trial);
    }
    return fails == needed;
}

static bool still_fails(Shrinker *shrinker, CaseRun *run)
{
    if (shrinker->fails_needed == 0) {
        shrinker->failed = !case_run(shrinker->setup, run, shrinker->error);
        return fails_alike(shrinker, run);
    }
    run->threads.refuses_library = shrinker->best->threads.refuses_library;
    if (!fails_often(shrinker, run))
        return false;
    case_run_explain_threads(shrinker->setup, run);
    return true;
}

/* Keeps the removal if the program still fails in the same way, and then updates `parts`. */
static bool try_removal(Shrinker *shrinker, Removal removal, uint32_t *parts)
{
    const JudgeSetup *setup = shrinker->setup;
    CaseRun *best = shrinker->best;
    CaseRun run = {.item = best->item};
    setup->puzzle->judge->remove_parts(buffer_text(&best->input), removal, &run.input);
    const uint32_t left =
        run.input.length > 0 && !run.input.failed ? count_parts(setup, &run, removal.kind) : NONE;
    const bool kept = left < *parts && still_fails(shrinker, &run);
    case_run_free(kept ? best : &run);
    if (kept) {
        *best = run;
        *parts = left;
        shrinker->shrank = true;
        progress_show(shrinker->shrinking->progress,
                      phrase("shrinking: %s", case_run_size(setup, best).text).text);
    }
    return kept;
}

/* Splits the parts into `chunks`, and tries to remove each. True if chunks could be smaller. */
static bool remove_chunks(Shrinker *shrinker, uint32_t kind, uint64_t chunks)
{
    const bool identical = shrinker->setup->puzzle->judge->part_kinds[kind].identical;
    uint32_t parts = count_parts(shrinker->setup, shrinker->best, kind);
    const uint32_t width = (uint32_t)((parts + chunks - 1) / chunks);
    for (uint32_t first = 0; first < parts && can_continue(shrinker);)
        if (!try_removal(shrinker, (Removal){kind, first, MIN(width, parts - first)}, &parts))
            first = identical ? parts : first + width;
    return width > 1;
}

/* A smaller input has to fail about half as often as the first one. */
static uint32_t count_fails_needed(const CaseRun *run)
{
    const CaseThreads *threads = &run->threads;
    if (threads->runs == 0 || (threads->fails == threads->runs && !run->output.threads.has_threads))
        return 0;
    return MAX(MIN(threads->fails * RACE_RUNS / threads->runs / 2, MAX_FAILS_NEEDED), 1);
}

/* Delta debugging: removes halves, then quarters, down to single parts, until nothing can go. */
bool case_run_shrink(const JudgeSetup *setup, CaseRun *run, Shrinking *shrinking, Diagnostic *error)
{
    JudgeSetup quick = *setup;
    quick.memcheck &= run->outcome == OUTCOME_MEMORY;
    const double seconds =
        MAX(2 * MIN(setup->timeout, setup_timeout(setup, run->item)), MIN_SHRINKING_SECONDS);
    Shrinker shrinker = {&quick, run, shrinking, error, clock_seconds() + seconds, .shrank = true};
    /* Only valgrind's own run shows what it has found. */
    const bool counts = setup->puzzle->judge->has_threads && !quick.memcheck;
    shrinker.failed = counts && !case_run_count_failures(&quick, run, RUNS_BEFORE, error);
    shrinker.fails_needed = count_fails_needed(run);
    while (shrinker.shrank && can_continue(&shrinker)) {
        shrinker.shrank = false;
        uint32_t unfinished = NONE; /* a bit for each kind not yet tried part by part */
        for (uint64_t chunks = 2; unfinished != 0 && can_continue(&shrinker); chunks *= 2) {
            const uint32_t tried = unfinished;
            unfinished = 0;
            for (uint32_t kind = 0; setup->puzzle->judge->part_kinds[kind].noun; kind++)
                if (tried >> kind & 1 && remove_chunks(&shrinker, kind, chunks))
                    unfinished |= 1U << kind;
        }
    }
    return !shrinker.failed && (!counts || case_run_count_failures(&quick, run, RUNS_AFTER, error));
}
