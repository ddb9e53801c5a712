/*
 * A library that the runner preloads into a student's program, on Linux. It records what the
 * threads and locks do, and makes the threads sleep at the locks, so that races show.
 *
 * It must not change what a correct program does. So it takes no lock, keeps errno, and adds no
 * cancellation point: it sleeps and writes by system calls, not by the C library's functions.
 */
#ifndef VIVARIUM_PRELOAD_PRELOAD_H
#define VIVARIUM_PRELOAD_PRELOAD_H

/* For RTLD_NEXT, dl_iterate_phdr and fopencookie. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "preload/records.h"

/* All else is hidden, so that no name of ours can meet one of the program's. */
#define EXPORTED __attribute__((visibility("default")))

/* The C library's function of that name. Each use looks it up once. */
#define REAL(name)                                                                                 \
    (__extension__({                                                                               \
        static void *_Atomic real;                                                                 \
        if (!real)                                                                                 \
            real = find_real(#name);                                                               \
        (__typeof__(&(name)))real;                                                                 \
    }))

/* recording.c */

void *find_real(const char *name);

/* NULL unless this is the process that is recorded. */
extern RecordsFile *recording;

/* Makes this the recorded process, if no other is. False if it is not that process. */
bool recording_start(void);

/* For Record.caller. */
uint32_t address_in_program(const void *return_address);

/* The thread's number. One that the library did not see starting gets the next that is free. */
uint32_t this_thread(void);
void set_this_thread(uint32_t number);

/* NULL if the file is full. */
Record *record_for(uint32_t thread, RecordKind kind, uint64_t object, uint32_t caller);

/* Around a wait that has no time limit. */
void begin_blocking(void);
void end_blocking(void);

/* sleeps.c */

typedef enum SleepPoint {
    SLEEP_AT_START,
    SLEEP_AFTER_CREATE,
    SLEEP_BEFORE_LOCK,
    SLEEP_BEFORE_NESTED_LOCK,
    SLEEP_AFTER_LOCK,
    SLEEP_AFTER_UNLOCK,
    SLEEP_POINTS,
} SleepPoint;

/* Sleeps or not, as the seed says. */
void sleep_at(const RecordsHeader *header, uint32_t thread, SleepPoint point);

#endif
