#include "core/fillit/solve/partner.h"

#include "core/base/parallel.h"

/* The threads meet after this many steps, to see whether either has found a packing. */
enum { MAX_STEPS_APART = 50000 };

/* Fewer steps take less time than starting a thread. */
enum { MIN_STEPS_FOR_THREAD = 1000 };

typedef struct Search {
    FillitPacker *packer;
    FillitRun *state;
    uint64_t last_step;
    FillitPackResult result;
} Search;

bool fillit_partner_join(FillitPartner *partner, FillitPacker *packer, const FillitRun *state)
{
    FillitMemo memo = partner->packer.memo;
    if (!memo.buckets && !fillit_memo_create(&memo, false))
        return false;
    packer->shared = true;
    partner->state = *state;
    partner->packer = *packer;
    partner->packer.memo = memo;
    partner->packer.share = !packer->share;
    return true;
}

static void run_search(void *context, uint32_t task, uint32_t worker)
{
    (void)worker;
    Search *search = (Search *)context + task;
    Run *run = &search->state->run;
    FillitPackResult result;
    while ((result = fillit_packer_step(search->packer, search->state)) == FILLIT_UNDECIDED &&
           run_wants_step(run, AT_STEP(search->last_step)))
        run->position.step++;
    search->result = result;
}

FillitPackResult fillit_partner_search(FillitPartner *partner, FillitPacker *packer,
                                       FillitRun *state, uint64_t last_step)
{
    partner->state.run = state->run;
    last_step = MIN(last_step, state->run.position.step + MAX_STEPS_APART);
    Search both[] = {{packer, state, last_step, FILLIT_UNDECIDED},
                     {&partner->packer, &partner->state, last_step, FILLIT_UNDECIDED}};
    const bool pays = last_step - state->run.position.step >= MIN_STEPS_FOR_THREAD;
    parallel_for((Threads){.count = pays ? 2 : 1}, COUNT_OF(both), run_search, both);

    Run *run = &state->run;
    run->position.step = MAX(run->position.step, partner->state.run.position.step);
    if (partner->state.run.progress == PROGRESS_OUT_OF_MEMORY)
        run->progress = PROGRESS_OUT_OF_MEMORY;
    if (both[0].result != FILLIT_NO && both[1].result != FILLIT_YES)
        return both[0].result;
    const FillitPartner first = {*state, *packer};
    *state = partner->state;
    state->run = first.state.run;
    *packer = partner->packer;
    *partner = first;
    return both[1].result;
}
