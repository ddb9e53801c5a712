/* The temporary folders in which a class is judged. They are removed however the judge ends. */
#ifndef VIVARIUM_CLI_CLASS_SANDBOX_WORKSPACE_H
#define VIVARIUM_CLI_CLASS_SANDBOX_WORKSPACE_H

#include "core/base/diagnostic.h"
#include "core/base/files/path.h"

#include <sys/types.h>

typedef struct Workspace {
    Path all_workspaces; /* of this user's judges, so hiding it hides another class's copies too */
    Path folder;         /* this judge's, in `all_workspaces` */
    pid_t remover;       /* a process that removes `folder` once no other process has `pipe` open */
    int pipe;
} Workspace;

bool workspace_open(Workspace *workspace, Diagnostic *error);

/* Waits until the folder is gone. */
void workspace_close(Workspace *workspace);

/* One submission's folders. It may write in `own` and in `input`. */
typedef struct PrivateFolders {
    Path root; /* has all the others */
    Path own;  /* has the next three */
    Path copy; /* of what was handed in; alone in the folder around it */
    Path home;
    Path temporary;
    Path input;    /* apart from `own`, so that no link can take its place */
    Path feedback; /* until it is saved where the teacher asked */
} PrivateFolders;

bool private_folders_make(PrivateFolders *folders, const Workspace *workspace, Diagnostic *error);
void private_folders_remove(const PrivateFolders *folders);

#endif
