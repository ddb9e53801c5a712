/*
 * An input's entries, which are its lines that are not empty, in blocks that threads can share.
 *
 * Each block is normalised by itself. So the spaces that end every puzzle's border lines cause a
 * copy of one block, not of the whole file, and CRLF line ends are converted in parallel.
 */
#ifndef VIVARIUM_JIGSAW_ENTRIES_H
#define VIVARIUM_JIGSAW_ENTRIES_H

#include "core/base/parallel.h"
#include "core/base/source.h"

typedef struct JigsawBlock {
    Source source;
    bool opened; /* false when out of memory */
    uint32_t entry_count;
    uint32_t newline_count;
    uint32_t entries_before;
    uint32_t newlines_before;
} JigsawBlock;

typedef struct JigsawEntries {
    JigsawBlock *blocks;
    uint32_t block_count;
    uint32_t count;
} JigsawEntries;

/* `raw` must outlive the entries. False when out of memory; close them either way. */
bool jigsaw_entries_open(JigsawEntries *entries, Text raw, Threads threads);
void jigsaw_entries_close(JigsawEntries *entries);

/* A scanner whose current line is an entry (numbered from 0), with its line number in the file. */
Scanner jigsaw_entries_find(const JigsawEntries *entries, uint32_t entry);

#endif
