/* Describes a run's steps and threads in words, and holds the pseudocode. */
#ifndef VIVARIUM_JIGSAW_DESCRIBE_H
#define VIVARIUM_JIGSAW_DESCRIBE_H

#include "core/jigsaw/run_state.h"

extern const char *const jigsaw_index_pseudocode[];
extern const char *const jigsaw_scan_pseudocode[];
extern const char *const jigsaw_unguarded_pseudocode[];

/* Describes the latest event or, on the last step, how the run ended. */
StepText jigsaw_describe(const Run *run);

/* For a thread's card: "holds cell 2,3 and scans the pile" */
Phrase jigsaw_describe_thread(const JigsawRunState *state, uint32_t thread);

#endif
