/* Opens a jigsaw's log, plays its events, and describes them. */
#include "core/jigsaw/log/log.h"

static bool is_whole_fill(Text arguments)
{
    JigsawFillWords words;
    return jigsaw_fill_words(arguments, &words);
}

static const LogWord words[] = {
    [JIGSAW_WORD_FILL] = {"fill", "COL ROW NAME [THREAD]", "a piece goes into a cell",
                          is_whole_fill},
    THREAD_LOG_WORDS,
    {0},
};

static ThreadCounts count_threads(const Log *log)
{
    ThreadCounts counts = {0};
    ThreadEvent event;
    for (uint32_t number = 1; number <= log->count; number++) {
        if (log->words[number - 1] <= JIGSAW_WORD_FILL)
            continue;
        const LogLine line = log_line(log, number);
        if (thread_event_read(&line, &event))
            thread_counts_add(&counts, &event);
    }
    return counts;
}

static bool open_log(Log *base, const LogRequest *request, Diagnostic *error)
{
    JigsawStudentLog *log = (JigsawStudentLog *)base;
    if (!jigsaw_parse(&log->jigsaw, request->input, (Threads){.count = 1}, error))
        return false;
    log->counts = count_threads(base);
    log->last_threads = arena_take(&log->arena, 1, thread_state_size(log->counts));
    return (log->last_threads && jigsaw_log_read_fills(log, request->answer) &&
            jigsaw_log_follow_threads(log) && jigsaw_log_check(log, request)) ||
           FAIL_NO_MEMORY(error);
}

static void close_log(Log *base)
{
    JigsawStudentLog *log = (JigsawStudentLog *)base;
    hash_index_free(&log->names);
    arena_free(&log->arena);
    jigsaw_free(&log->jigsaw);
}

static size_t state_size(const Log *log)
{
    return sizeof(JigsawLogState) + thread_state_size(((const JigsawStudentLog *)log)->counts);
}

static void play(const Log *base, void *bytes, const LogLine *line)
{
    const JigsawStudentLog *log = (const JigsawStudentLog *)base;
    JigsawLogState *state = bytes;
    ThreadEvent event;
    if (line->word == JIGSAW_WORD_FILL) {
        const JigsawFill *fill = &log->fills[state->fills++];
        state->filled += jigsaw_fill_is_real(fill) && fill->earlier == NONE;
    } else if (thread_event_read(line, &event)) {
        thread_state_play((void *)(state + 1), log->counts, &event);
        state->waits += event.word == THREAD_WORD_WAIT;
    }
}

static Phrase describe(const Log *base, const void *bytes, const LogLine *line)
{
    const JigsawStudentLog *log = (const JigsawStudentLog *)base;
    const JigsawLogState *state = bytes;
    ThreadEvent event;
    if (thread_event_read(line, &event))
        return thread_event_describe(jigsaw_log_threads(state), &event);
    const JigsawFill *fill = &log->fills[state->fills - 1];
    Phrase text = jigsaw_log_describe_fill(log, fill);
    if (fill->earlier != NONE)
        phrase_add(&text, ", which line %s filled before.",
                   phrase_number(log->fills[fill->earlier].line).text);
    else if (jigsaw_fill_is_real(fill))
        phrase_add(&text, ", which makes %s of %s.", phrase_number(state->filled).text,
                   phrase_number(log->jigsaw.count).text);
    else
        phrase_add(&text, ", but there is no such %s.", fill->cell == NONE ? "cell" : "piece");
    text.text[0] = 'T';
    return text;
}

const LogRules jigsaw_log_rules = {
    .words = words,
    .print = "fprintf(stderr, \"@fill %d %d %s\\n\", col, row, piece->name);",
    .where = "where a piece is put into the grid",
    .size = sizeof(JigsawStudentLog),
    .open = open_log,
    .close = close_log,
    .state_size = state_size,
    .play = play,
    .describe = describe,
    .write_ours = jigsaw_log_write_ours,
};
