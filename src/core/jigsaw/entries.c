#include "core/jigsaw/entries.h"

#include <stdlib.h>

/* A block stays in the processor's cache from normalising to counting. */
enum { BLOCK_BYTES = 64 * 1024, COUNTING_BYTES = 128 };

/*
 * A block ends just before a line end, with which the next one starts. That keeps CR with its LF,
 * and the first bytes of a name from being taken for a byte-order mark.
 */
static size_t block_length(Text rest)
{
    if (rest.length <= BLOCK_BYTES)
        return rest.length;
    const char *newline = memchr(rest.data + BLOCK_BYTES, '\n', rest.length - BLOCK_BYTES);
    return newline ? (size_t)(newline - rest.data) - (newline[-1] == '\r') : rest.length;
}

/* Looks at `count` bytes, each with the one before it. No branches, so compilers vectorise it. */
static inline void count_lines(JigsawBlock *block, const char *bytes, size_t count)
{
    uint8_t newlines = 0;
    uint8_t entries = 0;
    for (size_t i = 0; i < count; i++) {
        newlines = (uint8_t)(newlines + (bytes[i + 1] == '\n'));
        entries = (uint8_t)(entries + ((bytes[i] == '\n') & (bytes[i + 1] != '\n')));
    }
    block->newline_count += newlines;
    block->entry_count += entries;
}

static void open_block(void *context, uint32_t number, uint32_t worker)
{
    (void)worker;
    JigsawBlock *blocks = context;
    JigsawBlock block = {0};
    block.opened =
        source_open(&block.source, blocks[number].source.text, NORMALISE_FILE, IGNORED_ERROR);
    const Text text = block.source.text;
    if (text.length > 0) {
        count_lines(&block, (const char[]){'\n', text.data[0]}, 1);
        size_t done = 0;
        for (; done + COUNTING_BYTES < text.length; done += COUNTING_BYTES)
            count_lines(&block, text.data + done, COUNTING_BYTES);
        count_lines(&block, text.data + done, text.length - done - 1);
    }
    blocks[number] = block;
}

bool jigsaw_entries_open(JigsawEntries *entries, Text raw, Threads threads)
{
    JigsawBlock *blocks = calloc(raw.length / (BLOCK_BYTES - 1) + 1, sizeof *blocks);
    *entries = (JigsawEntries){.blocks = blocks};
    if (!blocks)
        return false;
    /* UTF-16 cannot be cut before it is decoded. */
    const bool whole = source_has_utf16_mark(raw);
    while (raw.length > 0) {
        const size_t length = whole ? raw.length : block_length(raw);
        blocks[entries->block_count++].source.text = text_before(raw, length);
        raw = text_from(raw, length);
    }
    parallel_for(threads, entries->block_count, open_block, blocks);
    bool opened = true;
    for (uint32_t i = 0, newlines = 0; i < entries->block_count; i++) {
        blocks[i].entries_before = entries->count;
        blocks[i].newlines_before = newlines;
        entries->count += blocks[i].entry_count;
        newlines += blocks[i].newline_count;
        opened &= blocks[i].opened;
    }
    return opened;
}

void jigsaw_entries_close(JigsawEntries *entries)
{
    for (uint32_t i = 0; i < entries->block_count; i++)
        source_close(&entries->blocks[i].source);
    free(entries->blocks);
    *entries = (JigsawEntries){0};
}

Scanner jigsaw_entries_find(const JigsawEntries *entries, uint32_t entry)
{
    const JigsawBlock *block = entries->blocks;
    while (entry >= block->entries_before + block->entry_count)
        block++;
    Scanner scanner = {.rest = block->source.text, .number = block->newlines_before};
    for (uint32_t passed = block->entries_before; passed <= entry; passed++)
        scanner_next_nonempty(&scanner);
    return scanner;
}
