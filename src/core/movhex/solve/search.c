#include "core/movhex/solve/search.h"

#include "core/movhex/solve/label.h"
#include "core/movhex/solve/work.h"

/* New labels come from calloc, so their pages use no memory until the search touches them. */
static bool renew_labels(MovhexSearch *search, uint32_t count)
{
    free(search->labels);
    free(search->flood.visited);
    search->labels = calloc(count, sizeof *search->labels);
    search->flood.visited = calloc(bits_bytes(count), 1);
    search->label_count = search->labels && search->flood.visited ? count : 0;
    search->epoch = 0;
    return search->label_count > 0;
}

bool movhex_search_restart(Run *run, const MovhexTrip *trip)
{
    MovhexSearch *search = (MovhexSearch *)run;
    search->work = movhex_work_to_clear(sizeof search->buckets);
    movhex_flood_clear(&search->flood);
    const uint32_t cell_count = MAX(trip->terrain->cell_count, 1);
    const bool out_of_epochs = search->epoch > UINT64_MAX - MOVHEX_EPOCH_SPAN;
    if ((cell_count > search->label_count || out_of_epochs) && !renew_labels(search, cell_count))
        return false;
    search->epoch += MOVHEX_EPOCH_SPAN;
    search->run = (Run){.strategy = run->strategy};
    search->trip = *trip;
    search->stage = MOVHEX_STAGE_READY;
    search->current = NONE;
    search->improved = NONE;
    search->settled_count = 0;
    movhex_heap_clear(&search->heap);
    search->bound.target_count = 0;
    movhex_buckets_clear(&search->buckets);
    return true;
}

Run *movhex_search_start(const Strategy *strategy, const MovhexTrip *trip)
{
    MovhexSearch *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->run.strategy = strategy;
    if (movhex_search_restart(&search->run, trip))
        return &search->run;
    movhex_search_destroy(&search->run);
    return NULL;
}

Run *movhex_search_copy(const Run *run)
{
    const MovhexSearch *search = movhex_search_of(run);
    MovhexSearch *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *search;
    MovhexHeap *heap = &copy->heap;
    MovhexBuckets *buckets = &copy->buckets;
    MovhexFlood *flood = &copy->flood;
    heap->capacity = heap->count;
    buckets->capacity = buckets->used;
    flood->capacity = flood->count;
    bool copied = true;
    copy->labels = array_copy(copy->labels, copy->label_count, sizeof(uint64_t), &copied);
    heap->entries = array_copy(heap->entries, heap->count, sizeof(uint64_t), &copied);
    buckets->nodes = array_copy(buckets->nodes, buckets->used, sizeof(MovhexBucketNode), &copied);
    flood->cells = array_copy(flood->cells, flood->count, sizeof(uint32_t), &copied);
    flood->visited = array_copy(flood->visited, bits_bytes(copy->label_count), 1, &copied);
    if (copied)
        return &copy->run;
    movhex_search_destroy(&copy->run);
    return NULL;
}

size_t movhex_search_size(const Run *run)
{
    const MovhexSearch *search = movhex_search_of(run);
    return sizeof *search + ((size_t)search->label_count + search->heap.count) * sizeof(uint64_t) +
           search->buckets.used * sizeof(MovhexBucketNode) +
           search->flood.count * sizeof(uint32_t) + bits_bytes(search->label_count);
}

const char *movhex_search_event(const Run *run)
{
    static const char *const events[] = {
        [MOVHEX_STAGE_STARTED] = "start",   [MOVHEX_STAGE_SETTLED] = "settle",
        [MOVHEX_STAGE_RELAXED] = "relax",   [MOVHEX_STAGE_FLOODED] = "flood",
        [MOVHEX_STAGE_ANSWERED] = "answer",
    };
    const MovhexSearch *search = movhex_search_of(run);
    return search->stage == MOVHEX_STAGE_RELAXED && search->improved != NONE
               ? "improve"
               : events[search->stage];
}

void movhex_search_destroy(Run *run)
{
    MovhexSearch *search = (MovhexSearch *)run;
    free(search->labels);
    free(search->heap.entries);
    free(search->buckets.nodes);
    free(search->flood.cells);
    free(search->flood.visited);
    free(search);
}

void movhex_search_answer(MovhexSearch *search, MovhexReason reason, int64_t cost)
{
    search->answer = (MovhexAnswer){reason, cost};
    search->stage = MOVHEX_STAGE_ANSWERED;
    search->run.progress = PROGRESS_FINISHED;
    run_end_row(&search->run);
}

bool movhex_search_begin(MovhexSearch *search)
{
    MovhexAnswer trivial;
    if (!movhex_terrain_trip(search->trip.terrain, &search->trip.command, &search->ends,
                             &trivial)) {
        movhex_search_answer(search, trivial.reason, trivial.cost);
        return false;
    }
    search->labels[search->ends.from] = movhex_label(search, 0);
    search->stage = MOVHEX_STAGE_STARTED;
    return true;
}
