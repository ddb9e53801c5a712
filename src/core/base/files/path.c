#include "core/base/files/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_CAPACITY)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Text path_name_of_text(Text path)
{
    size_t first = path.length;
    while (first > 0 && path.data[first - 1] != '/')
        first--;
    return text_from(path, first);
}

Path path_folder(const char *path)
{
    return path_format("%.*s", (int)(path_name(path) - path), path);
}

Path path_stem(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return path_format("%.*s", dot ? (int)(dot - path) : PATH_CAPACITY, path);
}

bool path_has_extension(const char *path, const char *extension)
{
    return text_equal_any_case(text_of(path + strlen(path_stem(path).text)), text_of(extension));
}

Path path_beside(const char *file, const char *name)
{
    return path_format("%s%s", name[0] == '/' ? "" : path_folder(file).text, name);
}

Path path_absolute(const char *path)
{
    char *resolved = realpath(path, NULL);
    const Path absolute = path_format("%s", resolved ? resolved : path);
    free(resolved);
    return absolute;
}

Path path_absolute_folder(const char *path)
{
    const Path folder = path_absolute(path_beside(path, ".").text);
    return path_format("%s/%s", strcmp(folder.text, "/") == 0 ? "" : folder.text, path_name(path));
}

/* The user's home folder with a slash at its end, or empty if there is none. */
static Path home_folder(void)
{
    const char *home = getenv("HOME");
    return home && home[0] && strcmp(home, "/") != 0 ? path_format("%s/", home) : (Path){""};
}

Path path_abbreviate(const char *path)
{
    const Path home = home_folder();
    const bool within = home.text[0] && text_starts_with(text_of(path), text_of(home.text));
    return within ? path_format("~/%s", path + strlen(home.text)) : path_format("%s", path);
}

Path path_expand(const char *path)
{
    const Path home = home_folder();
    const bool within = home.text[0] && text_starts_with(text_of(path), TEXT("~/"));
    return within ? path_format("%s%s", home.text, path + 2) : path_format("%s", path);
}

const char *path_below(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

bool path_is_same(const char *a, const char *b)
{
    return strcmp(path_absolute(a).text, path_absolute(b).text) == 0;
}

bool path_is_inside(const char *path, const char *folder)
{
    return path_below(path_absolute(path).text, path_absolute(folder).text) != NULL;
}

bool path_is_same_or_inside(const char *path, const char *folder)
{
    const Path inner = path_absolute(path);
    const Path outer = path_absolute(folder);
    return strcmp(inner.text, outer.text) == 0 || path_below(inner.text, outer.text) != NULL;
}

bool path_make_folders(const char *path, mode_t mode, Diagnostic *error)
{
    const Text whole = text_of(path);
    int cause = 0;
    for (size_t end = 0; end < whole.length;) {
        end = text_find(whole, '/', end + 1);
        if (mkdir(path_format("%.*s", (int)end, path).text, mode) != 0 && cause == 0 &&
            errno != EEXIST)
            cause = errno;
    }
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           FAIL(error, NOWHERE, "cannot make the folder %s: %s", phrase_escaped(whole).text,
                strerror(cause != 0 ? cause : ENOTDIR));
}
