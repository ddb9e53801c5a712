/* The system calls that shared code makes and WASI lacks. Each fails as it may on any system. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/mman.h> /* has madvise only with _DEFAULT_SOURCE */

/* In this C library, iconv writes UTF-8 only if that is the locale's encoding. */
__attribute__((constructor)) static void use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* POSIX fixes the types of the parameters. */
/* NOLINTBEGIN(readability-non-const-parameter) */

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                   void *argument)
{
    (void)thread, (void)attributes, (void)routine, (void)argument;
    return EAGAIN;
}

int pthread_do_nothing(const void *object)
{
    (void)object;
    return 0;
}

/* A page's paths are absolute already, and it has no links. */
char *realpath(const char *path, char *resolved)
{
    (void)path, (void)resolved;
    errno = ENOSYS;
    return NULL;
}

int flock(int file, int operation)
{
    (void)file, (void)operation;
    errno = ENOSYS;
    return -1;
}

int madvise(void *memory, size_t bytes, int advice)
{
    (void)memory, (void)bytes, (void)advice;
    errno = ENOSYS;
    return -1;
}

/* NOLINTEND(readability-non-const-parameter) */
