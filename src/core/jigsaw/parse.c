/*
 * Parses a jigsaw. One thread reads the header, and all read the pieces, a block at a time. They
 * only note the first entry that they could not read; it is read again, to say what is wrong.
 */
#include "core/jigsaw/problem.h"

enum {
    WORD_BYTES = 8,
    HEADER_ENTRIES = 1 + JIGSAW_SIDES,
    PIECE_FIELDS = 1 + JIGSAW_SIDES,
    /* The most that read_piece_quickly looks at, from the last 8 bytes of a name on. */
    QUICK_READ_BYTES = PIECE_FIELDS * (WORD_BYTES + 1),
};

static LineColumn entry_place(const Jigsaw *jigsaw, uint32_t entry)
{
    return (LineColumn){jigsaw_entries_find(&jigsaw->entries, entry).number, 0};
}

LineColumn jigsaw_piece_place(const Jigsaw *jigsaw, uint32_t piece)
{
    return entry_place(jigsaw, HEADER_ENTRIES + piece);
}

static bool read_size(Jigsaw *jigsaw, Scanner scanner, Diagnostic *error)
{
    const LineColumn line = {scanner.number, 0};
    Text words[2];
    if (text_split(scanner.line, words, 2) != 2 || !text_is_integer(words[0]) ||
        !text_is_integer(words[1]))
        return FAIL(error, line, "expected the numbers of columns and rows, not \"%s\"",
                    phrase_name(scanner.line).text);
    int64_t sizes[2] = {0};
    bool fits = true;
    for (size_t i = 0; i < 2; i++) {
        if (words[i].data[0] == '-' || text_to_integer(words[i], 0, 0, &sizes[i]))
            return FAIL(error, scanner_place(&scanner, words[i]),
                        "a puzzle needs at least one %s, not %s", i == 0 ? "column" : "row",
                        phrase_name(words[i]).text);
        fits = fits && text_to_integer(words[i], 1, JIGSAW_MAX_PIECES, &sizes[i]);
    }
    if (!fits || sizes[0] * sizes[1] > JIGSAW_MAX_PIECES)
        return FAIL(error, line, "%s by %s is more than the limit of %s",
                    phrase_name(words[0]).text, phrase_name(words[1]).text,
                    phrase_count(JIGSAW_MAX_PIECES, "piece").text);
    jigsaw->columns = (uint32_t)sizes[0];
    jigsaw->rows = (uint32_t)sizes[1];
    jigsaw->count = jigsaw->columns * jigsaw->rows;
    return true;
}

bool jigsaw_check_start(Text lines)
{
    Scanner scanner = {.rest = lines};
    return !scanner_next_nonempty(&scanner) || read_size(&(Jigsaw){0}, scanner, IGNORED_ERROR);
}

static bool read_tab(const Scanner *scanner, Text word, int32_t *tab, Diagnostic *error)
{
    int64_t value = 0;
    if (!text_to_integer(word, INT32_MIN, INT32_MAX, &value))
        return FAIL(error, scanner_place(scanner, word), "the tab \"%s\" %s",
                    phrase_name(word).text,
                    text_is_integer(word) ? "does not fit in 32 bits" : "is not a whole number");
    *tab = (int32_t)value;
    return true;
}

static bool read_border_tabs(Jigsaw *jigsaw, JigsawSide side, const Scanner *scanner, Text rest,
                             Diagnostic *error)
{
    const uint32_t length = jigsaw_border_length(jigsaw, side);
    const size_t room = MIN(length, rest.length); /* a header alone must not cost much */
    int32_t *tabs = jigsaw->borders[side] = ARENA_ARRAY(&jigsaw->arena, int32_t, room);
    if (!tabs)
        return FAIL_NO_MEMORY(error);
    uint32_t found = 0;
    for (Text word; text_next_word(&rest, &word); found++)
        if (found < length && !read_tab(scanner, word, &tabs[found], error))
            return false;
    return found == length ||
           FAIL(error, ((LineColumn){scanner->number, 0}), "\"%s\" has %s, but the puzzle has %s",
                jigsaw_border_name(side), phrase_count(found, "tab").text,
                phrase_count(length, jigsaw_is_north_or_south(side) ? "column" : "row").text);
}

/* The first border, in the usual order, that has not been read. */
static const char *missing_border(const Jigsaw *jigsaw)
{
    static const JigsawSide usual[] = {JIGSAW_NORTH, JIGSAW_SOUTH, JIGSAW_WEST, JIGSAW_EAST};
    size_t i = 0;
    while (i + 1 < COUNT_OF(usual) && jigsaw->borders[usual[i]])
        i++;
    return jigsaw_border_name(usual[i]);
}

