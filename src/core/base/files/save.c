/* The static functions here return an errno, or 0 for success. */
#include "core/base/files/save.h"

#include "core/base/files/path.h"
#include "core/base/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <copyfile.h>
#else
#include <sys/xattr.h>
#endif

enum { MAX_LINKS = 40, MAX_ATTRIBUTE_BYTES = 4096 };

typedef struct Save {
    SaveContent *content;
    const void *context;
    bool is_device; /* or a pipe */
    int file;
    int cause; /* of the write that failed */
} Save;

static int write_all(int file, Text bytes)
{
    while (bytes.length > 0) {
        const ssize_t written = write(file, bytes.data, bytes.length);
        if (written < 0 && errno != EINTR)
            return errno;
        bytes = text_from(bytes, written > 0 ? (size_t)written : 0);
    }
    return 0;
}

static int write_at(int file, size_t offset, Text bytes)
{
    return lseek(file, (off_t)offset, SEEK_SET) < 0 ? errno : write_all(file, bytes);
}

static int close_after(int file, int cause)
{
    return close(file) != 0 && cause == 0 ? errno : cause;
}

static bool write_part(void *context, Text bytes)
{
    Save *save = context;
    save->cause = !save->is_device && interrupt_is_waiting() ? EINTR : write_all(save->file, bytes);
    return save->cause == 0;
}

static int write_content(Save save)
{
    Buffer out = {.sink = write_part, .context = &save};
    save.content(save.context, &out);
    const bool written = buffer_flush(&out);
    buffer_free(&out);
    return written || save.cause != 0 ? save.cause : ENOMEM;
}

static int write_to_device(const char *path, Save save)
{
    save.file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (save.file < 0)
        return errno;
    /* O_NONBLOCK was only for open, which would wait for ever on a pipe that nobody reads. */
    return close_after(save.file, fcntl(save.file, F_SETFL, 0) == 0 ? write_content(save) : errno);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(Path *path)
{
    for (int links = 0; links < MAX_LINKS; links++) {
        Path target = {""};
        if (readlink(path->text, target.text, sizeof target.text - 1) < 0)
            return path->text[0] ? 0 : ENAMETOOLONG;
        *path = path_beside(path->text, target.text);
    }
    return ELOOP;
}

/* Gives a descriptor, or -1. A program that was killed may have left a file with the first name. */
static int create_beside(const char *path, Path *temporary)
{
    for (unsigned attempt = 0;; attempt++) {
        *temporary =
            path_beside(path, phrase(".vivarium-%ld-%u.part", (long)getpid(), attempt).text);
        const int file = open(temporary->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

static int copy_owner_and_mode(int file, const struct stat *old)
{
    struct stat made;
    if (fstat(file, &made) != 0)
        return errno;
    if ((made.st_uid != old->st_uid || made.st_gid != old->st_gid) &&
        fchown(file, old->st_uid, old->st_gid) != 0)
        return EPERM;
    fchmod(file, old->st_mode & 0777); /* some file systems have no modes, which is no loss */
    return 0;
}

/* The extended attributes, with the ACL. Without its ACL, a file could be open to more people. */
static int copy_attributes(int file, const char *old)
{
#ifdef __APPLE__
    const int from = open(old, O_RDONLY | O_CLOEXEC);
    const bool copied =
        from >= 0 && fcopyfile(from, file, NULL, COPYFILE_ACL | COPYFILE_XATTR) == 0;
    if (from >= 0)
        close(from);
    return copied ? 0 : EPERM;
#else
    char names[MAX_ATTRIBUTE_BYTES];
    char value[MAX_ATTRIBUTE_BYTES];
    fremovexattr(file, "system.posix_acl_access"); /* a new file takes one from its folder */
    const ssize_t length = listxattr(old, names, sizeof names);
    if (length < 0)
        return errno == ENOTSUP ? 0 : EPERM;
    for (const char *name = names; name < names + length; name += strlen(name) + 1) {
        const ssize_t size = getxattr(old, name, value, sizeof value);
        if (size < 0 || fsetxattr(file, name, value, (size_t)size, 0) != 0)
            return EPERM;
    }
    return 0;
#endif
}

/* Writes a new file, and gives it the name in one step. `old` is NULL if the name is free. */
static int write_and_rename(const char *path, const struct stat *old, Save save)
{
    Path target = path_format("%s", path);
    Path temporary;
    int cause = follow_links(&target);
    if (cause != 0)
        return cause;
    save.file = create_beside(target.text, &temporary);
    if (save.file < 0)
        return errno;
    cause = old ? copy_owner_and_mode(save.file, old) : 0;
    if (cause == 0 && old)
        cause = copy_attributes(save.file, path);
    if (cause == 0)
        cause = write_content(save);
    cause = close_after(save.file, cause == 0 && fsync(save.file) != 0 ? errno : cause);
    if (cause == 0 && rename(temporary.text, target.text) != 0)
        cause = errno;
    if (cause != 0)
        unlink(temporary.text);
    return cause;
}

/* The end is written first, so that a lack of room shows before any old byte has changed. */
static int overwrite_with(int file, off_t old_size, Text bytes)
{
    const size_t end = MIN((size_t)old_size, MAX(bytes.length, 1) - 1);
    int cause = write_at(file, end, text_from(bytes, end));
    if (cause != 0)
        return ftruncate(file, old_size) == 0 ? cause : errno;
    cause = write_at(file, 0, text_before(bytes, end));
    if (cause == 0 && (ftruncate(file, (off_t)bytes.length) != 0 || fsync(file) != 0))
        cause = errno;
    return cause;
}

static int overwrite(const char *path, off_t old_size, Save save)
{
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    Buffer bytes = {0};
    save.content(save.context, &bytes);
    const int cause = bytes.failed ? ENOMEM : overwrite_with(file, old_size, buffer_text(&bytes));
    buffer_free(&bytes);
    return close_after(file, cause);
}

/*
 * A new file cannot stand in for one that has other names, that is mounted, whose owner or
 * attributes we may not set, or whose folder we may not write. Such a file is overwritten.
 */
static int write_regular_file(const char *path, Save save)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && path[0] ? write_and_rename(path, NULL, save) : errno;
    if (access(path, W_OK) != 0)
        return errno;
    const int cause = old.st_nlink == 1 ? write_and_rename(path, &old, save) : EPERM;
    return cause == EPERM || cause == EACCES || cause == EBUSY ? overwrite(path, old.st_size, save)
                                                               : cause;
}

bool save_streamed(const char *path, SaveContent *content, const void *context, Diagnostic *error)
{
    struct stat status;
    const Save save = {content, context,
                       .is_device = stat(path, &status) == 0 && !S_ISREG(status.st_mode)};
    int cause = 0;
    if (save.is_device) {
        cause = write_to_device(path, save);
    } else {
        interrupt_delay();
        cause = write_regular_file(path, save);
        interrupt_allow();
    }
    return cause == 0 || FAIL(error, NOWHERE, "cannot be written: %s", strerror(cause));
}

static void add_text(const void *text, Buffer *out)
{
    buffer_add(out, *(const Text *)text);
}

bool save_file(const char *path, Text content, Diagnostic *error)
{
    return save_streamed(path, add_text, &content, error);
}
