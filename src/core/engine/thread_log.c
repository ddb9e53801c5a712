#include "core/engine/thread_log.h"

static const LogWord words[THREAD_WORD_COUNT] = {THREAD_LOG_WORDS};

static const char *const awaited_words[AWAITED_COUNT] = {"semaphore", "condition", "barrier",
                                                         "rwlock"};

static bool take_number(Text *rest, uint32_t limit, uint32_t *number)
{
    Text word;
    int64_t value = 0;
    const bool taken = text_next_word(rest, &word) && text_to_integer(word, 0, limit - 1, &value);
    *number = taken ? (uint32_t)value : NONE;
    return taken;
}

static bool take_awaited(Text *rest, uint32_t *awaited)
{
    Text word;
    if (text_next_word(rest, &word))
        for (*awaited = 0; *awaited < AWAITED_COUNT; ++*awaited)
            if (text_equal(word, text_of(awaited_words[*awaited])))
                return true;
    return false;
}

static bool has_other_thread(ThreadWord word)
{
    return words[word].is_whole == thread_log_has_two_threads;
}

static bool has_lock(ThreadWord word)
{
    return words[word].is_whole == thread_log_has_lock;
}

/* `event` has its word. */
static bool read_arguments(Text rest, ThreadEvent *event)
{
    const ThreadWord word = event->word;
    const bool is_empty = text_trim(rest).length == 0;
    if (!take_number(&rest, THREAD_LOG_MAX_THREADS, &event->thread))
        return is_empty && (word == THREAD_WORD_PRINT || word == THREAD_WORD_CUT);
    if ((has_other_thread(word) && !take_number(&rest, THREAD_LOG_MAX_THREADS, &event->object)) ||
        (has_lock(word) && !take_number(&rest, THREAD_LOG_MAX_LOCKS, &event->object)) ||
        (word == THREAD_WORD_AWAIT && !take_awaited(&rest, &event->object)))
        return false;
    if (event->place.text.length == 0)
        event->place = (CallPlace){text_trim(rest), .is_function = true};
    return true;
}

bool thread_log_has_thread(Text arguments)
{
    return read_arguments(arguments, &(ThreadEvent){.word = THREAD_WORD_EXIT});
}

bool thread_log_has_two_threads(Text arguments)
{
    return read_arguments(arguments, &(ThreadEvent){.word = THREAD_WORD_JOIN});
}

bool thread_log_has_lock(Text arguments)
{
    return read_arguments(arguments, &(ThreadEvent){.word = THREAD_WORD_LOCK});
}

bool thread_log_has_awaited(Text arguments)
{
    return read_arguments(arguments, &(ThreadEvent){.word = THREAD_WORD_AWAIT});
}

bool thread_log_has_thread_or_nothing(Text arguments)
{
    return read_arguments(arguments, &(ThreadEvent){.word = THREAD_WORD_PRINT});
}

bool thread_event_read(const LogLine *line, ThreadEvent *event)
{
    Text rest = line->text;
    Text first;
    if (line->word < 0 || !text_next_word(&rest, &first) || first.data[0] != '@')
        return false;
    *event = (ThreadEvent){.place.text = line->printed_at, .line = line->number};
    for (; event->word < THREAD_WORD_COUNT; event->word++)
        if (text_equal(text_from(first, 1), text_of(words[event->word].name)))
            return read_arguments(rest, event);
    return false;
}

void thread_event_write(const ThreadEvent *event, Buffer *out)
{
    const CallPlace *place = &event->place;
    if (place->text.length > 0 && !place->is_function) {
        buffer_add(out, place->text);
        buffer_add(out, TEXT(": "));
    }
    buffer_add_format(out, "@%s", words[event->word].name);
    if (event->thread != NONE)
        buffer_add_format(out, " %u", event->thread);
    if (has_other_thread(event->word) || has_lock(event->word))
        buffer_add_format(out, " %u", event->object);
    if (event->word == THREAD_WORD_AWAIT)
        buffer_add_format(out, " %s", awaited_words[event->object]);
    if (place->text.length > 0 && place->is_function) {
        buffer_add_char(out, ' ');
        buffer_add(out, place->text);
    }
    buffer_add_char(out, '\n');
}

void thread_counts_add(ThreadCounts *counts, const ThreadEvent *event)
{
    if (event->thread != NONE)
        counts->threads = MAX(counts->threads, event->thread + 1);
    if (has_other_thread(event->word))
        counts->threads = MAX(counts->threads, event->object + 1);
    if (has_lock(event->word))
        counts->locks = MAX(counts->locks, event->object + 1);
}

