/* A folder in which a program finds its input by a bare name, with no change to the user's own. */
#include "runner/runner.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* A name that is taken stays as it is. */
static bool make_link(const char *target, Path link, Diagnostic *error)
{
    return symlink(target, link.text) == 0 || errno == EEXIST ||
           FAIL(error, NOWHERE, "cannot make %s: %s", phrase_escaped(text_of(link.text)).text,
                strerror(errno));
}

static bool make_folder_with_input(const Runner *runner, const char *folder, Diagnostic *error)
{
    return path_make_folders(folder, S_IRWXU, error) &&
           make_link(runner_input(runner).text, path_format("%s/" INPUT_FILE_NAME, folder), error);
}

/* A folder that cannot be listed stays empty. */
static bool link_entries(const char *from, const char *to, Diagnostic *error)
{
    DIR *folder = opendir(from);
    bool linked = true;
    for (const struct dirent *entry; folder && linked && (entry = readdir(folder));)
        linked = make_link(path_format("%s/%s", from, entry->d_name).text,
                           path_format("%s/%s", to, entry->d_name), error);
    if (folder)
        closedir(folder);
    return linked;
}

static bool link_inner_folders(const Runner *runner, const char *from, const char *to,
                               Diagnostic *error)
{
    DIR *folder = opendir(from);
    bool linked = true;
    for (const struct dirent *entry; folder && linked && (entry = readdir(folder));) {
        const Path source = path_format("%s/%s", from, entry->d_name);
        const Path copy = path_format("%s/%s", to, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && lstat(source.text, &status) == 0 && S_ISDIR(status.st_mode))
            linked = make_folder_with_input(runner, copy.text, error) &&
                     link_entries(source.text, copy.text, error);
    }
    if (folder)
        closedir(folder);
    return linked;
}

/* Every folder is made before any link to a user's folder, so nothing is written through one. */
bool runner_make_start_folder(const Runner *runner, const char *inner, Path *made,
                              Diagnostic *error)
{
    const Path usual = path_absolute(runner_start_folder(runner));
    *made = path_format("%s/start-XXXXXX", runner->input_folder.text);
    if (!mkdtemp(made->text))
        return FAIL(error, NOWHERE, "cannot make %s: %s", made->text, strerror(errno));
    return make_folder_with_input(runner, made->text, error) &&
           make_folder_with_input(runner, path_format("%s/%s", made->text, inner).text, error) &&
           link_inner_folders(runner, usual.text, made->text, error) &&
           link_entries(usual.text, made->text, error);
}
