/* Makes a Stack's threads and slow functions out of traces. */
#include "runner/stack/trace.h"

#include <stdlib.h>

/*
 * The stack is shown from the innermost function that so many samples have: that of an endless loop
 * is in nearly all of them.
 */
enum { STUCK_PERCENT = 90, TOO_SLOW_PERCENT = 50 };

enum { LEAST_PERCENT_LISTED = 10, MIN_SAMPLES = 5, MAX_COUNTED = 64 };

const StackFrame *stack_top(const Stack *stack)
{
    for (uint32_t i = 0; stack && i < stack->threads[0].frame_count; i++)
        if (stack->threads[0].frames[i].line > 0)
            return &stack->threads[0].frames[i];
    return NULL;
}

Phrase stack_frame_place(const StackFrame *frame)
{
    if (frame->line == 0)
        return frame->function;
    return phrase("%s:%u%s%s", frame->file.text, frame->line, frame->function.text[0] ? " in " : "",
                  frame->function.text);
}

Phrase stack_thread_name(const Stack *stack, const StackThread *thread)
{
    if (stack->thread_count == 1 && thread->count == 1)
        return (Phrase){""};
    return thread->is_main && thread->count == 1 ? phrase("The main thread")
                                                 : phrase_count(thread->count, "thread");
}

/* "___pthread_mutex_lock" gives "pthread_mutex_lock". */
static Phrase library_name(Text function)
{
    while (text_starts_with(function, TEXT("_")))
        function = text_from(function, 1);
    return phrase_name(function);
}

/* The trace's calls from `first` outward. */
static void add_thread(Stack *stack, const JudgeSetup *setup, const Trace *trace, uint32_t first)
{
    StackThread *thread = &stack->threads[stack->thread_count++];
    thread->count = 1;
    thread->is_main = trace->is_main;
    thread->is_cut = trace->is_cut || trace->count - first > STACK_MAX_FRAMES;
    for (uint32_t i = first; i < trace->count && thread->frame_count < STACK_MAX_FRAMES; i++) {
        const Call *call = &trace->calls[i];
        StackFrame *frame = &thread->frames[thread->frame_count++];
        *frame =
            (StackFrame){phrase_name(call->function), .line = call->line, .times = call->times};
        if (call->line == 0)
            continue;
        const Path path = path_format("%.*s", (int)call->path.length, call->path.data);
        frame->file = phrase_name(text_of(path_name(path.text)));
        source_lines_read(setup, call->path, frame,
                          frame == stack_top(stack) ? &stack->source : NULL);
    }
}

static bool are_alike(const Trace *a, const Trace *b)
{
    bool alike = a->count == b->count;
    for (uint32_t i = 0; alike && i < a->count; i++)
        alike = a->calls[i].line == b->calls[i].line &&
                text_equal(a->calls[i].function, b->calls[i].function);
    return alike;
}

/* The main thread comes last, since it usually only waits for the others. */
void stack_show_threads(Stack *stack, const JudgeSetup *setup, const Traces *traces)
{
    const Trace *shown[STACK_MAX_THREADS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < 2 * traces->count; i++) {
        const Trace *trace = &traces->list[i % traces->count];
        if (trace->is_main != (i >= traces->count) ||
            trace->sample != traces->list[traces->count - 1].sample)
            continue;
        uint32_t same = 0;
        while (same < count && !are_alike(shown[same], trace))
            same++;
        if (same < count) {
            stack->threads[same].count++;
        } else if (count < STACK_MAX_THREADS) {
            shown[count++] = trace;
            add_thread(stack, setup, trace, 0);
            stack->threads[same].library_call = library_name(trace->library_call);
        }
    }
}

typedef struct Counted {
    Text function;
    uint32_t samples;
    uint32_t on_top;
    const Trace *latest; /* that has it */
    uint32_t call;       /* its innermost place in that one */
} Counted;

typedef struct Counts {
    Counted list[MAX_COUNTED];
    uint32_t count;
} Counts;

static void count_functions(Counts *counts, const Trace *trace)
{
    for (uint32_t i = 0; i < trace->count; i++) {
        Counted *counted = counts->list;
        while (counted < counts->list + counts->count &&
               !text_equal(counted->function, trace->calls[i].function))
            counted++;
        if (counted == counts->list + MAX_COUNTED || counted->latest == trace)
            continue;
        counts->count += counted == counts->list + counts->count;
        *counted = (Counted){trace->calls[i].function, counted->samples + 1,
                             counted->on_top + (i == 0), trace, i};
    }
}

/* Of two functions with as many samples, the caller comes first. */
static int compare_counted(const void *first, const void *second)
{
    const Counted *a = first;
    const Counted *b = second;
    if (a->samples != b->samples)
        return COMPARE(b->samples, a->samples);
    return COMPARE(a->latest->count - a->call, b->latest->count - b->call);
}

/* If there are too many, those that only call the next one are left out first. */
static void list_functions(Stack *stack, const Counts *counts)
{
    uint32_t end = 0;
    while (end < counts->count &&
           stack_percent(stack, counts->list[end].samples) >= LEAST_PERCENT_LISTED)
        end++;
    for (uint32_t i = 0; i < end && stack->function_count < STACK_MAX_FUNCTIONS; i++) {
        const Counted *each = &counts->list[i];
        const bool only_calls =
            i + 1 < end && each->on_top == 0 && each[1].samples == each->samples;
        if (!only_calls || stack->function_count + end - i <= STACK_MAX_FUNCTIONS)
            stack->functions[stack->function_count++] =
                (SlowFunction){phrase_name(each->function), each->samples, each->on_top};
    }
}

void stack_show_samples(Stack *stack, const JudgeSetup *setup, const Traces *traces)
{
    Counts counts = {0};
    for (uint32_t i = 0; i < traces->count; i++) {
        const Trace *trace = &traces->list[i];
        if (trace->is_running) {
            stack->samples++;
            count_functions(&counts, trace);
        }
    }
    if (stack->samples == 0) {
        stack_show_threads(stack, setup, traces);
        return;
    }
    qsort(counts.list, counts.count, sizeof *counts.list, compare_counted);
    const Counted *stuck = counts.list;
    while (stuck + 1 < counts.list + counts.count &&
           stack_percent(stack, stuck[1].samples) >=
               (stack->too_slow ? TOO_SLOW_PERCENT : STUCK_PERCENT))
        stuck++;
    add_thread(stack, setup, stuck->latest, stuck->call);
    if (stack->samples >= MIN_SAMPLES)
        list_functions(stack, &counts);
}
