/* Finds the cells and the pieces that a plain line names. */
#include "core/jigsaw/log/log.h"

/* What a word says about the number after it. */
typedef enum Label { LABEL_COLUMN, LABEL_ROW, LABEL_OTHER, LABEL_NONE } Label;

typedef struct Reader {
    const JigsawStudentLog *log;
    JigsawMention *mentions;
    size_t count;
    int64_t labelled[2]; /* the column and the row, or -1 */
    int64_t latest[2];   /* the last two numbers of a series that has no labels */
    size_t series;       /* its length */
} Reader;

static Label label_of(Text word)
{
    static const char *const labels[LABEL_NONE][6] = {
        [LABEL_COLUMN] = {"x", "c", "col", "column"},
        [LABEL_ROW] = {"y", "r", "row"},
        [LABEL_OTHER] = {"thread", "worker", "tid", "id", "t", "piece"},
    };
    for (Label label = LABEL_COLUMN; label < LABEL_NONE; label++)
        for (size_t i = 0; i < COUNT_OF(labels[label]) && labels[label][i]; i++)
            if (text_equal_any_case(word, text_of(labels[label][i])))
                return label;
    return LABEL_NONE;
}

static void mention(Reader *reader, uint32_t cell, uint32_t piece)
{
    if (cell != NONE && reader->count < JIGSAW_MAX_MENTIONS)
        reader->mentions[reader->count++] = (JigsawMention){cell, piece};
}

/* Of three numbers, the first is taken for a thread's. More are likely to be tabs. */
static void end_series(Reader *reader)
{
    const JigsawStudentLog *log = reader->log;
    if (reader->series == 2 || reader->series == 3)
        mention(reader, jigsaw_reading_cell(&log->jigsaw, log->reading, reader->latest), NONE);
    reader->series = 0;
}

static void take_number(Reader *reader, Label label, int64_t number)
{
    const JigsawStudentLog *log = reader->log;
    int64_t *pair = reader->labelled;
    if (label == LABEL_NONE) {
        reader->latest[0] = reader->latest[1];
        reader->latest[1] = number;
        reader->series++;
    } else if (label != LABEL_OTHER) {
        pair[label] = number;
    }
    if (pair[LABEL_COLUMN] >= 0 && pair[LABEL_ROW] >= 0) {
        const JigsawReading reading = {.origin = log->reading.origin};
        mention(reader, jigsaw_reading_cell(&log->jigsaw, reading, pair), NONE);
        pair[LABEL_COLUMN] = pair[LABEL_ROW] = -1;
    }
}

size_t jigsaw_log_mentions(const JigsawStudentLog *log, Text line, JigsawMention *mentions)
{
    Reader reader = {log, .labelled = {-1, -1}};
    reader.mentions = mentions;
    Label label = LABEL_NONE;
    for (Text word; log_next_plain_word(&line, &word); label = label_of(word)) {
        int64_t number = 0;
        if (text_to_integer(word, 0, INT32_MAX, &number)) {
            take_number(&reader, label, number);
            continue;
        }
        end_series(&reader);
        const uint32_t piece = log->solution ? jigsaw_log_find_piece(log, word) : NONE;
        if (piece != NONE)
            mention(&reader, log->homes[piece], piece);
    }
    end_series(&reader);
    return reader.count;
}
