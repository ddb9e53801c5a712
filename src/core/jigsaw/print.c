/* Each thread formats a chunk of cells, and waits for its turn to add the text to the output. */
#include "core/jigsaw/grid.h"

enum { CHUNK_CELLS = 8 * 1024, BATCH_CELLS = 1024 };

typedef struct Job {
    const Jigsaw *jigsaw;
    const JigsawCell *grid;
    Buffer buffers[MAX_WORKERS];
    pthread_mutex_t mutex; /* guards the fields below */
    pthread_cond_t turn_changed;
    uint32_t turn;
    Buffer *output;
    bool no_memory;
} Job;

static inline void add_name(Buffer *buffer, const JigsawName *name)
{
    char *out = buffer_reserve(buffer, sizeof *name);
    if (!out)
        return;
    memcpy(out, name, sizeof *name);
    out[name->length] = ' ';
    buffer->length += name->length + 1U;
}

/* A shuffled pile makes every name a cache miss. In a loop that does nothing else, they overlap. */
static void add_batch(const Job *job, uint32_t first, uint32_t count, Buffer *buffer)
{
    const Jigsaw jigsaw = *job->jigsaw;
    const JigsawCell *cells = job->grid + first;
    JigsawName names[BATCH_CELLS];
    for (uint32_t i = 0; i < count; i++)
        names[i] = jigsaw.names[jigsaw_cell_piece(&cells[i])];
    for (uint32_t i = 0, column = first % jigsaw.columns; i < count; i++) {
        if (names[i].length > 0) {
            add_name(buffer, &names[i]);
        } else {
            buffer_add(buffer, jigsaw_piece_name(job->jigsaw, jigsaw_cell_piece(&cells[i])));
            buffer_add_char(buffer, ' ');
        }
        if (++column == jigsaw.columns) {
            buffer_add_char(buffer, '\n');
            column = 0;
        }
    }
}

static void print_chunk(void *context, uint32_t chunk, uint32_t worker)
{
    Job *job = context;
    Buffer buffer = job->buffers[worker];
    buffer.length = 0;
    const uint32_t end = MIN((chunk + 1) * CHUNK_CELLS, job->jigsaw->count);
    for (uint32_t cell = chunk * CHUNK_CELLS; cell < end; cell += BATCH_CELLS)
        add_batch(job, cell, MIN(end - cell, (uint32_t)BATCH_CELLS), &buffer);
    job->buffers[worker] = buffer;

    pthread_mutex_lock(&job->mutex);
    while (job->turn != chunk)
        pthread_cond_wait(&job->turn_changed, &job->mutex);
    job->no_memory |= buffer.failed;
    if (!job->no_memory)
        buffer_add(job->output, buffer_text(&buffer));
    job->turn++;
    pthread_mutex_unlock(&job->mutex);
    pthread_cond_broadcast(&job->turn_changed);
}

bool jigsaw_print(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads, Buffer *output)
{
    Job job = {.jigsaw = jigsaw,
               .grid = grid,
               .mutex = PTHREAD_MUTEX_INITIALIZER,
               .turn_changed = PTHREAD_COND_INITIALIZER,
               .output = output};
    parallel_for(threads, parallel_task_count(jigsaw->count, CHUNK_CELLS), print_chunk, &job);
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        buffer_free(&job.buffers[worker]);
    pthread_cond_destroy(&job.turn_changed);
    pthread_mutex_destroy(&job.mutex);
    return !job.no_memory;
}