size_t thread_state_size(ThreadCounts counts)
{
    return sizeof(ThreadState) + counts.threads * sizeof(LoggedThread) +
           counts.locks * sizeof(LoggedLock);
}

LoggedThread thread_state_thread(const ThreadState *state, uint32_t thread)
{
    return thread < state->counts.threads ? state->threads[thread] : (LoggedThread){0};
}

LoggedLock thread_state_lock(const ThreadState *state, uint32_t lock)
{
    const LoggedLock *locks = (const void *)(state->threads + state->counts.threads);
    return lock < state->counts.locks ? locks[lock] : (LoggedLock){0};
}

static void set_lock(ThreadState *state, uint32_t number, LoggedLock value)
{
    LoggedLock *locks = (void *)(state->threads + state->counts.threads);
    if (locks[number].since > 0)
        state->threads[locks[number].holder].held--;
    if (value.since > 0)
        state->threads[value.holder].held++;
    locks[number] = value;
}

static ThreadStatus status_after(ThreadWord word)
{
    switch (word) {
    case THREAD_WORD_WAIT:
        return THREAD_WAITS_FOR_LOCK;
    case THREAD_WORD_JOIN:
        return THREAD_WAITS_FOR_THREAD;
    case THREAD_WORD_AWAIT:
        return THREAD_WAITS_FOR_SIGNAL;
    case THREAD_WORD_EXIT:
    case THREAD_WORD_QUIT:
        return THREAD_ENDED;
    default:
        return THREAD_RUNNING;
    }
}

void thread_state_play(ThreadState *state, ThreadCounts counts, const ThreadEvent *event)
{
    state->counts = counts;
    state->is_cut |= event->word == THREAD_WORD_CUT;
    if (event->word == THREAD_WORD_PRINT || event->word == THREAD_WORD_CUT)
        state->knows_printer = event->thread != NONE;
    if (event->thread == NONE)
        return;
    state->printer = event->thread;

    LoggedThread *thread = &state->threads[event->thread];
    const ThreadStatus status = status_after(event->word);
    if (status != THREAD_RUNNING || thread->status != THREAD_RUNNING)
        thread->since = event->line;
    thread->status = status;
    thread->object = event->object;
    thread->place = event->place;

    if (event->word == THREAD_WORD_CREATE) {
        LoggedThread *other = &state->threads[event->object];
        other->status = THREAD_RUNNING;
        other->since = event->line;
        other->created_at = event->place;
    } else if (event->word == THREAD_WORD_DETACH) {
        state->threads[event->object].is_detached = true;
    } else if (event->word == THREAD_WORD_LOCK) {
        set_lock(state, event->object, (LoggedLock){event->line, event->thread, event->place});
    } else if (event->word == THREAD_WORD_UNLOCK) {
        set_lock(state, event->object, (LoggedLock){0});
    } else if (event->word == THREAD_WORD_QUIT) {
        state->quit_line = event->line;
        state->quitter = event->thread;
    }
}

uint32_t thread_state_blocker(const ThreadState *state, uint32_t thread)
{
    const LoggedThread waiter = thread_state_thread(state, thread);
    const LoggedLock lock = thread_state_lock(state, waiter.object);
    if (waiter.status == THREAD_WAITS_FOR_LOCK && lock.since > 0)
        return lock.holder;
    const bool joins = waiter.status == THREAD_WAITS_FOR_THREAD &&
                       thread_state_thread(state, waiter.object).status != THREAD_ENDED;
    return joins ? waiter.object : NONE;
}

bool thread_state_in_circle(const ThreadState *state, uint32_t thread)
{
    uint32_t at = thread_state_blocker(state, thread);
    for (uint32_t i = 0; i < state->counts.threads && at != NONE && at != thread; i++)
        at = thread_state_blocker(state, at);
    return at != NONE && at == thread;
}

bool thread_state_all_wait(const ThreadState *state)
{
    bool some_wait = false;
    for (uint32_t i = 0; i < state->counts.threads; i++) {
        const ThreadStatus status = state->threads[i].status;
        const bool can_resume = thread_is_waiting(status) && status != THREAD_WAITS_FOR_SIGNAL &&
                                thread_state_blocker(state, i) == NONE;
        if (status == THREAD_RUNNING || can_resume)
            return false;
        some_wait |= thread_is_waiting(status);
    }
    return some_wait && !state->is_cut && state->quit_line == 0;
}
