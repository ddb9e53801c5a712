/* Writes a run of one of our strategies as a log, to be shown beside a student's. */
#include "core/fillit/log/log.h"

/* The board as the lines so far have made it. */
typedef struct Writer {
    Buffer *out;
    bool writes_lifts;
    uint32_t events;
    uint32_t side;
    uint32_t spots[FILLIT_MAX_PIECES];
    uint32_t stack[FILLIT_MAX_PIECES];
    uint32_t height;
    uint32_t pieces; /* a bit for each on the stack */
} Writer;

/* Lifts go from the top of the stack, down to the lowest piece that has moved. */
static void write_changes(Writer *writer, const FillitRun *run)
{
    uint32_t kept = 0;
    while (kept < writer->height && writer->side == run->side &&
           writer->spots[writer->stack[kept]] == run->spots[writer->stack[kept]])
        kept++;
    while (writer->height > kept) {
        const uint32_t piece = writer->stack[--writer->height];
        writer->pieces &= ~(1U << piece);
        writer->events += writer->writes_lifts;
        if (writer->writes_lifts)
            buffer_add_format(writer->out, "@lift %c\n", fillit_letter(piece));
    }
    writer->side = run->side;
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        const uint32_t spot = run->spots[piece];
        if (spot == FILLIT_IN_TRAY || writer->pieces >> piece & 1)
            continue;
        writer->spots[piece] = spot;
        writer->stack[writer->height++] = piece;
        writer->pieces |= 1U << piece;
        writer->events++;
        buffer_add_format(writer->out, "@place %c %u %u %u\n", fillit_letter(piece), fillit_y(spot),
                          fillit_x(spot), run->side);
    }
}

bool fillit_log_write_ours(const Log *theirs, const Strategy *strategy, Buffer *out,
                           Diagnostic *error)
{
    FillitProblem problem = fillit_log(theirs)->problem;
    problem.small_memo = true;
    Run *run = strategy->start(&problem);
    if (!run)
        return FAIL_NO_MEMORY(error);
    /* Backtrack needs no lifts, so it has them only if their log has. A row is one placement. */
    const bool in_order = strategy != &fillit_fast;
    Writer writer = {out, .writes_lifts = !in_order || fillit_log(theirs)->lifts > 0};
    while (run->progress == PROGRESS_PAUSED && writer.events <= LOG_MAX_EVENTS) {
        strategy->advance(run, in_order ? AT_ROW(run->position.row + 1)
                                        : AT_STEP(run->position.step + 1));
        write_changes(&writer, fillit_run(run));
    }
    const bool ran = run->progress != PROGRESS_OUT_OF_MEMORY;
    run_destroy(run);
    return ran || FAIL_NO_MEMORY(error);
}
