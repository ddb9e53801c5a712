/* The sentences about a student's threads, and what is wrong with them at the end of a log. */
#include "core/engine/thread_log.h"

static const char *const awaited_names[AWAITED_COUNT] = {
    "a semaphore to be posted", "a signal on a condition variable",
    "the other threads to reach a barrier", "a read-write lock"};

Phrase thread_log_name(uint32_t thread)
{
    return thread == 0 ? phrase("the main thread") : phrase("thread %u", thread);
}

/* " at jig.c:20", " in solve" or nothing */
static Phrase at(CallPlace place)
{
    if (place.text.length == 0)
        return (Phrase){""};
    return phrase(" %s %s", place.is_function ? "in" : "at", phrase_name(place.text).text);
}

static Phrase describe_holder(const ThreadState *state, const ThreadEvent *event)
{
    const LoggedLock lock = thread_state_lock(state, event->object);
    if (lock.since == 0)
        return (Phrase){""};
    return phrase(", which %s took%s",
                  lock.holder == event->thread ? "it itself" : thread_log_name(lock.holder).text,
                  at(lock.place).text);
}

static Phrase describe_action(const ThreadState *state, const ThreadEvent *event)
{
    const Phrase place = at(event->place);
    const Phrase other = thread_log_name(event->object);
    const uint32_t held = thread_state_thread(state, event->thread).held;
    switch (event->word) {
    case THREAD_WORD_CREATE:
        return phrase("starts %s%s", other.text, place.text);
    case THREAD_WORD_JOIN:
        return phrase("waits%s for %s to end", place.text, other.text);
    case THREAD_WORD_WAIT:
        return phrase("waits%s for lock %u%s", place.text, event->object,
                      describe_holder(state, event).text);
    case THREAD_WORD_LOCK:
        return held > 1 ? phrase("takes lock %u%s, and now holds %u locks", event->object,
                                 place.text, held)
                        : phrase("takes lock %u%s", event->object, place.text);
    case THREAD_WORD_UNLOCK:
        return phrase("gives back lock %u%s", event->object, place.text);
    case THREAD_WORD_AWAIT:
        return phrase("waits%s for %s", place.text, awaited_names[event->object]);
    case THREAD_WORD_RESUME:
        return phrase("goes on%s", place.text);
    case THREAD_WORD_DETACH:
        return phrase("detaches %s%s", other.text, place.text);
    case THREAD_WORD_EXIT:
        return held > 0 ? phrase("ends, and still holds %s", phrase_count(held, "lock").text)
                        : phrase("ends");
    case THREAD_WORD_QUIT:
        return phrase("ends the program");
    default:
        return phrase("prints");
    }
}

Phrase thread_event_describe(const ThreadState *state, const ThreadEvent *event)
{
    if (event->word == THREAD_WORD_CUT)
        return phrase("The program goes on, but its threads are not recorded beyond this point.");
    if (event->thread == NONE)
        return phrase("The program prints, and it is not known from which thread.");
    Phrase sentence =
        phrase("%s %s.", thread_log_name(event->thread).text, describe_action(state, event).text);
    sentence.text[0] = 'T';
    return sentence;
}

/* Such a thread may well give its own locks back, once it has that one. */
static bool waits_for_lock(const ThreadState *state, uint32_t thread)
{
    return thread_state_thread(state, thread).status == THREAD_WAITS_FOR_LOCK;
}

Phrase thread_state_describe_wait(const ThreadState *state, uint32_t thread)
{
    const LoggedThread waiter = thread_state_thread(state, thread);
    const uint32_t holder = thread_state_blocker(state, thread);
    Phrase text = phrase("%s waits%s for ", thread_log_name(thread).text, at(waiter.place).text);
    if (waiter.status == THREAD_WAITS_FOR_THREAD)
        phrase_add(&text, "%s to end", thread_log_name(waiter.object).text);
    else if (waiter.status == THREAD_WAITS_FOR_SIGNAL)
        phrase_add(&text, "%s", awaited_names[waiter.object]);
    else if (holder == NONE)
        phrase_add(&text, "a lock");
    else
        phrase_add(&text, "a lock that %s took%s%s",
                   holder == thread ? "it itself" : thread_log_name(holder).text,
                   at(thread_state_lock(state, waiter.object).place).text,
                   holder != thread && waits_for_lock(state, holder) ? "" : " and never gave back");
    return text;
}

