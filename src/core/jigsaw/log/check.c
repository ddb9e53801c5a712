/*
 * Finds the first step of a jigsaw's log that cannot be right. The order of fills is never wrong.
 * Nor is a piece that a later line replaces, or any piece if there may be several solutions. A log
 * that is cut or torn proves no deadlock and no hole. A cell that is filled twice is only a note.
 */
#include "core/jigsaw/log/log.h"

#include <stdlib.h>

static void add_remark(JigsawStudentLog *log, Phrase sentence)
{
    Phrase *remark = &log->log.remark;
    phrase_add(remark, "%s%s", remark->text[0] ? " " : "", sentence.text);
}

static Phrase piece_name(const JigsawStudentLog *log, uint32_t piece)
{
    return phrase_name(jigsaw_piece_name(&log->jigsaw, piece));
}

static bool is_wrong(const JigsawStudentLog *log, const JigsawFill *fill)
{
    return !jigsaw_fill_is_real(fill) ||
           (log->is_unique && fill->piece != log->solution[fill->cell]);
}

static bool meets_a_tab(const JigsawStudentLog *log, const JigsawFill *fill, JigsawSide side)
{
    const uint32_t other = jigsaw_neighbour(&log->jigsaw, fill->cell, side);
    return other == NONE ||
           (log->last_fills[other] != NONE && log->fills[log->last_fills[other]].line < fill->line);
}

/* Names a tab that differs from the right piece's, and if it can one that clashes already. */
static Phrase compare_tabs(const JigsawStudentLog *log, const JigsawFill *fill)
{
    const int32_t *given = log->jigsaw.pieces[fill->piece].tabs;
    const int32_t *needed = log->jigsaw.pieces[log->solution[fill->cell]].tabs;
    uint32_t matches = 0;
    JigsawSide same = JIGSAW_NORTH;
    JigsawSide other = JIGSAW_NORTH;
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
        if (given[side] == needed[side]) {
            same = side;
            matches++;
        } else if (given[other] == needed[other] || !meets_a_tab(log, fill, other)) {
            other = side;
        }
    }
    Phrase text = phrase("its %s tab is %d, and the cell needs %d", jigsaw_side_name(other),
                         given[other], needed[other]);
    if (matches == 1)
        phrase_add(&text, ". Only its %s tab fits, and it takes two adjacent tabs to find a piece",
                   jigsaw_side_name(same));
    return text;
}

static Phrase describe_wrong(const JigsawStudentLog *log, const JigsawFill *fill)
{
    const Phrase action = jigsaw_log_describe_fill(log, fill);
    if (fill->cell == NONE)
        return phrase("%s, outside the grid of %s and %s", action.text,
                      phrase_count(log->jigsaw.columns, "column").text,
                      phrase_count(log->jigsaw.rows, "row").text);
    if (fill->piece == NONE)
        return phrase("%s, but no piece has that name", action.text);
    return phrase("%s, where %s belongs: %s", action.text,
                  piece_name(log, log->solution[fill->cell]).text, compare_tabs(log, fill).text);
}

/* A program that backtracks may try a wrong piece, so only one that stays is a mistake. */
static void check_pieces(JigsawStudentLog *log)
{
    for (uint32_t i = 0; i < log->fill_count && log->log.finding_line == 0; i++) {
        const JigsawFill *fill = &log->fills[i];
        if (is_wrong(log, fill) &&
            (!jigsaw_fill_is_real(fill) || log->last_fills[fill->cell] == i)) {
            log_set_finding(&log->log, fill->line, "%s", describe_wrong(log, fill).text);
            log->finding_cell = fill->cell;
        }
    }
}

/* Whether a line that was skipped may have been an event of a thread. */
static bool lacks_thread_event(const Log *log)
{
    for (uint32_t number = log->first_torn; number > 0 && number <= log->count; number++) {
        if (log->words[number - 1] != LOG_TORN)
            continue;
        const Text text = log_line(log, number).text;
        for (const LogWord *word = &log->rules->words[JIGSAW_WORD_FILL + 1]; word->name; word++)
            if (text_search(text, text_of(phrase("@%s ", word->name).text)) < text.length)
                return true;
    }
    return log->is_cut;
}

static void check_threads(JigsawStudentLog *log)
{
    const ThreadFinding finding = thread_state_finding(log->last_threads);
    if (finding.kind == THREAD_FINDING_NONE || lacks_thread_event(&log->log))
        return;
    log->thread_finding = finding;
    log_set_finding_at_end(&log->log, "%s", finding.sentence.text);
}

static const JigsawFill *first_repeat(const JigsawStudentLog *log)
{
    for (uint32_t i = 0; i < log->fill_count; i++)
        if (log->fills[i].earlier != NONE)
            return &log->fills[i];
    return NULL;
}

/* Whether the log has every fill that the program would ever have made. */
static bool is_whole(const Log *log, const LogRequest *request, const ThreadState *threads)
{
    const Verdict *verdict = request->verdict;
    const bool is_silent =
        verdict && verdict->grade == GRADE_WRONG && strcmp(verdict->kind, NO_ANSWER) == 0;
    const bool is_recorded = threads->counts.threads > 0 && !threads->is_cut;
    return log->torn == 0 && !log->is_cut && (is_recorded ? threads->quit_line > 0 : !is_silent);
}

