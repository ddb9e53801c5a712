#include "cli/class/sandbox/environment.h"

#include "runner/thread_watch.h"

#include <fnmatch.h>
#include <glob.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ;

/* Toolchains in a home. All of ~/.cargo is not among them, since it has the user's tokens. */
static const char *const home_toolchains[] = {
    ".rustup", ".pyenv", ".local/lib/python*", ".local/share/uv/python", ".nvm",   ".rbenv",
    ".sdkman", ".asdf",  ".tool-versions",     ".local/share/mise",      ".ghcup", ".opam",
};

static const char *const toolchain_variables[] = {"RUSTUP_HOME", "PYENV_ROOT", "GOROOT",
                                                  "JAVA_HOME"};

/* A bin folder on the PATH needs these beside it. What else is there may be private. */
static const char *const beside_bin[] = {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"};

/* Beside a bin folder, one of these shows that all there is a toolchain: Go, conda or Java. */
static const char *const toolchain_signs[] = {"pkg/tool", "conda-meta", "lib/jvm.cfg"};

static const char *const removed_variables[] = {
    /* secrets */
    "*TOKEN*", "*SECRET*", "*PASSWORD*", "*PASSWD*", "*CREDENTIAL*", "*_KEY", "*_KEY_*", "*APIKEY*",
    /* the teacher's desktop */
    "SSH_*", "DBUS_*", "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "PWD", "OLDPWD",
    /* places that tools write to; without these they use HOME or TMPDIR */
    "XDG_*_HOME", "XDG_RUNTIME_DIR", "TMP", "TEMP", "GOPATH", "GOBIN", "GO*CACHE", "GOTMPDIR",
    "CARGO_HOME", "CARGO_TARGET_DIR", "CCACHE_DIR", "PYTHONPYCACHEPREFIX",
    /* the options of a make that has started the judge */
    "MAKEFLAGS", "MFLAGS", "MAKELEVEL"};

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Adds a path that exists, as an absolute one with no "." or ".." and no slash at its end. */
static void add_path(StringList *list, const char *path)
{
    const Path ended = path_format("%s/", path);
    const bool is_plain = path[0] == '/' && !strstr(ended.text, "//") &&
                          !strstr(ended.text, "/./") && !strstr(ended.text, "/../");
    const Path plain = is_plain ? path_format("%s", path) : path_absolute(path);
    if (exists(plain.text))
        string_list_add_once(list, plain.text);
}

static void add_home(Environment *environment, const char *home)
{
    if (home && strcmp(path_absolute(home).text, "/") != 0)
        add_path(&environment->homes, home);
}

static void add_home_of(Environment *environment, const struct passwd *account)
{
    add_home(environment, account ? account->pw_dir : NULL);
}

static void add_linked(Environment *environment, const char *path)
{
    add_path(&environment->readable, path);
    add_path(&environment->linked, path);
}

static void add_home_toolchains(Environment *environment, const char *home)
{
    for (size_t i = 0; i < COUNT_OF(home_toolchains); i++) {
        glob_t found = {0};
        glob(path_format("%s/%s", home, home_toolchains[i]).text, 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            add_linked(environment, found.gl_pathv[j]);
        globfree(&found);
    }
}

static void add_bin_folder(StringList *readable, const char *bin)
{
    const Path prefix = path_folder(bin);
    for (size_t i = 0; i < COUNT_OF(beside_bin); i++)
        add_path(readable, path_format("%s%s", prefix.text, beside_bin[i]).text);
    for (size_t i = 0; i < COUNT_OF(toolchain_signs); i++)
        if (exists(path_format("%s%s", prefix.text, toolchain_signs[i]).text))
            add_path(readable, prefix.text);
}

static void add_bin_folders(StringList *readable)
{
    const char *path = getenv("PATH");
    StringList folders = {0};
    string_list_add_parts(&folders, path ? path : "", ":");
    for (uint32_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        if (fnmatch("/*/bin", folder, 0) == 0)
            add_bin_folder(readable, folder);
        else if (fnmatch("/*/bin/", folder, 0) == 0)
            add_bin_folder(readable, path_absolute(folder).text);
    }
    readable->arena.failed |= folders.arena.failed;
    string_list_free(&folders);
}

/* The path in a word such as ~/x, $HOME/x, -I/x or --file=/x. It is absolute, or else empty. */
static Path path_in_word(const char *word)
{
    static const char *const homes[] = {"~/", "$HOME/", "${HOME}/"};
    if (strchr(word, '='))
        word = strchr(word, '=') + 1;
    else if (word[0] == '-' && word[1])
        word += 2;
    for (size_t i = 0; i < COUNT_OF(homes); i++)
        if (text_starts_with(text_of(word), text_of(homes[i])))
            return path_expand(path_format("~/%s", word + strlen(homes[i])).text);
    return path_format("%s", word[0] == '/' ? word : "");
}

static bool is_in_any(const char *path, const StringList *folders)
{
    for (uint32_t i = 0; i < folders->count; i++)
        if (path_is_same_or_inside(path, folders->items[i]))
            return true;
    return false;
}

/* A whole folder may hold private things too, so that takes --allow. */
static void add_named_path(Environment *environment, const char *word)
{
    const Path path = path_in_word(word);
    struct stat status;
    if (stat(path.text, &status) != 0)
        return;
    if (S_ISREG(status.st_mode))
        add_linked(environment, path.text);
    else if (is_in_any(path.text, &environment->homes) &&
             !is_in_any(path.text, &environment->readable))
        add_path(&environment->named_but_hidden, path.text);
}

bool environment_find(Environment *environment, const StringList *allowed, const StringList *words,
                      Diagnostic *error)
{
    const char *before_sudo = getenv("SUDO_USER");
    add_home(environment, getenv("HOME"));
    add_home_of(environment, getpwuid(getuid()));
    add_home_of(environment, before_sudo ? getpwnam(before_sudo) : NULL);
    for (uint32_t i = 0; i < allowed->count; i++)
        add_linked(environment, allowed->items[i]);
    for (uint32_t i = 0; i < environment->homes.count; i++)
        add_home_toolchains(environment, environment->homes.items[i]);
    for (size_t i = 0; i < COUNT_OF(toolchain_variables); i++) {
        const char *folder = getenv(toolchain_variables[i]);
        if (folder)
            add_path(&environment->readable, folder);
    }
    add_bin_folders(&environment->readable);
    if (thread_library_find().text[0])
        add_path(&environment->readable, thread_library_find().text);
    for (uint32_t i = 0; i < words->count; i++)
        add_named_path(environment, words->items[i]);
    return !(environment->homes.arena.failed || environment->readable.arena.failed ||
             environment->linked.arena.failed) ||
           FAIL_NO_MEMORY(error);
}

void environment_free(Environment *environment)
{
    string_list_free(&environment->homes);
    string_list_free(&environment->readable);
    string_list_free(&environment->linked);
    string_list_free(&environment->named_but_hidden);
}

static bool remove_variables(void)
{
    StringList names = {0};
    for (char **entry = environ; *entry; entry++) {
        const Phrase name = phrase("%.*s", (int)strcspn(*entry, "="), *entry);
        for (size_t i = 0; i < COUNT_OF(removed_variables); i++)
            if (fnmatch(removed_variables[i], name.text, 0) == 0)
                string_list_add(&names, name.text);
    }
    for (uint32_t i = 0; i < names.count; i++)
        unsetenv(names.items[i]);
    const bool removed = !names.arena.failed;
    string_list_free(&names);
    return removed;
}

/* A link is made only where no other link is on the way, which would lead into the real home. */
static void link_in_home(const Environment *environment, const char *path, const char *new_home)
{
    const StringList *linked = &environment->linked;
    for (uint32_t i = 0; i < linked->count; i++)
        if (path_below(path, linked->items[i]) &&
            !string_list_has(&environment->homes, linked->items[i]))
            return;
    for (uint32_t i = 0; i < environment->homes.count; i++) {
        const char *rest = path_below(path, environment->homes.items[i]);
        if (!rest)
            continue;
        const Path link = path_format("%s/%s", new_home, rest);
        if (path_make_folders(path_folder(link.text).text, ANYONE_MAY_USE, IGNORED_ERROR) &&
            symlink(path, link.text) == 0)
            return;
    }
}

bool environment_enter(const Environment *environment, const PrivateFolders *folders,
                       Diagnostic *error)
{
    for (uint32_t i = 0; i < environment->linked.count; i++)
        link_in_home(environment, environment->linked.items[i], folders->home.text);
    /* Go would refuse to build beside a .git that has not come whole. */
    return (remove_variables() && setenv("GOFLAGS", "-buildvcs=false", 0) == 0 &&
            setenv("HOME", folders->home.text, 1) == 0 &&
            setenv("TMPDIR", folders->temporary.text, 1) == 0) ||
           FAIL_NO_MEMORY(error);
}
