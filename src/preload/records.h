/*
 * The file in which the preloaded library records a program's threads, and from which the runner
 * reads them. The library maps it, so all that was recorded is there even after a SIGKILL.
 */
#ifndef VIVARIUM_PRELOAD_RECORDS_H
#define VIVARIUM_PRELOAD_RECORDS_H

#include "core/base/common.h"

#include <stdatomic.h>

#define THREAD_LIBRARY_NAME "libvivarium-threads.so"

/* The variable that holds the file's path. Without it, the library does nothing. */
#define RECORDS_VARIABLE "VIVARIUM_THREADS"

enum { RECORDS_VERSION = 1, RECORDS_CAPACITY = 1 << 18, RECORDS_PATH_BYTES = 4096 };

/* The sleeps of all threads together come to at most this. */
enum { MAX_SLEEP_MICROSECONDS = 250000 };

typedef enum RecordKind {
    RECORD_NONE,   /* the call failed, or the program was killed before the record was whole */
    RECORD_CREATE, /* `object` is the new thread's number */
    RECORD_CREATE_DETACHED,
    RECORD_HANDLE, /* `object` is the thread's own pthread_t */
    RECORD_JOIN,   /* `object` is a pthread_t */
    RECORD_DETACH, /* the same */
    RECORD_EXIT,
    RECORD_QUIT,
    RECORD_AWAIT, /* `object` is an Awaited */
    RECORD_RESUME,

    /* For the rest, `object` is the address of a mutex or a semaphore. */
    RECORD_NEW_MUTEX,
    RECORD_NEW_BINARY_SEMAPHORE, /* it starts at 1 */
    RECORD_NEW_OTHER_SEMAPHORE,
    RECORD_MUTEX_WAIT,
    RECORD_MUTEX_LOCK,
    RECORD_MUTEX_UNLOCK,
    RECORD_SEMAPHORE_WAIT,
    RECORD_SEMAPHORE_TAKE,
    RECORD_SEMAPHORE_POST,
} RecordKind;

/* A lock is recorded after it is taken and before it is given back, so holds never overlap. */
typedef struct Record {
    uint64_t object;
    uint32_t caller; /* an address in the program's file; 0 if a library made the call */
    uint16_t thread;
    _Atomic uint16_t kind; /* a RecordKind; it is written last */
} Record;

typedef struct RecordsHeader {
    /* The runner writes these. */
    uint32_t version;
    uint32_t seed;         /* of the sleeps; with 0 there are none */
    uint32_t marks_stderr; /* see StderrMark */

    _Atomic int32_t process; /* the first one that used a thread or a lock; or 0 */
    _Atomic uint32_t count;  /* of records; above the capacity if some were left out */
    _Atomic uint32_t threads_created;
    _Atomic uint32_t threads_ended; /* or never started */
    _Atomic uint32_t blocked;       /* threads in a wait that has no time limit */
    _Atomic uint32_t wakes;         /* such waits that have ended */
    _Atomic uint32_t has_locks;
    _Atomic uint32_t has_forked; /* another process may share its locks */
    _Atomic uint32_t refused;    /* a sanitizer or valgrind was there, so the program was ended */
    char program[RECORDS_PATH_BYTES];
} RecordsHeader;

typedef struct RecordsFile {
    RecordsHeader header;
    Record records[RECORDS_CAPACITY];
} RecordsFile;

#define STDERR_MARK_START "\036thread\036"

/*
 * For a log, the library writes this on stderr after each record, and before each text that the
 * program prints there. That gives their order, and the thread that printed.
 */
typedef struct StderrMark {
    char start[sizeof STDERR_MARK_START - 1];
    uint32_t records; /* how many there are so far */
    uint32_t thread;  /* or NONE */
    uint32_t length;  /* of the text that follows */
} StderrMark;

#endif