static Phrase describe_circle(const ThreadState *state, uint32_t thread)
{
    const uint32_t next = thread_state_blocker(state, thread);
    uint32_t length = 1;
    bool only_locks = waits_for_lock(state, thread);
    for (uint32_t member = next; member != thread; member = thread_state_blocker(state, member)) {
        only_locks &= waits_for_lock(state, member);
        length++;
    }
    Phrase text = thread_state_describe_wait(state, thread);
    const Phrase name = thread_log_name(next);
    const Phrase place = at(state->threads[next].place);
    if (length == 2)
        phrase_add(&text, ", and %s waits%s for %s", name.text, place.text,
                   thread_log_name(thread).text);
    else if (length > 2)
        phrase_add(&text, ", and %s waits too: %u threads wait in a circle", name.text, length);
    if (length > 1 && only_locks)
        phrase_add(&text, ". The locks are taken in different orders");
    return text;
}

/* Why a thread's wait can never end, if the cause is next to it. */
static ThreadFindingKind classify_wait(const ThreadState *state, uint32_t thread, bool all_wait)
{
    const ThreadStatus status = state->threads[thread].status;
    const ThreadStatus blocker =
        thread_state_thread(state, thread_state_blocker(state, thread)).status;
    if (thread_state_in_circle(state, thread))
        return THREAD_FINDING_CIRCLE;
    if (status == THREAD_WAITS_FOR_LOCK &&
        (blocker == THREAD_ENDED || (all_wait && blocker != THREAD_WAITS_FOR_LOCK)))
        return THREAD_FINDING_LOCK_KEPT;
    return all_wait && status == THREAD_WAITS_FOR_SIGNAL ? THREAD_FINDING_NO_SIGNAL
                                                         : THREAD_FINDING_NONE;
}

/* A circle is complete with its latest wait. Of the other kinds, the earliest wait is named. */
static ThreadFinding find_endless_wait(const ThreadState *state)
{
    const bool all_wait = thread_state_all_wait(state);
    ThreadFinding best = {.kind = THREAD_FINDING_NONE};
    for (uint32_t i = 0; i < state->counts.threads; i++) {
        const ThreadFindingKind kind = classify_wait(state, i, all_wait);
        const uint32_t line = state->threads[i].since;
        const bool better_line =
            kind == THREAD_FINDING_CIRCLE ? line > best.line : line < best.line;
        if (kind != THREAD_FINDING_NONE && (best.kind == THREAD_FINDING_NONE || kind < best.kind ||
                                            (kind == best.kind && better_line)))
            best = (ThreadFinding){kind, i, line, {""}};
    }
    if (best.kind == THREAD_FINDING_CIRCLE)
        best.sentence = describe_circle(state, best.thread);
    else if (best.kind != THREAD_FINDING_NONE)
        best.sentence = thread_state_describe_wait(state, best.thread);
    if (best.kind == THREAD_FINDING_NO_SIGNAL)
        phrase_add(&best.sentence, ", and no thread is left running");
    return best;
}

/* A detached thread, or one that waits for more work, may be left behind on purpose. */
static ThreadFinding find_not_joined(const ThreadState *state)
{
    ThreadFinding finding = {.kind = THREAD_FINDING_NONE};
    uint32_t count = 0;
    for (uint32_t i = 1; i < state->counts.threads; i++) {
        const LoggedThread *thread = &state->threads[i];
        const bool works =
            thread->status == THREAD_RUNNING || thread->status == THREAD_WAITS_FOR_LOCK;
        if (works && !thread->is_detached && count++ == 0)
            finding = (ThreadFinding){THREAD_FINDING_NOT_JOINED, i, state->quit_line, {""}};
    }
    if (count == 0)
        return finding;
    const Phrase created = at(state->threads[finding.thread].created_at);
    finding.sentence = thread_log_name(finding.thread);
    if (created.text[0])
        phrase_add(&finding.sentence, ", started%s,", created.text);
    if (count > 1)
        phrase_add(&finding.sentence, " and %s", phrase_count(count - 1, "other thread").text);
    phrase_add(&finding.sentence, " %s still running when the program ended: %s not joined",
               count > 1 ? "were" : "was", count > 1 ? "they were" : "it was");
    return finding;
}

ThreadFinding thread_state_finding(const ThreadState *state)
{
    /* A worker that ends the program gives up, and is not expected to wait for the others. */
    if (state->is_cut || (state->quit_line > 0 && state->quitter != 0))
        return (ThreadFinding){.kind = THREAD_FINDING_NONE};
    return state->quit_line > 0 ? find_not_joined(state) : find_endless_wait(state);
}
