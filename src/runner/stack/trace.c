#include "runner/stack/trace.h"

#include "core/base/array.h"
#include "runner/stderr_report.h"

enum { MAX_TRACES = 4096 };

/* C++, Go and Rust put their libraries into the program itself, and Python's are scripts too. */
static bool is_in_library(Call call)
{
    return stderr_is_library_path(call.path) || text_starts_with(call.function, TEXT("runtime.")) ||
           (call.line == 0 && text_starts_with(call.function, TEXT("_")));
}

void trace_add(Trace *trace, Call call, bool own)
{
    if (!own || is_in_library(call)) {
        if (trace->count == 0)
            trace->library_call = call.function;
        return;
    }
    for (Call *same = trace->calls; same < trace->calls + trace->count; same++) {
        if (same->line == call.line && text_equal(same->function, call.function) &&
            text_equal(same->path, call.path)) {
            same->times++;
            return;
        }
    }
    call.times = 1;
    if (trace->count < COUNT_OF(trace->calls))
        trace->calls[trace->count++] = call;
    else
        trace->is_cut = true;
}

void traces_add(Traces *traces, const Trace *trace)
{
    if (trace->count == 0 || traces->count == MAX_TRACES)
        return;
    Trace *list = array_grow(traces->list, &traces->capacity, traces->count + 1, sizeof *list);
    if (!list)
        return;
    traces->list = list;
    list[traces->count++] = *trace;
}
