/* Tells why a program has not ended, from what Linux says about its threads. */
#ifndef VIVARIUM_RUNNER_STACK_HANG_H
#define VIVARIUM_RUNNER_STACK_HANG_H

#include <sys/types.h>

typedef enum Hang {
    HANG_UNKNOWN,
    HANG_BUSY,
    HANG_DEADLOCK, /* every thread waits for a lock or for another thread, with no time limit */
    HANG_READING,  /* no thread runs, and one waits for input */
    HANG_ASLEEP,   /* no thread runs, and one waits for a time or a signal */
} Hang;

/* Looks at a live process and its descendants a few times, which takes about 40 ms. */
Hang hang_find(pid_t process);

/* "deadlock" or "busy"; NULL for what is neither. */
const char *hang_word(Hang hang);

#endif
