/* Threads gather the names of a band each, and take turns to hand theirs over, in order. */
#include "core/jigsaw/print.h"

enum { BAND_CELLS = 8 * 1024, BATCH_CELLS = 1024 };

typedef struct Printing {
    const Jigsaw *jigsaw;
    const JigsawSpot *grid;
    Buffer drafts[MAX_WORKERS];
    pthread_mutex_t mutex; /* guards the rest */
    pthread_cond_t turned;
    uint32_t turn;
    Buffer *output;
    bool no_memory;
} Printing;

static inline void draft_name(Buffer *draft, const JigsawName *name)
{
    char *out = buffer_reserve(draft, sizeof *name);
    if (!out)
        return;
    memcpy(out, name, sizeof *name);
    out[name->length] = ' ';
    draft->length += name->length + 1U;
}

/* A shuffled pile makes every name a cache miss. In a loop that does nothing else, they overlap. */
static void draft_batch(const Printing *printing, uint32_t first, uint32_t count, Buffer *draft)
{
    const Jigsaw jigsaw = *printing->jigsaw;
    const JigsawSpot *spots = printing->grid + first;
    JigsawName names[BATCH_CELLS];
    for (uint32_t i = 0; i < count; i++)
        names[i] = jigsaw.names[jigsaw_spot_piece(&spots[i])];
    for (uint32_t i = 0, column = first % jigsaw.columns; i < count; i++) {
        if (names[i].length > 0) {
            draft_name(draft, &names[i]);
        } else {
            buffer_add(draft, jigsaw_piece_name(printing->jigsaw, jigsaw_spot_piece(&spots[i])));
            buffer_add_char(draft, ' ');
        }
        if (++column == jigsaw.columns) {
            buffer_add_char(draft, '\n');
            column = 0;
        }
    }
}

static void print_band(void *context, uint32_t band, uint32_t worker)
{
    Printing *printing = context;
    Buffer draft = printing->drafts[worker];
    draft.length = 0;
    const uint32_t end = MIN((band + 1) * BAND_CELLS, printing->jigsaw->count);
    for (uint32_t cell = band * BAND_CELLS; cell < end; cell += BATCH_CELLS)
        draft_batch(printing, cell, MIN(end - cell, (uint32_t)BATCH_CELLS), &draft);
    printing->drafts[worker] = draft;

    pthread_mutex_lock(&printing->mutex);
    while (printing->turn != band)
        pthread_cond_wait(&printing->turned, &printing->mutex);
    printing->no_memory |= draft.failed;
    if (!printing->no_memory)
        buffer_add(printing->output, buffer_text(&draft));
    printing->turn++;
    pthread_mutex_unlock(&printing->mutex);
    pthread_cond_broadcast(&printing->turned);
}

bool jigsaw_print(const Jigsaw *jigsaw, const JigsawSpot *grid, Threads threads, Buffer *output)
{
    Printing printing = {.jigsaw = jigsaw,
                         .grid = grid,
                         .mutex = PTHREAD_MUTEX_INITIALIZER,
                         .turned = PTHREAD_COND_INITIALIZER,
                         .output = output};
    parallel_for(threads, parallel_task_count(jigsaw->count, BAND_CELLS), print_band, &printing);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        buffer_free(&printing.drafts[worker]);
    pthread_cond_destroy(&printing.turned);
    pthread_mutex_destroy(&printing.mutex);
    return !printing.no_memory;
}