static bool read_border(Jigsaw *jigsaw, uint32_t entry, Diagnostic *error)
{
    if (entry >= jigsaw->entries.count)
        return FAIL(error, entry_place(jigsaw, entry - 1),
                    "the input ends before the \"%s\" border", missing_border(jigsaw));
    const Scanner scanner = jigsaw_entries_find(&jigsaw->entries, entry);
    Text rest = scanner.line;
    Text word = rest;
    JigsawSide side = JIGSAW_NORTH;
    if (!text_next_word(&rest, &word) || !jigsaw_border_named(word, &side))
        return FAIL(error, scanner_place(&scanner, word), "expected the \"%s\" border, not \"%s\"",
                    missing_border(jigsaw), phrase_name(word).text);
    if (jigsaw->borders[side])
        return FAIL(error, scanner_place(&scanner, word), "a second \"%s\" border, and no \"%s\"",
                    jigsaw_border_name(side), missing_border(jigsaw));
    return read_border_tabs(jigsaw, side, &scanner, rest, error);
}

static bool read_header(Jigsaw *jigsaw, Diagnostic *error)
{
    if (jigsaw->entries.count == 0)
        return FAIL(error, NOWHERE, "the input is empty");
    bool good = read_size(jigsaw, jigsaw_entries_find(&jigsaw->entries, 0), error);
    for (uint32_t entry = 1; good && entry < HEADER_ENTRIES; entry++)
        good = read_border(jigsaw, entry, error);
    return good;
}

/* Copies `readable` bytes of a short name: a constant there makes the copy a quick one. */
static inline void keep_name(JigsawName *kept, Text name, size_t readable)
{
    if (name.length > JIGSAW_SHORT_NAME) {
        kept->in_input = name.data;
        kept->length = 0;
    } else {
        memcpy(kept->bytes, name.data, readable);
        kept->length = (uint8_t)name.length;
    }
}

