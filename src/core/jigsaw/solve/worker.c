#include "core/jigsaw/solve/worker.h"

JigsawWorker jigsaw_worker_start(const JigsawBoard *board, uint32_t number)
{
    return (JigsawWorker){
        .order = jigsaw_visit_start(board->jigsaw, number),
        .state = jigsaw_first_state(board->guard),
        .piece = NONE,
        .number = (uint16_t)number,
    };
}

uint32_t jigsaw_scan_pile(const Jigsaw *jigsaw, JigsawPair pair)
{
    for (uint32_t piece = 0; piece < jigsaw->count; piece++)
        if (jigsaw_pair_fits(pair, &jigsaw->pieces[piece]))
            return piece;
    return NONE;
}

JigsawEvent jigsaw_worker_step(JigsawWorker *worker, JigsawBoard *board)
{
    JigsawEvent event = {.cell = worker->order.cell, .thread = worker->number};
    event.kind = (uint8_t)jigsaw_worker_act(worker, board);
    event.state = (uint8_t)worker->state;
    if (event.kind == JIGSAW_SKIPPED)
        event.skipped = 1;
    else
        event.piece = worker->piece;
    return event;
}
