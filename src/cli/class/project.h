/* Finds the project in a submission: the folder to build in, or the archives that may hold it. */
#ifndef VIVARIUM_CLI_CLASS_PROJECT_H
#define VIVARIUM_CLI_CLASS_PROJECT_H

#include "cli/class/string_list.h"
#include "cli/class/tree.h"
#include "core/base/files/path.h"

/* Starts as {0}. The first two lists are patterns for a file in a project's folder. */
typedef struct ProjectSigns {
    StringList named; /* by the build line or the command, or read by a tool that they name */
    StringList usual; /* the build files of any tool */
    StringList names; /* among several such folders, one with such a name is the project */
} ProjectSigns;

/* `words` are those of the build line and the command, and `program` is the command's first. */
bool project_signs_make(ProjectSigns *signs, const StringList *words, const char *program,
                        const char *puzzle, Diagnostic *error);
void project_signs_free(ProjectSigns *signs);

/*
 * Gives a folder of the tree: "" for its top, and else with a slash at its end. Or adds to
 * `archives`: then unpack those, and look again. Fails if there is nothing to choose a project by.
 */
bool project_find(const Tree *tree, const ProjectSigns *signs, Path *folder, StringList *archives,
                  Diagnostic *error);

/* The length of the name's ending, such as ".tar.gz", if it is that of an archive; or else 0. */
size_t archive_ending_length(const char *name);

/* A word of a command, without any "./" at its start. */
const char *word_as_path(const char *word);

#endif
