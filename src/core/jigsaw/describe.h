/* A scene in words. */
#ifndef VIVARIUM_JIGSAW_DESCRIBE_H
#define VIVARIUM_JIGSAW_DESCRIBE_H

#include "core/jigsaw/run_state.h"

extern const char *const jigsaw_index_pseudocode[];
extern const char *const jigsaw_scan_pseudocode[];
extern const char *const jigsaw_unguarded_pseudocode[];

/* The latest event. On the last step it tells how the run ended instead. */
StepText jigsaw_describe(const Run *run);

/* For a thread's card: "holds cell 2,3 and scans the pile" */
Phrase jigsaw_describe_thread(const JigsawRunState *state, uint32_t thread);

#endif
