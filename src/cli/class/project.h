/* Finds the project in a submission: the folder to build in, or the archive that holds it. */
#ifndef VIVARIUM_CLI_CLASS_PROJECT_H
#define VIVARIUM_CLI_CLASS_PROJECT_H

#include "cli/class/string_list.h"
#include "cli/class/tree.h"
#include "core/base/path.h"

/* Starts as {0}. */
typedef struct ProjectSigns {
    StringList patterns; /* a project's folder has a file that matches one of these */
    StringList names;    /* among several such folders, one with such a name is the project */
} ProjectSigns;

/* `words` are those of the build line and the command, and `program` is the command's first. */
bool project_signs_make(ProjectSigns *signs, const StringList *words, const char *program,
                        const char *puzzle, Diagnostic *error);
void project_signs_free(ProjectSigns *signs);

typedef struct Project {
    Path folder;         /* in the tree: "" for its top, and else with a slash at its end */
    const char *archive; /* if not NULL, this entry's path: unpack it in `folder`, and look again */
} Project;

/* Fails if there are several projects, or several archives, with nothing to choose by. */
bool project_find(const Tree *tree, const ProjectSigns *signs, Project *project, Diagnostic *error);

/* The length of the name's ending, such as ".tar.gz", if it is that of an archive; or else 0. */
size_t archive_ending_length(const char *name);

/* A word of a command, without any "./" at its start. */
const char *word_as_path(const char *word);

#endif
