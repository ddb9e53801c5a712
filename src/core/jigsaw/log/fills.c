/* Reads the @fill lines of a log, as cells and pieces. */
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/log/log.h"

/* So many fills decide how all are read. */
enum { SAMPLE_FILLS = 1000 };

bool jigsaw_fill_words(Text arguments, JigsawFillWords *words)
{
    Text parts[4] = {[3] = TEXT("")};
    const size_t count = text_split(arguments, parts, COUNT_OF(parts));
    if (count < 3 || count > 4 || !text_is_integer(parts[0]) || !text_is_integer(parts[1]))
        return false;
    *words = (JigsawFillWords){{parts[0], parts[1]}, .name = parts[2], .thread = parts[3]};
    for (size_t i = 0; i < 2; i++)
        if (!text_to_integer(parts[i], 0, JIGSAW_MAX_PIECES, &words->numbers[i]))
            words->numbers[i] = -1;
    return true;
}

JigsawFillWords jigsaw_log_fill_words(const JigsawStudentLog *log, const JigsawFill *fill)
{
    JigsawFillWords words = {0};
    jigsaw_fill_words(log_line(&log->log, fill->line).arguments, &words);
    return words;
}

uint32_t jigsaw_reading_cell(const Jigsaw *jigsaw, JigsawReading reading, const int64_t numbers[2])
{
    const int64_t column = numbers[reading.row_first] - reading.origin;
    const int64_t row = numbers[!reading.row_first] - reading.origin;
    const bool is_inside =
        column >= 0 && column < jigsaw->columns && row >= 0 && row < jigsaw->rows;
    return is_inside ? (uint32_t)(row * jigsaw->columns + column) : NONE;
}

Phrase jigsaw_log_filler(const JigsawStudentLog *log, const JigsawFill *fill)
{
    if (fill->thread == JIGSAW_UNKNOWN_THREAD)
        return phrase("the program");
    return log->counts.threads > 0 ? thread_log_name(fill->thread)
                                   : phrase("thread %u", fill->thread);
}

Phrase jigsaw_log_describe_fill(const JigsawStudentLog *log, const JigsawFill *fill)
{
    const JigsawFillWords words = jigsaw_log_fill_words(log, fill);
    const Phrase cell = fill->cell != NONE ? jigsaw_cell_name(&log->jigsaw, fill->cell)
                                           : phrase("%s,%s", phrase_name(words.place[0]).text,
                                                    phrase_name(words.place[1]).text);
    return phrase("%s puts %s in cell %s", jigsaw_log_filler(log, fill).text,
                  phrase_name(words.name).text, cell.text);
}

static uint32_t probe_name(const JigsawStudentLog *log, Text name, HashProbe *probe)
{
    *probe = hash_index_probe(&log->names, text_hash(name));
    for (uint32_t piece = 0; hash_index_next(&log->names, probe, &piece);)
        if (text_equal(jigsaw_piece_name(&log->jigsaw, piece), name))
            return piece;
    return NONE;
}

uint32_t jigsaw_log_find_piece(const JigsawStudentLog *log, Text name)
{
    HashProbe probe;
    return probe_name(log, name, &probe);
}

static bool index_names(JigsawStudentLog *log)
{
    bool indexed = hash_index_create(&log->names, log->jigsaw.count);
    for (uint32_t piece = 0; indexed && piece < log->jigsaw.count; piece++) {
        HashProbe probe;
        indexed = probe_name(log, jigsaw_piece_name(&log->jigsaw, piece), &probe) != NONE ||
                  hash_index_add(&log->names, &probe, piece);
    }
    return indexed;
}

static bool solve(JigsawStudentLog *log)
{
    const uint32_t count = log->jigsaw.count;
    JigsawAttempt attempt;
    Diagnostic cause;
    const bool solved = jigsaw_solve_alone(&log->jigsaw, &attempt, &cause);
    if (solved) {
        log->solution = ARENA_ARRAY(&log->arena, uint32_t, count);
        log->homes = ARENA_ARRAY(&log->arena, uint32_t, count);
        log->is_unique = !attempt.has_repeats;
        for (uint32_t cell = 0; !log->arena.failed && cell < count; cell++) {
            log->solution[cell] = jigsaw_cell_piece(&attempt.grid[cell]);
            log->homes[log->solution[cell]] = cell;
        }
    }
    jigsaw_attempt_free(&attempt);
    return solved ? !log->arena.failed : cause.kind != DIAGNOSTIC_NO_MEMORY;
}

static bool is_as_ours(const JigsawStudentLog *log, uint32_t cell, Text name)
{
    return log->solution && cell != NONE &&
           text_equal(jigsaw_piece_name(&log->jigsaw, log->solution[cell]), name);
}

static bool next_fill(const Log *log, LogLine *line, JigsawFillWords *words)
{
    for (uint32_t number = line->number + 1; number <= log->count; number++) {
        if (log->words[number - 1] == JIGSAW_WORD_FILL) {
            *line = log_line(log, number);
            return jigsaw_fill_words(line->arguments, words);
        }
    }
    return false;
}

/* Another reading than the documented one must put more pieces right, and most of them. */
static JigsawReading choose_reading(const JigsawStudentLog *log)
{
    static const JigsawReading readings[] = {{false, 0}, {true, 0}, {false, 1}, {true, 1}};
    uint32_t right[COUNT_OF(readings)] = {0};
    uint32_t count = 0;
    JigsawFillWords words;
    for (LogLine line = {0}; count < SAMPLE_FILLS && next_fill(&log->log, &line, &words); count++)
        for (size_t i = 0; i < COUNT_OF(readings); i++)
            right[i] += is_as_ours(
                log, jigsaw_reading_cell(&log->jigsaw, readings[i], words.numbers), words.name);
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(readings); i++)
        best = right[i] > MAX(right[best], count / 2) ? i : best;
    return readings[best];
}

bool jigsaw_log_read_fills(JigsawStudentLog *log)
{
    if (!solve(log) || !index_names(log))
        return false;
    log->reading = choose_reading(log);
    log->fills = ARENA_ARRAY(&log->arena, JigsawFill, log->log.events);
    log->last_fills = ARENA_ARRAY(&log->arena, uint32_t, log->jigsaw.count);
    if (log->arena.failed)
        return false;
    for (uint32_t cell = 0; cell < log->jigsaw.count; cell++)
        log->last_fills[cell] = NONE;
    JigsawFillWords words;
    for (LogLine line = {0}; next_fill(&log->log, &line, &words); log->fill_count++) {
        const uint32_t cell = jigsaw_reading_cell(&log->jigsaw, log->reading, words.numbers);
        const uint32_t piece = is_as_ours(log, cell, words.name)
                                   ? log->solution[cell]
                                   : jigsaw_log_find_piece(log, words.name);
        JigsawFill *fill = &log->fills[log->fill_count];
        *fill = (JigsawFill){line.number, cell, piece, NONE, JIGSAW_UNKNOWN_THREAD};
        if (jigsaw_fill_is_real(fill)) {
            fill->earlier = log->last_fills[cell];
            log->last_fills[cell] = log->fill_count;
        }
    }
    return true;
}
