/* All that is in a submission's folder, at any depth. Links are listed, and never followed. */
#ifndef VIVARIUM_CLI_CLASS_TREE_H
#define VIVARIUM_CLI_CLASS_TREE_H

#include "core/base/arena.h"
#include "core/base/diagnostic.h"

#include <sys/types.h>

/* The limits on a submission, once it is unpacked. */
enum { SUBMISSION_MAX_FILES = 100000, SUBMISSION_MAX_MIB = 512 };

typedef struct TreeEntry {
    const char *path; /* from the top folder */
    uint32_t depth;   /* 0 if it is directly in the top folder */
    mode_t mode;
} TreeEntry;

/* Starts as {0}. The entries are in order of depth, so a folder comes before what it holds. */
typedef struct Tree {
    TreeEntry *entries;
    uint32_t count;
    uint32_t capacity;
    uint64_t bytes;
    Arena paths;
} Tree;

/* Replaces the tree. Fails as soon as it is past a limit. Free it either way. */
bool tree_list(Tree *tree, const char *folder, Diagnostic *error);
void tree_free(Tree *tree);

/* Fails if a submission of that size is past a limit. */
bool tree_check_size(uint64_t files, uint64_t bytes, Diagnostic *error);

#endif
