/* Writes a timed run as Chrome trace JSON, which Perfetto draws as a track for each thread. */
#ifndef VIVARIUM_JIGSAW_TRACE_H
#define VIVARIUM_JIGSAW_TRACE_H

#include "core/jigsaw/log.h"
#include "core/jigsaw/visit_order.h"

#define JIGSAW_TRACE_START "{\"displayTimeUnit\":\"ns\",\"traceEvents\":["

void jigsaw_trace(const Jigsaw *jigsaw, const JigsawLog *log, Buffer *output);

#endif
