/* The routes that ants have taken, as a trie: ants that passed the same rooms share a node. */
#ifndef VIVARIUM_LEMIN_ROUTE_TRIE_H
#define VIVARIUM_LEMIN_ROUTE_TRIE_H

#include "core/lemin/transcript.h"

typedef struct LeminTrieNode {
    uint32_t parent;
    uint32_t room;
    uint32_t depth;
    uint32_t ants; /* whose journeys end here; counted last */
} LeminTrieNode;

typedef struct LeminRouteTrie {
    LeminTrieNode *nodes; /* node 0 is the root; there is space for one more per move */
    uint32_t count;
    HashIndex children;
} LeminRouteTrie;

/* Moves from a node to its child in that room. False when out of memory. */
bool lemin_trie_step(LeminRouteTrie *trie, uint32_t *node, uint32_t room);

/* Makes the transcript's routes from `ends`, the last node of each journey. */
bool lemin_trie_list_routes(LeminRouteTrie *trie, const uint32_t *ends, Transcript *transcript);

#endif
