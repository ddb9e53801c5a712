/* What the judge prints about the threads of a failure. For a puzzle with none, that is nothing. */
#include "cli/judge/report.h"

enum { MAX_WAITS_SHOWN = 10 };

/* The threads of a program that has ended wait for nothing. NULL if there are no waits to list. */
static const ThreadState *state_of_hang(const CaseRun *run)
{
    const ThreadState *end = run->threads.history.end;
    return run->outcome == OUTCOME_TIMEOUT && end && !end->is_cut ? end : NULL;
}

static void add_waits(Buffer *output, const ThreadState *state)
{
    uint32_t count = 0;
    bool lacks_lines = false;
    for (uint32_t i = 0; i < state->counts.threads; i++) {
        if (!thread_is_waiting(state->threads[i].status) || count++ >= MAX_WAITS_SHOWN)
            continue;
        const uint32_t holder = thread_state_blocker(state, i);
        buffer_add_format(output, "%s    %s", count == 1 ? "Who waits for whom:\n" : "",
                          thread_state_describe_wait(state, i).text);
        if (thread_state_thread(state, holder).status == THREAD_ENDED)
            buffer_add_format(output, "; %s has ended", thread_log_name(holder).text);
        buffer_add_char(output, '\n');
        lacks_lines |= state->threads[i].place.is_function;
    }
    if (count > MAX_WAITS_SHOWN)
        buffer_add_format(output, "    and %u more\n", count - MAX_WAITS_SHOWN);
    if (lacks_lines)
        buffer_add(output, TEXT("To see the lines of these waits, build with -g.\n"));
}

void report_threads_text(Buffer *output, const CaseRun *run)
{
    const CaseThreads *threads = &run->threads;
    if (state_of_hang(run) && case_run_thread_finding(run).kind != THREAD_FINDING_NONE)
        add_waits(output, state_of_hang(run));
    if (threads->runs <= 1 || (run->stack && run->stack->too_slow))
        return;
    buffer_add_format(
        output, "It failed in %u of %u runs on this input%s.\n", threads->fails, threads->runs,
        threads->fails < threads->runs && run->output.threads.has_threads ? ", so timing may matter"
                                                                          : "");
    if (threads->needs_sleeps)
        buffer_add(output, TEXT("The judge made its threads sleep for a moment as they started, "
                                "and at locks.\nA busy machine may do the same.\n"));
    /* After a crash, the stack has this advice. */
    if (!run->stack && case_run_may_race(run))
        buffer_add(output, TEXT(RACE_ADVICE "\n"));
}

/* The main thread is 0. A wait for a thread to end is left out: it only follows from the others. */
static void add_waits_json(Json *json, const ThreadState *state)
{
    json_begin_array(json, "waits");
    for (uint32_t i = 0; state && i < state->counts.threads; i++) {
        const LoggedThread *thread = &state->threads[i];
        const bool is_for_lock = thread->status == THREAD_WAITS_FOR_LOCK;
        if (!is_for_lock && thread->status != THREAD_WAITS_FOR_SIGNAL)
            continue;
        const uint32_t holder = thread_state_blocker(state, i);
        json_begin_object(json, NULL);
        json_count(json, "thread", i);
        json_text(json, "place", thread->place.text);
        json_count(json, "holder", holder);
        json_text(json, "holder_place",
                  holder != NONE ? thread_state_lock(state, thread->object).place.text : TEXT(""));
        json_end(json);
    }
    json_end(json);
}

void report_threads_json(Json *json, const CaseRun *run)
{
    if (run->threads.runs == 0)
        return;
    json_count(json, "fails", run->threads.fails);
    json_count(json, "runs", run->threads.runs);
    json_string(json, "threads", case_run_thread_finding(run).sentence.text);
    add_waits_json(json, state_of_hang(run));
}
