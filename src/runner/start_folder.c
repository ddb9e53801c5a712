/* A folder in which a program finds its input by a bare name, with no change to the user's own. */
#include "runner/runner.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool link_input(const Runner *runner, const char *folder, Diagnostic *error)
{
    if (!path_make_folders(folder, S_IRWXU, error))
        return false;
    const Path link = path_format("%s/" INPUT_FILE_NAME, folder);
    return symlink(runner_input(runner).text, link.text) == 0 || errno == EEXIST ||
           FAIL(error, NOWHERE, "cannot make %s: %s", link.text, strerror(errno));
}

/* A name that is taken stays as it is. */
static bool link_entries(const char *from, const char *to, Diagnostic *error)
{
    DIR *folder = opendir(from);
    if (!folder)
        return FAIL(error, NOWHERE, "cannot list %s: %s", phrase_name(text_of(from)).text,
                    strerror(errno));
    bool linked = true;
    for (const struct dirent *entry; linked && (entry = readdir(folder));) {
        const Path link = path_format("%s/%s", to, entry->d_name);
        linked = symlink(path_format("%s/%s", from, entry->d_name).text, link.text) == 0 ||
                 errno == EEXIST ||
                 FAIL(error, NOWHERE, "cannot make a link in %s: %s", to, strerror(errno));
    }
    closedir(folder);
    return linked;
}

bool runner_make_start_folder(const Runner *runner, const char *const *inner, Path *made,
                              Diagnostic *error)
{
    *made = path_format("%s/start-XXXXXX", runner->input_folder.text);
    if (!mkdtemp(made->text))
        return FAIL(error, NOWHERE, "cannot make %s: %s", made->text, strerror(errno));
    bool linked = link_input(runner, made->text, error);
    for (; linked && *inner; inner++)
        linked = link_input(runner, path_format("%s/%s", made->text, *inner).text, error);
    return linked &&
           link_entries(path_absolute(runner_start_folder(runner)).text, made->text, error);
}