static void report_holes(JigsawStudentLog *log, uint32_t first, uint32_t count)
{
    const JigsawFill *repeat = first_repeat(log);
    Phrase text = phrase("cell %s", jigsaw_cell_name(&log->jigsaw, first).text);
    if (count > 1)
        phrase_add(&text, " and %s", phrase_count(count - 1, "other").text);
    phrase_add(&text, " %s never filled", count > 1 ? "are" : "is");
    if (repeat)
        phrase_add(&text,
                   ". Line %s fills cell %s a second time: if the threads stop by a count of "
                   "pieces, that makes them stop too early",
                   phrase_number(repeat->line).text,
                   jigsaw_cell_name(&log->jigsaw, repeat->cell).text);
    log_set_finding_at_end(&log->log, "%s", text.text);
    log->finding_cell = first;
    log->finds_holes = true;
}

/* A cell that has a piece in the answer was filled, so only the print for that is missing. */
static bool check_holes(JigsawStudentLog *log, const LogRequest *request)
{
    const Jigsaw *jigsaw = &log->jigsaw;
    uint32_t first = 0;
    while (first < jigsaw->count && log->last_fills[first] != NONE)
        first++;
    if (first == jigsaw->count)
        return true;
    uint32_t *answer = jigsaw_log_answer_grid(jigsaw, request->answer);
    if (!answer)
        return false;
    uint32_t holes = 0;
    uint32_t unprinted = 0;
    for (uint32_t cell = first; cell < jigsaw->count; cell++) {
        if (log->last_fills[cell] != NONE)
            continue;
        if (answer[cell] != NONE && (!log->is_unique || answer[cell] == log->solution[cell]))
            unprinted++;
        else if (holes++ == 0)
            first = cell;
    }
    free(answer);
    if (unprinted > 0)
        add_remark(log, phrase("No @fill names %s that the answer has: is a print missing?",
                               phrase_count(unprinted, "piece").text));
    if (holes > 0)
        report_holes(log, first, holes);
    return true;
}

static void note_repeat(JigsawStudentLog *log)
{
    const JigsawFill *fill = first_repeat(log);
    if (!fill)
        return;
    const JigsawFill *earlier = &log->fills[fill->earlier];
    const bool is_race = earlier->thread != fill->thread && earlier->piece == fill->piece;
    log_set_note(&log->log, fill->line, "%s, which %s filled at line %s%s",
                 jigsaw_log_describe_fill(log, fill).text, jigsaw_log_filler(log, earlier).text,
                 phrase_number(earlier->line).text,
                 is_race ? ". Is the test for an empty cell under the same lock as the write?"
                         : "");
    log->finding_cell = fill->cell;
}

static void remark_on_numbering(JigsawStudentLog *log)
{
    Text latest[MAX_THREADS] = {{0}}; /* by recorded thread: the THREAD that it printed */
    for (const JigsawFill *fill = log->fills; fill < log->fills + log->fill_count; fill++) {
        const Text word = jigsaw_log_fill_words(log, fill).thread;
        if (fill->thread == JIGSAW_UNKNOWN_THREAD || word.length == 0 ||
            text_equal(latest[fill->thread], word))
            continue;
        for (uint32_t other = 0; other < log->counts.threads; other++)
            if (text_equal(latest[other], word)) {
                log->log.remark_explains = true;
                add_remark(
                    log,
                    phrase(
                        "Both %s and %s print %s as THREAD in @fill: do they share one argument?",
                        thread_log_name(other).text, thread_log_name(fill->thread).text,
                        phrase_name(word).text));
                return;
            }
        latest[fill->thread] = word;
    }
    add_remark(log, phrase("Threads are numbered as they start, whatever @fill says."));
}

static void remark_on_reading(JigsawStudentLog *log)
{
    if (log->reading.row_first || log->reading.origin > 0)
        add_remark(log,
                   phrase("@fill is read as %s, counted from %u, since the pieces then fit.",
                          log->reading.row_first ? "ROW COL" : "COL ROW", log->reading.origin));
    if (log->renumbers_threads)
        add_remark(log, phrase("Threads are numbered as they first print."));
    if (log->counts.threads > 0 && log->fill_count > 0 &&
        jigsaw_log_fill_words(log, log->fills).thread.length > 0)
        remark_on_numbering(log);
    if (log->fill_count > 0 && !log->is_unique)
        add_remark(log, phrase("The pieces are not checked: the jigsaw %s.",
                               log->solution ? "may have several solutions" : "was not solved"));
    if (log->fill_count == 0 && log->log.events > 0 && !log->log.lacks_prints)
        add_remark(log, phrase("To see the grid too, print @fill COL ROW NAME %s.",
                               log->log.rules->where));
}

bool jigsaw_log_check(JigsawStudentLog *log, const LogRequest *request)
{
    const Log *base = &log->log;
    log->finding_cell = NONE;
    remark_on_reading(log);
    check_pieces(log);
    if (base->finding_line == 0)
        check_threads(log);
    if (base->finding_line == 0 && log->fill_count > 0 && log->solution &&
        is_whole(base, request, log->last_threads) && !check_holes(log, request))
        return false;
    if (base->finding_line == 0)
        note_repeat(log);
    return true;
}
