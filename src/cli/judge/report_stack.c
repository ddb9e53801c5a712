/* Prints where a program crashed, hung or spent its time, as text or as JSON. */
#include "cli/judge/report.h"

enum {
    LINES_BEFORE = 10,
    LINES_AFTER = 6,
    WIDEST_PLACE = 36,
    FEW_LINES = 2,
    FEW_FRAMES = 4,
    FEW_THREADS = 2
};

static void add_line(Buffer *output, const Phrase *sentence)
{
    if (sentence->text[0])
        buffer_add_format(output, "%s\n", sentence->text);
}

static void add_thread(Buffer *output, const Stack *stack, const StackThread *thread, uint32_t most)
{
    const Phrase name = stack_thread_name(stack, thread);
    buffer_add_format(output, "%s, the innermost call first:\n",
                      name.text[0] ? name.text : "Its stack");
    if (thread->library_call.text[0])
        buffer_add_format(output, "    %s, in a library\n", thread->library_call.text);
    for (const StackFrame *frame = thread->frames;
         frame < thread->frames + MIN(thread->frame_count, most); frame++) {
        Phrase place = stack_frame_place(frame);
        if (frame->times > 1)
            phrase_add(&place, ", %u times", frame->times);
        buffer_add_format(output, "    %-*s%s%s\n", frame->code.text[0] ? WIDEST_PLACE : 0,
                          place.text, frame->code.text[0] ? "  " : "", frame->code.text);
    }
    if (thread->is_cut || thread->frame_count > most)
        buffer_add(output, TEXT("    ...\n"));
}

static void add_source(Buffer *output, const Stack *stack, uint32_t before, uint32_t after)
{
    const StackSource *source = &stack->source;
    const StackFrame *top = stack_top(stack);
    if (source->count == 0)
        return;
    buffer_add_format(output, "%s%s:\n", top->file.text,
                      source->is_newer ? ", which has changed since the program was built" : "");
    for (uint32_t i = 0, line = source->first; i < source->count; i++, line++)
        if (line + before >= top->line && line <= top->line + after)
            buffer_add_format(output, "  %c %4u%s%s\n", line == top->line ? '>' : ' ', line,
                              source->lines[i].text[0] ? "  " : "", source->lines[i].text);
}

void report_slowness_text(Buffer *output, const Stack *stack)
{
    if (stack->function_count > 0)
        buffer_add_format(output, "Where the time goes, by %s:\n    with calls  alone\n",
                          phrase_count(stack->samples, "sample").text);
    for (const SlowFunction *each = stack->functions;
         each < stack->functions + stack->function_count; each++)
        buffer_add_format(output, "    %9u%% %5u%%  %s\n", stack_percent(stack, each->samples),
                          stack_percent(stack, each->on_top), each->name.text);
    for (uint32_t i = 0; i < stack->timings.count; i++)
        add_line(output, &stack->timings.answers[i].sentence);
    add_line(output, &stack->advice);
}

void report_stack_text(Buffer *output, const CaseRun *run, bool whole)
{
    const Stack *stack = run->stack;
    if (!stack)
        return;
    add_line(output, &stack->summary);
    add_line(output, &stack->progress);
    /* In the whole report, a memory error's own stack has just been shown. */
    const uint32_t threads = whole ? stack->thread_count : MIN(stack->thread_count, FEW_THREADS);
    for (uint32_t i = 0; (run->outcome != OUTCOME_MEMORY || !whole) && i < threads; i++)
        add_thread(output, stack, &stack->threads[i], whole ? NONE : FEW_FRAMES);
    add_source(output, stack, whole ? LINES_BEFORE : FEW_LINES, whole ? LINES_AFTER : FEW_LINES);
    report_slowness_text(output, stack);
}

void report_slowness_json(Json *json, const Stack *stack)
{
    json_count(json, "samples", stack->samples);
    json_begin_array(json, "functions");
    for (uint32_t i = 0; i < stack->function_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "function", stack->functions[i].name.text);
        json_count(json, "samples", stack->functions[i].samples);
        json_count(json, "alone", stack->functions[i].on_top);
        json_end(json);
    }
    json_end(json);
    json_begin_array(json, "timings");
    for (uint32_t i = 0; i < stack->timings.count; i++) {
        const TimingAnswer *answer = &stack->timings.answers[i];
        json_begin_object(json, NULL);
        json_string(json, "question", answer->name);
        json_literal(json, "slow", answer->is_slow ? "true" : "false");
        json_string(json, "message", answer->sentence.text);
        json_end(json);
    }
    json_end(json);
    json_string(json, "next_step", stack->advice.text);
}

void report_stack_json(Json *json, const CaseRun *run)
{
    const Stack *stack = run->stack;
    const StackFrame *top = stack_top(stack);
    if (run->outcome != OUTCOME_MEMORY)
        json_string(json, "place", top ? stack_frame_place(top).text : NULL);
    if (!stack)
        return;
    json_string(json, "summary", stack->summary.text);
    json_string(json, "progress", stack->progress.text);
    json_begin_array(json, "frames");
    for (uint32_t i = 0; i < stack->threads[0].frame_count; i++) {
        const StackFrame *frame = &stack->threads[0].frames[i];
        json_begin_object(json, NULL);
        json_string(json, "function", frame->function.text);
        json_string(json, "file", frame->file.text);
        json_count(json, "line", frame->line > 0 ? frame->line : NONE);
        json_count(json, "times", frame->times);
        json_string(json, "code", frame->code.text);
        json_end(json);
    }
    json_end(json);
    report_slowness_json(json, stack);
}
