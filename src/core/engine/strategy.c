#include "core/engine/strategy.h"

#include <stdlib.h>

size_t run_block_size(const Run *run)
{
    return run->block_size;
}

Run *run_block_copy(const Run *run)
{
    Run *copy = malloc(run->block_size);
    return copy ? memcpy(copy, run, run->block_size) : NULL;
}

void run_destroy(Run *run)
{
    if (run && run->strategy->destroy)
        run->strategy->destroy(run);
    else
        free(run);
}

Run *strategy_solve(const Strategy *strategy, const void *problem)
{
    Run *run = strategy->start(problem);
    if (!run)
        return NULL;
    strategy->advance(run, AT_END);
    if (run->progress == PROGRESS_FINISHED)
        return run;
    run_destroy(run);
    return NULL;
}
