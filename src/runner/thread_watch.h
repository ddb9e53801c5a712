/* The runner's side of the library in preload/: it loads the library, and reads what it records. */
#ifndef VIVARIUM_RUNNER_THREAD_WATCH_H
#define VIVARIUM_RUNNER_THREAD_WATCH_H

#include "core/base/buffer.h"
#include "core/base/files/path.h"
#include "preload/records.h"

/* How a launch uses the library. With all zeros, it does not. */
typedef struct ThreadWatch {
    bool is_on;
    bool ends_deadlock; /* a certain deadlock counts as a timeout at once */
    bool marks_stderr;  /* see StderrMark */
    uint32_t seed;      /* of the sleeps; with 0 there are none */
} ThreadWatch;

/* What the library has recorded. It is all zeros if the program used no thread and no lock. */
typedef struct ThreadRecords {
    Buffer bytes; /* an array of Record */
    Path program;
    bool has_threads; /* besides the main one */
    bool has_locks;
    bool is_cut;     /* more happened than was recorded */
    bool is_refused; /* the program cannot run with the library, so this run means nothing */
} ThreadRecords;

/* Beside the running program, or where `make install` puts it. Empty if it is not there. */
Path thread_library_find(void);

/*
 * Makes the records' file in a runner's folder, and adds the variables that load the library.
 * Returns the file's descriptor; or -1, and then the program runs without the library.
 */
int thread_watch_begin(const char *library, const char *folder, ThreadWatch watch,
                       Buffer *variables);

/* Reads the records, and closes the file. `errors` is the program's stderr. */
void thread_watch_end(int file, Text errors, ThreadRecords *records);

/* For the supervisor. */
typedef struct DeadlockWatch {
    int file;          /* or -1 */
    uint64_t progress; /* at the last look */
} DeadlockWatch;

DeadlockWatch deadlock_watch_open(const char *folder);

/* True if all threads have waited since the last call, and nothing can wake any of them. */
bool deadlock_watch_is_certain(DeadlockWatch *watch);

#endif
