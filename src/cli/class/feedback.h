/*
 * Saves one submission's feedback, and never replaces a file that the teacher has changed. A hidden
 * file in each folder has a checksum of every file that the judge wrote there.
 */
#ifndef VIVARIUM_CLI_CLASS_FEEDBACK_H
#define VIVARIUM_CLI_CLASS_FEEDBACK_H

#include "core/base/diagnostic.h"

#define FEEDBACK_PAGE "feedback.txt"

/* The new feedback goes in a folder of this name, if the earlier one has to stay. */
#define REGRADED_FOLDER "regraded"

/*
 * Saves the files of the folder `from` in the folder `to`, and removes those of an earlier run.
 * If any of those has been changed, all stay, and `*kept_earlier` is set.
 */
bool feedback_save(const char *from, const char *to, bool *kept_earlier, Diagnostic *error);

#endif