static bool read_piece(Jigsaw *jigsaw, uint32_t piece, const Scanner *scanner, Diagnostic *error)
{
    Text words[PIECE_FIELDS];
    if (text_split(scanner->line, words, PIECE_FIELDS) != PIECE_FIELDS)
        return FAIL(error, ((LineColumn){scanner->number, 0}),
                    "expected a name and four tabs (north east south west), not \"%s\"",
                    phrase_name(scanner->line).text);
    if (words[0].length > NAME_MAX_BYTES)
        return FAIL(error, scanner_place(scanner, words[0]),
                    "the name \"%s\" is longer than the limit of %s", phrase_name(words[0]).text,
                    phrase_count(NAME_MAX_BYTES, "byte").text);
    keep_name(&jigsaw->names[piece], words[0], words[0].length);
    for (size_t side = 0; side < JIGSAW_SIDES; side++)
        if (!read_tab(scanner, words[1 + side], &jigsaw->pieces[piece].tabs[side], error))
            return false;
    return true;
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/*
 * The word_ functions handle eight bytes of text as one number, so that a short field costs no
 * branch per byte. The first byte is the lowest, on any processor.
 */
static inline uint64_t word_load(const char *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* How many bytes come before the first whose top bit is set. */
static inline size_t word_first(uint64_t flags)
{
    flags &= EACH_BYTE(0x80);
    return flags ? (size_t)__builtin_ctzll(flags) / 8 : WORD_BYTES;
}

/* How many bytes come before the first that is below `limit`, which is at most 128. */
static inline size_t word_span(uint64_t word, uint8_t limit)
{
    return word_first((word - EACH_BYTE(limit)) & ~word);
}

/* How many bytes come before the first that is not a digit. */
static inline size_t word_digits(uint64_t word)
{
    const uint64_t values = word ^ EACH_BYTE('0');
    return word_first((values + EACH_BYTE(0x80 - 10)) | values);
}

/* The value of the first 1 to 8 digits: neighbours merge into pairs, then fours, then all eight. */
static inline uint32_t word_value(uint64_t word, size_t digits)
{
    word = (word ^ EACH_BYTE('0')) << (64 - 8 * digits);
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FFU;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFFU;
    return (uint32_t)(word * 10000 + (word >> 32));
}

/* Fast path for a line with single spaces and tabs of 1 to 8 digits. If false, `rest` is intact. */
static inline bool read_piece_quickly(Text *rest, JigsawPiece *piece, JigsawName *name)
{
    size_t at = 0;
    for (size_t span = WORD_BYTES; span == WORD_BYTES; at += span) {
        if (at + QUICK_READ_BYTES > rest->length)
            return false;
        span = word_span(word_load(rest->data + at), ' ' + 1);
    }
    if (at > NAME_MAX_BYTES)
        return false;
    keep_name(name, text_before(*rest, at), JIGSAW_SHORT_NAME);
    for (size_t side = 0; side < JIGSAW_SIDES; side++) {
        const uint64_t word = word_load(rest->data + at + 1);
        const size_t digits = word_digits(word);
        if (rest->data[at] != ' ' || digits == 0)
            return false;
        piece->tabs[side] = (int32_t)word_value(word, digits);
        at += 1 + digits;
    }
    if (rest->data[at] != '\n')
        return false;
    *rest = text_from(*rest, at + 1);
    return true;
}

typedef struct Job {
    Jigsaw *jigsaw;
    uint32_t first_bad[MAX_WORKERS]; /* an entry; at first, the one after the last piece */
} Job;

static void read_block(void *context, uint32_t number, uint32_t worker)
{
    Job *job = context;
    Jigsaw *jigsaw = job->jigsaw;
    const JigsawBlock *block = &jigsaw->entries.blocks[number];
    const uint32_t end = MIN(block->entries_before + block->entry_count, job->first_bad[worker]);
    Text rest = block->source.text;
    for (uint32_t entry = block->entries_before; entry < end; entry++) {
        while (rest.data[0] == '\n')
            rest = text_from(rest, 1);
        if (entry < HEADER_ENTRIES) {
            rest = text_from(rest, text_find(rest, '\n', 0));
            continue;
        }
        const uint32_t piece = entry - HEADER_ENTRIES;
        if (read_piece_quickly(&rest, &jigsaw->pieces[piece], &jigsaw->names[piece]))
            continue;
        Scanner scanner = {.rest = rest};
        if (!scanner_next(&scanner) || !read_piece(jigsaw, piece, &scanner, IGNORED_ERROR)) {
            job->first_bad[worker] = entry;
            return;
        }
        rest = scanner.rest;
    }
}

static bool check_piece_count(const Jigsaw *jigsaw, Diagnostic *error)
{
    const uint32_t found = jigsaw->entries.count - HEADER_ENTRIES;
    if (found < jigsaw->count)
        return FAIL(error, entry_place(jigsaw, jigsaw->entries.count - 1),
                    "the input ends after %s, but a %u by %u puzzle has %s",
                    phrase_count(found, "piece").text, jigsaw->columns, jigsaw->rows,
                    phrase_number(jigsaw->count).text);
    if (found == jigsaw->count)
        return true;
    const Scanner extra = jigsaw_entries_find(&jigsaw->entries, HEADER_ENTRIES + jigsaw->count);
    return FAIL(error, ((LineColumn){extra.number, 0}),
                "a %u by %u puzzle has %s, so \"%s\" is one too many", jigsaw->columns,
                jigsaw->rows, phrase_count(jigsaw->count, "piece").text,
                phrase_name(extra.line).text);
}

static bool read_pieces(Jigsaw *jigsaw, Threads threads, Diagnostic *error)
{
    const uint32_t count = MIN(jigsaw->count, jigsaw->entries.count - HEADER_ENTRIES);
    jigsaw->pieces = HUGE_PAGES_ARRAY(&jigsaw->arena, JigsawPiece, count);
    jigsaw->names = HUGE_PAGES_ARRAY(&jigsaw->arena, JigsawName, count);
    if (jigsaw->arena.failed)
        return FAIL_NO_MEMORY(error);
    const uint32_t end = HEADER_ENTRIES + count;
    Job job = {.jigsaw = jigsaw};
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        job.first_bad[worker] = end;
    parallel_for(threads, jigsaw->entries.block_count, read_block, &job);

    uint32_t first_bad = end;
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        first_bad = MIN(first_bad, job.first_bad[worker]);
    if (first_bad == end)
        return check_piece_count(jigsaw, error);
    const Scanner scanner = jigsaw_entries_find(&jigsaw->entries, first_bad);
    read_piece(jigsaw, first_bad - HEADER_ENTRIES, &scanner, error);
    return false;
}

bool jigsaw_parse(Jigsaw *jigsaw, Text raw, Threads threads, Diagnostic *error)
{
    *jigsaw = (Jigsaw){0};
    const bool opened =
        jigsaw_entries_open(&jigsaw->entries, raw, threads) || FAIL_NO_MEMORY(error);
    if (opened && read_header(jigsaw, error) && read_pieces(jigsaw, threads, error))
        return true;
    jigsaw_free(jigsaw);
    return false;
}
