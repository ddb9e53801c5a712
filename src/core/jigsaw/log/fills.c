/* Reads the @fill lines of a log, as cells and pieces. */
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/log/log.h"

#include <stdlib.h>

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
    *probe = hash_index_probe_text(&log->names, name);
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

/* Only a plain line or a wrong fill needs this, which is slow for a large jigsaw. */
static bool index_names(JigsawStudentLog *log)
{
    const uint32_t count = log->jigsaw.count;
    if (log->names.slots)
        return true;
    log->homes = ARENA_ARRAY(&log->arena, uint32_t, count);
    bool indexed = log->homes && hash_index_create(&log->names, count);
    for (uint32_t piece = 0; indexed && piece < count; piece++) {
        HashProbe probe;
        indexed = probe_name(log, jigsaw_piece_name(&log->jigsaw, piece), &probe) != NONE ||
                  hash_index_add(&log->names, &probe, piece);
    }
    for (uint32_t cell = 0; indexed && log->solution && cell < count; cell++)
        log->homes[log->solution[cell]] = cell;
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
        log->is_unique = !attempt.has_repeats;
        for (uint32_t cell = 0; log->solution && cell < count; cell++)
            log->solution[cell] = jigsaw_cell_piece(&attempt.grid[cell]);
    }
    jigsaw_attempt_free(&attempt);
    return solved ? !log->arena.failed : cause.kind != DIAGNOSTIC_NO_MEMORY;
}

uint32_t *jigsaw_log_answer_grid(const Jigsaw *jigsaw, Text answer)
{
    uint32_t *grid = calloc(jigsaw->count, sizeof *grid);
    if (grid && jigsaw_check_rows(jigsaw, answer.data ? answer : TEXT(""), grid, &VERDICT_RIGHT))
        return grid;
    free(grid);
    return NULL;
}

/* `grid` may be NULL. */
static bool has_name(const Jigsaw *jigsaw, const uint32_t *grid, uint32_t cell, Text name)
{
    return grid && cell != NONE && grid[cell] != NONE &&
           text_equal(jigsaw_piece_name(jigsaw, grid[cell]), name);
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

/* The share of the first fills that agree with a grid. */
static double agreement(const JigsawStudentLog *log, const uint32_t *grid, JigsawReading reading)
{
    uint32_t agreeing = 0;
    uint32_t count = 0;
    JigsawFillWords words;
    for (LogLine line = {0}; count < SAMPLE_FILLS && next_fill(&log->log, &line, &words); count++)
        agreeing += has_name(&log->jigsaw, grid,
                             jigsaw_reading_cell(&log->jigsaw, reading, words.numbers), words.name);
    return (double)agreeing / MAX(count, 1U);
}

/*
 * Another reading than the documented one must put more pieces right, and most of them. It must
 * also suit the answer, or else the program really has mixed up its rows and columns.
 */
static bool choose_reading(JigsawStudentLog *log, Text answer)
{
    static const JigsawReading others[] = {{true, 0}, {false, 1}, {true, 1}};
    const JigsawReading *best = NULL;
    double most = MAX(agreement(log, log->solution, log->reading), 0.5);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const double share = agreement(log, log->solution, others[i]);
        best = share > most ? &others[i] : best;
        most = MAX(most, share);
    }
    if (!best)
        return true;
    uint32_t *grid = jigsaw_log_answer_grid(&log->jigsaw, answer);
    if (!grid)
        return false;
    if (agreement(log, grid, *best) >= agreement(log, grid, log->reading))
        log->reading = *best;
    free(grid);
    return true;
}

static bool add_fill(JigsawStudentLog *log, uint32_t line, const JigsawFillWords *words)
{
    const uint32_t cell = jigsaw_reading_cell(&log->jigsaw, log->reading, words->numbers);
    const bool is_as_ours = has_name(&log->jigsaw, log->solution, cell, words->name);
    if (!is_as_ours && !index_names(log))
        return false;
    const uint32_t piece =
        is_as_ours ? log->solution[cell] : jigsaw_log_find_piece(log, words->name);
    int64_t thread = JIGSAW_UNKNOWN_THREAD;
    if (log->counts.threads == 0 && words->thread.length > 0)
        log->renumbers_threads |= !text_to_integer(words->thread, 0, MAX_THREADS - 1, &thread);
    JigsawFill *fill = &log->fills[log->fill_count];
    *fill = (JigsawFill){line, cell, piece, NONE, (uint16_t)thread};
    if (jigsaw_fill_is_real(fill)) {
        fill->earlier = log->last_fills[cell];
        log->last_fills[cell] = log->fill_count;
    }
    log->fill_count++;
    return true;
}

bool jigsaw_log_read_fills(JigsawStudentLog *log, Text answer)
{
    const Log *base = &log->log;
    const bool has_plain_lines = base->count > base->events + base->torn;
    if (!solve(log) || !choose_reading(log, answer) || (has_plain_lines && !index_names(log)))
        return false;
    log->fills = ARENA_ARRAY(&log->arena, JigsawFill, base->events);
    log->last_fills = ARENA_ARRAY(&log->arena, uint32_t, log->jigsaw.count);
    bool has_memory = !log->arena.failed;
    for (uint32_t cell = 0; has_memory && cell < log->jigsaw.count; cell++)
        log->last_fills[cell] = NONE;
    JigsawFillWords words;
    for (LogLine line = {0}; has_memory && next_fill(base, &line, &words);)
        has_memory = add_fill(log, line.number, &words);
    return has_memory;
}
