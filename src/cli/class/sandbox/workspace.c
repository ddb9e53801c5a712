#include "cli/class/sandbox/workspace.h"

#include "runner/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Neither command follows a link. Builds leave folders that cannot be written, as Go's does. */
static void remove_tree(const char *path)
{
    const pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c",
               "rm -rf \"$0\" 2>/dev/null || { chmod -R u+rwx \"$0\"; rm -rf \"$0\"; }", path,
               (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}

static void remove_workspace(const Workspace *workspace)
{
    remove_tree(workspace->folder.text);
    rmdir(workspace->all_workspaces.text); /* this fails while another workspace is in it */
}

static bool start_remover(Workspace *workspace, Diagnostic *error)
{
    int ends[2];
    if (pipe(ends) != 0 || (workspace->remover = fork()) < 0)
        return FAIL(error, NOWHERE, "cannot start a process: %s", strerror(errno));
    if (workspace->remover == 0) {
        setsid(); /* Ctrl+C goes to the judge's process group */
        signal(SIGTERM, SIG_IGN);
        close(ends[1]);
        for (char byte = 0; read(ends[0], &byte, 1) < 0 && errno == EINTR;)
            continue;
        remove_workspace(workspace);
        _exit(EXIT_SUCCESS);
    }
    close(ends[0]);
    workspace->pipe = ends[1];
    fcntl(workspace->pipe, F_SETFD, FD_CLOEXEC);
    return true;
}

/* Its name is known in advance, so another user may have taken it. */
static bool make_own_folder(const char *path)
{
    struct stat status;
    if ((mkdir(path, S_IRWXU) != 0 && errno != EEXIST) || lstat(path, &status) != 0)
        return false;
    errno = EPERM;
    return S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

/* Some systems mount /tmp with noexec, and there every submission would fail to start. */
static bool can_run_programs(const char *folder)
{
    const Path path = path_format("%s/program", folder);
    const int file = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRWXU);
    return file >= 0 && close(file) == 0 && access(path.text, X_OK) == 0;
}

static bool fail_in(const char *folder, const char *what, Diagnostic *error)
{
    return FAIL(error, NOWHERE, "cannot %s in %s: %s; set TMPDIR to another folder", what,
                phrase_escaped(text_of(folder)).text, strerror(errno));
}

bool workspace_open(Workspace *workspace, Diagnostic *error)
{
    const Path temporary = runner_temporary_folder();
    workspace->all_workspaces =
        path_format("%s/vivarium-class-%ld", temporary.text, (long)geteuid());
    workspace->folder = path_format("%s/XXXXXX", workspace->all_workspaces.text);
    if (!make_own_folder(workspace->all_workspaces.text) || !mkdtemp(workspace->folder.text))
        return fail_in(workspace->all_workspaces.text, "make a private folder", error);
    const bool opened = can_run_programs(workspace->folder.text)
                            ? start_remover(workspace, error)
                            : fail_in(temporary.text, "run programs", error);
    if (!opened)
        remove_workspace(workspace);
    return opened;
}

void workspace_close(Workspace *workspace)
{
    close(workspace->pipe);
    waitpid(workspace->remover, NULL, 0);
}

static bool make_in(const Path *parent, const char *name, Path *folder)
{
    *folder = path_format("%s/%s", parent->text, name);
    return mkdir(folder->text, S_IRWXU) == 0;
}

bool private_folders_make(PrivateFolders *folders, const Workspace *workspace, Diagnostic *error)
{
    folders->root = path_format("%s/XXXXXX", workspace->folder.text);
    Path around_copy;
    return (mkdtemp(folders->root.text) && make_in(&folders->root, "own", &folders->own) &&
            make_in(&folders->own, "work", &around_copy) &&
            make_in(&around_copy, "submission", &folders->copy) &&
            make_in(&folders->own, "home", &folders->home) &&
            make_in(&folders->own, "tmp", &folders->temporary) &&
            make_in(&folders->root, "input", &folders->input) &&
            make_in(&folders->root, "feedback", &folders->feedback)) ||
           fail_in(workspace->all_workspaces.text, "make a private folder", error);
}

void private_folders_remove(const PrivateFolders *folders)
{
    remove_tree(folders->root.text);
}
